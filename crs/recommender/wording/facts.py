"""How a shown item stands to what is wanted."""

from collections.abc import Collection, Iterable, Sequence

from crs.catalog.constraint import Constraint
from crs.catalog.describe import fact_on, predicates
from crs.recommender.conversation import Preference
from crs.recommender.sheet import Row, Sheet
from crs.recommender.wording.sentences import joined
from crs.recommender.wording.wishes import uses_words, wishes_words

FACTS_A_NEED = 2


def concept(constraint: Constraint) -> str:
    member = constraint.op in ("has", "lacks")
    return f"{constraint.attribute}={constraint.keys[0]}" if member else constraint.attribute


def facts(sheet: Sheet, row: Row, constraints: Iterable[Constraint]) -> str:
    """What is true of the item where the constraints bear, completing "It ..."."""
    return predicates(fact_on(sheet.spec, row.item, constraint) for constraint in constraints)


def concepts_of(constraints: Iterable[Constraint]) -> set[str]:
    return set(map(concept, constraints))


def merits(sheet: Sheet, row: Row, met: Sequence[Preference], said: Collection[str] = ()) -> str:
    """Why the item suits these preferences. No fact is given twice, or on a concept that is `said` elsewhere."""
    stated = [
        c for preference in met if not preference.need for c in preference.constraints[:3] if concept(c) not in said
    ]
    told, uses, covered = {*said, *concepts_of(stated)}, [], []
    for preference in met:
        new = [constraint for constraint in preference.constraints if concept(constraint) not in told][:FACTS_A_NEED]
        if preference.need and new:
            told |= concepts_of(new)
            uses.append((sheet.spec.needs[preference.need].label, facts(sheet, row, new)))
        elif preference.need and concepts_of(preference.constraints).isdisjoint(said):
            covered.append(preference.need)
    frames = ("For {0}, it {1}.", "It {1}, which is good for {0}.", "And for {0}, it {1}.")
    return joined(
        f"It {facts(sheet, row, stated)}." if stated else "",
        *(frames[at % len(frames)].format(*use) for at, use in enumerate(uses)),
        f"That suits {uses_words(sheet.spec, covered)} too." if covered else "",
    )


def is_feature(constraint: Constraint) -> bool:
    """Whether the fact that decides it already says what was wanted: "has no lights"."""
    return constraint.op == "has" or constraint.value is True


def shortfalls(sheet: Sheet, row: Row, missed: Sequence[Preference], said: Collection[str] = ()) -> str:
    """Where the item misses wishes: first those stated outright, then the uses that miss on something else."""

    def failings(preference: Preference, told: Collection[str]) -> list[Constraint]:
        return [c for c in row.failed(preference.constraints) if concept(c) not in told][:FACTS_A_NEED]

    stated = [one for one in missed if not one.need and failings(one, said)]
    outright = [constraint for one in stated for constraint in failings(one, said)]
    uses = {
        one.need: failed for one in missed if one.need and (failed := failings(one, {*said, *concepts_of(outright)}))
    }
    inferred = facts(sheet, row, [constraint for failed in uses.values() for constraint in failed])
    if all(map(is_feature, outright)):
        first = f"It {facts(sheet, row, outright)}, though, which you wanted." if outright else ""
    else:
        first = f"You wanted {wishes_words(sheet.spec, stated)}, but it {facts(sheet, row, outright)}."
    return joined(
        first,
        f"It's {'also ' if stated else ''}less suited to {uses_words(sheet.spec, uses)}, as it {inferred}."
        if uses
        else "",
    )
