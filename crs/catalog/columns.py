"""A catalogue's attributes as arrays, so that a constraint is tested on every item at once."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from crs.catalog.constraint import Constraint
from crs.catalog.model import Attribute, Catalog, Cell, Span, ends

Mask = NDArray[np.bool_]
Scores = NDArray[np.floating[Any]]

ABOUT = 0.05  # a number within this share of a figure counts as equal to it, so 13.9 inches is "14 inch"


class Columns:
    """Numbers stand as they are, flags as 0 or 1, choices as their position in the schema, and unknowns as NaN.

    A range stands as its worse end, or as its middle where neither is worse.
    """

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.size = len(catalog.items)
        self.values: dict[str, Scores] = {}
        self.ends: dict[str, Scores] = {}  # of a number: a row of lows and a row of highs
        self._members: dict[tuple[str, str], Mask] = {}
        self._sorted: dict[str, Scores] = {}
        self._standings: dict[str, Scores] = {}
        self._codes: dict[str, dict[str, int]] = {}
        for key, attribute in catalog.spec.attributes.items():
            cells = [item.attributes.get(key) for item in catalog.items]
            self._codes[key] = {value: code for code, value in enumerate(attribute.values)}
            column = np.array([self._number(key, cell) for cell in cells], dtype=float)
            self.values[key] = column
            self._sorted[key] = np.sort(column[~np.isnan(column)])
            if attribute.type == "number":
                self.ends[key] = np.array([ends(cell) for cell in cells]).T
            if attribute.type == "set":
                for value in attribute.values:
                    self._members[key, value] = np.array([isinstance(c, tuple) and value in c for c in cells])

    def _number(self, key: str, cell: Cell) -> float:
        if isinstance(cell, tuple):
            return len(cell)
        if isinstance(cell, str):
            return self._codes[key][cell]
        if isinstance(cell, Span):
            better = self.catalog.spec.attributes[key].better
            return {"lower": cell.high, "higher": cell.low, None: (cell.low + cell.high) / 2}[better]
        return np.nan if cell is None else float(cell)

    def _attribute(self, constraint: Constraint) -> Attribute:
        return self.catalog.spec.attributes[constraint.attribute]

    def figure(self, constraint: Constraint) -> float:
        """A constraint's value on the scale of its column."""
        value = constraint.keys[0] if self._attribute(constraint).type == "choice" else constraint.value
        return self._number(constraint.attribute, value)

    def _within(self, constraint: Constraint) -> Mask:
        """All of a range has to meet a bound, unless the item serves every figure in it."""
        lows, highs = self.ends[constraint.attribute]
        figure, covers = self.figure(constraint), self._attribute(constraint).covers
        least, most = (highs, lows) if covers else (lows, highs)
        slack = 0 if "year" in self._attribute(constraint).names else ABOUT * abs(figure)
        met = {
            "<=": most <= figure,
            ">=": least >= figure,
            "==": (least >= figure - slack) & (most <= figure + slack),
            "!=": (highs < figure - slack) | (lows > figure + slack),
        }
        return np.asarray(met[constraint.op])

    def meets(self, constraint: Constraint) -> Mask:
        """Which items meet a constraint. An unknown value never does."""
        key, attribute = constraint.attribute, self._attribute(constraint)
        column = self.values[key]
        if attribute.type == "number":
            return self._within(constraint)
        if attribute.type == "choice":
            return np.isin(column, [self._codes[key][value] for value in attribute.allowed(constraint)])
        if attribute.type == "flag":
            return np.asarray(column == self.figure(constraint))
        match = np.asarray(np.any([self._members[key, value] for value in constraint.keys], axis=0))
        return ~match & ~np.isnan(column) if constraint.excludes else match

    def extent(self, key: str, pool: Mask | None = None) -> tuple[float, ...]:
        """The least and the most of a number among some items, or all. Nothing when none is known."""
        known = self.ends[key] if pool is None else self.ends[key][:, pool]
        return () if np.isnan(known).all() else (float(np.nanmin(known)), float(np.nanmax(known)))

    def meet_all(self, constraints: Iterable[Constraint]) -> Mask:
        mask = np.ones(self.size, dtype=bool)
        for constraint in constraints:
            mask &= self.meets(constraint)
        return mask

    def holds(self, item_id: str, constraints: Iterable[Constraint]) -> bool:
        return bool(self.meet_all(constraints)[self.catalog.rows[item_id]])

    def percentile(self, key: str, figures: Scores | float) -> Scores:
        """Where figures stand among the catalogue's known values, from 0 to 1. Ties take the middle of their run."""
        known = self._sorted[key]
        ranks = np.searchsorted(known, figures, "left") + np.searchsorted(known, figures, "right")
        return np.where(np.isnan(figures), np.nan, ranks / (2 * max(len(known), 1)))

    def standings(self, key: str) -> Scores:
        """Every item's percentile."""
        if key not in self._standings:
            self._standings[key] = self.percentile(key, self.values[key])
        return self._standings[key]

    def quantile(self, key: str, share: float) -> float:
        """The known value that this share of the items lies under; NaN when none is known."""
        known = self._sorted[key]
        return float(known[round(share * (len(known) - 1))]) if len(known) else np.nan

    def goodness(self, key: str, item_id: str) -> float:
        """An item's percentile with the better end at 1. NaN when it is unknown or a matter of taste."""
        better = self.catalog.spec.attributes[key].better
        standing = float(self.percentile(key, self.values[key][self.catalog.rows[item_id]]))
        return np.nan if better is None else standing if better == "higher" else 1 - standing

    def drawbacks(self, item_id: str) -> list[str]:
        """The attributes on which an item is worse than the typical one, worst first."""
        standings = {key: self.goodness(key, item_id) for key in self.values}
        return sorted((key for key, standing in standings.items() if standing < 0.5), key=standings.__getitem__)
