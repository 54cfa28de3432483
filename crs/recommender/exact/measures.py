"""A figure as an amount of one of the catalogue's attributes."""

from dataclasses import dataclass

from crs.catalog.columns import Columns
from crs.catalog.units import factor
from crs.recommender.exact.figures import Figure
from crs.recommender.exact.tokens import plain_words
from crs.recommender.exact.units import CURRENCIES, UNITS


@dataclass(frozen=True)
class Measure:
    key: str
    amounts: tuple[float, ...]  # in the attribute's unit
    strangeness: float  # how many times it lies outside the catalogue's span; 1 inside it


class Measures:
    def __init__(self, columns: Columns) -> None:
        spec = columns.catalog.spec
        self._numbers = {key: a for key, a in spec.attributes.items() if a.type == "number"}
        self._extents = {key: columns.extent(key) for key in self._numbers}
        self.money = next((key for key, a in self._numbers.items() if a.unit == spec.currency), None)
        self.own_units: dict[str, list[str]] = {}
        for key, attribute in self._numbers.items():
            for name in filter(None, (attribute.unit, *attribute.unit_names)):
                self.own_units.setdefault("".join(plain_words(name)), []).append(key)

    def is_a_count(self, key: str) -> bool:
        """Whether an attribute counts things, such as shots, rather than measuring in a standard unit."""
        unit = self._numbers[key].unit if key in self._numbers else None
        return bool(unit) and key != self.money and unit not in UNITS.values()

    def _ratios(self, unit: str, key: str) -> list[float]:
        """What a figure in a typed unit may be multiplied by. With no unit, it may be in any that the cards show."""
        attribute = self._numbers[key]
        if not unit:
            return [1.0, *filter(None, (factor(shown, attribute.unit) for shown in attribute.show_in))]
        if key == self.money:
            return [1.0] if unit in CURRENCIES or key in self.own_units.get(unit, ()) else []
        # To pint, bytes and plain counts are both pure numbers.
        alike = unit in UNITS and attribute.unit and UNITS[unit].endswith("B") == attribute.unit.endswith(("B", "byte"))
        if alike and (ratio := factor(UNITS[unit], attribute.unit)):
            return [ratio]
        return [1.0] if key in self.own_units.get(unit, ()) else []

    def _strangeness(self, key: str, amount: float) -> float:
        least, most = self._extents[key] or (amount, amount)
        return max(1.0, least / max(amount, 1e-9) if amount else 1.0, amount / max(most, 1e-9))

    def of(self, figure: Figure, key: str) -> Measure | None:
        """The most plausible reading of a figure as an attribute; None when its unit measures something else."""
        if key not in self._numbers:
            return None
        options = [
            Measure(
                key,
                tuple(round(amount * scale * ratio, 3) for amount in figure.amounts),
                self._strangeness(key, figure.amounts[-1] * scale * ratio),
            )
            for scale in figure.scales
            for ratio in self._ratios(figure.unit, key)
        ]
        return min(options, key=lambda measure: measure.strangeness, default=None)

    def all_of(self, figure: Figure, within: float) -> list[Measure]:
        """Every attribute that a figure could be an amount of, the likeliest first."""
        found = [m for key in self._numbers if (m := self.of(figure, key)) and m.strangeness <= within]
        return sorted(found, key=lambda m: (m.strangeness, -self._numbers[m.key].importance))
