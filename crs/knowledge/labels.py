"""The ground truth: levels cut from quiz scores, by percentile within a domain."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sqlite_utils import Database

from crs.knowledge.estimate import Level
from crs.settings import Settings

# Imported people took another quiz than ours, and simulated ones are nobody, so each kind is ranked apart.
_SCORES = """
    SELECT id, iif(origin IN ('imported', 'simulated'), origin, 'own'), domain, quiz_score FROM participants
    WHERE quiz_score NOT NULL AND domain NOT NULL"""


@dataclass(frozen=True)
class Standing:
    level: Level
    percentile: float  # from 0 to 1; people with the same score share the middle of their ranks
    cohort: str  # own, imported or simulated


def levels_of(scores: Sequence[float], settings: Settings) -> list[Level]:
    """A score that meets both cuts, as when everyone ties, is intermediate."""
    low, high = np.percentile(scores, [settings.novice_percentile, settings.expert_percentile]).round(9)
    return ["novice" if high > s <= low else "expert" if low < s >= high else "intermediate" for s in scores]


def standings(db: Database, settings: Settings) -> dict[str, Standing]:
    """Everyone who finished a quiz, by participant id."""
    groups: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
    for participant_id, cohort, domain, score in db.execute(_SCORES):
        groups[cohort, domain][participant_id] = score
    found = {}
    for (cohort, _), people in groups.items():
        scores = list(people.values())
        ranked = np.sort(scores)
        shares = (ranked.searchsorted(scores, "left") + ranked.searchsorted(scores, "right")) / (2 * len(scores))
        for participant_id, level, share in zip(people, levels_of(scores, settings), shares, strict=True):
            found[participant_id] = Standing(level, float(share), cohort)
    return found
