"""Where a text names an item of the catalogue, by its title or by its model name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from crs.catalog.model import Schema
from crs.english import frequency
from crs.recommender.domain import Domain
from crs.text import words

Name = tuple[str, ...]

PLAIN = 3.3  # on the Zipf scale: a word this common may stand in any sentence without naming anything
_WORD = re.compile(r"[^\W_]+(?:['’](?!s\b)[^\W_]+)*")  # a possessive's s is a word of its own


@dataclass(frozen=True)
class Naming:
    start: int  # in the text
    end: int
    name: Name


def _spelt(text: str) -> Name:
    return tuple("".join(words(word)) for word in _WORD.findall(text))


def _shop_words(spec: Schema) -> set[str]:
    """The words with which people describe any item, brands among them."""
    texts = [spec.noun, spec.plural, *spec.names, *spec.glossary]
    for attribute in spec.attributes.values():
        texts += [attribute.label, *attribute.names, *attribute.more, *attribute.less, *attribute.unit_names]
        texts += [name for value in attribute.values.values() for name in (value.label, *value.names)]
    return {"s", *(word for text in texts for word in _spelt(text))}


class Titles:
    def __init__(self, domain: Domain) -> None:
        shop = _shop_words(domain.spec)
        self._distinctive: dict[Name, bool] = {}
        for item in domain.catalog.items:
            title, brand = _spelt(item.title), _spelt(str(item.attributes.get("brand") or ""))
            brand = brand if title[: len(brand)] == brand else ()
            model = title[len(brand) :]
            for name in (model, model[:1]):
                own = [word for word in name if word not in shop and not word.isdigit() and len(word) > 1]
                rare = any(frequency(word) < PLAIN or not word.isalpha() for word in own)
                if rare or (own and name == model):
                    self._distinctive[name] = rare
                if brand and name and (own or name == model):
                    self._distinctive[brand + name] = True
            if len(title) > 1:
                self._distinctive.setdefault(title, False)
        self._lengths: dict[str, set[int]] = {}  # of the names that start with a word
        for name in self._distinctive:
            self._lengths.setdefault(name[0], set()).add(len(name))

    def find(self, text: str, *, any_case: bool = False) -> Iterator[Naming]:
        """A name made of plain words counts only where it is capitalised as a name, unless `any_case` is set."""
        found, spelt = list(_WORD.finditer(text)), _spelt(text)
        for at, word in enumerate(spelt):
            for length in self._lengths.get(word, ()):
                name, run = spelt[at : at + length], found[at : at + length]
                if len(name) < length or name not in self._distinctive:
                    continue
                opens = at == 0 or re.search(r"[.!?\n]", text[found[at - 1].end() : run[0].start()]) is not None
                capitalised = not any(match[0][0].islower() for match in run) and (length > 1 or not opens)
                if any_case or capitalised or self._distinctive[name]:
                    yield Naming(run[0].start(), run[-1].end(), name)
