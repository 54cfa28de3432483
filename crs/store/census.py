"""Facts about the whole study that a step may consult. It reads inside the step's transaction and never writes."""

import hmac
from collections import Counter
from typing import Any

from sqlite_utils import Database

from crs.store.writes import day_of


class Census:
    """Counts are of one front end's participants, so imported games and terminal trials don't tilt a study."""

    def __init__(self, db: Database, origin: str) -> None:
        self._db = db
        self._origin = origin

    def _value(self, sql: str, *values: object) -> Any:
        row = self._db.execute(sql, values).fetchone()
        return row[0] if row else None

    def control(self, name: str, default: str = "") -> str:
        return str(self._value("SELECT value FROM controls WHERE name = ?", name) or default)

    @property
    def enrolment(self) -> str:
        return self.control("enrolment", "open")

    def digest(self, identifier: str) -> str:
        return hmac.new(self.control("hash_key").encode(), identifier.encode(), "sha256").hexdigest()

    def account_digest(self, account: str) -> str:
        return self.digest(f"{self._origin}/{account}")

    def bars(self, account: str) -> set[str]:
        """Why an account may not take part: withdrawn, blocked, both or neither."""
        rows = self._db.execute("SELECT why FROM barred WHERE digest = ?", [self.account_digest(account)])
        return {why for (why,) in rows}

    def external_id_used(self, external_id: str) -> bool:
        sql = "SELECT 1 FROM identities WHERE external_id = ? UNION SELECT 1 FROM barred WHERE digest = ?"
        return bool(self._value(sql, external_id, self.digest(external_id)))

    def enrolled(self) -> int:
        return int(self._value("SELECT count(*) FROM participants WHERE origin = ? AND enrolled = 1", self._origin))

    def arms_in(self, domain: str, level: str) -> Counter[str | None]:
        """How many people of a level a domain has, by arm."""
        sql = "SELECT arm, count(*) FROM participants WHERE origin = ? AND self_rating = ? AND domain = ? GROUP BY arm"
        return Counter(dict(self._db.execute(sql, [self._origin, level, domain]).fetchall()))

    def stories_in(self, domain: str, arm: str | None) -> Counter[tuple[str, str]]:
        """How many study games a domain has, by target and story length."""
        sql = """SELECT target_id, story_length, count(*) FROM games
                 WHERE mode = 'study' AND domain = ? AND voided = 0 AND arm IS ? AND source IS NULL GROUP BY 1, 2"""
        return Counter({(target, length): count for target, length, count in self._db.execute(sql, [domain, arm])})

    def places_taken(self) -> int:
        """Running games, and places held for people called from the line."""
        sql = """SELECT count(*) FROM progress CROSS JOIN identities USING (participant_id)
                 WHERE deadline IS NOT NULL AND origin = ?"""
        return int(self._value(sql, self._origin))

    def waiting(self, before: float = float("inf")) -> int:
        sql = """SELECT count(*) FROM progress CROSS JOIN identities USING (participant_id)
                 WHERE waiting_since < ? AND origin = ?"""
        return int(self._value(sql, before, self._origin))

    def spent(self, now: float) -> float:
        return float(self._value("SELECT cost FROM daily WHERE day = ?", day_of(now)) or 0)

    def has_catalog(self, version: str) -> bool:
        return bool(self._value("SELECT 1 FROM catalogs WHERE version = ?", version))

    def has_mail(self, participant_id: str) -> bool:
        return bool(self._value("SELECT 1 FROM outbox WHERE participant_id = ?", participant_id))

    def leaders(self, count: int) -> list[tuple[str, int]]:
        sql = "SELECT nickname, points FROM players WHERE nickname IS NOT NULL ORDER BY points DESC LIMIT ?"
        return self._db.execute(sql, [count]).fetchall()
