"""Shown items, each beside what it meets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from crs.catalog.constraint import Constraint
from crs.catalog.model import Item
from crs.recommender.conversation import Preference
from crs.recommender.domain import Domain


@dataclass(frozen=True)
class Row:
    number: int  # as the player sees it
    item: Item
    figures: dict[str, float]  # its values on their columns' scales; NaN where unknown
    standing: dict[str, float]  # percentiles in the catalogue, for the attributes asked about
    met: frozenset[Constraint]  # of those that the turn may speak of

    def failed(self, constraints: Iterable[Constraint]) -> list[Constraint]:
        return [constraint for constraint in constraints if constraint not in self.met]

    def missed(self, preferences: Iterable[Preference]) -> list[Preference]:
        return [preference for preference in preferences if self.failed(preference.constraints)]


def rows_of(
    domain: Domain, shown: Sequence[str], constraints: Iterable[Constraint], keys: Iterable[str] = ()
) -> dict[str, Row]:
    columns, places = domain.columns, [domain.catalog.rows[item] for item in shown]
    met = {constraint: columns.meets(constraint)[places] for constraint in constraints}
    standing = {key: columns.percentile(key, columns.values[key][places]) for key in keys}
    return {
        item: Row(
            at + 1,
            domain.catalog.item(item),
            {key: float(column[places[at]]) for key, column in columns.values.items()},
            {key: float(shares[at]) for key, shares in standing.items()},
            frozenset(constraint for constraint, meeting in met.items() if meeting[at]),
        )
        for at, item in enumerate(shown)
    }
