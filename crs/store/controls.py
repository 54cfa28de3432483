"""A database's own settings: its file, its switches, and the key of the hashes that stand for people."""

import hmac
from pathlib import Path

from sqlite_utils import Database


def file_of(db: Database) -> Path:
    return Path(db.execute("PRAGMA database_list").fetchone()[2])


def control(db: Database, name: str, default: str = "") -> str:
    row = db.execute("SELECT value FROM controls WHERE name = ?", [name]).fetchone()
    return str(row[0]) if row and row[0] else default


def keyed_hash(key: str, identifier: str) -> str:
    return hmac.new(key.encode(), identifier.encode(), "sha256").hexdigest()


def digest(db: Database, identifier: str) -> str:
    return keyed_hash(control(db, "hash_key"), identifier)


def account_digest(db: Database, origin: str, account: str) -> str:
    return digest(db, f"{origin}/{account}")
