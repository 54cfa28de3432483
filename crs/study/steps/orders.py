"""What a moderator can do to one participant's game."""

from crs.store.writes import insert
from crs.study.screens import prefaced
from crs.study.state import RUNNING
from crs.study.step import Step
from crs.study.steps.choosing import finish
from crs.study.views.current import current


def extend(step: Step) -> None:
    """More time to chat, also when only choosing was left."""
    state, minutes = step.state, float(step.event.arg)
    state.deadline = (step.now if state.play.overtime else state.deadline or step.now) + 60 * minutes
    state.play.overtime = False
    step.writes.append(insert("extensions", {"game_id": state.play.id, "minutes": minutes, "given_at": step.now}))
    step.tell(prefaced(f"A moderator has given you {minutes:g} more minutes.", current(step)))


def end(step: Step) -> None:
    finish(step, "technical")


def new_attempt(step: Step) -> None:
    """The old game stays in the data, marked as voided. The new one has another target."""
    state = step.state
    if state.stage in RUNNING:
        step.note_game(outcome="technical", ended_at=step.now)
    step.note_game(voided=True)
    step.lasting.append(("voided", {"game": state.play.number}))
    state.study_game, state.deadline, state.responded = None, None, 0
    step.leave(lead="A moderator has given you a new attempt, with a new story.")
