"""Turns with the recommender, typed or tapped."""

from collections.abc import Callable
from dataclasses import dataclass

from crs.catalog.describe import constraint_words
from crs.recommender.core import Turn
from crs.recommender.domain import Domain
from crs.recommender.types import Ask, Preference, Reading
from crs.study.events import Action, Event
from crs.study.screens import prefaced
from crs.study.state import Play, Stage
from crs.study.step import Step
from crs.study.steps.choosing import confirm_choice, shown_item, withdraw_choice
from crs.study.turn_records import turn_writes
from crs.study.views import game
from crs.study.views.current import current

IN_OVERTIME = (Ask.COMPARE, Ask.VERDICT, Ask.REVISIT, Ask.CHOOSE)


@dataclass(frozen=True)
class Tap:
    label: str  # for the transcript
    reading: Reading


def _picked(event: Event, preferences: list[Preference]) -> list[Preference]:
    return [preference for at, preference in enumerate(preferences) if str(at) in event.picked]


def read_tap(domain: Domain, play: Play, event: Event) -> Tap | None:
    """What a button or menu asks of the recommender; None when it is stale."""
    conversation, action = play.conversation, event.action
    if action == Action.COMPARE:
        return Tap("Compare", Reading(Ask.COMPARE))
    if play.overtime:
        return None
    if action == Action.PREFERENCES:
        return Tap("Preferences", Reading(Ask.RECAP))
    if action == Action.ANOTHER:
        item = shown_item(play, event)
        fresh = item and item not in conversation.rejected
        return Tap("Another one", Reading(Ask.ANOTHER, items=(item,))) if item and fresh else None
    number, turn, detail = [*event.arg.split("."), "", ""][:3]
    if (number, turn) != (str(play.number), str(conversation.turn)):
        return None
    if action == Action.PRIORITISE and (picked := _picked(event, conversation.parked)):
        return Tap("; ".join(p.text for p in picked), Reading(Ask.SEARCH, wanted=tuple(picked)))
    if action == Action.DROP and (picked := _picked(event, [*conversation.preferences, *conversation.parked])):
        return Tap(f"Drop: {picked[0].text}", Reading(Ask.SEARCH, removed=tuple(picked)))
    if play.mode == "practice" and action == Action.YES_OR_NO:
        return Tap(detail, Reading(Ask.YES if detail == "Yes" else Ask.NO))
    keys = {str(at): key for at, (key, attribute) in enumerate(domain.spec.attributes.items()) if attribute.ranked}
    if play.mode == "practice" and action == Action.CRITIQUE and conversation.current and (key := keys.get(detail)):
        bound = domain.beyond(key, domain.spec.attributes[key].better == "higher", conversation.current)
        if bound:
            wish = Preference(text=constraint_words(domain.spec, bound), constraints=(bound,), relative=True)
            return Tap(wish.text, Reading(Ask.SEARCH, wanted=(wish,)))
    return None


def _answer_to_confirmation(turn: Turn, play: Play) -> Callable[[Step], None] | None:
    """Anything else that is typed takes the choice back and is an ordinary turn."""
    if turn.intent == "choose" and turn.item == play.choice:
        return confirm_choice
    if turn.ask == Ask.PASS:
        return withdraw_choice
    return _ask_again if turn.ask in (Ask.COURTESY, Ask.UNCLEAR) else None


def _ask_again(step: Step) -> None:
    step.tell(current(step))


def talk(step: Step) -> None:
    state, turn, typed = step.state, step.turn, step.event.action == Action.SAY
    play = state.play
    if turn is None:
        step.answer = prefaced("That button is out of date, so nothing changed.", current(step))
        return
    if state.stage == Stage.CONFIRMING and (answer := _answer_to_confirmation(turn, play)):
        step.log("typed", turn.text)
        answer(step)
        return
    unchanged = turn.game.conversation.preferences == play.conversation.preferences
    if play.overtime and not (turn.ask in IN_OVERTIME and unchanged):
        step.log("typed", turn.text)
        _ask_again(step)
        return

    play.conversation = turn.game.conversation
    choosing = turn.intent == "choose"
    state.stage, play.choice = (Stage.CONFIRMING, turn.item) if choosing else (Stage.PLAYING, None)
    screen = game.confirmation(step) if choosing else game.reply(step, turn)
    step.writes += turn_writes(play.id, turn, step.now)
    step.log("typed" if typed else "tap", turn.text if typed else step.tapped, play.conversation.turn)
    step.log("reply", screen.text, play.conversation.turn, after=turn.seconds)
    step.mail.append(screen)
    step.turn_taken = True


def show_story(step: Step) -> None:
    step.log("tap", "Story")
    step.answer = game.story(step)
