"""How well a set of items measures one thing. `points` has a row a person and a column an item."""

import math

import pandas as pd

FEWEST = 3  # two people always correlate perfectly


def discrimination(points: pd.DataFrame) -> pd.Series:
    """Each item's correlation with the mean of the others."""

    def of(own: pd.Series) -> float:
        pairs = pd.DataFrame({"own": own, "rest": points.drop(columns=own.name).mean(axis=1)}).dropna()
        return pairs.own.corr(pairs.rest) if len(pairs) >= FEWEST and pairs.nunique().min() > 1 else math.nan

    return pd.Series({name: of(points[name]) for name in points}, dtype=float)


def alpha(points: pd.DataFrame) -> float:
    """Cronbach's, over the items that most people answered and the people who answered them all."""
    common = points.loc[:, points.count() > len(points) / 2].dropna()
    people, items = common.shape
    if people < FEWEST or items < 2 or not (variance := common.sum(axis=1).to_numpy().var(ddof=1)):
        return math.nan
    return float(items / (items - 1) * (1 - common.var().sum() / variance))
