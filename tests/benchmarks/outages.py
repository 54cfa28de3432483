"""The outages and kills that the faults benchmark puts a running study through."""

import asyncio
import signal
from collections import Counter
from contextlib import suppress

from tests.standins.discord_server import CUT, Fault, sends

MODEL_FAULTS = ("hang", "refuse", "rubbish", "no_credit", "error")


class Outages:
    """`happened` counts only those that found something to hit."""

    def __init__(self, discord, bot, model, players, flooder, rng):
        self.discord, self.bot, self.model, self.rng = discord, bot, model, rng
        self.players, self.flooder = players, flooder
        self.happened = Counter()
        self._plan = {
            "gateway drop": self._gateway_drop,
            "429": lambda: self._failing(429),
            "5xx": lambda: self._failing(500, 502, 503, CUT),
            "burst": self._burst,
            "session lost": self._session_lost,
            "closed DMs": lambda: self._unreachable("dms_open"),
            "deleted message": self._deleted,
            "edit": self._edit,
            "left the server": lambda: self._unreachable("member"),
            "double tap": self._double_tap,
            "choice racing the timer": self._race,
            "flood": self._flood,
            "full disk": lambda: self._storage(bot.full_disk),
            "locked database": lambda: self._storage(bot.locked_database),
            **{f"model: {fault}": lambda fault=fault: self._model_fault(fault) for fault in MODEL_FAULTS},
        }
        self.names = list(self._plan)

    async def _soon(self, condition, seconds=10):
        for _ in range(20 * seconds):
            if value := condition():
                return value
            await asyncio.sleep(0.05)
        raise LookupError

    async def _someone(self, label="Story"):
        return self.rng.choice(await self._soon(lambda: [p for p in self.players if p.playing and p.offered(label)]))

    async def cause(self, name):
        with suppress(LookupError):
            await self._plan[name]()
            self.happened[name] += 1

    async def _gateway_drop(self):
        self.discord.gateway.drop()
        (player := await self._someone()).type(player.line())

    async def _session_lost(self):
        self.discord.gateway.drop(resumable=False)
        await self._soon(self.discord.gateway.online.is_set, 30)

    async def _failing(self, *statuses):
        faults = [Fault(status, sends(), after=after) for status in statuses for after in {False, status != 429}]
        self.discord.faults += [*faults, *(Fault(status) for status in statuses)]
        await self._soon(lambda: not any(fault.times for fault in faults))

    async def _unreachable(self, attribute):
        player, before = await self._someone(), len(self.discord.refused(403))
        setattr(player.user, attribute, False)
        try:
            await self._soon(lambda: len(self.discord.refused(403)) > before)
        finally:
            setattr(player.user, attribute, True)
            await player.command("status")

    async def _burst(self):
        player = await self._someone()
        for _ in range(4):
            player.type(player.line())

    async def _deleted(self):
        player = await self._someone("Choose this")
        self.discord.delete(player.screen)
        self.discord.delete(player.type(player.line()))

    async def _edit(self):
        player = await self._someone("Choose this")
        self.discord.edit(next(m for m, _ in player.typed if not m.deleted), {"content": "no, something else"})

    async def _double_tap(self):
        player = await self._someone("Another one")
        await asyncio.gather(*(player.tap("Another one", screen) for screen in [player.screen] * 2))

    async def _race(self):
        player = await self._someone("Choose this")
        player.turns = 0
        self.bot.leave_seconds(player, 0.05)
        await player.tap("Choose this")

    async def _flood(self):
        await self._soon(lambda: self.flooder.playing)
        for number in range(80):
            self.flooder.type(f"anything under ${500 + number}")

    async def _storage(self, broken):
        player = await self._someone()
        with broken():
            message = player.type(player.line())
            await self._soon(lambda: any(reply.nonce == str(message.id) for reply in player.replies(message)), 20)

    async def _model_fault(self, fault):
        before, self.model.fault = len(self.model.requests), fault
        try:
            await self._soon(lambda: len(self.model.requests) > before)
            await asyncio.sleep(9 if fault == "hang" else 1)
        finally:
            self.model.fault = None

    async def kill(self, number):
        """Kill the bot and start it again. Every other time, Discord has forgotten the nonces by then."""
        moment = ("at random", "between commit and send", "between send and its record")[number % 3]
        await asyncio.sleep(self.rng.uniform(0, 2))
        if moment != "at random":
            trap = Fault(CUT, sends(), after=moment == "between send and its record", then=self.bot.kill)
            self.discord.faults[:] = [trap]
            try:
                await self._soon(lambda: not trap.times)
            except LookupError:
                moment = "at random"
        killed = await self.bot.stop(signal.SIGKILL) == -signal.SIGKILL
        self.happened[f"kill {moment}"] += killed
        self.discord.faults.clear()
        if number % 2:
            self.discord.nonces.clear()
        await self.bot.start()

    async def terminate(self):
        self.happened["SIGTERM"] += await self.bot.stop() == 0
        self.discord.faults.clear()
        await self.bot.start()
