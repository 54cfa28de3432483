"""Everything one clause says: its named features, and what the rest of its words mean."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from crs.embeddings import Vectors
from crs.recommender.local import cues, english
from crs.recommender.local.classifier import Classifier
from crs.recommender.local.clauses import HEAD, Clause
from crs.recommender.local.features import Features
from crs.recommender.local.meanings import LIKELY, SURE, Match, Meanings
from crs.recommender.local.stance import negated
from crs.recommender.types import Preference

# A clause's text starts after these, so "I'm looking for something quiet" is kept as "quiet".
_LEAD_IN = (english.FUNCTION_WORDS - english.NEGATORS - english.GRADES - {"too", "over", "off", "at", "up"}) | {"new"}
_TRAILING = (
    english.DETERMINERS | english.AUXILIARIES | {"with", "for", "as", "of", "that", "please", "well", "or", "to"}
)
IDIOM = 0.5  # the classifier's score at which it overrules a plain reading
LAST_GUESS = 0.36
BESIDE_A_NAME = 0.06  # the rest of a clause that names a feature is often only its reason, so it needs a better score


@dataclass(frozen=True)
class Said:
    clause: Clause
    features: Features
    named: tuple[Preference, ...]  # said outright
    guessed: tuple[Match, ...] = ()  # inferred by similarity
    denied: tuple[Preference, ...] = ()  # needs that the player says they don't have
    unexplained: tuple[str, ...] = ()  # runs of words that fit nothing in the schema
    on_topic: float = 0.0  # how near those runs come to anything in the schema


def _overlap(a: Preference, b: Preference) -> bool:
    members = ("has", "lacks")
    return any(
        c == d or (c.attribute == d.attribute and c.op not in members) for c in a.constraints for d in b.constraints
    )


def _refusal(wish: Preference) -> Preference | None:
    """The exclusion of what a preference asks for; None for one that already excludes, or that sets a degree."""
    first = wish.constraints[0]
    opposite = {"==": "!=", "in": "not in", "has": "lacks"}.get(first.op)
    if wish.need or opposite is None or first.value is False:
        return None
    refused = first.model_copy(update={"value": False} if first.value is True else {"op": opposite})
    return wish.model_copy(update={"constraints": (refused,), "strength": "must"})


def with_last_guess(said: list[Said], text: str, vector: Vectors, meanings: Meanings) -> list[Said]:
    """Try a sentence whole, and settle for less, when none of its clauses meant anything alone."""
    if any(
        part.named or part.guessed or part.denied or part.features.named or part.clause.role != "wants" for part in said
    ):
        return said
    quoted = max((text for part in said for text in part.unexplained), key=len, default="")
    match = meanings.nearest(text, vector, LAST_GUESS) if quoted and len(meanings.telling(text.split())) > 2 else None
    if match is None or not match.preference.need:
        return said
    match = replace(match, preference=match.preference.model_copy(update={"text": quoted}))
    return [replace(said[0], guessed=(match,), unexplained=())]


class Pieces:
    """A clause before its vectors are known, so that a whole message is encoded in one batch."""

    def __init__(self, clause: Clause, features: Features, meanings: Meanings, stances: Classifier) -> None:
        self.clause, self.features, self.meanings = clause, features, meanings
        words, stated = clause.words, features.stated
        spent = {at for span in (*stated, *clause.references) for at in range(span.start, span.end)}
        settled = {key for span in stated for key in span.preference.attributes} | set(features.tolerated)
        for mention in clause.mentions:
            if not settled.isdisjoint(mention.attributes) or (mention.of("outside") and features.unstocked):
                spent.update(range(mention.start, mention.end))
        self.rests: list[tuple[int, int]] = []
        modified = False
        start = 0
        for at in [*sorted(spent), len(words)]:
            telling = [place for place in range(start, at) if meanings.telling(words[place : place + 1])]
            # A lone word against a name only colours it: "a quick pulse check", "track sleep".
            colours = len(telling) == 1 and (telling[0] + 1 in spent or telling[0] - 1 in spent)
            modified |= colours
            if telling and not colours:
                self.rests.append((start, at))
            start = at + 1
        # The rules know the plain ways to refuse a feature or wave it away; the classifier is for the idioms.
        plain = clause.role == "wants" and clause.mood == "statement" and not clause.negated and not clause.figures
        plain = plain and "too" not in words and len(words) <= HEAD and not cues.WISHING.search(" ".join(words[:2]))
        wordy = sum(at not in spent and word not in english.DETERMINERS for at, word in enumerate(words)) >= 2
        self.stances = stances if plain and wordy and len(settled | set(features.named)) == 1 else None
        # Whether the clause as a whole could be one of the schema's needs, of which its names are only a part.
        open_question = clause.mood == "question" and clause.says(cues.ASKS_AMOUNT)
        soft = any(span.preference.strength == "wish" and not span.preference.relative for span in stated)
        self.rephrases = soft and bool(self.rests or modified) and len(words) <= HEAD and not open_question
        self.whole = self._text(0, len(words))
        ends = [0, *(span.end for span in stated[:-1])]
        self.own_texts = [
            self.whole if len(stated) == 1 else self._text(min(since, span.start), span.end)
            for since, span in zip(ends, stated, strict=False)
        ]

    def _text(self, start: int, end: int) -> str:
        words = self.clause.words
        keep = {span.start for span in (*self.clause.mentions, *self.clause.figures)}
        ends = {span.end for span in (*self.clause.mentions, *self.clause.figures)}
        first = next((at for at in range(start, end) if words[at] not in _LEAD_IN or at in keep), start)
        last = next((at for at in range(end, first, -1) if words[at - 1] not in _TRAILING or at in ends), end)
        return self.clause.text(first, last)

    @property
    def texts(self) -> list[str]:
        whole = [self.whole] if self.rephrases else []
        return [
            *whole,
            *([self.clause.masked] if self.stances else []),
            *(self._text(*rest) for rest in self.rests),
        ]

    def _as_a_need(self, vectors: Mapping[str, Vectors]) -> Match | None:
        """The need that the whole clause states, if the names in it were only part of saying so."""
        stated = self.features.stated
        match = self.meanings.nearest(self.whole, vectors[self.whole]) if self.rephrases else None
        if match is None or not match.preference.need or self._denies(match, 0, len(self.clause.words)):
            return None
        return match if match.score >= (SURE - 0.08 if all(span.weak for span in stated) else SURE) else None

    def said(self, vectors: Mapping[str, Vectors]) -> Said:
        clause, stated = self.clause, self.features.stated
        unsure = bool(self.rests) and clause.role == "wants"
        named = [
            span.preference.model_copy(update={"text": text, "weight": 0.7 if span.weak and unsure else 1.0})
            for span, text in zip(stated, self.own_texts, strict=True)
        ]
        stance = self.stances.scores(clause.masked, vectors[clause.masked]) if self.stances else {}
        if stance.get("refuses", 0) >= IDIOM and (refused := [r for p in named if (r := _refusal(p))]):
            return Said(clause, self.features, tuple(refused))
        if stance.get("ignores", 0) >= IDIOM:
            return Said(replace(clause, role="drops"), self.features, tuple(named))
        guessed: list[Match] = []
        denied: list[Preference] = []
        unexplained: list[str] = []
        if whole := self._as_a_need(vectors):
            need = whole.preference
            named = [
                p
                for p, span in zip(named, stated, strict=True)
                if p.strength == "must" or p.relative or not (span.weak or p.attributes <= need.attributes)
            ]
            guessed += [whole] * need.attributes.isdisjoint(key for p in named for key in p.attributes)
        for start, end in () if whole else self.rests:
            text = self._text(start, end)
            match = self.meanings.nearest(text, vectors[text])
            if match is None:
                unexplained += [text] * (not stated)
            elif not match.preference.need and not match.preference.attributes.isdisjoint(self.features.named):
                continue  # it is named, and was passed over for a reason
            elif self._denies(match, start, end):
                denied.append(match.preference)
            elif match.score >= LIKELY + BESIDE_A_NAME * bool(stated):
                need = match.preference
                # The name and the words beside it are one need; the fuller of the two stands.
                named = [p for p in named if p.strength == "must" or not set(p.constraints) < set(need.constraints)]
                musts = {key for p in named if p.strength == "must" for key in p.attributes}
                adds = bool(musts) and len(need.attributes - musts) > 1
                if adds or not any(_overlap(need, other) for other in named):
                    guessed.append(match)
        if clause.says(cues.UNNEEDED) and guessed and guessed[0].avoids and not clause.says(cues.INDIFFERENT):
            clause, named = replace(clause, role="wants"), []
        on_topic = max(
            (self.meanings.on_topic(vectors[self._text(*rest)]) for rest in self.rests if not whole), default=0.0
        )
        return Said(clause, self.features, tuple(named), tuple(guessed), tuple(denied), tuple(unexplained), on_topic)

    def _denies(self, match: Match, start: int, end: int) -> bool:
        """ "I don't play games" denies a need, while "doesn't slip" and "I don't want sore knees" state one."""
        if self.clause.role != "wants" or self.clause.mood == "question":
            return False
        if match.preference.need:
            return (
                match.shares_words and not match.avoids and self.clause.link != "so" and self.clause.says(cues.DENIAL)
            )
        last = max(at for at in range(start, end) if self.meanings.telling([self.clause.words[at]]))
        return not match.preference.vague and negated(self.clause, last, last + 1)
