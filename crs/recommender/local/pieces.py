"""Everything one clause says: its named features, and what the rest of its words mean."""

from collections.abc import Mapping
from dataclasses import dataclass

from crs.embeddings import Vectors
from crs.recommender.local import english
from crs.recommender.local.clauses import Clause
from crs.recommender.local.features import Features
from crs.recommender.local.meanings import SURE, Match, Meanings
from crs.recommender.local.stance import negated
from crs.recommender.types import Preference

# A clause's text starts after these, so "I'm looking for something quiet" is kept as "quiet".
_LEAD_IN = (english.FUNCTION_WORDS - english.NEGATORS - english.GRADES - {"too", "over", "off", "at", "up"}) | {"new"}


@dataclass(frozen=True)
class Said:
    clause: Clause
    features: Features
    named: tuple[Preference, ...]  # said outright
    guessed: tuple[Match, ...]  # inferred by similarity
    denied: tuple[Preference, ...]  # needs that the player says they don't have
    unexplained: tuple[str, ...]  # runs of words that fit nothing in the schema
    on_topic: float  # how near those runs come to anything in the schema


class Pieces:
    """A clause before its vectors are known, so that a whole message is encoded in one batch."""

    def __init__(self, clause: Clause, features: Features, meanings: Meanings) -> None:
        self.clause, self.features, self.meanings = clause, features, meanings
        words, stated = clause.words, features.stated
        spent = {at for span in (*stated, *clause.references) for at in range(span.start, span.end)}
        settled = {key for span in stated for key in span.preference.attributes} | set(features.tolerated)
        for mention in clause.mentions:
            if not settled.isdisjoint(mention.attributes) or (mention.of("outside") and features.unstocked):
                spent.update(range(mention.start, mention.end))
        self.settled = settled
        self.rests: list[tuple[int, int]] = []
        start = 0
        for at in [*sorted(spent), len(words)]:
            if meanings.telling(words[start:at]):
                self.rests.append((start, at))
            start = at + 1
        self.whole = self._text(0, len(words))
        ends = [0, *(span.end for span in stated[:-1])]
        self.own_texts = [
            self.whole if len(stated) == 1 else self._text(min(since, span.start), span.end)
            for since, span in zip(ends, stated, strict=False)
        ]

    def _text(self, start: int, end: int) -> str:
        words = self.clause.words
        keep = {span.start for span in (*self.clause.mentions, *self.clause.figures)}
        first = next((at for at in range(start, end) if words[at] not in _LEAD_IN or at in keep), start)
        return self.clause.text(first, end)

    @property
    def texts(self) -> list[str]:
        recorded = self.own_texts if self.clause.mood != "question" else []
        return [*recorded, *([self.whole] if self.rests else []), *(self._text(*rest) for rest in self.rests)]

    def said(self, vectors: Mapping[str, Vectors]) -> Said:
        clause, stated = self.clause, self.features.stated
        named = [s.preference.model_copy(update={"text": t}) for s, t in zip(stated, self.own_texts, strict=True)]
        guessed: list[Match] = []
        denied: list[Preference] = []
        unexplained: list[str] = []
        whole = self.meanings.nearest(self.whole, vectors[self.whole]) if self.rests and stated else None
        if whole and whole.preference.need and whole.score >= SURE and not self._denies(whole, 0, len(clause.words)):
            # The clause is one of the schema's needs, and the names in it were only part of saying so.
            firm = [p for p in named if p.strength == "must" or p.relative or not (p.vague or p.need)]
            if len(firm) < len(named) or whole.preference.attributes > self.settled:
                covered = whole.preference.attributes <= {key for p in firm for key in p.attributes}
                return Said(clause, self.features, tuple(firm), () if covered else (whole,), (), (), 1.0)
        for start, end in self.rests:
            text = self._text(start, end)
            match = self.meanings.nearest(text, vectors[text])
            if match is None:
                unexplained += [text] if not stated or len(self.meanings.telling(clause.words[start:end])) > 1 else []
            elif self._denies(match, start, end):
                denied.append(match.preference)
            elif match.preference.attributes.isdisjoint(self.settled):
                guessed.append(match)
        on_topic = max((self.meanings.on_topic(vectors[self._text(*rest)]) for rest in self.rests), default=0.0)
        return Said(clause, self.features, tuple(named), tuple(guessed), tuple(denied), tuple(unexplained), on_topic)

    def _denies(self, match: Match, start: int, end: int) -> bool:
        """ "I don't play games" denies a need, while "doesn't slip" and "I don't want sore knees" state one."""
        if self.clause.role != "wants" or self.clause.mood == "question":
            return False
        if match.preference.need:
            return match.affirms and self.clause.says(english.DENIAL)
        last = max(at for at in range(start, end) if self.meanings.telling([self.clause.words[at]]))
        return not match.preference.vague and negated(self.clause, last, last + 1)
