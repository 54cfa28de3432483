"""Attribute values and constraints in words."""

import re
from collections.abc import Iterable, Sequence

from crs.catalog.constraint import Constraint
from crs.catalog.model import Attribute, Cell, Item, Schema, Span
from crs.catalog.units import factor

_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹"}
_PLURALS = {"is": "are", "has": "have", "does": "do", "doesn't": "don't", "goes": "go", "isn't": "aren't"}
_LATER_VERB = re.compile(r"(?:(?<=, )|(?<= and ))(?:is|has|doesn't|comes|weighs|costs|lasts|takes|runs|wakes|gives)\b")
_SHARED_VERBS = (
    "has ",
    "comes with ",
    "comes without ",
    "tracks ",
    "offers ",
    "suits ",
    "works with ",
    "is listed with ",
)
_DENIED_VERBS = ("doesn't have ", "doesn't come with ", "doesn't offer ", "doesn't track ")
_WORD_UNITS = ("day", "hour", "inch", "mile", "minute", "year", "month")
_UNSPACED = ("x", "%", "°")


def listed(parts: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(parts) or [""]
    comma = "," if any(f" {joiner} " in part for part in (*most, last)) else ""
    return f"{', '.join(most)}{comma} {joiner} {last}" if most else last


def _sharing_nouns(things: Iterable[str]) -> list[str]:
    """So that "a 14-inch screen" and "a 4K screen" become "a 14-inch, 4K screen"."""
    kept: dict[str, str] = {}
    for thing in things:
        described = re.fullmatch(r"an? (\S+(?: \S+)?) (\w+)", thing)
        noun = described[2] if described else thing
        kept[noun] = (
            f"{kept[noun].rpartition(' ')[0]}, {without_article(thing)}" if described and noun in kept else thing
        )
    return list(kept.values())


def predicates(parts: Iterable[str]) -> str:
    """A list that completes "It ...", without saying "has" or "comes with" again and again."""
    shared: dict[str, list[str]] = {}
    for part in dict.fromkeys(parts):
        verb = next((verb for verb in (*_SHARED_VERBS, *_DENIED_VERBS) if part.startswith(verb)), part)
        shared.setdefault(verb, []).append(part.removeprefix(verb))
    shared |= {verb: _sharing_nouns(rests) for verb, rests in shared.items() if verb == "has "}
    lacks_last = {verb: sorted(rests, key=lambda rest: rest.startswith("no ")) for verb, rests in shared.items()}
    joiners = {verb: "or" if verb in _DENIED_VERBS else "and" for verb in shared}
    *most, last = [verb + listed(rests, joiners[verb]) for verb, rests in lacks_last.items()] or [""]
    nested = any(" and " in part or " or " in part for part in most)
    return f"{', '.join(most)}{',' if nested else ''} and {last}" if most else last


def lower_first(text: str) -> str:
    """Lower the first letter, unless the first word is an abbreviation or a name such as Wi-Fi."""
    first = text.split(" ")[0]
    return text[:1].lower() + text[1:] if first[1:] == first[1:].lower() else text


def without_article(text: str) -> str:
    return re.sub(r"^(an?|the) ", "", text)


def _figure(number: float, unit: str) -> str:
    if not unit and 1900 <= number <= 2100:
        return f"{number:g}"  # a year takes no comma
    digits = f"{number:,.{2 if unit in _SIGNS or (not unit and number >= 1) else 4}f}".rstrip("0").rstrip(".")
    if unit in _SIGNS:
        return _SIGNS[unit] + (f"{number:,.2f}" if "." in digits else digits)
    if unit in _WORD_UNITS and number != 1:
        unit += "es" if unit == "inch" else "s"
    return f"{digits}{unit}" if unit in _UNSPACED else f"{digits} {unit}".strip()


def amount_words(attribute: Attribute, number: float) -> str:
    ratios = {unit: factor(attribute.unit, unit) for unit in attribute.show_in}
    first, *others = [
        _figure(number if ratio == 1 else float(f"{number * ratio:.3g}"), unit)
        for unit, ratio in ratios.items()
        if ratio
    ] or [_figure(number, attribute.unit)]
    return f"{first} ({', '.join(others)})" if others else first


def _span_words(attribute: Attribute, span: Span) -> str:
    """The unit is said once: "10 to 30 g"."""
    low, high = amount_words(attribute, span.low), amount_words(attribute, span.high)
    return f"{low if attribute.show_in else low.split()[0]} to {high}"


def value_words(attribute: Attribute, cell: Cell) -> str:
    if cell is None:
        return "not listed"
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, tuple):
        return listed(attribute.values[key].label for key in cell) or "none"
    if isinstance(cell, Span):
        return _span_words(attribute, cell)
    return attribute.values[cell].label if isinstance(cell, str) else amount_words(attribute, cell)


