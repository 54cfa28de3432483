"""Scoring every estimator that a study has: the bundled ones, its plug-ins, and any whose estimates are stored."""

import logging
import sys
from contextlib import closing, redirect_stdout
from dataclasses import dataclass, replace
from pathlib import Path

from sqlite_utils import Database

from crs.catalog.load import Library
from crs.errors import UserError
from crs.knowledge.comparison import score_plugin
from crs.knowledge.corpus import Corpus, Labelled, load_corpus
from crs.knowledge.estimate import WITH_PROBES
from crs.knowledge.evaluation import REPEATS, cross_validate, score_estimates, score_weights, unseen_by
from crs.knowledge.folds import folds_of
from crs.knowledge.methods import TUNED, plugins_among, study_methods
from crs.knowledge.probe_evaluation import OTHER_TASK
from crs.knowledge.reader import READERS
from crs.knowledge.scoring import Scores
from crs.knowledge.transcripts import last_estimate
from crs.knowledge.tuned import Tuned
from crs.knowledge.weights import load_weights
from crs.research.report.cohort import Cohort
from crs.settings import Settings
from crs.store.provenance import public_name
from crs.store.research import open_research

BASELINES = ("chance", "majority")
_MANY = 1500  # with this many games, dealing the folds again costs time and hardly moves a score
_METHODS = "SELECT DISTINCT method FROM estimates ORDER BY 1"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Scored:
    scores: dict[str, Scores]
    run: list[str]  # plug-ins that were run on the games
    failed: list[str]  # plug-ins that couldn't be
    stored: list[str]  # methods that were scored by their stored estimates


def _unseen(corpus: Corpus, method: str, settings: Settings) -> list[Labelled]:
    """A fine-tuned model isn't scored on its training games, nor at all once its folder can't say which they were."""
    if not method.startswith(TUNED):
        return corpus.games
    with closing(open_research(settings.db)) as source:  # the snapshot has hidden the folder's path
        name = {public_name(name): name for (name,) in source.execute(_METHODS)}.get(method, method)
    try:
        return corpus.without(set(Tuned(name, Path(name.removeprefix(TUNED)).expanduser()).card.fitted_on)).games
    except UserError:
        return []


def _stored(games: list[Labelled], db: Database, method: str) -> Scores | None:
    made = {game.id: found for game in games if (found := last_estimate(db, game.id, method))}
    if not made:
        return None
    scores = score_estimates([game for game in games if game.id in made], made)
    return replace(scores, note=OTHER_TASK) if method.endswith(WITH_PROBES) else scores


def _plugin(name: str, games: list[Labelled], repeats: int, *, refit: bool) -> Scores | None:
    """Why one failed stays off the page, since the reason may name a path."""
    try:
        with redirect_stdout(sys.stderr):  # what it prints is kept apart from the figures
            return score_plugin(name, folds_of(games, "folds", repeats), refit=refit)
    except UserError as error:
        log.warning("%s The report goes on without running it.", error)
        return None


def score_estimators(cohort: Cohort, db: Database, settings: Settings, library: Library) -> Scored:
    """Only plug-ins that `settings` names are run, never one that only the data names. Raises TooFewGames."""
    ours = set(cohort.games.game_id)
    corpus = Corpus([game for game in load_corpus(db, settings, with_discord=True).games if game.id in ours])
    refit, repeats = cohort.kind == "imported", REPEATS if len(corpus.games) < _MANY else 1
    if refit:
        games, bundled = corpus.games, cross_validate(corpus, library, repeats=repeats)
    else:
        weights = load_weights(settings.estimator_weights)
        games, bundled = unseen_by(weights, corpus), score_weights(corpus, library, weights)
    plugins = plugins_among(study_methods(settings))
    run = {name: found for name in plugins if (found := _plugin(name, games, repeats, refit=refit))}
    others = [method for (method,) in db.execute(_METHODS).fetchall() if method not in {*READERS, *run}]
    stored = {name: found for name in others if (found := _stored(_unseen(corpus, name, settings), db, name))}
    scores = {name: bundled[name] for name in READERS} | run | stored | {name: bundled[name] for name in BASELINES}
    return Scored(scores, list(run), [name for name in plugins if name not in run], list(stored))
