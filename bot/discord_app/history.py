"""What a person typed while the bot was away, from their channel's history."""

import asyncio
import logging
from datetime import UTC, datetime

import discord

from bot.discord_app import refusals
from bot.discord_app.courier import Courier
from crs.study.gaps import Gap

PAGE = 100  # messages in one request
MOST = 2000  # far more than anyone types while waiting for a reply
PAUSES = (1, 2, 4, 8, 15, 30)  # seconds between refused tries, after which the person is asked to repeat themselves

log = logging.getLogger(__name__)


def is_typed(message: discord.Message) -> bool:
    return not message.author.bot and message.guild is None and not message.is_system()


def _id_at(time: float) -> int:
    return discord.utils.time_snowflake(datetime.fromtimestamp(time, UTC))


def missed(history: list[discord.Message], gap: Gap) -> list[discord.Message]:
    """Our clock may be ahead of Discord's, so whatever follows the bot's last message counts, whatever its time."""
    last_sent = [message.id for message in history if message.author.bot][-1:]
    after = max(gap.ref, _id_at(gap.restored_at), min([_id_at(gap.since), *last_sent]))
    return [message for message in history if is_typed(message) and message.id > after]


async def _pages(courier: Courier, account: str, gap: Gap) -> list[discord.Message]:
    """Back to the last message that was answered. The first page may go further, and show letters already sent."""
    channel, newest_first = await courier.channels.of(account), list[discord.Message]()
    while len(newest_first) < MOST:
        await courier.pace.wait()
        page = [one async for one in channel.history(limit=PAGE, before=newest_first[-1] if newest_first else None)]
        newest_first += page
        if len(page) < PAGE or page[-1].id <= gap.ref:
            break
    await courier.channels.keep(account)
    return newest_first[::-1]


async def read_history(courier: Courier, account: str, gap: Gap) -> list[discord.Message] | None:
    """Oldest first. None if Discord keeps refusing, which is not the same as nothing having been typed."""
    pauses = list(PAUSES)
    while True:
        try:
            return await _pages(courier, account, gap)
        except Exception as error:
            log.warning("A history couldn't be read (%s, code %s)", type(error).__name__, refusals.code_of(error))
            if refusals.is_transient(error):
                await asyncio.sleep(2)
            elif pauses:
                await asyncio.sleep(pauses.pop(0))
            else:
                return None
