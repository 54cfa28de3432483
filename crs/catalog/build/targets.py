"""Find items that a few plain needs single out, with other items that miss just one."""

import math
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from crs.catalog.build.products import fullness
from crs.catalog.columns import Columns, Mask
from crs.catalog.constraint import Constraint
from crs.catalog.model import NEEDS_IN_STORY, Item, Span, Use
from crs.catalog.style import NEAR_MISSES, STUDY_TARGETS, near_misses, standing_out

PRACTICE_TARGETS = 3
CANDIDATES = 60  # items tried as targets
LONG_VALUE = 24  # characters; nobody asks for a longer value word for word
TRIES = 150  # sets of needs tried for each
SHORT, LONG = NEEDS_IN_STORY["short"], NEEDS_IN_STORY["long"]


@dataclass(frozen=True)
class Pick:
    item: str
    needs: tuple[Constraint, ...]
    near: int  # needs that are the only miss of some item, in the story that has fewer of them
    use: Use = "practice"

    @property
    def complete(self) -> bool:
        return len(self.needs) == LONG and self.near >= NEAR_MISSES


def _rounded(figure: float, up: bool, spread: float) -> float:
    """A figure as a person would say it, moved only in the direction that lets more items in."""
    step = 10.0 ** (math.floor(math.log10(min(abs(figure), spread) or 1)) - 1)
    return float(f"{(math.ceil if up else math.floor)(round(figure / step, 6)) * step:.12g}")


def _bounds(columns: Columns, key: str, own: float) -> Iterator[Constraint]:
    better, column = columns.catalog.spec.attributes[key].better, columns.values[key]
    spread = columns.quantile(key, 1) - columns.quantile(key, 0)
    at_most = better == "lower" or (better is None and own < columns.quantile(key, 0.5))
    looser = np.sort(column[column >= own]) if at_most else -np.sort(-column[column <= own])
    for share in (0, 0.2, 0.5, 0.8):
        figure = float(looser[int(share * len(looser))])
        plain = figure if len(f"{figure:g}".replace(".", "").strip("0")) <= 2 or spread < abs(figure) / 20 else None
        figure = plain if plain is not None else _rounded(figure, at_most, spread)
        if round(figure, 2) == figure:  # figures are worded to two decimals
            yield Constraint(attribute=key, op="<=" if at_most else ">=", value=figure)


def _true_of(columns: Columns, item: Item) -> Iterator[Constraint]:
    row = columns.catalog.rows[item.id]
    for key, cell in item.attributes.items():
        if cell is True:
            yield Constraint(attribute=key, op="==", value=True)
        elif isinstance(cell, float | Span):
            yield from _bounds(columns, key, float(columns.values[key][row]))
        elif isinstance(cell, tuple):
            yield from (Constraint(attribute=key, op="has", value=member) for member in cell)
        elif cell and len(cell) <= LONG_VALUE:
            yield Constraint(attribute=key, op="==", value=cell)


class _Search:
    """The needs that one item meets, as a matrix with a row a need and a column an item."""

    def __init__(self, columns: Columns, item: Item, rng: random.Random, *, fair: bool) -> None:
        self.item, self.rng = item, rng
        attributes = columns.catalog.spec.attributes
        # A fair story names no brand, and no need in it all but names the item.
        least = max(2, min(columns.size // 10, 50)) if fair else 1
        found = {
            need: met
            for need in dict.fromkeys(_true_of(columns, item))
            if Constraint.parse(str(need)).keys == need.keys and not (fair and need.attribute == "brand")
            if not (fair and attributes[need.attribute].hidden)
            if least <= (met := columns.meets(need)).sum() < columns.size and met[columns.catalog.rows[item.id]]
        }
        self.needs = list(found)
        self.met: Mask = np.array(list(found.values()), dtype=bool).reshape(len(found), columns.size)
        # One need an attribute, except that each member of a set can be a need.
        self.topics = [str(need) if need.op == "has" else need.attribute for need in found]
        uses = Counter(need.attribute for need in found)
        self.weights = [attributes[need.attribute].importance ** 3 / uses[need.attribute] for need in found]

    def _open(self, rows: list[int]) -> list[int]:
        """The needs on attributes not yet used, in a random order that favours the important ones."""
        used = {self.topics[row] for row in rows}
        free = [row for row, topic in enumerate(self.topics) if topic not in used]
        return sorted(free, key=lambda row: self.rng.expovariate(self.weights[row]))

    def _opening(self, size: int) -> list[int] | None:
        """Random needs, and a last one that leaves the item alone."""
        rows: list[int] = []
        while len(rows) < size - 1 and (free := self._open(rows)):
            rows.append(free[0])
        alone = np.count_nonzero(self.met.compress(self.met[rows].all(axis=0), axis=1), axis=1) == 1
        return next(([*rows, row] for row in self._open(rows) if alone[row]), None)

    def _near(self, rows: list[int]) -> int:
        return near_misses(self.met[rows])

    def pick(self, size: int) -> Pick | None:
        """The best set of needs found whose first `size` single the item out."""
        best = None
        for _ in range(TRIES if len(set(self.topics)) >= size else 0):
            if not (rows := self._opening(size)) or (best and self._near(rows) < min(best.near + 1, NEAR_MISSES)):
                continue
            near = self._near(rows)
            close = self.met[:, (~self.met[rows]).sum(axis=0) <= 1]  # further needs can't bring any other item near
            while size == SHORT and len(rows) < LONG and (free := self._open(rows)):
                rows.append(max(free, key=lambda row: min(near_misses(close[[*rows, row]]), NEAR_MISSES)))
            found = Pick(self.item.id, tuple(self.needs[row] for row in rows), min(near, self._near(rows)))
            best = found if best is None or found.near > best.near else best
            if best.near >= min(NEAR_MISSES, size):
                break
        return best


def _picks(columns: Columns, items: list[Item], rng: random.Random, *, fair: bool) -> Iterator[Pick]:
    for item in items:
        search = _Search(columns, item, rng, fair=fair)
        sizes = [SHORT] if fair else range(SHORT, 0, -1)
        yield from islice(filter(None, map(search.pick, sizes)), 1)


def pick_targets(columns: Columns, seed: int) -> list[Pick]:
    """Study targets where the data allows them, then practice targets, which may have fewer needs."""
    rng = random.Random(seed)
    items = sorted(columns.catalog.items, key=lambda item: rng.random() / 4 - fullness(item))[:CANDIDATES]
    wanted = STUDY_TARGETS + PRACTICE_TARGETS
    study, practice = list[Pick](), list[Pick]()
    for pick in _picks(columns, items, rng, fair=True):
        if pick.complete and len(study) < STUDY_TARGETS and not any(standing_out(columns, pick.item)):
            study.append(Pick(pick.item, pick.needs, pick.near, "study"))
        else:
            practice.append(pick)
        if len(study) + min(sum(pick.complete for pick in practice), PRACTICE_TARGETS) == wanted:
            break
    rest = [item for item in items if item.id not in {pick.item for pick in study + practice}]
    practice += islice(_picks(columns, rest, rng, fair=False), max(PRACTICE_TARGETS - len(practice), 0))
    return study + sorted(practice, key=lambda pick: (-pick.near, -len(pick.needs)))[:PRACTICE_TARGETS]
