"""Mend a file's columns before they are read: their names, their paths, and rows that have slipped."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from crs.catalog.build.cells import VARIANTS
from crs.catalog.build.job import Report
from crs.catalog.build.source import Source
from crs.catalog.build.vocabulary import header_words

LONGEST_PATH = 300
FEW = 0.25  # of a column's cells


def _last_steps(cell: str) -> str:
    """Of "Clothing > Hats, Gifts", the two ends."""
    if len(cell) > LONGEST_PATH or not re.search(r"[^\W\d] ?>+ ?[^\W\d]", cell):
        return cell
    paths = re.split(rf", (?=[^,]*>)|{VARIANTS}", cell)
    return ", ".join(dict.fromkeys(path.rpartition(">")[2].strip() for path in paths))


def _mended(header: str, cells: list[str]) -> list[str]:
    """Without paths, and without the header's own name, as in "Operating System: Android"."""
    distinct, name = set(cells), header_words(header)
    mended = {}
    for cell in distinct:
        label, colon, rest = cell.partition(": ")
        mended[cell] = rest if colon and header_words(label) == name else _last_steps(cell)
    if name == "year":
        mended = {cell: re.sub(r"(?<=^\d{4})-01-01.*", "", cell) for cell in distinct}
    return [mended[cell] for cell in cells]


def _slipped(cells: list[str], following: list[str]) -> list[int]:
    """The few rows whose cell starts as most of the next column's do, and whose next cell doesn't."""

    def start(cell: str) -> str:
        word = cell.partition(" ")[0]
        return word if " " in cell and word.isalpha() else ""

    usual = {word for word, count in Counter(map(start, following)).items() if word and count > len(following) / 2}
    rows = [row for row, cell in enumerate(cells) if start(cell) in usual]
    return rows if len(rows) < len(cells) * FEW and not any(start(following[row]) in usual for row in rows) else []


def repaired(source: Source, report: Report) -> Source:
    columns = {header: _mended(header, cells) for header, cells in source.columns.items()}
    for header, following in pairwise(columns):
        if rows := _slipped(columns[header], columns[following]):
            report.notes.append(
                f"In {len(rows):,} row(s), '{header}' holds what belongs under '{following}'. Moved it."
            )
        for row in rows:
            columns[header][row], columns[following][row] = "", columns[header][row]
    return replace(source, columns=columns)
