"""The composite query: musts filter, then attribute similarity and text similarity rank. It never sees the target.

The formulas are ours; docs/how-it-works.md sets them out.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from crs.catalog.columns import Mask, Scores
from crs.catalog.constraint import Constraint
from crs.recommender.conversation import Conversation, Preference
from crs.recommender.domain import Domain
from crs.settings import QueryForm

TOP = 10
NEAR_MISS = 0.6  # the most that an item earns on a bound that it misses
FURTHER = 0.1  # the share of a vague bound's credit that is earned by going further
FRESH = 1.25  # what was just said counts this much more for one turn
MUST = 1.5  # and a must this much, so that one that has to be relaxed is missed by little
TEXT = 0.15  # the weight of text similarity beside attribute similarity, before free-text needs add to it
LIKE = 0.25  # a critique means "like this one, except...", so shown items that weren't rejected attract
UNLIKE = 0.1  # and rejected ones repel
ASKED = 0.4  # what was asked about or parked is no preference, but it tips the balance; beside one it weighs this
ODD = 0.1  # what counts against a rare sort of product that wasn't asked for
HABIT = 0.05  # the weight of a returning player's long-term preferences
NEARLY = 0.35  # the closeness at which a miss on a bound of ours is a near one
TRIFLE = 0.15  # of a lesser fault, which a new item is forgiven
STEP = 0.08  # "lighter" is answered in full only by an item that is lighter by this share


@dataclass(frozen=True)
class Query:
    conversation: Conversation
    form: QueryForm = "composite"
    fresh: tuple[Preference, ...] = ()
    habits: Mapping[str, float] | None = None  # long-term weights by attribute
    extreme: Preference | None = None  # the item that goes furthest this way is wanted


def _closeness(domain: Domain, constraint: Constraint, graded: bool) -> Scores:
    columns, key = domain.columns, constraint.attribute
    met = columns.meets(constraint)
    if not domain.spec.attributes[key].ranked or constraint.op not in ("<=", ">=", "=="):
        return met.astype(float)
    standing = columns.standings(key)
    gap = np.abs(standing - columns.percentile(key, columns.figure(constraint)))
    further = standing if constraint.op == ">=" else 1 - standing
    full = 1 - FURTHER * (1 - further) if graded and constraint.op != "==" else 1.0
    return np.nan_to_num(np.where(met, full, NEAR_MISS * (1 - gap)))


def _stated(domain: Domain, query: Query) -> Scores:
    """Each item's similarity to the preferences, by attributes and by text."""
    held, scores = query.conversation.preferences, np.zeros(domain.columns.size)
    weights = np.array(
        [p.weight * (FRESH if p in query.fresh else 1) * (MUST if p.strength == "must" else 1) for p in held]
    )
    spoken = {c for p in held for c in p.constraints}
    for hint in (*query.conversation.hints, *query.conversation.parked):
        if hint.constraints and spoken.isdisjoint(hint.constraints):
            scores += ASKED / weights.sum() * np.mean([domain.columns.meets(c) for c in hint.constraints], axis=0)
    weights /= weights.sum()
    text_weight = TEXT
    for preference, weight in zip(held, weights, strict=True):
        if preference.constraints:
            parts = [_closeness(domain, c, preference.vague) for c in preference.constraints]
            scores += weight / len(parts) * sum(parts)
        else:
            text_weight += weight / 2
    # A vector can't say "not", so exclusions stay out of the text query.
    wanted = [at for at, p in enumerate(held) if not any(c.excludes or c.value is False for c in p.constraints)]
    if wanted:
        vectors = domain.embedder.encode([held[at].text for at in wanted])
        scores += text_weight * domain.similarity((weights[wanted] @ vectors).astype(np.float32))
    return scores


def _likeness(domain: Domain, ids: Sequence[str]) -> Scores:
    if not ids:
        return np.zeros(domain.columns.size)
    return domain.similarity(domain.index.reconstruct_batch([domain.catalog.rows[item] for item in ids]).mean(axis=0))


def _unstated(domain: Domain, query: Query) -> Scores:
    """A returning player's leanings. Whatever this game has touched on is left to this game."""
    conversation, columns = query.conversation, domain.columns
    spoken = {key for p in [*conversation.preferences, *conversation.parked] for key in p.attributes}
    scores = np.zeros(columns.size)
    for key, weight in (query.habits or {}).items():
        better = key in domain.spec.attributes and domain.spec.attributes[key].better
        if better and key not in spoken and key not in conversation.asked:
            standing = columns.standings(key)
            scores += HABIT * weight * np.nan_to_num(standing if better == "higher" else 1 - standing)
    return scores


def _oddness(domain: Domain, conversation: Conversation) -> Scores:
    """How rare a sort of product each item is, where the player hasn't said: nobody means a child's bike by default."""
    spoken = {key for p in [*conversation.preferences, *conversation.parked] for key in p.attributes}
    oddness = np.zeros(domain.columns.size)
    for key, attribute in domain.spec.attributes.items():
        if attribute.defining and key not in spoken:
            _, sorts, counts = np.unique(domain.columns.values[key], return_inverse=True, return_counts=True)
            oddness += 1 - counts[sorts] / counts.max()
    return oddness


def _scores(domain: Domain, query: Query) -> Scores:
    conversation = query.conversation
    # Ties fall the same way throughout a game, and differently between games.
    ties = np.random.default_rng(abs(conversation.seed)).random(domain.columns.size) * 1e-4
    if not conversation.preferences or query.form == "logical":
        return ties
    kept = [item for item in conversation.shown if item not in conversation.rejected]
    feedback = LIKE * _likeness(domain, kept) - UNLIKE * _likeness(domain, conversation.rejected)
    return np.asarray(
        ties + _stated(domain, query) + feedback + _unstated(domain, query) - ODD * _oddness(domain, conversation)
    )


