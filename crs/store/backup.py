"""Consistent copies of the whole database, which may be in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from crs.errors import StorageError, UserError
from crs.store.database import open_database, storage_errors
from crs.store.unnamed import new_file, scratch_database, writing_in


def _checked_games(connection: sqlite3.Connection, path: Path) -> int:
    if (verdict := connection.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
        raise StorageError(f"{path} is damaged: {verdict.splitlines()[0]}")
    return int(connection.execute("SELECT count(*) FROM games").fetchone()[0])


def verify(path: Path) -> int:
    """Check a database for damage. Returns its number of games."""
    with closing(open_database(path, create=False)) as db, storage_errors():
        return _checked_games(db.conn, path)


def copy_database(source: Path, copy: Path) -> int:
    """Never overwrites. Returns the number of games copied."""
    # A journal left beside a missing database would be played into the copy.
    if taken := [path for path in (copy, Path(f"{copy}-wal")) if path.exists()]:
        raise UserError(f"{taken[0]} already exists. Move it away first, or choose another name.")
    with (
        closing(open_database(source, create=False)) as db,
        writing_in(copy.parent),
        storage_errors(),
        scratch_database(copy.parent) as scratch,
    ):
        scratch.load(db.conn)
        scratch.connection.execute("INSERT OR REPLACE INTO controls VALUES ('backup', '1')")
        games = _checked_games(scratch.connection, source)
        with new_file(copy, source) as file:
            scratch.save(file)
    return games
