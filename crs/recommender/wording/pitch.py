"""The words beside an item: why it fits, and where it misses what is wanted."""

from collections.abc import Collection

from crs.catalog.describe import comparative, fact, value_words
from crs.recommender.conversation import Preference
from crs.recommender.moves import Keep, NothingFurther, Show
from crs.recommender.sheet import Row, Sheet
from crs.recommender.wording.facts import concept, concepts_of, facts, is_feature, merits, shortfalls
from crs.recommender.wording.sentences import joined, label_of, name, upper_first, vary
from crs.recommender.wording.shop import span
from crs.recommender.wording.wishes import sacrifice_words, wishes_words

REASONS, MOST_REASONS, SHORTFALLS = 2, 6, 3


def _in_order(sheet: Sheet, show: Show) -> list[Preference]:
    """What was just asked for, then the rest from the newest."""
    return [*show.fresh, *(preference for preference in sheet.held[::-1] if preference not in show.fresh)]


def _reasons(sheet: Sheet, show: Show) -> list[Preference]:
    row = sheet.rows[show.item]
    met = [p for p in _in_order(sheet, show) if p.constraints and not row.failed(p.constraints)]
    # That an item isn't what was ruled out is news only once.
    met = [p for p in met if p in show.fresh or not all(c.excludes for c in p.constraints)]
    wanted = max(REASONS if sheet.before.shown else REASONS + 1, min(len(show.fresh), MOST_REASONS))
    return [p for p in met[:wanted] if not (p in show.fresh and (p.relative or p == show.extreme))]


def _missed(sheet: Sheet, show: Show) -> list[Preference]:
    """Wishes and parked musts: those just stated, those that the last item met, and a few more."""
    row, earlier = sheet.rows[show.item], sheet.rows.get(sheet.before.current or "")
    waiting = [p for p in sheet.conversation.parked if p.strength == "must"]
    wishes = [p for p in _in_order(sheet, show) if p.strength == "wish" and (p in show.fresh or not p.relative)]
    missed = [p for p in (*wishes, *waiting) if row.failed(p.constraints) and p != show.extreme]
    missed.sort(key=lambda p: (p not in show.fresh, not earlier or bool(earlier.failed(p.constraints)), -p.weight))
    return [p for at, p in enumerate(missed) if at < SHORTFALLS or p in show.fresh]


def _better_seen(sheet: Sheet, show: Show) -> str:
    """A new item is worth seeing, but the player should know when one that they have seen fits better."""

    def misses(row: Row) -> int:
        return sum(not p.relative or p in show.fresh for p in sheet.missed(row))

    row, wanted = sheet.rows[show.item], [c for preference in show.fresh for c in preference.constraints]
    kept = [one for item, one in sheet.rows.items() if item not in sheet.conversation.rejected and one is not row]
    better = [one for one in kept if not one.failed(wanted) and misses(one) < misses(row)]
    complete = [one for one in better if not misses(one) and not sheet.conversation.parked]
    better = complete or [one for one in better if one.item.id == sheet.before.current]
    if not better or not wanted or show.extreme or show.occasion != "search":
        return ""
    best = min(better[::-1], key=misses)
    fits = "still fits everything you've asked for" if not misses(best) else "is still the closer fit"
    covered = f"{upper_first(name(best))} {facts(sheet, best, wanted[:SHORTFALLS])}, so it {fits}."
    return joined(covered, vary(sheet, f"To compare with it, here's {name(row)}.", f"The next best is {name(row)}."))


def cited(sheet: Sheet, show: Show) -> set[str]:
    """The concepts that the pitch speaks of."""
    spoken = [*_reasons(sheet, show), *show.fresh, *sheet.missed(sheet.rows[show.item])]
    return {concept(constraint) for preference in spoken for constraint in preference.constraints}


def _misses_what_is_asked(sheet: Sheet, show: Show) -> bool:
    """Whether it misses something named outright, which ranking allows only when it must. Not so on the first card."""
    named = [p for p in show.fresh if not (p.need or p.vague) and p.weight >= 1 and p.strength == "wish"]
    filtered = sheet.rules.query_form != "similarity" and not sheet.rules.model_picks
    return filtered and bool(sheet.before.shown) and any(sheet.rows[show.item].failed(p.constraints) for p in named)


def _lead(sheet: Sheet, show: Show) -> str:
    title = name(sheet.rows[show.item])
    if show.occasion == "again":
        return vary(sheet, f"Here's {title} again.", f"Back to {title}.")
    if show.occasion == "early":
        return f"You can choose once you've seen {sheet.rules.min_shown}, so here's {title} to compare."
    if show.item == sheet.before.current:
        return vary(sheet, f"I'd stay with {title}.", f"{upper_first(title)} is still the one I'd suggest.")
    if show.item in sheet.before.shown:
        return vary(sheet, f"That brings us back to {title}.", f"Have another look at {title}.")
    if _misses_what_is_asked(sheet, show):
        one = "another" if sheet.conversation.rejected else "one"
        return f"I don't have {one} that gives you all of that, but the nearest is {title}."
    if show.occasion == "another":
        return vary(sheet, f"Here's another: {title}.", f"How about {title} instead?", f"Try {title} instead.")
    return vary(sheet, f"Take a look at {title}.", f"How about {title}?", f"I'd suggest {title}.", f"Try {title}.")


