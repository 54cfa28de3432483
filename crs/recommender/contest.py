"""Which of several shown items wins: overall, for a use, or on one thing."""

import math
from collections.abc import Sequence

from crs.catalog.constraint import Constraint
from crs.catalog.model import Schema
from crs.recommender.conversation import Preference, Question
from crs.recommender.rows import Row

MUST, CRITIQUE = 3.0, 0.5  # what missing one costs, in wishes


def lead_on(row: Row, others: Sequence[Row], constraints: Sequence[Constraint]) -> int:
    """How often an item goes further than the others on bounds, less how often they go further."""
    lead = 0
    for bound in (constraint for constraint in constraints if constraint.op in ("<=", ">=")):
        gaps = [row.figures[bound.attribute] - other.figures[bound.attribute] for other in others]
        lead += sum(1 if (gap > 0) == (bound.op == ">=") else -1 for gap in gaps if gap and not math.isnan(gap))
    return lead


def best_of(rows: Sequence[Row], scores: Sequence[tuple[float, ...]]) -> list[Row]:
    return [row for row, score in zip(rows, scores, strict=True) if score == max(scores)]


def loss(held: Sequence[Preference], row: Row) -> float:
    return sum(p.weight * (MUST if p.strength == "must" else CRITIQUE if p.relative else 1) for p in row.missed(held))


def closest(held: Sequence[Preference], rows: Sequence[Row]) -> list[Row]:
    """No number of wishes makes up for a broken must."""
    musts = [preference for preference in held if preference.strength == "must"]
    return best_of(rows, [(-loss(musts, row), -loss(held, row)) for row in rows])


def worth_exceeding(spec: Schema, held: Sequence[Preference]) -> list[Constraint]:
    return [c for p in held for c in p.constraints if spec.attributes[c.attribute].better or p.vague]


def overall(spec: Schema, held: Sequence[Preference], rows: Sequence[Row]) -> list[Row]:
    """Of those that miss least, the one that comes nearest on what it misses, and then goes furthest on the rest."""
    best, bounds = closest(held, rows), worth_exceeding(spec, held)
    unmet = [bound for bound in bounds if all(row.failed([bound]) for row in best)]
    return best_of(best, [(lead_on(row, best, unmet), lead_on(row, best, bounds)) for row in best])


def for_need(wants: Sequence[Constraint], rows: Sequence[Row]) -> list[Row]:
    return best_of(rows, [(-len(row.failed(wants)), lead_on(row, rows, wants)) for row in rows])


def furthest(key: str, higher: bool, rows: Sequence[Row]) -> list[Row]:
    known = [row for row in rows if not math.isnan(row.figures[key])]
    return best_of(known, [(row.figures[key] if higher else -row.figures[key],) for row in known])


def is_higher_better(spec: Schema, question: Question) -> bool:
    asked = question.way.higher
    return asked if asked is not None else spec.attributes[question.key or ""].better != "lower"


def winners(spec: Schema, held: Sequence[Preference], rows: Sequence[Row], question: Question) -> list[Row]:
    test, key = question.test, question.key
    if question.kind != "which":
        return overall(spec, held, rows)
    if test and test.need:
        return for_need(test.constraints, rows)
    if test and not (test.vague or test.relative):
        return [row for row in rows if not row.failed(test.constraints)]
    return furthest(key, is_higher_better(spec, question), rows) if key and spec.attributes[key].ranked else []
