"""Fit the `transcript` methods. Every choice is made here from the rows given, so a fold can't leak into another."""

from collections.abc import Sequence

import numpy as np

from crs.knowledge.features import DIRECTIONS, Array
from crs.knowledge.table import Table
from crs.knowledge.weights import Head, Scale, Weights, progress, trust

PENALTIES = (1e6, 3000.0, 1000.0, 300.0, 100.0)  # on a feature's departure from its expected direction
DOMAIN_PRIOR = 10.0  # games; a domain with fewer stays near the common centre
NEWTON_STEPS = 8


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


def _head(table: Table, index: Array, ratings: Array) -> Head:
    """Proportional odds, as two logistic regressions that share their slopes, over every turn of every game."""
    inputs, weights = np.column_stack([index, ratings]), np.tile(_game_weights(table), 2)
    design = np.column_stack([np.tile(inputs, (2, 1)), -np.repeat(np.eye(2), len(index), axis=0)])
    above = np.concatenate([table.level > 0, table.level > 1])
    fitted, prior = np.zeros(4), np.diag([1.0, 1.0, 0.01, 0.01])
    for _ in range(NEWTON_STEPS):
        chance = 0.5 + 0.5 * np.tanh(design @ fitted / 2)
        slope = design.T @ (weights * (above - chance)) - prior @ fitted
        fitted += np.linalg.solve(design.T * (weights * chance * (1 - chance)) @ design + prior, slope)
    # The likeliest level is nearly always the middle one. Naming each as often as it occurs serves macro-F1 better.
    levels = table.level[table.last]
    low, high = np.quantile(inputs[table.last] @ fitted[:2], [np.mean(levels == 0), np.mean(levels < 2)])
    return Head(text=fitted[0], rating=fitted[1], thresholds=(fitted[2], fitted[2:].max()), cuts=(low, high))


def fit(table: Table, game_ids: Sequence[str] = ()) -> Weights:
    scale = _scale(table)
    standard = scale.standardise(table.features, table.messages, table.domain)
    weights = _index(standard[table.last], table.percentile[table.last])
    index = standard @ weights * trust(table.messages)
    return Weights(
        features=list(DIRECTIONS),
        scale=scale,
        index=weights.tolist(),
        unrated=_head(table, index, np.zeros(len(index))),
        rated=_head(table, index, np.nan_to_num(table.rating)),
        fitted_on=list(game_ids),
    )