def _critique(sheet: Sheet, show: Show, critique: Preference) -> str:
    row, earlier = sheet.rows[show.item], sheet.rows.get(sheet.before.current or "")
    bound = critique.constraints[0]
    attribute, key = sheet.spec.attributes[bound.attribute], bound.attribute
    if not earlier or not earlier.failed([bound]) or earlier.item.attributes.get(key) is None:
        return f"It {fact(sheet.spec, row.item, key)}."
    if attribute.type == "number":
        before = value_words(attribute, earlier.item.attributes[key])
        return f"It {fact(sheet.spec, row.item, key)}, against {before} for {name(earlier)}."
    return f"It {fact(sheet.spec, row.item, key)}, while {name(earlier)} {fact(sheet.spec, earlier.item, key)}."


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


def _terse(sheet: Sheet, row: Row, reasons: list[Preference]) -> str:
    keys = dict.fromkeys(constraint.attribute for preference in reasons for constraint in preference.constraints)
    cells = [
        f"{label_of(sheet, key)} {value_words(sheet.spec.attributes[key], row.item.attributes[key])}" for key in keys
    ]
    return f"{upper_first('; '.join(cells))}." if cells else ""


def pitch(sheet: Sheet, show: Show, asked: Collection[str] = ()) -> str:
    """`asked` holds the concepts on which the same reply answers a question about this item."""
    row, reasons = sheet.rows[show.item], _reasons(sheet, show)
    if show.occasion == "picture":
        return f"Here's {name(row)}." if row.item.picture else f"The listing for {name(row)} has no picture."
    furthest = show.extreme.attributes if show.extreme else None
    critiques = [p for p in show.fresh if p.relative and not row.failed(p.constraints) and p.attributes != furthest]
    described = show.occasion in ("another", "early") or not (reasons or critiques or show.extreme)
    broken = concepts_of(row.failed(sheet.conversation.musts))
    led = concepts_of(c for p in (*critiques, *filter(None, [show.extreme])) for c in p.constraints)
    failed = concepts_of(c for p in sheet.missed(row) for c in row.failed(p.constraints))
    said = {*asked, *led, *failed}
    return joined(
        _better_seen(sheet, show) or _lead(sheet, show),
        row.item.description.partition(". ")[0].rstrip(".") + "." if described and row.item.description else "",
        _extreme(sheet, show, show.extreme) if show.extreme else "",
        *(_critique(sheet, show, critique) for critique in critiques),
        _terse(sheet, row, reasons) if sheet.conversation.tone == "technical" else merits(sheet, row, reasons, said),
        shortfalls(sheet, row, _missed(sheet, show), {*asked, *broken}),
    )


def broken_musts(sheet: Sheet, show: Show) -> str:
    """Says what was relaxed. It says that the shop has none only where it has none at all, the target included."""
    row = sheet.rows[show.item]
    broken = [preference for preference in sheet.missed(row) if preference.strength == "must"]
    if not broken:
        return ""
    failed = facts(sheet, row, [c for preference in broken for c in row.failed(preference.constraints)])
    lacking = [p for p in broken if not sheet.supply[p.constraints].count and len(p.attributes) == 1]
    wanted, musts = wishes_words(sheet.spec, broken), sheet.conversation.musts
    if lacking:
        shop = span(sheet, min(lacking[0].attributes)) if lacking[0].constraints[0].op in ("<=", ">=") else ""
        return joined(f"You asked for {wanted}, which is more than the shop can offer, and this one {failed}.", shop)
    if sheet.before.shown and not sheet.supply[musts].count:
        return f"Nothing we have meets all your musts at once, and this one {failed}."
    if all(is_feature(constraint) for preference in broken for constraint in preference.constraints):
        return f"This one {failed}, though, which you said you need."
    return f"You asked for {wanted}, but this one {failed}."


def kept(sheet: Sheet, keep: Keep, asked: Collection[str]) -> str:
    row = sheet.rows[keep.item]
    constraints = [c for preference in keep.fresh for c in preference.constraints if concept(c) not in asked]
    return f"{upper_first(name(row))} has that covered: it {facts(sheet, row, constraints)}." if constraints else ""


def nothing_further(sheet: Sheet, move: NothingFurther) -> str:
    bound, found = move.critique.constraints[0], sheet.obstacles[move.critique]
    further = comparative(sheet.spec.attributes[bound.attribute], bound.op != "<=")
    row = sheet.rows.get(move.than or "")
    than = f" than {name(row)}, which {fact(sheet.spec, row.item, bound.attribute)}" if row else ""
    if not found.exists:
        return f"No, I'm afraid nothing we stock {further}{than}."
    if found.rejected:
        rejected = name(sheet.rows[found.rejected[-1]])
        return f"Only {rejected} {further}, and you turned that down. Just say if you'd like it back."
    sacrifice = sacrifice_words(sheet.spec, found.gives_up)
    return joined(
        f"No, of those that meet your other needs, none {further}{than}.",
        f"To go further you'd have to give up on {sacrifice}. Just say if you'd rather do that.",
    )
