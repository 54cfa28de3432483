"""How well the quiz measures, and how well people judge themselves."""

import pandas as pd

from crs.knowledge.estimate import LEVELS
from crs.research.report import plots
from crs.research.report.cohort import Cohort, by_domain, by_level, sizes
from crs.research.report.measures import number, percent, rank_correlation, share, spread, title, too_small
from crs.research.report.page import Section, Table
from crs.research.report.reliability import alpha, discrimination

WEAK = 0.1  # a statement that discriminates less than this adds little but noise


def _statements(points: pd.DataFrame) -> pd.DataFrame:
    """`points` has a row a person and a column a statement."""
    right = (points > 0).sum() / points.count()
    columns = {"people": points.count(), "answered_correctly": right, "discrimination": discrimination(points)}
    return pd.DataFrame(columns).rename_axis("statement")


def quiz(cohort: Cohort) -> Section:
    people = by_domain(cohort.people[cohort.people.quiz_score.notna()])
    rows, frames, figures = [], [], {}
    for domain, answers in by_domain(cohort.answers).items():
        points = answers.pivot_table("points", "participant_id", "statement")
        statements, reliability = _statements(points), alpha(points)
        frames.append(statements.assign(domain=domain).reset_index().sort_values("discrimination"))
        correct, telling = statements.answered_correctly, statements.discrimination
        scores = people[domain].label_score
        weak = f"{(telling < WEAK).sum()} of {telling.count()}"
        rows.append([title(domain), f"{len(scores):,}", spread(scores), percent(correct.mean())])
        rows[-1] += [number(telling.median()), weak, number(reliability)]
        figures[domain] = {"people": len(scores), "mean_score": scores.mean(), "answered_correctly": correct.mean()}
        figures[domain] |= {"median_discrimination": telling.median(), "alpha": reliability}
    drawn, listed = [], []
    if frames:
        every = pd.concat(frames)
        difficulty = {title(domain): 100 * some.answered_correctly for domain, some in by_domain(every).items()}
        drawn = [
            plots.boxes("Difficulty of statements", difficulty, "Answered correctly, %"),
            plots.scatter("Each statement", every, "domain", "answered_correctly", "discrimination"),
        ]
        drawn = drawn if every.discrimination.count() else []
        listed = [
            [title(row["domain"]), row["statement"], percent(row["answered_correctly"]), number(row["discrimination"])]
            for row in every.to_dict("records")
        ]
    head = ["Domain", "People", "Score", "Correct", "Median discrimination", "Weak statements", "Reliability (alpha)"]
    return Section(
        "quiz",
        "The quiz",
        "Difficulty is shown as the share of answers on the right side, whether “probably” or “definitely”. "
        "Discrimination is the correlation of a statement's points with the rest of the score. Reliability is "
        "Cronbach's alpha; under 0.7, many people would get another label on another day.",
        plots=drawn,
        tables=[
            Table("Difficulty, discrimination and reliability", head, rows),
            Table(
                "Every statement, weakest first", ["Domain", "Statement", "Correct", "Discrimination"], listed, 2, True
            ),
        ],
        notes=[
            f"A weak statement has a discrimination under {WEAK}. Attention checks are left out, and so is any "
            "statement that was a probe for someone."
        ],
        caution=too_small(sizes(people), "finished quizzes"),
        figures=figures,
    )


def self_rating(cohort: Cohort) -> Section:
    people = cohort.people.dropna(subset=["self_rating", "label"])
    levels = by_level(people, "self_rating")
    rho = rank_correlation(people.self_rating.map(LEVELS.index), people.percentile)
    agreement = share(people.self_rating == people.label)
    counts = [[len(some) for some in by_level(rated).values()] for rated in levels.values()]
    percentiles = {level: some.percentile for level, some in levels.items()}
    drawn = [
        plots.boxes("Quiz standing by self-rating", percentiles, "Percentile within the domain"),
        plots.matrix("Self-rating against quiz label", counts, LEVELS, "Self-rating", "Quiz label"),
    ]
    rows = [
        [level, f"{len(some):,}", spread(some.label_score), number(some.percentile.median(), 0)]
        for level, some in levels.items()
    ]
    summary = [["Rank correlation with quiz standing", rho.plain()], ["The same level by both", agreement.percent()]]
    return Section(
        "self_rating",
        "Self-rating against score",
        "Whether people's own rating agrees with the quiz.",
        plots=drawn if len(people) else [],
        tables=[
            Table("Scores by self-rating", ["Self-rating", "People", "Score", "Median percentile"], rows),
            Table("Agreement", ["Measure", "Value"], summary),
        ],
        caution=too_small(sizes(levels), "people"),
        figures={"rank_correlation": rho, "agreement": agreement, "counts": counts},
    )
