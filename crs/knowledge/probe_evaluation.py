"""Score the methods that take probes in. The statements, their norms and the weights come from the training folds."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from crs.catalog.load import Library
from crs.knowledge.borrowing import with_probes
from crs.knowledge.corpus import TooFewGames
from crs.knowledge.evaluation import predict
from crs.knowledge.fitting import fit, fit_probes, norms_of
from crs.knowledge.folds import Fold, Predictions
from crs.knowledge.norms import Norms
from crs.knowledge.reader import PROBED_READERS
from crs.knowledge.scoring import Scores
from crs.knowledge.table import Table, tabulate
from crs.knowledge.weights import Weights
from crs.settings import Settings

OTHER_TASK = (
    "The +probes methods do a different task from the paper's: they are given the answers to some quiz statements, and "
    "their label comes from the other statements. Don't compare their figures with the paper's."
)


def probed_folds(folds: Iterable[Fold], count: int, settings: Settings) -> Iterator[Fold]:
    for fold in folds:
        games = with_probes(fold.games, fold.teachers, count, settings)
        if not any(game.transcript.probes for game in games):
            raise TooFewGames("These games have no answered probes, and no quiz answers to stand in for them.")
        yield replace(fold, games=games)


def fit_fold(fold: Fold, table: Table, norms: Norms) -> Weights:
    """`table` has the rows of all its games."""
    taught = table.of_games(~fold.held_out).labelled(fold.teachers)
    return fit_probes(fit(taught), taught, fold.teachers, norms)


def score_probes(folds: Iterable[Fold], library: Library, weights: Weights | None = None) -> dict[str, Scores]:
    """Over `probed_folds`. With `weights`, those are scored and none are fitted."""
    predictions = {name: Predictions() for name in PROBED_READERS}
    table = None
    for fold in folds:
        table = table or tabulate(fold.games, library)  # the text is the same in every fold
        norms = norms_of(fold.teachers, library)
        fitted = weights or fit_fold(fold, table, norms)
        probed = fitted.probed
        departures = [norms.departures(game.transcript, probed.by_difficulty) for game in fold.scored] if probed else []
        by_method = predict(fitted, table.where(table.last & fold.held_out[table.game]), departures)
        for made, rows in zip(predictions.values(), by_method, strict=True):
            made.add(fold, rows)
    return {name: replace(made.scores(), note=OTHER_TASK) for name, made in predictions.items()}
