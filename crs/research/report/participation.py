"""Who took part, and what they thought."""

import pandas as pd

from crs.research.report import plots
from crs.research.report.cohort import Cohort, by_level
from crs.research.report.measures import mean, percent, ratio, title, too_small
from crs.research.report.page import Section, Table


def funnel(cohort: Cohort) -> Section:
    people, games = cohort.people[cohort.people.enrolled == 1], cohort.games
    steps = {
        "Joined": len(people),
        "Rated themselves": int(people.domain.count()),
        "Finished the quiz": int(people.quiz_score.count()),
        "Began a game": games.participant_id.nunique(),
        "Chose an item": games[games.outcome.isin(["found", "missed"])].participant_id.nunique(),
        "Finished": int((people.stage == "done").sum()),
    }
    unsettled = "no choice" if cohort.kind == "imported" else "still running"
    outcomes = {title(name): int(count) for name, count in games.outcome.fillna(unsettled).value_counts().items()}
    excluded = f" Excluded, and not counted here: {len(cohort.excluded):,}." if len(cohort.excluded) else ""
    note = (
        "The release holds only people who began a game, so it can't show who left earlier."
        if cohort.kind == "imported"
        else "People who withdrew are erased and appear nowhere. Anyone who runs out of time finishes with no choice."
    )
    return Section(
        "funnel",
        "From joining to finishing",
        f"{steps['Finished']:,} of the {steps['Joined']:,} who joined have finished.{excluded}",
        plots=[plots.bars("The funnel", steps, "People")]
        + ([plots.bars("How games ended", outcomes, "Games")] if outcomes else []),
        tables=[
            Table(
                "The funnel as a table",
                ["Step", "People", "Of those who joined"],
                [[step, f"{count:,}", percent(ratio(count, len(people)))] for step, count in steps.items()],
                folded=True,
            )
        ],
        notes=[note],
        figures={"people": steps, "outcomes": outcomes},
    )


def exit_survey(cohort: Cohort) -> Section:
    games = cohort.games
    counts = {str(rating): int((games.rating == rating).sum()) for rating in range(5, 0, -1)}
    groups = {"Found the target": games[games.success == 1], "Didn't find it": games[games.success == 0]} | by_level(
        games
    )
    overall, means = mean(games.rating), {name: mean(rows.rating) for name, rows in groups.items()}
    commented = games[games.comment.notna()].sort_values("rating", kind="stable")
    comments = [
        ["–" if pd.isna(rating) else int(rating), title(domain), comment]
        for rating, domain, comment in commented[["rating", "domain", "comment"]].to_numpy()
    ]
    drawn = [
        plots.bars("Ratings, from 5 (best) to 1", counts, "Games"),
        plots.intervals("Mean rating by outcome and quiz label", {"": means}, "Rating"),
    ]
    return Section(
        "exit",
        "Exit ratings and comments",
        f"Mean rating out of 5: {overall.plain()}. Ratings: {overall.n:,}. Comments: {len(comments):,}.",
        plots=drawn if overall.n else [],
        tables=[Table("Every comment, lowest rating first", ["Rating", "Domain", "Comment"], comments, 3, True)],
        caution=too_small({"in all": overall.n}, "ratings"),
        figures={"rating": overall, "counts": counts, "by_group": means, "comments": len(comments)},
    )
