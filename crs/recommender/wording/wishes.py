"""Preferences in words that complete "You want ..."."""

from collections.abc import Iterable, Sequence

from crs.catalog.constraint import Constraint
from crs.catalog.describe import comparative, constraint_words, listed, lower_first, meeting, predicates, range_words
from crs.catalog.model import Schema
from crs.recommender.conversation import Preference
from crs.recommender.wording.sentences import quoted

INDEFINITE = ("something ", "anything but ")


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


def as_use(spec: Schema, preference: Preference) -> str | None:
    """The need's key, unless it comes down to a quality or to one feature, which is plainer to name."""
    plain = [one.op == "has" or one.value is True for one in preference.constraints] == [True]
    return None if plain or not preference.need or spec.needs[preference.need].wanted else preference.need


def wish_words(spec: Schema, preference: Preference) -> str:
    if use := as_use(spec, preference):
        return f"something for {spec.needs[use].label}"
    if preference.need and spec.needs[preference.need].wanted:
        return spec.needs[preference.need].wanted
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
    if use := as_use(spec, preference):
        return f"is good for {spec.needs[use].label}"
    if preference.relative:
        return comparative(spec.attributes[first.attribute], first.op != "<=")
    wanted = wish_words(spec, preference)
    if not preference.vague and len(preference.constraints) == 1 and not (preference.need and first.op in ("<=", ">=")):
        return meeting(spec, first)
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


def _is_a_sort(spec: Schema, preference: Preference, phrase: str) -> bool:
    """Whether the words name a product, as "a road bike" does, and not something that a product has."""
    product = "kind" in preference.attributes and not preference.need
    return phrase.startswith(("a ", "an ")) and (product or spec.noun in phrase.split())


def _after(phrases: Sequence[str], start: str) -> list[str]:
    return [phrase.removeprefix(start) for phrase in phrases if phrase.startswith(start)]


def _described(sorts: Sequence[str], somethings: Sequence[str], uses: str) -> str:
    """As in "something light for commuting", or "a road bike that is light and lasts longer"."""
    clauses, adjectives = _after(somethings, "that "), [one for one in somethings if not one.startswith("that ")]
    adjectives.sort(key=len)
    if adjectives and (sorts or (clauses and " " in adjectives[-1])):
        clauses, adjectives = [f"is {listed(adjectives)}", *clauses], []
    head = listed(sorts) or " ".join(filter(None, ["something", listed(adjectives)]))
    if not clauses:
        return f"{head}{' and good' if ' ' in listed(adjectives[-1:]) else ''} for {uses}" if uses else head
    joint = " and" if " that " in head else " that"
    return f"{head}{joint} {predicates([*clauses, *([f'suits {uses}'] if uses else [])])}"


def wishes_words(spec: Schema, preferences: Iterable[Preference], head: str = "") -> str:
    """As one description: "something light for commuting, with built-in lights". `head` leads a bare list."""
    preferences = list(preferences)
    uses = uses_words(spec, filter(None, (as_use(spec, one) for one in preferences)))
    stated = {wish_words(spec, p): p for p in preferences if not (as_use(spec, p) or _is_echo(p, preferences))}
    sorts = [phrase for phrase, preference in stated.items() if _is_a_sort(spec, preference, phrase)]
    somethings, refused = _after([*stated], "something "), _after([*stated], "anything but ")
    features = [phrase for phrase in stated if phrase not in sorts and not phrase.startswith(INDEFINITE)]
    wanted = listed(sorted(features, key=lambda phrase: phrase.startswith("no ")))  # or "no" would govern the rest
    if head := _described(sorts, somethings, uses) if sorts or somethings or uses else head:
        wanted = (
            f"{head}{',' if len(head.split()) > 3 else ''} {'and' if ' with ' in head else 'with'} {wanted}"
            if wanted
            else head
        )
    if not refused:
        return wanted
    joint = "and" if wanted.startswith("no ") else "but"
    return f"{wanted}, {joint} not {listed(refused, 'or')}" if wanted else f"anything but {listed(refused, 'or')}"


def uses_words(spec: Schema, needs: Iterable[str]) -> str:
    return listed(dict.fromkeys(spec.needs[need].label for need in needs))


def plain_wishes(spec: Schema, preferences: Iterable[Preference]) -> str:
    """With each use by its bare name. Completes "You also mentioned ..."."""
    words = (spec.needs[use].label if (use := as_use(spec, one)) else wish_words(spec, one) for one in preferences)
    return listed(dict.fromkeys(words))


def as_nouns(spec: Schema, preferences: Iterable[Preference]) -> str:
    """As things that can be put first or given up: "weight", and not "something light"."""
    worded = [(one, plain_wishes(spec, [one])) for one in preferences]
    nouns = (
        lower_first(spec.attributes[one.constraints[0].attribute].label) if said.startswith("something ") else said
        for one, said in worded
    )
    return listed(dict.fromkeys(nouns))
