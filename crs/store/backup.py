"""Consistent copies of the whole database, which may be in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from crs.errors import StorageError, UserError
from crs.store.database import open_database, storage_errors


def verify(path: Path) -> int:
    """Check a database for damage. Returns its number of games."""
    with closing(open_database(path, create=False)) as db, storage_errors():
        if (verdict := db.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            raise StorageError(f"{path} is damaged: {verdict.splitlines()[0]}")
        return db["games"].count


def copy_database(source: Path, copy: Path) -> int:
    """Never overwrites. Returns the number of games copied."""
    # A journal left beside a missing database would be played into the copy.
    if taken := [path for path in (copy, Path(f"{copy}-wal")) if path.exists()]:
        raise UserError(f"{taken[0]} already exists. Move it away first, or choose another name.")
    with closing(open_database(source, create=False)) as db, storage_errors():
        partial = Path(f"{copy}.partial")
        partial.touch(0o600)
        try:
            with closing(sqlite3.connect(partial)) as target:
                db.conn.backup(target)
                with target:
                    target.execute("INSERT OR REPLACE INTO controls VALUES ('backup', '1')")
            games = verify(partial)
            partial.rename(copy)
        finally:
            partial.unlink(missing_ok=True)
    return games
