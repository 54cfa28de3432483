"""Saying what the shop can't do, and what would have to give."""

from crs.catalog.describe import comparative, fact, fact_on, predicates
from crs.recommender.moves import NothingFurther, Show
from crs.recommender.sheet import Sheet
from crs.recommender.wording.facts import facts, is_feature
from crs.recommender.wording.sentences import also, joined, label_of, name
from crs.recommender.wording.shop import span
from crs.recommender.wording.wishes import as_use, plain_wishes, wish_met, wishes_words

MOST_NAMED = 3  # preferences in one sentence


def impossible(sheet: Sheet, show: Show) -> str:
    """Two things that don't go together are both named. Of more, only what has to give."""
    if not sheet.conflict:
        return ""
    first, *others = [wish_met(sheet.spec, preference) for preference in sheet.conflict]
    (missed,) = sheet.rows[show.item].missed(sheet.conflict)
    if len(others) <= 1:
        return f"I'm afraid I have nothing that {first}{f' and {also(others[0])}' if others else ''}."
    if missed in show.fresh:
        return f"I'm afraid nothing that meets your other needs {also(wish_met(sheet.spec, missed))}."
    if as_use(missed):
        return f"That's possible, but it won't be as good for {plain_wishes(sheet.spec, [missed])}."
    graded = (missed.vague or missed.relative) and len(missed.attributes) == 1
    subject = label_of(sheet, min(missed.attributes)) if graded else plain_wishes(sheet.spec, [missed])
    return f"That's possible, but only if you compromise on {subject}."


def broken_musts(sheet: Sheet, show: Show) -> str:
    row = sheet.rows[show.item]
    broken = [preference for preference in sheet.missed(row) if preference.strength == "must"]
    if not broken:
        return ""
    failed = [constraint for preference in broken for constraint in row.failed(preference.constraints)]
    beyond = [c for c in failed if c.op in ("<=", ">=")] if len(sheet.conflict) == 1 else []
    if any(preference in sheet.conflict for preference in broken):
        return joined(f"It {facts(sheet, row, failed)}, though.", span(sheet, beyond[0].attribute) if beyond else "")
    if all(map(is_feature, failed)):
        return f"This one {facts(sheet, row, failed)}, though, which you said you need."
    return f"You asked for {wishes_words(sheet.spec, broken)}, but this one {facts(sheet, row, failed)}."


def nothing_further(sheet: Sheet, move: NothingFurther) -> str:
    spec, bound, found = sheet.spec, move.critique.constraints[0], move.obstacle
    further = comparative(spec.attributes[bound.attribute], bound.op != "<=")
    row = sheet.rows.get(move.than or "")
    than = f" than {name(row)}, which {fact(spec, row.item, bound.attribute)}" if row else ""
    if found.nearest is None:
        return f"No, I'm afraid nothing we stock {further}{than}."
    if found.rejected:
        rejected = name(sheet.rows[found.rejected[-1]])
        return f"Only {rejected} {further}, and you turned that down. Just say if you'd like it back."
    losses = predicates(fact_on(spec, found.nearest, one) for one in found.failed[:MOST_NAMED])
    plain = all(is_feature(one) or one.excludes for one in found.failed)
    wanted = "" if plain else f", and you wanted {wishes_words(spec, found.gives_up[:MOST_NAMED])}"
    return joined(
        f"No, nothing that meets your other needs {further}{than}.",
        f"There is one that {fact(spec, found.nearest, bound.attribute)}, but it {losses}{wanted}.",
    )
