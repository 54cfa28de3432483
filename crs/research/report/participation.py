"""Who took part, what they thought, and whose data deserves a second look."""

import pandas as pd

from crs.research.report import plots
from crs.research.report.cohort import Cohort, by_level
from crs.research.report.measures import mean, percent, ratio, title, too_small
from crs.research.report.page import Section, Table

SAME_ANSWER_SHARE = 0.9
RUSHED_SECONDS = 2.0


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
    note = (
        "The release holds only people who began a game, so it can't show who left earlier."
        if cohort.kind == "imported"
        else "People who withdrew are erased and appear nowhere. Anyone who runs out of time finishes with no choice."
    )
    return Section(
        "funnel",
        "From joining to finishing",
        f"{steps['Finished']:,} of the {steps['Joined']:,} who joined have finished.",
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
    groups = {"Found the target": games[games.won == 1], "Didn't find it": games[games.won == 0]} | by_level(games)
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


def _flagged(cohort: Cohort) -> dict[str, tuple[str, set[str] | None]]:
    """Each flag's meaning and people; None where the record can't show it."""
    people, games, quizzes = cohort.people, cohort.games, cohort.answers.groupby("participant_id")
    same = cohort.answers.groupby(["participant_id", "answer"]).size().groupby(level=0).max() / quizzes.size()
    pace, recorded = quizzes.seconds.median(), cohort.kind != "imported"
    return {
        "pasted_story": ("A message repeats a long run of the story", set(games.participant_id[games.pasted == 1])),
        "straight_lined_quiz": (
            f"The same answer to at least {SAME_ANSWER_SHARE:.0%} of statements",
            set(same.index[same >= SAME_ANSWER_SHARE]),
        ),
        "rushed_quiz": (
            f"A median of under {RUSHED_SECONDS:g} seconds a statement",
            set(pace.index[pace < RUSHED_SECONDS]) if recorded else None,
        ),
        "failed_attention": (
            "A wrong answer to an attention check",
            set(people.id[people.failed_attention == 1]) if recorded else None,
        ),
        "fallback_turns": (
            "The local engine stood in for the model on a turn",
            set(games.participant_id[games.fallback_turns > 0]) if recorded else None,
        ),
        "played_freely_first": (
            "Free play came before the study game",
            set(people.id[people.played_freely_first == 1]) if recorded else None,
        ),
    }


def quality(cohort: Cohort) -> Section:
    flags, joined = _flagged(cohort), int(cohort.people.enrolled.sum())
    marked: dict[str, list[str]] = {}
    rows = []
    for name, (meaning, people) in flags.items():
        size = ["not recorded", ""] if people is None else [f"{len(people):,}", percent(ratio(len(people), joined))]
        rows.append([title(name), meaning, *size])
        for person in people or ():
            marked.setdefault(person, []).append(title(name).lower())
    reasons = cohort.turns.fallback.value_counts()
    fallbacks = [[reason, f"{count:,}", percent(count / len(cohort.turns))] for reason, count in reasons.items()]
    clean = cohort.games[~cohort.games.participant_id.isin(marked)]
    effect = f" Success without them is {percent(clean.won.mean())}." if marked and clean.won.count() else ""
    return Section(
        "quality",
        "Quality flags",
        f"{len(marked):,} of {joined:,} people have a flag. A flag removes nobody from this report.{effect}",
        tables=[
            Table("Flags", ["Flag", "Meaning", "People", "Share"], rows, 2),
            Table("Why turns fell back", ["Reason", "Turns", "Of all turns"], fallbacks),
            Table(
                "Who is flagged, by the participant_id of the exports",
                ["Participant", "Flags"],
                [[person, ", ".join(names)] for person, names in sorted(marked.items())],
                2,
                folded=True,
            ),
        ],
        figures={name: None if people is None else len(people) for name, (_, people) in flags.items()},
    )
