"""Give a column its type, or say why it is no attribute."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from crs.catalog.build.figures import read_header
from crs.catalog.build.numbers import Hints, read_numbers
from crs.catalog.build.vocabulary import VOCABULARY, Concept, header_words
from crs.catalog.model import Cell
from crs.text import clipped

FEW_VALUES = 25  # this many always make a choice; more do if they repeat
MAX_MEMBERS = 60
LONG_VALUE, LONG_MEMBER = 60, 18  # characters, on average

_DATE = re.compile(
    r"\d{4}([-/.])\d\d?\1\d\d?([T ].*)?|\d\d?[-/.]\d\d?[-/.]\d{2,4}( .*)?"
    r"|(\d\d?[ -])?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?[ -](\d\d?, )?\d{2,4}",
    re.I,
)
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

    @property
    def concept(self) -> Concept:
        plain = " ".join(re.sub(VOCABULARY.headers["filler"], "", header_words(self.label)).split())
        return VOCABULARY.concept(plain, self.unit, text=self.type != "number")

    @property
    def known(self) -> int:
        return sum(cell is not None for cell in self.cells)

    def __str__(self) -> str:
        kind = f"{self.type} in {self.unit}" if self.unit else self.type
        return "; ".join([f"{kind}, from '{self.header}'", *self.notes])


def key_for(header: str) -> str:
    return header_words(header).replace(" ", "_")[:60]


def answer(text: str) -> bool | None:
    """What a yes or a no means, also in "Yes, with a remark"."""
    first = re.split(r" ?[,(]", text.lower())[0]
    return True if first in VOCABULARY.yes_words else False if first in VOCABULARY.no_words else None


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


def _sets(cells: list[str], forced: bool) -> list[Cell] | None:
    def members(text: str) -> list[str]:
        parts = (part.strip(" '\"") for part in re.split(r"[,;|](?![^()]*\))| / ", text.strip("[]")))
        return [part.replace("|", "/") for part in parts if part and part.lower() not in VOCABULARY.missing]

    split = {text: members(text) for text in dict.fromkeys(cells) if text}
    spelling = spelt_alike([member for parts in split.values() for member in parts])
    several = sum(len(parts) > 1 for parts in split.values())
    repeated = len(set(spelling.values())) < sum(map(len, split.values()))
    short = len(set(spelling.values())) <= MAX_MEMBERS and sum(map(len, spelling)) <= LONG_MEMBER * len(spelling)
    if not forced and not (several >= len(split) / 4 and repeated and short):
        return None
    return [tuple(dict.fromkeys(spelling[member] for member in split[text])) if text else None for text in cells]


def _refuse_text(filled: list[str]) -> None:
    distinct = len({text.casefold() for text in filled})
    if sum(bool(_DATE.fullmatch(text)) or "://" in text for text in filled) > len(filled) / 2:
        raise UnusableError("dates or links")
    if sum(map(len, filled)) > LONG_VALUE * len(filled):
        raise UnusableError("free text")
    if distinct > max(FEW_VALUES, len(filled) / 3):
        raise UnusableError(f"text with {distinct:,} different values, such as '{clipped(filled[0], 30)}'")


def read_fields(header: str, cells: list[str], hints: Hints) -> list[Field]:
    """One attribute, or two for a column of ranges. Raises UnusableError or AmbiguousError."""
    key, wanted = key_for(header), hints.type
    if not (filled := list(filter(None, cells))):
        raise UnusableError("empty")
    if wanted in (None, "flag") and (flags := _flags(header, cells, bool(wanted))):
        return [Field(key, header, header, "flag", flags)]
    numeric = wanted == "number" or (wanted is None and not VOCABULARY.says(header, "label"))
    if numeric and (numbers := read_numbers(header, cells, hints)):
        return [
            Field(
                f"{key}_{end}" if end else key,
                header,
                f"{end} {numbers.label}".strip(),
                "number",
                column,
                numbers.unit,
                numbers.notes,
            )
            for end, column in numbers.ends.items()
        ]
    if wanted == "number":
        raise UnusableError(f"no cell holds a figure that can be read, for example '{clipped(filled[0], 30)}'")
    if wanted in (None, "set") and (sets := _sets(cells, bool(wanted))):
        return [Field(key, header, header, "set", sets)]
    if not wanted:
        _refuse_text(filled)
    spelling = spelt_alike(cells)
    return [Field(key, header, header, "choice", [spelling.get(text) for text in cells])]
