"""Probes: quiz statements that are slipped into a game, to be answered with one tap while the clock is stopped.

The time is added when the probe ends, so a countdown that is already on screen never promises too much.
"""

from crs.catalog.model import Catalog, Statement, Use
from crs.recommender.game import Turn
from crs.store.writes import insert, update
from crs.study.screens import Screen, prefaced
from crs.study.state import Play, Probe
from crs.study.step import Step
from crs.study.views import entry, game
from crs.study.views.current import current

IN_FREE_PLAY = 3
LONGEST_STOP = 300.0  # seconds, so that a probe is no way to pause a game
QUIET_TURNS = 2  # after which a reply that only asks a question will also do


def hold_out(step: Step, catalog: Catalog) -> None:
    """Pick the statements for someone's study game. At least half of the quiz stays a quiz."""
    state, statements = step.state, catalog.quiz.statements
    count = min(step.study_rules.probes or 0, len(statements) // 2)
    state.held_out = step.census.telling_statements(catalog, count) if count else []
    rows = [{"participant_id": state.id, "statement": statements[at].text} for at in state.held_out]
    step.writes.append(insert("held_out", *rows, conflict="IGNORE"))


def probes_for(step: Step, catalog: Catalog, mode: Use) -> list[Probe]:
    """Each free game has statements that the player's earlier ones didn't ask, until there are none left."""
    state, wanted = step.state, step.settings.probes
    if mode == "study":
        return [Probe(statement=at) for at in state.held_out]
    used, count = state.probed.get(catalog.name, 0), IN_FREE_PLAY if wanted is None else wanted
    fresh = step.census.telling_statements(catalog, used + count)[used:] if count else []
    return [Probe(statement=at) for at in fresh]


def _statement(step: Step, probe: Probe) -> Statement:
    return step.catalog.quiz.statements[probe.statement]


def _is_a_good_moment(play: Play, turn: Turn, reply: Screen) -> bool:
    """After an item or an answer, never beside another thing to tap, and not right after one that was passed over."""
    pending, last = play.conversation.pending, next((p for p in reversed(play.probes) if p.turn), None)
    if play.overtime or reply.menu or turn.pasted or (pending and (pending.yes_means or pending.wanted)):
        return False
    quiet = play.conversation.turn - (last.turn or 0 if last else 0) >= QUIET_TURNS
    if turn.intent in ("recommend", "answer"):
        return quiet or not last or last.answered
    return quiet and turn.intent == "elicit"


def slipped_in(step: Step, turn: Turn, reply: Screen) -> Screen:
    """The reply, with the next probe if this is a moment for one."""
    state, play = step.state, step.state.play
    waiting = [(position, probe) for position, probe in enumerate(play.probes, 1) if probe.turn is None]
    if not waiting or not _is_a_good_moment(play, turn, reply):
        return reply
    position, probe = waiting[0]
    probe.turn, play.stopped, state.shown_at = play.conversation.turn, 0.0, step.now + turn.seconds
    if play.mode == "practice":
        state.probed[step.catalog.name] = state.probed.get(step.catalog.name, 0) + 1
    statement = _statement(step, probe)
    row = {"game_id": play.id, "position": position, "turn": probe.turn, "asked_at": state.shown_at}
    step.writes.append(insert("probes", row | {"statement": statement.text, "truth": statement.answer}))
    step.log("notice", f"True or false? {statement.text}", after=turn.seconds)
    return game.with_probe(step, reply, position, statement.text)


def keep_stopped(step: Step) -> bool:
    """When the deadline comes during a probe, add the longest stop. What isn't used of it is taken off again."""
    state = step.state
    if state.play.stopped != 0 or state.deadline is None:
        return False
    state.deadline, state.play.stopped = state.deadline + LONGEST_STOP, LONGEST_STOP
    return state.deadline > step.now


def restart_clock(step: Step) -> float | None:
    """If a probe has the clock stopped, give its time back, and return how long it took."""
    state, added = step.state, step.state.play.stopped
    if added is None or state.deadline is None:
        return None
    seconds = max(0.0, step.now - (state.shown_at or step.now))
    state.deadline, state.play.stopped = state.deadline + min(seconds, LONGEST_STOP) - added, None
    return seconds


def answer(step: Step) -> None:
    """One that was passed over can still be answered, with the clock running."""
    play = step.state.play
    asked = [(position, probe) for position, probe in enumerate(play.probes, 1) if probe.turn]
    taps = {f"{play.number}.{at}.{value}": (at, probe, value) for at, probe in asked for value in entry.ANSWERS}
    if step.event.arg not in taps or taps[step.event.arg][1].answered:
        step.answer = prefaced("That button is out of date, so nothing changed.", current(step))
        return
    position, probe, given = taps[step.event.arg]
    probe.answered = True
    seconds = restart_clock(step) if position == len(asked) else None
    points = given if _statement(step, probe).answer else -given
    step.writes += [
        update("probes", {"game_id": play.id, "position": position}, answer=given, points=points, seconds=seconds),
        insert("unestimated", {"game_id": play.id, "turn": play.conversation.turn}, conflict="IGNORE"),
    ]
    step.log("tap", entry.ANSWERS[given])
    step.answer = game.after_probe(step) if not play.choice and not play.overtime else current(step)
