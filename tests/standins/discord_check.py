"""`python -m tests.standins.discord_check [PYTHON]` plays one game and takes an export from that interpreter's bot."""

import asyncio
import sys
import tempfile

from tests.standins.discord_audit import CLEAN, audit, stuck
from tests.standins.discord_bot import BotProcess
from tests.standins.discord_objects import RESEARCHER
from tests.standins.discord_players import Player
from tests.standins.discord_scripts import Scripts
from tests.standins.discord_server import Discord


async def check(python=sys.executable):
    with tempfile.TemporaryDirectory() as folder:
        async with Discord() as discord, BotProcess(discord, folder, python=python) as bot:
            try:
                player = await Player(discord, Scripts(), roles=(RESEARCHER,)).finish()
                await player.command("export")
                await player.sees("research data")
                assert any(message.files for message in player.shown if message.ephemeral)
                assert await bot.stop() == 0
            finally:
                print(bot.log, end="")
            assert any(message.files for message in player.shown if message.posted), "no card had a picture"
            assert bot.rows("SELECT 1 FROM estimates"), "no knowledge was estimated"
            assert (found := audit(bot, [player])) == CLEAN and not stuck(bot, [player]), found
    print(f"Played a game of {len(player.typed)} messages and took an export.")


if __name__ == "__main__":
    asyncio.run(check(*sys.argv[1:]))
