"""Opening the data for analysis, whether it is the study's database or an export."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from pydantic import ValidationError
from sqlite_utils import Database

from crs.catalog.load import Library
from crs.catalog.model import Catalog
from crs.settings import Settings
from crs.store.database import BUSY_SECONDS, migrations, open_database, storage_errors

EXPORT_MARK = int.from_bytes(b"RQex")  # it tells an export from a database that must not be replaced

log = logging.getLogger(__name__)

# Of a player's state, an export keeps only the seed that repeats their study game.
_PROGRESS = """
INSERT INTO temp.progress (participant_id, state)
SELECT participant_id,
       json_object('study_game', json_object('id', game_id, 'conversation', json_object('seed', seed)))
FROM game_runs JOIN games ON games.id = game_id WHERE seed NOT NULL"""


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
    """In memory, so that a query written for a study's database runs on an export of any version."""
    present = set(db.table_names())
    with closing(Database(memory=True, execute_plugins=False)) as study:
        migrations.apply(study)
        for table in study.tables:
            if table.name not in present and not table.name.startswith(("sqlite_", "_")):
                db.execute(table.schema.replace("CREATE TABLE", "CREATE TEMP TABLE", 1))
    if "game_runs" in present:
        with db.conn:
            db.conn.execute(_PROGRESS)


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


def stored_catalogs(db: Database) -> list[Catalog]:
    """Every version that somebody was assigned to, oldest first."""
    found = []
    for version, content in db.execute("SELECT version, content FROM catalogs ORDER BY rowid").fetchall():
        try:
            found.append(Catalog.model_validate_json(content))
        except ValidationError:
            log.warning("The stored catalogue %s can't be read, so it is left out.", version)
    return found


class ResearchLibrary(Library):
    """A domain that has no folder here is on offer as the data last stored it."""

    def __init__(self, db: Database, extra: Path | None = None) -> None:
        super().__init__(extra)
        self._loaded = {catalog.name: catalog for catalog in stored_catalogs(db) if catalog.name not in self.folders}
        self.folders |= {name: catalog.folder for name, catalog in self._loaded.items()}
