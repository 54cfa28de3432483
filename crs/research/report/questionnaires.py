"""The answers to a study's own questionnaires: a section for each."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

import pandas as pd
from sqlite_utils import Database

from crs.research.report import plots
from crs.research.report.cohort import Cohort, by_arm
from crs.research.report.contrasts import UNCORRECTED, Contrast, contrast
from crs.research.report.measures import NONE, mean, number, share, too_small
from crs.research.report.page import Plot, Section, Table
from crs.research.report.reliability import alpha, discrimination

_QUESTIONS = """SELECT column_name, questionnaire, type, text, coalesce(options, '[]'), reverse, scale_column
                FROM questions ORDER BY rowid"""


@dataclass(frozen=True)
class Question:
    column: str
    questionnaire: str
    type: str
    text: str
    options: list[str]
    reverse: bool
    scale: str | None  # the column of its scale's mean


@dataclass(frozen=True)
class Summary:
    """Of a scale or of one other question."""

    tables: list[Table]
    figures: dict[str, object]
    plots: list[Plot] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Respondents:
    everyone: pd.DataFrame
    arms: dict[str, pd.DataFrame]  # empty unless there are two to compare

    def means(self, column: str) -> Contrast:
        return contrast({arm: people[column].astype(float) for arm, people in self.arms.items()})


def load_questions(db: Database) -> list[Question]:
    return [
        Question(column, name, kind, text, json.loads(options), bool(reverse), scale)
        for column, name, kind, text, options, reverse, scale in db.execute(_QUESTIONS)
    ]


def _by_arm(caption: str, found: Contrast) -> Table:
    return Table(caption, ["Arm", "People", *found.head], found.rows())


def _scores(item: Question, people: pd.DataFrame) -> pd.Series:
    points = people[item.column].astype(float)
    return len(item.options) + 1 - points if item.reverse else points


def _scale(column: str, items: Sequence[Question], people: Respondents) -> Summary:
    scored = people.everyone.dropna(subset=column)
    scores = pd.DataFrame({item.column: _scores(item, scored) for item in items})
    overall, arms = mean(scored[column]), people.means(column)
    reliability, telling, means = alpha(scores), discrimination(scores), {name: mean(scores[name]) for name in scores}
    whole = [[f"{overall.n:,}", overall.plain(), number(scored[column].astype(float).std()), number(reliability)]]
    rows = [
        [
            f"{item.text} (reversed)" if item.reverse else item.text,
            f"1 to {len(item.options)}",
            f"{means[item.column].n:,}",
            means[item.column].plain(),
            number(telling[item.column]),
        ]
        for item in items
    ]
    notes = [
        "A person's score is the mean of their scale items, with reverse-scored ones turned round, if they answered "
        "at least half. Cronbach's alpha is over the items that most people answered, and those who answered them all."
    ]
    if len({len(item.options) for item in items}) > 1:
        notes.append("These items have different numbers of points, so the longer ones weigh more in the mean.")
    return Summary(
        [
            Table("The scale", ["People", "Mean", "Standard deviation", "Reliability (alpha)"], whole, 0),
            _by_arm("The scale by arm", arms),
            Table("Its items", ["Item", "Points", "People", "Mean score", "Correlation with the rest"], rows),
        ],
        {"mean": overall, "alpha": reliability, "items": means} | arms.figures,
        [plots.intervals("The scale by arm", {"": arms.values}, "Mean score")] if arms.values else [],
        notes,
    )


def _picked(question: Question, option: str, people: pd.DataFrame) -> pd.Series:
    answers = people[question.column].dropna()
    return answers.map(lambda text: option in json.loads(text)) if question.type == "multiple" else answers == option


def _choice(question: Question, people: Respondents) -> Summary:
    picked = {option: _picked(question, option, people.everyone) for option in question.options}
    counts = {option: int(who.sum()) for option, who in picked.items()}
    arms = {
        option: contrast({arm: _picked(question, option, some) for arm, some in people.arms.items()}, is_share=True)
        for option in question.options
    }
    answered = int(people.everyone[question.column].count())
    rows = [[option, f"{counts[option]:,}", share(who).percent()] for option, who in picked.items()]
    compared = [[option, *row] for option, found in arms.items() for row in found.rows()]
    head = ["Answer", "Arm", "People asked", *arms[question.options[0]].head]
    return Summary(
        [
            Table(question.text, ["Answer", "People", f"Of the {answered:,} who answered"], rows),
            Table("The same by arm", head, compared, 2, folded=True),
        ],
        {"answered": answered, "counts": counts, "by_option": {option: one.figures for option, one in arms.items()}},
    )


def _number(question: Question, people: Respondents) -> Summary:
    values, arms = people.everyone[question.column].dropna().astype(float), people.means(question.column)
    overall = mean(values)
    marks = {name: float(values.quantile(at)) for name, at in (("lowest", 0), ("median", 0.5), ("highest", 1))}
    row = [f"{overall.n:,}", overall.plain(), *map(number, marks.values())]
    return Summary(
        [
            Table(question.text, ["People", "Mean", "Lowest", "Median", "Highest"], [row], 0),
            _by_arm("The same by arm", arms),
        ],
        {"answered": overall.n, "mean": overall, **marks} | arms.figures,
    )


def _text(question: Question, people: Respondents) -> Summary:
    wrote = people.everyone.dropna(subset=question.column)
    head, columns = (["Arm", "Answer"], ["arm", question.column]) if people.arms else (["Answer"], [question.column])
    rows = wrote[columns].fillna(NONE).to_numpy().tolist()
    caption = f"{question.text} (answers: {len(rows):,})"
    return Summary([Table(caption, head, rows, len(head), folded=True)], {"answered": len(rows)})


_SUMMARISE = {"single": _choice, "multiple": _choice, "number": _number, "text": _text}


def _section(name: str, questions: Sequence[Question], answered: pd.DataFrame, declared: Sequence[str]) -> Section:
    arms = by_arm(answered, declared)
    people = Respondents(answered, arms if len(arms) > 1 else {})
    items = [question for question in questions if question.scale]
    scale = {"scale": _scale(items[0].scale or "", items, people)} if items else {}
    others = {one.column: _SUMMARISE[one.type](one, people) for one in questions if one.type != "scale"}
    summaries = [*scale.values(), *others.values()]
    return Section(
        f"questionnaire_{name}",
        f"Questionnaire: {name}",
        f"People who answered any of it: {len(answered):,}. Answers that followed a voided game are left out.",
        plots=[plot for summary in summaries for plot in summary.plots],
        tables=[table for summary in summaries for table in summary.tables],
        notes=[note for summary in summaries for note in summary.notes] + ([UNCORRECTED] if people.arms else []),
        caution=too_small({arm: len(some) for arm, some in (people.arms or {"in all": answered}).items()}, "people"),
        figures={"people": len(answered), "questions": {key: one.figures for key, one in others.items()}}
        | {key: one.figures for key, one in scale.items()},
    )


def questionnaires(cohort: Cohort, questions: Sequence[Question], declared_arms: Sequence[str]) -> list[Section]:
    sections = []
    for name in dict.fromkeys(question.questionnaire for question in questions):
        own = [question for question in questions if question.questionnaire == name]
        answered = cohort.responses.dropna(subset=[question.column for question in own], how="all")
        if len(answered):
            sections.append(_section(name, own, answered, declared_arms))
    return sections
