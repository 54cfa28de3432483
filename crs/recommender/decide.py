"""The decision rules: what a turn does, given what the message asked for and how it changed the preferences."""

import random
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from crs.catalog.describe import constraint_words
from crs.recommender.domain import Domain
from crs.recommender.elicit import next_attribute
from crs.recommender.preferences import Edit, edit
from crs.recommender.retrieve import Query, rank, remaining
from crs.recommender.strategy import Profile, situation, wants_question
from crs.recommender.types import Ask, Conversation, Intent, Preference, Reading
from crs.settings import Rules

ANSWERED = (Ask.QUESTION, Ask.EXPLAIN, Ask.COMPARE, Ask.VERDICT, Ask.RECAP, Ask.COURTESY, Ask.HELP)
WANTS_ITEM = (Ask.SEARCH, Ask.ANOTHER, Ask.CHOOSE, Ask.REVISIT)


class Why(Enum):
    """What the wording needs to know of the reason for a decision."""

    PLAIN = auto()
    WHICH = auto()  # more than one shown item could be meant
    REJECTED_TOO_OFTEN = auto()
    TOO_EARLY_TO_CHOOSE = auto()
    NOTHING_LEFT = auto()


@dataclass(frozen=True)
class Decision:
    intent: Intent
    reading: Reading
    edit: Edit
    why: Why = Why.PLAIN
    item: str | None = None  # to show, or chosen
    candidates: list[tuple[str, float]] = field(default_factory=list)


def _settle(domain: Domain, conversation: Conversation, reading: Reading) -> Reading:
    """Turn a bare yes, no or shrug into what it means after the pending question."""
    pending, ask = conversation.pending, reading.ask
    if ask not in (Ask.YES, Ask.NO, Ask.PASS) or reading.wanted:
        return replace(reading, ask=Ask.SEARCH) if ask in (Ask.YES, Ask.NO, Ask.PASS) else reading
    if pending is None or pending.kind == "which":
        to_a_card = ask == Ask.YES and conversation.last_intent == "recommend"
        meaning = Ask.CHOOSE if to_a_card else Ask.ANOTHER if ask == Ask.NO and conversation.current else Ask.PASS
        return replace(reading, ask=meaning)
    if pending.kind == "choice":
        return replace(reading, ask=Ask.CHOOSE if ask == Ask.YES else Ask.PASS)
    if pending.kind == "priority":
        return replace(reading, ask=Ask.SEARCH)
    if pending.kind == "parked":
        offered = tuple(conversation.parked[: conversation.offered])
        if ask != Ask.YES:
            del conversation.parked[: conversation.offered]
            conversation.offered = 0
        return replace(reading, ask=Ask.SEARCH, wanted=offered) if ask == Ask.YES else replace(reading, ask=Ask.PASS)
    meant = pending.yes_means
    if ask == Ask.NO and meant and meant.value is True and domain.spec.attributes[meant.attribute].defining:
        meant = meant.model_copy(update={"value": False})
    elif ask != Ask.YES:
        return replace(reading, ask=Ask.PASS)
    if meant is None:
        return replace(reading, ask=Ask.UNCLEAR, topics=(pending.attribute or "",))
    wish = Preference(text=constraint_words(domain.spec, meant), constraints=(meant,), vague=meant.op in ("<=", ">="))
    return replace(reading, ask=Ask.SEARCH, wanted=(wish,))


def _attainable(domain: Domain, reading: Reading) -> Reading:
    """A wish to go past the end of the range is answered, not recorded: it would be a miss on every later card."""
    spent = [p for p in reading.wanted if p.relative and not domain.columns.meet_all(p.constraints).any()]
    keys = tuple(key for preference in spent for key in sorted(preference.attributes))
    return replace(reading, wanted=tuple(p for p in reading.wanted if p not in spent), exhausted=keys)


def _last_action(conversation: Conversation, reading: Reading, changed: bool) -> str:
    if conversation.last_intent == "elicit" and conversation.pending:
        answered = any(conversation.pending.attribute in p.attributes for p in reading.wanted)
        return "answered" if answered else "sidestepped" if changed else "declined"
    return "stated" if changed else "rejected"


def decide(
    domain: Domain,
    conversation: Conversation,
    reading: Reading,
    rules: Rules,
    *,
    never_first: str,
    profile: Profile | None,
    rng: random.Random,
) -> Decision:
    """Edits the conversation. `never_first` is barred from the first recommendation and has no other effect."""
    reading = _attainable(domain, _settle(domain, conversation, reading))
    change = edit(domain.spec, conversation, reading, rules.max_new_preferences)
    ask, shown = reading.ask, conversation.shown
    meant = reading.items[-1] if reading.items else conversation.current
    if change.changed or (ask == Ask.QUESTION and shown):
        conversation.rejections = 0

    if change.over_cap:
        return Decision("prioritise", reading, change)
    if reading.ambiguous and len(reading.items) > 1 and not change.changed:
        return Decision("answer", reading, change, Why.WHICH)
    if ask == Ask.CHOOSE and len(shown) >= rules.min_shown:
        return Decision("choose", reading, change, item=meant)
    if ask == Ask.REVISIT and meant and not change.changed:
        conversation.rejected = [item for item in conversation.rejected if item != meant]
        return Decision("recommend", reading, change, item=meant)
    if ask == Ask.ANOTHER and meant:
        conversation.rejected += [item for item in reading.items or [meant] if item not in conversation.rejected]
    if not change.changed:
        if ask in (Ask.OFF_TOPIC, Ask.REVEAL):
            return Decision("redirect", reading, change)
        waved_away = shown and (reading.dropped or reading.removed)
        unavailable = (reading.unstocked or reading.exhausted) and ask != Ask.ANOTHER
        if ask in ANSWERED or unavailable or reading.tone or waved_away:
            return Decision("answer", reading, change)
        if ask in WANTS_ITEM and shown and conversation.rejections >= rules.max_rejections:
            return Decision("elicit", reading, change, Why.REJECTED_TOO_OFTEN)

    ready = bool(shown) or len(conversation.preferences) >= min(rules.min_preferences, len(domain.spec.attributes))
    asking = not (ready and (change.changed or ask in WANTS_ITEM))
    if profile is not None and ask in (*WANTS_ITEM, Ask.PASS) and ask != Ask.CHOOSE:
        state = situation(_last_action(conversation, reading, change.changed), remaining(domain, conversation).sum())
        # Once every attribute has been asked about, there is no narrowing question to choose.
        asking = wants_question(profile, state, asking, rng) and next_attribute(domain, conversation) is not None
        conversation.moves.append((conversation.turn, state, asking))
    if asking:
        return Decision("answer" if ask in (Ask.QUESTION, Ask.EXPLAIN) else "elicit", reading, change)

    # Without a change of preferences, only an unseen item is worth showing.
    barred = [never_first] if not shown else [] if change.changed else shown
    habits = profile.habits.get(domain.catalog.name) if profile else None
    candidates = rank(domain, Query(conversation, rules.query_form, change.fresh, habits), barred)
    if not candidates:
        return Decision("answer", reading, change, Why.NOTHING_LEFT)
    conversation.rejections += bool(shown) and not change.changed
    why = Why.TOO_EARLY_TO_CHOOSE if ask == Ask.CHOOSE else Why.PLAIN
    return Decision("recommend", reading, change, why, candidates[0][0], candidates)
