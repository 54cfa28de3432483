"""Fit the `transcript` methods. Every choice is made here from the rows given, so a fold can't leak into another."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from crs.catalog.load import Library
from crs.knowledge.borrowing import with_probes
from crs.knowledge.corpus import Labelled
from crs.knowledge.features import DIRECTIONS, Array
from crs.knowledge.norms import Norms
from crs.knowledge.table import Table, tabulate
from crs.knowledge.weights import Head, Heads, Probed, Scale, Weights, head_inputs, progress, trust
from crs.settings import Settings

PENALTIES = (1e6, 3000.0, 1000.0, 300.0, 100.0)  # on a feature's departure from its expected direction
DOMAIN_PRIOR = 10.0  # games; a domain with fewer stays near the common centre
NEWTON_STEPS = 8
PROBES_FITTED = 5  # further ones add little, and are averaged in


def _game_weights(table: Table) -> Array:
    """Each game counts once, however long it is."""
    return np.asarray(1 / np.bincount(table.game)[table.game])


def _scale(table: Table) -> Scale:
    known = ~np.isnan(table.features)
    values, weights = np.nan_to_num(table.features), known * _game_weights(table)[:, None]
    total = np.maximum(weights.sum(0), 1e-9)
    stage = progress(table.messages)[:, None]
    mean, mean_stage = (weights * values).sum(0) / total, (weights * stage).sum(0) / total
    moved = stage - mean_stage
    trend = (weights * moved * (values - mean)).sum(0) / np.maximum((weights * moved**2).sum(0), 1e-9)
    residual = (values - mean - trend * moved) * known
    offsets = {}
    for name in np.unique(table.domain):
        rows = table.domain == name
        offset = (weights[rows] * residual[rows]).sum(0) / (weights[rows].sum(0) + DOMAIN_PRIOR)
        residual[rows] -= offset * known[rows]
        offsets[str(name)] = offset.tolist()
    spread = np.sqrt((residual[table.last] ** 2).sum(0) / np.maximum(known[table.last].sum(0), 1))
    return Scale(
        centre=(mean - trend * mean_stage).tolist(),
        domain_offsets=offsets,
        trend=trend.tolist(),
        spread=np.where(spread > 1e-6, spread, 1).tolist(),
    )


def _index(standard: Array, percentiles: Array) -> Array:
    """Ridge regression that shrinks toward equal weights and not toward none: a few hundred games can show that the
    features help, but hardly which helps most. Leave-one-out error picks the penalty."""
    directions = np.array(list(DIRECTIONS.values())) / np.sqrt(len(DIRECTIONS))
    design = np.column_stack([standard @ directions, standard])
    design, wanted = design - design.mean(0), percentiles - percentiles.mean()

    def solve(penalty: float) -> tuple[float, Array]:
        inverse = np.linalg.inv(design.T @ design + np.diag([1.0] + [penalty] * len(DIRECTIONS)))
        weights = inverse @ design.T @ wanted
        leverage = (design @ inverse * design).sum(1)
        return float(np.mean(((design @ weights - wanted) / (1 - leverage)) ** 2)), weights

    _, weights = min(map(solve, PENALTIES), key=lambda fit: fit[0])
    combined = weights[0] * directions + weights[1:]
    return np.asarray(combined / max(float((standard @ combined).std()), 1e-9))


def _head(table: Table, inputs: Array) -> Head:
    """Proportional odds, as two logistic regressions that share their slopes, over every turn of every game."""
    weights, slopes = np.tile(_game_weights(table), 2), inputs.shape[1]
    design = np.column_stack([np.tile(inputs, (2, 1)), -np.repeat(np.eye(2), len(inputs), axis=0)])
    above = np.concatenate([table.level > 0, table.level > 1])
    fitted, prior = np.zeros(slopes + 2), np.diag([1.0] * slopes + [0.01, 0.01])
    for _ in range(NEWTON_STEPS):
        chance = 0.5 + 0.5 * np.tanh(design @ fitted / 2)
        slope = design.T @ (weights * (above - chance)) - prior @ fitted
        fitted += np.linalg.solve(design.T * (weights * chance * (1 - chance)) @ design + prior, slope)
    # The likeliest level is nearly always the middle one. Naming each as often as it occurs serves macro-F1 better.
    levels = table.level[table.last]
    low, high = np.quantile(inputs[table.last] @ fitted[:slopes], [np.mean(levels == 0), np.mean(levels < 2)])
    text, rating, points, sureness, lower, upper = fitted
    return Head(
        text=text,
        rating=rating,
        points=points,
        sureness=sureness,
        thresholds=(lower, max(lower, upper)),
        cuts=(low, high),
    )


def _heads(table: Table, inputs: Array) -> Heads:
    return Heads(unrated=_head(table, inputs * (1, 0, 1, 1)), rated=_head(table, inputs))


def fit(table: Table, game_ids: Sequence[str] = ()) -> Weights:
    scale = _scale(table)
    standard = scale.standardise(table.features, table.messages, table.domain)
    weights = _index(standard[table.last], table.percentile[table.last])
    heads = _heads(table, head_inputs(standard @ weights * trust(table.messages), table.rating))
    return Weights(
        features=list(DIRECTIONS),
        scale=scale,
        index=weights.tolist(),
        unrated=heads.unrated,
        rated=heads.rated,
        fitted_on=list(game_ids),
    )


def norms_of(games: Sequence[Labelled], library: Library) -> Norms:
    asked = ((probe.statement, probe.points) for game in games for probe in game.transcript.probes)
    return Norms(library, chain(asked, *(game.quiz.items() for game in games)))


def fit_probes(weights: Weights, table: Table, games: Sequence[Labelled], norms: Norms) -> Weights:
    """Add heads for each number of probes that the games have. `table` has their rows, and gets their labels."""
    most = max(len(game.transcript.probes) for game in games)
    if not most:
        return weights
    table, by_difficulty = table.labelled(games), norms.by_difficulty()
    index = weights.text_index(table.features, table.messages, table.domain)
    departures = [norms.departures(game.transcript, by_difficulty) for game in games]
    sums = (np.array([given[:count].sum(0) for given in departures]) for count in range(1, most + 1))
    heads = [_heads(table, head_inputs(index, table.rating, summed[table.game])) for summed in sums]
    return weights.model_copy(update={"probed": Probed(by_difficulty=by_difficulty, heads=heads)})


def fit_all(games: Sequence[Labelled], library: Library, settings: Settings) -> Weights:
    """What `estimator fit` writes."""
    table, probed = tabulate(games, library), with_probes(games, games, PROBES_FITTED, settings)
    return fit_probes(fit(table, [game.id for game in games]), table, probed, norms_of(probed, library))
