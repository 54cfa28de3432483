"""The conversation once a turn's moves have been made."""

from collections.abc import Sequence

from crs.recommender.contest import winners
from crs.recommender.conversation import COMPARING, Conduct, Conversation, Pending
from crs.recommender.moves import Answer, Ask, Confirm, Move, Redirect, Remark, Show, Teach, described_by, intent_of
from crs.recommender.policy.costs import typing_seconds
from crs.recommender.policy.shown import rejected_by
from crs.recommender.policy.situation import Situation
from crs.recommender.reading import Act
from crs.recommender.rows import rows_of

MOST_DESCRIBED = 4


def _pending(situation: Situation, moves: Sequence[Move]) -> Pending | None:
    """An aside doesn't cancel the question that waits for its answer."""
    if asked := [move.pending for move in moves if isinstance(move, Ask)]:
        return asked[-1]
    if any(isinstance(move, Confirm) for move in moves):
        return Pending(kind="choice")
    waiting = situation.conversation.pending
    if waiting is None or waiting.kind not in ("attribute", "parked", "priority") or situation.request.edits:
        return None
    aside = any(isinstance(move, Answer | Redirect) or move in (Remark("unclear"), Remark("tone")) for move in moves)
    return waiting if aside and not any(isinstance(move, Show) for move in moves) else None


def _winner(situation: Situation) -> list[str]:
    """The one item that the last answer picks out of several, which is what "it" will mean next."""
    questions, conversation = situation.request.questions, situation.conversation
    if not questions or questions[-1].kind not in COMPARING or len(questions[-1].items) < 2:
        return []
    last, held = questions[-1], conversation.preferences
    if last.kind == "which" and (len(questions) > 1 or not last.test):
        return []  # the answer gives figures, and recommends neither
    constraints = [c for preference in filter(None, [*held, last.test]) for c in preference.constraints]
    best = winners(situation.domain.spec, held, [*rows_of(situation.domain, last.items, constraints).values()], last)
    return [best[0].item.id] if len(best) == 1 else []


def _current(situation: Situation, moves: Sequence[Move]) -> str | None:
    request = situation.request
    named = [move.item for move in moves if isinstance(move, Show | Confirm)]
    spoken_of = request.items if len(request.items) == 1 and not request.does(Act.ANOTHER, Act.COMPARE) else ()
    return next(iter([*named, *_winner(situation), *spoken_of]), situation.conversation.current)


def _rejections(situation: Situation, show: Show | None) -> int:
    change, conversation = situation.change, situation.conversation
    asked = any(question.items and question.kind != "list" for question in situation.request.questions)
    if change.moved or asked:
        return 0
    return conversation.rejections + 1 if show and show.candidates and conversation.shown else conversation.rejections


def _response(situation: Situation, still_pending: Pending | None) -> Conduct:
    """How the message takes a question on an attribute. One that stays open, as after "what's that?", isn't counted."""
    question = situation.conversation.pending
    if question is None or question.kind != "attribute" or question == still_pending:
        return Conduct()
    answers = any(question.attribute in preference.attributes for preference in situation.request.wanted)
    return Conduct(asked=1, answered=1 if answers else 0)


def after(situation: Situation, moves: Sequence[Move], text: str) -> Conversation:
    before = situation.conversation
    show = next((move for move in moves if isinstance(move, Show)), None)
    shown, current, pending = [show.item] if show else [], _current(situation, moves), _pending(situation, moves)
    asked = [move.pending.attribute for move in moves if isinstance(move, Ask) and move.pending.kind == "attribute"]
    seen = list(dict.fromkeys([*before.shown, *shown]))
    described = [item for item in (*before.described, *described_by(moves)) if before.shown and item not in seen]
    return before.changed(
        shown=seen,
        described=described[-MOST_DESCRIBED:],
        rejected=[item for item in dict.fromkeys([*before.rejected, *rejected_by(situation)]) if item not in shown],
        current=current,
        previous=before.current if current != before.current else before.previous,
        pending=pending,
        topic=asked[-1] if asked else before.topic,
        asked=list(dict.fromkeys([*before.asked, *asked])),
        explained=[*before.explained, *(move.key for move in moves if isinstance(move, Teach))],
        last_intent=intent_of(moves),
        rejections=_rejections(situation, show),
        conduct=before.conduct + Conduct(messages=1, typing=typing_seconds(text)) + _response(situation, pending),
    )
