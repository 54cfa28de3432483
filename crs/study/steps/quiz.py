"""The quiz: one screen, edited in place."""

import random

from crs.store.writes import insert
from crs.study.step import Step
from crs.study.views import entry


def shuffled_quiz(statements: list[int], attention_checks: int, rng: random.Random) -> list[int]:
    order = rng.sample(statements, len(statements))
    for check in list(entry.ATTENTION_CHECKS)[:attention_checks]:
        order.insert(rng.randrange(1, max(2, len(order))), check)
    return order


def show(step: Step) -> None:
    step.state.shown_at = step.now
    step.mail.append(entry.statement(step))


def _record(step: Step, given: int) -> None:
    state = step.state
    at = state.quiz[state.answered]
    check = at in entry.ATTENTION_CHECKS
    truth = not check and step.study.versions[state.catalog or ""].quiz.statements[at].answer
    points = 0 if check else given if truth else -given
    row = {
        "participant_id": state.id,
        "position": state.answered + 1,
        "statement": entry.statement_text(step),
        "truth": truth,
        "answer": given,
        "points": points,
        "attention_check": check,
        "answered_at": step.now,
        "seconds": step.now - (state.shown_at or step.now),
    }
    step.writes.append(insert("quiz_answers", row))
    if check and given != entry.ATTENTION_CHECKS[at][1]:
        step.note_participant(failed_attention=True)
    state.answered, state.points, state.shown_at = state.answered + 1, state.points + points, step.now


def answer(step: Step) -> None:
    """A tap carries its statement's number, so a stale or double one only redraws the current statement."""
    state = step.state
    taps = {f"{state.answered + 1}.{value}": value for value in entry.ANSWERS}
    if step.event.arg in taps:
        _record(step, taps[step.event.arg])
    if state.answered < len(state.quiz):
        step.answer = entry.statement(step).model_copy(update={"in_place": True})
    else:
        step.note_participant(quiz_score=state.points)
        step.leave(shown="in place")
