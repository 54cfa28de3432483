"""A message cut into clauses, each with its mood and its part in a trade-off."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import dropwhile, pairwise, takewhile
from typing import Literal, TypeVar

from crs.recommender.local import cues, english
from crs.recommender.local.cues import spans
from crs.recommender.local.figures import Figure
from crs.recommender.local.lexicon import Mention
from crs.recommender.local.references import Reference
from crs.recommender.local.tokens import PAUSE, STOPS, Span, Token, content, is_number

Mood = Literal["statement", "request", "question"]
Role = Literal["wants", "raises", "lowers", "drops"]
S = TypeVar("S", bound=Span)

LONGEST = 30  # words; an unpunctuated run is cut here, which keeps the work on a message linear
HEAD = 14  # words
_SUBJECTS = frozenset(
    ("i", "im", "id", "ive", "ill", "my", "we", "must", "gotta", "need", "needs", "want", "keep", "make")
)
_ASKING = ("is", "are", "does")
_ASKED_OF = english.PRONOUNS | {"there", "the", "either", "both", "any", "all", "each"}


@dataclass(frozen=True)
class Clause:
    """A run of words, with what was found in it. Positions count from its first word."""

    message: str
    tokens: tuple[Token, ...]
    mentions: tuple[Mention, ...]
    figures: tuple[Figure, ...]
    references: tuple[Reference, ...]
    mood: Mood = "statement"
    role: Role = "wants"
    link: str = ""  # the word that joins it to the clause before
    negated: bool = False  # by an earlier clause, as the second half of "I don't want X and Y" is

    @cached_property
    def words(self) -> list[str]:
        return [token.word for token in self.tokens]

    @cached_property
    def line(self) -> str:
        """The words that cues are looked for in. A name's words are no cue: "top" in "top speed" grades nothing."""
        words = list(self.words)
        for mention in self.mentions:
            words[mention.start : mention.end] = [self._mask(mention)] * (mention.end - mention.start)
        return " ".join(words)

    def says(self, cue: re.Pattern[str]) -> bool:
        return cue.search(self.line) is not None

    def part(self, start: int, end: int) -> "Clause":
        def inside(found: Sequence[S]) -> tuple[S, ...]:
            first, last = (bisect_left(found, at, key=lambda span: span.start) for at in (start, end))
            kept = (span for span in found[first:last] if span.end <= end)
            return tuple(replace(span, start=span.start - start, end=span.end - start) for span in kept)

        mentions, figures, references = inside(self.mentions), inside(self.figures), inside(self.references)
        return replace(self, tokens=self.tokens[start:end], mentions=mentions, figures=figures, references=references)

    def text(self, start: int = 0, end: int | None = None) -> str:
        """The player's own words, with slips put right."""
        tokens = self.tokens[start:end]
        gaps = ["", *(self.message[a.end : b.start] for a, b in pairwise(tokens))]
        typed = (token.word if token.corrected else self.message[token.start : token.end] for token in tokens)
        return " ".join("".join(gap + word for gap, word in zip(gaps, typed, strict=False)).split())

    @cached_property
    def masked(self) -> str:
        """The words without what belongs to one domain, so that one set of examples serves every catalogue."""
        words = list(self.words)
        masks: list[tuple[Span, str]] = [(f, "500") for f in self.figures] + [(m, self._mask(m)) for m in self.mentions]
        masks += [(r, "both" if len(r.items) > 1 and not r.ambiguous else "the second one") for r in self.references]
        for span, mask in masks:
            words[span.start : span.end] = [mask, *[""] * (span.end - span.start - 1)]
        return " ".join(word for word in words if word and word != PAUSE and word not in STOPS)

    def _mask(self, mention: Mention) -> str:
        if mention.of("product"):
            return "products" if self.words[mention.end - 1].endswith("s") else "product"
        return "brand" if mention.of("outside") else "feature"

    @property
    def fragment(self) -> bool:
        """Whether it has no subject or verb of its own, and so leans on its neighbour."""
        return (english.PRONOUNS | english.AUXILIARIES | english.NEGATORS | _SUBJECTS).isdisjoint(self.words)


@dataclass(frozen=True)
class Passage:
    """The clauses of one sentence that share a mood. It asks for one thing."""

    whole: Clause
    clauses: tuple[Clause, ...]

    @property
    def head(self) -> str:
        """What is encoded: its start shows what it asks, and each text of a batch costs as much as the longest."""
        return " ".join(self.whole.masked.split()[:HEAD])


def _opening(words: Sequence[str]) -> int:
    """How many words at the start only clear the throat."""
    return next((at for at, word in enumerate(words) if word not in english.INTERJECTIONS), len(words))


def _inverted(first: str, second: str) -> bool:
    return first in english.AUXILIARIES and second in _ASKED_OF


