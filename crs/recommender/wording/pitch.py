"""The words beside an item: why it is shown, why it fits, and where it misses what is wanted."""

from collections.abc import Collection

from crs.catalog.constraint import Constraint
from crs.catalog.describe import comparative, comparatives, fact, fact_on, in_practice, predicates, value_words
from crs.recommender.contest import furthest
from crs.recommender.conversation import Preference
from crs.recommender.moves import Keep, Show
from crs.recommender.rows import Row
from crs.recommender.sheet import Sheet
from crs.recommender.wording.facts import (
    concepts_of,
    explained,
    facts,
    failings,
    is_feature,
    lacks,
    shortfalls,
    telling,
)
from crs.recommender.wording.limits import impossible
from crs.recommender.wording.sentences import also, joined, label_of, name, short_name, upper_first, vary

FACTS, SHORTFALLS = 2, 3


def _missed(sheet: Sheet, show: Show) -> list[Preference]:
    """Those just stated, then those that the last item met, even if only asked about. None is said twice running."""
    row, earlier = sheet.rows[show.item], sheet.rows.get(sheet.before.current or "")
    waiting = [p for p in sheet.conversation.parked if p.strength == "must"]
    wishes = [p for p in sheet.held if p.strength == "wish" and p != show.extreme]
    enjoyed = [
        p
        for p in sheet.conversation.hints
        if earlier and not earlier.missed([p]) and (p.need or all(map(is_feature, p.constraints)))
    ]
    missed = [
        p
        for p in row.missed([*wishes, *waiting, *enjoyed[:1]])
        if p in show.fresh or not (p.relative or row is earlier)
    ]
    missed.sort(key=lambda p: (p not in show.fresh, not earlier or bool(earlier.failed(p.constraints)), -p.weight))
    return [p for at, p in enumerate(missed) if at < SHORTFALLS or p in show.fresh]


def _is_complete(sheet: Sheet, row: Row) -> bool:
    return not sheet.missed(row) and all(preference.constraints for preference in sheet.held)


def _seen_before(sheet: Sheet, show: Show) -> str:
    row = sheet.rows[show.item]
    title, fit = name(row), ", which meets everything you've asked for" if _is_complete(sheet, row) else ""
    if show.occasion == "again":
        return f"Here's {title} again{fit}."
    if sheet.conflict:
        return f"The closest is {'still ' if show.item == sheet.before.current else ''}{title}."
    if show.item == sheet.before.current:
        return f"I'd stay with {title}{fit}."
    return vary(sheet, f"That brings us back to {title}{fit}.", f"Then I'd go back to {title}{fit}.")


def _another(sheet: Sheet, row: Row, title: str) -> str:
    if _is_complete(sheet, row):
        return f"Here's another that meets everything you've asked for: {title}."
    if sheet.missed(row) and sheet.fitting == sum(not sheet.missed(one) for one in sheet.rows.values()):
        return f"Nothing else gives you all that you've asked for, but the next best is {title}."
    return vary(sheet, f"Here's another: {title}.", f"How about {title} instead?")


def _lead(sheet: Sheet, show: Show, said: Collection[str]) -> str:
    row, money = sheet.rows[show.item], sheet.money
    if show.item in sheet.before.shown:
        return _seen_before(sheet, show)
    price = row.item.attributes.get(money) if money and money not in said else None
    title = f"{name(row)}, at {value_words(sheet.spec.attributes[money], price)}" if money and price else name(row)
    if show.occasion == "early":
        return f"You can choose once you've seen {sheet.rules.min_shown}, so here's one to compare: {title}."
    if show.occasion == "another":
        return _another(sheet, row, title)
    if sheet.conflict:
        return f"The closest is {title}."
    if earlier := _already_met(sheet, show):
        covered = f"{upper_first(short_name(sheet, earlier))} has that covered."
        return joined(covered, f"So does {title}{_edge(sheet, row, earlier)}.")
    return vary(sheet, f"Take a look at {title}.", f"How about {title}?", f"I'd suggest {title}.", f"Try {title}.")


