"""Shares, means and differences with their 95% intervals, and how each is written."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd
from scipy import stats

NONE = "–"
ENOUGH = 30  # below this many, a share's interval is wider than 17 points each way


def number(value: float | None, digits: int = 2) -> str:
    return f"{value:z,.{digits}f}" if value is not None and math.isfinite(value) else NONE


def percent(value: float) -> str:
    return f"{value:z.1%}" if math.isfinite(value) else NONE


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else math.nan


def title(name: object) -> str:
    return str(name).replace("_", " ").capitalize()


@dataclass(frozen=True)
class Measure:
    """NaN stands for what the sample can't give."""

    value: float = math.nan
    low: float = math.nan
    high: float = math.nan
    n: int = 0

    def _worded(self, scale: float, digits: int, unit: str) -> str:
        if math.isnan(self.value):
            return NONE
        value, low, high = (number(scale * figure, digits) for figure in (self.value, self.low, self.high))
        return f"{value}{unit}" if math.isnan(self.low) else f"{value}{unit} ({low} to {high})"

    def percent(self, unit: str = "%") -> str:
        return self._worded(100, 1, unit)

    def plain(self, digits: int = 2) -> str:
        return self._worded(1, digits, "")


def share(values: pd.Series) -> Measure:
    """The share of ones among the known values, with Wilson's interval."""
    known = values.dropna()
    if known.empty:
        return Measure()
    low, high = stats.binomtest(int(known.sum()), len(known)).proportion_ci(method="wilson")
    return Measure(float(known.mean()), low, high, len(known))


def mean(values: pd.Series) -> Measure:
    """With Student's interval, where the values vary."""
    known = values.dropna().astype(float)
    if known.nunique() < 2:
        return Measure(known.mean(), n=len(known))
    low, high = stats.t.interval(0.95, len(known) - 1, known.mean(), known.sem())
    return Measure(known.mean(), low, high, len(known))


def share_difference(values: pd.Series, reference: pd.Series) -> Measure:
    """With Newcombe's interval."""
    a, b = share(values), share(reference)
    gap = a.value - b.value
    below, above = math.hypot(a.value - a.low, b.high - b.value), math.hypot(a.high - a.value, b.value - b.low)
    return Measure(gap, gap - below, gap + above, a.n + b.n)


def mean_difference(values: pd.Series, reference: pd.Series) -> Measure:
    """With Welch's interval, where both groups vary."""
    a, b = values.dropna().astype(float), reference.dropna().astype(float)
    if min(a.nunique(), b.nunique()) < 2:
        return Measure(a.mean() - b.mean(), n=len(a) + len(b))
    low, high = stats.ttest_ind(a, b, equal_var=False).confidence_interval()
    return Measure(a.mean() - b.mean(), low, high, len(a) + len(b))


def rank_correlation(first: pd.Series, second: pd.Series) -> Measure:
    """Spearman's, with Fisher's interval."""
    pairs = pd.DataFrame({"first": first, "second": second}).dropna()
    if len(pairs) < 4 or pairs.nunique().min() < 2:
        return Measure(n=len(pairs))
    result = stats.pearsonr(pairs["first"].rank(), pairs["second"].rank())
    low, high = result.confidence_interval()
    return Measure(result.statistic, low, high, len(pairs))


def spread(values: pd.Series) -> str:
    """Mean ± standard deviation."""
    known = values.dropna().astype(float)
    return f"{number(known.mean())} ± {number(known.std())}" if len(known) > 1 else number(known.mean())


def too_small(sizes: Mapping[str, int], unit: str = "games") -> str:
    """A caution that names the groups of fewer than ENOUGH. Empty when there is none."""
    if not any(sizes.values()):
        return f"The sample is too small: there are no {unit} to analyse here."
    few = ", ".join(f"{name} ({size})" for name, size in sizes.items() if size < ENOUGH)
    return few and f"The sample is too small to draw conclusions from. Fewer than {ENOUGH} {unit}: {few}."
