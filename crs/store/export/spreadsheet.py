"""CSV that a spreadsheet opens without running anything that a player typed. SQLite writes the lines, for speed."""

from concurrent.futures import ThreadPoolExecutor
from typing import IO

from sqlite_utils import Database

# An apostrophe makes a cell text. Only cells stored as text get one, so a negative score stays a number.
_INERT = """CASE WHEN {0} BETWEEN '0' AND '<' OR {0} BETWEEN 'A' AND '~' THEN {0} WHEN {0} IS NULL THEN ''
    WHEN typeof({0}) = 'text' AND ltrim({0}, char(10, 32)) GLOB '[-=+@＝＋－＠' || char(9, 13) || ']*' THEN '''' || {0}
    ELSE {0} END"""
_TOO_LONG = {("catalogs", "content")}
_AT_ONCE = 100  # SQLite gives a function at most 127 arguments


def _cell(table: str, name: str, is_number: bool) -> tuple[str, str]:
    """Its layout and its value. %w doubles quotation marks."""
    if (table, name) in _TOO_LONG:
        return "%s", "NULL"
    return ("%s", f'"{name}"') if is_number else ('"%w"', _INERT.format(f'"{name}"'))


def _line(cells: list[tuple[str, str]]) -> str:
    pieces = [zip(*cells[at : at + _AT_ONCE], strict=True) for at in range(0, len(cells), _AT_ONCE)]
    calls = [f"coalesce(printf('{','.join(layouts)}', {', '.join(values)}), '')" for layouts, values in pieces]
    return " || ',' || ".join(calls) + " || char(13, 10)"


def write_csv(db: Database, table: str, file: IO[bytes]) -> None:
    numeric = {column.name: column.type in ("INTEGER", "REAL") for column in db[table].columns}
    line = _line([_cell(table, name, is_number) for name, is_number in numeric.items()])
    # OFFSET keeps SQLite from working out a view's column again for each mention of it.
    source = f"(SELECT * FROM {table} LIMIT -1 OFFSET 0)" if table in db.view_names() else table
    rows = db.execute(f"SELECT CAST({line} AS BLOB) FROM {source}")
    header = f"{','.join(numeric)}\r\n".encode("utf-8-sig")  # Excel needs the mark to read UTF-8
    with ThreadPoolExecutor(1) as writer:  # one batch is compressed while the next is read
        written = writer.submit(file.write, header)
        while batch := b"".join([row for (row,) in rows.fetchmany(5000)]):
            written.result()
            written = writer.submit(file.write, batch)
        written.result()
