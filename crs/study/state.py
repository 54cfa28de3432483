"""Where one participant stands. It is stored whole after every step."""

import random
from enum import StrEnum
from typing import Any

from pydantic import BaseModel

from crs.catalog.model import StoryLength, Use
from crs.knowledge.estimate import Level
from crs.questionnaire import Question, When
from crs.recommender.conversation import Conversation
from crs.recommender.policy.strategy import Profile
from crs.settings import Outcome, Rules


class Stage(StrEnum):
    NEW = "new"  # hasn't consented, and nothing is stored
    IDLE = "idle"  # has consented, for free play only
    IDENTIFYING = "identifying"
    RATING = "rating"
    BEFORE_QUIZ = "before_quiz"  # questionnaires
    QUIZ = "quiz"
    READY = "ready"
    WAITING = "waiting"
    CALLED = "called"  # a place is being held for them
    PLAYING = "playing"
    CONFIRMING = "confirming"
    REASON = "reason"
    SURVEY = "survey"
    AFTER_GAME = "after_game"  # questionnaires
    DONE = "done"


# Where a place can stand idle.
ON_THE_WAY = (Stage.IDENTIFYING, Stage.RATING, Stage.BEFORE_QUIZ, Stage.QUIZ, Stage.READY)
RUNNING = (Stage.PLAYING, Stage.CONFIRMING)


class Probe(BaseModel):
    statement: int  # its position in the catalogue's quiz
    turn: int | None = None  # after which it was asked
    answered: bool = False


class Play(BaseModel):
    """A game."""

    id: str
    number: int  # the participant's nth game; buttons carry it, so that those of an earlier game are known as stale
    mode: Use
    catalog: str  # its version
    target: str
    length: StoryLength
    rules: Rules
    conversation: Conversation
    bonus: float = 0  # as promised when it began
    probes: list[Probe] = []
    stopped: float | None = None  # while a probe has the clock stopped: the seconds already added for it
    overtime: bool = False  # only choosing is possible
    choice: str | None = None
    outcome: Outcome | None = None


class Player(BaseModel):
    """A participant's record in free play."""

    profile: Profile = Profile()
    games: int = 0
    wins: int = 0
    points: int = 0
    best: int = 0
    nickname: str | None = None  # set only by opting in to the leaderboard


class State(BaseModel):
    id: str
    seed: int
    stage: Stage = Stage.NEW
    consent: str | None = None  # the version last agreed to
    ratings: dict[str, Level] = {}
    domain: str | None = None
    catalog: str | None = None  # the version of the domain's catalogue when it was assigned
    arm: str | None = None
    arm_rules: dict[str, Any] | None = None  # what that arm overrode when it was assigned
    questions: dict[When, list[Question]] | None = None  # as they stood when the arm was assigned
    responded: int = 0  # to the questions of the present stage
    held_out: list[int] = []  # statements that are probes in the study game, and so not in the quiz
    probed: dict[str, int] = {}  # by domain: how many statements free play has used
    quiz: list[int] = []  # statements' positions in the catalogue, in this person's order; below 0 an attention check
    answered: int = 0
    points: int = 0
    shown_at: float | None = None  # when the current statement, or the probe that has the clock stopped, was shown
    games: int = 0
    met: list[str] = []  # targets of earlier games, which a new game avoids
    study_game: Play | None = None
    practice_game: Play | None = None  # only while it runs
    resume: Stage | None = None  # where the study stands while a practice game runs
    player: Player | None = None
    reports: int = 0
    taken: list[str] = []  # the keys of their latest events
    deadline: float | None = None
    waiting_since: float | None = None
    idle_since: float | None = None

    @property
    def play(self) -> Play:
        """The game that the stage refers to."""
        play = self.practice_game or self.study_game
        assert play, "no game has begun"
        return play

    @property
    def study_stage(self) -> Stage:
        return self.resume or self.stage

    @property
    def enrolled(self) -> bool:
        return self.study_stage not in (Stage.NEW, Stage.IDLE)

    def rng(self, purpose: str) -> random.Random:
        return random.Random(f"{self.seed}/{self.games}/{purpose}")
