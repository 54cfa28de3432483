"""Conversion between units."""

from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pint


@cache
def registry() -> "pint.UnitRegistry[Any]":
    import pint  # slow to import and to build

    return pint.UnitRegistry()


@cache
def factor(source: str, wanted: str) -> float | None:
    """What a figure in one unit is multiplied by to give another; None when they measure different things."""
    if source == wanted:
        return 1.0
    try:
        return float(registry().Quantity(1.0, source).to(wanted).magnitude)
    except Exception:  # pint's parser raises many unrelated types on text that is not a unit
        return None
