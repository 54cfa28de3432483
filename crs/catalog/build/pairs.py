"""Pairs of columns that give one thing between them, as `min_players` and `max_players` do."""

import re
from dataclasses import replace

from crs.catalog.build.fields import Field, key_for
from crs.catalog.build.numbers import span_of
from crs.catalog.build.vocabulary import header_words
from crs.catalog.model import Cell

_END = re.compile(r"\b(min|max)(?:imum)?\b")


def _end(field: Field) -> tuple[str, str, str] | None:
    """What the column measures, in which unit, and which end it gives."""
    name = header_words(field.label)
    found = _END.search(name) if field.type == "number" else None
    return found and (" ".join(_END.sub("", name).split()), field.unit, found[1])


def _between(low: Cell, high: Cell) -> Cell:
    return span_of(low, high) if isinstance(low, float) and isinstance(high, float) and low <= high else None


def with_pairs_joined(fields: list[Field]) -> list[Field]:
    ends = {end: field for field in fields if (end := _end(field))}
    for (name, unit, which), low in ends.items():
        high = ends.get((name, unit, "max"))
        if which != "min" or not high or not name:
            continue
        cells = list(map(_between, low.cells, high.cells))
        joined = replace(
            low, key=key_for(name), label=name, cells=cells, notes=[f"ranges up to '{high.header}'", *low.notes]
        )
        if joined.known >= min(low.known, high.known) / 2:
            fields = [joined if field is low else field for field in fields if field is not high]
    return fields


def _completes(other: Field, field: Field) -> bool:
    """As "Effective megapixels" does "Megapixels", in a file whose rows have one or the other."""
    akin = (
        field.concept.key and not field.typical and (other.concept.key, other.unit) == (field.concept.key, field.unit)
    )
    if not akin or not set(header_words(field.label).split()) < set(header_words(other.label).split()):
        return False
    return (
        sum(a is not None and b is not None for a, b in zip(field.cells, other.cells, strict=True)) < field.known / 10
    )


def _filled(field: Field, others: list[Field]) -> Field:
    if not (other := max((one for one in others if _completes(one, field)), key=lambda one: one.known, default=None)):
        return field
    cells = [b if a is None else a for a, b in zip(field.cells, other.cells, strict=True)]
    return replace(field, cells=cells, notes=[f"its gaps are filled from '{other.header}'", *field.notes])


def with_gaps_filled(fields: list[Field]) -> list[Field]:
    return [_filled(field, fields) for field in fields]
