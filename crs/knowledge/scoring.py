"""How good a set of predictions is."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from crs.knowledge.estimate import LEVELS
from crs.knowledge.features import Array

RESAMPLES = 500
TURNS, MIN_AT_TURN = 15, 20
BINS = 10

Levels = NDArray[np.intp]


@dataclass(frozen=True)
class AtTurn:
    turn: int  # messages of the player's own words so far
    games: int
    accuracy: float
    macro_f1: float
    calibration_error: float


@dataclass(frozen=True)
class Bin:
    """Probabilities of about the same size, and how often their level was the true one."""

    predicted: float
    observed: float
    share: float


@dataclass(frozen=True)
class Scores:
    """Intervals are 95%, from resampling games. `confusion` has a row a true level, in the order of LEVELS."""

    games: int
    accuracy: float
    macro_f1: float
    accuracy_interval: tuple[float, float]
    macro_f1_interval: tuple[float, float]
    confusion: list[list[float]]
    rank_correlation: float | None = None  # of the score with the quiz percentile
    calibration_error: float | None = None  # over every turn
    calibration: list[Bin] = field(default_factory=list)
    by_turn: list[AtTurn] = field(default_factory=list)
    note: str = ""  # why these figures can't stand beside the others


def votes_of(levels: Array | Levels) -> Array:
    """A row a prediction, with 1 in its level's column. Averaging these combines repeats."""
    return np.asarray(np.eye(len(LEVELS))[levels.astype(int)])


def _confusion(truth: Levels, votes: Array) -> Array:
    """Both may have a first axis of repeats, which are averaged. That lets a game's label differ between them."""
    return votes_of(truth.ravel()).T @ votes.reshape(-1, len(LEVELS)) / len(np.atleast_2d(truth))


def _quality(truth: Levels, votes: Array) -> tuple[float, float]:
    confusion = _confusion(truth, votes)
    f1 = 2 * confusion.diagonal() / np.maximum(confusion.sum(0) + confusion.sum(1), 1e-9)
    return round(float(confusion.trace() / truth.shape[-1]), 4), round(float(f1.mean()), 4)


def _scores(truth: Levels, votes: Array, draw: Callable[[np.random.Generator], tuple[float, float]]) -> Scores:
    rng = np.random.default_rng(0)
    low, high = np.quantile([draw(rng) for _ in range(RESAMPLES)], [0.025, 0.975], axis=0).round(4).tolist()
    confusion = _confusion(truth, votes).round(1).tolist()
    return Scores(truth.shape[-1], *_quality(truth, votes), (low[0], high[0]), (low[1], high[1]), confusion)


def score(truth: Levels, votes: Array) -> Scores:
    def resample(rng: np.random.Generator) -> tuple[float, float]:
        games = rng.integers(truth.shape[-1], size=truth.shape[-1])
        return _quality(truth[..., games], votes[..., games, :])

    return _scores(truth, votes, resample)


def baselines(truth: Levels) -> dict[str, Scores]:
    """Guessing in proportion to the levels, whose interval is the range of luck, and always naming the commonest."""
    shares = votes_of(truth).mean(0)
    guesses = np.tile(shares, (len(truth), 1))
    return {
        "chance": _scores(truth, guesses, lambda rng: _quality(truth, votes_of(rng.permutation(truth)))),
        "majority": score(truth, votes_of(np.full(len(truth), shares.argmax()))),
    }


def rank_correlation(scores: Array, percentiles: Array) -> float | None:
    from scipy.stats import spearmanr

    return round(float(spearmanr(scores, percentiles)[0]), 4) if np.ptp(scores) and np.ptp(percentiles) else None


def calibration(truth: Levels, probabilities: Array) -> list[Bin]:
    predicted, happened = probabilities.ravel(), votes_of(truth).ravel()
    bins = np.minimum(predicted * BINS, BINS - 1).astype(int)
    return [
        Bin(*(round(float(values.mean()), 4) for values in (predicted[inside], happened[inside], inside)))
        for inside in (bins == number for number in np.unique(bins))
    ]


def calibration_error(bins: list[Bin]) -> float:
    return round(sum(part.share * abs(part.predicted - part.observed) for part in bins), 4)


def by_turn(turns: Array, truth: Levels, votes: Array, probabilities: Array) -> list[AtTurn]:
    """Each turn that enough games reached."""
    return [
        AtTurn(
            turn,
            int(at.sum()),
            *_quality(truth[at], votes[at]),
            calibration_error(calibration(truth[at], probabilities[at])),
        )
        for turn in range(1, TURNS + 1)
        if (at := turns == turn).sum() >= MIN_AT_TURN
    ]
