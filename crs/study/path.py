"""The participant's path, as one table. Stepping does no I/O beyond reading the census.

    new -> [identifying] -> rating -> quiz -> ready -> playing <-> confirming -> reason -> survey -> done
                                               |  ^                                         ^
                                       waiting -> called              out of time ----------+

- Nothing is stored before consent. A changed consent text is asked again before any step toward a new game, and never
  in the middle of one, where it would cost the player time.
- Whoever holds a place can finish, even once the study has closed or filled. A place lapses when it stands idle.
- The clock stops at the confirmation, so the reason and the rating can't cost anyone a bonus.
- Free play borrows `playing` and `confirming`, and returns to the stage that it left.
- Whatever the table doesn't list changes nothing and shows the current screen. That covers commands out of order,
  double taps and buttons in old messages.
"""

from collections.abc import Callable
from dataclasses import replace

from crs.errors import UserError
from crs.study.events import Action, Event, Order
from crs.study.screens import Form, Screen, notice, prefaced
from crs.study.state import RUNNING, Stage
from crs.study.step import Step
from crs.study.steps import anytime, choosing, joining, orders, practice, quiz, starting, talking
from crs.study.views import ending, entry
from crs.study.views.current import current

Handler = Callable[[Step], None]
Stages = tuple[Stage, ...]

ANY = tuple(Stage)
BEFORE_GAME = (Stage.IDENTIFYING, Stage.RATING, Stage.QUIZ, Stage.READY, Stage.CALLED)
AFTER_GAME = (Stage.REASON, Stage.SURVEY, Stage.DONE)
AT_REST = (Stage.NEW, Stage.IDLE, Stage.IDENTIFYING, Stage.RATING, Stage.QUIZ, Stage.READY, Stage.DONE)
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
    then = Action(purpose) if purpose in (Action.JOIN, Action.PLAY) else Action.RESUME
    if version != step.study.consent_version:
        step.answer = entry.consent(step, then)
        return
    # The study may have filled since the text was shown, and then there is no reason to store anything.
    turned_away = practice.obstacle(step) if then == Action.PLAY else joining.refusal(step)
    if step.state.stage != Stage.NEW or not turned_away:
        joining.record_consent(step)
    then = Action.JOIN if then == Action.RESUME and step.state.stage == Stage.NEW else then
    step.event = Event(then, tap=step.event.tap)
    advance(step)


def _open_form(step: Step) -> None:
    wanted = step.event.arg
    if wanted not in FORMS or (step.state.stage, wanted) not in TRANSITIONS:
        _out_of_order(step)
    elif (form := FORMS[wanted](step)).fields:
        step.answer = Screen(form=form)
    else:  # the domains left to rate were taken out of the study
        step.event = replace(step.event, action=form.action)
        advance(step)


_TABLE: list[tuple[Stages, tuple[Action | Order, ...], Handler]] = [
    ((Stage.NEW, Stage.IDLE), (Action.JOIN,), joining.join),
    (ANY, (Action.AGREE,), _agree),
    (ANY, (Action.DECLINE,), joining.decline),
    ((Stage.IDENTIFYING,), (Action.IDENTIFY, Action.SAY), joining.identify),
    ((Stage.RATING, Stage.QUIZ, Stage.READY, Stage.DONE), (Action.IDENTIFY,), joining.identify),
    ((Stage.RATING,), (Action.RATE,), joining.rate),
    ((Stage.QUIZ,), (Action.QUIZ,), quiz.show),
    ((Stage.QUIZ,), (Action.ANSWER,), quiz.answer),
    ((Stage.READY, Stage.CALLED), (Action.START,), anytime.resend),
    ((Stage.READY, Stage.CALLED), (Action.BEGIN,), starting.begin),
    ((Stage.WAITING,), (Order.CALL,), starting.call),
    ((Stage.CALLED,), (Order.TIME_UP,), starting.release_place),
    (RUNNING, TALK, talking.talk),
    (RUNNING, (Action.STORY,), talking.show_story),
    (RUNNING, (Action.CHOOSE,), choosing.choose),
    (RUNNING, (Action.GIVE_UP,), choosing.give_up),
    (RUNNING, (Order.TIME_UP,), choosing.time_up),
    (RUNNING, (Order.EXTEND,), orders.extend),
    (RUNNING, (Order.END,), orders.end),
    ((Stage.CONFIRMING,), (Action.CONFIRM,), choosing.confirm),
    ((Stage.CONFIRMING,), (Action.GO_BACK,), choosing.go_back),
    ((Stage.REASON,), (Action.SAY,), choosing.give_reason),
    ((Stage.SURVEY,), (Action.REVIEW,), choosing.review),
    ((*RUNNING, *AFTER_GAME), (Order.NEW_ATTEMPT,), orders.new_attempt),
    (AT_REST, (Action.PLAY,), practice.play),
    (ANY, (Action.STATS,), practice.stats),
    (ANY, (Action.NICKNAME,), practice.set_nickname),
    (ANY, (Action.STATUS,), anytime.status),
    (ANY[1:], (Action.RESUME,), anytime.resend),
    (ANY, (Action.HELP,), anytime.show_help),
    (ANY, (Action.OPEN_FORM,), _open_form),
    (ANY, (Action.REPORT,), anytime.report),
    (ANY, (Action.WITHDRAW,), anytime.ask_to_withdraw),
    (ANY, (Action.ERASE,), anytime.erase),
]
TRANSITIONS: dict[tuple[Stage, str], Handler] = {
    (stage, action): handler for stages, actions, handler in _TABLE for stage in stages for action in actions
}


def _out_of_order(step: Step) -> None:
    stage, action = step.state.stage, step.event.action
    if not step.state.enrolled and stage not in RUNNING:
        lead = "" if action == Action.RESUME else "You haven't joined the study yet."
    elif stage == Stage.DONE:
        lead = "You have finished the study. Each person plays it once."
    elif action == Action.SAY:
        lead = "There is nothing to type at this step. Please use the button."
    elif action in (Action.JOIN, Action.QUIZ, Action.START, Action.PLAY):
        lead = f"/{action} isn't the next step. This is where you are."
    else:
        lead = "That button is out of date, so nothing changed. This is where you are."
    step.answer = prefaced(lead, current(step))


def _may_go_on(step: Step) -> bool:
    return joining.place_holds(step) and joining.consent_holds(step, Action.RESUME)


def advance(step: Step) -> None:
    """Apply the step's event to its state."""
    stage, action = step.state.stage, step.event.action
    handler = TRANSITIONS.get((stage, action))
    if isinstance(action, Order):
        if handler is None or (action == Order.NEW_ATTEMPT and step.state.practice_game):
            raise UserError(
                f"That can't be done now: their stage is '{stage}'{' in free play' * bool(step.state.resume)}."
            )
        handler(step)
    elif action not in RIGHTS and "blocked" in step.census.bars(step.account):
        step.answer = notice("A moderator has blocked you from this study. You can still use /mydata and /withdraw.")
    elif action in (*RIGHTS, *ASIDES) or stage not in BEFORE_GAME or _may_go_on(step):
        (handler or _out_of_order)(step)