def _filled(phrase: str, words: str) -> str:
    if re.search(r"\ba \{} \w", phrase):  # before a noun: "a 14-inch screen"
        words = re.sub(rf"(?<=\d) ({'|'.join(_WORD_UNITS)})e?s?\b", r"-\1", words)
    if words == "1":
        phrase = re.sub(r"(\{} (?:[\w-]+ )*\w+[^s])s$", r"\1", phrase)
    if re.match(r"[aeio]|u(?!ni|s)|8|1[18]\b", words):
        phrase = re.sub(r"\ba \{}", "an {}", phrase)
    return phrase.replace("{}", words)


def with_article(words: str) -> str:
    return _filled("a {}", words)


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
    attribute, cell = schema.attributes[constraint.attribute], item.attributes.get(constraint.attribute)
    if not (isinstance(cell, tuple) and constraint.op == "in"):
        return fact(schema, item, constraint.attribute, constraint.member)
    had = [key for key in constraint.keys if key in cell]
    labels = listed((attribute.values[key].label for key in had[:1] or constraint.keys), "or")
    return _filled(attribute.phrase if had else attribute.phrase_no, labels)


def in_practice(schema: Schema, item: Item, key: str, member: str | None = None) -> str:
    """The clause that can follow a fact to say what it means, such as "which is plenty for editing"."""
    means, cell = schema.attributes[key].means, item.attributes.get(key)
    if isinstance(cell, bool):
        return means.get("yes" if cell else "no", "")
    if isinstance(cell, tuple):
        return means.get(member, "") if member and member in cell else ""
    if isinstance(cell, float):
        return means.get(max((band for band in means if float(band) <= cell), key=float, default=""), "")
    return means.get(cell, "") if isinstance(cell, str) else ""


def comparatives(ways: Iterable[tuple[Attribute, bool]]) -> str:
    """Several together, as in "is cheaper and lighter"."""
    first, *others = dict.fromkeys(comparative(attribute, higher) for attribute, higher in ways)
    alike = all(one.startswith("is ") for one in (first, *others))
    return listed([first, *(one.removeprefix("is ") for one in others)]) if alike else predicates([first, *others])


def comparative(attribute: Attribute, higher: bool) -> str:
    """Completes "It ... than most"."""
    given = attribute.higher if higher else attribute.lower
    return given or f"is {'higher' if higher else 'lower'} in {lower_first(attribute.label)}"


def _plural_verb(verb: str) -> str:
    if verb in _PLURALS:
        return _PLURALS[verb]
    return (
        re.sub(r"(?<=[^aeiou])ies$", "y", verb)
        if verb.endswith("ies")
        else re.sub(r"((?<=ch|sh|ss)e|(?<=cus)e)?s$", "", verb)
    )


def plural(predicate: str) -> str:
    """What completes "It ...", made to complete "They ..."."""
    verb, space, rest = predicate.partition(" ")
    if verb == "is" and re.match(r"an? ", rest):
        return f"are each {rest}"
    rest = _LATER_VERB.sub(lambda later: _plural_verb(later[0]), re.sub(r"\bits\b", "their", rest))
    return _plural_verb(verb) + space + rest


def _wanted(attribute: Attribute, words: str) -> str:
    """A noun phrase. A schema that gives none still reads well enough."""
    label = lower_first(attribute.label)
    fallback = {"number": f"{label} of {{}}", "choice": f"{{}} ({label})", "set": "{}", "flag": label}[attribute.type]
    return _filled(attribute.wanted or fallback, words)


