"""Read a CSV file as people really save it."""

import csv
import gzip
import io
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import IO, cast

from crs.catalog.survey import MAX_ROW, SEPARATORS, Limits, row_too_long, survey
from crs.errors import UserError

MAX_CELLS = 20_000  # in a row: more than a spreadsheet has columns
HEAD = 50  # the rows that decide the separator and the header

Row = tuple[int, list[str]]  # the line that it starts on, and its cells

_DECLARED = re.compile(r'"?sep=(.)"?\s*', re.I)
csv.field_size_limit(MAX_ROW)


@dataclass(frozen=True)
class Table:
    header: list[str]
    header_line: int
    rows: Iterator[Row]
    notes: tuple[str, ...] = ()  # on how the file was read


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    """A file's bytes, unpacked if it is gzipped."""
    with path.open("rb") as file:
        magic = file.peek(4)
        if magic.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise UserError(f"{path}: this kind of workbook or archive can't be read; save or unpack it as CSV")
        try:
            yield cast(IO[bytes], gzip.GzipFile(fileobj=file)) if magic.startswith(b"\x1f\x8b") else file
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise UserError(f"{path}: the gzip file is damaged or cut short") from error


def _lines(path: Path, encoding: str) -> Iterator[str]:
    with opened(path) as file, io.TextIOWrapper(file, encoding, errors="replace", newline="") as text:
        for number, line in enumerate(text, 1):
            if len(line) > MAX_ROW:
                raise row_too_long(path, number)
            yield unicodedata.normalize("NFC", line.lstrip("\ufeff"))


def _head(lines: Iterator[str]) -> list[str]:
    head, size = [], 0
    for line in islice(lines, 4 * HEAD):
        head.append(line)
        if (size := size + len(line)) > MAX_ROW:
            break
    return head


def _cells(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _regularity(lines: list[str], separator: str) -> float:
    """How many rows agree on a width. Decimal commas can make rows agree too, but then the header doesn't."""
    widths = Counter(len(cells) for cells in _cells(lines, separator) if len(cells) > 1)
    return max((count - 1 / width for width, count in widths.items()), default=0)


def _rows(path: Path, lines: Iterable[str], separator: str) -> Iterator[Row]:
    taken: list[str] = []

    def remembered() -> Iterator[str]:
        size = 0
        for line in lines:
            size = size + len(line) if taken else len(line)
            taken.append(line)
            if size > MAX_ROW:
                raise csv.Error("a row without end")
            yield line

    reader = csv.reader(remembered(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        start = reader.line_num + 1
        taken.clear()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            # Within one line a stray quote is harmless. Across lines it swallows other rows.
            if len(taken) > 1 or "expected after" not in str(error):
                raise UserError(f"{path}:{start}: a quotation mark opens a cell and is never closed") from error
            cells = next(_cells(taken, separator))
        if len(cells) > MAX_CELLS:
            raise UserError(f"{path}:{start}: the row has over {MAX_CELLS:,} cells; write one product a line")
        if any(cells) and any(cells := [cell.strip() for cell in cells]):
            yield start, cells


def _header_at(rows: list[Row]) -> int:
    """The first row that fills most columns, so that a title or a note above it is passed over."""
    filled = [sum(map(bool, cells)) for _, cells in rows]
    top = next(at for at, count in enumerate(filled) if count > max(filled) / 2)
    below = rows[top + 1][1] if top + 1 < len(rows) else []
    # A narrow note can fill most of a narrow table. The header is then fuller than it, and holds no figure.
    fuller = bool(below) and filled[top + 1] > filled[top] + 1 and not any(re.search(r"\d", cell) for cell in below)
    return top + fuller


def table_of(path: Path, rows: Iterator[Row], notes: tuple[str, ...] = ()) -> Table:
    """The header, and the rows below it as they are read. Repeats of the header are passed over."""
    if not (first := list(islice(rows, HEAD))):
        raise UserError(f"{path}: the file holds no rows of text")
    top = _header_at(first)
    line, header = first[top]
    return Table(header, line, (row for row in chain(first[top + 1 :], rows) if row[1] != header), notes)


def read_table(path: Path, limits: Limits) -> Table:
    with opened(path) as file:
        encoding = survey(path, file, limits)
    lines = _lines(path, encoding)
    head = _head(lines)
    if any("\0" in line for line in head[:2]):
        raise UserError(f"{path}: this isn't readable text; save it as CSV in UTF-8")
    if head and (declared := _DECLARED.fullmatch(head[0])):
        separator, head[0] = declared[1], "\n"
    else:
        separator = max(SEPARATORS, key=lambda separator: _regularity(head, separator))
    guessed = f"The text was read as {encoding}. If any letters look wrong, save the file as UTF-8 and build again."
    notes = () if encoding.lower().startswith("utf") else (guessed,)
    return table_of(path, _rows(path, chain(head, lines), separator), notes)
