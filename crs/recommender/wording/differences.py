"""Where shown items differ: two in sentences, and more in a table."""

import math
from collections.abc import Sequence

from crs.catalog.describe import applies, comparative, fact, listed, predicates, value_words
from crs.recommender.contest import furthest
from crs.recommender.rows import Row
from crs.recommender.sheet import Sheet
from crs.recommender.wording.facts import is_feature
from crs.recommender.wording.sentences import joined, name, short_name, upper_first
from crs.recommender.wording.several import each
from crs.text import clipped

LINES, EDGES, MEMBERS = 6, 3, 2
TRIFLE = 0.03  # figures that differ by less than this share are alike


def _differing(sheet: Sheet, rows: Sequence[Row]) -> list[str]:
    """The price first, then what the player has spoken of, then what matters to most people."""
    attributes, stated = sheet.spec.attributes, {key for p in sheet.held for key in p.attributes}
    keys = [key for key in attributes if key != "brand" and len({row.item.attributes.get(key) for row in rows}) > 1]
    keys = [key for key in keys if not attributes[key].hidden]
    keys.sort(key=lambda key: (key != sheet.money, key not in stated, -attributes[key].importance))
    return keys


def _own_members(sheet: Sheet, row: Row, rows: Sequence[Row], key: str) -> tuple[str, ...]:
    """Those of a set that not all the items have, with the ones that are wanted first."""
    own, *sets = [cell if isinstance(cell := one.item.attributes.get(key), tuple) else () for one in (row, *rows)]
    wanted = {c.member for p in sheet.held for c in p.constraints if c.attribute == key and is_feature(c)}
    extra = [value for value in own if not all(value in other for other in sets)]
    return tuple(sorted(extra, key=lambda value: value not in wanted)[:MEMBERS])


def _line(sheet: Sheet, rows: Sequence[Row], key: str) -> str:
    attribute = sheet.spec.attributes[key]
    if attribute.type == "set":
        extras = [(row, _own_members(sheet, row, rows, key)) for row in rows]
        return "; ".join(f"{short_name(sheet, row)} adds {value_words(attribute, own)}" for row, own in extras if own)
    return " vs ".join(
        value_words(attribute, row.item.attributes.get(key)) if applies(sheet.spec, row.item, key) else "none"
        for row in rows
    )


def table(sheet: Sheet, rows: Sequence[Row]) -> str:
    heading = " vs ".join(f"{row.number}. {clipped(row.item.title, 50)}" for row in rows)
    lines = [f"• {sheet.spec.attributes[key].label}: {_line(sheet, rows, key)}" for key in _differing(sheet, rows)]
    return "\n".join([f"{heading}, where they differ most:", *lines[:LINES]])


def _is_higher_wanted(sheet: Sheet, key: str) -> bool:
    ways = [c.op == ">=" for p in sheet.held for c in p.constraints if c.attribute == key and c.op in ("<=", ">=")]
    better = sheet.spec.attributes[key].better
    return better == "higher" if better else not ways or ways[-1]


def _edges(sheet: Sheet, row: Row, rival: Row, key: str) -> list[str]:
    """What an item has over another on one attribute."""
    attribute, cell, theirs = sheet.spec.attributes[key], row.item.attributes.get(key), rival.item.attributes.get(key)
    if attribute.type == "set":
        return [fact(sheet.spec, row.item, key, member) for member in _own_members(sheet, row, [row, rival], key)]
    if attribute.type == "flag":
        return [attribute.phrase] if cell else []
    higher = _is_higher_wanted(sheet, key)
    if not attribute.ranked or None in (cell, theirs) or furthest(key, higher, [row, rival]) != [row]:
        return []
    if key != sheet.money and math.isclose(row.figures[key], rival.figures[key], rel_tol=TRIFLE):
        return []
    figures = [value_words(attribute, one).partition(" (")[0] for one in (cell, theirs)]
    return [f"{comparative(attribute, higher)} ({figures[0]} against {figures[1]})"]


def _together(edges: Sequence[str]) -> str:
    states = [edge.removeprefix("is ") for edge in edges if edge.startswith("is ")]
    return predicates([*([f"is {listed(states)}"] if states else []), *(e for e in edges if not e.startswith("is "))])


def contrast(sheet: Sheet, first: Row, second: Row) -> str:
    """What each of two has over the other, the dearer first, since that says what the money buys."""
    attributes, money = sheet.spec.attributes, sheet.money
    pair = sorted([first, second], key=lambda row: -row.figures[money] if money else 0)
    keys = [key for key in _differing(sheet, pair) if not attributes[key].incidental]
    stated = {"kind", *(key for preference in sheet.held for key in preference.attributes)}
    sorts = [key for key in keys if key in stated and attributes[key].type == "choice" and not attributes[key].ordered]
    sentences = [each([(row, fact(sheet.spec, row.item, key)) for row in pair]) for key in sorts[:1]]
    for row, rival in (pair, pair[::-1]):
        edges = [edge for key in keys for edge in _edges(sheet, row, rival, key)]
        sentences += [f"{name(row)} {_together(edges[:EDGES])}"] if edges else []
    return joined(*(f"{upper_first(sentence)}." for sentence in sentences)) or table(sheet, pair)
