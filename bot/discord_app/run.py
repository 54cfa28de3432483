"""The bot's process, from signing in to a clean stop."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext

import aiohttp
import discord

from bot.discord_app.client import Bot
from bot.process import get_ready, running, stop_signal
from crs.errors import UserError
from crs.settings import Settings
from crs.store.fronts import DISCORD
from crs.study.service import Service
from crs.study.study import Study

NO_TOKEN = (
    "DISCORD_TOKEN is not set. Create an application at https://discord.com/developers/applications, open Bot, press "
    "Reset Token, and put DISCORD_TOKEN=... in .env. Then run `recquest doctor`."
)
BAD_TOKEN = "Discord refused DISCORD_TOKEN. Reset the token on the application's Bot page and copy it again."
LIMITED = "Discord is limiting requests from this bot or this address. Wait a while, an hour at most, and start again."
TOKEN_REFUSED = 4004

Beside = Callable[[Service], AbstractAsyncContextManager[object]]  # another front end, for as long as it is entered

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no use for voice


def token_of(settings: Settings) -> str:
    if settings.discord_token is None:
        raise UserError(NO_TOKEN)
    return settings.discord_token.get_secret_value()


async def _serve(study: Study, token: str, beside: Beside) -> None:
    bot = Bot(study)
    try:
        await bot.login(token)  # first, so that a wrong token is known at once
        await get_ready(bot.service)  # before connecting: importing the models would stall the heartbeat
        stop = stop_signal()
        async with beside(bot.service):
            connection = asyncio.create_task(bot.connect())
            connection.add_done_callback(lambda _: stop.set())
            await stop.wait()
        if connection.done():
            # With no socket yet, discord.py fails in its own attempt to resume.
            if connection.exception() and bot.ws is None:
                raise UserError("Discord's gateway can't be reached. Check the network and try again.")
            connection.result()
    except discord.LoginFailure:
        raise UserError(BAD_TOKEN) from None
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection for good, with code {error.code}."
        raise UserError(BAD_TOKEN if error.code == TOKEN_REFUSED else closed) from None
    except (aiohttp.ClientError, discord.DiscordServerError) as error:
        raise UserError(
            f"Discord can't be reached ({type(error).__name__}). Check the network and try again."
        ) from None
    except discord.HTTPException as error:
        refusal = f"Discord refused to let the bot start, with status {error.status} and code {error.code}."
        raise UserError(LIMITED if error.status == 429 else refusal) from None
    finally:
        await bot.close()


def run(settings: Settings, beside: Beside = nullcontext) -> None:
    token = token_of(settings)
    study = Study(settings, DISCORD)
    with running(study):
        asyncio.run(_serve(study, token, beside))
