"""How well knowledge is estimated from talk: the paper's Table 3 and confusion matrices, and accuracy by turn."""

from collections.abc import Iterator
from dataclasses import asdict

import pandas as pd
from sqlite_utils import Database

from crs.catalog.load import Library
from crs.knowledge.corpus import TooFewGames
from crs.knowledge.estimate import LEVELS
from crs.knowledge.reader import READERS
from crs.knowledge.scoring import Scores
from crs.research.report import paper, plots
from crs.research.report.cohort import Cohort
from crs.research.report.estimator_scores import BASELINES, Scored, score_estimators
from crs.research.report.measures import Measure, number, too_small
from crs.research.report.page import Plot, Section, Table
from crs.settings import Settings

_TITLE = "Knowledge estimation (Table 3)"


def _accuracy(scores: Scores) -> Measure:
    return Measure(scores.accuracy, *scores.accuracy_interval, scores.games)


def _macro_f1(scores: Scores) -> Measure:
    return Measure(scores.macro_f1, *scores.macro_f1_interval, scores.games)


def _table(caption: str, scores: dict[str, Scores]) -> Table:
    rows = [
        [name, f"{s.games:,}", _accuracy(s).plain(3), _macro_f1(s).plain(3), number(s.rank_correlation)]
        for name, s in scores.items()
    ]
    return Table(caption, ["Method", "Games", "Accuracy", "Macro-F1", "Rank correlation with the quiz"], rows)


def _plots(scores: dict[str, Scores]) -> Iterator[Plot]:
    yield plots.intervals("Macro-F1", {"": {name: _macro_f1(s) for name, s in scores.items()}}, "Macro-F1")
    by_turn = pd.DataFrame({name: {at.turn: at.accuracy for at in scores[name].by_turn} for name in READERS})
    if len(by_turn):
        by_turn["chance"] = scores["chance"].accuracy
        yield plots.by_turn("Accuracy by turn", by_turn, "Accuracy", by_turn.to_numpy().max())
    for name, s in scores.items():
        if name not in BASELINES:
            yield plots.matrix(f"Confusion matrix: {name}", s.confusion, LEVELS, "Quiz label", "Estimate")


def _notes(scored: Scored, kind: str) -> Iterator[str]:
    how = (
        "are refitted in cross-validation, so no game is scored by a model that learned from it"
        if kind == "imported"
        else "use the study's weights as they are, on games that those weren't fitted on. Nothing is trained"
    )
    yield (
        f"The transcript methods {how}. Chance guesses in proportion to the labels; majority always names the "
        "commonest, which is why macro-F1 says more than accuracy. By turn, only typed messages count, and later "
        "turns rest on fewer games."
    )
    if scored.run:
        yield f"Plug-ins that were run in the same way, on the games of every arm: {', '.join(scored.run)}."
    if scored.stored:
        yield f"Scored by the last stored estimate, on the games that have one: {', '.join(scored.stored)}."
    else:
        yield "Run “recquest estimate --method M” on the study's database to add another method to the table."
    yield from dict.fromkeys(scores.note for scores in scored.scores.values() if scores.note)
    yield f"The paper's best macro-F1 is {max(f1 for *_, f1 in paper.ESTIMATORS)}, on other games."
    yield "These figures describe groups. One person's estimate is often wrong: base no decision about them on it."


def estimators(cohort: Cohort, db: Database, settings: Settings, library: Library) -> Section:
    lead = "How well a player's quiz label is told from their typed words, against guessing."
    if cohort.kind == "simulated":
        return Section("estimators", _TITLE, "Estimators are not scored on simulated players.")
    try:
        scored = score_estimators(cohort, db, settings, library)
    except TooFewGames as error:
        return Section("estimators", _TITLE, lead, caution=f"The sample is too small. {error}")
    scores = scored.scores
    published = [[name, number(accuracy, 3), number(f1, 3)] for name, accuracy, f1 in paper.ESTIMATORS]
    return Section(
        "estimators",
        _TITLE,
        lead,
        findings=[
            f"The plug-in {name} is missing or failed, so it wasn't run on these games." for name in scored.failed
        ],
        plots=list(_plots(scores)),
        tables=[
            _table("On these games", {name: s for name, s in scores.items() if not s.note}),
            _table("With probes, which is another task", {name: s for name, s in scores.items() if s.note}),
            Table("The paper's Table 3, on its own games", ["Method", "Accuracy", "Macro-F1"], published, folded=True),
        ],
        notes=list(_notes(scored, cohort.kind)),
        caution=too_small({name: s.games for name, s in scores.items()}),
        figures={name: asdict(s) for name, s in scores.items()},
    )
