"""Bounds on ranked attributes where the player gives no figure: "light", "lighter", "medium"."""

import numpy as np

from crs.catalog.columns import Columns
from crs.catalog.constraint import Constraint


def bound(columns: Columns, key: str, higher: bool, figure: float) -> Constraint | None:
    """At least or at most a figure on the scale of the attribute's column."""
    attribute = columns.catalog.spec.attributes[key]
    if np.isnan(figure):
        return None
    value = list(attribute.values)[int(figure)] if attribute.ordered else float(figure)
    return Constraint(attribute=key, op=">=" if higher else "<=", value=value)


def beyond(columns: Columns, key: str, higher: bool, figure: float) -> Constraint | None:
    """The next value past a figure that some item has. At the end of the range, a bound that no item meets."""
    if np.isnan(figure):
        return towards(columns, key, higher)
    known = columns.values[key]
    past = known[known > figure] if higher else known[known < figure]
    if len(past):
        return bound(columns, key, higher, past.min() if higher else past.max())
    attribute = columns.catalog.spec.attributes[key]
    if attribute.ordered:
        return Constraint(attribute=key, op="not in", value=tuple(attribute.values))
    return bound(columns, key, higher, figure + (1 if higher else -1) * max(abs(figure), 1) / 100)


def towards(columns: Columns, key: str, higher: bool) -> Constraint | None:
    """The schema's own idea of high or low, or else the catalogue's upper or lower third."""
    if pole := columns.catalog.spec.attributes[key].pole(key, higher):
        return pole
    third = columns.quantile(key, 2 / 3 if higher else 1 / 3)
    start, end = columns.quantile(key, 0 if higher else 1), columns.quantile(key, 1 if higher else 0)
    return beyond(columns, key, higher, third) if third == start != end else bound(columns, key, higher, third)


def middle(columns: Columns, key: str) -> list[Constraint | None]:
    attribute = columns.catalog.spec.attributes[key]
    if attribute.ordered and len(attribute.values) > 2:
        steps = len(attribute.values)
        return [bound(columns, key, True, (steps - 1) // 2), bound(columns, key, False, steps - 2)]
    return [bound(columns, key, higher, columns.quantile(key, share)) for higher, share in ((True, 0.3), (False, 0.7))]
