"""A participant's rights over their data: to have a copy, and to have it erased."""

import json

from sqlite_utils import Database

from crs.store.census import Census
from crs.store.writes import apply, insert, set_control

# Columns that would give the answers away to people who have yet to play.
_SPOILERS = {"truth", "points", "quiz_score", "target_id", "target_title"}
# And labels of the person's own level, which could change how they play. The estimate's score is given.
_LABELS = {"level", "p_novice", "p_intermediate", "p_expert", "style"}
_BY_PERSON = ("identities", "consents", "ratings", "quiz_answers", "games", "players", "bonuses", "alerts")
_BY_GAME = ("messages", "turns", "preferences", "estimates")


def personal_data(db: Database, census: Census, participant_id: str) -> str:
    """Everything held on one person, as JSON. The target and the quiz key come only once the study is over."""
    over = census.enrolment == "closed" and not census.places_taken()
    queries = {"participants": "id = ?"} | dict.fromkeys(_BY_PERSON, "participant_id = ?")
    queries |= dict.fromkeys(_BY_GAME, "game_id IN (SELECT id FROM games WHERE participant_id = ?)")
    data = {}
    for table, where in queries.items():
        hidden = set() if over or table in ("players", "ratings") else _SPOILERS | _LABELS
        rows = db.query(f"SELECT * FROM {table} WHERE {where}", [participant_id])
        data[table] = [{name: value for name, value in row.items() if name not in hidden} for row in rows]
    return json.dumps(data, indent=1, ensure_ascii=False)


def erase(db: Database, census: Census, participant_id: str) -> None:
    """Delete a person's rows. Keyed hashes of their ids stay, so that they can't enrol again. Then call `scrub`."""
    sql = "SELECT account, external_id FROM identities WHERE participant_id = ?"
    account, external_id = db.execute(sql, [participant_id]).fetchone()
    digests = [census.account_digest(account), *([census.digest(external_id)] if external_id else [])]
    db.execute("DELETE FROM participants WHERE id = ?", [participant_id])
    bars = [{"digest": digest, "why": "withdrawn"} for digest in digests]
    apply(db, [insert("barred", *bars, conflict="IGNORE"), set_control("scrub", "rebuild")])


def scrub(db: Database, census: Census) -> None:
    """Remove erased words from the file and its journal. What a reader holds up is left for the next call.

    secure_delete alone misses the copies that SQLite leaves behind when it moves rows between pages.
    """
    if census.control("scrub") == "rebuild":
        db.conn.execute("VACUUM")
        db.execute("UPDATE controls SET value = 'journal' WHERE name = 'scrub'")
        db.conn.commit()
    if census.control("scrub") == "journal":
        (patience,) = db.execute("PRAGMA busy_timeout").fetchone()
        db.execute("PRAGMA busy_timeout = 0")
        blocked, *_ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        db.execute(f"PRAGMA busy_timeout = {patience}")
        if not blocked:
            db.execute("DELETE FROM controls WHERE name = 'scrub'")
            db.conn.commit()
