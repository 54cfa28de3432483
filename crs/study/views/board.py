"""A running game all at once, for a front end with room for it: the story, the chat, the items and their table."""

from dataclasses import dataclass

from sqlite_utils import Database

from crs.catalog.describe import applies, value_words
from crs.study.screens import Button, Card
from crs.study.step import Step
from crs.study.steps.probing import LONGEST_STOP
from crs.study.views import game

_CHAT = """SELECT role, kind, text, item_id FROM messages
           LEFT JOIN turns ON kind = 'reply' AND turns.game_id = messages.game_id AND turns.turn = messages.turn
           WHERE messages.game_id = ? ORDER BY id"""


@dataclass(frozen=True)
class Line:
    own: bool  # the player's
    text: str  # none yet, while a model words the reply
    card: Card | None = None
    tapped: bool = False


@dataclass(frozen=True)
class Board:
    number: int
    story: str
    lines: list[Line]  # which only ever grow
    coming: Line | None  # a reply that is being worded
    items: list[tuple[Card, Button | None]]  # with the button that chooses each, once one may be chosen
    table: list[tuple[str, list[str]]]  # a label, and its value for each item
    buttons: list[Button]
    stopped: tuple[float, float] | None  # during a probe: the seconds on the clock, and for how long it stands at most


def _table(step: Step) -> list[tuple[str, list[str]]]:
    """It has what the cards show or the player has asked for. Further rows would hand out the domain's vocabulary."""
    spec, items = step.catalog.spec, [step.catalog.item(one) for one in step.state.play.conversation.shown]
    asked = [key for key in spec.attributes if key in game.asked_about(step)] if items else []
    keys = dict.fromkeys([*(key for item in items for key in game.card_keys(step, item)), *asked])

    def cells(key: str) -> list[str]:
        attribute = spec.attributes[key]
        return [value_words(attribute, i.attributes.get(key)) if applies(spec, i, key) else "n/a" for i in items]

    return [(spec.attributes[key].label, cells(key)) for key in keys]


def _stopped(step: Step) -> tuple[float, float] | None:
    state, added = step.state, step.state.play.stopped
    if added is None or state.deadline is None or state.shown_at is None:
        return None
    return state.deadline - added - state.shown_at, state.shown_at + LONGEST_STOP - step.now


def board(db: Database, step: Step, wording: bool) -> Board:
    """While a model is `wording` the last reply, that reply's words and whatever follows it are kept back."""
    play, rows = step.state.play, db.execute(_CHAT, [step.state.play.id]).fetchall()
    cards = {item: game.card(step, item) for item in play.conversation.shown}
    lines = [Line(role == "participant", text, cards.get(item), kind == "tap") for role, kind, text, item in rows]
    ready = max(at for at, row in enumerate(rows) if row[1] == "reply") if wording else len(lines)
    may_choose = game.chooser(step) is not None
    return Board(
        number=play.number,
        story=game.story_text(step),
        lines=lines[:ready],
        coming=Line(False, "", lines[ready].card) if wording else None,
        items=[(card, game.choose_button(step, item) if may_choose else None) for item, card in cards.items()],
        table=_table(step),
        buttons=game.leaving_buttons(step),
        stopped=_stopped(step),
    )
