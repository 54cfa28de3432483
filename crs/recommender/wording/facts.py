"""How a shown item stands to what is wanted."""

from collections.abc import Collection, Iterable, Sequence

from crs.catalog.constraint import Constraint
from crs.catalog.describe import fact, fact_on, in_practice, predicates, with_article
from crs.catalog.model import Item
from crs.recommender.conversation import Preference
from crs.recommender.rows import Row
from crs.recommender.sheet import Sheet
from crs.recommender.wording.sentences import joined, upper_first
from crs.recommender.wording.wishes import as_use, uses_words, wishes_words

FACTS_A_NEED = 2


def facts(sheet: Sheet, row: Row, constraints: Iterable[Constraint]) -> str:
    """What is true of the item where the constraints bear, completing "It ..."."""
    return predicates(fact_on(sheet.spec, row.item, constraint) for constraint in constraints)


def explained(sheet: Sheet, item: Item, key: str, member: str | None = None) -> str:
    """A fact, with what it means in practice where the schema says."""
    return ", ".join(filter(None, [fact(sheet.spec, item, key, member), in_practice(sheet.spec, item, key, member)]))


def in_general(sheet: Sheet, item: Item, key: str, member: str | None, thing: str) -> str:
    """What a value means in practice, as a sentence about `thing` and no item in particular."""
    joint, _, rest = in_practice(sheet.spec, item, key, member).partition(" ")
    return {"which": f"{upper_first(thing)} {rest}.", "so": f"With {thing}, {rest}."}.get(joint, "")


def concepts_of(constraints: Iterable[Constraint]) -> set[str]:
    return {constraint.concept for constraint in constraints}


def telling(sheet: Sheet, constraints: Sequence[Constraint], said: Collection[str] = ()) -> list[Constraint]:
    """The few that say most. A motor goes without saying beside its power, and a type says less than a feature."""
    attributes = sheet.spec.attributes
    implied = {attributes[constraint.attribute].only_if for constraint in constraints}
    left = [one for one in constraints if one.attribute not in implied and one.concept not in said]
    return sorted(left, key=lambda one: attributes[one.attribute].defining)[:FACTS_A_NEED]


def merits(sheet: Sheet, row: Row, met: Sequence[Preference], said: Collection[str] = ()) -> str:
    """Why the item suits these preferences, use by use. No fact is given twice."""
    stated = [c for one in met if not one.need for c in one.constraints[:3] if c.concept not in said]
    told, sentences = {*said, *concepts_of(stated)}, [f"It {facts(sheet, row, stated)}." if stated else ""]
    for preference in met:
        if preference.need and (new := telling(sheet, preference.constraints, told)):
            told |= concepts_of(new)
            sentences.append(f"For {sheet.spec.needs[preference.need].label}, it {facts(sheet, row, new)}.")
    return joined(*sentences)


def is_feature(constraint: Constraint) -> bool:
    """Whether the fact that decides it already says what was wanted: "has no lights"."""
    return constraint.op == "has" or constraint.value is True


def lacks(sheet: Sheet, row: Row, failed: Sequence[Constraint]) -> str:
    """Facts as failings. A grade or a material may sound good enough, so the one that is wanted is set beside it."""

    def instead(constraint: Constraint) -> str:
        attribute, cell = sheet.spec.attributes[constraint.attribute], row.item.attributes.get(constraint.attribute)
        lowest = attribute.ordered and cell == next(iter(attribute.values))
        if (
            attribute.type != "choice"
            or attribute.defining
            or constraint.op not in (">=", "==")
            or cell is None
            or lowest
        ):
            return ""
        label = attribute.values[constraint.keys[0]].label
        return f" rather than {with_article(label)} one" if " a {} " in attribute.phrase else f" rather than {label}"

    distinct = {constraint.concept: constraint for constraint in failed}.values()
    plain = [constraint for constraint in distinct if not instead(constraint)]
    stepped = [fact_on(sheet.spec, row.item, one) + instead(one) for one in distinct if instead(one)]
    *most, last = [*([facts(sheet, row, plain)] if plain else []), *stepped[:FACTS_A_NEED]] or [""]
    return f"{', '.join(most)}, and {last}" if most else last


def failings(sheet: Sheet, row: Row, missed: Iterable[Preference], said: Collection[str] = ()) -> list[Constraint]:
    return [constraint for one in missed for constraint in telling(sheet, row.failed(one.constraints), said)]


def shortfalls(sheet: Sheet, row: Row, missed: Sequence[Preference], said: Collection[str] = ()) -> str:
    """Where the item misses wishes: first those stated outright, then the uses that miss on something else."""
    stated = [one for one in missed if not as_use(sheet.spec, one) and failings(sheet, row, [one], said)]
    outright = failings(sheet, row, stated, said)
    told = {*said, *concepts_of(outright)}
    uses = [one for one in missed if as_use(sheet.spec, one) and failings(sheet, row, [one], told)]
    if all(map(is_feature, outright)) or any(len(one.attributes) > 1 and not one.need for one in stated):
        first = f"It {facts(sheet, row, outright)}, though." if outright else ""
    else:
        first = f"You wanted {wishes_words(sheet.spec, stated)}, but it {facts(sheet, row, outright)}."
    labels, inferred = (
        uses_words(sheet.spec, filter(None, (one.need for one in uses))),
        failings(sheet, row, uses, told),
    )
    second = f"It's {'also ' if stated else ''}less suited to {labels}, as it {lacks(sheet, row, inferred)}."
    return joined(first, second if uses else "")