def _edge(sheet: Sheet, row: Row, earlier: Row) -> str:
    """Why a new item is worth a look beside one that would do."""
    attributes, spoken = sheet.spec.attributes, {key for preference in sheet.held for key in preference.attributes}
    keys = [
        key for key, one in attributes.items() if one.better and one.ranked and (one.importance > 2 or key in spoken)
    ]
    ahead = [key for key in keys if furthest(key, attributes[key].better == "higher", [row, earlier]) == [row]]
    edges = [(attributes[key], attributes[key].better == "higher") for key in ahead[:2]]
    return f", and it {comparatives(edges)}" if edges else ", if you'd like one to compare"


def _already_met(sheet: Sheet, show: Show) -> Row | None:
    """The last item, if it has what is newly asked for: the player should know that it is still in the running."""
    earlier, row = sheet.rows.get(sheet.before.current or ""), sheet.rows[show.item]
    checkable = bool(show.fresh) and all(preference.constraints for preference in show.fresh) and not show.extreme
    if not earlier or not checkable or earlier.item.id in sheet.conversation.rejected:
        return None
    return None if earlier.missed(show.fresh) or row.missed(show.fresh) else earlier


def _critique(sheet: Sheet, show: Show, critique: Preference) -> str:
    row, earlier = sheet.rows[show.item], sheet.rows.get(sheet.before.current or "")
    bound = critique.constraints[0]
    attribute, key = sheet.spec.attributes[bound.attribute], bound.attribute
    if not earlier or not earlier.failed([bound]) or earlier.item.attributes.get(key) is None:
        return f"It {fact(sheet.spec, row.item, key)}."
    if attribute.type == "number":
        before = value_words(attribute, earlier.item.attributes[key])
        return f"It {fact(sheet.spec, row.item, key)}, against {before} for {short_name(sheet, earlier)}."
    contrast = f"Where {short_name(sheet, earlier)} {fact(sheet.spec, earlier.item, key)}"
    return f"{contrast}, this one {explained(sheet, row.item, key)}."


def _extreme(sheet: Sheet, show: Show, extreme: Preference) -> str:
    """The first card claims nothing, since the one item that can't come first may go further."""
    row, bound = sheet.rows[show.item], extreme.constraints[0]
    key, higher = bound.attribute, bound.op == ">="
    attribute, stated = sheet.spec.attributes[key], f"It {fact(sheet.spec, row.item, key)}"
    if not sheet.before.shown:
        return f"{stated}."
    if row.item.attributes.get(key) == sheet.stock[key].cells[-1 if higher else 0]:
        return f"{stated}, and nothing we stock {comparative(attribute, higher)}."
    left = " and that you haven't turned down" if sheet.conversation.rejected else ""
    fitting = "meet your musts and what you've just asked for" if _missed(sheet, show) else "fit your needs"
    return f"{stated}. Of those that {fitting}{left}, none {comparative(attribute, higher)}."


def _reasons(sheet: Sheet, show: Show, said: Collection[str]) -> tuple[list[Constraint], list[Constraint]]:
    """The facts for what was just named, and for uses just described. A new item fills up with earlier needs."""
    row, told = sheet.rows[show.item], set(said)
    named: list[Constraint] = []
    inferred: list[Constraint] = []
    new = show.item not in sheet.before.shown and not sheet.conflict
    earlier = [p for p in sheet.held[::-1] if new and p not in show.fresh]
    # That an item isn't what was ruled out is news only once.
    earlier = [p for p in earlier if not all(c.excludes or c.value is False for c in p.constraints)]
    for preference in (*sorted(show.fresh, key=lambda p: bool(p.need)), *earlier):
        fresh = preference in show.fresh
        if not row.failed(preference.constraints) and (fresh or len(named) + len(inferred) < FACTS):
            untold = telling(sheet, preference.constraints, told)[: None if fresh and not preference.need else 1]
            told |= concepts_of(untold)
            (inferred if fresh and preference.need else named).extend(untold)
    return named, inferred


