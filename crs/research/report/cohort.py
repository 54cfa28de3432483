"""The study games of one kind of player, as data frames."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd
from sqlite_utils import Database

from crs.knowledge.estimate import LEVELS
from crs.knowledge.labels import uncounted
from crs.research.report.measures import title
from crs.text import words

KINDS = ("own", "imported", "simulated")  # the first that has games gives a report's top-level figures

_SCOPE = """
WITH everyone AS (SELECT * FROM participants WHERE iif(origin IN ('imported', 'simulated'), origin, 'own') = ?),
people AS (SELECT * FROM everyone WHERE id NOT IN (SELECT participant_id FROM exclusions)),
played AS (SELECT games.* FROM games JOIN people ON people.id = participant_id WHERE mode = 'study' AND NOT voided)
"""
_PEOPLE = "SELECT people.*, label, percentile, label_score FROM people LEFT JOIN labels ON participant_id = id"
_EXCLUDED = "SELECT participant_id, arm, reason FROM exclusions JOIN everyone ON id = participant_id"
_GAMES = """
SELECT game_summary.*, json_extract(settings, '$.style') AS style, json_extract(settings, '$.probes') AS probes,
       json_extract(settings, '$.estimator') AS own_estimator,
       (SELECT count(*) FROM messages WHERE game_id = played.id AND role = 'participant') AS said
FROM game_summary JOIN played ON played.id = game_id"""
_TURNS = """
SELECT game_id, turn, domain, label, typed, intent, fallback, style FROM turn_summary
WHERE game_id IN (SELECT id FROM played) ORDER BY game_id, turn"""
_ANSWERS = """
SELECT participant_id, domain, statement, points FROM quiz_answers JOIN people ON id = participant_id
WHERE quiz_score NOT NULL AND NOT attention_check"""
_FLAGS = "SELECT participant_id, flag FROM flags JOIN played ON id = game_id"
_PROBES = """
SELECT game_id, label, points, seconds FROM probes JOIN played ON id = game_id LEFT JOIN labels USING (participant_id)
"""
_RESPONSES = "SELECT * FROM person_summary WHERE participant_id IN (SELECT id FROM people)"


@dataclass(frozen=True)
class Cohort:
    """Excluded people are in `excluded` alone."""

    kind: str
    people: pd.DataFrame  # participants, with their row of labels
    excluded: pd.DataFrame  # with arm and reason
    games: pd.DataFrame  # game_summary, with some rules, success_verified and said (the player's messages of any kind)
    turns: pd.DataFrame  # turn_summary, with words (null for a tap)
    answers: pd.DataFrame  # those of finished quizzes that count toward a label
    flags: pd.DataFrame  # with participant_id
    probes: pd.DataFrame  # with label
    responses: pd.DataFrame  # person_summary


def by_level(frame: pd.DataFrame, column: str = "label") -> dict[str, pd.DataFrame]:
    """Every level in order, even one that nobody has."""
    return {title(level): frame[frame[column] == level] for level in LEVELS}


def by_domain(frame: pd.DataFrame) -> dict[str, pd.DataFrame]:
    return {str(domain): rows for domain, rows in frame.groupby("domain")}


def by_arm(frame: pd.DataFrame, declared: Sequence[str]) -> dict[str, pd.DataFrame]:
    """The arms that have rows, the declared ones first. The others are compared with the very first."""
    present = set(frame.arm.dropna())
    return {arm: frame[frame.arm == arm] for arm in [*declared, *sorted(present)] if arm in present}


def sizes(groups: dict[str, pd.DataFrame]) -> dict[str, int]:
    return {name.replace("_", " "): len(rows) for name, rows in groups.items()}


def load_cohort(db: Database, kind: str) -> Cohort:
    """`db` is a masked snapshot."""

    def read(sql: str, *numbers: str) -> pd.DataFrame:
        frame = pd.read_sql(_SCOPE + sql, db.conn, params=(kind,))
        return frame.astype(dict.fromkeys(numbers, float))  # a column of nulls has no type of its own

    games = read(_GAMES, "success", "rating", "preference_count", "seconds", "estimate_score", "quiz_score", "probes")
    turns, answers = read(_TURNS), read(_ANSWERS)
    probed = [(domain, text) for (whose, domain), texts in uncounted(db).items() if whose == kind for text in texts]
    lengths = turns.typed.map(lambda text: len(words(text)), na_action="ignore")
    return Cohort(
        kind,
        people=read(_PEOPLE, "quiz_score", "percentile", "label_score"),
        excluded=read(_EXCLUDED),
        games=games.assign(success_verified=games.success.where(games.target_verified == 1)),
        turns=turns.assign(words=lengths.astype(float)),
        answers=answers[~pd.MultiIndex.from_frame(answers[["domain", "statement"]]).isin(probed)],
        flags=read(_FLAGS),
        probes=read(_PROBES, "points", "seconds"),
        responses=read(_RESPONSES),
    )
