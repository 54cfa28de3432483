"""Moves on the items already shown: turning one down, bringing one back, keeping one, choosing one."""

from crs.recommender.conversation import COMPARING
from crs.recommender.moves import (
    Confirm,
    Keep,
    Move,
    Show,
)
from crs.recommender.policy.situation import Situation
from crs.recommender.reading import Act

ABOUT_THE_ITEM = ("ask", "enough", "specs", "why", "downsides", "explain")


def rejected_by(situation: Situation) -> list[str]:
    """The items that the message turns down. In "not this, back to the first", the one named isn't one of them."""
    request, current = situation.request, situation.conversation.current
    faulted = request.does(Act.REVISIT) and not request.enquiry and any(one.relative for one in request.wanted)
    if not (request.does(Act.ANOTHER) or faulted) or not current or request.ambiguous:
        return []
    if request.does(Act.REVISIT, Act.CHOOSE):
        return [item for item in request.items[:-1] or [current] if item != situation.meant]
    return [current] if request.questions or request.wanted else list(request.items or [current])


def misses_fresh(situation: Situation, item: str) -> bool:
    holds = situation.domain.columns.holds
    return not all(holds(item, preference.constraints) for preference in situation.change.fresh)


def _brought_back(situation: Situation, item: str) -> list[Move]:
    request = situation.request
    if request.does(Act.PICTURE):
        return [Show(item, "picture")]
    named = request.items[0] if request.items and request.questions else item
    back = request.does(Act.REVISIT) or (request.does(Act.PRAISE) and not request.edits and not request.questions)
    wished = request.items and situation.change.fresh and not misses_fresh(situation, item)
    back |= bool(wished) and not request.questions and not request.does(Act.ANOTHER)
    if back and (named != situation.conversation.current or (request.does(Act.REVISIT) and not request.questions)):
        return [Show(named, "again", situation.change.fresh)]
    return []


def on_a_shown_item(situation: Situation) -> list[Move]:
    """The moves that choose, bring back or keep an item already seen; none if the message isn't about that."""
    request, item, fresh = situation.request, situation.meant, situation.change.fresh
    if not item or request.unseen or (request.unstocked and not request.items):
        return []
    misses = misses_fresh(situation, item)
    if request.does(Act.CHOOSE) and situation.can_choose and (request.items or not misses):
        return [Confirm(item, tuple(p for p in fresh if not situation.domain.columns.holds(item, p.constraints)))]
    if (request.items or not misses) and (moves := _brought_back(situation, item)):
        return moves
    kinds = {question.kind for question in request.questions if not question.ahead}
    if not fresh or request.does(Act.ANOTHER) or request.extreme:
        return []
    compared = [one for question in request.questions if question.kind in COMPARING for one in question.items]
    unmoved = (
        request.does(Act.INSIST) or (bool(request.raised) and not (request.lowered or request.wanted))
    ) and not situation.change.added
    if any(not misses_fresh(situation, one) for one in compared):
        return [Keep(item, ())]
    news = situation.change.added if kinds else fresh
    return [Keep(item, news)] if not misses and (kinds & set(ABOUT_THE_ITEM) or unmoved) else []
