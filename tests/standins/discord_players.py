"""A participant who goes through the study by reading the screen."""

import asyncio
import random

from tests.standins.discord_objects import Message
from tests.standins.discord_person import Person

PATIENCE = 10  # before a tap that showed nothing is tried again. A typed message is never sent again.
ANSWERS = ("Definitely true", "Probably true", "Don't know", "Probably false", "Definitely false")
FORMS = ("Rate my knowledge", "Rate the conversation", "Your rating", "How much do you know?")
BEGIN, CONFIRM, VERDICT, REASON = "Show my story", "Yes, this is my choice", "Download my data", "Why this one?"
AGREE, STORY, WRITE_FIRST = "I am 18 or over and I agree", "Your story", "Please write to me first"
ONWARD = ("Retry", "Join the study", AGREE, "Start the quiz", "Carry on", BEGIN, CONFIRM)


class Player(Person):
    """Chooses an item after `turns` messages. `think` and `read` give the seconds before a message and before a tap."""

    def __init__(self, discord, scripts, seed=0, *, turns=4, think=lambda: 0, read=lambda: 0, **details):
        super().__init__(discord, **details)
        self.rng, self.turns, self.think, self.read = random.Random(seed), turns, think, read
        self._scripts, self._lines = scripts, None

    @property
    def screen(self):
        """The newest message that says what to do next."""
        steps = {*ANSWERS, *FORMS, *ONWARD, VERDICT, "Check my place"}
        return next(
            (m for m in reversed(self.shown) if m.countdown or m.title == REASON or steps & {*m.controls}), None
        )

    def offered(self, label):
        return bool(self.screen) and label in self.screen.controls

    @property
    def finished(self):
        return self.offered(VERDICT)

    @property
    def story(self):
        return next((message for message in self.user.seen if message.title == STORY), None)

    @property
    def playing(self):
        return bool(self.story and self.screen and self.screen.countdown) and not self.offered(BEGIN)

    @property
    def may_choose(self):
        return len({m.title.partition(" ")[0] for m in self.shown if "Choose this" in m.controls}) >= 2

    def line(self):
        if self._lines is None:
            self._lines = self._scripts(self.story.text, self.rng)
        return next(self._lines)

    async def talk(self):
        await self.say(self.line(), seconds=None)

    async def _try(self, act):
        """Do something, and give the screen time to change."""
        before = (screen := self.screen) and (screen, screen.edited_at)
        if (await act()).acknowledged:
            await self.until(lambda: (now := self.screen) and (now, now.edited_at) != before, PATIENCE)

    async def _fill(self, label, screen):
        opened = await self.tap(label, screen)
        if not opened.modal:
            return opened
        return await self.submit(opened, lambda options: self.rng.choice(options or ["it went well enough"]))

    async def _write_first(self, screen):
        """A greeting is no part of a game, so it isn't among `typed`, and no transcript may hold it."""
        self.discord.add(Message(self.user.channel, self.user.id, {"content": "hello"}, self.user))
        await self.until(lambda: self.screen is not screen, PATIENCE)

    async def _play(self, screen):
        enough = len(self.typed) >= self.turns
        if not self.story:  # the answer to a second tap on Show my story overtook it
            await self.until(lambda: self.story, None)
        elif screen.title == "Time to choose":
            await self._try(lambda: self.tap("Choose one", screen))
        elif enough and self.may_choose:
            await self._try(lambda: self.tap("Choose this"))
        elif enough and "Another one" in screen.controls:
            await self._try(lambda: self.tap("Another one", screen))
        else:
            await asyncio.sleep(self.think())
            await self.talk()

    async def step(self):
        if (screen := self.screen) is None:
            await self._try(lambda: self.command("join"))
        elif screen.title == WRITE_FIRST:
            await self._write_first(screen)
        elif screen.title == REASON:
            await self.say("it has the features that the story asks for", seconds=None)
        elif labels := [label for label in (*ONWARD, *FORMS, *ANSWERS) if label in screen.controls]:
            await asyncio.sleep(self.read())
            if (label := self.rng.choice(labels)) not in screen.controls:  # it was edited while they read it
                return
            if label == CONFIRM and len(self.typed) < self.turns:
                label = "Not yet"
            await self._try(lambda: self._fill(label, screen) if label in FORMS else self.tap(label, screen))
        elif screen.countdown:
            await self._play(screen)
        else:  # in line
            await self.until(lambda: self.screen is not screen, None)

    async def go(self, until, seconds=120):
        async with asyncio.timeout(seconds):
            while not until():
                await self.step()
        return self

    async def begin(self, seconds=120):
        return await self.go(lambda: self.playing, seconds)

    async def finish(self, seconds=120):
        return await self.go(lambda: self.finished, seconds)
