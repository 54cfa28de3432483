"""Decide which of a file's columns become attributes."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from crs.catalog.build.decimals import AmbiguousError
from crs.catalog.build.fields import Field, UnusableError, read_fields
from crs.catalog.build.figures import read_header
from crs.catalog.build.job import Options, Report
from crs.catalog.build.numbers import Hints
from crs.catalog.build.source import Source
from crs.catalog.build.vocabulary import VOCABULARY
from crs.catalog.items import FIELDS
from crs.catalog.model import Item

MAX_ATTRIBUTES = 40
RARE, RARE_IN_LISTINGS = 0.05, 0.15
ENOUGH_ROWS = 10  # to call a column constant
ENOUGH_REPEATS = 50  # rows that repeat a title, to call a column unrelated
UNRELATED, RELATED = 0.3, 0.6
STRAY_TABLE = 3  # one or two such columns may be what tells variants apart


def _hints(source: Source, options: Options, header: str) -> Hints:
    def given(choices: Mapping[str, str]) -> str | None:
        return next((value for name, value in choices.items() if source.column(name) == header), None)

    return Hints(given(options.types), given(options.units), given(options.decimals), given(options.ranges))


def _price_cells(source: Source, header: str) -> tuple[list[str], str]:
    """The prices, and their currency if the file gives it elsewhere. Where rows differ, each price is given its own."""
    prices = source.columns[header]
    for name, codes in source.columns.items():
        if VOCABULARY.says(name, "currency") and (used := set(filter(None, codes))):
            if len(used) == 1:
                return prices, VOCABULARY.unit(code := used.pop()) or code
            return [price and f"{price} {code}".strip() for price, code in zip(prices, codes, strict=True)], ""
    return prices, "USD" if "parent_asin" in source.columns else ""


def _agreement(field: Field, titles: list[str]) -> float | None:
    """How alike rows with one title are on a number: about 0 by chance, and 1 when they always agree."""
    rows = [(title, cell) for title, cell in zip(titles, field.cells, strict=True) if title and cell is not None]
    _, places, ties = np.unique(np.array([cell for _, cell in rows]), return_inverse=True, return_counts=True)
    ranks = (np.cumsum(ties) - ties / 2)[places]
    last: dict[str, float] = {}
    gaps = []
    for (title, _), rank in zip(rows, ranks, strict=True):
        gaps += [rank - last[title]] if title in last else []
        last[title] = rank
    if len(gaps) < ENOUGH_REPEATS or len(ties) < 2:
        return None
    return float(1 - np.mean(np.square(gaps)) / (2 * ranks.var()))


def _unrelated(fields: list[Field], titles: list[str]) -> set[str]:
    """Unfamiliar numbers that change at random between rows of one product, in a file whose others don't."""
    agreements = {field.key: _agreement(field, titles) for field in fields if field.type == "number"}
    if max(filter(None, agreements.values()), default=0) < RELATED:
        return set()
    strange = [
        f for f in fields if not f.concept.pattern and "(" not in f.header and f.unit == read_header(f.header).unit
    ]
    stray = {f.header for f in strange if (found := agreements.get(f.key)) is not None and found < UNRELATED}
    return stray if len(stray) >= STRAY_TABLE else set()


def _screen(header: str, cells: list[str], source: Source) -> None:
    filled = sum(map(bool, cells))
    if VOCABULARY.says(header, "bookkeeping") or VOCABULARY.says(header, "currency"):
        raise UnusableError("about the listing, not the product")
    if VOCABULARY.says(header, "moment") and any(len(text) > len("2024") for text in cells):
        raise UnusableError("dates")
    marks = {text.lower() for text in cells if text} <= VOCABULARY.yes_words and not source.listings
    if 0 < filled < len(cells) * (RARE_IN_LISTINGS if source.listings else RARE) and not marks:
        raise UnusableError(f"filled in only {filled:,} rows")
    if len(cells) >= ENOUGH_ROWS and len(set(cells)) == 1 and filled and not marks:
        raise UnusableError("the same in every row")


def _with_blanks_as_no(fields: list[Field]) -> list[Field]:
    """In a table that never says no, a blank under a column of yeses is how it says no."""
    if any(False in field.cells for field in fields if field.type == "flag"):
        return fields
    return [
        replace(f, cells=[bool(cell) for cell in f.cells], notes=["blank is read as no, as the file never says no"])
        if f.type == "flag" and None in f.cells
        else f
        for f in fields
    ]


def _with_own_keys(fields: list[Field]) -> list[Field]:
    taken, renamed = {*FIELDS, ""}, []
    for field in fields:
        key, copy = field.key, 1
        while key in taken:
            key = f"{field.key or 'column'}_{(copy := copy + 1)}"
        taken.add(key)
        renamed.append(replace(field, key=key))
    return renamed


def with_added(items: list[Item], fields: list[Field], added: list[Field]) -> tuple[list[Item], list[Field]]:
    """The items and the attributes, with further attributes that have a value for each item."""
    added = _with_own_keys(fields + added)[len(fields) :]
    filled = [
        item.model_copy(update={"attributes": item.attributes | {field.key: field.cells[row] for field in added}})
        for row, item in enumerate(items)
    ]
    return filled, fields + added


def _column(source: Source, header: str, role: str | None, hints: Hints) -> list[Field]:
    cells = source.columns[header]
    if role == "price":
        cells, currency = _price_cells(source, header)
        hints = replace(hints, type="number", money=True, currency=currency)
    elif role == "brand":
        hints = replace(hints, type="choice")
    elif hints == Hints():
        _screen(header, cells, source)
    fields = read_fields(header, cells, hints)
    if role:
        return [replace(field, key=role, label=role) for field in fields]
    # Everything that reads `price` expects the price, as a number.
    return [replace(field, key="price_note") if field.key == "price" else field for field in fields]


def find_attributes(source: Source, roles: dict[str, str], options: Options, report: Report) -> list[Field]:
    """Price and brand come first, then the other columns in the file's order."""
    report.left_out |= {source.column(name): "dropped as asked" for name in options.drop}
    wanted: dict[str, str | None] = {roles[role]: role for role in ("price", "brand") if role in roles}
    wanted |= {h: None for h in source.columns if h not in roles.values() and h not in report.left_out}
    hints = {header: _hints(source, options, header) for header in source.columns}
    fields = []
    for header, role in wanted.items():
        try:
            fields += _column(source, header, role, hints[header])
        except AmbiguousError as error:
            report.left_out[header] = f"ambiguous: {error}"
        except UnusableError as error:
            report.left_out[header] = str(error)
    fields = _with_own_keys(fields if source.listings else _with_blanks_as_no(fields))
    free = {header for header, role in wanted.items() if not role and hints[header] == Hints()}
    if "title" in roles:
        brands = source.columns[roles.get("brand", roles["title"])]
        titles = [t and f"{b} {t}" for b, t in zip(brands, source.columns[roles["title"]], strict=True)]
        for header in sorted(_unrelated(fields, titles) & free):
            report.left_out[header] = "unrelated: it changes at random between rows of the same product"
    worth = Counter({f.header: f.known * f.concept.importance for f in fields if f.header not in report.left_out})
    for header, _ in worth.most_common()[MAX_ATTRIBUTES:]:
        if header in free:
            report.left_out[header] = f"not among the {MAX_ATTRIBUTES} fullest columns"
    return [field for field in fields if field.header not in report.left_out]
