"""Changes to the database as plain values, so that a step can ask for them without doing any I/O."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlite_utils import Database

Row = Mapping[str, object]


@dataclass(frozen=True)
class Write:
    """Table and column names come from our code, never from a user."""

    sql: str
    rows: Sequence[Row]


def insert(table: str, *rows: Row, conflict: str = "ABORT") -> Write:
    names = list(rows[0]) if rows else []
    return Write(f"INSERT OR {conflict} INTO {table} ({', '.join(names)}) VALUES (:{', :'.join(names)})", rows)


def update(table: str, where: Row, **values: object) -> Write:
    changes = ", ".join(f"{name} = :{name}" for name in values)
    conditions = " AND ".join(f"{name} = :where_{name}" for name in where)
    row = values | {f"where_{name}": value for name, value in where.items()}
    return Write(f"UPDATE {table} SET {changes} WHERE {conditions}", [row])


def day_of(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).date().isoformat()


def tally(now: float, **amounts: float) -> Write:
    """Add to today's totals."""
    sums = ", ".join(f"{name} = {name} + :{name}" for name in amounts)
    new = insert("daily", {"day": day_of(now), **amounts})
    return Write(f"{new.sql} ON CONFLICT (day) DO UPDATE SET {sums}", new.rows)


def set_control(name: str, value: object) -> Write:
    return insert("controls", {"name": name, "value": str(value)}, conflict="REPLACE")


def alert(now: float, text: str, participant_id: str | None = None) -> Write:
    return insert("alerts", {"at": now, "text": text, "participant_id": participant_id})


def apply(db: Database, writes: Iterable[Write]) -> None:
    for write in writes:
        if write.rows:
            db.conn.executemany(write.sql, write.rows)
