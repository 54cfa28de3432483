"""One measure in each arm, and each arm's difference from the first."""

from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd

from crs.research.report.measures import NONE, Measure, mean, mean_difference, share, share_difference

UNCORRECTED = "Intervals are not corrected for the number of comparisons."


@dataclass(frozen=True)
class Contrast:
    is_share: bool
    values: dict[str, Measure]  # by arm
    differences: dict[str, Measure]  # by arm, without the first

    @property
    def head(self) -> list[str]:
        return ["Share" if self.is_share else "Mean", f"Difference from {next(iter(self.values), NONE)}"]

    def rows(self) -> list[list[str]]:
        """The arm, its size, its value and its difference."""
        gaps = {arm: gap.percent(" points") if self.is_share else gap.plain() for arm, gap in self.differences.items()}
        return [
            [arm, f"{value.n:,}", value.percent() if self.is_share else value.plain(), gaps.get(arm, NONE)]
            for arm, value in self.values.items()
        ]

    @property
    def figures(self) -> dict[str, object]:
        return {"arms": self.values, "differences": self.differences}


def contrast(arms: Mapping[str, pd.Series], *, is_share: bool = False) -> Contrast:
    level, difference = (share, share_difference) if is_share else (mean, mean_difference)
    names = list(arms)
    differences = {arm: difference(arms[arm], arms[names[0]]) for arm in names[1:]}
    return Contrast(is_share, {arm: level(values) for arm, values in arms.items()}, differences)
