"""The study games of one kind of player, as data frames."""

from dataclasses import dataclass

import pandas as pd
from sqlite_utils import Database

from crs.knowledge.estimate import LEVELS
from crs.research.report.measures import title
from crs.text import words

KINDS = ("own", "imported", "simulated")  # the first that has games gives a report's top-level figures

_PEOPLE = """
SELECT participants.*, label, percentile FROM participants LEFT JOIN labels ON participant_id = id WHERE origin IN ({})
"""
_STUDY_GAMES = "SELECT * FROM game_summary WHERE mode = 'study' AND NOT voided AND origin IN ({})"
_TURNS = "SELECT game_id, turn, domain, label, typed, intent, fallback FROM turn_summary WHERE origin IN ({})"
_SAID = "SELECT game_id, count(*) AS said FROM messages WHERE role = 'participant' GROUP BY game_id"
_ANSWERS = """
SELECT participant_id, domain, statement, answer, points, seconds
FROM quiz_answers JOIN participants ON id = participant_id
WHERE quiz_score NOT NULL AND NOT attention_check AND origin IN ({})
"""


@dataclass(frozen=True)
class Cohort:
    kind: str
    people: pd.DataFrame  # participants, with label and percentile
    games: pd.DataFrame  # game_summary, with won, won_verified and said (the player's messages of every kind)
    turns: pd.DataFrame  # turn_summary, with words (null for a tap)
    answers: pd.DataFrame  # the scored answers of finished quizzes


def by_level(frame: pd.DataFrame, column: str = "label") -> dict[str, pd.DataFrame]:
    """Every level in order, even one that nobody has."""
    return {title(level): frame[frame[column] == level] for level in LEVELS}


def by_domain(frame: pd.DataFrame) -> dict[str, pd.DataFrame]:
    return {str(domain): rows for domain, rows in frame.groupby("domain")}


def sizes(groups: dict[str, pd.DataFrame]) -> dict[str, int]:
    return {name.replace("_", " "): len(rows) for name, rows in groups.items()}


def load_cohort(db: Database, kind: str) -> Cohort:
    """`db` is a masked snapshot."""
    origins = ["discord", "terminal"] if kind == "own" else [kind]

    def read(sql: str, *numbers: str) -> pd.DataFrame:
        frame = pd.read_sql(sql.format(", ".join("?" * len(origins))), db.conn, params=tuple(origins))
        return frame.astype(dict.fromkeys(numbers, float))  # a column of nulls has no type of its own

    games = read(_STUDY_GAMES, "success", "rating", "preference_count", "seconds", "estimate_score", "quiz_score")
    games["said"] = games.game_id.map(dict(db.execute(_SAID).fetchall())).fillna(0)
    # An imported game without a choice is over and lost. Ours may still be running, or have failed through no fault.
    games["won"] = games.success.fillna(0) if kind == "imported" else games.success.mask(games.outcome == "technical")
    games["won_verified"] = games.won.where(games.target_verified == 1)
    turns = read(_TURNS)
    turns = turns[turns.game_id.isin(games.game_id)]
    turns = turns.assign(words=turns.typed.map(lambda text: len(words(text)), na_action="ignore").astype(float))
    return Cohort(kind, read(_PEOPLE, "quiz_score", "percentile"), games, turns, read(_ANSWERS, "seconds"))
