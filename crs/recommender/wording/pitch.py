"""The words beside an item: why it is shown, why it fits, and where it misses what is wanted."""

from collections.abc import Collection, Mapping, Sequence

from crs.catalog.constraint import Constraint
from crs.catalog.describe import comparative, fact, fact_on, in_practice, listed, predicates, value_words
from crs.recommender.concerns import improves, is_conceded
from crs.recommender.conversation import Preference
from crs.recommender.moves import Confirm, Keep, Show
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
from crs.recommender.wording.lead import already_met, lead, sort_of
from crs.recommender.wording.limits import impossible
from crs.recommender.wording.sentences import also, joined, label_of, name, short_name, upper_first
from crs.recommender.wording.wishes import wishes_words

FACTS, SHORTFALLS = 2, 3
ALL_OF = {2: "both", 3: "all three"}


def _enjoyed(sheet: Sheet, show: Show) -> list[Preference]:
    """A feature or a use that the player's last questions found in the item before this one."""
    earlier = sheet.rows.get(sheet.before.current or "")
    if not earlier or show.occasion == "again" or earlier.item.id in sheet.conversation.rejected:
        return []
    asked = [one.test for one in sheet.before.questions if one.items == (earlier.item.id,)]
    found = [one for one in sheet.conversation.hints if one in asked and not earlier.missed([one])]
    return [one for one in found if one.need or all(map(is_feature, one.constraints))]


def missed_wishes(sheet: Sheet, show: Show) -> list[Preference]:
    """Those just stated, then those that the last item met, even if only asked about. None is said twice running."""
    row, earlier = sheet.rows[show.item], sheet.rows.get(sheet.before.current or "")
    waiting = [p for p in sheet.conversation.parked if p.strength == "must"]
    wishes = [p for p in sheet.held if p.strength == "wish" and p != show.extreme and not is_conceded(p)]
    missed = row.missed([*wishes, *waiting, *_enjoyed(sheet, show)])
    stale = [p for p in missed if p.relative and (not earlier or earlier.missed([p]) or show.occasion == "again")]
    missed = [p for p in missed if p in show.fresh or not (p in stale or row is earlier)]
    missed.sort(key=lambda p: (p not in show.fresh, not earlier or bool(earlier.failed(p.constraints)), -p.weight))
    return [p for at, p in enumerate(missed) if at < SHORTFALLS or p in show.fresh]


def _critique(sheet: Sheet, show: Show, critique: Preference) -> str:
    row, earlier = sheet.rows[show.item], sheet.rows.get(sheet.before.current or "")
    bound = critique.constraints[0]
    attribute, key = sheet.spec.attributes[bound.attribute], bound.attribute
    if not earlier or not earlier.failed([bound]) or earlier.item.attributes.get(key) is None:
        return f"It {fact(sheet.spec, row.item, key)}."
    if attribute.type == "number":
        before = value_words(attribute, earlier.item.attributes[key])
        return f"It {fact(sheet.spec, row.item, key)}, against {before} for {short_name(sheet, earlier)}."
    if improves(sheet.spec, critique):
        return f"It's a step up from {short_name(sheet, earlier)}: it {explained(sheet, row.item, key)}."
    contrast = f"where {short_name(sheet, earlier)} {fact(sheet.spec, earlier.item, key)}"
    return f"It {fact(sheet.spec, row.item, key)}, {contrast}."


def _extreme(sheet: Sheet, show: Show, extreme: Preference) -> str:
    """The first card claims nothing, since the one item that can't come first may go further."""
    row, bound = sheet.rows[show.item], extreme.constraints[0]
    key, higher = bound.attribute, bound.op == ">="
    attribute, stated = sheet.spec.attributes[key], f"It {fact(sheet.spec, row.item, key)}"
    earlier = sheet.rows.get(sheet.before.current or "")
    if earlier and attribute.type == "number" and abs(earlier.figures[key] - row.figures[key]) > 0:
        stated += f", against {value_words(attribute, earlier.figures[key])} for {short_name(sheet, earlier)}"
    if not sheet.before.shown:
        return f"{stated}."
    if row.item.attributes.get(key) == sheet.stock[key].cells[-1 if higher else 0]:
        return f"{stated}, and nothing we stock {comparative(attribute, higher)}."
    if any(missed != extreme for missed in sheet.missed(row)):
        return f"{stated}."
    left = "left " if sheet.conversation.rejected else ""
    return f"{stated}, and nothing {left}that fits your needs {comparative(attribute, higher)}."


