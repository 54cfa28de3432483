"""CSV that a spreadsheet opens without running anything that a player typed."""

import csv
import io
from typing import IO

from sqlite_utils import Database

from crs.store.export.codebook import exported_tables

# An apostrophe makes a cell text. Only cells stored as text get one, so a negative score stays a number.
_INERT = """iif(typeof({0}) = 'text' AND ({0} GLOB '[-=+@＝＋－＠' || char(9, 13) || ']*'
    OR {0} < '!' AND ltrim({0}, char(9, 10, 13, 32)) GLOB '[-=+@]*'), '''' || {0}, {0})"""


def write_csv(db: Database, table: str, file: IO[bytes]) -> None:
    columns = exported_tables()[table].columns
    with io.TextIOWrapper(file, encoding="utf-8-sig", newline="") as text:  # Excel needs the mark to read UTF-8
        writer = csv.writer(text)
        writer.writerow(columns)
        writer.writerows(db.execute(f"SELECT {', '.join(map(_INERT.format, columns))} FROM {table}"))
