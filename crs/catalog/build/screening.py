"""Columns that say nothing about the products."""

import re

import numpy as np

from crs.catalog.build.fields import Field, UnusableError
from crs.catalog.build.headings import read_header
from crs.catalog.build.source import BOOKKEEPING
from crs.catalog.build.vocabulary import VOCABULARY

RARE, RARE_IF_SPARSE = 0.05, 0.15
ENOUGH_REPEATS = 50  # rows that repeat a title, to call a column unrelated
UNRELATED, RELATED = 0.3, 0.6
STRAY_TABLE = 3  # one or two such columns may be what tells variants apart


def screen_header(header: str, cells: list[str]) -> None:
    """Raises UnusableError with the reason, as the next one does."""
    if VOCABULARY.says(header, "bookkeeping") or VOCABULARY.says(header, "currency"):
        raise UnusableError(BOOKKEEPING)
    if VOCABULARY.says(header, "moment") and max(map(len, cells)) > len("2024"):
        raise UnusableError("dates")
    filled = set(filter(None, cells))
    if (
        VOCABULARY.says(header, "coded")
        and sum(bool(re.fullmatch(r"\d+(\.0)?", text)) for text in filled) > len(filled) / 2
    ):
        raise UnusableError("codes, and the file doesn't say what they stand for")


def screen_cells(cells: list[str], sparse: bool) -> None:
    filled = list(filter(None, cells))
    if set(filled) in ({"0"}, {"0.0"}):
        raise UnusableError("nothing but zeros")
    if not sparse and all(VOCABULARY.answers.get(text.lower()) for text in set(filled)):
        return  # ticks, which are rare for a reason
    if 0 < len(filled) < len(cells) * (RARE_IF_SPARSE if sparse else RARE):
        raise UnusableError(f"filled in only {len(filled):,} rows")


def _agreement(field: Field, titles: list[str]) -> float | None:
    """How alike rows with one title are on a number: about 0 by chance, and 1 when they always agree."""
    rows = [(title, cell) for title, cell in zip(titles, field.cells, strict=True) if title and isinstance(cell, float)]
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


def _is_unfamiliar(field: Field) -> bool:
    return not field.concept.key and "(" not in field.header and field.unit == read_header(field.header).unit


def unrelated(fields: list[Field], titles: list[str]) -> set[str]:
    """The headers of unfamiliar numbers that change at random between rows of one product, where others don't."""
    agreements = [(field, found) for field in fields if (found := _agreement(field, titles)) is not None]
    stray = {field.header for field, found in agreements if found < UNRELATED and _is_unfamiliar(field)}
    if len(stray) < STRAY_TABLE or max(found for _, found in agreements) < RELATED:
        return set()
    places = [at for at, field in enumerate(fields) if field.header in stray]
    return {
        field.header for field in fields[places[0] : places[-1] + 1] if _is_unfamiliar(field) and field.type == "number"
    }
