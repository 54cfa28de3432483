"""Preferences of one message set against each other and against those already held."""

from collections.abc import Sequence

from crs.catalog.constraint import Constraint
from crs.recommender.domain import Domain
from crs.recommender.local.degrees import middle
from crs.recommender.local.pieces import Said
from crs.recommender.local.tokens import content, plain_words
from crs.recommender.types import Preference

PLENTY = 3
CLEAR = 0.7  # a weight


def held_by(domain: Domain, held: Sequence[Preference], said: Said) -> list[str]:
    """What a clause such as "forget the rack" is about, as keys of attributes and needs or as held texts."""
    attributes, keys = domain.spec.attributes, []
    meant = [*said.named, *(match.preference for match in said.guessed if not said.named)]
    for preference in meant:
        first = preference.constraints[0]
        if preference.need:
            keys += [preference.need]
            keys += [p.text for p in held if p.attributes and p.attributes <= preference.attributes]
        elif attributes[first.attribute].type == "set":  # the set's other members still matter
            keys += [p.text for p in held if any(c.keys == first.keys for c in p.constraints)]
        else:
            keys.append(first.attribute)
    covered = {key for preference in meant for key in preference.attributes}
    keys += [key for key in said.features.named if key not in covered]
    if not said.named and not said.features.named:
        stems = set(content(said.clause.words))
        keys += [p.text for p in held if not stems.isdisjoint(content(plain_words(p.text)))]
    return keys


def _single(preference: Preference) -> Constraint | None:
    return preference.constraints[0] if len(preference.constraints) == 1 and not preference.need else None


def _merged(domain: Domain, a: Preference, b: Preference) -> Preference | None:
    """One preference in place of two on the same attribute, if they are parts of one thought."""
    first, second = _single(a), _single(b)
    if not first or not second or first.attribute != second.attribute:
        return a if a.constraints and (a.need, a.constraints) == (b.need, b.constraints) else None
    key, attribute = first.attribute, domain.spec.attributes[first.attribute]
    text = a.text if a.text == b.text else f"{a.text}, {b.text}"
    ops = {first.op, second.op}
    if ops == {"<=", ">="}:
        exact = not (a.vague or b.vague) and a.strength == "must"
        if attribute.better and not exact:  # "that's bulky, I want slim"
            return a if (first.op == ">=") == (attribute.better == "higher") else b
        if a.relative or b.relative:
            return b
        both = (first, second) if exact else middle(domain, key) or (first,)
        return a.model_copy(update={"text": text, "constraints": both, "vague": False})
    if attribute.type == "set":
        return a if first == second else None
    if attribute.type == "choice" and ops.isdisjoint(("<=", ">=")):
        if first.excludes != second.excludes:
            return a if second.excludes else b
        values = tuple(dict.fromkeys([*first.keys, *second.keys]))
        if len(values) == len(first.keys):
            return b if len(second.keys) < len(first.keys) or b.strength == "must" else a
        either = Constraint(attribute=key, op="not in" if first.excludes else "in", value=values)
        return a.model_copy(update={"text": text, "constraints": (either,)})
    if "!=" in ops:
        return a if second.op == "!=" else b
    return (
        a if (b.vague and not a.vague) or (a.strength == "must" and b.strength == "wish") or b.weight < a.weight else b
    )


def _covers(domain: Domain, other: Preference, need: Preference) -> bool:
    """Whether a need only repeats another preference, as "my knees hurt" does after "well cushioned"."""
    sets = any(constraint.op in ("has", "lacks") for constraint in need.constraints)
    if not need.attributes <= other.attributes or other.weight < need.weight - 0.3:
        return False
    if other.strength == "must" and not sets:
        return True
    meets_other, meets_need = (domain.columns.meet_all(p.constraints) for p in (other, need))
    return not (meets_other & ~meets_need).any()


def combined(domain: Domain, wanted: Sequence[Preference]) -> list[Preference]:
    """Each need of a message once."""
    kept: list[Preference] = []
    for new in wanted:
        for at, old in enumerate(kept):
            if merged := _merged(domain, old, new):
                kept[at] = merged
                break
        else:
            kept.append(new)
    for need in [preference for preference in kept if preference.need]:
        if any(other is not need and _covers(domain, other, need) for other in kept):
            kept.remove(need)
    # Among many needs, weak guesses and words that fit nothing are mostly the story around them.
    clear = [preference for preference in kept if preference.constraints and preference.weight >= CLEAR]
    return clear if len(clear) >= PLENTY else kept
