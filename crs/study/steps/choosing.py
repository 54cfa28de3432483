"""Choosing an item, the clock, and the end of a game."""

from crs.recommender.conversation import Pending
from crs.settings import Outcome
from crs.store.writes import insert
from crs.study.events import Event
from crs.study.screens import Screen, prefaced
from crs.study.state import Play, Stage
from crs.study.step import Exit, Step
from crs.study.steps.practice import finish_practice
from crs.study.steps.probing import keep_stopped, restart_clock
from crs.study.views import ending, game
from crs.study.views.current import current
from crs.text import words


def shown_item(play: Play, event: Event) -> str | None:
    """The item that a button or menu of this game points at."""
    pointer = ".".join([event.arg, *event.picked[:1]])
    return {f"{play.number}.{at}": item for at, item in enumerate(play.conversation.shown, 1)}.get(pointer)


def finish(step: Step, outcome: Outcome) -> None:
    state, play = step.state, step.state.play
    play.outcome, state.deadline = outcome, None
    play.choice = play.choice if outcome in ("found", "missed") else None
    step.note_game(outcome=outcome, ended_at=step.now)
    if play.choice:
        step.note_game(choice_id=play.choice, choice_title=step.catalog.item(play.choice).title, choice_confirmed=True)
    if play.mode == "practice":
        finish_practice(step)
        return
    choice = play.choice and (play.choice, step.catalog.item(play.choice).title)
    step.lasting.append(("played", {"game": play.number, "outcome": outcome, "choice": choice, "at": step.now}))
    if outcome == "timeout":
        step.leave(Exit.TIMED_OUT, "Time is up, and the game has ended without a choice.", "in the transcript")
    else:
        step.leave(Exit.STOPPED if outcome == "technical" else Exit.CONFIRMED)


def choose(step: Step) -> None:
    play = step.state.play
    restart_clock(step)
    if not (item := shown_item(play, step.event)):
        step.answer = prefaced("That button belongs to an earlier game.", current(step))
    elif len(play.conversation.shown) < play.rules.min_shown:
        text = f"You can choose once you have seen {play.rules.min_shown} items, and the first is never the best one."
        step.answer = game.in_game(step, Screen(text=f"{text} Tell me what to change, or ask for another."))
    elif item == play.choice:
        step.answer = current(step)
    else:
        play.choice, play.conversation.current = item, item
        play.conversation.pending = Pending(kind="choice")
        step.log("tap", f"Choose: {step.catalog.item(item).title}")
        step.leave(Exit.CHOSE, shown="in the transcript")


def confirm_choice(step: Step) -> None:
    play = step.state.play
    finish(step, "found" if play.choice == play.target else "missed")


def confirm(step: Step) -> None:
    if shown_item(step.state.play, step.event) != step.state.play.choice:
        step.answer = prefaced("That button is out of date, so nothing changed.", current(step))
        return
    step.log("tap", "Yes, this is my choice")
    confirm_choice(step)


def withdraw_choice(step: Step) -> None:
    play = step.state.play
    play.choice, play.conversation.pending = None, None
    onward = Screen(text="No rush. What would you like to know or change?", menu=game.chooser(step))
    step.tell(game.playing(step) if play.overtime else game.in_game(step, onward))
    step.leave(Exit.TALKING, shown="not")


def go_back(step: Step) -> None:
    step.log("tap", "Not yet")
    withdraw_choice(step)


def time_up(step: Step) -> None:
    state, play = step.state, step.state.play
    if keep_stopped(step):
        return
    restart_clock(step)
    # The grace period runs from now, so that nobody loses any of it to a late timer.
    if play.overtime or not play.rules.grace_minutes or len(play.conversation.shown) < play.rules.min_shown:
        finish(step, "timeout")
    else:
        play.overtime, state.deadline = True, step.now + 60 * play.rules.grace_minutes
        lead = "Time is up for chatting." if state.stage == Stage.CONFIRMING else ""
        step.tell(prefaced(lead, current(step)))


def give_up(step: Step) -> None:
    if step.state.practice_game and step.event.arg == str(step.state.play.number):
        finish(step, "timeout")
    else:
        step.answer = prefaced("That button belongs to an earlier game.", current(step))


def give_reason(step: Step) -> None:
    reason = step.event.arg.strip()
    if not words(reason):
        step.answer = prefaced("Please put it in a few words.", current(step))
        return
    step.log("reason", reason)
    step.note_game(reason=reason)
    last_turn = {"game_id": step.state.play.id, "turn": step.state.play.conversation.turn}
    step.writes.append(insert("unestimated", last_turn, conflict="IGNORE"))  # its estimate reads the reason too
    step.leave()


def review(step: Step) -> None:
    values = step.event.values
    if values.get("rating") not in ending.RATINGS:
        step.answer = prefaced("Please give a rating from 1 to 5.", current(step))
        return
    step.note_game(rating=int(values["rating"]), comment=values.get("comment", "").strip() or None)
    step.leave()
