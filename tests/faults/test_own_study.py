"""Questionnaires and probes on the real process, through kills."""

import json
import signal

import pytest

from tests.standins.discord_bot import BotProcess
from tests.standins.discord_players import Player
from tests.standins.discord_scripts import Scripts
from tests.standins.discord_server import Discord

pytestmark = pytest.mark.asyncio(loop_scope="session")

ITEMS = [
    {"text": "@everyone, how likely?", "options": list(range(11)), "required": False},
    {"text": "Which?", "type": "multiple", "options": [f"{number} " + "x" * 76 for number in range(25)]},
    {"text": "Why?", "type": "text"},
]


async def test_answers_typed_while_the_bot_is_down_count_and_a_probe_rides_on_a_card(tmp_path):
    questionnaires = json.dumps({"mine": {"when": "before", "items": ITEMS}})
    async with (
        Discord(channel_seconds=0.2) as discord,
        BotProcess(discord, tmp_path, domains="bicycle", probes=1, questionnaires=questionnaires) as bot,
    ):
        player = Player(discord, Scripts())
        await player.go(lambda: player.newest("Skip this question"))
        await player.tap("10")
        await player.sees("Which?")
        await player.tap("Your answer", pick=24)
        await player.sees("Why?")
        await bot.stop(signal.SIGKILL)
        player.type("because")
        await bot.start()
        await player.sees("the quiz")
        await player.begin()
        card = await player.say("a folding bike under $2000 with mudguards")
        assert "true or false" in card.body["embeds"][1]["title"] and "Choose this" in card.controls
        await player.tap("Probably true")
        await player.sees("Thank you. Back to")
        answers = [answer[:7] for (answer,) in bot.rows("SELECT answer FROM responses")]
        assert answers == ["10", '["24 xx', "because"]
        assert bot.rows("SELECT answer FROM probes") == [(1,)] and discord.refused(400, 413) == []
