"""Read the fullest sheet of an .xlsx file as a table."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from crs.catalog.build.cells import typed_text
from crs.catalog.table import Row, Table, table_of
from crs.errors import UserError
from crs.limits import size_in_words

MAX_UNPACKED = 150_000_000
MAX_ROWS, MAX_CELLS = 1_048_576, 20_000_000
LOOKED_AT = 1_000  # rows of each sheet, to find the fullest

_CURRENCY = re.compile(r'\[\$([^-\]]+)|"\s*([A-Z]{3})\s*"|(?<!\[)([$€£₹¥])')


def is_workbook(path: Path) -> bool:
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
            raise UserError(f"{path}: it unpacks to over {size_in_words(MAX_UNPACKED)}; save it as CSV")
        return "xl/workbook.xml" in archive.namelist()


def _shown(cell: Any) -> str:
    """With the percent or currency sign that the sheet shows, which is no part of the stored value."""
    if cell.data_type != "n" or cell.value is None:
        return typed_text(cell.value)
    if re.search(r'%(?![^"]*"$)', cell.number_format):
        return f"{typed_text(100.0 * cell.value)}%"
    sign = _CURRENCY.search(cell.number_format)
    return f"{typed_text(cell.value)} {sign[sign.lastindex or 0] if sign else ''}".strip()


def _rows(path: Path, sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # a sheet can claim any size
    count = 0
    for line, row in enumerate(islice(sheet.iter_rows(), MAX_ROWS), 1):
        if (count := count + len(row)) > MAX_CELLS:
            raise UserError(f"{path}:{line}: the sheet has over {MAX_CELLS:,} cells; save it as CSV")
        if any(cells := [_shown(cell) for cell in row]):
            yield line, cells


def _fullest(path: Path, book: Any) -> tuple[str, list[Row]]:
    def filled(sheet: Any) -> int:
        return sum(sum(map(bool, cells)) for _, cells in islice(_rows(path, sheet), LOOKED_AT))

    sheet = max((sheet for sheet in book.worksheets if sheet.sheet_state == "visible"), key=filled)
    return sheet.title, list(_rows(path, sheet))


def read_workbook(path: Path) -> Table:
    import openpyxl

    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):  # of styles that it doesn't know
        try:
            name, rows = _fullest(path, openpyxl.load_workbook(file, read_only=True, data_only=True))
        except (zipfile.BadZipFile, SyntaxError, LookupError, ValueError, TypeError, OSError) as error:
            raise UserError(f"{path}: the workbook is damaged; open it and save it again, or save it as CSV") from error
    return table_of(path, iter(rows), (f"Read the sheet '{name}', which is the fullest.",))