def _unasked(sheet: Sheet, show: Show) -> list[Constraint]:
    """What is worth hearing of a new item anyway: that it has a motor, say, or what was just asked of the last."""
    row, earlier = sheet.rows[show.item], sheet.rows.get(sheet.before.current or "")
    spoken = {key for preference in sheet.held for key in preference.attributes}
    flags = [key for key, one in sheet.spec.attributes.items() if one.defining and key not in spoken]
    news = [key for key in flags if row.item.attributes.get(key) is True and not (earlier and earlier.figures[key])]
    asked = [one.test for one in sheet.conversation.questions if one.test and one not in sheet.before.questions]
    answered = [c for test in asked if not row.missed([test]) for c in telling(sheet, test.constraints)[:1]]
    return [*(Constraint(attribute=key, op="==", value=True) for key in news), *answered[:FACTS]]


def _reasons(sheet: Sheet, show: Show, said: Collection[str]) -> tuple[list[Constraint], list[Constraint]]:
    """The facts for what was just named, and for uses just described. A new item fills up with earlier needs."""
    row, new = sheet.rows[show.item], show.item not in sheet.before.shown
    fresh = [p for p in show.fresh if not row.missed([p])]
    named = [c for p in fresh if not p.need for c in telling(sheet, p.constraints, said)]
    inferred: list[Constraint] = []
    for use in (p for p in fresh if p.need):
        inferred += telling(sheet, use.constraints, {*said, *concepts_of([*named, *inferred])})[:1]
    # That an item isn't what was ruled out is news only once.
    earlier = [c for p in sheet.held[::-1] if not row.missed([p]) for c in telling(sheet, p.constraints)[:1]]
    earlier = [c for c in earlier if new and not sheet.conflict and not (c.excludes or c.value is False)]
    unasked = _unasked(sheet, show) if new else []
    for constraint in (*unasked, *earlier):
        told = {
            *said,
            *concepts_of([*named, *inferred]),
            *(sheet.spec.attributes[c.attribute].only_if for c in (*named, *inferred)),
        }
        if constraint.concept not in told and (constraint in unasked or len(named) + len(inferred) < FACTS):
            named.append(constraint)
    implied = {sheet.spec.attributes[c.attribute].only_if for c in (*named, *inferred)}
    obvious = [c for c in (*named, *inferred) if c.attribute in implied or (c.attribute == "kind" and named[1:])]
    return [c for c in named if c not in obvious], [c for c in inferred if c not in obvious]


def _is_as_wanted(sheet: Sheet, show: Show, constraint: Constraint) -> bool:
    cell = sheet.rows[show.item].item.attributes.get(constraint.attribute)
    return is_feature(constraint) or (
        isinstance(cell, str) and cell == constraint.value and constraint.attribute != "kind"
    )


def _are_said_back(sheet: Sheet, show: Show, named: Sequence[Constraint]) -> bool:
    """Whether the facts would only repeat the list of features that the reply has just said back."""
    held = {constraint for preference in sheet.before.preferences for constraint in preference.constraints}
    listed = [constraint for preference in show.fresh for constraint in preference.constraints]
    plain = all(_is_as_wanted(sheet, show, one) and one not in held for one in listed)
    plain &= not any(preference.need or preference.vague for preference in show.fresh)
    return plain and list(named) == listed and len(listed) in ALL_OF and not sheet.conflict


def _case(sheet: Sheet, show: Show, said: Collection[str], brief: bool) -> str:
    """A fact that answers a use is said with what it means. So is a single feature, when it is all that was asked."""
    row, (named, inferred) = sheet.rows[show.item], _reasons(sheet, show, said)
    if sheet.conversation.tone == "technical":
        return _terse(sheet, row, [*named, *inferred])
    if not brief and _are_said_back(sheet, show, named):
        return "" if already_met(sheet, show) else f"It has {ALL_OF[len(named)]}."
    lone = named[:1] if len(show.fresh) == 1 and named[:1] == [*show.fresh[0].constraints] else []
    wanted = [c for c in (*lone, *inferred) if not (brief or c.excludes or c.value is False)]
    dwelt = [c for c in wanted if in_practice(sheet.spec, row.item, c.attribute, c.member)]
    dwelt = dwelt[: 1 if len(named) + len(inferred) > 2 else 2]
    rest = predicates(fact_on(sheet.spec, row.item, c) for c in (*named, *inferred) if c not in dwelt)
    stated = [*(explained(sheet, row.item, c.attribute, c.member) for c in dwelt), *filter(None, [rest])]
    follows = show.extreme is not None or any(preference.relative for preference in show.fresh)
    return joined(*(f"It {also(one) if at or follows else one}." for at, one in enumerate(stated)))


