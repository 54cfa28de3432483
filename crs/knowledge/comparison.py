"""Methods side by side: the bundled ones and plug-ins over the same folds, and models by their stored estimates."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from sqlite_utils import Database

from crs.catalog.load import Library
from crs.knowledge.batch import Batch, Job, stored_games
from crs.knowledge.corpus import Corpus
from crs.knowledge.estimate import LEVELS, WITH_PROBES, Estimate, Estimator
from crs.knowledge.evaluation import REPEATS, cross_validate, score_estimates, score_weights, unseen_by
from crs.knowledge.folds import Fold, Predictions, Split, folds_of
from crs.knowledge.plugged import Plugged
from crs.knowledge.probe_evaluation import OTHER_TASK, probed_folds, score_probes
from crs.knowledge.prompts import Prompted
from crs.knowledge.scoring import Scores
from crs.knowledge.tuned import Tuned
from crs.knowledge.weights import load_weights
from crs.settings import Settings


@dataclass(frozen=True)
class Design:
    split: Split | None  # None fits nothing: the weights in use and the plug-ins are scored as they are
    repeats: int = REPEATS
    probes: int = 0
    plugins: Sequence[str] = ()


async def _predictions(name: str, folds: Iterable[Fold], refit: bool) -> Predictions:
    plugin, predictions = Plugged(name), Predictions()
    for fold in folds:
        if refit and plugin.learns:
            plugin = Plugged(name)  # a new one, which remembers no other fold
            await plugin.fit([game.transcript for game in fold.teachers], [game.level for game in fold.teachers])
        elif fold.repeat:
            break  # it would say the same again
        made = [await plugin.estimate(game.transcript) for game in fold.scored]
        predictions.add(fold, [(LEVELS.index(estimate.level), *estimate.probabilities) for estimate in made])
    return predictions


def score_plugin(name: str, folds: Iterable[Fold], *, refit: bool) -> Scores:
    """With `refit`, its `fit`, if it has one, is given each fold's training games. Nothing is stored."""
    return asyncio.run(_predictions(name, folds, refit)).scores()


def compare(corpus: Corpus, library: Library, settings: Settings, design: Design) -> dict[str, Scores]:
    """The `transcript` methods, the baselines and the plug-ins. Raises TooFewGames or PluginError."""
    if design.split:
        weights, games = None, corpus.games
        results = cross_validate(corpus, library, split=design.split, repeats=design.repeats)
    else:
        weights = load_weights(settings.estimator_weights)
        games, results = unseen_by(weights, corpus), score_weights(corpus, library, weights)

    def folds() -> Iterator[Fold]:
        return folds_of(games, design.split or "folds", design.repeats)

    results |= {name: score_plugin(name, folds(), refit=not weights) for name in design.plugins}
    if design.probes:
        results |= score_probes(probed_folds(folds(), design.probes, settings), library, weights)
        for name in design.plugins:
            scores = score_plugin(name, probed_folds(folds(), design.probes, settings), refit=not weights)
            results[name + WITH_PROBES] = replace(scores, note=OTHER_TASK)
    return results


def score_method(
    db: Database, corpus: Corpus, estimator: Estimator, workers: int, progress: Callable[[int, int], None]
) -> Scores:
    """Leaves out the games that the method was trained on or shows as examples."""
    if isinstance(estimator, Tuned):
        corpus = corpus.without(set(estimator.card.fitted_on))
    elif isinstance(estimator, Prompted) and estimator.examples:
        corpus = corpus.without(estimator.examples.game_ids)
    games = corpus.require(f"score {estimator.name} on games that it hasn't learned from")
    wanted = {game.id for game in games}
    jobs = [job for job in stored_games(db, estimator.name) if job.game_id in wanted]
    estimates: dict[str, Estimate] = {}

    def keep(job: Job, estimate: Estimate) -> None:
        estimates[job.game_id] = estimate
        progress(len(estimates), len(jobs))

    # A folder may have been trained again under the same name, and estimating with it costs nothing.
    asyncio.run(Batch(db, estimator, redo=isinstance(estimator, Tuned)).run(jobs, keep, workers))
    return score_estimates(games, estimates)