def _defines(domain: Domain, preference: Preference) -> bool:
    return any(domain.spec.attributes[key].defining for key in preference.attributes)


def by_importance(domain: Domain, preferences: Sequence[Preference]) -> list[Preference]:
    """Most important first. Among equals the newest comes first."""

    def importance(preference: Preference) -> tuple[bool, bool, bool, float]:
        must = preference.strength == "must"
        return must, must and _defines(domain, preference), preference.relative, preference.weight

    return sorted(preferences[::-1], key=importance, reverse=True)


def ruled_out(domain: Domain, conversation: Conversation) -> list[Preference]:
    """The sorts that a use forbids, even a parked one: no feature makes up for a motor in a race."""
    held = [*conversation.preferences, *conversation.parked]
    wanted = {key for p in held if not p.need for key in p.attributes}
    bans = [(p, c) for p in held if p.need for c in p.constraints if c.value is False and c.attribute not in wanted]
    return [p.model_copy(update={"constraints": (c,)}) for p, c in bans if domain.spec.attributes[c.attribute].defining]


def _filters(domain: Domain, query: Query) -> list[Preference]:
    """The musts, with the newest and those on the type first, and then what this message names or insists on."""
    if query.form == "similarity":
        return []
    named = [p for p in query.fresh if p.weight > 1 or (p.weight == 1 and not (p.need or p.vague))]
    held = query.conversation.preferences
    filters = by_importance(domain, [p for p in held if p.strength == "must" or query.form == "logical" or p in named])
    first = [p for p in filters if p.strength == "must" and (p in query.fresh or _defines(domain, p))]
    return [*first, *ruled_out(domain, query.conversation), *(p for p in filters if p not in first)]


def _furthest(domain: Domain, query: Query, pool: Mask, extreme: Preference) -> Mask:
    """Among the items that fit what is said with it, or else all that was said before, those that go furthest."""
    others = [p for p in query.fresh if p.attributes != extreme.attributes]
    wishes = others or [p for p in query.conversation.preferences if p.attributes != extreme.attributes]
    pool, bound = domain.narrowed(pool, by_importance(domain, wishes)), extreme.constraints[0]
    column = np.nan_to_num(domain.columns.values[bound.attribute] * (1 if bound.op == ">=" else -1), nan=-np.inf)
    return np.asarray(pool & (column == column[pool].max(initial=-np.inf)))


def _barely(domain: Domain, query: Query, critique: Preference) -> Mask:
    """The items that differ too little from the one on show for anyone to notice."""
    key, current = critique.constraints[0].attribute, query.conversation.current
    now = domain.figure(current, key) if current and domain.spec.attributes[key].type == "number" else np.nan
    return np.asarray(np.abs(domain.columns.values[key] - now) < STEP * abs(now))


def _enjoyed(domain: Domain, conversation: Conversation) -> list[Preference]:
    """What the player asked about, and was told that the item on show has."""
    current = conversation.current
    return [one for one in conversation.hints if current and domain.columns.holds(current, one.constraints)]


def _misses(domain: Domain, query: Query) -> tuple[Scores, Scores]:
    """The weight of what each item clearly misses, and of its lesser faults.

    Those are how far it is from an old critique, from a bound of ours that it nearly meets or from a new need, and
    the lack of what is parked or was asked about.
    """
    clear, slight = np.zeros((2, domain.columns.size))
    if query.form != "composite":
        return clear, slight
    for p in query.conversation.preferences:
        missed, fresh = p.weight * ~domain.meeting(p), p in query.fresh
        nearness = np.min([_closeness(domain, c, False) for c in p.constraints], axis=0, initial=1)
        close = (nearness >= NEARLY) & p.vague
        minor = np.asarray((close | p.relative) & (not fresh))
        halfway = p.weight / 2 * (_barely(domain, query, p) & domain.meeting(p)) if fresh and p.relative else 0
        clear += (missed * ~minor + halfway) * (FRESH if fresh else 1)
        slight += missed * (1 - nearness) * (minor | fresh)
    sought = [one.test for one in query.conversation.questions if one.kind == "range" and one.test]
    uncounted = [*_enjoyed(domain, query.conversation), *query.conversation.parked, *sought]
    return clear, slight + sum(ASKED * ~domain.meeting(one) for one in uncounted)


def rank(domain: Domain, query: Query, barred: Sequence[str] = ()) -> list[tuple[str, float]]:
    """The best items with their scores, the one to show first. Empty when every item is barred or rejected."""
    conversation = query.conversation
    pool = domain.narrowed(~domain.mask([*barred, *conversation.rejected]), _filters(domain, query))
    pool = _furthest(domain, query, pool, query.extreme) if query.extreme else pool
    scores, (clear, slight) = _scores(domain, query), _misses(domain, query)
    seen, on_show = domain.mask(conversation.shown), domain.mask([*filter(None, [conversation.current])])
    # A new item teaches the player more, so it comes first unless a shown one misses less.
    contenders = seen & pool & (clear == clear[pool].min(initial=np.inf))
    passed_over = seen | (slight - TRIFLE > slight[contenders].min(initial=np.inf))
    order = np.lexsort((-scores, ~on_show, slight, passed_over, clear))
    best = order[pool[order]][:TOP]
    return [(domain.catalog.items[row].id, round(float(scores[row]), 4)) for row in best]


def remaining(domain: Domain, conversation: Conversation) -> Mask:
    """The unrejected items that fit everything said, as far as any do."""
    return domain.narrowed(~domain.mask(conversation.rejected), by_importance(domain, conversation.preferences))
