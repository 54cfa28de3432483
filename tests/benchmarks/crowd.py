"""The people of the load benchmark: players in mid-game, newcomers taking the quiz, and a researcher."""

import asyncio
import time

from crs.settings import Settings
from crs.study.events import Action, Event
from crs.study.service import Service
from crs.study.study import Study
from tests.standins.discord_objects import RESEARCHER
from tests.standins.discord_person import Person
from tests.standins.discord_players import BEGIN, Player

STARTS_A_SECOND = 12  # each takes two of Discord's 50 requests, and the games already begun take up to 17
SECONDS_A_STATEMENT = 4


async def seed_quizzes(settings, rngs, origin="discord"):
    """Take people through consent, rating and quiz on the real service, before it starts. `rngs` is by account."""
    service = Service(Study(Settings(_env_file=None, **settings), origin))
    service.store.blocking(lambda db: db.execute("PRAGMA synchronous=OFF"))
    for account, rng in rngs.items():
        levels = {name: rng.choice(["novice", "intermediate", "expert"]) for name in service.study.catalogs}
        await service.handle(account, Event(Action.AGREE, f"{service.study.consent_version}.join"))
        while (state := await service.state(account)).stage == "rating":
            await service.handle(account, Event(Action.RATE, values=levels))
        for number in range(1, len(state.quiz) + 1):
            await service.handle(account, Event(Action.ANSWER, f"{number}.{rng.randint(-2, 2)}"))
        for letter in await service.letters(account):
            await service.delivered(letter)
    await service.close()


class Talker(Player):
    """Starts a game and keeps it going, at a message every `every` seconds on average. It never chooses."""

    def __init__(self, discord, scripts, seed, every):
        super().__init__(discord, scripts, seed, turns=float("inf"))
        self.every = every

    async def run(self, delay):
        await asyncio.sleep(delay)
        while self.screen is None:
            await self._try(lambda: self.command("start", in_server=False))
        await self.begin(None)
        due = time.monotonic() + self.rng.uniform(0, self.every)
        while True:
            await asyncio.sleep(due - time.monotonic())
            due = time.monotonic() + self.every * self.rng.uniform(0.5, 1.5)  # a slow reply doesn't ease the load
            if not self.playing:  # their recorded words happened to choose an item and confirm it
                return
            await self.talk()


async def newcomer(discord, scripts, seed, delay, arrivals, *, again):
    """Goes from /join to the end of the quiz. With `again`, the next person then does."""
    await asyncio.sleep(delay)
    while True:
        player = Player(discord, scripts, f"{seed}/{len(arrivals)}")
        player.read = lambda rng=player.rng: SECONDS_A_STATEMENT * rng.uniform(0.5, 1.5)
        arrivals.append(player)
        await player.go(lambda player=player: player.offered(BEGIN), None)
        if not again:
            return


async def researcher(discord, delay, seconds_taken):
    """Takes an export once a minute."""
    await asyncio.sleep(delay)
    while True:
        person, asked = Person(discord, roles=(RESEARCHER,)), time.monotonic()
        await person.command("export")
        if await person.until(lambda person=person: any(message.files for message in person.shown), None):
            seconds_taken.append(round(time.monotonic() - asked, 1))
        await asyncio.sleep(asked + 60 - time.monotonic())
