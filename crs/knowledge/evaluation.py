"""Compare estimators with the quiz, never on a game that they learned from."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from crs.catalog.load import Library
from crs.knowledge import scoring
from crs.knowledge.corpus import Corpus, Labelled
from crs.knowledge.estimate import LEVELS, Estimate
from crs.knowledge.features import Array
from crs.knowledge.fitting import fit
from crs.knowledge.folds import Split, folds_of
from crs.knowledge.reader import READERS
from crs.knowledge.scoring import Scores
from crs.knowledge.table import Table, levels_of, tabulate
from crs.knowledge.weights import Weights

REPEATS = 5


def predict(weights: Weights, table: Table, departures: Sequence[Array] = ()) -> Array:
    """Without the rating and with it, as in READERS, then by row."""
    index = weights.text_index(table.features, table.messages, table.domain)
    ratings = [table.rating if rated else np.full(len(table.rating), np.nan) for rated in READERS.values()]
    return np.array([weights.predict(index, given, departures) for given in ratings])


def unseen_by(weights: Weights, corpus: Corpus) -> list[Labelled]:
    return corpus.without(set(weights.fitted_on)).require("score the weights on games that they weren't fitted on")


def _summarise(table: Table, repeats: Sequence[Array]) -> dict[str, Scores]:
    results, last = {}, table.last
    for name, rows in zip(READERS, np.stack(repeats, axis=1), strict=True):
        votes, probabilities = scoring.votes_of(rows[..., 0]).mean(0), rows[..., 1:].mean(0)
        bins = scoring.calibration(table.level, probabilities)
        results[name] = replace(
            scoring.score(table.level[last], votes[last]),
            rank_correlation=scoring.rank_correlation(probabilities[last] @ [0, 0.5, 1], table.percentile[last]),
            calibration_error=scoring.calibration_error(bins),
            calibration=bins,
            by_turn=scoring.by_turn(table.messages, table.level, votes, probabilities),
        )
    return results | scoring.baselines(table.level[last])


def cross_validate(
    corpus: Corpus, library: Library, *, split: Split = "folds", repeats: int = REPEATS
) -> dict[str, Scores]:
    """Refit the `transcript` methods in each fold. Also has `chance` and `majority`. Raises TooFewGames."""
    games = corpus.require("evaluate")
    table = tabulate(games, library)
    runs: dict[int, Array] = {}
    for fold in folds_of(games, split, repeats):
        predicted = runs.setdefault(fold.repeat, np.empty((len(READERS), len(table.game), 1 + len(LEVELS))))
        held_out = fold.held_out[table.game]
        predicted[:, held_out] = predict(fit(table.where(~held_out)), table.where(held_out))
    return _summarise(table, list(runs.values()))


def score_weights(corpus: Corpus, library: Library, weights: Weights) -> dict[str, Scores]:
    """As `cross_validate`, but nothing is fitted, so the corpus may hold games played on Discord."""
    table = tabulate(unseen_by(weights, corpus), library)
    return _summarise(table, [predict(weights, table)])


def score_estimates(games: Sequence[Labelled], estimates: Mapping[str, Estimate]) -> Scores:
    """Any method's last estimate of each game, by the game's id."""
    made = [estimates[game.id] for game in games]
    votes = scoring.votes_of(np.array([LEVELS.index(estimate.level) for estimate in made]))
    scores, percentiles = np.array([e.score for e in made]), np.array([game.percentile for game in games])
    return replace(
        scoring.score(levels_of(games), votes), rank_correlation=scoring.rank_correlation(scores, percentiles)
    )


def baselines_of(games: Sequence[Labelled]) -> dict[str, Scores]:
    return scoring.baselines(levels_of(games))
