"""Long reads, on a connection and a thread of their own, so that no game waits behind them."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from sqlite_utils import Database

from crs.store.database import BUSY_SECONDS, storage_errors

T = TypeVar("T")


def read_at_one_moment(path: Path, work: Callable[[Database], T]) -> T:
    """The database must be in the current format."""
    address = f"{path.resolve().as_uri()}?mode=ro"
    with storage_errors(), closing(sqlite3.connect(address, uri=True, timeout=BUSY_SECONDS)) as connection:
        connection.execute("PRAGMA temp_store=2")  # as in open_database
        connection.execute("BEGIN")
        return work(Database(connection, execute_plugins=False))


async def read_aside(path: Path, work: Callable[[Database], T]) -> T:
    return await asyncio.to_thread(read_at_one_moment, path, work)
