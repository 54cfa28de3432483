"""Typed messages: live ones, and those sent while the bot was away."""

import asyncio
import logging
from weakref import WeakValueDictionary

import discord

from bot.allowance import MESSAGES_A_MINUTE, Allowance
from bot.discord_app.courier import Courier
from bot.discord_app.history import missed, read_history
from bot.discord_app.refusals import TRANSIENT, is_transient
from crs.study.events import Action, Event
from crs.study.gaps import Gap
from crs.study.screens import Screen, notice
from crs.study.service import Service
from crs.study.state import RUNNING
from crs.study.waiting_taps import waiting

READERS, READER_SECONDS = 8, 2
TYPING_AFTER = 0.5

TOO_FAST = "That's more messages than I can answer, so I'm skipping this one and any more for up to a minute."
UNREAD = "I was away for a while, and I can't read what you wrote meanwhile. Please send it again if it got no reply."
NO_EDITS = "I don't see edits. Please send the correction as a new message."

log = logging.getLogger(__name__)


class Inbox:
    def __init__(self, service: Service, courier: Courier, connected: asyncio.Event) -> None:
        self._service, self._courier, self._connected = service, courier, connected
        self._allowance = Allowance(MESSAGES_A_MINUTE, service.clock)
        self._gaps: dict[str, Gap] = {}
        self._taps = service.store.blocking(lambda db: waiting(db, service.study.origin))  # left by the last process
        self._unchecked: set[str] = set()  # their letters wait until history shows which are already there
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def _lock(self, account: str) -> asyncio.Lock:
        return self._locks.setdefault(account, asyncio.Lock())

    def expect(self, gaps: dict[str, Gap]) -> None:
        """These people's histories are read before anything new of theirs is answered or sent."""
        self._gaps |= gaps
        self._unchecked |= gaps.keys()

    def post(self, account: str) -> None:
        if account not in self._unchecked:
            self._courier.flush(account)

    async def catch_up_all(self) -> None:
        """A few at a time, so that anyone who writes or taps can go first. A slow one doesn't hold up the rest."""
        readers = asyncio.Semaphore(READERS)

        async def in_turn(account: str, readings: asyncio.TaskGroup) -> None:
            with self._service.clocks.unserved(account):
                async with readers:
                    await asyncio.wait([readings.create_task(self.catch_up(account))], timeout=READER_SECONDS)

        async with asyncio.TaskGroup() as readings:
            for account in list(self._gaps):
                readings.create_task(in_turn(account, readings))

    async def catch_up(self, account: str) -> None:
        if account in self._gaps:
            async with self._lock(account):
                await self._read_history(account)

    async def receive(self, message: discord.Message) -> None:
        account = str(message.author.id)
        self._courier.channels.remember(account, message.channel.id)
        if excess := self._allowance.excess(message.author.id):
            if excess == 1:
                await self._say(account, notice(TOO_FAST), message.id)
            return
        # The lock comes first and keeps the order: a message that overtook an earlier one would mark it as answered.
        async with self._lock(account):
            await self._connected.wait()
            await self._read_history(account)
            await self._answer(account, message)

    async def edited(self, message: discord.Message) -> None:
        account = str(message.author.id)
        if not self._allowance.excess(message.author.id) and (await self._service.state(account)).stage in RUNNING:
            await self._say(account, notice(NO_EDITS), f"e{message.id}")

    async def _read_history(self, account: str) -> None:
        while gap := self._gaps.get(account):
            with self._service.clocks.unserved(account):
                history = await read_history(self._courier, account, gap)
                self._courier.remember_sent(account, (message for message in history or () if message.author.bot))
                self._unchecked.discard(account)
                self._courier.flush(account)
                for message in missed(history or [], gap):
                    await self._answer(account, message)
                for tap in self._taps.pop(account, []):
                    if answer := await self._service.handle(account, tap):
                        await self._say(account, answer, f"t{tap.tap}")
            if history is None:
                await self._say(account, notice(UNREAD), f"u{gap.ref}")
            # Only now, so that nothing newer is answered first when a shutdown cuts this short.
            if self._gaps[account] is gap:  # otherwise the session was lost again meanwhile
                del self._gaps[account]

    async def _answer(self, account: str, message: discord.Message) -> None:
        if self._courier.has_sent(account, str(message.id)):  # before a restart they were told that it wasn't taken
            return
        work = asyncio.create_task(self._service.handle(account, Event(Action.SAY, message.content, ref=message.id)))
        _, slow = await asyncio.wait([work], timeout=TYPING_AFTER)
        if slow and self._service.study.settings.uses_model and not self._courier.pace.busy:
            await self._typing(account)
        if answer := await work:
            await self._say(account, answer, message.id)

    async def _typing(self, account: str) -> None:
        try:
            await self._courier.pace.wait()
            # Shielded: discord.py never reopens its global rate limit if it is cancelled while waiting that out.
            await asyncio.wait_for(asyncio.shield((await self._courier.channels.of(account)).typing()), 2)
        except (discord.HTTPException, *TRANSIENT):
            pass  # only a courtesy

    async def _say(self, account: str, screen: Screen, key: int | str) -> None:
        """Send what has no place in the outbox: the person is unknown, or the database is failing."""
        if self._courier.has_sent(account, str(key)):
            return
        for pause in (1, 2, 4, 0):
            try:
                await self._courier.send(account, screen, str(key))
                return
            except (discord.HTTPException, *TRANSIENT) as error:
                log.warning("A notice couldn't be sent (%s)", type(error).__name__)
                if not is_transient(error):
                    return
                await asyncio.sleep(pause)
