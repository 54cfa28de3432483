"""The bot's process: one to a database, stopping cleanly on a signal."""

import asyncio
import gc
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.discord_app.client import ORIGIN, Bot
from bot.locks import one_bot
from crs.errors import UserError
from crs.settings import Settings
from crs.study.study import Study

NO_TOKEN = (
    "DISCORD_TOKEN is not set. Create an application at https://discord.com/developers/applications, open Bot, press "
    "Reset Token, and put DISCORD_TOKEN=... in .env. Then run `recquest doctor`."
)
BAD_TOKEN = "Discord refused DISCORD_TOKEN. Reset the token on the application's Bot page and copy it again."
LIMITED = "Discord is limiting requests from this bot or this address. Wait a while, an hour at most, and start again."
TOKEN_REFUSED = 4004

log = logging.getLogger(__name__)
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no use for voice


def token_of(settings: Settings) -> str:
    if settings.discord_token is None:
        raise UserError(NO_TOKEN)
    return settings.discord_token.get_secret_value()


async def _serve(study: Study, token: str) -> None:
    bot, stop = Bot(study), asyncio.Event()
    try:
        await bot.login(token)  # first, so that a wrong token is known at once
        log.info("Loading the models.")
        await bot.service.warm()  # before connecting: importing them would stall the heartbeat
        gc.freeze()  # or each full collection would walk the models' objects and stall every game
        for number in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows, where Ctrl-C cancels this task instead
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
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


def run(settings: Settings) -> None:
    token = token_of(settings)
    study = Study(settings, ORIGIN)
    # Never DEBUG: at that level discord.py logs the text of messages.
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("bot").setLevel(logging.INFO)
    with one_bot(settings.db):
        for warning in study.warnings():
            log.warning("%s", warning)
        asyncio.run(_serve(study, token))
