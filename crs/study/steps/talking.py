"""Turns with the recommender, typed or tapped."""

from collections.abc import Callable
from dataclasses import dataclass

from crs.recommender import taps
from crs.recommender.conversation import Conversation, Preference
from crs.recommender.domain import Domain
from crs.recommender.game import Turn
from crs.recommender.reading import Act
from crs.recommender.request import Request
from crs.study.events import Action, Event, Order
from crs.study.screens import prefaced
from crs.study.state import Play, Stage
from crs.study.step import Exit, Step
from crs.study.steps.choosing import confirm_choice, shown_item, withdraw_choice
from crs.study.steps.probing import restart_clock, slipped_in
from crs.study.turn_records import turn_writes
from crs.study.views import game
from crs.study.views.current import current

IN_OVERTIME = (Act.COMPARE, Act.VERDICT, Act.REVISIT, Act.CHOOSE)


@dataclass(frozen=True)
class Tap:
    label: str  # for the transcript
    request: Request


def _picked(event: Event, preferences: list[Preference]) -> list[Preference]:
    return [preference for at, preference in enumerate(preferences) if str(at) in event.picked]


def _shortcut(domain: Domain, conversation: Conversation, action: Action | Order, detail: str) -> Tap | None:
    """Free play's buttons for answers and critiques."""
    if action == Action.YES_OR_NO:
        return Tap(detail, taps.plain(conversation, Act.YES if detail == "Yes" else Act.NO))
    keys = {str(at): key for at, (key, attribute) in enumerate(domain.spec.attributes.items()) if attribute.ranked}
    if action != Action.CRITIQUE or not (key := keys.get(detail)):
        return None
    request = taps.critique(domain, conversation, key, domain.spec.attributes[key].better == "higher")
    return Tap(request.wanted[0].text, request) if request else None


def read_tap(domain: Domain, play: Play, event: Event) -> Tap | None:
    """What a button or menu asks of the recommender; None when it is stale."""
    conversation, action = play.conversation, event.action
    if action == Action.COMPARE:
        return Tap("Compare", taps.plain(conversation, Act.COMPARE))
    if play.overtime:
        return None
    if action == Action.PREFERENCES:
        return Tap("Preferences", taps.plain(conversation, Act.RECAP))
    if action == Action.ANOTHER:
        item = shown_item(play, event)
        return Tap("Another one", taps.another(item)) if item and item not in conversation.rejected else None
    number, turn, detail = [*event.arg.split("."), "", ""][:3]
    if (number, turn) != (str(play.number), str(conversation.turn)):
        return None
    if action == Action.PRIORITISE and (picked := _picked(event, conversation.parked)):
        return Tap("; ".join(p.text for p in picked), taps.taking(picked))
    if action == Action.DROP and (picked := _picked(event, [*conversation.preferences, *conversation.parked])):
        return Tap(f"Drop: {picked[0].text}", taps.dropping(picked))
    return _shortcut(domain, conversation, action, detail) if play.mode == "practice" else None


def _answer_to_confirmation(turn: Turn, play: Play) -> Callable[[Step], None] | None:
    """Anything else that is typed takes the choice back and is an ordinary turn."""
    if turn.intent == "choose" and turn.item == play.choice:
        return confirm_choice
    if turn.act == Act.PASS:
        return withdraw_choice
    return _ask_again if turn.act in (Act.COURTESY, Act.UNCLEAR) else None


def _ask_again(step: Step) -> None:
    step.tell(current(step))


def talk(step: Step) -> None:
    state, turn, typed = step.state, step.turn, step.event.action == Action.SAY
    play = state.play
    if turn is None:
        step.answer = prefaced("That button is out of date, so nothing changed.", current(step))
        return
    restart_clock(step)
    if state.stage == Stage.CONFIRMING and (answer := _answer_to_confirmation(turn, play)):
        step.log("typed", turn.text)
        answer(step)
        return
    unchanged = turn.game.conversation.preferences == play.conversation.preferences
    if play.overtime and not (turn.act in IN_OVERTIME and unchanged):
        step.log("typed", turn.text)
        _ask_again(step)
        return

    play.conversation = turn.game.conversation
    choosing = turn.intent == "choose"
    play.choice = turn.item if choosing else None
    screen = prefaced(turn.draft.body, game.confirmation(step)) if choosing else game.reply(step, turn)
    step.writes += turn_writes(play.id, turn, step.now)
    step.log("typed" if typed else "tap", turn.text if typed else step.tapped, play.conversation.turn)
    step.log("reply", screen.text, play.conversation.turn, after=turn.seconds)
    step.mail.append(slipped_in(step, turn, screen))
    step.turn_taken = True
    step.leave(Exit.CHOSE if choosing else Exit.TALKING, shown="not")


def show_story(step: Step) -> None:
    step.log("tap", "Story")
    step.answer = game.story(step)
