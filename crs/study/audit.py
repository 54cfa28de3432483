"""The log of what moderators did.

The log outlives a withdrawal, so it holds no free text. A moderator's reason is kept among the alerts on the person,
which are erased with them, and is marked as sent so that it is never posted.
"""

from datetime import UTC, datetime

from sqlite_utils import Database

from crs.store.writes import Write, insert
from crs.study.screens import Screen

SHOWN, ALERTS_SHOWN = 15, 30

_LEAD = "'Reason for audit entry ' || audit.id || ': '"
_KEEP_REASON = f"""INSERT INTO alerts (at, text, participant_id, sent)
                   SELECT at, {_LEAD} || :reason, detail, 1 FROM audit ORDER BY id DESC LIMIT 1"""
_ENTRIES = f"""SELECT audit.at, moderator, action, detail || coalesce(': ' || substr(text, length({_LEAD}) + 1), '')
               FROM audit LEFT JOIN alerts ON participant_id = detail AND instr(text, {_LEAD}) = 1
               ORDER BY audit.id DESC"""


def entry(now: float, moderator: str, action: str, detail: str) -> Write:
    return insert("audit", {"at": now, "moderator": moderator, "action": action, "detail": detail})


def reason_for_latest(reason: str) -> Write:
    """The latest entry's detail must be a participant's id."""
    return Write(_KEEP_REASON, [{"reason": reason}])


def latest_alerts(db: Database) -> list[tuple[float, str]]:
    """With their times, newest first, and without the reasons that are kept among them."""
    sql = "SELECT at, text FROM alerts WHERE text NOT LIKE 'Reason for audit entry %' ORDER BY id DESC LIMIT ?"
    return db.execute(sql, [ALERTS_SHOWN]).fetchall()


def log(db: Database) -> Screen:
    rows = db.execute(_ENTRIES)
    lines = [f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} {who}: {what} {more}" for at, who, what, more in rows]
    file = ("audit.txt", "\n".join(lines)) if len(lines) > SHOWN else None
    return Screen(title="Audit log (UTC)", text="\n".join(lines[:SHOWN]), file=file)
