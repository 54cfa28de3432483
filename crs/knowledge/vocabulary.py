"""A domain's words, taken from its catalogue so that a new domain needs no fitting."""

from collections.abc import Iterable
from dataclasses import dataclass

from crs.catalog.load import Library
from crs.catalog.model import Schema
from crs.english import frequency, stem
from crs.text import words

# On the Zipf scale, where 5 is once in ten thousand words.
CONTENT = 5.3
JARGON = 4.7


@dataclass(frozen=True)
class Vocabulary:
    """Stems. All are empty for a domain with no catalogue."""

    attributes: frozenset[str] = frozenset()
    jargon: frozenset[str] = frozenset()  # the rarer words for attributes
    uses: frozenset[str] = frozenset()


def _stems(phrases: Iterable[str], rarer_than: float) -> frozenset[str]:
    found = {word for phrase in phrases for word in words(phrase)}
    return frozenset(stem(w) for w in found if len(w) > 1 and not w.isdigit() and frequency(w) < rarer_than)


def _vocabulary(spec: Schema) -> Vocabulary:
    names = [name for key, term in spec.glossary.items() for name in (key, *term.names)]
    for attribute in spec.attributes.values():
        names += [attribute.label, *attribute.names, *attribute.unit_names]
        names += [name for value in attribute.values.values() for name in (value.label, *value.names)]
    attributes = _stems(names, CONTENT)
    uses = _stems((phrase for need in spec.needs.values() for phrase in need.phrases), CONTENT)
    return Vocabulary(attributes, _stems(names, JARGON), uses - attributes)


class Vocabularies(dict[str, Vocabulary]):
    """By domain, each built when it is first asked for."""

    def __init__(self, library: Library) -> None:
        self._library = library

    def __missing__(self, domain: str) -> Vocabulary:
        self[domain] = _vocabulary(self._library[domain].spec) if domain in self._library.folders else Vocabulary()
        return self[domain]
