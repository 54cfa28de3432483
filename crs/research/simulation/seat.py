"""A simulated participant's place in the study: the same events and screens as any front end, on a clock of its own."""

import random
from dataclasses import dataclass

from crs.catalog.model import Item
from crs.errors import UserError
from crs.knowledge.estimate import Level
from crs.recommender.game import heeds_estimate
from crs.research.simulation.game import TURN_SECONDS, Sight
from crs.research.simulation.respondent import Respondent
from crs.study.events import Action, Event
from crs.study.screens import Screen
from crs.study.service import Service
from crs.study.state import RUNNING, Play, Stage, State
from crs.study.views.entry import ANSWERS
from crs.study.views.questionnaire import questions

TAP_SECONDS = 5
REASON = "It came closest to what the story asks for."


@dataclass
class Clock:
    now: float

    def __call__(self) -> float:
        return self.now


class Seat:
    def __init__(self, service: Service, clock: Clock, account: str) -> None:
        self._service, self._clock, self._account = service, clock, account
        self._screen = Screen()
        self._state: State
        self.respondent: Respondent
        self.play: Play  # as it last stood while running; never shown to the player

    async def _send(self, event: Event, seconds: float = TAP_SECONDS) -> None:
        service = self._service
        self._clock.now += seconds
        answer = await service.handle(self._account, event)
        if service.errors:
            raise UserError(f"The simulation stopped, and finished games are kept: {answer and answer.text}")
        for letter in await service.letters(self._account):
            await service.delivered(letter)
            self._screen = letter.screen
        self._screen = answer or self._screen
        self._state = await service.state(self._account)
        if self._state.stage in RUNNING:
            self.play = self._state.play

    def _offered(self, action: Action) -> list[Event]:
        return [Event(action, button.arg) for row in self._screen.buttons for button in row if button.action == action]

    def _require(self, possible: bool) -> None:
        if not possible:
            raise UserError(f"A simulated player can't go on. It was told: {self._screen.text}")

    async def _tap(self, action: Action) -> None:
        self._require(bool(self._offered(action)))
        await self._send(self._offered(action)[0])

    async def _fill(self, value: str) -> None:
        await self._tap(Action.OPEN_FORM)
        form = self._screen.form
        assert form
        await self._send(Event(form.action, values={field.key: value for field in form.fields if field.required}))

    async def _judge(self, action: Action, statement: str) -> None:
        """Answer a quiz statement or a probe. An attention check gets the answer that it names."""
        version = self.play.catalog if action == Action.PROBE else self._state.catalog
        catalog = self._service.study.versions[version or ""]
        truth = next((one.answer for one in catalog.quiz.statements if one.text == statement), None)
        named = (value for value, label in ANSWERS.items() if label in statement)
        given = next(named) if truth is None else self.respondent.judge(truth)
        await self._send(next(event for event in self._offered(action) if event.arg.endswith(f".{given}")))

    def _response(self) -> Event:
        question, rng = questions(self._state)[self._state.responded], self.respondent.rng
        if menu := self._screen.menu:
            return Event(menu.action, menu.arg, tuple(rng.sample(list(menu.options), rng.randint(1, menu.most))))
        if question.options:
            return rng.choice(self._offered(Action.RESPOND))
        return Event(Action.SAY, self.respondent.write(question))

    async def _answer_questionnaires(self) -> None:
        while (before := self._state).stage in (Stage.BEFORE_QUIZ, Stage.AFTER_GAME):
            await self._send(self._response())
            self._require((self._state.stage, self._state.responded) != (before.stage, before.responded))

    async def begin_study(self, level: Level, rng: random.Random) -> None:
        """Consent, rate every domain at one level, answer the questionnaires and the quiz, and get the story."""
        self.respondent = Respondent.rated(level, rng)
        await self._send(Event(Action.JOIN))
        await self._tap(Action.AGREE)
        while self._state.stage == Stage.RATING:
            await self._fill(level)
        await self._answer_questionnaires()
        await self._tap(Action.QUIZ)
        while self._offered(Action.ANSWER):
            await self._judge(Action.ANSWER, self._screen.text)
        await self._tap(Action.BEGIN)
        self._require(self._state.stage in RUNNING)

    async def begin_free_play(self, domain: str, respondent: Respondent) -> None:
        self.respondent = respondent
        await self._send(Event(Action.PLAY, picked=(domain,)))
        if self._offered(Action.AGREE):
            await self._tap(Action.AGREE)
            await self._send(Event(Action.PLAY, picked=(domain,)))
        self._require(self._state.stage in RUNNING)

    async def say(self, text: str) -> Sight | None:
        if heeds_estimate(self.play.rules):  # a person takes far longer to type than an estimate takes to make
            await self._service.estimates.settle()
        await self._send(Event(Action.SAY, text), TURN_SECONDS)
        screen, current = self._screen, self.play.conversation.current
        if self._state.stage not in RUNNING:
            return None
        if screen.aside and self._offered(Action.PROBE):
            await self._judge(Action.PROBE, screen.aside[1])
        if not screen.card or not current:
            return Sight(screen.text)
        return Sight(
            screen.text, self._service.study.versions[self.play.catalog].item(current), dict(screen.card.specs)
        )

    async def finish(self, choice: Item | None) -> None:
        """Choose if that is possible, or else wait out the clock, and go on to the verdict."""
        play = self.play
        if self._state.stage in RUNNING and choice and len(play.conversation.shown) >= play.rules.min_shown:
            await self._send(Event(Action.CHOOSE, f"{play.number}.{play.conversation.shown.index(choice.id) + 1}"))
            if self._state.stage == Stage.CONFIRMING:
                await self._tap(Action.CONFIRM)
        while self._state.stage in RUNNING:
            await self._send(Event(Action.STATUS), (self._state.deadline or 0) - self._clock.now + 1)
        if self._state.stage == Stage.REASON:
            await self._send(Event(Action.SAY, REASON), TURN_SECONDS)
        if self._state.stage == Stage.SURVEY:
            await self._send(Event(Action.REVIEW, values={"rating": "3"}))
        await self._answer_questionnaires()