def _cuts(sentence: Clause) -> Iterator[tuple[int, int]]:
    words, start = sentence.words, 0
    inner = {at for s in (*sentence.mentions, *sentence.figures) for at in range(s.start + 1, s.end)}
    for cue in (cues.REFUSED_BEFORE, cues.OUTRANKS):
        inner |= {at for first, end in spans(cue, words) for at in range(first + 1, end)}
    for at, word in enumerate(words):
        before, after = words[at - 1] if at else "", words[at + 1] if at + 1 < len(words) else ""
        if at in inner:
            continue
        bound = word == "and" and (after in ("under", "up", "over", "above", "below") and is_number(before or "-"))
        joined = bound or (word == "so" and before in english.NEGATORS | {"or"}) or (word == "plus" and not after)
        joined |= word in ("also", "then") and before in english.PRONOUNS | english.AUXILIARIES | {"would"}
        if word in (PAUSE, "?") or (word in english.SPLITTERS and not joined):
            yield start, at
            start = at + 1
            continue
        said = bool(content(words[start:at]))
        turns = word == "not" and before not in english.AUXILIARIES | english.PRONOUNS and at in _after_names(sentence)
        restarts = word in ("i", "im", "id") and (before in ("as", "since") or after in ("need", "want", "also", "am"))
        restarts = restarts and before not in english.AUXILIARIES | english.WH_WORDS | {"that", "if", "everything"}
        restarts |= word in ("that", "which") and not english.NEGATORS.isdisjoint(words[at + 1 : at + 3])
        restarts |= word == "i" and "meant" in words[at + 1 : at + 3]
        restarts |= word == "without" and after in ("being", "feeling", "getting", "going")
        restarts |= word == "except"
        restarts |= word == "it" and after in ("needs", "must", "should")
        asks = _inverted(word, after) and after in ("it", "there", "you", "they", "this") and before != "much"
        asks = asks and english.WH_WORDS.isdisjoint(words[start:at]) and word not in ("has", "have", "was")
        inquires = at > start and cues.EMBEDDED_QUESTION.match(" ".join(words[at : at + 4])) is not None
        inquires = inquires and before not in ("me", "know", "wondering", "ask", "sure", "care", "mind", "matter")
        if (said and (turns or restarts or asks)) or inquires or at - start >= LONGEST:
            yield start, at
            start = at
    yield start, len(words)


def _after_names(sentence: Clause) -> set[int]:
    return {span.end for span in (*sentence.mentions, *sentence.figures)}


def _own_mood(clause: Clause, asked: bool, leading: bool) -> Mood | None:
    words = clause.masked.split()
    words = words[_opening(words) :]
    if not words:
        return None
    line, first, second = " ".join(words), words[0], " ".join(words[1:2])
    if cues.REQUEST.search(line) and not cues.INQUIRY.search(line):
        return "request"
    opens = _inverted(first, second) and (leading or second != "the" or asked) and second not in ("all", "that", "i")
    opens |= first in english.AUXILIARIES and (second in ("i", "that") or (leading and (asked or first in _ASKING)))
    opens |= first == "do" and leading and len(words) > 3 and second not in ("not", "that", "it", "something", "a")
    wh = first in english.WH_WORDS and second not in ("i", "im", "we", "matters")
    relative = first in ("when", "where") or (first in ("which", "who") and not leading and not asked)
    wh = wh and not (not asked and cues.INDIFFERENT.search(line))
    wh = wh and (not relative or (first != "which" and second in english.AUXILIARIES))
    if opens or wh or cues.INQUIRY.search(line):
        return "question"
    if first == "my" and english.AUXILIARIES.isdisjoint(words) and not leading:
        return None
    demands = first in ("it", "they") and second in ("must", "has", "have", "should", "needs", "need")
    return "statement" if first in _SUBJECTS or demands else None


def _ranked(clause: Clause) -> Iterator[Clause]:
    """The clause with its role, or its two sides when it sets one thing above another."""
    words, size = clause.line.split(" "), len(clause.words)
    names = [mention for mention in clause.mentions if not mention.of("product")]
    pivots: list[tuple[tuple[int, int], bool]] = [(span, False) for span in spans(cues.OUTRANKED, words)]
    pivots += [(span, True) for span in spans(cues.OUTRANKS, words)]
    for at, word in enumerate(words):
        between = bool(names) and names[0].end <= at < names[-1].start and not clause.figures
        stressed = clause.says(cues.STRESSED) or not {"prefer", "take", "choose", "pick", "value", "favour"}.isdisjoint(
            words
        )
        if (
            word in ("over", ">", "before") and at and not clause.figures and (stressed or (between and size < 10))
        ) or (word == "than" and clause.says(cues.RANKS_THAN)):
            pivots.append(((at, at + 1), True))
        elif (word == "for" or words[at : at + 2] == ["to", "get"]) and cues.GIVES_UP.search(" ".join(words[:at])):
            pivots.append(((at, at + 1), False))
    waved = clause.says(cues.INDIFFERENT) or clause.says(cues.UNNEEDED)
    if pivots and clause.mood != "question":
        (start, end), first_wins = pivots[0]
        yield replace(clause.part(0, start), role="raises" if first_wins else "lowers")
        yield replace(clause.part(end, size), role="lowers" if first_wins else "raises")
    elif cues.WITHDRAWN.match(clause.line) or (waved and clause.mood != "question"):
        yield replace(clause, role="drops")
    elif clause.says(cues.PLAYED_DOWN) or (clause.says(cues.GIVES_UP) and english.NEGATORS.isdisjoint(words)):
        yield replace(clause, role="lowers")
    else:
        yield replace(clause, role="raises") if clause.says(cues.STRESSED) else clause


