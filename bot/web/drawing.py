"""A scene as the pieces of HTML that the player's page puts in place."""

from collections.abc import Callable
from itertools import chain

from bot.web.pages import parts
from bot.web.requests import Page
from crs.study import external_ids
from crs.study.events import Action
from crs.study.scene import Scene
from crs.study.screens import Button, Card, Screen
from crs.study.state import Stage
from crs.study.study import Study
from crs.study.views.board import Board

Address = Callable[[Card], str | None]  # of its picture

STEPS = {
    "About you": (Stage.IDENTIFYING, Stage.RATING, Stage.BEFORE_QUIZ),
    "Quiz": (Stage.QUIZ,),
    "Game": (Stage.READY, Stage.WAITING, Stage.CALLED, Stage.PLAYING, Stage.CONFIRMING),
    "Result": (Stage.REASON, Stage.SURVEY, Stage.AFTER_GAME, Stage.DONE),
}
_ALWAYS_ON_THE_BOARD = (Action.STORY, Action.COMPARE, Action.OPEN_FORM, Action.GIVE_UP)
_WAYS_BACK = (Action.STATUS, Action.RESUME)


def _without(screen: Screen, unwanted: Callable[[Button], bool]) -> Screen:
    rows = [[button for button in row if not unwanted(button)] for row in screen.buttons]
    return screen.model_copy(update={"buttons": [row for row in rows if row]})


def _controls(screen: Screen) -> Screen:
    """What the last reply offers, less what the board has anyway."""
    menu = screen.menu if screen.menu and screen.menu.action != Action.CHOOSE else None
    return _without(screen, lambda button: button.action in _ALWAYS_ON_THE_BOARD).model_copy(update={"menu": menu})


def _game(scene: Scene, board: Board, page: Page, answer: Screen | None, address: Address) -> dict[str, object]:
    draw, known = parts("game.html"), page.lines if page.game == board.number and page.lines <= len(board.lines) else 0
    remark = answer.text if answer and answer.countdown else ""
    choice = scene.screen.card if scene.stage == Stage.CONFIRMING else None
    regions = {
        "story": draw.story(board),
        "shelf": draw.shelf(board, address),
        "table": draw.table(board, address),
        "controls": draw.controls(board, _controls(scene.screen), choice, remark, address),
    }
    dialog = parts("screen.html").dialog(answer, address) if answer and not remark else None
    lines = [draw.line(line, address) for line in board.lines[known:]]
    return {"regions": regions, "game": board.number, "known": known, "lines": lines, "dialog": dialog}


def _single(scene: Scene, is_answer: bool, address: Address) -> dict[str, object]:
    screen = scene.screen
    if scene.form:
        screen = _without(screen, lambda button: button.look == "main")
    actions = {button.action for button in chain(*screen.buttons)}
    dead_end = not (actions or screen.menu or screen.typed or scene.form)
    aside = (is_answer or dead_end or Action.STATS in actions) and not actions & {*_WAYS_BACK, Action.DECLINE}
    back = aside and Button(label="Back", action=Action.STATUS if is_answer else Action.RESUME)
    return {"regions": {"screen": parts("screen.html").single(scene, screen, back, address)}, "game": 0}


def _is_someone_elses(scene: Scene, study: Study, page: Page) -> bool:
    referred = external_ids.referred(study.settings, page.referral)["external_id"]
    return bool(referred and scene.external_id and referred != scene.external_id)


def drawn(scene: Scene, study: Study, page: Page, answer: Screen | None, address: Address) -> dict[str, object]:
    frame, board = parts("frame.html"), scene.board
    main = _game(scene, board, page, answer, address) if board else _single(scene, answer is not None, address)
    other = study.settings.external_id_name if _is_someone_elses(scene, study, page) else None
    return main | {
        "frame": {"steps": frame.steps(STEPS, scene), "menu": frame.menu(scene), "warning": frame.warning(other)},
        "stamp": scene.stamp,
        "taken": scene.taken,
        "countdown": scene.countdown,
        "stopped": board and board.stopped,
    }
