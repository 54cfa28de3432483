"""Facts about the whole study that a step may consult. It reads inside the step's transaction and never writes."""

import json
from collections import Counter
from collections.abc import Collection
from typing import Any

from sqlite_utils import Database

from crs.catalog.model import Catalog
from crs.knowledge.probing import probe_positions
from crs.store import controls
from crs.store.fronts import same_study
from crs.store.writes import day_of

_HELD = "id NOT IN (SELECT participant_id FROM progress WHERE idle_since < ?)"
AMONG = "origin IN (SELECT value FROM json_each(?))"


class Census:
    """Counts are of one study's participants, so imported games and terminal trials don't tilt it."""

    def __init__(self, db: Database, origin: str, serving: Collection[str], lapsed_before: float) -> None:
        """A place that has stood idle since before `lapsed_before` is no longer held.

        Live games and the line are counted over the front ends that this process is `serving`.
        """
        self._db = db
        self.origin = origin
        self.lapsed_before = lapsed_before
        self._study, self._serving = json.dumps(same_study(origin)), json.dumps(list(serving))

    def _value(self, sql: str, *values: object) -> Any:
        row = self._db.execute(sql, values).fetchone()
        return row[0] if row else None

    def control(self, name: str, default: str = "") -> str:
        return controls.control(self._db, name, default)

    @property
    def enrolment(self) -> str:
        return self.control("enrolment", "open")

    def account_digest(self, account: str) -> str:
        return controls.account_digest(self._db, self.origin, account)

    def bars(self, account: str) -> set[str]:
        """Why an account may not take part: withdrawn, blocked, or played in a game that a restore lost."""
        rows = self._db.execute("SELECT why FROM barred WHERE digest = ?", [self.account_digest(account)])
        return {why for (why,) in rows}

    def external_id_used(self, external_id: str) -> bool:
        sql = "SELECT 1 FROM identities WHERE external_id = ? UNION SELECT 1 FROM barred WHERE digest = ?"
        return bool(self._value(sql, external_id, controls.digest(self._db, external_id)))

    def enrolled(self) -> int:
        """Those whose places have lapsed aren't counted, here or in the balance of domains and arms."""
        sql = f"SELECT count(*) FROM participants WHERE {AMONG} AND enrolled = 1 AND {_HELD}"
        return int(self._value(sql, self._study, self.lapsed_before))

    def arms_in(self, domain: str, level: str) -> Counter[str | None]:
        """How many people of a level a domain has, by arm."""
        sql = f"""SELECT arm, count(*) FROM participants
                  WHERE {AMONG} AND self_rating = ? AND domain = ? AND {_HELD} GROUP BY arm"""
        return Counter(dict(self._db.execute(sql, [self._study, level, domain, self.lapsed_before]).fetchall()))

    def may_yet_play(self) -> bool:
        """Whether anyone is in a game, in line, or on their way to one."""
        sql = f"""SELECT 1 FROM progress CROSS JOIN identities USING (participant_id) WHERE {AMONG}
                 AND (deadline IS NOT NULL OR waiting_since IS NOT NULL OR idle_since >= ?) LIMIT 1"""
        return bool(self._value(sql, self._study, self.lapsed_before))

    def external_id(self, participant_id: str) -> str | None:
        found = self._value("SELECT external_id FROM identities WHERE participant_id = ?", participant_id)
        return str(found) if found else None

    def is_excluded(self, participant_id: str) -> bool:
        return bool(self._value("SELECT 1 FROM exclusions WHERE participant_id = ?", participant_id))

    def in_a_batch(self, participant_id: str) -> bool:
        return bool(self._value("SELECT 1 FROM bonuses WHERE participant_id = ?", participant_id))

    def stories_in(self, domain: str, arm: str | None) -> Counter[tuple[str, str]]:
        """How many study games a domain has, by target and story length."""
        sql = """SELECT target_id, story_length, count(*) FROM games
                 WHERE mode = 'study' AND domain = ? AND voided = 0 AND arm IS ? AND source IS NULL GROUP BY 1, 2"""
        return Counter({(target, length): count for target, length, count in self._db.execute(sql, [domain, arm])})

    def places_taken(self) -> int:
        """Running games, and places held for people called from the line."""
        sql = f"""SELECT count(*) FROM progress CROSS JOIN identities USING (participant_id)
                 WHERE deadline IS NOT NULL AND {AMONG}"""
        return int(self._value(sql, self._serving))

    def waiting(self, before: float = float("inf")) -> int:
        sql = f"""SELECT count(*) FROM progress CROSS JOIN identities USING (participant_id)
                 WHERE waiting_since < ? AND {AMONG}"""
        return int(self._value(sql, before, self._serving))

    def first_in_line(self, count: int) -> list[str]:
        """The accounts of those among the first `count` who use this front end."""
        sql = f"""SELECT origin, account FROM progress CROSS JOIN identities USING (participant_id)
                  WHERE waiting_since IS NOT NULL AND {AMONG} ORDER BY waiting_since LIMIT ?"""
        return [account for origin, account in self._db.execute(sql, [self._serving, count]) if origin == self.origin]

    def spent(self, now: float) -> float:
        return float(self._value("SELECT cost FROM daily WHERE day = ?", day_of(now)) or 0)

    def has_catalog(self, version: str) -> bool:
        return bool(self._value("SELECT 1 FROM catalogs WHERE version = ?", version))

    def telling_statements(self, catalog: Catalog, count: int) -> list[int]:
        return probe_positions(self._db, catalog, count)

    def has_mail(self, participant_id: str) -> bool:
        return bool(self._value("SELECT 1 FROM outbox WHERE participant_id = ?", participant_id))

    def leaders(self, count: int) -> list[tuple[str, int]]:
        sql = "SELECT nickname, points FROM players WHERE nickname IS NOT NULL ORDER BY points DESC LIMIT ?"
        return self._db.execute(sql, [count]).fetchall()
