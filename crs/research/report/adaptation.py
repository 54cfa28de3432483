"""Probes, and how often the adaptive style left its neutral tone."""

import pandas as pd

from crs.research.report import plots
from crs.research.report.cohort import Cohort, by_level, sizes
from crs.research.report.measures import Measure, mean, number, percent, share, too_small
from crs.research.report.page import Section, Table

_DIRECTIONS = ("guided", "technical")


def probes(cohort: Cohort) -> Section | None:
    games = cohort.games[cohort.games.probes > 0]
    if games.empty:
        return None
    asked, played = by_level(cohort.probes) | {"Everyone": cohort.probes}, by_level(games) | {"Everyone": games}
    rows, figures = [], {}
    for level, some in asked.items():
        answered = some.dropna(subset="points")
        right = mean((answered.points > 0).groupby(answered.game_id).mean())  # one person's answers resemble each other
        counts = {"games": len(played[level]), "asked": len(some), "answered": len(answered)}
        rows.append([level, *(f"{n:,}" for n in counts.values()), percent(right.value)])
        rows[-1].append(number(float(answered.seconds.dropna().quantile(0.5)), 1))
        figures[level.lower()] = counts | {"right": right.value}
    return Section(
        "probes",
        "Probes",
        "Quiz statements that were slipped into the chat. They are no part of anyone's label.",
        tables=[Table("By quiz label", ["Quiz label", "Games", "Asked", "Answered", "Right", "Median seconds"], rows)],
        notes=["Right is a game's share of answers on the right side, averaged over games."],
        caution=too_small(sizes(by_level(games))),
        figures=figures,
    )


def _adaptive_games(cohort: Cohort) -> pd.DataFrame:
    """With `direction`, the last tone other than neutral, and `turns_adapted`, a share."""
    games = cohort.games[(cohort.games["style"] == "adaptive") & (cohort.games.turn_count > 0)]
    tones = cohort.turns[cohort.turns["style"].isin(_DIRECTIONS)].groupby("game_id")["style"]
    turns_adapted = games.game_id.map(tones.size()).fillna(0) / games.turn_count
    return games.assign(direction=games.game_id.map(tones.last()), turns_adapted=turns_adapted)


def _shares(games: pd.DataFrame) -> dict[str, dict[str, Measure]]:
    return {
        level: {"adapted": share(some.direction.notna())}
        | {direction: share(some.direction == direction) for direction in _DIRECTIONS}
        | {"turns": mean(some.turns_adapted)}
        for level, some in (by_level(games) | {"Everyone": games}).items()
    }


def _table(caption: str, games: pd.DataFrame) -> Table:
    rows = [
        [
            level,
            f"{found['adapted'].n:,}",
            *(found[key].percent() for key in ("adapted", *_DIRECTIONS)),
            percent(found["turns"].value),
        ]
        for level, found in _shares(games).items()
    ]
    return Table(caption, ["Quiz label", "Games", "Adapted", "To guided", "To technical", "Turns adapted"], rows)


def adaptation(cohort: Cohort) -> Section | None:
    if (games := _adaptive_games(cohort)).empty:
        return None
    probed = games.probes > 0
    groups = {name: some for name, some in (("with", games[probed]), ("without", games[~probed])) if len(some)}
    overall = _shares(games)
    series = {f"To {way}": {level: found[way] for level, found in overall.items()} for way in _DIRECTIONS}
    return Section(
        "adaptation",
        "The adaptive style",
        f"The recommender changed its tone in {games.direction.count():,} of the {len(games):,} games that were "
        "played in the adaptive style. It should turn guided for novices and technical for experts.",
        plots=[plots.intervals("Direction by quiz label", series, "Games", shares=True)],
        tables=[_table(f"Games {name} probes", some) for name, some in groups.items()],
        notes=[
            "A game adapted if any turn was guided or technical, and its direction is that of the last such turn. "
            "The tone also changes when a player asks for simpler or more technical words."
        ],
        caution=too_small(sizes(by_level(games))),
        figures={level.lower(): found for level, found in overall.items()}
        | {f"{name}_probes": {k.lower(): v for k, v in _shares(some).items()} for name, some in groups.items()},
    )
