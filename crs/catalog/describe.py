"""Attribute values and constraints in words."""

from collections.abc import Iterable

from crs.catalog.constraint import Constraint
from crs.catalog.model import Attribute, Cell, Item, Schema
from crs.catalog.units import factor

_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£"}
_UNSPACED = ("x", "%", "°")


def listed(parts: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(parts) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def predicates(parts: Iterable[str]) -> str:
    """A list that completes "It ...", without saying "has" or "comes with" again and again."""
    parts = list(dict.fromkeys(parts))
    for verb in ("has ", "comes with ", "tracks "):
        if all(part.startswith(verb) for part in parts):
            return verb + listed(part.removeprefix(verb) for part in parts)
    return listed(parts)


def lower_first(text: str) -> str:
    """Lower the first letter, unless the first word is an abbreviation or a name such as Wi-Fi."""
    first = text.split(" ")[0]
    return text[:1].lower() + text[1:] if first[1:] == first[1:].lower() else text


def _figure(number: float, unit: str) -> str:
    if not unit and 1900 <= number <= 2100:
        return f"{number:g}"  # a year takes no comma
    digits = f"{number:,.{2 if unit in _SIGNS else 4}f}".rstrip("0").rstrip(".")
    if unit in _SIGNS:
        return _SIGNS[unit] + (f"{number:,.2f}" if "." in digits else digits)
    if unit in ("day", "hour", "inch", "mile", "minute", "year", "month") and number != 1:
        unit += "es" if unit == "inch" else "s"
    return f"{digits}{unit}" if unit in _UNSPACED else f"{digits} {unit}".strip()


def _amount(attribute: Attribute, number: float) -> str:
    ratios = {unit: factor(attribute.unit, unit) for unit in attribute.show_in}
    first, *others = [
        _figure(number if ratio == 1 else float(f"{number * ratio:.3g}"), unit)
        for unit, ratio in ratios.items()
        if ratio
    ] or [_figure(number, attribute.unit)]
    return f"{first} ({', '.join(others)})" if others else first


def value_words(attribute: Attribute, cell: Cell) -> str:
    if cell is None:
        return "not listed"
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, tuple):
        return listed(attribute.values[key].label for key in cell) or "none"
    return attribute.values[cell].label if isinstance(cell, str) else _amount(attribute, cell)


def _filled(phrase: str, words: str) -> str:
    if words[:1] in "aeiou":
        phrase = phrase.replace(" a {}", " an {}")
    return phrase.replace("{}", words)


def applies(schema: Schema, item: Item, key: str) -> bool:
    only_if = schema.attributes[key].only_if
    return only_if is None or item.attributes.get(only_if) is not False


def fact(schema: Schema, item: Item, key: str, member: str | None = None) -> str:
    """What is true of an item on one attribute, or on one member of a set, completing "It ..."."""
    attribute, cell = schema.attributes[key], item.attributes.get(key)
    if cell is None and attribute.only_if and not applies(schema, item, key):
        return schema.attributes[attribute.only_if].phrase_no
    if cell is None:
        return f"has no listed {lower_first(attribute.label)}"
    if isinstance(cell, bool):
        return attribute.phrase if cell else attribute.phrase_no
    if isinstance(cell, tuple) and member:
        return _filled(attribute.phrase if member in cell else attribute.phrase_no, attribute.values[member].label)
    if cell == ():
        return f"lists nothing under {lower_first(attribute.label)}"
    return _filled(attribute.phrase, value_words(attribute, cell))


def fact_on(schema: Schema, item: Item, constraint: Constraint) -> str:
    """The fact about an item that decides a constraint."""
    return fact(schema, item, constraint.attribute, constraint.keys[0] if constraint.op in ("has", "lacks") else None)


def constraint_words(schema: Schema, constraint: Constraint) -> str:
    """A constraint as a short label, such as "price up to $900"."""
    attribute = schema.attributes[constraint.attribute]
    label, value = lower_first(attribute.label), constraint.value
    if isinstance(value, bool):
        return label if value else f"{label}: no"
    if attribute.type == "number":
        lead = {"<=": "up to", ">=": "of at least", "==": "around"}.get(constraint.op, "other than")
        return f"{label} {lead} {value_words(attribute, value)}"
    words = listed((attribute.values[key].label for key in constraint.keys), "or")
    if attribute.type == "set":
        return f"without {words}" if constraint.excludes else words
    tail = {"<=": " or less", ">=": " or more"}.get(constraint.op, "")
    return f"{label}: {'not ' if constraint.excludes else ''}{words}{tail}"


def item_text(schema: Schema, item: Item) -> str:
    """An item as the text that is embedded for retrieval."""
    present = [key for key, cell in item.attributes.items() if cell not in (None, False, ())]
    return f"{item.description or item.title} It {listed(fact(schema, item, key) for key in present)}."
