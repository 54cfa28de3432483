"""Answers about the shop as a whole: its ranges, what it has of a kind, and what a change would buy."""

from collections.abc import Sequence

from crs.catalog.describe import (
    amount_words,
    comparative,
    comparatives,
    fact,
    fact_on,
    listed,
    meeting,
    plural,
    predicates,
    value_words,
    without_article,
)
from crs.catalog.model import Attribute, Cell, Item, ends
from crs.recommender.conversation import Preference, Question
from crs.recommender.prospects import Prospect
from crs.recommender.reading import Way
from crs.recommender.sheet import Sheet
from crs.recommender.wording.sentences import joined, label_of, name, upper_first
from crs.recommender.wording.wishes import as_nouns, wish_words

MOST_VALUES = 16


def _from_to(attribute: Attribute, cells: Sequence[Cell]) -> str:
    least, most = (value_words(attribute, cell) for cell in (cells[0], cells[-1]))
    return f"go from {least} to {most}" if least != most else f"are all {least}"


def span(sheet: Sheet, key: str) -> str:
    """What the whole shop has of an attribute."""
    attribute, cells, label = sheet.spec.attributes[key], sheet.stock[key].cells, label_of(sheet, key)
    if not cells or attribute.type == "flag":
        return ""
    if attribute.type == "number":
        typical = (
            f", and about {value_words(attribute, sheet.stock[key].typical)} is typical" if len(set(cells)) > 1 else ""
        )
        subject = "Our prices" if key == sheet.money else f"For {label}, our {sheet.spec.plural}"
        return f"{subject} {_from_to(attribute, cells)}{typical}."
    values = [without_article(value_words(attribute, cell)) for cell in cells[:MOST_VALUES]]
    order = ", from least to most," if attribute.ordered and attribute.better == "higher" else ""
    return f"For {label}, the options here{order} are {listed([*values, *(['more'] if cells[MOST_VALUES:] else [])])}."


def supply(sheet: Sheet, test: Preference) -> str:
    found, spec = sheet.supply[test.constraints], sheet.spec
    what = (
        f"suits {spec.needs[test.need].label}" if test.need else predicates(meeting(spec, c) for c in test.constraints)
    )
    if not found.count:
        return f"None of our {spec.plural} {what}."
    if sheet.rows and sheet.fitting and not found.fitting:
        return f"Some of our {spec.plural} {plural(what)}, but none that meets your other needs."
    if sheet.rows and sheet.fitting:
        return f"Yes, I have one that {what} and meets your other needs."
    price = amount_words(spec.attributes[sheet.money], found.cheapest) if sheet.money and found.cheapest else ""
    if found.count == 1:
        return f"Just one of our {spec.plural} {what}{f', at {price}' if price else ''}."
    count = f"All {sheet.size} of our" if found.count == sheet.size else f"{found.count} of our {sheet.size}"
    return f"{count} {spec.plural} {plural(what)}{f', starting at {price}' if price else ''}."


def _furthest(sheet: Sheet, key: str, higher: bool) -> str:
    stock, end = sheet.stock[key], -1 if higher else 0
    among = f"Of all our {sheet.spec.plural}" if stock.fitting[end] == stock.cells[end] else "Of those that fit"
    item, further = (
        Item(id="", title="", attributes={key: stock.fitting[end]}),
        comparative(sheet.spec.attributes[key], higher),
    )
    return f"{among}, there's one that {fact(sheet.spec, item, key)}, and none {further}."


def in_stock(sheet: Sheet, question: Question) -> str:
    key, test = question.key or "", question.test
    if test and not test.vague:
        return supply(sheet, test)
    attribute, stock = sheet.spec.attributes[key], sheet.stock[key]
    furthest = question.way in (Way.MOST, Way.LEAST) or question.kind == "which"
    if attribute.ranked and furthest and question.way.higher is not None and stock.fitting:
        return _furthest(sheet, key, question.way.higher)
    narrower = attribute.type == "number" and sheet.fitting and stock.fitting not in ((), stock.cells)
    if narrower:
        fitting = f"For {label_of(sheet, key)}, the ones that fit what you want {_from_to(attribute, stock.fitting)}."
        return joined(fitting, f"Across the shop, they {_from_to(attribute, stock.cells)}.")
    return span(sheet, key) or f"The listings don't give the {label_of(sheet, key)}."