def _shared_roles(clauses: list[Clause]) -> list[Clause]:
    """Spread a role over "X and Y", and to a topic that was set out first, as in "price? don't care"."""
    for at in range(1, len(clauses)):
        before, clause = clauses[at - 1], clauses[at]
        bare = clause.fragment and len(content(clause.words)) <= 2 and not clause.figures
        if clause.words[0] in ("nor", "neither") and before.role == "drops":
            clauses[at] = replace(clause, role="drops")
        elif clause.link == "and" and bare and clause.role == "wants" and english.GRADES.isdisjoint(clause.words):
            trailing = before.mentions and before.mentions[-1].end == len(before.words)
            refused = before.negated or (trailing and "want" in before.words and "dont" in before.words)
            clauses[at] = replace(clause, role=before.role if trailing else "wants", negated=bool(refused))
    for at in range(len(clauses) - 1, 0, -1):
        before, clause = clauses[at - 1], clauses[at]
        leads = clause.link == "and" and bool(clause.mentions) and clause.mentions[0].start <= 1
        if not clause.mentions and before.mentions and cues.REFUSED_NEXT.search(clause.line):
            clauses[at - 1] = replace(before, negated=english.NEGATORS.isdisjoint(before.words))
        subjectless = not clause.mentions and len(clause.words) <= 6 and clause.role == "drops"
        offered = before.fragment or before.words[-2:] == ["or", "not"] or before.words[0] == "whether"
        if offered and before.role == "wants" and not before.figures and (leads or subjectless):
            clauses[at - 1] = replace(before, role=clause.role)
    return clauses


def _looks_up(sentence: Clause) -> bool:
    """Whether a few words ask for a fact without a question's form: "price of the first one"."""
    bare = bool(sentence.mentions) and all(mention.of("attribute") for mention in sentence.mentions)
    pointed = any(sentence.words[reference.start - 1] in ("of", "on", "for") for reference in sentence.references)
    return bare and pointed and sentence.mentions[0].start <= 1 and english.GRADES.isdisjoint(sentence.words)


def _passages(sentence: Clause, asked: bool) -> Iterator[Passage]:
    cuts = [(start, end) for start, end in _cuts(sentence) if end > start]
    parts = [replace(sentence.part(start, end), link=sentence.words[start - 1] if start else "") for start, end in cuts]
    first = next((at for at, part in enumerate(parts) if _opening(part.words) < len(part.words)), 0)
    moods = [_own_mood(part, asked, at <= first) for at, part in enumerate(parts)]
    if cues.ASKS_BACK.search(sentence.masked):
        moods = ["question" for _ in moods]
    elif moods and not any(moods) and (asked or _looks_up(sentence)):
        moods[first] = "question"
    runs: list[tuple[Mood, list[int]]] = []
    for at, mood in enumerate(moods):
        if runs and mood in (None, runs[-1][0]):
            runs[-1][1].append(at)
        else:
            runs.append((mood or "statement", [at]))
    for mood, members in runs:
        clauses = [side for at in members for side in _ranked(replace(parts[at], mood=mood)) if side.words]
        # "Lovely, I'll take it, thanks" asks for what its middle does.
        core = [at for at in members if not english.INTERJECTIONS.issuperset(set(parts[at].words) - {"you"})] or members
        whole = replace(sentence.part(cuts[core[0]][0], cuts[core[-1]][1]), mood=mood)
        yield Passage(whole, tuple(_shared_roles(clauses)))


def _answers_itself(message: Clause, start: int, at: int) -> bool:
    """Whether a question mark only sets out a topic: "touchscreen? no thanks", "price? don't care"."""
    topic, rest = message.part(start, at), message.part(at + 1, at + 8)
    reply = " ".join(takewhile(lambda word: word not in STOPS, dropwhile(STOPS.__contains__, rest.line.split())))
    said = (cues.REFUSED_NEXT.search(reply) or cues.INDIFFERENT.search(reply)) and not rest.mentions
    return bool(topic.mentions and topic.fragment and (said or cues.ASKS_BACK.search(f"{topic.masked} {reply}")))


def split(message: Clause) -> list[Passage]:
    passages: list[Passage] = []
    words, start = [*message.words, "."], 0
    for at, word in enumerate(words):
        if word == "?" and at - start <= 4 and _answers_itself(message, start, at):
            continue
        if word in STOPS or at - start >= 3 * LONGEST:
            if at > start:
                passages += _passages(message.part(start, at), asked=word == "?")
            start = at + (word in STOPS)
    return passages
