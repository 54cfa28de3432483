"""One bot process on each engine for the whole folder, since a start takes seconds. Each test brings its own people."""

from contextlib import asynccontextmanager

import pytest
import pytest_asyncio

from tests.standins.discord_audit import CLEAN, settled
from tests.standins.discord_bot import BotProcess
from tests.standins.discord_players import Player
from tests.standins.discord_scripts import Scripts
from tests.standins.discord_server import Discord
from tests.standins.model_answers import answer
from tests.standins.model_server import ModelServer


class Rig:
    def __init__(self, bot, model):
        self.bot, self.discord, self.model, self._scripts = bot, bot.discord, model, Scripts()

    def player(self, **details):
        return Player(self.discord, self._scripts, **details)

    async def playing(self):
        return await self.player().begin()

    async def with_card(self):
        """Someone whose newest message is an item's card."""
        player = await self.playing()
        player.turns = 30
        await player.go(lambda: player.offered("Choose this"))
        player.turns = 0
        return player

    async def confirming(self):
        player = await self.with_card()
        return await player.go(lambda: player.offered("Yes, this is my choice"))

    def transcript(self, person, kind):
        sql = """SELECT text FROM identities JOIN games USING (participant_id) JOIN messages ON game_id = games.id
                 WHERE account = ? AND kind = ? ORDER BY messages.id"""
        return [text for (text,) in self.bot.rows(sql, str(person.user.id), kind)]

    async def all_once(self, *people):
        """All that they did and saw is stored once and rightly, and every stored reply is on their screen once."""
        assert await settled(self.bot, people) == CLEAN, self.bot.log[-2000:]


@pytest.fixture(scope="package")
def model():
    with ModelServer(answer) as server:
        yield server


@asynccontextmanager
async def _rig(folder, model, **settings):
    async with (
        Discord(channel_seconds=0.2) as discord,
        BotProcess(discord, folder, model=model, seed=1, **settings) as bot,
    ):
        yield Rig(bot, model)


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def local_rig(tmp_path_factory, model):
    async with _rig(tmp_path_factory.mktemp("local"), model, domains="bicycle") as rig:
        yield rig


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def openai_rig(tmp_path_factory, model):
    async with _rig(tmp_path_factory.mktemp("openai"), model, domains="bicycle", engine="openai") as rig:
        yield rig


def _checked(rig):
    """Whatever a test does, Discord never has to refuse a payload, and the bot never stalls or hits a bug."""
    log, refused, missed = len(rig.bot.log), len(rig.discord.refused(400, 413)), rig.discord.gateway.missed_heartbeats
    yield rig
    rig.discord.faults.clear()
    rig.model.fault, rig.model.answer = None, answer
    assert rig.discord.refused(400, 413)[refused:] == []
    assert "/crs/" not in rig.bot.log[log:] and "/discord_app/" not in rig.bot.log[log:], rig.bot.log[log:]
    assert rig.discord.gateway.missed_heartbeats == missed


@pytest.fixture
def rig(local_rig):
    yield from _checked(local_rig)


@pytest.fixture
def remote(openai_rig):
    yield from _checked(openai_rig)
