"""A participant's copy of their own data."""

import json

from sqlite_utils import Database

from crs.store.census import Census

# Columns that would give the answers away to people who have yet to play.
_SPOILERS = {"truth", "points", "quiz_score", "target_id", "target_title"}
# And labels of the person's own level, which could change how they play. The estimate's score is given.
_LABELS = {"level", "p_novice", "p_intermediate", "p_expert", "style"}
_BY_PERSON = (
    *("identities", "consents", "ratings", "responses", "quiz_answers", "held_out", "games"),
    *("players", "bonuses", "exclusions", "alerts"),
)
_BY_GAME = ("messages", "turns", "preferences", "probes", "extensions", "estimates")


def personal_data(db: Database, census: Census, participant_id: str) -> str:
    """Everything held on one person, as JSON. The target and the quiz key come only once the study is over."""
    over = census.enrolment == "closed" and not census.may_yet_play()
    queries = {"participants": "id = ?"} | dict.fromkeys(_BY_PERSON, "participant_id = ?")
    queries |= dict.fromkeys(_BY_GAME, "game_id IN (SELECT id FROM games WHERE participant_id = ?)")
    data = {}
    for table, where in queries.items():
        hidden = set() if over or table in ("players", "ratings") else _SPOILERS | _LABELS
        if table == "held_out" and not over:  # they could look the answers up
            continue
        rows = db.query(f"SELECT * FROM {table} WHERE {where}", [participant_id])
        data[table] = [{name: value for name, value in row.items() if name not in hidden} for row in rows]
    return json.dumps(data, indent=1, ensure_ascii=False)
