"""The fixed rules: answer, say back, and then do the one thing that the message most calls for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from crs.recommender.conversation import Conversation, Pending, Question
from crs.recommender.moves import (
    Acknowledge,
    Answer,
    Ask,
    Keep,
    Move,
    NothingFurther,
    Remark,
    Show,
    Why,
)
from crs.recommender.policy.offers import elicit, teach
from crs.recommender.policy.retrieve import Query, rank
from crs.recommender.policy.shown import misses_fresh, on_a_shown_item, rejected_by
from crs.recommender.policy.situation import Situation
from crs.recommender.policy.talk import nothing_further, without_an_item
from crs.recommender.reading import Act, Way


def _wants_an_item(situation: Situation) -> bool:
    request, change = situation.request, situation.change
    outright = [p for p in change.added if situation.meant and not p.need and misses_fresh(situation, situation.meant)]
    if (change.blocked and not outright) or (request.unstocked and not change.fresh and not request.does(Act.ANOTHER)):
        return False
    looks_back = any(
        question.items and situation.conversation.current not in question.items for question in request.questions
    )
    if change.fresh or change.resumed or change.lowered or (request.does(Act.ANOTHER) and not looks_back):
        return True
    if request.doubt or request.unseen or request.does(Act.PROTEST, Act.RESTART):
        return False
    kinds = {question.kind for question in request.questions}
    if request.does(Act.CHOOSE) or kinds == {"list"}:
        return True
    pending = situation.conversation.pending
    accepted = pending is not None and pending.kind == "offer" and pending.dropped == request.dropped
    return request.does(Act.SEARCH) and not kinds and (accepted or not request.edits)


def _unshown_extreme(situation: Situation, main: list[Move]) -> list[Question]:
    """A superlative gets its figure when it is too soon to show the item."""
    extreme = situation.request.extreme
    if not extreme or any(isinstance(move, Show) for move in main):
        return []
    bound = extreme.constraints[0]
    return [Question(kind="range", key=bound.attribute, way=Way.MOST if bound.op == ">=" else Way.LEAST)]


def _follows(question: Question, show: Show, conversation: Conversation) -> bool:
    """Whether a question is about the item that the reply brings, and so is answered after it is named."""
    if show.item in question.items and show.item not in conversation.shown:
        return True
    current = conversation.current
    brought_back = question.items == (show.item,) != (current,) and question.kind in ("ask", "enough", "specs")
    return brought_back or (question.ahead and show.occasion != "again")


def _about(question: Question, item: str) -> Question:
    return question.model_copy(update={"ahead": True, "items": question.items if item in question.items else (item,)})


def not_again(situation: Situation) -> list[str]:
    """Unless something new is wanted, only an unseen item is worth showing."""
    return [] if situation.fresh else situation.conversation.shown


def best_items(
    situation: Situation, barred: Sequence[str], habits: Mapping[str, float] | None = None
) -> list[tuple[str, float]]:
    """In "is there another with X?", the item on show is turned down only if some other has X."""
    conversation = situation.conversation
    query = Query(conversation, situation.rules.query_form, situation.fresh, habits, situation.extreme)
    without = conversation.changed(rejected=[*conversation.rejected, *rejected_by(situation)])
    candidates = rank(situation.domain, replace(query, conversation=without), barred)
    in_vain = candidates and misses_fresh(situation, candidates[0][0])
    return rank(situation.domain, query, barred) if in_vain else candidates


def show_of(situation: Situation, candidates: Sequence[tuple[str, float]], state: str | None = None) -> Show:
    shown, fresh = situation.conversation.shown, situation.fresh
    early = situation.request.does(Act.CHOOSE) and shown and not situation.can_choose
    occasion: Why = "early" if early else "search" if fresh or not shown else "another"
    return Show(candidates[0][0], occasion, fresh, situation.extreme, tuple(candidates), state)


def beside(situation: Situation, show: Show) -> list[Move]:
    """An item, with the explanation and the question that go with it."""
    taught = teach(situation, [constraint.attribute for p in show.fresh for constraint in p.constraints])
    unclear = [Ask(situation.request.doubt)] if situation.request.doubt else []
    return [show, *taught, *([Ask(Pending(kind="parked"))] if situation.change.parked else unclear)]


def asking(situation: Situation, state: str | None = None, key: str | None = None) -> list[Move]:
    """A question in place of an item."""
    request, conversation, changed = situation.request, situation.conversation, situation.change.moved
    if request.doubt:
        return [Ask(request.doubt)]
    if conversation.turn == 1 and not (changed or conversation.preferences or request.questions):
        return [Remark("greeting")]
    return [*([] if changed else [Remark("too soon")]), *elicit(situation, state, key)]


def around(situation: Situation, main: list[Move]) -> list[Move]:
    """A whole turn: the main moves, with the answers and the acknowledgement that every turn owes."""
    asked = [*situation.request.questions, *_unshown_extreme(situation, main)]
    if any(isinstance(move, NothingFurther) for move in main):
        asked = [one for one in asked if not one.ahead]  # they were about an item that isn't coming
    show = next((move for move in main if isinstance(move, Show)), None)
    later = [one for one in asked if show and _follows(one, show, situation.conversation)]
    answers = [situation.answer(one.model_copy(update={"ahead": False})) for one in asked if one not in later]
    after = [Answer(_about(one, show.item)) for one in later if show]
    return [*answers, Acknowledge(situation.change, situation.request), *main, *after]


class FixedRules:
    def wants_an_item(self, situation: Situation) -> bool:
        return _wants_an_item(situation)

    def asks_first(self, situation: Situation) -> tuple[bool, str | None]:
        """Whether to ask a question in place of showing an item, and the state in which that was weighed."""
        return not situation.ready, None

    def habits(self, situation: Situation) -> Mapping[str, float] | None:
        return None

    def required(self, situation: Situation) -> list[Move] | None:
        """The main moves that the game's rules call for. None when it is for a policy to ask or to recommend."""
        request, change, conversation = situation.request, situation.change, situation.conversation
        if change.parked and not change.added and situation.rules.over_cap == "ask":
            return [Ask(Pending(kind="priority"))]
        if request.described:
            occasion: Why = "again" if request.described in conversation.shown else "described"
            return [Show(request.described, occasion, change.fresh)]
        if request.ambiguous and request.does(Act.CHOOSE, Act.REVISIT, Act.ANOTHER, Act.PICTURE) and not change.fresh:
            return [Ask(Pending(kind="which", about=request.act), options=request.ambiguous)]
        if moves := on_a_shown_item(situation):
            return [*moves, *(nothing_further(situation) if isinstance(moves[0], Keep) else ())]
        if not self.wants_an_item(situation):
            return without_an_item(situation)
        if conversation.shown and not change.moved and conversation.rejections >= situation.rules.max_rejections:
            return [Remark("what is missing"), *elicit(situation)]
        return None

    def _chosen(self, situation: Situation) -> list[Move]:
        asks, state = self.asks_first(situation)
        if asks:
            return asking(situation, state)
        candidates = best_items(situation, [*situation.too_early, *not_again(situation)], self.habits(situation))
        return beside(situation, show_of(situation, candidates, state)) if candidates else [Remark("nothing left")]

    def moves(self, situation: Situation) -> list[Move]:
        required = self.required(situation)
        return around(situation, self._chosen(situation) if required is None else required)
