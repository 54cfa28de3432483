"""The screen that says where a participant is, with the button for the next step."""

from collections.abc import Callable

from crs.study.screens import Screen
from crs.study.state import Stage
from crs.study.step import Step
from crs.study.views import ending, entry, game, questionnaire

SCREENS: dict[Stage, Callable[[Step], Screen]] = {
    Stage.NEW: lambda step: entry.WELCOME,
    Stage.IDLE: lambda step: entry.WELCOME,
    Stage.IDENTIFYING: entry.identify,
    Stage.RATING: entry.rating,
    Stage.BEFORE_QUIZ: questionnaire.question,
    Stage.QUIZ: entry.quiz_intro,
    Stage.READY: entry.instructions,
    Stage.WAITING: entry.waiting,
    Stage.CALLED: entry.called,
    Stage.PLAYING: game.playing,
    Stage.CONFIRMING: game.confirmation,
    Stage.REASON: ending.reason,
    Stage.SURVEY: ending.survey,
    Stage.AFTER_GAME: questionnaire.question,
    Stage.DONE: ending.verdict,
}


def current(step: Step) -> Screen:
    return SCREENS[step.state.stage](step)
