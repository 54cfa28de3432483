"""Read a CSV file as people really save it."""

import csv
import io
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import charset_normalizer

from crs.errors import UserError

SEPARATORS = ",;\t|"


@dataclass(frozen=True)
class Table:
    header: list[str]
    header_line: int
    rows: list[tuple[int, list[str]]]  # each with its line number


def _rows(text: str, separator: str, limit: int | None = None) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    rows = ((reader.line_num, [cell.strip() for cell in row]) for row in islice(reader, limit))
    return [(line, cells) for line, cells in rows if any(cells)]


def _regularity(text: str, separator: str) -> int:
    widths = Counter(len(cells) for _, cells in _rows(text, separator, 50))
    return max(((width - 1) * count * count for width, count in widths.items()), default=0)


def read_table(path: Path) -> Table:
    """The header is the first row that fills most columns, so a title above it is passed over."""
    text = str(charset_normalizer.from_path(path).best() or "")
    try:
        rows = _rows(text, max(SEPARATORS, key=lambda separator: _regularity(text, separator)))
    except csv.Error as error:
        raise UserError(f"{path}: not a readable CSV file ({error})") from error
    if not rows:
        raise UserError(f"{path}: the file holds no rows of text")
    filled = [sum(map(bool, cells)) for _, cells in rows[:50]]
    top = next(at for at, count in enumerate(filled) if count > max(filled) / 2)
    return Table(rows[top][1], rows[top][0], rows[top + 1 :])