def _without(thing: str) -> str:
    if thing.startswith("something "):
        return f"something that isn't {thing.removeprefix('something ')}"
    return thing.removeprefix("no ") if thing.startswith("no ") else f"no {without_article(thing)}"


def range_words(schema: Schema, floor: Constraint, ceiling: Constraint) -> str:
    attribute = schema.attributes[floor.attribute]
    ends = dict.fromkeys(value_words(attribute, bound.value) for bound in (floor, ceiling))
    return _wanted(attribute, " to ".join(ends))


def _either(attribute: Attribute, keys: Sequence[str]) -> str:
    """Where the values are all that share a last word, that word says it: "a viewfinder" for both its kinds."""
    labels = [attribute.values[key].label for key in keys]
    last = labels[0].split()[-1]
    sharing = [
        one.label for one in attribute.values.values() if one.label.endswith(last) and not one.label.startswith("no ")
    ]
    if len(labels) < 2 or sorted(labels) != sorted(sharing):
        return listed(labels, "or")
    return with_article(last) if labels[0] != without_article(labels[0]) else last


def _choice_words(attribute: Attribute, constraint: Constraint) -> str:
    thing = _wanted(attribute, _either(attribute, constraint.keys))
    if constraint.excludes and thing.startswith("no "):
        others = attribute.allowed(constraint)
        return _either(attribute, others) if len(others) <= 2 else _without(thing)
    if constraint.excludes:
        return _without(thing) if thing.startswith("something ") else f"anything but {thing}"
    if len(attribute.allowed(constraint)) == 1 or constraint.op not in ("<=", ">="):
        return thing
    return (
        f"nothing beyond {thing}" if constraint.op == "<=" else f"{thing} or {'better' if attribute.better else 'more'}"
    )


def _limit_words(attribute: Attribute, constraint: Constraint) -> str:
    lead = {
        "<=": "no more than",
        ">=": "at least",
        "==": "" if attribute.covers or "year" in attribute.names else "about",
    }
    return f"{lead.get(constraint.op, 'anything but')} {value_words(attribute, constraint.value)}".strip()


def constraint_words(schema: Schema, constraint: Constraint) -> str:
    """A constraint as a noun phrase that completes "You want ...", such as "at least 16 GB of RAM"."""
    attribute, value = schema.attributes[constraint.attribute], constraint.value
    if attribute.type == "choice":
        return _choice_words(attribute, constraint)
    if attribute.type == "number":
        return _wanted(attribute, _limit_words(attribute, constraint))
    labels = [] if isinstance(value, bool) else [attribute.values[key].label for key in constraint.keys]
    thing = _wanted(attribute, listed(labels, "or"))
    return _without(thing) if value is False or constraint.excludes else thing


def meeting(schema: Schema, constraint: Constraint) -> str:
    """What is true of an item that meets a constraint, completing "one that ..."."""
    attribute = schema.attributes[constraint.attribute]
    if attribute.type == "flag":
        return attribute.phrase if constraint.value else attribute.phrase_no
    if attribute.type == "set" and constraint.excludes:
        return _filled(attribute.phrase_no, attribute.values[constraint.keys[0]].label)
    if attribute.type == "number" and not re.search(r"\b(an?|about|to|as|from) \{|\S\{", attribute.phrase):
        return _filled(attribute.phrase, _limit_words(attribute, constraint))
    if attribute.type == "number" or constraint.excludes:
        return f"gives you {constraint_words(schema, constraint)}"
    return _filled(attribute.phrase, listed((attribute.values[key].label for key in constraint.keys), "or"))


def item_text(schema: Schema, item: Item) -> str:
    """An item as the text that is embedded for retrieval."""
    present = [key for key, cell in item.attributes.items() if cell not in (None, False, ())]
    present = [key for key in present if not schema.attributes[key].incidental]
    return f"{item.description or item.title} It {listed(fact(schema, item, key) for key in present)}."
