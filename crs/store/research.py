"""Opening the data for analysis, whether it is the study's database or an export."""

import sqlite3
from pathlib import Path

from sqlite_utils import Database

from crs.store.database import open_database
from crs.store.export.snapshot import EXPORT_MARK, application_of


def open_research(path: Path) -> Database:
    if application_of(path) != EXPORT_MARK:
        return open_database(path, create=False)
    return Database(sqlite3.connect(path, check_same_thread=False), execute_plugins=False)
