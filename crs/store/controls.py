"""The study's switches, and the keyed hashes that stand for a person once their data is gone."""

import hmac

from sqlite_utils import Database


def control(db: Database, name: str, default: str = "") -> str:
    row = db.execute("SELECT value FROM controls WHERE name = ?", [name]).fetchone()
    return str(row[0]) if row and row[0] else default


def keyed_hash(key: str, identifier: str) -> str:
    return hmac.new(key.encode(), identifier.encode(), "sha256").hexdigest()


def digest(db: Database, identifier: str) -> str:
    return keyed_hash(control(db, "hash_key"), identifier)


def account_digest(db: Database, origin: str, account: str) -> str:
    return digest(db, f"{origin}/{account}")
