"""The participant's path, as one table. Stepping does no I/O beyond reading the census.

    new -> [identifying] -> rating -> [before_quiz] -> quiz -> ready -> [waiting -> called] -> playing
    playing <-> confirming -> reason -> survey -> [after_game] -> done; out of time, straight to survey

- Nothing is stored before consent. A changed consent text is asked again before any step toward a new game, and never
  in the middle of one, where it would cost the player time.
- Whoever holds a place can finish, even once the study has closed or filled. A place lapses when it stands idle.
- The clock stops at the confirmation, so the reason and the rating can't cost anyone a bonus.
- Free play borrows `playing` and `confirming`, and returns to the stage that it left.
- A handler says only how a stage is left. The table says where that leads, and nothing else sets the stage.
- Whatever the table doesn't list changes nothing and shows the current screen. That covers commands out of order,
  double taps and buttons in old messages.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from crs.errors import UserError
from crs.study.events import Action, Order
from crs.study.screens import Form, Screen, notice, prefaced
from crs.study.state import ON_THE_WAY, RUNNING, Stage
from crs.study.step import Exit, Leaving, Step
from crs.study.steps import (
    anytime,
    choosing,
    joining,
    orders,
    practice,
    probing,
    questionnaire,
    quiz,
    starting,
    talking,
)
from crs.study.views import ending, entry
from crs.study.views.current import current

Handler = Callable[[Step], None]


class Entry(NamedTuple):
    stages: tuple[Stage, ...]
    actions: tuple[Action | Order, ...]
    handler: Handler
    leads_to: Stage | Mapping[Exit, Stage] | None = None  # by exit if there are several; with none, the stage stays
    only_if: Callable[[Step], bool] | None = None  # otherwise people are led straight through its stage


ANY = tuple(Stage)
BEFORE_GAME = (*ON_THE_WAY, Stage.CALLED)
AFTER_GAME = (Stage.REASON, Stage.SURVEY, Stage.AFTER_GAME, Stage.DONE)
AT_REST = (Stage.NEW, Stage.IDLE, *ON_THE_WAY, Stage.DONE)
RESPONSES = (Action.RESPOND, Action.SAY)
TALK = (
    Action.SAY,
    Action.ANOTHER,
    Action.COMPARE,
    Action.PREFERENCES,
    Action.DROP,
    Action.PRIORITISE,
    Action.CRITIQUE,
    Action.YES_OR_NO,
)
# Open even to someone who is blocked, or who hasn't agreed to a changed text.
RIGHTS = (Action.WITHDRAW, Action.ERASE, Action.HELP, Action.DECLINE)
# And these are no step toward a study game.
ASIDES = (Action.AGREE, Action.PLAY)

FORMS: dict[str, Callable[[Step], Form]] = {
    Action.IDENTIFY: entry.identify_form,
    Action.RATE: entry.rating_form,
    Action.REVIEW: ending.survey_form,
    Action.REPORT: anytime.report_form,
    Action.NICKNAME: practice.nickname_form,
}


def _agree(step: Step) -> None:
    version, _, purpose = step.event.arg.partition(".")
    usual = Action.JOIN if step.state.stage == Stage.NEW else Action.RESUME
    then = Action(purpose) if purpose in (Action.JOIN, Action.PLAY) else usual
    if version != step.study.consent_version:
        step.answer = entry.consent(step, then)
        return
    # The study may have filled since the text was shown, and then there is no reason to store anything.
    turned_away = practice.obstacle(step) if then == Action.PLAY else joining.refusal(step)
    if step.state.stage != Stage.NEW or not turned_away:
        joining.record_consent(step)
    step.then = replace(step.event, action=then, arg="")


def _open_form(step: Step) -> None:
    wanted = step.event.arg
    if wanted not in FORMS or (step.state.stage, wanted) not in TRANSITIONS:
        _out_of_order(step)
    elif (form := FORMS[wanted](step)).fields:
        step.answer = Screen(form=form)
    else:  # the domains left to rate were taken out of the study
        step.then = replace(step.event, action=form.action)


IN_GAME = {
    Exit.TALKING: Stage.PLAYING,
    Exit.CHOSE: Stage.CONFIRMING,
    Exit.CONFIRMED: Stage.REASON,
    Exit.TIMED_OUT: Stage.SURVEY,
    Exit.STOPPED: Stage.DONE,
}
STARTING = {Exit.ONWARD: Stage.PLAYING, Exit.NO_ROOM: Stage.WAITING}

_TABLE = [
    Entry((Stage.NEW,), (Action.AGREE,), _agree, Stage.IDLE),
    Entry((Stage.NEW, Stage.IDLE), (Action.JOIN,), joining.join, Stage.IDENTIFYING),
    Entry((Stage.IDENTIFYING,), (Action.IDENTIFY, Action.SAY), joining.identify, Stage.RATING, joining.asks_for_id),
    Entry((Stage.RATING,), (Action.RATE,), joining.rate, Stage.BEFORE_QUIZ),
    Entry((Stage.BEFORE_QUIZ,), RESPONSES, questionnaire.respond, Stage.QUIZ, questionnaire.asks_before),
    Entry((Stage.QUIZ,), (Action.QUIZ,), quiz.show),
    Entry((Stage.QUIZ,), (Action.ANSWER,), quiz.answer, Stage.READY),
    Entry((Stage.READY, Stage.CALLED), (Action.START,), anytime.resend),
    Entry((Stage.READY, Stage.CALLED), (Action.BEGIN,), starting.begin, STARTING),
    Entry((Stage.WAITING,), (Order.CALL,), starting.call, Stage.CALLED),
    Entry((Stage.CALLED,), (Order.TIME_UP,), starting.release_place, Stage.READY),
    Entry(RUNNING, TALK, talking.talk, IN_GAME),
    Entry(RUNNING, (Action.PROBE,), probing.answer),
    Entry(RUNNING, (Action.STORY,), talking.show_story),
    Entry(RUNNING, (Action.CHOOSE,), choosing.choose, IN_GAME),
    Entry(RUNNING, (Action.GIVE_UP,), choosing.give_up, IN_GAME),
    Entry(RUNNING, (Order.TIME_UP,), choosing.time_up, IN_GAME),
    Entry(RUNNING, (Order.EXTEND,), orders.extend),
    Entry(RUNNING, (Order.END,), orders.end, IN_GAME),
    Entry((Stage.CONFIRMING,), (Action.CONFIRM,), choosing.confirm, IN_GAME),
    Entry((Stage.CONFIRMING,), (Action.GO_BACK,), choosing.go_back, IN_GAME),
    Entry((Stage.REASON,), (Action.SAY,), choosing.give_reason, Stage.SURVEY),
    Entry((Stage.SURVEY,), (Action.REVIEW,), choosing.review, Stage.AFTER_GAME),
    Entry((Stage.AFTER_GAME,), RESPONSES, questionnaire.respond, Stage.DONE, questionnaire.asks_after),
    Entry((Stage.BEFORE_QUIZ, Stage.AFTER_GAME), (Action.PREVIOUS,), questionnaire.go_back),
    Entry((*RUNNING, *AFTER_GAME), (Order.NEW_ATTEMPT,), orders.new_attempt, Stage.READY),
    Entry(AT_REST, (Action.PLAY,), practice.play, Stage.PLAYING),
    Entry((*ON_THE_WAY[1:], Stage.DONE), (Action.IDENTIFY,), joining.identify),
    Entry(ANY[1:], (Action.AGREE,), _agree),
    Entry(ANY, (Action.DECLINE,), joining.decline),
    Entry(ANY, (Action.STATS,), practice.stats),
    Entry(ANY, (Action.NICKNAME,), practice.set_nickname),
    Entry(ANY, (Action.STATUS,), anytime.status),
    Entry(ANY[1:], (Action.RESUME,), anytime.resend),
    Entry(ANY, (Action.HELP,), anytime.show_help),
    Entry(ANY, (Action.OPEN_FORM,), _open_form),
    Entry(ANY, (Action.REPORT,), anytime.report),
    Entry(ANY, (Action.WITHDRAW,), anytime.ask_to_withdraw),
    Entry(ANY, (Action.ERASE,), anytime.erase),
]
TRANSITIONS: dict[tuple[Stage, str], Entry] = {
    (stage, action): row for row in _TABLE for stage in row.stages for action in row.actions
}
_OPTIONAL = {row.stages[0]: row for row in _TABLE if row.only_if}


def _out_of_order(step: Step) -> None:
    stage, action = step.state.stage, step.event.action
    if not step.state.enrolled and stage not in RUNNING:
        lead = "" if action == Action.RESUME else "You haven't joined the study yet."
    elif stage == Stage.DONE:
        lead = "You have finished the study. Each person plays it once."
    elif action == Action.SAY:
        lead = "There is nothing to type at this step. Please use the button."
    elif action in (Action.JOIN, Action.QUIZ, Action.START, Action.PLAY):
        lead = f"{step.study.name_of(Action(action))} isn't the next step. This is where you are."
    else:
        lead = "That button is out of date, so nothing changed. This is where you are."
    step.answer = prefaced(lead, current(step))


def _may_go_on(step: Step) -> bool:
    return joining.place_holds(step) and joining.consent_holds(step, Action.RESUME)


def _next_stage(step: Step, row: Entry, exit: Exit) -> Stage:
    stage = row.leads_to[exit] if isinstance(row.leads_to, Mapping) else row.leads_to or step.state.stage
    optional = _OPTIONAL.get(stage)
    if optional and optional.only_if and not optional.only_if(step):
        return _next_stage(step, optional, Exit.ONWARD)
    return stage


def _show(step: Step, leaving: Leaving) -> None:
    screen = prefaced(leaving.lead, current(step))
    if leaving.shown == "in place":
        step.answer = screen.model_copy(update={"in_place": True})
    elif leaving.shown == "in the transcript":
        step.tell(screen)
    else:
        step.mail.append(screen)


def _follow(step: Step, row: Entry) -> None:
    row.handler(step)
    leaving, step.leaving = step.leaving, None
    if leaving and leaving.exit == Exit.FREE_GAME_OVER:
        step.state.stage, step.state.resume = step.state.study_stage, None
    elif leaving:
        step.state.stage = _next_stage(step, row, leaving.exit)
    if leaving and leaving.shown != "not":
        _show(step, leaving)
    if step.then:
        step.event, step.then = step.then, None
        advance(step)


def advance(step: Step) -> None:
    """Apply the step's event to its state."""
    stage, action = step.state.stage, step.event.action
    row = TRANSITIONS.get((stage, action))
    if isinstance(action, Order):
        if row is None or (action == Order.NEW_ATTEMPT and step.state.practice_game):
            where = " in free play" if step.state.resume else ""
            raise UserError(f"That can't be done now: their stage is '{stage}'{where}.")
        _follow(step, row)
    elif action not in RIGHTS and "blocked" in step.census.bars(step.account):
        rights = " and ".join(map(step.study.name_of, (Action.MY_DATA, Action.WITHDRAW)))
        step.answer = notice(f"A moderator has blocked you from this study. You can still use {rights}.")
    elif action in (*RIGHTS, *ASIDES) or stage not in BEFORE_GAME or _may_go_on(step):
        _follow(step, row or Entry((stage,), (action,), _out_of_order))
