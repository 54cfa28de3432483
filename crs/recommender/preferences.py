"""Editing the preferences: drop, reweigh, replace, and park what is over the cap."""

from dataclasses import dataclass

from crs.catalog.constraint import Constraint
from crs.catalog.model import Schema
from crs.recommender.types import Ask, Conversation, Preference, Reading
from crs.text import words

STEP = 0.5  # what saying a thing again, or calling it more important, adds to its weight
MAX_WEIGHT = 2.0
MAX_PARKED = 12
FEW_WORDS = 4


@dataclass(frozen=True)
class Edit:
    changed: bool = False
    fresh: tuple[Preference, ...] = ()  # added or stressed by this message
    over_cap: bool = False  # nothing was taken, and the player is asked what matters most


def _side(constraint: Constraint) -> str:
    """Two constraints on one side of one attribute say the same kind of thing, so the newer replaces the older."""
    if constraint.op in ("has", "lacks") or constraint.excludes:
        return ",".join(constraint.keys)
    return constraint.op if constraint.op in ("<=", ">=") else "is"


def _contradict(spec: Schema, a: Constraint, b: Constraint) -> bool:
    if a.attribute != b.attribute:
        return False
    attribute = spec.attributes[a.attribute]
    if attribute.type == "choice":
        return not set(attribute.allowed(a)) & set(attribute.allowed(b))
    if attribute.type == "set":
        return a.value == b.value and a.op != b.op
    if attribute.type == "flag" or "!=" in (a.op, b.op):
        return (a.value == b.value) != (a.op == b.op)
    floors = [float(c.keys[0]) for c in (a, b) if c.op != "<="]
    ceilings = [float(c.keys[0]) for c in (a, b) if c.op != ">="]
    return bool(floors and ceilings) and max(floors) > min(ceilings)


def _sides(preference: Preference) -> set[tuple[str, str]]:
    return {(constraint.attribute, _side(constraint)) for constraint in preference.constraints}


def _restates(new: Preference, old: Preference) -> bool:
    if new.need or old.need:
        return new.need == old.need
    if not new.constraints:
        return not old.constraints and words(new.text) == words(old.text)
    return set(new.constraints) == set(old.constraints) or (new.vague and _sides(new) == _sides(old))


def _displaces(spec: Schema, new: Preference, old: Preference, constraint: Constraint) -> bool:
    """What is said outright overrides what came before. What is inferred from a need overrides nothing."""
    if new.need:
        return False
    in_passing = new.strength == "wish" and len(words(new.text)) > FEW_WORDS
    if in_passing and old.strength == "must" and spec.attributes[constraint.attribute].defining:
        return False  # mentioning one kind while describing something else doesn't undo having asked for another
    if any(_contradict(spec, mine, constraint) for mine in new.constraints):
        return True
    narrows_a_must = new.relative and new.strength == "wish" and old.strength == "must"
    return not old.need and not narrows_a_must and (constraint.attribute, _side(constraint)) in _sides(new)


def _keeping(preference: Preference, kept: list[Constraint]) -> list[Preference]:
    """A preference cut down to some of its constraints; nothing when it loses them all."""
    if len(kept) == len(preference.constraints):
        return [preference]
    return [preference.model_copy(update={"constraints": tuple(kept)})] if kept else []


def _add(spec: Schema, held: list[Preference], new: Preference) -> list[Preference]:
    if new.need:
        stated = [c for old in held if not old.need for c in old.constraints]
        agreeing = tuple(c for c in new.constraints if not any(_contradict(spec, c, other) for other in stated))
        new = new.model_copy(update={"constraints": agreeing})
    replaced = [old for old in held if any(_displaces(spec, new, old, c) for c in old.constraints)]
    corrects = any(old.strength == "must" and _sides(old) == _sides(new) for old in replaced)
    if corrects and new.weight >= 1 and not (new.relative or new.need or new.vague):
        new = new.model_copy(update={"strength": "must"})  # a corrected must is still a must
    return [
        *(p for old in held for p in _keeping(old, [c for c in old.constraints if not _displaces(spec, new, old, c)])),
        new,
    ]


