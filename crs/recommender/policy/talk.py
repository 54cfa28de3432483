"""Moves for a turn that shows no item."""

from crs.recommender.conversation import COMPARING, Pending
from crs.recommender.moves import (
    Ask,
    Move,
    NothingFurther,
    Redirect,
    Remark,
)
from crs.recommender.policy.offers import after_answers, elicit, offer
from crs.recommender.policy.situation import Situation
from crs.recommender.prospects import obstacle
from crs.recommender.reading import Act
from crs.recommender.update import kept_by


def _on_praise(situation: Situation) -> list[Move]:
    if not situation.conversation.shown:
        return [Remark("courtesy"), *elicit(situation)]
    if situation.can_choose:
        return [Remark("praise"), offer(Act.CHOOSE)]
    return [Remark("praise"), Remark("too early to choose"), offer(Act.SEARCH)]


def _small_talk(situation: Situation) -> list[Move]:
    """For a message that asks nothing and changes nothing."""
    request = situation.request
    onward = [Remark("go on")] if situation.ready else elicit(situation)
    waiting = situation.conversation.pending and situation.conversation.pending.kind == "attribute"
    if request.does(Act.REVEAL, Act.OFF_TOPIC) or request.pasted:
        return [Redirect("pasted" if request.pasted else "reveal" if request.does(Act.REVEAL) else "off topic")]
    if request.does(Act.IGNORED):
        return [Remark("ignored")]
    if request.does(Act.SIMPLER, Act.TECHNICAL):
        return [Remark("tone"), *([] if waiting else [Remark("go on")])]
    if request.does(Act.PASS, Act.NO):
        return [Remark("passed"), *onward]
    if request.does(Act.PRAISE):
        return _on_praise(situation)
    if request.does(Act.GREETING):
        return [Remark("greeting")]
    if request.does(Act.COURTESY):
        return [Remark("courtesy"), Remark("go on")]
    return [Remark("no question" if request.does(Act.QUESTION, Act.EXPLAIN) else "unclear")]


def nothing_further(situation: Situation) -> list[Move]:
    """With an offer of the nearest item, if there is one."""
    request, change, conversation = situation.request, situation.change, situation.conversation
    than = request.items[0] if len(request.items) == 1 else conversation.current
    moves = [
        NothingFurther(
            critique,
            obstacle(
                situation.domain, conversation, critique, kept_by(situation.domain, change, critique, request.keeping)
            ),
            than,
        )
        for critique in change.blocked[:2]
    ]
    last = moves[-1] if moves else None
    if not last or not last.obstacle.nearest or not last.obstacle.gives_up or not conversation.shown:
        return [*moves]
    dropped = tuple(one.text for one in last.obstacle.gives_up)
    return [*moves, offer(Act.SEARCH, last.critique, dropped=dropped, item=last.obstacle.nearest.id)]


def without_an_item(situation: Situation) -> list[Move]:
    request, change = situation.request, situation.change
    if change.blocked and not any(question.kind in COMPARING for question in request.questions):
        return nothing_further(situation)
    if request.doubt:
        return [Ask(request.doubt)]
    if request.questions:
        return after_answers(situation)
    if request.unstocked or request.unseen:
        return [Ask(Pending(kind="doubt"))] if request.unstocked else [Remark("go on")]
    if not request.edits and not request.does(Act.PROTEST, Act.RESTART):
        return _small_talk(situation)
    if not situation.ready:
        return elicit(situation)
    return [offer(Act.SEARCH)] if change.dropped and not request.does(Act.PASS) else [Remark("go on")]
