"""All that a page shows of one participant. It is read from the database alone, so every tab and reload agrees."""

from dataclasses import dataclass
from itertools import chain

from sqlite_utils import Database

from crs.study import outbox, participants
from crs.study.events import Action, Event
from crs.study.path import FORMS
from crs.study.screens import Card, Form, Screen
from crs.study.service import Service
from crs.study.state import RUNNING, Stage
from crs.study.step import Step
from crs.study.views import game
from crs.study.views.board import Board, board
from crs.study.views.current import current

_ASKED_BY_FORM = (Stage.IDENTIFYING, Stage.RATING, Stage.SURVEY)
_STANDING = """SELECT max(id), total(held), deadline FROM identities JOIN progress USING (participant_id)
               LEFT JOIN outbox USING (participant_id) WHERE origin = ? AND account = ?"""


@dataclass(frozen=True)
class Scene:
    stamp: str
    stage: Stage
    screen: Screen
    form: Form | None  # what the screen's main button would open
    board: Board | None
    countdown: tuple[str, float] | None  # what ends, and in how many seconds
    progress: tuple[int, int] | None  # through the quiz
    in_free_play: bool
    free_play_is_on: bool
    external_id: str | None
    taken: list[str]

    @property
    def cards(self) -> list[Card]:
        """Every one that this person may see now."""
        shown = [card for card, _ in self.board.items] if self.board else []
        return [*shown, self.screen.card] if self.screen.card else shown


def stamp(db: Database, service: Service, account: str) -> str:
    """It changes when the person's scene does."""
    return "/".join(map(str, db.execute(_STANDING, [service.study.origin, account]).fetchone()))


def _up_to_date(letter: Screen | None, now: Screen) -> Screen:
    """A letter may hold more than the state can tell, such as a remark before the screen. It may also have aged."""
    if letter is None or letter.title != now.title or not now.title:
        return letter or now
    return now.model_copy(update={"text": letter.text}) if letter.text.endswith(now.text) else now


def _form(step: Step, screen: Screen) -> Form | None:
    opening = [one.arg for one in chain(*screen.buttons) if one.action == Action.OPEN_FORM and one.look == "main"]
    form = FORMS[opening[0]](step) if opening and step.state.stage in _ASKED_BY_FORM else None
    return form if form and form.fields else None


def scene(db: Database, service: Service, account: str, answer: Screen | None = None) -> Scene:
    """Outside a game, an `answer` takes the place of the standing screen."""
    study, census = service.study, service.census(db)
    state = participants.load(db, study, account).state
    step = Step(study, census, account, state, Event(Action.STATUS), service.clock())
    letters, playing = outbox.letters(db, study.origin, account), state.stage in RUNNING
    screen = _up_to_date(letters[-1].screen if letters else None, current(step))
    if state.stage == Stage.REASON and state.play.choice:  # the chat is gone, and they are asked about its features
        screen = screen.model_copy(update={"card": game.card(step, state.play.choice)})
    screen = screen if playing else answer or screen
    ends = game.countdown(step) if playing else current(step).countdown
    return Scene(
        stamp=stamp(db, service, account),
        stage=state.stage,
        screen=screen,
        form=_form(step, screen),
        board=board(db, step, outbox.holds_a_reply(db, state.id)) if playing else None,
        countdown=(ends[0], ends[1] - step.now) if ends else None,
        progress=(state.answered, len(state.quiz)) if state.stage == Stage.QUIZ else None,
        in_free_play=state.practice_game is not None,
        free_play_is_on=census.control("free_play") == "on",
        external_id=census.external_id(state.id),
        taken=state.taken,
    )
