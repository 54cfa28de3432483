"""Give a column its type, or say why it is no attribute."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from crs.catalog.build.headings import read_header
from crs.catalog.build.job import Hints
from crs.catalog.build.numbers import read_numbers
from crs.catalog.build.vocabulary import VOCABULARY, Concept, header_words
from crs.catalog.model import Cell, Span
from crs.text import clipped

FEW_VALUES = 25  # this many always make a choice; more do if they repeat
FEW_MEMBERS, LONG_LIST = 60, 12  # the same for a set; and the members in a cell, on average
LONG_VALUE, LONG_MEMBER = 60, 24  # characters, on average
TITLES = "the titles"  # in place of a header

_DATE = re.compile(
    r"\d{4}([-/.])\d\d?\1\d\d?([T ].*)?|\d\d?[-/.]\d\d?[-/.]\d{2,4}( .*)?"
    r"|(\d\d?[ -])?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?[ -](\d\d?, )?\d{2,4}",
    re.I,
)
_QUOTED = re.compile("'([^']*)'|\"([^\"]*)\"")
_BITS = {"1": True, "1.0": True, "0": False, "0.0": False}


class UnusableError(Exception):
    """Why a column is no attribute."""


@dataclass(frozen=True)
class Field:
    """An attribute, with its value in each row."""

    key: str
    header: str
    label: str
    type: Literal["number", "choice", "set", "flag"]
    cells: Sequence[Cell]
    unit: str = ""
    notes: list[str] = field(default_factory=list)

    @cached_property
    def concept(self) -> Concept:
        return VOCABULARY.concept(self.label, self.unit, text=self.type != "number")

    @property
    def typical(self) -> bool:
        """Whether it is its concept itself, as "Weight" is, and not just akin to it, as "Frame weight" is."""
        return self.concept.is_called(self.label)

    @property
    def meaning(self) -> str:
        """Equal for two attributes that give the same thing."""
        return self.concept.label if self.typical and self.concept.label else f"{header_words(self.label)}/{self.unit}"

    @property
    def ranged(self) -> bool:
        return any(isinstance(cell, Span) for cell in self.cells)

    @cached_property
    def known(self) -> int:
        return sum(cell is not None for cell in self.cells)

    def __str__(self) -> str:
        kind = f"{self.type} in {self.unit}" if self.unit else self.type
        return "; ".join([f"{kind}, from '{self.header}'", *self.notes])


def texts_in(cells: Iterable[Cell]) -> list[str]:
    """The distinct values of a choice or a set, in order."""
    members = (member for cell in cells for member in (cell if isinstance(cell, tuple) else [cell]))
    return sorted({member for member in members if isinstance(member, str)})


def key_for(header: str) -> str:
    return header_words(header).replace(" ", "_")[:60]


def answer(text: str) -> bool | None:
    """What a yes or a no means, also in "Yes, with a remark". "Yes, No" means neither."""
    first, *rest = (VOCABULARY.answers.get(part.strip()) for part in re.split(r"[,(¦]", text.lower()))
    return None if (not first) in rest else first


def _flags(header: str, cells: list[str], forced: bool) -> list[Cell] | None:
    counts = Counter(filter(None, cells))
    meanings = {text: _BITS.get(text, answer(text)) for text in counts}
    counted = VOCABULARY.says(header, "count") or read_header(header).unit
    if not forced and counts.keys() & _BITS.keys() and (counted or None in meanings.values()):
        return None
    read = sum(count for text, count in counts.items() if meanings[text] is not None)
    return [meanings.get(text) for text in cells] if forced or read >= 0.9 * counts.total() else None


def spelt_alike(texts: list[str]) -> dict[str, str]:
    """Each text's commonest spelling, among those that differ only in case, spaces and hyphens."""

    def form(text: str) -> str:
        return re.sub(r"(?<=\w)[ _-](?=\D)|(?<=[^\W\d])[ _-]", "", text.casefold().rstrip("."))

    counts, best = Counter(filter(None, texts)), dict[str, str]()
    return {text: best.setdefault(form(text), clipped(text, 100)) for text, _ in counts.most_common()}