def _terse(sheet: Sheet, row: Row, reasons: list[Constraint]) -> str:
    keys = dict.fromkeys(constraint.attribute for constraint in reasons)
    cells = [
        f"{label_of(sheet, key)} {value_words(sheet.spec.attributes[key], row.item.attributes[key])}" for key in keys
    ]
    return f"{upper_first('; '.join(cells))}." if cells else ""


def _step_back(sheet: Sheet, row: Row, failed: Sequence[Constraint], after: bool) -> str:
    """Where an item gives up what an earlier critique had gained."""
    labels = listed(dict.fromkeys(label_of(sheet, constraint.attribute) for constraint in failed))
    opening = f"It's also a step back on {labels}" if after else f"It's a step back on {labels}, though"
    return f"{opening}: it {facts(sheet, row, failed)}." if failed else ""


def _catch(sheet: Sheet, show: Show, said: Collection[str]) -> str:
    """Once it is said that no item has it all, what was wanted needs no repeating."""
    row, missed = sheet.rows[show.item], missed_wishes(sheet, show)
    if not sheet.conflict or not (failed := failings(sheet, row, missed, said)):
        undone = [one for one in missed if one.relative and one not in show.fresh]
        rest = shortfalls(sheet, row, [one for one in missed if one not in undone], said)
        return joined(rest, _step_back(sheet, row, failings(sheet, row, undone, said), after=bool(rest)))
    return f"The catch is that it {lacks(sheet, row, failed[:SHORTFALLS])}."


def _still_fitting(sheet: Sheet, show: Show) -> str:
    """An item that was turned down doesn't return unasked, but the player should know when it fits better."""
    fitting = [sheet.rows[item] for item in sheet.before.rejected if not sheet.missed(sheet.rows[item])]
    if not fitting or show.occasion != "search" or not sheet.missed(sheet.rows[show.item]):
        return ""
    return f"{upper_first(short_name(sheet, fitting[-1]))} does meet everything, if you'd like it back."


def pitch(sheet: Sheet, show: Show, answered: Mapping[str, Collection[str]], brief: bool) -> str:
    """`answered` holds, by item, the concepts on which the reply answers a question. With answers it is `brief`."""
    row, asked = sheet.rows[show.item], answered[show.item]
    if show.occasion == "picture":
        return f"Here's {name(row)}." if row.item.picture else f"The listing for {name(row)} has no picture."
    topped = show.extreme.attributes if show.extreme else None
    critiques = [p for p in show.fresh if p.relative and not row.failed(p.constraints) and p.attributes != topped]
    broken = concepts_of(row.failed(sheet.conversation.musts))
    led = concepts_of(c for p in (*critiques, *filter(None, [show.extreme])) for c in p.constraints)
    said = {*asked, *led, *concepts_of(c for p in sheet.missed(row) for c in row.failed(p.constraints))}
    new = show.item not in sheet.before.shown
    in_lead = [sheet.money or "", "kind" if sort_of(sheet, show) else ""] if new else []
    described = new and row.item.description and not (brief or any(one.constraints for one in show.fresh))
    return joined(
        impossible(sheet, show),
        lead(sheet, show, said, answered.get(sheet.before.current or "", ())),
        row.item.description.partition(". ")[0].rstrip(".") + "." if described else "",
        _extreme(sheet, show, show.extreme) if show.extreme else "",
        *(_critique(sheet, show, critique) for critique in critiques[:1]),
        *(f"It {also(facts(sheet, row, critique.constraints))}." for critique in critiques[1:]),
        _case(sheet, show, {*said, *in_lead}, brief or not new or bool(sheet.conflict or critiques)),
        _catch(sheet, show, {*asked, *broken}),
        _still_fitting(sheet, show),
    )


def kept(sheet: Sheet, keep: Keep, asked: Collection[str], answered: bool) -> str:
    """After answers, it is enough to say that the new needs are met."""
    row, new = sheet.rows[keep.item], [one for one in keep.fresh if telling(sheet, one.constraints, asked)]
    if not new:
        return ""
    if answered:
        return f"You're also after {wishes_words(sheet.spec, new)}, and {name(row)} has that covered."
    stated = facts(sheet, row, (c for preference in new for c in telling(sheet, preference.constraints)))
    return upper_first(f"{name(row)} {stated}, so you're covered.")


def before_choosing(sheet: Sheet, confirm: Confirm) -> str:
    row = sheet.rows[confirm.item]
    if not (failed := failings(sheet, row, confirm.unmet)):
        return ""
    wanted = wishes_words(sheet.spec, confirm.unmet)
    return f"You want {wanted}, but {name(row)} {facts(sheet, row, failed)}. I can look for another if you'd prefer."
