"""Everyone who joined the study, with what a moderator needs to approve their submission.

It holds no quiz score and no estimate, since knowledge must never decide a payment.
"""

import io
import json
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from sqlite_utils import Database

from crs.settings import Settings
from crs.store.export.spreadsheet import write_csv
from crs.store.fronts import same_study
from crs.study import payment
from crs.study.flags import flags_by_person
from crs.study.views.ending import completion_code

COLUMNS: dict[str, type] = {
    "external_id": str,
    "outcome": str,
    "completion_code": str,
    "minutes_taken": float,
    "flags": str,
    "bonus": str,
    "bonus_status": str,
    "excluded": str,
    "blocked": str,
    "stage": str,
    "game_minutes": float,
    "turns": int,
    "attempts": int,
    "joined_utc": str,
    "domain": str,
    "arm": str,
    "origin": str,
    "participant_id": str,
    "study_id": str,
    "session_id": str,
}

# Free play's games and messages are no part of the time that the study took.
_PEOPLE = """
SELECT external_id, study_id, session_id,
    games.outcome, games.id AS game, stage, people.domain, people.arm, people.origin,
    people.id AS participant_id, exclusions.reason AS excluded, datetime(joined_at, 'unixepoch') AS joined_utc,
    round((ended_at - started_at) / 60, 1) AS game_minutes,
    (SELECT count(*) FROM turns WHERE game_id = games.id) AS turns,
    (SELECT count(*) FROM games WHERE participant_id = people.id AND +mode = 'study') AS attempts,
    round((max(
        joined_at,
        coalesce(ended_at, started_at, 0),
        coalesce((SELECT max(answered_at) FROM quiz_answers WHERE participant_id = people.id), 0),
        coalesce((SELECT max(answered_at) FROM responses WHERE participant_id = people.id), 0),
        coalesce((SELECT max(sent_at) FROM messages WHERE game_id = games.id AND role = 'participant'), 0)
    ) - joined_at) / 60, 1) AS minutes_taken
FROM participants AS people
LEFT JOIN identities ON identities.participant_id = people.id
LEFT JOIN exclusions ON exclusions.participant_id = people.id
LEFT JOIN games ON games.participant_id = people.id AND +mode = 'study' AND NOT voided
WHERE enrolled AND (:origins IS NULL OR people.origin IN (SELECT value FROM json_each(:origins)))
ORDER BY joined_at, people.id
"""


def rows(db: Database, settings: Settings, origin: str | None = None) -> Iterator[dict[str, Any]]:
    """A row a person, in the order of joining. With `origin`, only those of that front end's study."""
    flags, blocked, bonuses = flags_by_person(db), payment.blocked_people(db), payment.bonuses(db)
    for row in db.query(_PEOPLE, {"origins": origin and json.dumps(same_study(origin))}):
        person, bonus = row["participant_id"], bonuses.get(row["participant_id"])
        row |= {
            "outcome": row["outcome"] or ("unfinished" if row["game"] else "no game"),
            "completion_code": completion_code(settings, row["outcome"], person in blocked),
            "flags": " ".join(flags.get(person, ())),
            "bonus": f"{bonus.payable if bonus else 0:.2f}",
            "bonus_status": bonus and bonus.status,
            "blocked": "yes" if person in blocked else None,
        }
        yield {name: row[name] for name in COLUMNS}


def as_csv(db: Database, settings: Settings, origin: str | None = None) -> tuple[bytes, int]:
    """The file, and how many people it lists."""
    people, file = [tuple(row.values()) for row in rows(db, settings, origin)], io.BytesIO()
    with closing(Database(memory=True, execute_plugins=False)) as sheet:
        sheet.create_table("roster", COLUMNS)
        sheet.conn.executemany(f"INSERT INTO roster VALUES ({', '.join('?' for _ in COLUMNS)})", people)
        write_csv(sheet, "roster", file)
    return file.getvalue(), len(people)