def _members(text: str) -> list[str]:
    """Of a list as people write it, or as Python prints it."""
    printed = [single or double for single, double in re.findall(_QUOTED, text)] if text[0] == "[" else []
    parts = (
        part.strip(" '\"") for part in printed or re.split(r"(?!(?<=\d),\d{3}\b)[,;|¦](?![^()]*\))", text.strip("[]"))
    )
    return [part.replace("|", "/") for part in parts if part and part.lower() not in VOCABULARY.missing]


def _are_lists(lists: list[list[str]], distinct: set[str]) -> bool:
    several, uses = sum(len(members) > 1 for members in lists), sum(map(len, lists))
    repeated = len(distinct) < uses and len(distinct) <= max(FEW_MEMBERS, uses / 3)
    short = sum(map(len, distinct)) <= LONG_MEMBER * len(distinct) and uses <= LONG_LIST * len(lists)
    return several >= len(lists) / 4 and repeated and short


def _sets(cells: list[str], forced: bool) -> list[Cell] | None:
    split = {text: _members(text) for text in dict.fromkeys(cells) if text}
    spelling = spelt_alike([member for members in split.values() for member in members])
    if not forced and all(answer(member) is not None for member in spelling):
        raise UnusableError("both yes and no")
    offered = any(re.search(r"^\[|[|¦]", text) for text in split) and len(spelling) <= 10 * FEW_MEMBERS
    if not (forced or offered or _are_lists(list(split.values()), set(spelling.values()))):
        return None
    return [tuple(dict.fromkeys(map(spelling.__getitem__, split.get(text, ())))) or None for text in cells]


def _refuse_text(filled: list[str]) -> None:
    distinct = len({text.casefold() for text in filled})
    if sum(bool(_DATE.fullmatch(text)) or "://" in text for text in filled) > len(filled) / 2:
        raise UnusableError("dates or links")
    if sum(map(len, filled)) > LONG_VALUE * len(filled) or sum(text.count(" ") for text in filled) > 6 * len(filled):
        raise UnusableError("free text")
    if distinct > max(FEW_VALUES, len(filled) / 3):
        raise UnusableError(f"text with {distinct:,} different values, such as '{clipped(filled[0], 30)}'")


def _number(header: str, cells: list[str], hints: Hints) -> Field | None:
    named = not hints.type and VOCABULARY.says(header, "label")
    if named or not (numbers := read_numbers(header, cells, hints)):
        return None
    counted = numbers.unit.endswith("s") and numbers.unit in header_words(numbers.label).split()  # "4 players"
    unit = "" if counted else numbers.unit
    return Field(key_for(header), header, numbers.label, "number", numbers.cells, unit, numbers.notes)


def _flag(header: str, cells: list[str], hints: Hints) -> Field | None:
    flags = _flags(header, cells, bool(hints.type))
    return Field(key_for(header), header, header, "flag", flags) if flags else None


def _set(header: str, cells: list[str], hints: Hints) -> Field | None:
    sets = _sets(cells, bool(hints.type))
    return Field(key_for(header), header, header, "set", sets) if sets else None


def _choice(header: str, cells: list[str], hints: Hints) -> Field | None:
    if not hints.type:
        _refuse_text(list(filter(None, cells)))
    return Field(key_for(header), header, header, "choice", list(map(spelt_alike(cells).get, cells)))


_READERS = {"flag": _flag, "number": _number, "set": _set, "choice": _choice}


def read_field(header: str, cells: list[str], hints: Hints) -> Field:
    """As the type that is asked for, or else the first that fits. Raises UnusableError or AmbiguousError."""
    if not any(cells):
        raise UnusableError("empty")
    for reader in [_READERS[hints.type]] if hints.type else _READERS.values():
        if found := reader(header, cells, hints):
            return found
    raise UnusableError(f"no cell holds a figure that can be read, for example '{clipped(max(cells), 30)}'")
