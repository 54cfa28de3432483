"""Target grounding: the only step that knows the target. What it returns is facts about a shown item, nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass

from crs.catalog.constraint import Constraint
from crs.catalog.describe import applies
from crs.recommender.domain import Domain
from crs.recommender.types import Conversation, Preference

CLEAR_GAP = 0.25  # in percentiles of the catalogue


@dataclass(frozen=True)
class Point:
    """A preference, and the constraint of it that the item meets or fails."""

    preference: Preference
    constraint: Constraint


@dataclass(frozen=True)
class Remark:
    key: str
    member: str | None = None  # of a set


@dataclass(frozen=True)
class Contrast:
    fits: list[Point]
    broken: list[Point]  # every constraint of a must that the item fails
    short: list[Point]  # the wishes that it fails, first those just stated, then those that the target meets
    remark: Remark | None  # one further difference; for the target, a drawback


def failed(domain: Domain, item_id: str, preference: Preference) -> list[Constraint]:
    return [c for c in preference.constraints if not domain.columns.holds(item_id, [c])]


def weak_points(domain: Domain, item_id: str, target_id: str) -> list[Remark]:
    """Where an item is worse than the target, most telling first, and then where it is worse than is typical.

    The target has only the second kind, and both are worded alike, so that a reply's form gives nothing away.
    """
    columns, target = domain.columns, domain.catalog.target(target_id)
    wants = [want for need in (target.needs if target else ()) for want in need.wants]
    missed = [want for want in wants if not columns.holds(item_id, [want])]
    gaps = {key: columns.goodness(key, target_id) - columns.goodness(key, item_id) for key in columns.values}
    behind = sorted((key for key, gap in gaps.items() if gap >= CLEAR_GAP), key=gaps.__getitem__, reverse=True)
    remarks = [Remark(want.attribute, want.keys[0] if want.op in ("has", "lacks") else None) for want in missed]
    remarks += [Remark(key) for key in [*behind, *columns.drawbacks(item_id)]]
    return [remark for remark in remarks if applies(domain.spec, domain.catalog.item(item_id), remark.key)]


def contrast(
    domain: Domain, conversation: Conversation, item_id: str, target_id: str, fresh: Sequence[Preference] = ()
) -> Contrast:
    fits, broken, short = [], [], []
    newest_first = conversation.preferences[::-1]
    for preference in sorted(newest_first, key=lambda p: (p not in fresh, -p.weight)):
        misses = failed(domain, item_id, preference)
        if preference.strength == "must":
            broken += [Point(preference, constraint) for constraint in misses]
        elif misses:
            short.append(Point(preference, misses[0]))
        # That an item isn't what was ruled out is news only once.
        if not misses and (preference in fresh or not all(c.excludes for c in preference.constraints)):
            fits.append(preference)
    for preference in conversation.parked:  # it doesn't rank yet, but the player did say it
        if preference.strength == "must":
            short += [Point(preference, constraint) for constraint in failed(domain, item_id, preference)[:1]]
    short.sort(key=lambda p: (p.preference not in fresh, not domain.columns.holds(target_id, [p.constraint])))

    # Each reason cites a different attribute.
    cited = {point.constraint.attribute for point in [*broken, *short]}
    reasons = []
    for preference in fits:
        if constraint := next((c for c in preference.constraints if c.attribute not in cited), None):
            reasons.append(Point(preference, constraint))
            cited.add(constraint.attribute)
    remarks = [remark for remark in weak_points(domain, item_id, target_id) if remark.key not in cited]
    remarks.sort(key=lambda remark: remark.key in conversation.remarked)
    return Contrast(reasons, broken, short, remarks[0] if remarks else None)