def _case(sheet: Sheet, show: Show, said: Collection[str], brief: bool) -> str:
    """A fact that answers a use is said with what it means. So is a single feature, when it is all that was asked."""
    row, (named, inferred) = sheet.rows[show.item], _reasons(sheet, show, said)
    if sheet.conversation.tone == "technical":
        return _terse(sheet, row, [*named, *inferred])
    lone = named[:1] if len(show.fresh) == 1 and named[:1] == [*show.fresh[0].constraints] else []
    wanted = [c for c in (*lone, *inferred) if not (brief or c.excludes or c.value is False)]
    dwelt = [c for c in wanted if in_practice(sheet.spec, row.item, c.attribute, c.member)]
    dwelt = dwelt[: 1 if len(named) + len(inferred) > 2 else 2]
    rest = predicates(fact_on(sheet.spec, row.item, c) for c in (*named, *inferred) if c not in dwelt)
    stated = [*(explained(sheet, row.item, c.attribute, c.member) for c in dwelt), *filter(None, [rest])]
    return joined(*(f"It {also(one) if at else one}." for at, one in enumerate(stated)))


def _terse(sheet: Sheet, row: Row, reasons: list[Constraint]) -> str:
    keys = dict.fromkeys(constraint.attribute for constraint in reasons)
    cells = [
        f"{label_of(sheet, key)} {value_words(sheet.spec.attributes[key], row.item.attributes[key])}" for key in keys
    ]
    return f"{upper_first('; '.join(cells))}." if cells else ""


def _catch(sheet: Sheet, show: Show, said: Collection[str]) -> str:
    """Once it is said that no item has it all, what was wanted needs no repeating."""
    row, missed = sheet.rows[show.item], _missed(sheet, show)
    if not sheet.conflict or not (failed := failings(sheet, row, missed, said)):
        return shortfalls(sheet, row, missed, said)
    return f"The catch is that it {lacks(sheet, row, failed[:SHORTFALLS])}."


def pitch(sheet: Sheet, show: Show, asked: Collection[str], brief: bool) -> str:
    """`asked` holds the concepts on which the reply answers a question about this item. With answers it is `brief`."""
    row = sheet.rows[show.item]
    if show.occasion == "picture":
        return f"Here's {name(row)}." if row.item.picture else f"The listing for {name(row)} has no picture."
    topped = show.extreme.attributes if show.extreme else None
    critiques = [p for p in show.fresh if p.relative and not row.failed(p.constraints) and p.attributes != topped]
    broken = concepts_of(row.failed(sheet.conversation.musts))
    led = concepts_of(c for p in (*critiques, *filter(None, [show.extreme])) for c in p.constraints)
    said = {*asked, *led, *concepts_of(c for p in sheet.missed(row) for c in row.failed(p.constraints))}
    new = show.item not in sheet.before.shown
    described = new and row.item.description and not any(preference.constraints for preference in show.fresh)
    return joined(
        impossible(sheet),
        _lead(sheet, show, said),
        row.item.description.partition(". ")[0].rstrip(".") + "." if described else "",
        _extreme(sheet, show, show.extreme) if show.extreme else "",
        *(_critique(sheet, show, critique) for critique in critiques),
        _case(
            sheet,
            show,
            {*said, sheet.money or ""} if new else said,
            brief or not new or bool(sheet.conflict or critiques),
        ),
        _catch(sheet, show, {*asked, *broken}),
    )


def kept(sheet: Sheet, keep: Keep, asked: Collection[str]) -> str:
    row = sheet.rows[keep.item]
    constraints = [c for preference in keep.fresh for c in telling(sheet, preference.constraints, asked)]
    covered = f"{upper_first(name(row))} {facts(sheet, row, constraints)}, so you're covered there."
    return covered if constraints else ""
