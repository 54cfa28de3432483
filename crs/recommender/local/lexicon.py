"""Every name that a schema gives, and where those names stand in a message."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from crs.catalog.model import Attribute, Schema
from crs.recommender.local import english
from crs.recommender.local.tokens import PAUSE, STOPS, Span, frequency, plain_words, stem

Kind = Literal["attribute", "more", "less", "opposite", "value", "loose", "need", "term", "outside", "product"]

LONGEST = 6  # words in a name
SHORT_PHRASE = 3  # a need's phrase of at most this many words is matched as a name too


@dataclass(frozen=True)
class Sense:
    kind: Kind
    key: str = ""  # of the attribute, need or glossary term; an outside brand's name
    value: str = ""


@dataclass(frozen=True)
class Mention(Span):
    senses: tuple[Sense, ...]

    def of(self, *kinds: Kind) -> list[Sense]:
        return [sense for sense in self.senses if sense.kind in kinds]

    @property
    def attributes(self) -> list[str]:
        return list(dict.fromkeys(s.key for s in self.of("attribute", "more", "less", "opposite", "value")))


def _degrees(adjective: str) -> list[str]:
    """An adjective with its comparative and superlative. Forms that aren't English are never typed, so do no harm."""
    if not adjective.isalpha() or adjective.endswith(("er", "est")):
        return [adjective]
    roots = {re.sub("y$", "i", adjective).removesuffix("e"), adjective + adjective[-1]}
    return [adjective, *(root + ending for root in sorted(roots) for ending in ("er", "est", "ish"))]


def _attribute_names(key: str, attribute: Attribute) -> Iterator[tuple[str, Sense]]:
    yield from ((name, Sense("attribute", key)) for name in (attribute.label, *attribute.names))
    if (head := attribute.label.lower().removesuffix(" size")) != attribute.label.lower():
        yield head, Sense("attribute", key)
    yield from ((form, Sense("more", key)) for name in attribute.more for form in _degrees(name))
    yield from ((form, Sense("less", key)) for name in attribute.less for form in _degrees(name))
    yield from ((name, Sense("opposite", key)) for name in attribute.opposites)
    for value, described in attribute.values.items():
        label = re.sub(r"^(an?|the) ", "", described.label)
        for name in (label, *described.names):
            loose = name.lower() in english.LOOSE_VALUES or not any(letter.isalpha() for letter in name)
            # A step's label, such as "easy", is written to follow its attribute's name.
            loose |= attribute.ordered and name.isalpha() and name not in described.names and frequency(name) > 3.5
            yield name, Sense("loose" if loose else "value", key, value)


def _names(spec: Schema) -> Iterator[tuple[str, Sense]]:
    for key, attribute in spec.attributes.items():
        yield from _attribute_names(key, attribute)
        yield from ((name, Sense("attribute", key)) for name in english.MONEY if attribute.unit == spec.currency)
    for key, need in spec.needs.items():
        short = (name for name in (need.label, *need.phrases) if len(plain_words(name)) <= SHORT_PHRASE)
        yield from (
            (name, Sense("need", key)) for name in short if not english.EMPTY_WORDS.issuperset(plain_words(name))
        )
    for key, term in spec.glossary.items():
        yield from ((name, Sense("term", key)) for name in (key, *term.names))
    yield from ((name, Sense("outside", name)) for name in spec.outside)
    yield from ((name, Sense("product")) for name in (spec.noun, spec.plural, spec.noun.split()[-1], *spec.names))


def _spellings(words: Sequence[str]) -> Iterator[str]:
    """Ever looser keys for a name: as written, as stems, and as jumbled letters, which catch "disk breaks"."""
    yield "".join(words)
    yield "~" + "".join(map(stem, words))
    if len(words) > 1 and min(map(len, words)) > 3:
        yield " ".join(word[0] + "".join(sorted(word[1:].replace("c", "k").removesuffix("s"))) for word in words)


class Lexicon:
    def __init__(self, spec: Schema) -> None:
        self._senses: dict[str, list[Sense]] = defaultdict(list)
        self.vocabulary: set[str] = set()
        for name, sense in _names(spec):
            words = plain_words(name)
            if not words or (len(words) == 1 and words[0] in english.FUNCTION_WORDS):
                continue
            exact, *looser = _spellings(words)
            graded = sense.kind in ("more", "less") and len(words) == 1  # "lights" and "lighting" aren't "light"
            for spelling in (exact,) if graded else (exact, *looser):
                if sense not in self._senses[spelling]:
                    self._senses[spelling].append(sense)
            if not graded or name in (*spec.attributes[sense.key].more, *spec.attributes[sense.key].less):
                self.vocabulary.update([*words, exact])

    def _at(self, words: Sequence[str], start: int) -> Mention | None:
        reach = start
        while reach < min(len(words), start + LONGEST) and words[reach] not in STOPS and words[reach] != PAUSE:
            reach += 1
        for end in range(reach, start, -1):
            if end - start == 1 and words[start] in english.FUNCTION_WORDS:
                break
            for spelling in _spellings(words[start:end]):
                if spelling in self._senses:
                    return Mention(start, end, tuple(self._senses[spelling]))
        return None

    def find(self, words: Sequence[str]) -> list[Mention]:
        """The names in a message, in order. Of two that overlap, the longer stands."""
        found = [mention for start in range(len(words)) if (mention := self._at(words, start))]
        taken: set[int] = set()
        kept = []
        for mention in sorted(found, key=lambda m: (m.start - m.end, bool(m.of("need")))):
            if taken.isdisjoint(span := range(mention.start, mention.end)):
                taken.update(span)
                kept.append(mention)
        return sorted(kept, key=lambda mention: mention.start)
