"""How the wishes of one message bear on each other."""

from collections.abc import Sequence

from crs.recommender.concerns import improves
from crs.recommender.conversation import Preference
from crs.recommender.domain import Domain
from crs.recommender.ground.wishes import one_of

WELL_DESCRIBED = 3  # wishes


def _without_reasons(domain: Domain, wanted: Sequence[Preference]) -> list[Preference]:
    """A use that no item can serve, given what the message rules out, is only the reason for ruling it out."""
    stated = [constraint for one in wanted if not one.need for constraint in one.constraints]
    left = domain.columns.meet_all(one for one in stated if one.value is False or one.excludes)
    return [one for one in wanted if not one.need or (domain.meeting(one) & left).any()]


def _without_echoes(wanted: Sequence[Preference]) -> list[Preference]:
    """Less what the message also says more exactly: "firmer" beside "medium", or a use beside all that it calls for."""
    stated = {constraint.concept for one in wanted if not one.need for constraint in one.constraints}
    fixed = {c.attribute for one in wanted if not one.need for c in one.constraints if c.op == "=="}
    wanted = [one for one in wanted if not ((one.vague or one.relative) and one.attributes <= fixed)]
    return [one for one in wanted if not one.need or not stated.issuperset(c.concept for c in one.constraints)]


def _without_examples(domain: Domain, wanted: Sequence[Preference]) -> list[Preference]:
    """A real product that is given as an example yields to a full description, or to words on the same attributes."""
    alike = [one for one in wanted if any(one.constraints == real.wants for real in domain.spec.lookalikes.values())]
    alike = [one for one in alike if len(one.constraints) > 1]
    stated = {key for one in wanted if one not in alike and not one.need for key in one.attributes}
    defining = {key for key in stated if domain.spec.attributes[key].defining}
    described = len(wanted) - len(alike) >= WELL_DESCRIBED
    return [one for one in wanted if one not in alike or not (described or one.attributes & defining)]


def _are_alternatives(domain: Domain, old: Preference, new: Preference) -> bool:
    plain = all(len(p.constraints) == 1 and not p.need and p.constraints[0].op in ("==", "in") for p in (old, new))
    return plain and old.attributes == new.attributes and domain.spec.attributes[min(old.attributes)].type == "choice"


def _without_contrasts(domain: Domain, wanted: Sequence[Preference]) -> list[Preference]:
    """In "dressy, not sporty", what is ruled out only sets off what is asked for. Named both ways, a value is out."""
    stated = [one.constraints[0] for one in wanted if len(one.constraints) == 1 and not one.need]
    refused = {(one.attribute, value) for one in stated if one.op in ("!=", "not in") for value in one.keys}
    kept = [
        p
        for p in wanted
        if not any(c.op == "==" and (c.attribute, c.keys[0]) in refused for c in p.constraints if c in stated)
    ]
    asked = [one for one in kept if not one.need and not any(c.excludes for c in one.constraints)]

    def is_implied(refusal: Preference) -> bool:
        alike = [one for one in asked if one.attributes == refusal.attributes]
        return any(not (domain.meeting(one) & ~domain.meeting(refusal)).any() for one in alike)

    return [p for p in kept if not (any(c.op in ("!=", "not in") for c in p.constraints) and is_implied(p))]


def _without_concessions(domain: Domain, wanted: Sequence[Preference]) -> list[Preference]:
    """Beside other wishes, "heavier" or "dearer" is what the player would put up with, and not what they are after."""

    def is_concession(one: Preference) -> bool:
        graded = (one.vague or one.relative) and len(one.constraints) == 1
        return graded and bool(domain.spec.attributes[min(one.attributes)].better) and not improves(domain.spec, one)

    return [one for one in wanted if not is_concession(one)] or list(wanted)


def _without_higher_floors(domain: Domain, wanted: Sequence[Preference]) -> list[Preference]:
    """In "QHD or 4K", either will do, so the lower step is the floor."""
    floors = [p for p in wanted if not (p.need or p.vague or p.relative) and [c.op for c in p.constraints] == [">="]]
    floors = [p for p in floors if domain.spec.attributes[min(p.attributes)].ordered and p.weight >= 1]
    counts = [(p, domain.meeting(p).sum()) for p in floors]
    higher = [a for a, few in counts for b, many in counts if a.attributes == b.attributes and few < many]
    return [one for one in wanted if one not in higher]


def merged(domain: Domain, wanted: Sequence[Preference]) -> list[Preference]:
    """Two values of one choice are alternatives: "a road bike or a gravel bike"."""
    kept: list[Preference] = []
    consistent = _without_higher_floors(domain, _without_concessions(domain, wanted))
    plain = _without_examples(domain, _without_contrasts(domain, consistent))
    for new in _without_reasons(domain, _without_echoes(plain)):
        at = next((at for at, old in enumerate(kept) if _are_alternatives(domain, old, new)), None)
        if at is None:
            kept.append(new)
            continue
        (first,), (second,) = kept[at].constraints, new.constraints
        either = one_of(first.attribute, list(dict.fromkeys([*first.keys, *second.keys])), wanted=True)
        kept[at] = kept[at].model_copy(update={"constraints": (either,)})
    return kept
