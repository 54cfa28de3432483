"""Where a front end reaches each participant: on Discord, the id of their direct-message channel."""

from sqlite_utils import Database


def address_of(db: Database, origin: str, account: str) -> int | None:
    row = db.execute("SELECT channel FROM identities WHERE origin = ? AND account = ?", [origin, account]).fetchone()
    return int(row[0]) if row and row[0] else None


def keep_address(db: Database, origin: str, account: str, channel: int | None) -> bool:
    """False for someone who hasn't consented, about whom nothing is stored."""
    sql = "UPDATE identities SET channel = ? WHERE origin = ? AND account = ?"
    return bool(db.execute(sql, [channel, origin, account]).rowcount)
