"""Opening the data for analysis, whether it is the study's database or an export."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlite_utils import Database

from crs.settings import Settings
from crs.store.database import BUSY_SECONDS, migrations, open_database, storage_errors

EXPORT_MARK = int.from_bytes(b"RQex")  # it tells an export from a database that must not be replaced


def application_of(path: Path) -> int | None:
    """The mark in a database's header; None for a file that is missing, empty or no database.

    SQLite does the reading, since closing a file that was opened any other way drops this process's locks on it.
    """
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True)) as connection:
            return connection.execute("PRAGMA application_id").fetchone()[0] if path.stat().st_size else None
    except sqlite3.DatabaseError as error:
        return 0 if error.sqlite_errorname == "SQLITE_CORRUPT" else None


def is_export(path: Path) -> bool:
    return application_of(path) == EXPORT_MARK


def _add_missing_tables(db: Database) -> None:
    """Empty and in memory, so that a query written for a study's database runs on an export of any version."""
    present = set(db.table_names())
    with closing(Database(memory=True, execute_plugins=False)) as study:
        migrations.apply(study)
        for table in study.tables:
            if table.name not in present and not table.name.startswith(("sqlite_", "_")):
                db.execute(table.schema.replace("CREATE TABLE", "CREATE TEMP TABLE", 1))


def open_research(path: Path) -> Database:
    """Opening changes nothing in an export's file."""
    if not is_export(path):
        return open_database(path, create=False)
    with storage_errors():
        db = Database(sqlite3.connect(path, timeout=BUSY_SECONDS, check_same_thread=False), execute_plugins=False)
        db.execute("PRAGMA temp_store=2")
        _add_missing_tables(db)
    return db


def research_settings(settings: Settings) -> Settings:
    """When `db` is an export, with the percentiles that its labels were cut at."""
    if not is_export(settings.db):
        return settings
    with closing(open_research(settings.db)) as db, storage_errors():
        return settings.model_copy(update=next(db.query("SELECT novice_percentile, expert_percentile FROM about")))
