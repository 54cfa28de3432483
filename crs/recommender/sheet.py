"""The sheet step: the facts that a turn's moves need. It names no item that hasn't been shown, and knows no target."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from crs.catalog.columns import Mask
from crs.catalog.constraint import Constraint
from crs.catalog.model import Cell, Schema
from crs.recommender.concerns import is_conceded
from crs.recommender.conversation import Conversation, Preference, Question
from crs.recommender.domain import Domain
from crs.recommender.moves import Answer, Move, Show
from crs.recommender.policy.retrieve import by_importance, remaining
from crs.recommender.prospects import Prospect, conflict
from crs.recommender.rows import Row, rows_of
from crs.settings import Rules


@dataclass(frozen=True)
class Stock:
    """What the shop has of one attribute."""

    cells: tuple[Cell, ...]  # the values that some item has; for a number, the least and the most
    fitting: tuple[Cell, ...]  # the same among the items that fit what has been said
    typical: float  # the median on its column's scale


@dataclass(frozen=True)
class Supply:
    """The items that meet a preference."""

    count: int
    cheapest: float | None
    fitting: int  # how many of them meet everything else that is wanted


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
    prospects: dict[Question, Prospect]
    conflict: tuple[Preference, ...]  # what no item meets together, where that is why the one shown misses something

    @property
    def held(self) -> list[Preference]:
        return self.conversation.preferences

    @property
    def uses(self) -> list[str]:
        """The keys of the needs that the player has spoken of."""
        spoken = [*self.held, *self.conversation.parked, *self.conversation.hints]
        return list(dict.fromkeys(preference.need for preference in spoken if preference.need))

    def missed(self, row: Row) -> list[Preference]:
        return row.missed(self.held)


def _cells(domain: Domain, key: str, pool: Mask) -> tuple[Cell, ...]:
    attribute, column = domain.spec.attributes[key], domain.columns.values[key][pool]
    known = np.unique(column[~np.isnan(column)])
    if attribute.type == "number":
        return domain.columns.extent(key, pool)
    if attribute.type == "set":
        having = (Constraint(attribute=key, op="has", value=value) for value in attribute.values)
        return tuple(has.keys[0] for has in having if (domain.columns.meets(has) & pool).any())
    if attribute.type == "choice":
        order = list(attribute.values)
        return tuple(order[int(code)] for code in known)
    return (float(known[0]), float(known[-1])) if len(known) else ()


def _stock(domain: Domain, key: str, fitting: Mask) -> Stock:
    everything = np.ones(domain.columns.size, dtype=bool)
    return Stock(_cells(domain, key, everything), _cells(domain, key, fitting), domain.columns.quantile(key, 0.5))


def _supply(domain: Domain, constraints: Sequence[Constraint], fitting: Mask) -> Supply:
    meeting, money = domain.columns.meet_all(constraints), domain.scanner.measures.money
    prices = domain.columns.extent(money, meeting) if money else ()
    return Supply(int(meeting.sum()), min(prices, default=None), int((meeting & fitting).sum()))


def _conditions(
    spec: Schema, conversation: Conversation, questions: Sequence[Question]
) -> Iterator[tuple[Constraint, ...]]:
    yield conversation.musts
    tests = [question.test for question in questions if question.test]
    for preference in (*conversation.preferences, *conversation.parked, *conversation.hints, *tests):
        yield preference.constraints
        yield spec.needs[preference.need].wants if preference.need else ()
    yield from (spec.needs[use].wants for question in questions for use in question.uses)


def _conflict(domain: Domain, before: Conversation, after: Conversation, show: Show) -> tuple[Preference, ...]:
    """Why the item misses something just asked for, or something that the last one had.

    The first item gets no such reason unless the shop has nothing of the kind, since the target can't come first.
    """

    def meets(item: str | None, preference: Preference) -> bool:
        return item is not None and domain.columns.holds(item, preference.constraints)

    met = [p for p in after.preferences if p.constraints and meets(show.item, p)] if before.shown else []
    met = [p for p in met if p in show.fresh or not p.relative]
    missed = [p for p in by_importance(domain, after.preferences) if not meets(show.item, p) and p != show.extreme]
    news = [p for p in missed if p in show.fresh or (meets(before.current, p) and not p.relative)]
    news = [p for p in news if not is_conceded(p)]
    found = conflict(domain, news[0], met) if news else ()
    return tuple(sorted(found, key=lambda p: (p not in show.fresh, p not in news))) if {*found} & {*show.fresh} else ()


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
    fitting, money = _fitting(domain, after, questions), domain.scanner.measures.money
    constraints = {constraint for condition in conditions for constraint in condition}
    show = next((move for move in moves if isinstance(move, Show)), None)
    return Sheet(
        spec=domain.spec,
        rules=rules,
        before=before,
        conversation=after,
        size=domain.columns.size,
        fitting=int(domain.columns.meet_all(c for p in after.preferences for c in p.constraints).sum()),
        money=money,
        rows=rows_of(domain, after.shown, constraints, domain.spec.attributes if money in keys and questions else keys),
        stock={key: _stock(domain, key, fitting) for key in keys},
        supply={condition: _supply(domain, condition, fitting) for condition in conditions},
        prospects={move.question: move.prospect for move in moves if isinstance(move, Answer) and move.prospect},
        conflict=_conflict(domain, before, after, show) if show else (),
    )
