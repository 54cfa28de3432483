"""Answering questionnaires, before the quiz and after the game."""

import json
from dataclasses import asdict

from crs.errors import UserError
from crs.questionnaire import Question, When, questions_for
from crs.store.writes import Write, insert
from crs.study import responses
from crs.study.events import Action, Event
from crs.study.responses import Response
from crs.study.screens import prefaced
from crs.study.state import Stage
from crs.study.step import Step
from crs.study.views.current import current
from crs.study.views.questionnaire import SKIP, questions, stamp

_FORGET_LAST = "DELETE FROM responses WHERE id = (SELECT max(id) FROM responses WHERE participant_id = :who)"


def _has_questions(step: Step, when: When) -> bool:
    """The first call keeps a copy of them all, so that later edits to the study change nothing for this person."""
    state = step.state
    if state.questions is None:
        state.questions = questions_for(step.settings.questionnaires, state.arm)
    return bool(state.questions[when])


def asks_before(step: Step) -> bool:
    return _has_questions(step, "before")


def asks_after(step: Step) -> bool:
    return _has_questions(step, "after")


def _tapped(question: Question, arg: str, event: Event) -> Response | None:
    """None for a button or menu that isn't this question's."""
    if event.arg == f"{arg}.{SKIP}" and not question.required:
        return Response()
    points = {f"{arg}.{point}": point for point in range(1, len(question.options) + 1)}
    given = [f"{event.arg}.{value}" for value in event.picked] or [event.arg]
    if set(given) <= points.keys() and (len(given) == 1 or question.type == "multiple"):
        return responses.picked(question, [points[one] for one in given])
    return None


def _record(step: Step, question: Question, response: Response) -> None:
    state = step.state
    row = {
        "participant_id": state.id,
        "game_id": state.play.id if state.stage == Stage.AFTER_GAME else None,
        "question": question.key,
        "options": json.dumps(question.options, ensure_ascii=False) if question.options else None,
        "answered_at": step.now,
    }
    asked = question.model_dump(include={"questionnaire", "type", "text", "reverse"})
    step.writes.append(insert("responses", row | asked | asdict(response)))
    state.responded += 1


def _redraw(step: Step) -> None:
    step.answer = current(step).model_copy(update={"in_place": True})


def respond(step: Step) -> None:
    state, event = step.state, step.event
    question, was_typed = questions(state)[state.responded], event.action == Action.SAY
    try:
        response = responses.typed(question, event.arg) if was_typed else _tapped(question, stamp(state), event)
    except UserError as error:
        step.answer = prefaced(str(error), current(step))
        return
    if response:
        _record(step, question, response)
    if state.responded == len(questions(state)):
        state.responded = 0
        step.leave()
    elif was_typed:
        step.mail.append(current(step))
    else:
        _redraw(step)


def go_back(step: Step) -> None:
    state = step.state
    if state.responded and step.event.arg == stamp(state):
        state.responded -= 1
        step.writes.append(Write(_FORGET_LAST, [{"who": state.id}]))
    _redraw(step)
