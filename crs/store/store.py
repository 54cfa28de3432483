"""The database for async code: one connection, used from one thread."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from sqlite_utils import Database

from crs.store.database import BUSY_SECONDS, open_database, storage_errors, transaction
from crs.store.writes import Write, apply

T = TypeVar("T")


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._db = open_database(path)
        self._thread = ThreadPoolExecutor(1, "store")

    def blocking(self, work: Callable[[Database], T]) -> T:
        """For start-up, before anything is waiting on the event loop."""
        return self._thread.submit(work, self._db).result()

    async def read(self, work: Callable[[Database], T]) -> T:
        """Run outside a transaction."""
        give_up = time.monotonic() + BUSY_SECONDS  # from now, or each job in the queue would wait out a lock in turn

        def run() -> T:
            with storage_errors():
                patience = max(0, round(give_up - time.monotonic(), 1))  # rounded, as SQLite caches each statement
                self._db.conn.execute(f"PRAGMA busy_timeout = {patience * 1000:.0f}")
                return work(self._db)

        return await asyncio.get_running_loop().run_in_executor(self._thread, run)

    async def write(self, work: Callable[[Database], T]) -> T:
        """Run as one transaction."""

        def run(db: Database) -> T:
            with transaction(db):
                return work(db)

        return await self.read(run)

    async def apply(self, *writes: Write) -> None:
        await self.write(lambda db: apply(db, writes))

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()
