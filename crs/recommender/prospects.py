"""What the rest of the shop would offer: for a change that is only asked about, past a critique, or against a miss."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from crs.catalog.columns import Mask, Scores
from crs.catalog.constraint import Constraint
from crs.catalog.model import Item
from crs.recommender.conversation import Conversation, Preference, Question
from crs.recommender.domain import Domain
from crs.recommender.policy.retrieve import by_importance, ruled_out

GAINS, LOSSES = 3, 2
CLEAR_GAP = 0.12  # in percentiles of the catalogue


@dataclass(frozen=True)
class Prospect:
    item: Item  # without its title or description
    gains: tuple[str, ...]  # the attributes on which it beats the item on show, or the typical one
    losses: tuple[str, ...]
    gives_up: tuple[Preference, ...]
    failed: tuple[Constraint, ...]  # the parts of those that it misses


@dataclass(frozen=True)
class Obstacle:
    nearest: Item | None  # of those that go further, without its title or description
    gives_up: tuple[Preference, ...] = ()  # the least that would have to give
    failed: tuple[Constraint, ...] = ()  # the parts of those that the nearest item misses
    rejected: tuple[str, ...] = ()  # shown items that go further, and were turned down


def _unnamed(item: Item) -> Item:
    return Item(id=item.id, title="", attributes=item.attributes)


def _given_up(
    domain: Domain, item: Item, kept: Sequence[Preference]
) -> tuple[tuple[Preference, ...], tuple[Constraint, ...]]:
    """The preferences that an item misses, and the parts of them on which it does."""
    failed = tuple(c for one in kept for c in one.constraints if not domain.columns.holds(item.id, [c]))
    return tuple(one for one in kept if not set(one.constraints).isdisjoint(failed)), failed


def _merits(domain: Domain, held: Sequence[Preference]) -> dict[str, tuple[float, Scores]]:
    """For each attribute that has a better end: how much it counts, and where each item stands."""
    columns, spoken = domain.columns, {key for preference in held for key in preference.attributes}
    merits = {}
    for key, attribute in domain.spec.attributes.items():
        if attribute.better and not attribute.incidental and key != domain.scanner.measures.money:
            standing = columns.standings(key)
            weight = attribute.importance * (2.0 if key in spoken else 1.0)
            merits[key] = weight, standing if attribute.better == "higher" else 1 - standing
    return merits


def _opened(domain: Domain, conversation: Conversation, question: Question) -> Mask:
    """The items that the change asked about would bring in."""
    key, test, money = question.key, question.test, domain.scanner.measures.money
    if key and key == money and question.amount:
        prices = domain.columns.values[key]
        now = domain.figure(conversation.current, key) if conversation.current else 0.0
        return np.asarray((prices <= question.amount) & ((prices > now) if question.amount > now else True))
    if test:
        return domain.meeting(test)
    given_up = [c for preference in conversation.preferences for c in preference.constraints if c.attribute == key]
    return ~domain.columns.meet_all(given_up)


def _same_sort(domain: Domain, conversation: Conversation) -> list[Preference]:
    """Other things being equal, what is described is of the sort on show."""
    cells = domain.catalog.item(conversation.current).attributes if conversation.current else {}
    keys = [key for key, cell in cells.items() if domain.spec.attributes[key].defining and isinstance(cell, bool | str)]
    return [Preference(text="", constraints=(Constraint(attribute=key, op="==", value=cells[key]),)) for key in keys]


def _is_out_of_reach(domain: Domain, conversation: Conversation, question: Question) -> bool:
    """Whether a feature that the shop is asked for takes giving up something else."""
    test, held = question.test, [c for preference in conversation.preferences for c in preference.constraints]
    sought = question.kind == "range" or (question.kind == "advise" and not question.polar)
    if not sought or not test or test.need or test.vague or not conversation.shown:
        return False
    return not domain.columns.meet_all([*held, *test.constraints]).any()


def _is_in_question(preference: Preference, question: Question) -> bool:
    """Asking after one member of a set leaves the others that are wanted as they are."""
    subject = question.test.constraints[0].concept if question.test else question.key or ""
    return any(subject in (constraint.concept, constraint.attribute) for constraint in preference.constraints)


def prospect(domain: Domain, conversation: Conversation, question: Question) -> Prospect | None:
    """The best that a change would bring, keeping what else is wanted as far as any item does."""
    if question.kind != "whatif" and not _is_out_of_reach(domain, conversation, question):
        return None
    pool = _opened(domain, conversation, question) & ~domain.mask(list(filter(None, [conversation.current])))
    if not pool.any():
        return None
    kept = [p for p in conversation.preferences if not _is_in_question(p, question)]
    filters = [
        *ruled_out(domain, conversation),
        *by_importance(domain, kept),
        *conversation.parked,
        *_same_sort(domain, conversation),
    ]
    pool, merits = domain.narrowed(pool, filters), _merits(domain, conversation.preferences)
    overall = sum((weight * np.nan_to_num(standing) for weight, standing in merits.values()), np.zeros(len(pool)))
    best = int(np.where(pool, overall, -np.inf).argmax())
    row = domain.catalog.rows.get(conversation.current or "")
    gaps = {key: standing[best] - (0.5 if row is None else standing[row]) for key, (_, standing) in merits.items()}
    clear = [key for key in gaps if abs(gaps[key]) >= CLEAR_GAP or key == question.key]
    ranked = sorted(clear, key=lambda key: (key != question.key, -merits[key][0] * abs(gaps[key])))
    item = domain.catalog.items[best]
    gives_up, failed = _given_up(domain, item, kept)
    return Prospect(
        _unnamed(item),
        gains=tuple(key for key in ranked if gaps[key] > 0)[:GAINS],
        losses=tuple(key for key in ranked if gaps[key] < 0 and row is not None)[:LOSSES],
        gives_up=gives_up,
        failed=failed,
    )


def obstacle(domain: Domain, conversation: Conversation, critique: Preference, kept: Sequence[Preference]) -> Obstacle:
    further = domain.meeting(critique)
    if not further.any():
        return Obstacle(None)
    nearest = domain.narrowed(further, [*ruled_out(domain, conversation), *by_importance(domain, kept)])
    item = domain.catalog.items[int(domain.narrowed(nearest, by_importance(domain, conversation.preferences)).argmax())]
    gives_up, failed = _given_up(domain, item, kept)
    rejected = tuple(one for one in conversation.rejected if nearest[domain.catalog.rows[one]])
    return Obstacle(_unnamed(item), gives_up, failed, () if gives_up else rejected)


def conflict(domain: Domain, missed: Preference, met: Sequence[Preference]) -> tuple[Preference, ...]:
    """The fewest preferences that no item in the shop meets together, `missed` among them. Empty if one meets all."""

    def is_met(together: Sequence[Preference]) -> bool:
        return bool(domain.columns.meet_all(c for one in together for c in one.constraints).any())

    together = [missed, *met]
    if is_met(together):
        return ()
    for preference in by_importance(domain, met)[::-1]:
        rest = [one for one in together if one is not preference]
        together = together if is_met(rest) else rest
    return tuple(together)
