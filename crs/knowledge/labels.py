"""The ground truth: levels cut from quiz scores, by percentile within a domain.

A statement that was a probe for anyone in a cohort and domain counts for nobody there, so all are scored alike.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from sqlite_utils import Database

from crs.knowledge.estimate import Level
from crs.settings import Settings

Group = tuple[str, str]  # a cohort and a domain

# Imported people took another quiz than ours, and simulated ones are nobody, so each kind is ranked apart.
_PEOPLE = """
    SELECT id, iif(origin IN ('imported', 'simulated'), origin, 'own') AS cohort, domain, quiz_score FROM participants
    WHERE quiz_score NOT NULL AND domain NOT NULL"""
_HELD_OUT = f"SELECT DISTINCT cohort, domain, statement FROM held_out JOIN ({_PEOPLE}) ON id = participant_id"
_QUIZ = "SELECT statement, points FROM quiz_answers WHERE participant_id = ? AND NOT attention_check ORDER BY position"
_POINTS_ON = """
    SELECT coalesce(sum(points), 0) FROM quiz_answers
    WHERE participant_id = ? AND statement IN (SELECT value FROM json_each(?))"""


@dataclass(frozen=True)
class Standing:
    level: Level
    percentile: float  # from 0 to 1; people with the same score share the middle of their ranks
    cohort: str  # own, imported or simulated
    score: int  # the points that were ranked: the quiz score, less any on statements that were probes for others


def ranks_among(scores: Sequence[int], peers: Sequence[int], settings: Settings) -> list[tuple[Level, float]]:
    """Each score's level and percentile. One that meets both cuts, as when everyone ties, is intermediate."""
    low, high = np.percentile(peers, [settings.novice_percentile, settings.expert_percentile]).round(9)
    ranked = np.sort(peers)
    shares = (ranked.searchsorted(scores, "left") + ranked.searchsorted(scores, "right")) / (2 * len(peers))
    return [
        ("novice" if high > score <= low else "expert" if low < score >= high else "intermediate", share)
        for score, share in zip(scores, shares.tolist(), strict=True)
    ]


def quiz_points(db: Database, participant_id: str) -> dict[str, int]:
    """By statement, in the order asked. Everyone shares one copy of each text."""
    return {sys.intern(text): points for text, points in db.execute(_QUIZ, [participant_id])}


def uncounted(db: Database) -> dict[Group, list[str]]:
    """The statements that are in nobody's label. A group with no probes is absent."""
    found = defaultdict(list)
    for cohort, domain, statement in db.execute(_HELD_OUT):
        found[cohort, domain].append(statement)
    return dict(found)


def _scores(db: Database) -> Mapping[Group, Mapping[str, int]]:
    left_out = {group: json.dumps(statements) for group, statements in uncounted(db).items()}
    groups: dict[Group, dict[str, int]] = defaultdict(dict)
    for participant_id, cohort, domain, score in db.execute(_PEOPLE).fetchall():
        statements = left_out.get((cohort, domain))
        lost = db.execute(_POINTS_ON, [participant_id, statements]).fetchone()[0] if statements else 0
        groups[cohort, domain][participant_id] = score - lost
    return groups


def standings(db: Database, settings: Settings) -> dict[str, Standing]:
    """Everyone who finished a quiz, by participant id. Excluded people are placed among the rest, and move no cut."""
    excluded = {participant_id for (participant_id,) in db.execute("SELECT participant_id FROM exclusions")}
    found = {}
    for (cohort, _), people in _scores(db).items():
        scores = list(people.values())
        peers = [score for who, score in people.items() if who not in excluded] or scores
        for who, (level, percentile) in zip(people, ranks_among(scores, peers, settings), strict=True):
            found[who] = Standing(level, percentile, cohort, people[who])
    return found