def options(sheet: Sheet) -> str:
    count = f"We stock {sheet.size} {sheet.spec.plural}, and I show them one at a time."
    seen = [name(row) for row in sheet.rows.values() if row.item.id in sheet.before.shown]
    return joined(count, f"So far you've seen {listed(seen)}." if len(seen) > 1 else "")


def _price(sheet: Sheet, item: Item) -> float:
    return ends(item.attributes.get(sheet.money or ""))[1]


def one_that(sheet: Sheet, item: Item, stated: str, priced: bool) -> str:
    """An item that could be had. One that hasn't been shown goes by its price, so that it can be asked for."""
    if item.id in sheet.rows:
        return f"{name(sheet.rows[item.id])}, which you've seen, {stated}"
    price = item.attributes.get(sheet.money or "")
    at = f" at {value_words(sheet.spec.attributes[sheet.money], price)}" if sheet.money and price and priced else ""
    return f"there's one{at} that {stated}"


def _change(sheet: Sheet, question: Question) -> str:
    key = question.key or ""
    if key == sheet.money and question.amount:
        return f"for up to {amount_words(sheet.spec.attributes[key], question.amount)}"
    if key == sheet.money:
        return "for less money" if question.way.higher is False else "for more money"
    return (
        f"with {wish_words(sheet.spec, question.test)}" if question.test else f"if you let go of {label_of(sheet, key)}"
    )


def _catch(sheet: Sheet, found: Prospect) -> str:
    """The needs that it would miss, or else where it is behind the item on show."""
    spec = sheet.spec
    if found.failed:
        return f"The catch is that it {predicates(fact_on(spec, found.item, one) for one in found.failed[:3])}."
    worse = [(spec.attributes[key], spec.attributes[key].better == "lower") for key in found.losses]
    return f"In return, it {comparatives(worse)}." if worse else ""


def trade(sheet: Sheet, found: Prospect, test: Preference) -> str:
    """What it would take to have one thing."""
    stated = predicates(fact_on(sheet.spec, found.item, constraint) for constraint in test.constraints[:2])
    given_up = as_nouns(sheet.spec, found.gives_up[:3])
    cost = (
        f"For that, you'd have to compromise on {given_up}."
        if given_up
        else "You can have that and keep all your other needs."
    )
    offered = upper_first(one_that(sheet, found.item, stated, priced=True))
    return joined(cost if sheet.held else "", f"{offered}.", _catch(sheet, found))


def what_if(sheet: Sheet, question: Question) -> str:
    found, change, spec = sheet.prospects.get(question), _change(sheet, question), sheet.spec
    if found is None:
        return joined(f"There's nothing more on offer {change}.", span(sheet, question.key) if question.key else "")
    row, seen = sheet.rows.get(sheet.conversation.current or ""), sheet.rows.get(found.item.id)
    if question.test and question.key != sheet.money and (not row or row.missed([question.test])):
        return trade(sheet, found, question.test)
    price = fact(spec, found.item, sheet.money) if sheet.money else "is different"
    if not found.gains:
        nearest = name(seen) if seen else "the nearest match"
        saves = row is not None and _price(sheet, found.item) < _price(sheet, row.item)
        opening = f"{upper_first(change)}," if saves else f"You wouldn't gain much {change}:"
        return joined(f"{opening} {nearest} {price}.", _catch(sheet, found))
    gains = predicates(fact(spec, found.item, key) for key in found.gains)
    got = f"go back to {name(seen)}, which" if seen else "get one that"
    against = f"That beats {name(row)}, and it {price}." if row else f"It {price}."
    return joined(f"{upper_first(change)}, you could {got} {gains}.", against, _catch(sheet, found))
