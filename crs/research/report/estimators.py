"""How well knowledge is estimated from talk: the paper's Table 3 and confusion matrices, and accuracy by turn."""

from dataclasses import asdict
from pathlib import Path

import pandas as pd
from sqlite_utils import Database

from crs.catalog.load import Library
from crs.errors import UserError
from crs.knowledge.corpus import Corpus, TooFewGames, load_corpus
from crs.knowledge.estimate import LEVELS
from crs.knowledge.evaluation import REPEATS, cross_validate, score_estimates, score_weights
from crs.knowledge.methods import TUNED
from crs.knowledge.reader import READERS
from crs.knowledge.scoring import Scores
from crs.knowledge.transcripts import last_estimate
from crs.knowledge.tuned import Tuned
from crs.knowledge.weights import load_weights
from crs.research.report import paper, plots
from crs.research.report.cohort import Cohort
from crs.research.report.measures import Measure, number, too_small
from crs.research.report.page import Section, Table
from crs.settings import Settings

_TITLE = "Knowledge estimation (Table 3)"
_BASELINES = ("chance", "majority")
_MANY = 1500  # with this many games, dealing the folds again costs time and hardly moves a score


def _unseen(corpus: Corpus, method: str) -> Corpus:
    """A fine-tuned model isn't scored on its training games, nor at all once its folder can't say which they were."""
    if not method.startswith(TUNED):
        return corpus
    try:
        return corpus.without(set(Tuned(method, Path(method.removeprefix(TUNED))).card.fitted_on))
    except UserError:
        return Corpus([])


def _stored(corpus: Corpus, db: Database) -> dict[str, Scores]:
    """The methods that can't be run here, such as prompts, by the estimates that the database holds."""
    scores = {}
    for (method,) in db.execute("SELECT DISTINCT method FROM estimates ORDER BY 1").fetchall():
        if method not in READERS:
            games = _unseen(corpus, method).games
            made = {game.id: found for game in games if (found := last_estimate(db, game.id, method))}
            if made:
                scores[method] = score_estimates([game for game in corpus.games if game.id in made], made)
    return scores


def _accuracy(scores: Scores) -> Measure:
    return Measure(scores.accuracy, *scores.accuracy_interval, scores.games)


def _macro_f1(scores: Scores) -> Measure:
    return Measure(scores.macro_f1, *scores.macro_f1_interval, scores.games)


def estimators(cohort: Cohort, db: Database, settings: Settings, library: Library) -> Section:
    lead = "How well a player's quiz label is told from their typed words, against guessing."
    if cohort.kind == "simulated":
        return Section("estimators", _TITLE, "Estimators are not scored on simulated players.")
    ours = set(cohort.games.game_id)
    corpus = Corpus([game for game in load_corpus(db, settings, with_discord=True).games if game.id in ours])
    try:
        if cohort.kind == "imported":
            scores = cross_validate(corpus, library, repeats=REPEATS if len(corpus.games) < _MANY else 1)
            how = "are refitted in cross-validation, so no game is scored by a model that learned from it"
        else:
            scores = score_weights(corpus, library, load_weights(settings.estimator_weights))
            how = "use the study's weights as they are, on games that those weren't fitted on. Nothing is trained"
    except TooFewGames as error:
        return Section("estimators", _TITLE, lead, caution=f"The sample is too small. {error}")
    stored = _stored(corpus, db)
    scores = {name: scores[name] for name in READERS} | stored | {name: scores[name] for name in _BASELINES}

    rows = [
        [name, f"{s.games:,}", _accuracy(s).plain(3), _macro_f1(s).plain(3), number(s.rank_correlation)]
        for name, s in scores.items()
    ]
    published = [[name, number(accuracy, 3), number(f1, 3)] for name, accuracy, f1 in paper.ESTIMATORS]
    by_turn = pd.DataFrame({name: {at.turn: at.accuracy for at in scores[name].by_turn} for name in READERS})
    drawn = [plots.intervals("Macro-F1", {"": {name: _macro_f1(s) for name, s in scores.items()}}, "Macro-F1")]
    if len(by_turn):
        by_turn["chance"] = scores["chance"].accuracy
        drawn.append(plots.by_turn("Accuracy by turn", by_turn, "Accuracy", by_turn.to_numpy().max()))
    drawn += [
        plots.matrix(f"Confusion matrix: {name}", s.confusion, LEVELS, "Quiz label", "Estimate")
        for name, s in scores.items()
        if name not in _BASELINES
    ]
    notes = [
        f"The transcript methods {how}. Chance guesses in proportion to the labels; majority always names the "
        "commonest, which is why macro-F1 says more than accuracy. By turn, only typed messages count, and later "
        "turns rest on fewer games.",
        f"The paper's best macro-F1 is {max(f1 for *_, f1 in paper.ESTIMATORS)}, on other games.",
        "These figures describe groups. One person's estimate is often wrong: base no decision about them on it.",
        "Other methods are scored by their last stored estimate. A fine-tuned model looks better than it is on games "
        "that it was trained on."
        if stored
        else "Run “recquest estimate --method M” to add another method to the table.",
    ]
    return Section(
        "estimators",
        _TITLE,
        lead,
        plots=drawn,
        tables=[
            Table(
                "On these games", ["Method", "Games", "Accuracy", "Macro-F1", "Rank correlation with the quiz"], rows
            ),
            Table("The paper's Table 3, on its own games", ["Method", "Accuracy", "Macro-F1"], published, folded=True),
        ],
        notes=notes,
        caution=too_small({name: s.games for name, s in scores.items()}),
        figures={name: asdict(s) for name, s in scores.items()},
    )
