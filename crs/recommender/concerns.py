"""How preferences bear on one another, and on the concepts that a player names."""

from crs.catalog.constraint import Constraint
from crs.catalog.model import Schema
from crs.recommender.conversation import Preference
from crs.recommender.reading import Aim
from crs.text import words


def _side(constraint: Constraint) -> str:
    """Two constraints on one side of one attribute say the same kind of thing, so the newer replaces the older."""
    if constraint.op in ("has", "lacks") or constraint.excludes:
        return ",".join(constraint.keys)
    return constraint.op if constraint.op in ("<=", ">=") else "is"


def sides(preference: Preference) -> set[tuple[str, str]]:
    return {(constraint.attribute, _side(constraint)) for constraint in preference.constraints}


def contradict(spec: Schema, a: Constraint, b: Constraint) -> bool:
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


def improves(spec: Schema, preference: Preference) -> bool:
    """Whether it points toward the better end, as "light" does and "heavy" doesn't."""
    bound = preference.constraints[0]
    return spec.attributes[bound.attribute].better == ("higher" if bound.op == ">=" else "lower")


def is_conceded(preference: Preference) -> bool:
    """Whether the player has said that it matters less, which halves a weight of 1."""
    return preference.weight <= 0.5


def restates(new: Preference, old: Preference) -> bool:
    if new.need or old.need:
        return new.need == old.need
    if not new.constraints:
        return not old.constraints and words(new.text) == words(old.text)
    return set(new.constraints) == set(old.constraints) or (new.vague and sides(new) == sides(old))


def displaces(spec: Schema, new: Preference, old: Preference, constraint: Constraint) -> bool:
    """What is said outright overrides what came before. What is inferred from a need overrides nothing."""
    if new.need:
        return False
    attribute = spec.attributes[constraint.attribute]
    if new.strength == "wish" and old.strength == "must" and attribute.defining and attribute.type == "choice":
        return False  # mentioning one kind while describing something else doesn't undo having asked for another
    if any(contradict(spec, mine, constraint) for mine in new.constraints):
        return True
    if new.relative and old.relative and old.strength == "wish" and new.attributes == old.attributes:
        return True
    narrows_a_must = new.relative and new.strength == "wish" and old.strength == "must"
    overrules = not old.need or (attribute.ranked and not new.vague and not new.relative)
    return overrules and not narrows_a_must and (constraint.attribute, _side(constraint)) in sides(new)


def is_about(spec: Schema, constraint: Constraint, concept: str) -> bool:
    aim = Aim(concept)
    if constraint.attribute != aim.key:
        return False
    if aim.value and constraint.op == "in":  # that one of several alternatives "is fine" takes nothing away
        return False
    return aim.value is None or aim.value in constraint.keys or spec.attributes[constraint.attribute].ordered


def is_named(preference: Preference, concept: str) -> bool:
    """Whether a concept, or a preference's own text, stands for the whole preference."""
    return concept in (preference.text, f"@{preference.need}")


def touches(spec: Schema, preference: Preference, concept: str) -> bool:
    return is_named(preference, concept) or any(is_about(spec, c, concept) for c in preference.constraints)
