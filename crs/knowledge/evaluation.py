"""Compare estimators with the quiz, never on a game that they learned from."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from crs.catalog.load import Library
from crs.knowledge import scoring
from crs.knowledge.corpus import Corpus, Labelled, TooFewGames
from crs.knowledge.estimate import LEVELS, Estimate
from crs.knowledge.features import Array
from crs.knowledge.fitting import fit
from crs.knowledge.reader import READERS
from crs.knowledge.scoring import Scores
from crs.knowledge.table import Table, tabulate
from crs.knowledge.weights import Weights

Split = Literal["folds", "domains"]

FOLDS, REPEATS = 5, 5


def _truth(games: Sequence[Labelled]) -> scoring.Levels:
    return np.array([LEVELS.index(game.level) for game in games])


def deal(games: Sequence[Labelled], folds: int, seed: int) -> NDArray[np.intp]:
    """A fold for each game, with each domain's levels spread evenly over the folds."""
    domains = np.array([game.transcript.domain for game in games])
    order = np.lexsort((np.random.default_rng(seed).random(len(games)), domains, _truth(games)))
    return np.argsort(order) % folds


def _partitions(games: Sequence[Labelled], split: Split, repeats: int) -> Iterator[NDArray[np.intp]]:
    if split == "folds":
        yield from (deal(games, FOLDS, seed) for seed in range(repeats))
        return
    names, folds = np.unique([game.transcript.domain for game in games], return_inverse=True)
    if len(names) < 2:
        raise TooFewGames("Leaving a domain out takes games in at least two domains.")
    yield folds


def _predict(weights: Weights, table: Table) -> Array:
    """By method, then by row."""
    ratings = [table.rating if rated else np.full(len(table.rating), np.nan) for rated in READERS.values()]
    return np.array([weights.predict(table.features, table.messages, table.domain, given) for given in ratings])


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
    table, runs = tabulate(games, library), []
    for partition in _partitions(games, split, repeats):
        predicted = np.empty((len(READERS), len(table.game), 1 + len(LEVELS)))
        for fold in np.unique(partition):
            held_out = partition[table.game] == fold
            predicted[:, held_out] = _predict(fit(table.where(~held_out)), table.where(held_out))
        runs.append(predicted)
    return _summarise(table, runs)


def score_weights(corpus: Corpus, library: Library, weights: Weights) -> dict[str, Scores]:
    """As `cross_validate`, but nothing is fitted, so the corpus may hold games played on Discord."""
    unseen = corpus.without(set(weights.fitted_on)).require("score the weights on games that they weren't fitted on")
    table = tabulate(unseen, library)
    return _summarise(table, [_predict(weights, table)])


def score_estimates(games: Sequence[Labelled], estimates: Mapping[str, Estimate]) -> Scores:
    """Any method's last estimate of each game, by the game's id."""
    made = [estimates[game.id] for game in games]
    votes = scoring.votes_of(np.array([LEVELS.index(estimate.level) for estimate in made]))
    scores, percentiles = np.array([e.score for e in made]), np.array([game.percentile for game in games])
    return replace(scoring.score(_truth(games), votes), rank_correlation=scoring.rank_correlation(scores, percentiles))


def baselines_of(games: Sequence[Labelled]) -> dict[str, Scores]:
    return scoring.baselines(_truth(games))
