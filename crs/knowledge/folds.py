"""Deal games into folds, and score what was predicted for each fold by a method that didn't learn from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from crs.knowledge import scoring
from crs.knowledge.corpus import Labelled, TooFewGames
from crs.knowledge.estimate import LEVELS
from crs.knowledge.features import Array
from crs.knowledge.scoring import Scores
from crs.knowledge.table import levels_of

Split = Literal["folds", "domains"]

FOLDS = 5


@dataclass(frozen=True)
class Fold:
    repeat: int
    games: Sequence[Labelled]
    held_out: NDArray[np.bool_]  # by game

    @property
    def teachers(self) -> list[Labelled]:
        return list(compress(self.games, ~self.held_out))

    @property
    def scored(self) -> list[Labelled]:
        return list(compress(self.games, self.held_out))


def deal(games: Sequence[Labelled], folds: int, seed: int) -> NDArray[np.intp]:
    """A fold for each game, with each domain's levels spread evenly over the folds."""
    domains = np.array([game.transcript.domain for game in games])
    order = np.lexsort((np.random.default_rng(seed).random(len(games)), domains, levels_of(games)))
    return np.argsort(order) % folds


def _partitions(games: Sequence[Labelled], split: Split, repeats: int) -> list[NDArray[np.intp]]:
    if split == "folds":
        return [deal(games, FOLDS, seed) for seed in range(repeats)]
    names, partition = np.unique([game.transcript.domain for game in games], return_inverse=True)
    if len(names) < 2:
        raise TooFewGames("Leaving a domain out takes games in at least two domains.")
    return [partition]


def folds_of(games: Sequence[Labelled], split: Split, repeats: int) -> Iterator[Fold]:
    for repeat, partition in enumerate(_partitions(games, split, repeats)):
        yield from (Fold(repeat, games, partition == number) for number in np.unique(partition))


class Predictions:
    """One method's last estimate of each game, in each repeat, beside the label that the game had in its fold."""

    def __init__(self) -> None:
        self._repeats: dict[int, Array] = {}

    def add(self, fold: Fold, rows: Sequence[Sequence[float]] | Array) -> None:
        """A row a scored game: the level's place in LEVELS, then the three probabilities."""
        kept = self._repeats.setdefault(fold.repeat, np.empty((len(fold.games), 3 + len(LEVELS))))
        percentiles = np.array([game.percentile for game in fold.scored])
        kept[fold.held_out] = np.column_stack([levels_of(fold.scored), percentiles, np.array(rows)])

    def scores(self) -> Scores:
        kept = np.array(list(self._repeats.values()))
        truth, percentiles, levels, probabilities = kept[..., 0].astype(int), kept[..., 1], kept[..., 2], kept[..., 3:]
        bins = scoring.calibration(truth, probabilities)
        return replace(
            scoring.score(truth, scoring.votes_of(levels)),
            rank_correlation=scoring.rank_correlation(probabilities.mean(0) @ [0, 0.5, 1], percentiles.mean(0)),
            calibration_error=scoring.calibration_error(bins),
            calibration=bins,
        )
