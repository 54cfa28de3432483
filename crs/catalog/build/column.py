"""Read one of a file's columns into the attributes that it holds."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from crs.catalog.build.decimals import AmbiguousError
from crs.catalog.build.fields import Field, UnusableError, read_field
from crs.catalog.build.figures import any_of, read_cell
from crs.catalog.build.job import Hints
from crs.catalog.build.phrases import counted_things, figures_in_phrases, labelled_figures, without_figures
from crs.catalog.build.screening import screen_cells, screen_header
from crs.catalog.build.shops import OPTION
from crs.catalog.build.source import Source
from crs.catalog.build.vocabulary import VOCABULARY, header_words

PLAIN = 0.85  # of a column's cells being plain figures, nothing is looked for inside the rest

_PATH = re.compile(
    r" / | > |^\w+: |^(?:attributes?|spec\w*|details|meta|product|properties)[./]|^attribute_(?:pa_)?", re.I
)
_SCORE = re.compile(r"\b\d(?:\.\d+)? out of 5\b")


def derived(header: str, columns: dict[str, list[str]], note: str) -> Iterator[Field]:
    """The attributes in columns that were made from another. One that can't be read safely is passed over."""
    for name, cells in columns.items():
        with suppress(AmbiguousError, UnusableError):
            field = read_field(name, cells, Hints("number"))
            yield replace(field, header=header, notes=[note, *field.notes])


def _inner_figures(name: str, cells: list[str]) -> dict[str, list[str]]:
    filled = list(filter(None, cells))
    if sum(map(bool, map(read_cell, filled))) >= PLAIN * len(filled):
        return {}
    if sum(map(bool, map(_SCORE.search, filled))) >= PLAIN * len(filled):
        return {"Rating": ["".join(_SCORE.findall(cell)[:1]) for cell in cells]}
    return labelled_figures(name, cells) or counted_things(name, cells) or figures_in_phrases(name, cells)


def _remaining_text(name: str, cells: list[str], figures: list[Field]) -> list[Field]:
    """A processor's name still matters once its speed is known. Nothing is left of a battery."""
    with suppress(AmbiguousError, UnusableError):
        field = read_field(name, list(map(without_figures, cells)), Hints())
        if field.type != "number" and field.concept.key and all(one.key != field.key for one in figures):
            return [field]
    return []


def _kinds(cells: list[str], fields: list[Field]) -> Iterator[Field]:
    """The "SSD" of "256GB SSD"."""
    for name, kinds in VOCABULARY.kinds.items() if any(field.unit for field in fields) else ():
        found = {cell: "|".join(re.findall(rf"\b(?:{any_of(kinds)})\b", cell, re.I)) for cell in set(cells)}
        if sum(bool(found[cell]) for cell in cells) > len(cells) / 2:
            yield read_field(name, [found[cell] for cell in cells], Hints("set"))


def _whole(name: str, cells: list[str]) -> Field:
    if sum(": " in cell for cell in cells) > sum(map(bool, cells)) / 2:
        raise UnusableError("several labelled things in each cell")
    if sum(bool(re.search(r"[$€£₹] ?\d", cell)) for cell in cells) > sum(map(bool, cells)) / 2:
        raise UnusableError("sums of money other than the price")
    coded = VOCABULARY.says(name, "coded")
    return read_field(name, ["" if coded and cell.isdigit() else cell for cell in cells], Hints())


def _option(name: str, cells: list[str]) -> Field:
    """Sizes 8 and 10 are two sizes, and not a range."""
    field = read_field(name, cells, Hints())
    listed = field.ranged or VOCABULARY.says(name, "sizes")
    return read_field(name, cells, Hints("set")) if listed else field


def _plain_name(header: str, source: Source) -> str:
    """The last part of a path, or what a header means beside certain others."""
    name = _PATH.split(header)[-1]
    for alias in VOCABULARY.aliases:
        beside = any(re.search(alias.beside, header_words(other)) for other in source.columns)
        if beside and re.fullmatch(alias.header, header_words(name)):
            return alias.name
    return name or header


def read_column(source: Source, header: str, hints: Hints) -> list[Field]:
    """Raises UnusableError or AmbiguousError."""
    name, cells = _plain_name(header, source), source.columns[header]
    if hints != Hints():
        return [replace(read_field(name if hints.type else header, cells, hints), header=header)]
    if header.startswith(OPTION):
        return [replace(_option(name, cells), header=header)]
    screen_header(name, cells)
    screen_cells(cells, source.sparse)
    figures = list(derived(header, _inner_figures(name, cells), "found inside phrases"))
    fields = [*_remaining_text(name, cells, figures), *figures] if figures else [_whole(name, cells)]
    return [replace(field, header=header) for field in (*fields, *_kinds(cells, fields))]
