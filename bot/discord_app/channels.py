"""Each person's direct-message channel. Discord stops a bot that opens many quickly, so each is opened once."""

import asyncio
import itertools
import logging
import math
from contextlib import suppress

import discord

from bot.discord_app.pace import Pace
from bot.discord_app.refusals import OPENING_TOO_FAST, QUARANTINED, code_of
from crs.errors import StorageError
from crs.study.addresses import address_of, keep_address
from crs.study.moderation import raise_alert
from crs.study.service import Service

OPENING_GAP, WIDEST_GAP = 0.2, 5.0  # seconds between two openings, which widens when Discord says that it is too fast
FIRST_PAUSE, LONGEST_PAUSE = 5.0, 300.0  # after a refusal

_MEANWHILE = "No message is lost, and people are asked to write to the bot first, which needs no opening."
ALERTS = {
    OPENING_TOO_FAST: f"Discord says that the bot opens direct messages too fast, so it has slowed down. {_MEANWHILE}",
    QUARANTINED: "Discord has quarantined the bot, which can't start direct messages until that is lifted. Pause "
    f"enrolment, and appeal to Discord's developer support. {_MEANWHILE}",
}

log = logging.getLogger(__name__)


class Channels:
    def __init__(self, client: discord.Client, service: Service, pace: Pace) -> None:
        self.hindered = False  # while Discord refuses to let the bot start a conversation
        self._client, self._service, self._pace = client, service, pace
        self._ids: dict[str, int] = {}
        self._stored: set[str] = set()
        self._line: dict[int, str] = {}  # accounts that wait for an opening, by their tickets, in order
        self._tickets = itertools.count()
        self._next, self._gap, self._pause = -math.inf, OPENING_GAP, FIRST_PAUSE
        self._told: set[int] = set()  # the refusals that staff have heard of in this spell

    def knows(self, account: str) -> bool:
        return account in self._ids

    def remember(self, account: str, channel_id: int) -> None:
        if self._ids.get(account) != channel_id:
            self._ids[account] = channel_id
            self._stored.discard(account)

    async def forget(self, account: str) -> None:
        self._ids.pop(account, None)
        await self._service.store.write(lambda db: keep_address(db, self._service.study.origin, account, None))

    async def of(self, account: str) -> discord.PartialMessageable:
        """Waits for as long as it takes to open the channel, or for the person to write first."""
        store, origin = self._service.store, self._service.study.origin
        if account not in self._ids and (stored := await store.read(lambda db: address_of(db, origin, account))):
            self._ids[account] = stored
            self._stored.add(account)
        while account not in self._ids:
            if await self._turn(account):
                await self._open(account)
        return self._client.get_partial_messageable(self._ids[account], type=discord.ChannelType.private)

    async def keep(self, account: str) -> None:
        """Store a channel that is known, once its person is. If that fails, the next call tries again."""
        origin, channel = self._service.study.origin, self._ids.get(account)
        if channel is None or account in self._stored:
            return
        with suppress(StorageError):
            if await self._service.store.write(lambda db: keep_address(db, origin, account, channel)):
                self._stored.add(account)

    async def _turn(self, account: str) -> bool:
        """Wait in line for an opening. False if the person writes meanwhile, so that none is needed."""
        now, ticket = asyncio.get_running_loop().time, next(self._tickets)
        self._line[ticket] = account
        try:
            while account not in self._ids:
                ahead, left = ticket - next(iter(self._line)), self._next - now()
                if not ahead and left <= 0:
                    self._next = now() + (self._pause if self.hindered else self._gap)
                    return True
                await asyncio.sleep(min(max(left, ahead * self._gap), 1))
            return False
        finally:
            del self._line[ticket]

    async def _open(self, account: str) -> None:
        await self._pace.wait()
        try:
            self.remember(account, (await self._client.create_dm(discord.Object(int(account)))).id)
        except discord.HTTPException as error:
            if code_of(error) not in ALERTS:
                raise
            await self.refused(code_of(error))
            return
        if self.hindered:
            self.hindered = False
            self._next, self._pause, self._told = asyncio.get_running_loop().time() + self._gap, FIRST_PAUSE, set()

    async def refused(self, code: int) -> None:
        """Hold all openings back for a while, and tell staff once."""
        self.hindered = True
        self._next = asyncio.get_running_loop().time() + self._pause
        self._pause = min(2 * self._pause, LONGEST_PAUSE)
        self._gap = min(2 * self._gap, WIDEST_GAP) if code == OPENING_TOO_FAST else self._gap
        if code not in self._told:
            self._told.add(code)
            log.warning("%s", ALERTS[code])
            await raise_alert(self._service, ALERTS[code])
