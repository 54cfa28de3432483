"""Who was excluded, and whose data deserves a second look."""

from crs.research.report.cohort import Cohort
from crs.research.report.measures import NONE, percent, ratio, title
from crs.research.report.page import Section, Table
from crs.study.flags import MEANINGS

_IN_THE_RELEASE = ("pasted_story", "model_like_text", "straight_lined_quiz")  # it has no times, checks or catalogues


def exclusions(cohort: Cohort) -> Section | None:
    if (excluded := cohort.excluded).empty:
        return None
    reasons, arms = excluded.reason.value_counts().to_dict(), excluded.arm.value_counts().to_dict()
    stayed = cohort.people.arm.value_counts()
    by_arm = [[arm, f"{count:,}", percent(count / (count + stayed.get(arm, 0)))] for arm, count in arms.items()]
    return Section(
        "exclusions",
        "Exclusions",
        f"People whom moderators excluded: {len(excluded):,}. They are in no other figure of this report.",
        tables=[
            Table("By reason", ["Reason", "People"], [[reason, f"{count:,}"] for reason, count in reasons.items()]),
            Table("By arm", ["Arm", "People", "Of those assigned to it"], by_arm),
        ],
        figures={"people": len(excluded), "reasons": reasons, "arms": arms},
    )


def _counts(cohort: Cohort) -> dict[str, int | None]:
    """Games by flag; None where the record can't show it."""
    counts = cohort.flags.flag.value_counts()
    recorded = _IN_THE_RELEASE if cohort.kind == "imported" else MEANINGS
    unseen = {name: 0 if name in recorded else None for name in MEANINGS}
    return unseen | {str(name): int(count) for name, count in counts.items()}


def quality(cohort: Cohort) -> Section:
    games, counts = cohort.games, _counts(cohort)
    rows = [
        [title(name), MEANINGS.get(name, NONE)]
        + (["not recorded", NONE] if count is None else [f"{count:,}", percent(ratio(count, len(games)))])
        for name, count in counts.items()
    ]
    marked = cohort.flags.groupby("participant_id").flag.agg(", ".join)
    listed = [[person, names.replace("_", " ")] for person, names in marked.items()]
    reasons = cohort.turns.fallback.value_counts()
    fallbacks = [[reason, f"{count:,}", percent(count / len(cohort.turns))] for reason, count in reasons.items()]
    clean = games[~games.participant_id.isin(marked.index)]
    effect = f" Success without them is {percent(clean.success.mean())}." if listed and clean.success.count() else ""
    extended = games.extra_minutes[games.extra_minutes > 0]
    more_time = f"Games that moderators gave more time: {len(extended):,}, with {extended.sum():,g} minutes in all."
    return Section(
        "quality",
        "Quality flags",
        f"{len(listed):,} of {len(games):,} games have a flag. A flag removes nobody from this report.{effect}",
        tables=[
            Table("Flags", ["Flag", "Meaning", "Games", "Share"], rows, 2),
            Table("Why turns fell back", ["Reason", "Turns", "Of all turns"], fallbacks),
            Table("Who is flagged, by the participant_id of the exports", ["Participant", "Flags"], listed, 2, True),
        ],
        notes=[more_time] if len(extended) else [],
        figures={**counts, "extended_games": len(extended)},
    )
