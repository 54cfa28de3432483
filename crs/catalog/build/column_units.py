"""Settle the one unit of a column of figures, and convert each figure to it."""

import re
import statistics
from collections import Counter

from crs.catalog.build.decimals import AmbiguousError, read_digits
from crs.catalog.build.figures import Figure
from crs.catalog.build.headings import Heading
from crs.catalog.build.job import Hints
from crs.catalog.build.vocabulary import VOCABULARY

ONE_UNIT = 0.8  # of a column's figures must convert to one unit

Values = dict[Figure, float]


def _usual(label: str, figures: list[Figure]) -> str:
    """The unit that a column of this name and size is nearly always in, when most of its figures name none."""
    bare = [int(whole[0]) for f in figures if not f.unit and (whole := re.match(r"\d+", f.digits))]
    usual = VOCABULARY.concept(label, max(figure.unit for figure in figures)).usual
    if not usual or len(bare) <= len(figures) / 2:
        return ""
    return usual[0] if usual[1] <= statistics.median(bare) <= usual[2] else ""


def stated_unit(heading: Heading, figures: list[Figure], hints: Hints) -> tuple[str, list[str]]:
    """The unit of the figures that name none, where something other than the cells gives it, and any note on that."""
    if hints.unit:
        unit = VOCABULARY.unit(hints.unit) or hints.unit
        note = f"bare figures are read as {unit}, as asked, though the header says {heading.unit}"
        return unit, [] if heading.unit in ("", unit) else [note]
    if heading.unit and (hints.money or any(VOCABULARY.ratio(f.unit or heading.unit, heading.unit) for f in figures)):
        return heading.unit, []
    if usual := _usual(heading.label, figures):
        return usual, [f"bare figures are assumed to be in {usual}; change that with --unit"]
    return hints.currency, []


def commonest_unit(units: Counter[str]) -> str:
    """A word that is no known unit counts only where most cells have it."""
    unit = max(units, key=lambda one: (bool(one), units[one]))
    if unit == "TB" and units["GB"]:  # nobody says 0.512 TB
        return "GB"
    return unit if VOCABULARY.dimension(unit) or units[unit] >= units[""] else ""


def check_one_unit(header: str, units: Counter[str], unit: str) -> None:
    fitting = sum(count for other, count in units.items() if VOCABULARY.ratio(other or unit, unit))
    if fitting < ONE_UNIT * units.total():
        mixed = ", ".join(filter(None, dict.fromkeys([unit, *dict(units.most_common(4))])))
        raise AmbiguousError(f'it mixes units that don\'t convert ({mixed}); keep one with --unit "{header}={unit}"')


def _thousands_marks(unit: str, money: bool) -> str:
    """Those that, in this unit, only ever stand before three digits as thousands marks."""
    if not (money or VOCABULARY.is_whole(unit)):
        return ""
    return ".," if VOCABULARY.dimension(unit) == "money" and unit not in VOCABULARY.dot_decimal_currencies else ","


def converted(header: str, figures: set[Figure], unit: str, scale: float, hints: Hints) -> Values:
    """Marks are judged unit by unit: 1,250 g can stand beside 1,25 kg. `scale` is the header's."""
    groups: dict[tuple[str, float], list[Figure]] = {}
    for figure in figures:
        groups.setdefault((figure.unit or unit, figure.scale * (scale if abs(figure.scale) == 1 else 1)), []).append(
            figure
        )
    values: Values = {}
    doubts: list[tuple[int, str]] = []
    for (own, times), group in groups.items():
        marks = _thousands_marks(own, hints.money) if abs(times) == 1 else ""
        try:
            read = read_digits({figure.digits for figure in group}, hints.decimal, marks)
        except AmbiguousError as error:
            doubts.append((len(group), str(error)))
            continue
        if ratio := VOCABULARY.ratio(own, unit):
            values |= {f: float(f"{read[f.digits] * times * ratio:.12g}") for f in group if f.digits in read}
    if sum(count for count, _ in doubts) > len(values) / 4:
        raise AmbiguousError(f'{max(doubts)[1]}; name its decimal mark with --decimal "{header}=." or "{header}=,"')
    return values


def without_strays(header: str, values: Values, units: Counter[str], unit: str) -> Values:
    """Where only some cells name a unit, the bare ones count if nothing suggests that they are in another."""
    named = {figure: value for figure, value in values.items() if figure.unit}
    bare = {figure: value for figure, value in values.items() if not figure.unit}
    if not named or not bare:
        return values
    alone = not any(VOCABULARY.ratio(other, unit) for other in units.keys() - {"", unit})
    if units[""] <= units.total() / 2:
        least, most = min(named.values()) / 2, 2 * max(named.values())
        return named | {figure: value for figure, value in bare.items() if alone and least <= value <= most}
    typical = statistics.median(bare.values())
    if alone and typical / 2 <= statistics.median(named.values()) <= 2 * typical:
        return values
    raise AmbiguousError(f'most cells name no unit, and they may not be in {unit}; name it with --unit "{header}=UNIT"')
