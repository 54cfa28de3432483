"""The sentence that brings an item on: why this one, and why now."""

from collections.abc import Collection

from crs.catalog.describe import comparatives, fact, value_words
from crs.recommender.contest import furthest
from crs.recommender.moves import Show
from crs.recommender.rows import Row
from crs.recommender.sheet import Sheet
from crs.recommender.wording.facts import failings, lacks
from crs.recommender.wording.sentences import joined, name, short_name, upper_first, vary


def _is_complete(sheet: Sheet, row: Row) -> bool:
    return not sheet.missed(row) and all(preference.constraints for preference in sheet.held)


def _seen_before(sheet: Sheet, show: Show) -> str:
    row = sheet.rows[show.item]
    title, fit = name(row), ", which meets everything you've asked for" if _is_complete(sheet, row) else ""
    if show.occasion == "again":
        return vary(sheet, f"Here's {title} again{fit}.", f"Let's go back to {title}{fit}.")
    if sheet.conflict and show.best:
        return f"The closest is {'still ' if show.item == sheet.before.current else ''}{title}."
    if show.item == sheet.before.current:
        return f"I'd stay with {title}{fit}."
    return vary(sheet, f"That brings us back to {title}{fit}.", f"Then I'd go back to {title}{fit}.")


def _another(sheet: Sheet, show: Show, title: str) -> str:
    row = sheet.rows[show.item]
    if _is_complete(sheet, row):
        return f"Here's another that meets everything you've asked for: {title}."
    if show.best and sheet.missed(row) and sheet.fitting == sum(not sheet.missed(one) for one in sheet.rows.values()):
        return f"Nothing else gives you all that you've asked for, but the next best is {title}."
    return vary(sheet, f"Here's another: {title}.", f"How about {title} instead?")


def _edge(sheet: Sheet, row: Row, earlier: Row) -> str:
    """Why a new item is worth a look beside one that would do."""
    attributes, spoken = sheet.spec.attributes, {key for preference in sheet.held for key in preference.attributes}
    keys = [
        key for key, one in attributes.items() if one.better and one.ranked and (one.importance > 2 or key in spoken)
    ]
    ahead = [key for key in keys if furthest(key, attributes[key].better == "higher", [row, earlier]) == [row]]
    edges = [(attributes[key], attributes[key].better == "higher") for key in ahead[:2]]
    return f", and it {comparatives(edges)}" if edges else ", if you'd like one to compare"


def already_met(sheet: Sheet, show: Show) -> Row | None:
    """The last item, if it has what is newly asked for: the player should know that it is still in the running."""
    earlier, row = sheet.rows.get(sheet.before.current or ""), sheet.rows[show.item]
    checkable = bool(show.fresh) and all(preference.constraints for preference in show.fresh) and not show.extreme
    if not earlier or not checkable or earlier.item.id in sheet.conversation.rejected:
        return None
    return None if earlier.missed(show.fresh) or row.missed(show.fresh) else earlier


def _let_down(sheet: Sheet, show: Show, answered: Collection[str]) -> str:
    """What the last item lacks of what is newly wanted, and the new one has."""
    earlier, row = sheet.rows.get(sheet.before.current or ""), sheet.rows[show.item]
    named = [preference for preference in show.fresh if not preference.relative and not row.missed([preference])]
    failed = failings(sheet, earlier, earlier.missed(named), answered) if earlier else []
    return f"{short_name(sheet, earlier)} {lacks(sheet, earlier, failed[:2])}" if earlier and failed else ""


def sort_of(sheet: Sheet, show: Show) -> str:
    """What type of product it is, unless the player has named the type or the last item was of it too."""
    row, earlier = sheet.rows[show.item], sheet.rows.get(sheet.before.current or "")
    kind, spoken = row.item.attributes.get("kind"), {key for p in sheet.held if not p.need for key in p.attributes}
    news = (
        isinstance(kind, str) and "kind" not in spoken and (not earlier or earlier.item.attributes.get("kind") != kind)
    )
    stated = fact(sheet.spec, row.item, "kind") if news else ""
    return stated.removeprefix("is ") if stated.startswith("is ") else ""


def lead(sheet: Sheet, show: Show, said: Collection[str], answered: Collection[str]) -> str:
    """`answered` holds the concepts on which the reply has spoken of the last item. It then says why it moves on."""
    row, money = sheet.rows[show.item], sheet.money
    if show.item in sheet.before.shown:
        return _seen_before(sheet, show)
    price = row.item.attributes.get(money) if money and money not in said else None
    cost = f"at {value_words(sheet.spec.attributes[money], price)}" if money and price else ""
    title = ", ".join(filter(None, [name(row), joined(sort_of(sheet, show), cost)]))
    if show.occasion == "early":
        return f"You can choose once you've seen {sheet.rules.min_shown}, so here's one to compare: {title}."
    if show.occasion == "described":
        return f"That one is {title}."
    if show.occasion == "another":
        return _another(sheet, show, title)
    if sheet.conflict and show.best:
        return f"The closest is {title}."
    if earlier := already_met(sheet, show):
        covered = f"{upper_first(short_name(sheet, earlier))} has that covered."
        return joined(covered, f"So does {title}{_edge(sheet, row, earlier)}.")
    if answered and (lack := _let_down(sheet, show, answered)):
        return f"{upper_first(lack)}, so take a look at {title}."
    return vary(sheet, f"Take a look at {title}.", f"How about {title}?", f"I'd suggest {title}.", f"Try {title}.")
