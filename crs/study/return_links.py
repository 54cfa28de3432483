"""A moderator's link that lets someone who lost their cookie back into their game. It works once."""

import secrets

from sqlite_utils import Database

from crs.store.controls import digest
from crs.store.writes import apply, insert

VALID_HOURS = 72


def issue(db: Database, participant_id: str, now: float) -> str:
    """The link's secret. An earlier link of theirs stops working."""
    secret = secrets.token_hex(24)
    row = {"participant_id": participant_id, "digest": digest(db, secret), "expires_at": now + 3600 * VALID_HOURS}
    apply(db, [insert("return_links", row, conflict="REPLACE")])
    return secret


def redeem(db: Database, secret: str, now: float) -> str | None:
    """The account that it opens, if it is still good."""
    sql = "SELECT account FROM return_links JOIN identities USING (participant_id) WHERE digest = ? AND expires_at > ?"
    row = db.execute(sql, [digest(db, secret), now]).fetchone()
    db.execute("DELETE FROM return_links WHERE digest = ?", [digest(db, secret)])
    return str(row[0]) if row else None
