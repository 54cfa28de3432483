"""Delivers the outbox to direct messages: in order, once each, and for as long as it takes."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress

import discord

from bot.discord_app import refusals
from bot.discord_app.channels import ALERTS, Channels
from bot.discord_app.pace import Pace
from bot.discord_app.render import edit_payload, keys_in, payload
from crs.errors import StorageError
from crs.logs import log_failure
from crs.study.events import Action
from crs.study.screens import Button, Letter, Screen
from crs.study.service import Service

LONGEST_PAUSE = 30.0
REMEMBERED = 100  # of the newest messages sent to a person
HELP = Button(label="Help", action=Action.HELP)

log = logging.getLogger(__name__)


def _keyed(screen: Screen) -> Screen:
    """Only a button or menu carries a message's key into history, so a screen with neither gets a button."""
    return screen if any(screen.buttons) or screen.menu else screen.model_copy(update={"buttons": [[HELP]]})


class Courier:
    def __init__(self, client: discord.Client, service: Service) -> None:
        self.pace = Pace()
        self.channels = Channels(client, service, self.pace)
        self._service = service
        self._sent: dict[str, dict[str, int]] = {}  # by account: ids of recent messages, by their letter's key
        self._rounds: dict[str, asyncio.Task[bool]] = {}
        self._again: set[str] = set()

    def remember_sent(self, account: str, messages: Iterable[discord.Message]) -> None:
        """Note which letters are already there. A nonce stops a repeat for only a few minutes."""
        for message in messages:
            self._sent.setdefault(account, {}).update(dict.fromkeys(keys_in(message), message.id))

    def has_sent(self, account: str, key: str) -> bool:
        return key in self._sent.get(account, {})

    async def send(self, account: str, screen: Screen, key: str) -> int:
        """Send one message now. A repeat of its key within a few minutes shows once."""
        channel = await self.channels.of(account)
        await self.pace.wait(urgent=screen.countdown is not None)
        return (await channel.send(**payload(_keyed(screen), key), nonce=key)).id

    def flush(self, account: str) -> "asyncio.Task[bool]":
        """Start delivering. The task's result says whether the person's direct messages are open."""
        self._again.add(account)
        if account not in self._rounds:
            self._rounds[account] = asyncio.create_task(self._deliver_all(account))
        return self._rounds[account]

    async def finish(self, seconds: float) -> None:
        """Give deliveries some time, then stop. What is left stays in the outbox."""
        if rounds := list(self._rounds.values()):
            for late in (await asyncio.wait(rounds, timeout=seconds))[1]:
                late.cancel()

    async def _deliver_all(self, account: str) -> bool:
        pause = 0.5
        try:
            with self._service.clocks.unserved(account):
                while account in self._again:
                    self._again.discard(account)
                    try:
                        await self._deliver_waiting(account)
                    except Exception as error:
                        if refusals.is_out_of_reach(error):
                            return False  # the letters wait for their next command
                        self._again.add(account)
                        await self._note_failure(account, error)
                        await asyncio.sleep(pause := min(2 * pause, LONGEST_PAUSE))
            return True
        finally:
            del self._rounds[account]

    async def _deliver_waiting(self, account: str) -> None:
        for letter in await self._service.letters(account):
            await self._deliver(account, letter)
            await self._service.delivered(letter)
            await self.channels.keep(account)

    async def _note_failure(self, account: str, error: Exception) -> None:
        code = refusals.code_of(error)
        with suppress(StorageError):
            if code in ALERTS:
                await self.channels.refused(code)
            elif code == refusals.UNKNOWN_CHANNEL:
                await self.channels.forget(account)
        if isinstance(error, discord.HTTPException) or refusals.is_transient(error):
            log.warning("A delivery will be tried again after %s (code %s)", type(error).__name__, code)
        else:
            log_failure(log, "A delivery", error)
            self._service.errors += 1

    async def _deliver(self, account: str, letter: Letter) -> None:
        sent = self._sent.setdefault(account, {})
        if letter.completes and f"{letter.key}+" in sent:
            return
        if letter.key not in sent:
            sent[letter.key] = await self._send_or_simplify(account, letter)
        if letter.completes:
            message = (await self.channels.of(account)).get_partial_message(sent[letter.key])
            await self.pace.wait(urgent=True)
            try:
                await message.edit(**edit_payload(letter.screen, letter.key))
            except discord.HTTPException as error:
                if error.code != refusals.UNKNOWN_MESSAGE and not refusals.is_bad_payload(error):
                    raise
                afresh = letter.model_copy(update={"key": f"{letter.key}+", "completes": False})
                await self._deliver(account, afresh)  # the card was deleted
        while len(sent) > REMEMBERED:
            del sent[next(iter(sent))]

    async def _send_or_simplify(self, account: str, letter: Letter) -> int:
        """A message that Discord refuses, say for a catalogue's bad picture, mustn't hold up those behind it."""
        screen, card = letter.screen, letter.screen.card
        plainer = {"card": card and card.model_copy(update={"picture": None}), "link": None}
        for attempt in (screen, screen.model_copy(update=plainer)):
            try:
                return await self.send(account, attempt, letter.key)
            except discord.HTTPException as error:
                if not refusals.is_bad_payload(error):
                    raise
                log.error("Discord refused a message with code %s", error.code)
                self._service.errors += 1
        return await self.send(account, Screen(text="I couldn't show my reply. Use /status to go on."), letter.key)
