"""The update step: a request edits the preferences. It is pure: the conversation that it is given stays as it was."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from crs.catalog.constraint import Constraint
from crs.catalog.model import Schema
from crs.recommender.concerns import contradict, displaces, is_about, is_named, restates, sides, touches
from crs.recommender.conversation import Conversation, Preference
from crs.recommender.domain import Domain
from crs.recommender.reading import Act, Aim
from crs.recommender.request import Request
from crs.settings import Rules

STEP = 0.5  # what saying a thing again, or calling it more important, adds to its weight
MAX_WEIGHT = 2.0
MAX_PARKED = 12
MAX_HINTS = 4


@dataclass(frozen=True)
class Change:
    conversation: Conversation
    added: tuple[Preference, ...] = ()
    resumed: tuple[Preference, ...] = ()  # parked earlier, and taken now because there was room
    stressed: tuple[Preference, ...] = ()  # said again, or called more important
    lowered: tuple[Preference, ...] = ()
    dropped: tuple[Preference, ...] = ()  # cut down to the constraints that went
    parked: tuple[Preference, ...] = ()  # by this message
    moved: bool = (
        False  # whether the preferences differ at all: past its greatest weight, saying one again is nothing new
    )
    blocked: tuple[Preference, ...] = ()  # "lighter" and the like, where no item that keeps the musts goes further

    @property
    def fresh(self) -> tuple[Preference, ...]:
        """What this message asks for."""
        return (*self.added, *self.stressed)


def _keeping(preference: Preference, kept: Sequence[Constraint]) -> list[Preference]:
    """A preference cut down to some of its constraints; nothing when it loses them all."""
    if len(kept) == len(preference.constraints):
        return [preference]
    return [preference.model_copy(update={"constraints": tuple(kept)})] if kept else []


def _add(spec: Schema, held: list[Preference], new: Preference) -> list[Preference]:
    if new.need:
        stated = [c for old in held if not old.need for c in old.constraints]
        agreeing = tuple(c for c in new.constraints if not any(contradict(spec, c, other) for other in stated))
        new = new.model_copy(update={"constraints": agreeing})
    replaced = [old for old in held if any(displaces(spec, new, old, c) for c in old.constraints)]
    corrects = any(old.strength == "must" and sides(old) == sides(new) for old in replaced)
    if corrects and new.weight >= 1 and not (new.relative or new.need or new.vague):
        new = new.model_copy(update={"strength": "must"})  # a corrected must is still a must
    rest = [_keeping(old, [c for c in old.constraints if not displaces(spec, new, old, c)]) for old in held]
    return [*(preference for kept in rest for preference in kept), new]


def _drop(spec: Schema, held: Sequence[Preference], request: Request) -> tuple[list[Preference], list[Preference]]:
    """What is left, and what went."""
    left, gone = [], []
    for old in held:
        if old in request.removed or any(is_named(old, concept) for concept in request.dropped):
            gone.append(old)
            continue
        going = [c for c in old.constraints if any(is_about(spec, c, concept) for concept in request.dropped)]
        left += _keeping(old, [c for c in old.constraints if c not in going])
        gone += _keeping(old, going) if going else []
    return left, gone


def _stressed(old: Preference, firm: bool) -> Preference:
    strength = "must" if firm and old.constraints else old.strength
    return old.model_copy(update={"weight": min(old.weight + STEP, MAX_WEIGHT), "strength": strength})


def _lowered(old: Preference) -> Preference:
    return old.model_copy(update={"weight": min(old.weight, 1.0) / 2, "strength": "wish"})


def _distinct(preferences: Sequence[Preference]) -> list[Preference]:
    kept: list[Preference] = []
    for preference in preferences:
        if not any(restates(preference, other) for other in kept):
            kept.append(preference)
    return kept


def _most_urgent(spec: Schema, preferences: Sequence[Preference], count: int) -> list[Preference]:
    """Musts and defining attributes first, and what is named before what is inferred. They keep the order said."""

    def urgency(preference: Preference) -> tuple[bool, bool, bool, bool, float]:
        inferred = bool(preference.need) or len(preference.attributes) > 1
        defining = not inferred and any(spec.attributes[key].defining for key in preference.attributes)
        return preference.strength != "must", not defining, not preference.constraints, inferred, -preference.weight

    chosen = sorted(preferences, key=urgency)[: max(count, 0)]
    return [preference for preference in preferences if preference in chosen]


def _reweighed(spec: Schema, held: list[Preference], request: Request) -> tuple[list[Preference], list[int], list[int]]:
    """The held preferences, and the places of those that now weigh more and less."""
    held, up, down = list(held), [], []
    for at, old in enumerate(held):
        again = [new for new in request.wanted if restates(new, old)]
        if again or any(touches(spec, old, concept) for concept in request.raised):
            held[at] = _stressed(old, firm=any(new.strength == "must" for new in again))
            up.append(at)
        elif any(touches(spec, old, concept) for concept in request.lowered):
            held[at] = _lowered(old)
            down.append(at)
    return held, up, down


def _taken(
    spec: Schema, before: Conversation, new: list[Preference], parked: list[Preference], request: Request, rules: Rules
) -> tuple[list[Preference], list[Preference]]:
    """The cap: which of the new preferences are taken now, and which parked ones fill the room that they leave."""
    cap = rules.max_new_preferences
    if request.does(Act.ALL) and parked:
        return _distinct([*new[:cap], *parked]), []
    if len(new) > cap and rules.over_cap == "ask" and before.last_intent != "prioritise":
        return [], []
    taken = _most_urgent(spec, new, cap)
    asked = before.pending is not None and before.pending.kind in ("parked", "priority")
    picked = asked and any(restates(preference, waiting) for preference in new for waiting in parked)
    searching = bool(request.wanted) or (request.does(Act.SEARCH, Act.ANOTHER) and not request.edits)
    waiting = [p for p in parked if not any(restates(p, other) for other in new)]
    waiting = [p for p in waiting if not any(displaces(spec, t, p, c) for t in taken for c in p.constraints)]
    return taken, _most_urgent(spec, waiting, cap - len(taken)) if searching and not picked else []


def _edited(spec: Schema, before: Conversation, request: Request, rules: Rules) -> Change:
    held, dropped = _drop(spec, before.preferences, request)
    parked, unparked = _drop(spec, before.parked, request)
    held, up, down = _reweighed(spec, held, request)
    stressed, lowered = [held[at] for at in up], [held[at] for at in down]
    raised = [p for p in parked if any(touches(spec, p, concept) for concept in request.raised)]
    new = _distinct([p for p in (*request.wanted, *raised) if not any(restates(p, old) for old in held)])
    new = [next((p for p in parked if restates(one, p) and one.strength == "wish"), one) for one in new]
    taken, resumed = _taken(spec, before, new, parked, request, rules)
    for preference in (*resumed, *taken):
        held = _add(spec, held, preference)
    waiting = [p for p in _distinct([*new, *parked]) if not any(restates(p, other) for other in (*taken, *resumed))]
    waiting = [p for p in waiting if not any(displaces(spec, t, p, c) for t in taken for c in p.constraints)]
    waiting = _most_urgent(spec, waiting, MAX_PARKED)

    def as_held(some: Sequence[Preference]) -> tuple[Preference, ...]:
        return tuple(p for p in held if any(p.text == one.text and restates(p, one) for one in some))

    return Change(
        before.changed(preferences=held, parked=waiting),
        added=as_held(taken),
        resumed=as_held(resumed),
        stressed=as_held(stressed),
        lowered=as_held(lowered),
        dropped=(*dropped, *unparked),
        parked=tuple(p for p in waiting if p not in parked),
    )


def _insisted(change: Change, everything: bool) -> Change:
    """Make musts of all the preferences, or of those last added."""
    after = change.conversation
    meant = [p for p in after.preferences if p.constraints and (everything or p in (change.fresh or after.latest))]
    firm = {p: p.model_copy(update={"strength": "must"}) for p in meant}
    held = [firm.get(p, p) for p in after.preferences]
    added = tuple(firm.get(p, p) for p in change.added)
    stressed = tuple(p for p in firm.values() if p not in added)
    return replace(change, conversation=after.changed(preferences=held), added=added, stressed=stressed)


def kept_by(domain: Domain, change: Change, critique: Preference, keeping: bool) -> list[Preference]:
    """What an item has to meet beside a critique: the musts, and what is named outright in the same message.

    When `keeping`, it also has to meet every wish that the item on show does, and all that it was asked about.
    """
    held, current = change.conversation.preferences, change.conversation.current
    named = [p for p in change.fresh if not (p.need or p.vague or p.relative)]
    known = [*held, *(p for p in change.conversation.hints if p.attributes != critique.attributes)]
    met = [p for p in known if keeping and current and not p.relative and domain.columns.holds(current, p.constraints)]
    return [p for p in known if p != critique and ((p.strength == "must" and p in held) or p in named or p in met)]


def _blocked(domain: Domain, change: Change, keeping: bool) -> list[Preference]:
    unrejected = ~domain.mask(change.conversation.rejected)
    critiques = {p: kept_by(domain, change, p, keeping) for p in change.fresh if p.relative}
    return [p for p, kept in critiques.items() if not (domain.narrowed(unrejected, kept) & domain.meeting(p)).any()]


def _remembering(spec: Schema, change: Change, request: Request) -> Conversation:
    """Note what later messages are read against, and what later replies should leave alone."""
    after = change.conversation
    telling = [q for q in request.questions if q.kind in ("ask", "which", "advise", "range")]
    tests = [q.test for q in telling if q.test and q.test.constraints]
    hints, _ = _drop(spec, _distinct([*tests, *after.hints]), request)
    waved = [key for concept in request.dropped if (key := Aim(concept).key) in spec.attributes]
    topics = [c.attribute for p in request.wanted for c in p.constraints[:1]] + [q.key for q in request.questions]
    return after.changed(
        hints=hints[:MAX_HINTS],
        latest=list(change.added or after.latest),
        asked=list(dict.fromkeys([*after.asked, *waved])),
        waved=list(dict.fromkeys([*after.waved, *request.dropped, *request.lowered]))[-MAX_PARKED:],
        topic=next(filter(None, reversed(topics)), after.topic),
        questions=list(request.questions or after.questions),
        pasted=after.pasted or request.pasted,
    )


def update(domain: Domain, before: Conversation, request: Request, rules: Rules) -> Change:
    if request.does(Act.RESTART):
        before = before.changed(preferences=[], parked=[], hints=[], latest=[], rejected=[], rejections=0)
    if not request.does(Act.ANOTHER):  # to go back to talking of an item is to give it another chance
        before = before.changed(rejected=[item for item in before.rejected if (item,) != request.items])
    change = _edited(domain.spec, before, request, rules)
    if blocked := _blocked(
        domain, change, request.keeping
    ):  # it would be a miss on every later card, so it isn't recorded
        attainable = tuple(p for p in request.wanted if not any(restates(p, critique) for critique in blocked))
        change = replace(_edited(domain.spec, before, replace(request, wanted=attainable), rules), blocked=(*blocked,))
    if request.does(Act.INSIST):
        change = _insisted(change, everything=request.does(Act.ALL))
    moved = change.conversation.preferences != before.preferences
    return replace(change, conversation=_remembering(domain.spec, change, request), moved=moved)
