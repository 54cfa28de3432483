"""Every name that a schema gives, and where those names stand in a message."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from crs.catalog.describe import without_article
from crs.catalog.model import Attribute, Schema, Value
from crs.english import frequency, stem
from crs.recommender.exact.tokens import plain_words

Kind = Literal["attribute", "more", "less", "value", "need", "term", "brand", "outside", "product"]

LONGEST = 6  # words in a name
SHORT_PHRASE = 3  # a need's phrase of at most this many words is matched as a name too
GRAMMAR_WORD = 6.0  # on the Zipf scale: a word this common names nothing by itself
PLAIN_WORD = 4.3  # a value's label this common, such as "high", needs its attribute's name beside it


@dataclass(frozen=True)
class Sense:
    kind: Kind
    key: str = ""  # a concept; a glossary term; a brand's key; an outside brand's name


@dataclass(frozen=True)
class Mention:
    start: int  # in words
    end: int
    senses: tuple[Sense, ...]

    def keys(self, *kinds: Kind) -> list[str]:
        return [sense.key for sense in self.senses if sense.kind in kinds]


def _degrees(adjective: str) -> list[str]:
    """An adjective with its comparative and superlative. Forms that aren't English are never typed, so do no harm."""
    if not adjective.isalpha() or adjective.endswith(("er", "est")):
        return [adjective]
    roots = {re.sub("y$", "i", adjective).removesuffix("e"), adjective + adjective[-1]}
    return [adjective, *(root + ending for root in sorted(roots) for ending in ("er", "est", "ish"))]


def value_names(attribute: Attribute, value: Value) -> list[str]:
    label = without_article(value.label)
    plain = attribute.ordered and frequency(label) > PLAIN_WORD
    return [f"{label} {attribute.label}" if plain else label, *value.names]


def _attribute_names(key: str, attribute: Attribute) -> Iterator[tuple[str, Sense]]:
    yield from ((name, Sense("attribute", key)) for name in (attribute.label, *attribute.names))
    yield from ((form, Sense("more", key)) for name in attribute.more for form in _degrees(name))
    yield from ((form, Sense("less", key)) for name in attribute.less for form in _degrees(name))
    yield from ((name, Sense("less", key)) for name in attribute.opposites)
    for value, described in attribute.values.items():
        sense = Sense("brand", value) if key == "brand" else Sense("value", f"{key}={value}")
        yield from ((name, sense) for name in value_names(attribute, described))


def _names(spec: Schema) -> Iterator[tuple[str, Sense]]:
    for key, attribute in spec.attributes.items():
        yield from _attribute_names(key, attribute)
    for key, need in spec.needs.items():
        short = (name for name in (need.label, *need.phrases) if len(name.split()) <= SHORT_PHRASE)
        yield from ((name, Sense("need", f"@{key}")) for name in short)
    for key, term in spec.glossary.items():
        yield from ((name, Sense("term", key)) for name in (key, *term.names))
    yield from ((name, Sense("outside", name)) for name in spec.outside)
    yield from ((name, Sense("product")) for name in (spec.noun, spec.plural, spec.noun.split()[-1], *spec.names))


def _spellings(words: Sequence[str]) -> tuple[str, str]:
    """Keys for a name, as written and as stems. Spaces don't count, so "touch screen" is "touchscreen"."""
    return "".join(words), "~" + "".join(map(stem, words))


class Lexicon:
    def __init__(self, spec: Schema) -> None:
        self._senses: dict[str, list[Sense]] = defaultdict(list)
        self.vocabulary: set[str] = set()
        for name, sense in _names(spec):
            words = plain_words(name)
            if not words or (len(words) == 1 and frequency(words[0]) > GRAMMAR_WORD):
                continue
            exact, stemmed = _spellings(words)
            graded = sense.kind in ("more", "less") and len(words) == 1  # "lights" and "lighting" aren't "light"
            for spelling in (exact,) if graded or sense.kind in ("brand", "outside") else (exact, stemmed):
                if sense not in self._senses[spelling]:
                    self._senses[spelling].append(sense)
            if sense.kind in ("brand", "outside") and sense not in self._senses[f"{exact}s"]:
                self._senses[f"{exact}s"].append(sense)
            if not graded or frequency(exact):
                self.vocabulary.update(words)

    def _at(self, words: Sequence[str], start: int) -> Iterator[Mention]:
        for end in range(min(len(words), start + LONGEST), start, -1):
            spelling = next((key for key in _spellings(words[start:end]) if key in self._senses), None)
            if spelling:
                yield Mention(start, end, tuple(self._senses[spelling]))

    def find(self, words: Sequence[str]) -> list[Mention]:
        """All the names in a message, in order and the longer first. They may overlap."""
        return [mention for start in range(len(words)) for mention in self._at(words, start)]


def longest(mentions: Sequence[Mention]) -> list[Mention]:
    """Of mentions that overlap, the longer stands."""
    taken: set[int] = set()
    kept = []
    for mention in sorted(mentions, key=lambda m: m.start - m.end):
        if taken.isdisjoint(span := range(mention.start, mention.end)):
            taken.update(span)
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.start)