def _named(preference: Preference, keys: tuple[str, ...]) -> bool:
    return preference.text in keys or preference.need in keys or not preference.attributes.isdisjoint(keys)


def _drop(held: list[Preference], keys: tuple[str, ...]) -> list[Preference]:
    rest = [p for p in held if p.text not in keys and p.need not in keys]
    return [cut for p in rest for cut in _keeping(p, [c for c in p.constraints if c.attribute not in keys])]


def _stressed(old: Preference, again: Preference | None = None) -> Preference:
    strength = "must" if again and again.strength == "must" and not again.vague else old.strength
    return old.model_copy(update={"weight": min(old.weight + STEP, MAX_WEIGHT), "strength": strength})


def _lowered(old: Preference) -> Preference:
    return old.model_copy(update={"weight": min(old.weight, 1.0) / 2, "strength": "wish"})


def _distinct(preferences: list[Preference]) -> list[Preference]:
    kept: list[Preference] = []
    for preference in preferences:
        if not any(_restates(preference, other) for other in kept):
            kept.append(preference)
    return kept


def _by_urgency(preferences: list[Preference]) -> list[Preference]:
    return sorted(preferences, key=lambda p: (p.strength != "must", not p.constraints, -round(p.weight * 2)))


def edit(spec: Schema, conversation: Conversation, reading: Reading, cap: int) -> Edit:
    """Apply a message to the conversation's preferences."""
    before = conversation.preferences
    held, parked = (
        _drop([p for p in preferences if p not in reading.removed], reading.dropped)
        for preferences in (before, conversation.parked)
    )
    new, fresh = [], []
    for wanted in _distinct([*reading.wanted, *(p for p in parked if _named(p, reading.raised))]):
        at = next((at for at, old in enumerate(held) if _restates(wanted, old)), None)
        if at is None:
            new.append(next((p for p in parked if _restates(wanted, p) and wanted.strength == "wish"), wanted))
        else:
            held[at] = _stressed(held[at], wanted)
            fresh.append(held[at])

    prioritising = conversation.pending is not None and conversation.pending.kind == "priority"
    over_cap = len(new) > cap and conversation.last_intent != "prioritise"
    searching = bool(new or fresh) or reading.ask in (Ask.SEARCH, Ask.ANOTHER)
    # Parked needs fill the room that a turn leaves under the cap, but those of a pasted story wait for a yes.
    waiting = _by_urgency(parked) if prioritising else [] if conversation.pasted else parked[: conversation.offered]
    taken = [] if over_cap else _distinct([*new, *(waiting if searching and not reading.removed else [])])[:cap]
    parked = [p for p in _distinct([*new, *parked]) if not any(_restates(p, other) for other in taken)]
    for preference in taken:
        held = _add(spec, held, preference)
        fresh.append(held[-1])
        parked = [p for p in parked if not any(_displaces(spec, preference, p, c) for c in p.constraints)]

    held = [_lowered(p) if _named(p, reading.lowered) and not _named(p, reading.raised) else p for p in held]
    held = [_stressed(p) if _named(p, reading.raised) else p for p in held]
    hints = _distinct([*(test for test in reading.tests if test.constraints), *conversation.hints])
    conversation.preferences, conversation.hints = held, _drop(hints, reading.dropped)[:cap]
    conversation.offered = 0 if taken or over_cap else conversation.offered
    conversation.parked = parked if len(parked) <= MAX_PARKED else _by_urgency(parked)[:MAX_PARKED]
    conversation.asked += [key for key in reading.dropped if key in spec.attributes and key not in conversation.asked]
    texts = {p.text for p in fresh}
    return Edit(held != before, tuple(p for p in held if p.text in texts), over_cap)
