"""Score the methods that can't be refitted in folds: the prompts and fine-tuned models."""

import asyncio
from collections.abc import Callable

from sqlite_utils import Database

from crs.knowledge.batch import Batch, Job, stored_games
from crs.knowledge.corpus import Corpus
from crs.knowledge.estimate import Estimate, Estimator
from crs.knowledge.evaluation import score_estimates
from crs.knowledge.prompts import Prompted
from crs.knowledge.scoring import Scores
from crs.knowledge.tuned import Tuned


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
