"""Figures that stand for "not known", such as -1, 99999, or a weight of 0."""

import re
import statistics

from crs.catalog.build.vocabulary import Concept

SMALL_COUNT = 12


def _zero_is_real(values: list[float], unit: str, concept: Concept) -> bool:
    """It is in a small count, such as of ports, and on a scale that runs through it. Elsewhere, it may be a blank."""
    counts = not unit and all(value.is_integer() and value <= SMALL_COUNT for value in values)
    return concept.zero or (not concept.positive and (counts or min(values) < 0))


def placeholders(values: list[float], unit: str, concept: Concept, money: bool) -> set[float]:
    middle = statistics.median([value for value in values if value > 0] or [0])
    negative = {value for value in values if value < 0}
    found = negative if concept.positive or negative <= {-1, -99, -999, -9999} else set()
    found |= {value for value in values if value > 20 * middle and re.fullmatch(r"9{4,}(\.9+)?", f"{value:.12g}")}
    if money and middle >= 100:
        found |= {value for value in values if value <= 1}
    return found if _zero_is_real([0.0, *set(values) - found], unit, concept) else found | {0.0}
