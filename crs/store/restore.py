"""Putting a backup in place as the database."""

import time
from contextlib import closing
from pathlib import Path

from crs.store import journal
from crs.store.backup import copy_database
from crs.store.database import open_database, transaction
from crs.store.recovery import note_restored


def restore(backup: Path, database: Path) -> str:
    """Returns what to tell the operator."""
    copy_database(backup, database)
    with closing(open_database(database)) as db, transaction(db):
        note_restored(db, time.time())
        restored = f"Restored {db['games'].count} games to {database}."
    if (path := journal.path_beside(database)).exists():
        return f"{restored} Withdrawals, blocks, results and bonuses since the backup are applied from {path}."
    return (
        f"{restored} There is no journal at {path}. Put it there before you start the bot. Without it, people who "
        "withdrew since the backup are back, and bonuses may be issued again."
    )
