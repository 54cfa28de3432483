"""The tables, views and columns of an export, read from the comments of the SQL that defines them."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

STUDY = Path(__file__).parents[1] / "schema.sql"
ANALYSIS = Path(__file__).with_name("analysis.sql")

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
    """The whitelist: a table or column that isn't described in schema.sql never leaves the study's database."""
    return _read(STUDY, {})


@cache
def exported_tables() -> dict[str, Table]:
    return study_tables() | _read(ANALYSIS, study_tables())


def entries() -> list[tuple[str, str | None, str]]:
    """The rows of the codebook table."""
    rows: list[tuple[str, str | None, str]] = []
    for name, table in exported_tables().items():
        rows.append((name, None, table.description))
        for column, meaning in table.columns.items():
            in_seconds = name in study_tables() and column.endswith("_at")
            rows.append((name, column, f"{meaning} In Unix seconds." if in_seconds else meaning))
    return rows
