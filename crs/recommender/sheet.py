"""The sheet step: the facts that a turn's moves need. It names no item that hasn't been shown, and knows no target."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from crs.catalog.columns import Mask
from crs.catalog.constraint import Constraint
from crs.catalog.model import Cell, Item, Schema
from crs.recommender.conversation import Conversation, Preference, Question
from crs.recommender.domain import Domain
from crs.recommender.moves import Answer, Move, NothingFurther, Show
from crs.recommender.policy.retrieve import remaining
from crs.recommender.prospects import Obstacle, Prospect, obstacle, prospect
from crs.settings import Rules


@dataclass(frozen=True)
class Row:
    """A shown item."""

    number: int  # as the player sees it
    item: Item
    figures: dict[str, float]  # its values on their columns' scales; NaN where unknown
    standing: dict[str, float]  # percentiles in the catalogue, for the attributes asked about
    met: frozenset[Constraint]  # of those that the turn may speak of

    def failed(self, constraints: Iterable[Constraint]) -> list[Constraint]:
        return [constraint for constraint in constraints if constraint not in self.met]


@dataclass(frozen=True)
class Stock:
    """What the shop has of one attribute."""

    cells: tuple[Cell, ...]  # the values that some item has; for a number, the least and the most
    fitting: tuple[Cell, ...]  # the same among the items that fit what has been said


@dataclass(frozen=True)
class Supply:
    """The items that meet a preference."""

    count: int
    cheapest: float | None


@dataclass(frozen=True)
class Sheet:
    spec: Schema
    rules: Rules
    before: Conversation
    conversation: Conversation  # as the turn leaves it
    size: int  # of the catalogue
    fitting: int  # items that meet every preference
    money: str | None  # the key of the price
    rows: dict[str, Row]
    stock: dict[str, Stock]
    supply: dict[tuple[Constraint, ...], Supply]
    prospects: dict[Question, Prospect | None]
    obstacles: dict[Preference, Obstacle]

    @property
    def held(self) -> list[Preference]:
        return self.conversation.preferences

    @property
    def uses(self) -> list[str]:
        """The keys of the needs that the player has spoken of."""
        spoken = [*self.held, *self.conversation.parked, *self.conversation.hints]
        return list(dict.fromkeys(preference.need for preference in spoken if preference.need))

    def missed(self, row: Row) -> list[Preference]:
        return [preference for preference in self.held if row.failed(preference.constraints)]


def _cells(domain: Domain, key: str, pool: Mask) -> tuple[Cell, ...]:
    attribute, column = domain.spec.attributes[key], domain.columns.values[key][pool]
    known = np.unique(column[~np.isnan(column)])
    if attribute.type == "set":
        having = (Constraint(attribute=key, op="has", value=value) for value in attribute.values)
        return tuple(has.keys[0] for has in having if (domain.columns.meets(has) & pool).any())
    if attribute.type == "choice":
        order = list(attribute.values)
        return tuple(order[int(code)] for code in known)
    return (float(known[0]), float(known[-1])) if len(known) else ()


def _supply(domain: Domain, constraints: Sequence[Constraint]) -> Supply:
    meeting, money = domain.columns.meet_all(constraints), domain.scanner.measures.money
    prices = domain.columns.values[money][meeting] if money else np.array([])
    prices = prices[~np.isnan(prices)]
    return Supply(int(meeting.sum()), float(prices.min()) if len(prices) else None)


def _conditions(
    spec: Schema, conversation: Conversation, questions: Sequence[Question]
) -> Iterator[tuple[Constraint, ...]]:
    yield conversation.musts
    tests = [question.test for question in questions if question.test]
    for preference in (*conversation.preferences, *conversation.parked, *conversation.hints, *tests):
        yield preference.constraints
        yield spec.needs[preference.need].wants if preference.need else ()
    yield from (spec.needs[use].wants for question in questions for use in question.uses)


def _rows(domain: Domain, shown: Sequence[str], constraints: set[Constraint], keys: Iterable[str]) -> dict[str, Row]:
    columns, places = domain.columns, [domain.catalog.rows[item] for item in shown]
    met = {constraint: columns.meets(constraint)[places] for constraint in constraints}
    standing = {key: columns.percentile(key, columns.values[key][places]) for key in keys}
    return {
        item: Row(
            at + 1,
            domain.catalog.item(item),
            {key: float(column[places[at]]) for key, column in columns.values.items()},
            {key: float(shares[at]) for key, shares in standing.items()},
            frozenset(constraint for constraint in constraints if met[constraint][at]),
        )
        for at, item in enumerate(shown)
    }


def _fitting(domain: Domain, conversation: Conversation, questions: Sequence[Question]) -> Mask:
    """The items that fit what has been said, leaving aside the attributes whose range is asked for."""
    asked = {question.key for question in questions}
    others = [preference for preference in conversation.preferences if not preference.attributes <= asked]
    return remaining(domain, conversation.changed(preferences=others, rejected=[]))


def gather(domain: Domain, rules: Rules, before: Conversation, after: Conversation, moves: Sequence[Move]) -> Sheet:
    questions = [move.question for move in moves if isinstance(move, Answer)]
    conditions = set(_conditions(domain.spec, after, questions))
    keys = {question.key for question in questions if question.key}
    keys |= {key for preference in after.preferences if preference.strength == "must" for key in preference.attributes}
    keys |= {key for move in moves if isinstance(move, Show) and move.extreme for key in move.extreme.attributes}
    keys |= {after.pending.attribute} if after.pending and after.pending.attribute else set()
    everything, fitting = np.ones(domain.columns.size, dtype=bool), _fitting(domain, after, questions)
    further = [move for move in moves if isinstance(move, NothingFurther)]
    return Sheet(
        spec=domain.spec,
        rules=rules,
        before=before,
        conversation=after,
        size=domain.columns.size,
        fitting=int(domain.columns.meet_all(c for p in after.preferences for c in p.constraints).sum()),
        money=domain.scanner.measures.money,
        rows=_rows(domain, after.shown, {c for condition in conditions for c in condition}, keys),
        stock={key: Stock(_cells(domain, key, everything), _cells(domain, key, fitting)) for key in keys},
        supply={condition: _supply(domain, condition) for condition in conditions},
        prospects={one: prospect(domain, after, one) for one in questions if one.kind == "whatif"},
        obstacles={move.critique: obstacle(domain, after, move.critique, move.kept) for move in further},
    )
