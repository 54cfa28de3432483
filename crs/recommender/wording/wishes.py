"""Preferences in words that complete "You want ..."."""

from collections.abc import Iterable, Sequence

from crs.catalog.constraint import Constraint
from crs.catalog.describe import comparative, constraint_words, listed, lower_first, meeting, range_words
from crs.catalog.model import Schema
from crs.recommender.conversation import Preference
from crs.recommender.wording.sentences import quoted

OPEN_ENDED = ("anything but ", "something that ", "no ")  # these go last, or they would govern what follows them


def _strictest(spec: Schema, constraints: Sequence[Constraint]) -> list[Constraint]:
    """Of several bounds on one side of an attribute, only the tightest is worth saying."""

    def reach(bound: Constraint) -> float:
        values = list(spec.attributes[bound.attribute].values)
        return (values.index(bound.keys[0]) if values else float(bound.keys[0])) * (1 if bound.op == ">=" else -1)

    bounds = [one for one in constraints if one.op in ("<=", ">=")]
    looser = [a for a in bounds for b in bounds if (a.attribute, a.op) == (b.attribute, b.op) and reach(a) < reach(b)]
    return [one for one in dict.fromkeys(constraints) if one not in looser]


def wants_words(spec: Schema, constraints: Sequence[Constraint]) -> str:
    """A floor and a ceiling on one attribute are said as a range."""
    constraints, parts = _strictest(spec, constraints), []
    for constraint in constraints:
        ends = {c.op: c for c in constraints if c.attribute == constraint.attribute and c.op in ("<=", ">=")}
        ranged = len(ends) == 2 and constraint.op in ends
        parts.append(range_words(spec, ends[">="], ends["<="]) if ranged else constraint_words(spec, constraint))
    return listed(dict.fromkeys(parts))


def _graded(spec: Schema, preference: Preference) -> str:
    first, *others = preference.constraints
    attribute, higher = spec.attributes[first.attribute], first.op != "<="
    if preference.relative:
        return f"something that {comparative(attribute, higher)}".replace("something that is ", "something ")
    if others:
        return wants_words(spec, preference.constraints)
    given = attribute.wanted_high if higher else attribute.wanted_low
    return given or f"{'high' if higher else 'low'} {lower_first(attribute.label)}"


def as_use(preference: Preference) -> str | None:
    """The need's key, unless it comes down to one feature, which is plainer to name."""
    plain = [one.op == "has" or one.value is True for one in preference.constraints] == [True]
    return None if plain else preference.need


def wish_words(spec: Schema, preference: Preference) -> str:
    if as_use(preference) and preference.need:
        return f"something for {spec.needs[preference.need].label}"
    if not preference.constraints:
        return quoted(preference.text)
    if preference.relative or preference.vague:
        return _graded(spec, preference)
    alike = (
        label for label, one in spec.lookalikes.items() if len(one.wants) > 1 and one.wants == preference.constraints
    )
    return next(alike, None) or wants_words(spec, preference.constraints).replace(" or better", "")


def wish_met(spec: Schema, preference: Preference) -> str:
    """Completes "one that ..."."""
    first = preference.constraints[0]
    if as_use(preference) and preference.need:
        return f"is good for {spec.needs[preference.need].label}"
    if preference.relative:
        return comparative(spec.attributes[first.attribute], first.op != "<=")
    if not preference.vague and len(preference.constraints) == 1:
        return meeting(spec, first)
    wanted = wish_words(spec, preference)
    if wanted in spec.lookalikes:
        return f"is {wanted}"
    if wanted.startswith("something that "):
        return wanted.removeprefix("something that ")
    return f"is {wanted.removeprefix('something ')}" if wanted.startswith("something ") else f"offers {wanted}"


def _is_echo(preference: Preference, others: Sequence[Preference]) -> bool:
    """Whether another preference says the same thing more exactly."""
    exact = [one for one in others if one is not preference and not (one.need or one.vague or one.relative)]
    loose = preference.vague or preference.relative or any(one.op in ("!=", "not in") for one in preference.constraints)
    return loose and any(one.attributes == preference.attributes and not one.constraints[0].excludes for one in exact)


def wishes_words(spec: Schema, preferences: Iterable[Preference]) -> str:
    """Uses come last and together: "a low price, with commuting and steep hills in mind"."""
    preferences = list(preferences)
    phrases = dict.fromkeys(
        wish_words(spec, one) for one in preferences if not (as_use(one) or _is_echo(one, preferences))
    )
    stated = sorted(phrases, key=lambda phrase: (phrase.startswith(OPEN_ENDED), phrase.startswith("something ")))
    uses = uses_words(spec, filter(None, map(as_use, preferences)))
    if not uses or not stated:
        return listed(stated) or (uses and f"something for {uses}")
    return f"{listed(stated)}, with {uses} in mind"


def uses_words(spec: Schema, needs: Iterable[str]) -> str:
    return listed(dict.fromkeys(spec.needs[need].label for need in needs))


def plain_wishes(spec: Schema, preferences: Iterable[Preference]) -> str:
    """With each use by its bare name. Completes "You'd have to give up on ..."."""
    words = (spec.needs[use].label if (use := as_use(one)) else wish_words(spec, one) for one in preferences)
    return listed(dict.fromkeys(words))
