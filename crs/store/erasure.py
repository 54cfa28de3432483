"""Removing a person from the database, and their words from its file."""

from sqlite_utils import Database

from crs.store import journal
from crs.store.controls import control, file_of
from crs.store.unfinished import sweep
from crs.store.writes import apply, insert, set_control


def remove(db: Database, participant_id: str | None, withdrawal: journal.Entry) -> None:
    """Keyed hashes of their ids stay, so that they can't enrol again. Call `scrub` after the commit."""
    bars = [{"digest": one, "why": "withdrawn"} for one in (withdrawal.account, withdrawal.external_id) if one]
    apply(db, [insert("barred", *bars, conflict="IGNORE")])
    if db.execute("DELETE FROM participants WHERE id = ?", [participant_id]).rowcount:
        apply(db, [set_control("scrub", "rebuild")])


def erase(db: Database, participant_id: str) -> None:
    withdrawal = journal.about(db, participant_id, "withdrawn")
    remove(db, participant_id, withdrawal)
    journal.record(db, [withdrawal])


def scrub(db: Database) -> None:
    """Remove erased words from the file and SQLite's log. What a reader holds up is left for the next call.

    secure_delete alone misses the copies that SQLite leaves behind when it moves rows between pages.
    """
    sweep(file_of(db))
    if control(db, "scrub") == "rebuild":
        db.conn.execute("VACUUM")
        db.execute("UPDATE controls SET value = 'journal' WHERE name = 'scrub'")
        db.conn.commit()
    if control(db, "scrub") == "journal":
        (patience,) = db.execute("PRAGMA busy_timeout").fetchone()
        db.execute("PRAGMA busy_timeout = 0")
        blocked, *_ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        db.execute(f"PRAGMA busy_timeout = {patience}")
        if not blocked:
            db.execute("DELETE FROM controls WHERE name = 'scrub'")
            db.conn.commit()
