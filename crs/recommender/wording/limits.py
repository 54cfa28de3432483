"""Saying what the shop can't do, and what would have to give."""

from collections.abc import Sequence

from crs.catalog.describe import comparative, fact, fact_on, predicates, value_words
from crs.recommender.conversation import Preference
from crs.recommender.exact.tokens import DENIALS
from crs.recommender.moves import Move, NothingFurther, Show
from crs.recommender.rows import Row
from crs.recommender.sheet import Sheet
from crs.recommender.wording.facts import facts, is_feature
from crs.recommender.wording.sentences import also, joined, name, upper_first, vary
from crs.recommender.wording.shop import one_that, span
from crs.recommender.wording.wishes import wish_met, wishes_words
from crs.text import words

MOST_NAMED = 3  # preferences in one sentence


def named_as_impossible(sheet: Sheet, moves: Sequence[Move]) -> list[Preference]:
    """Two things that don't go together are both named. Of more, only one that has just been asked for."""
    show = next((move for move in moves if isinstance(move, Show)), None)
    if not show or len(sheet.conflict) <= 2:
        return list(sheet.conflict)
    return [one for one in sheet.rows[show.item].missed(sheet.conflict) if one in show.fresh]


def impossible(sheet: Sheet, show: Show) -> str:
    named = [wish_met(sheet.spec, preference) for preference in named_as_impossible(sheet, [show])]
    if not sheet.conflict:
        return ""
    if len(named) == len(sheet.conflict):
        return f"I'm afraid I have nothing that {named[0]}{f' and {also(named[1])}' if named[1:] else ''}."
    if named:
        return f"I'm afraid nothing that meets your other needs {also(named[0])}."
    return vary(sheet, "Nothing here meets all of your needs at once.", "That means giving something up.")


def broken_musts(sheet: Sheet, show: Show) -> str:
    row = sheet.rows[show.item]
    broken = [preference for preference in sheet.missed(row) if preference.strength == "must"]
    if not broken:
        return ""
    failed = [constraint for preference in broken for constraint in row.failed(preference.constraints)]
    beyond = [c for c in failed if c.op in ("<=", ">=")] if len(sheet.conflict) == 1 else []
    if any(preference in sheet.conflict for preference in broken):
        return joined(f"It {facts(sheet, row, failed)}, though.", span(sheet, beyond[0].attribute) if beyond else "")
    if all(map(is_feature, failed)) and not DENIALS.isdisjoint(words(facts(sheet, row, failed))):
        return f"This one {facts(sheet, row, failed)}, though, and you said you need that."
    return f"You asked for {wishes_words(sheet.spec, broken)}, but this one {facts(sheet, row, failed)}."


def _than(sheet: Sheet, row: Row, key: str) -> str:
    attribute = sheet.spec.attributes[key]
    if attribute.type == "number":
        return f" than {name(row)}, at {value_words(attribute, row.item.attributes.get(key))}"
    return f" than {name(row)}, which {fact(sheet.spec, row.item, key)}"


def nothing_further(sheet: Sheet, move: NothingFurther, enquiry: bool) -> str:
    spec, bound, found = sheet.spec, move.critique.constraints[0], move.obstacle
    further = comparative(spec.attributes[bound.attribute], bound.op != "<=")
    regret = "No," if enquiry else "I'm afraid"
    row = sheet.rows.get(move.than or "")
    than = _than(sheet, row, bound.attribute) if row else ""
    if found.nearest is None:
        return f"{regret} nothing we stock {further}{than}."
    if found.rejected:
        rejected = name(sheet.rows[found.rejected[-1]])
        return f"Only {rejected} {further}, and you turned that down. Just say if you'd like it back."
    losses = predicates(fact_on(spec, found.nearest, one) for one in found.failed[:MOST_NAMED])
    plain = all(is_feature(one) or one.excludes for one in found.failed)
    wanted = "" if plain else f", and you wanted {wishes_words(spec, found.gives_up[:MOST_NAMED])}"
    priced = all(one.attribute != sheet.money for one in (bound, *found.failed))
    nearest = one_that(sheet, found.nearest, fact(spec, found.nearest, bound.attribute), priced)
    return joined(
        f"{regret} nothing that meets your other needs {further}{than}.",
        f"{upper_first(nearest)}, but it {losses}{wanted}.",
    )
