"""Taps that a front end has shown as taken before their turn came. They are stored, so a restart still acts on them."""

from pydantic import TypeAdapter
from sqlite_utils import Database

from crs.store.writes import Write
from crs.study.events import Event

_EVENT = TypeAdapter(Event)


def keep(origin: str, account: str, event: Event) -> Write:
    """Nothing is kept of someone who hasn't consented, or of a tap that has been acted on meanwhile."""
    sql = """INSERT OR IGNORE INTO waiting_taps SELECT participant_id, :tap, :event FROM identities
             WHERE origin = :origin AND account = :account AND last_tap < :tap"""
    row = {"origin": origin, "account": account, "tap": event.tap, "event": _EVENT.dump_json(event).decode()}
    return Write(sql, [row])


def acted_on(participant_id: str, tap: int) -> list[Write]:
    row = {"who": participant_id, "tap": tap}
    return [
        Write("UPDATE identities SET last_tap = max(last_tap, :tap) WHERE participant_id = :who", [row]),
        Write("DELETE FROM waiting_taps WHERE participant_id = :who AND tap <= :tap", [row]),
    ]


def waiting(db: Database, origin: str) -> dict[str, list[Event]]:
    """By account, oldest first."""
    sql = "SELECT account, event FROM waiting_taps CROSS JOIN identities USING (participant_id) WHERE origin = ?"
    found: dict[str, list[Event]] = {}
    for account, event in db.execute(f"{sql} ORDER BY tap", [origin]):
        found.setdefault(account, []).append(_EVENT.validate_json(event))
    return found
