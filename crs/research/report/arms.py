"""The study's arms: what each ran under, and how its games went."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pandas as pd

from crs.research.report import plots
from crs.research.report.cohort import Cohort, by_arm
from crs.research.report.contrasts import UNCORRECTED, contrast
from crs.research.report.measures import NONE, too_small
from crs.research.report.page import Section, Table


@dataclass(frozen=True)
class _Outcome:
    name: str
    values: Callable[[pd.DataFrame], pd.Series]
    is_share: bool = False


def _estimate_is_right(games: pd.DataFrame) -> pd.Series:
    known = games.dropna(subset=["estimate_level", "label"])
    return known.estimate_level == known.label


_COMPARED = {
    "success": _Outcome("Success", lambda games: games.success, True),
    "target_shown": _Outcome("Target shown", lambda games: games.target_shown_at.notna(), True),
    "turns": _Outcome("Turns", lambda games: games.turn_count),
    "minutes": _Outcome("Minutes", lambda games: games.seconds / 60),
    "rating": _Outcome("Exit rating", lambda games: games.rating),
    "estimate_right": _Outcome("Last estimate matches the label", _estimate_is_right, True),
}
_DRAWN = ("success", "turns", "rating")
_RULES = {"policy": "Policy", "own_estimator": "Estimator", "style": "Style", "probes": "Probes"}


def _rules(games: pd.DataFrame) -> list[dict[str, object]]:
    """More than one set, if the arm was edited during the study."""
    known = games.assign(probes=games.probes.fillna(0).astype(int))[list(_RULES)].fillna(NONE)
    counted = known.value_counts().reset_index(name="games").rename(columns={"own_estimator": "estimator"})
    return [{str(key): value for key, value in row.items()} for row in counted.to_dict("records")]


def arms(cohort: Cohort, declared: Sequence[str]) -> Section | None:
    if not (played := by_arm(cohort.games, declared)):
        return None
    settled, first = {arm: games[games.success.notna()] for arm, games in played.items()}, next(iter(played))
    rules = {arm: _rules(games) for arm, games in played.items()}
    figures: dict[str, dict[str, object]] = {arm: {"rules": sets} for arm, sets in rules.items()}
    rows, drawn = [], []
    for key, outcome in _COMPARED.items():
        found = contrast({arm: outcome.values(games) for arm, games in settled.items()}, is_share=outcome.is_share)
        rows += [[outcome.name, *row] for row in found.rows()]
        for arm, value in found.values.items():
            figures[arm][key] = value
        for arm, gap in found.differences.items():
            figures[arm][f"{key}_difference"] = gap
        if key in _DRAWN:
            drawn.append(plots.intervals(outcome.name, {"": found.values}, outcome.name, shares=outcome.is_share))
    listed = [[arm, *one.values()] for arm, sets in rules.items() for one in sets]
    return Section(
        "arms",
        "Study arms",
        f"Each arm's settled games, and its difference from the arm “{first}”.",
        plots=drawn,
        tables=[
            Table("What each arm ran under", ["Arm", *_RULES.values(), "Games begun"], listed, 4),
            Table("Arms compared", ["Measure", "Arm", "Games", "Value", f"Difference from {first}"], rows, 2),
        ],
        notes=[f"{UNCORRECTED} Games played outside any arm are left out."],
        caution=too_small({arm: len(games) for arm, games in settled.items()}),
        figures=figures,
    )
