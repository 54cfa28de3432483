"""The paper's Table 1, and success by level and by arm."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import pandas as pd

from crs.research.report import plots
from crs.research.report.cohort import Cohort, by_domain, by_level, sizes
from crs.research.report.measures import (
    NONE,
    Measure,
    mean,
    mean_difference,
    share,
    share_difference,
    spread,
    title,
    too_small,
)
from crs.research.report.page import Section, Table

LABELLINGS = {"label": "Quiz label", "self_rating": "Self-rating"}
_COUNTS = {"turn_count": "Turns", "preference_count": "Preferences", "recommendation_count": "Items shown"}


def successes_of(games: pd.DataFrame) -> dict[str, str]:
    """The columns of success that are worth showing."""
    if (games.target_verified == 1).all():
        return {"won": "Success"}
    return {"won": "Success as recorded", "won_verified": "On verified targets"}


def dialogues(cohort: Cohort) -> Section:
    games, successes = cohort.games, successes_of(cohort.games)
    groups = by_domain(games) | {"all": games}
    rates = {
        name: {title(domain): share(rows[column]) for domain, rows in groups.items()}
        for column, name in successes.items()
    }
    table = [
        [title(domain), f"{len(rows):,}", f"{rows.utterance_count.sum():,}"]
        + [spread(rows[column]) for column in _COUNTS]
        + [rate[title(domain)].percent() for rate in rates.values()]
        for domain, rows in groups.items()
    ]
    shown = {title(d): share(r.target_shown_at[r.won_verified.notna()].notna()) for d, r in groups.items()}
    counted = (
        "A game with no choice counts as a failure."
        if cohort.kind == "imported"
        else "Running out of time counts as a failure; running games and technical failures are left out of success."
    )
    return Section(
        "table_1",
        "The dialogues (Table 1)",
        "How long games were, and how often the player chose the target.",
        plots=[
            plots.intervals("Success by domain", rates, "Games won", shares=True),
            plots.intervals("The target was shown", {"": shown}, "Games with a verified target", shares=True),
        ],
        tables=[
            Table(
                "Totals, and mean ± standard deviation a game",
                ["Domain", "Games", "Utterances", *_COUNTS.values(), *rates],
                table,
            )
        ],
        notes=[
            "A turn is a message to the recommender. Utterances are all messages from both sides. Preferences are "
            f"those held at the end, and an item shown twice counts once. {counted}"
        ],
        caution=too_small(sizes(by_domain(games))),
        figures={
            domain: {"games": len(rows), "utterances": int(rows.utterance_count.sum())}
            | {column: mean(rows[column]) for column in _COUNTS}
            | {"success_as_recorded": share(rows.won), "success_verified": share(rows.won_verified)}
            for domain, rows in groups.items()
        },
    )


def success_by_level(cohort: Cohort) -> Section:
    games, successes = cohort.games, successes_of(cohort.games)
    rows, drawn, figures = [], [], {}
    for labelling, name in LABELLINGS.items():
        levels = by_level(games[games.won.notna()], labelling)
        rates = {kind: {level: share(g[column]) for level, g in levels.items()} for column, kind in successes.items()}
        gaps = [share_difference(levels["Expert"][column], levels["Novice"][column]) for column in successes]
        rows += [
            [name, level, f"{len(g):,}", *(r[level].percent() for r in rates.values())] for level, g in levels.items()
        ]
        rows.append([name, "Expert minus novice", "", *(gap.percent(" points") for gap in gaps)])
        drawn.append(plots.intervals(f"By {name.lower()}", rates, "Games won", shares=True))
        figures[labelling] = {level.lower(): share(g.won) for level, g in levels.items()}
    return Section(
        "success_by_level",
        "Success by level",
        "Whether people who know more find the target more often, by the quiz and by their own rating. A difference "
        "whose interval includes 0 may be chance.",
        plots=drawn,
        tables=[Table("Success under both labellings", ["Labelling", "Level", "Games", *successes.values()], rows, 2)],
        caution=too_small(sizes(by_level(games))),
        figures=figures,
    )


@dataclass(frozen=True)
class _Outcome:
    name: str
    values: Callable[[pd.DataFrame], pd.Series]
    is_share: bool = False


_COMPARED = {
    "success": _Outcome("Success", lambda games: games.won, True),
    "target_shown": _Outcome("Target shown", lambda games: games.target_shown_at.notna(), True),
    "turns": _Outcome("Turns", lambda games: games.turn_count),
    "minutes": _Outcome("Minutes", lambda games: games.seconds / 60),
    "rating": _Outcome("Exit rating", lambda games: games.rating),
}


def arms(cohort: Cohort, declared: Iterable[str]) -> Section | None:
    """The first declared arm that was played is the one that the others are compared with."""
    played = set(cohort.games.arm.dropna())
    games = cohort.games[cohort.games.won.notna()]
    groups = {arm: games[games.arm == arm] for arm in [*declared, *sorted(played)] if arm in played}
    if not groups:
        return None
    first = next(iter(groups))
    rows, drawn = [], []
    figures: dict[str, dict[str, Measure]] = {arm: {} for arm in groups}
    for key, outcome in _COMPARED.items():
        level, difference = (share, share_difference) if outcome.is_share else (mean, mean_difference)
        measures = {arm: level(outcome.values(some)) for arm, some in groups.items()}
        for arm, measure in measures.items():
            figures[arm][key], worded = measure, NONE
            if arm != first:
                gap = figures[arm][f"{key}_difference"] = difference(*map(outcome.values, (groups[arm], groups[first])))
                worded = gap.percent(" points") if outcome.is_share else gap.plain()
            value = measure.percent() if outcome.is_share else measure.plain()
            rows.append([outcome.name, arm, f"{measure.n:,}", value, worded])
        if key in ("success", "turns", "rating"):
            drawn.append(plots.intervals(outcome.name, {"": measures}, outcome.name, shares=outcome.is_share))
    return Section(
        "arms",
        "Study arms",
        f"Each arm's settled games, and its difference from the arm “{first}”.",
        plots=drawn,
        tables=[Table("Arms compared", ["Measure", "Arm", "Games", "Value", f"Difference from {first}"], rows, 2)],
        notes=["Intervals are not corrected for the number of comparisons. Games played outside any arm are left out."],
        caution=too_small({arm: len(some) for arm, some in groups.items()}),
        figures=figures,
    )
