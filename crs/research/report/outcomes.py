"""The paper's Table 1, and success by level."""

import pandas as pd

from crs.research.report import plots
from crs.research.report.cohort import Cohort, by_domain, by_level, sizes
from crs.research.report.measures import mean, percent, share, share_difference, spread, title, too_small
from crs.research.report.page import Section, Table
from crs.research.report.paper import SUCCESS_BY_LEVEL, reverses

LABELLINGS = {"label": "Quiz label", "self_rating": "Self-rating"}
_COUNTS = {"turn_count": "Turns", "preference_count": "Preferences", "recommendation_count": "Items shown"}


def successes_of(games: pd.DataFrame) -> dict[str, str]:
    """The columns of success that are worth showing."""
    if (games.target_verified == 1).all():
        return {"success": "Success"}
    return {"success": "Success as recorded", "success_verified": "On verified targets"}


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
    shown = {title(d): share(r.target_shown_at[r.success_verified.notna()].notna()) for d, r in groups.items()}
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
            | {"success_as_recorded": share(rows.success), "success_verified": share(rows.success_verified)}
            for domain, rows in groups.items()
        },
    )


def _reversal(labelling: str, column: str, games: pd.DataFrame) -> str:
    """Empty unless the other end of the scale than the paper's wins more often here."""
    novices, _, experts = (some[column] for some in by_level(games, labelling).values())
    ours, published = (novices.mean(), experts.mean()), SUCCESS_BY_LEVEL[labelling]
    if not reverses(published, ours):
        return ""
    gap = share_difference(experts, novices)
    certainty = "includes 0, so it may be chance" if gap.low <= 0 <= gap.high else "does not include 0"
    which = ", on verified targets" if column == "success_verified" else ""
    return (
        f"By {LABELLINGS[labelling].lower()}{which}, these figures reverse the paper's. Here novices win "
        f"{percent(ours[0])} of their games and experts {percent(ours[1])}; in the paper novices win "
        f"{percent(published[0])} and experts {percent(published[1])}. The interval of the difference here {certainty}."
    )


def success_by_level(cohort: Cohort) -> Section:
    games, successes = cohort.games, successes_of(cohort.games)
    rows, drawn, figures = [], [], {}
    for labelling, name in LABELLINGS.items():
        levels = by_level(games[games.success.notna()], labelling)
        rates = {kind: {level: share(g[column]) for level, g in levels.items()} for column, kind in successes.items()}
        gaps = [share_difference(levels["Expert"][column], levels["Novice"][column]) for column in successes]
        rows += [
            [name, level, f"{len(g):,}", *(r[level].percent() for r in rates.values())] for level, g in levels.items()
        ]
        rows.append([name, "Expert minus novice", "", *(gap.percent(" points") for gap in gaps)])
        drawn.append(plots.intervals(f"By {name.lower()}", rates, "Games won", shares=True))
        figures[labelling] = {level.lower(): share(g.success) for level, g in levels.items()}
    compared = () if cohort.kind == "simulated" else LABELLINGS
    reversals = {(by, column): _reversal(by, column, games) for by in compared for column in successes}
    return Section(
        "success_by_level",
        "Success by level",
        "Whether people who know more find the target more often, by the quiz and by their own rating. A difference "
        "whose interval includes 0 may be chance.",
        plots=drawn,
        tables=[Table("Success under both labellings", ["Labelling", "Level", "Games", *successes.values()], rows, 2)],
        findings=list(filter(None, reversals.values())),
        caution=too_small(sizes(by_level(games))),
        figures={**figures, "reverses_the_paper": [by for by in compared if reversals[by, "success"]]},
    )
