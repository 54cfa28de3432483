"""Leaving someone out of the study's figures and bonuses, and taking them back in. Call these inside a transaction."""

from sqlite_utils import Database

from crs.errors import UserError
from crs.store import journal
from crs.store.writes import apply, insert

LONGEST_REASON = 300


def tidied_reason(reason: str) -> str:
    tidy = " ".join(reason.split())
    if not tidy:
        raise UserError("Give a reason, so that the decision can be understood later.")
    if len(tidy) > LONGEST_REASON:
        raise UserError(f"A reason has at most {LONGEST_REASON} characters, and that one has {len(tidy):,}.")
    return tidy


def reason_of(db: Database, participant_id: str) -> str | None:
    """None for someone who isn't excluded."""
    row = db.execute("SELECT reason FROM exclusions WHERE participant_id = ?", [participant_id]).fetchone()
    return str(row[0]) if row else None


def exclude(db: Database, participant_id: str, reason: str, now: float) -> None:
    """Doing it again replaces the reason."""
    row = {"participant_id": participant_id, "reason": reason, "excluded_at": now}
    apply(db, [insert("exclusions", row, conflict="REPLACE")])
    journal.record(db, [journal.about(db, participant_id, "excluded", at=now)])


def include(db: Database, participant_id: str, now: float) -> None:
    if not db.execute("DELETE FROM exclusions WHERE participant_id = ?", [participant_id]).rowcount:
        raise UserError(f"{participant_id} isn't excluded, so nothing changed.")
    journal.record(db, [journal.about(db, participant_id, "included", at=now)])
