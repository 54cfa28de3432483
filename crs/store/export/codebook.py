"""The tables, views and columns of an export, read from the comments of the SQL that defines them."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from crs.study.flags import MEANINGS

STUDY = [Path(__file__).parents[1] / name for name in ("schema.sql", "m004.sql")]
ANALYSIS = Path(__file__).with_name("analysis.sql")

Entry = tuple[str, str | None, str]  # table, column and meaning

_TABLE = re.compile(r"CREATE (?:TABLE|VIEW) (\w+)")
_REPEATED = re.compile(r" +(\w+)\.(\w+)(?: AS (\w+))?,?")


@dataclass(frozen=True)
class Table:
    description: str
    columns: dict[str, str]


def _read(file: Path, known: dict[str, Table]) -> dict[str, Table]:
    tables: dict[str, Table] = {}
    columns: dict[str, str] = {}
    for line in file.read_text(encoding="utf-8").splitlines():
        code, _, comment = line.partition(" -- ")
        if start := _TABLE.match(code):
            columns = {}
            tables[start[1]] = Table(comment, columns)
        elif comment:
            name = code.rpartition(" AS ")[2].split()[0].rstrip(",")
            columns[name] = comment
        elif repeated := _REPEATED.fullmatch(code):
            table, column, alias = repeated.groups()
            columns[alias or column] = (known | tables)[table].columns[column]
    return tables


@cache
def study_tables() -> dict[str, Table]:
    """The whitelist: a table or column that isn't described in these files never leaves the study's database."""
    return {name: table for file in STUDY for name, table in _read(file, {}).items()}


@cache
def exported_tables() -> dict[str, Table]:
    return study_tables() | _read(ANALYSIS, study_tables())


def _further(table: str, column: str) -> str:
    if (table, column) == ("flags", "flag"):
        return "".join(f" {flag}: {meaning}." for flag, meaning in MEANINGS.items())
    return " In Unix seconds." if table in study_tables() and column.endswith("_at") else ""


def entries() -> list[Entry]:
    """The rows of the codebook table."""
    rows: list[Entry] = []
    for name, table in exported_tables().items():
        rows.append((name, None, table.description))
        for column, meaning in table.columns.items():
            rows.append((name, column, meaning + _further(name, column)))
    return rows
