"""Participants who act on the service as a front end lets them: by what is on their screens."""

import itertools
import sqlite3
from contextlib import closing

from crs.settings import Settings
from crs.study.events import Action, Event
from crs.study.moderation import Moderator
from crs.study.service import Service
from crs.study.study import Study
from crs.study.timers import Timers

NEEDS = "a touchscreen, 16 GB of RAM and under $1500"
PROLIFIC = "5f3c9a1b2d4e6f7081920a3b"


class Venue:
    """A running study with a clock that tests move."""

    def __init__(self, folder, origin="discord", **settings):
        self.origin = origin
        self._steady, self._set_by = 0.0, 1_800_000_000.0
        self.db = folder / "study.db"
        self.options = {"db": self.db, "domains": ["laptop"], "seed": 1} | settings
        self.refs = itertools.count(1)
        self._start()

    @property
    def now(self):
        return self._steady + self._set_by

    @now.setter
    def now(self, time):
        """Time passes, with the bot serving people all along."""
        self._steady = time - self._set_by
        self.service.clocks.beat()

    def stand_still(self, seconds):
        self._steady += seconds

    def set_clock(self, seconds):
        self._set_by += seconds

    def _start(self):
        self.service = Service(Study(Settings(**self.options), self.origin), lambda: self.now, lambda: self._steady)
        self.timers, self.moderator = Timers(self.service), Moderator(self.service, "mod")

    async def restart(self, down=0, **settings):
        await self.timers.tick()
        await self.service.close()
        self.now += down
        self.options |= settings
        await self.start()

    async def start(self):
        self._start()
        await self.timers.resume()

    async def wait(self, seconds):
        self.now += seconds
        await self.timers.tick()

    def person(self, account="1001"):
        return Person(self, account)

    def rows(self, sql, *values):
        with closing(sqlite3.connect(self.db)) as db:
            return db.execute(sql, values).fetchall()

    def column(self, sql, *values):
        return [row[0] for row in self.rows(sql, *values)]


class Person:
    def __init__(self, venue, account):
        self.venue, self.account, self.screens = venue, account, []

    @property
    def screen(self):
        return self.screens[-1]

    @property
    def text(self):
        return f"{self.screen.title}\n{self.screen.text}"

    @property
    def labels(self):
        return [button.label for row in self.screen.buttons for button in row]

    async def look(self):
        """Collect the mail. Returns the new screens."""
        letters = await self.venue.service.letters(self.account)
        for letter in letters:
            await self.venue.service.delivered(letter)
        self.screens += [letter.screen for letter in letters]
        return [letter.screen for letter in letters]

    async def send(self, event):
        answer = await self.venue.service.handle(self.account, event)
        new = [*await self.look(), *([answer] if answer else [])]
        self.screens += [answer] if answer else []
        return new

    async def command(self, name):
        return await self.send(Event(Action(name)))

    async def say(self, text):
        return await self.send(Event(Action.SAY, text, ref=next(self.venue.refs)))

    def button(self, label):
        """The newest button with this label, as an event that can be sent now or when it has gone stale."""
        for screen in reversed(self.screens):
            for button in itertools.chain(*screen.buttons):
                if label in button.label:
                    return Event(button.action, button.arg)
        raise AssertionError(f"no button '{label}'; the last screen is {self.screen}")

    async def tap(self, label):
        return await self.send(self.button(label))

    async def pick(self, *labels):
        menu = self.screen.menu
        values = [next(value for value, option in menu.options.items() if label in option) for label in labels]
        return await self.send(Event(menu.action, menu.arg, tuple(values)))

    async def fill(self, label, default="", **values):
        await self.tap(label)
        form = self.screen.form
        return await self.send(Event(form.action, values={field.key: default for field in form.fields} | values))

    async def consent(self):
        await self.command("join")
        await self.tap("I agree")
        return self

    async def enrol(self, level="novice", external_id=None):
        await self.consent()
        if external_id:
            await self.say(external_id)
        await self.fill("Rate my knowledge", level)
        return self

    async def take_quiz(self, answer=lambda statement: "Probably true"):
        await self.command("quiz")
        while self.screen.title.startswith("Statement"):
            await self.tap(answer(self.screen.text))
        return self

    async def begin(self, **enrolment):
        await self.enrol(**enrolment)
        await self.take_quiz()
        await self.tap("Show my story")
        return self

    async def see_two(self):
        await self.say(NEEDS)
        await self.tap("Another one")
        return self

    async def target(self):
        state = await self.venue.service.state(self.account)
        return self.venue.service.study.versions[state.play.catalog].item(state.play.target)

    async def find_target(self):
        """State the story's needs outright until the target is on screen. Tests may peek; the recommender can't."""
        state = await self.venue.service.state(self.account)
        catalog, item = self.venue.service.study.versions[state.play.catalog], await self.target()
        await self.say(
            f"{item.attributes['ram_gb']:g} GB of RAM, under $9000, and it must be {item.attributes['brand']}"
        )
        for bound in (
            f"under ${item.attributes['price'] + 1:.0f}",
            f"over ${item.attributes['price'] - 1:.0f}",
            "another",
        ):
            if self.screen.card and item.title in self.screen.card.title:
                break
            await self.say(bound)
        assert item.title in self.screen.card.title, catalog.name
        return self

    async def finish(self):
        await self.tap("Choose this")
        await self.tap("Yes, this is my choice")
        await self.say("the memory and the price")
        await self.fill("Rate the conversation", rating="4", comment="fine")
        return self
