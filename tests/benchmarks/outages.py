"""The outages and kills that the faults benchmark puts a running study through."""

import asyncio
import math
import signal
from collections import Counter
from contextlib import asynccontextmanager, suppress

from tests.standins.discord_objects import MODERATOR
from tests.standins.discord_person import Person
from tests.standins.discord_players import ANSWERS, BEGIN, WRITE_FIRST
from tests.standins.discord_routes import MESSAGES
from tests.standins.discord_server import CUT, Fault, opens, sends

MODEL_FAULTS = ("hang", "refuse", "rubbish", "no_credit", "error")
FORWARD, BACK = signal.SIGUSR1, signal.SIGUSR2  # by an hour, until the process ends
BRINK_SECONDS, PAUSE_SECONDS, SPELL_SECONDS, GAME_SECONDS = 5, 8, 25, 900


class Outages:
    """`happened` counts only those that found something to hit."""

    def __init__(self, discord, bot, model, cast, flooder, rng):
        self.discord, self.bot, self.model, self.rng = discord, bot, model, rng
        self.cast, self.flooder = cast, flooder
        self.happened = Counter()
        self._plan = {
            "gateway drop": self._gateway_drop,
            "429": lambda: self._failing(429),
            "5xx": lambda: self._failing(500, 502, 503, CUT),
            "burst": self._burst,
            "long downtime, histories refused": self._downtime,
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
            "quarantine": lambda: self._no_openings(403, 20026),
            "opening too fast": lambda: self._no_openings(400, 40003),
            "paused process": self._pause,
            "clock forward, then back": lambda: self._set_clock(FORWARD, BACK),
            "clock back, then forward": lambda: self._set_clock(BACK, FORWARD),
            "clock back during a downtime": lambda: self._set_clock_while_down(FORWARD),
            "clock forward during a downtime": lambda: self._set_clock_while_down(BACK),
            "spell of failed sends": self._failed_sends,
            "enrolment closed": self._enrolment,
        }
        self.names = list(self._plan)

    async def _soon(self, condition, seconds=10):
        for _ in range(20 * seconds):
            if value := condition():
                return value
            await asyncio.sleep(0.05)
        raise LookupError

    async def _someone(self, label="Story", fits=lambda player: True):
        found = await self._soon(lambda: [p for p in self.cast.players if p.playing and p.offered(label) and fits(p)])
        return self.rng.choice(found)

    async def cause(self, name):
        with suppress(LookupError, TimeoutError):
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
        player = await self._someone("Choose this", lambda player: player.may_choose)  # others would rightly time out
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

    async def _downtime(self):
        typist = await self.cast.bystander().begin()
        await self.bot.stop(signal.SIGKILL)
        for number in range(105):
            typist.type(f"anything under ${500 + number}")
        history = ("GET", MESSAGES, str(typist.user.channel))
        refusal = Fault(403, lambda c: (c.method, c.route, c.path.get("channel_id")) == history, times=2, code=40002)
        self.discord.faults.append(refusal)
        await self.bot.start()
        await self._soon(lambda: not refusal.times)

    async def _no_openings(self, status, code):
        self.discord.faults.append(refusal := Fault(status, opens(), times=math.inf, code=code))
        try:
            async with self.cast.extra() as player:
                await player.go(lambda: player.screen and player.screen.title == WRITE_FIRST, 30)
                await player.begin(30)
        finally:
            refusal.times = 0

    @asynccontextmanager
    async def _on_the_brink(self):
        """Someone with seconds left and no item to choose, whose game is a timeout unless they get the time back."""
        async with self.cast.extra() as player:
            await player.begin()
            self.bot.leave_seconds(player, BRINK_SECONDS)
            try:
                yield player
            finally:
                self.bot.leave_seconds(player, GAME_SECONDS)

    async def _pause(self):
        async with self._on_the_brink() as player:
            self.bot.kill(signal.SIGSTOP)
            await asyncio.sleep(PAUSE_SECONDS)
            message = player.type(player.line())
            self.bot.kill(signal.SIGCONT)
            await self._soon(lambda: player.replies(message), 30)

    async def _failed_sends(self):
        async with self._on_the_brink() as player:
            self.discord.faults.append(failure := Fault(503, sends(), times=math.inf))
            player.type(player.line())
            await asyncio.sleep(SPELL_SECONDS)
            failure.times = 0

    async def _set_clock(self, *ways):
        async with self.cast.extra() as player:
            await player.begin()
            for way in ways:
                self.bot.kill(way)
                await asyncio.sleep(2)
                await player.talk()

    async def _set_clock_while_down(self, way):
        """A new process has the true time, which undoes the step."""
        async with self.cast.extra() as player:
            await player.begin()
            self.bot.kill(way)
            await asyncio.sleep(2)
            await self.bot.stop(signal.SIGKILL)
            player.type(player.line())
            await self.bot.start()

    async def _enrolment(self):
        """Someone in mid-quiz gets their game while it is closed, and someone turned away gets theirs afterwards."""
        moderator = Person(self.discord, roles=(MODERATOR,))
        async with self.cast.extra() as early, self.cast.extra() as late:
            await early.go(lambda: early.offered(ANSWERS[0]))
            await moderator.command("admin enrolment", state="closed")
            try:
                await late.command("join")
                await self._soon(lambda: any("closed" in message.text for message in late.shown))
                await early.go(lambda: early.offered(BEGIN), 30)
                await early.begin(30)
            finally:
                await moderator.command("admin enrolment", state="open")

    async def withdraw_and_restore(self):
        """Only for when nobody else is playing, since a restore rightly drops what was done after its backup."""
        leaver, backup = await self.cast.bystander().begin(), self.bot.folder / "backup.db"
        await leaver.talk()
        saved, _ = await self.bot.run("backup", backup)
        await leaver.talk()
        await leaver.command("withdraw")
        await leaver.tap("Erase my data")
        await leaver.sees("You have withdrawn")
        await self.bot.stop()
        self.bot.db.unlink()
        restored, _ = await self.bot.run("restore", backup)
        await self.bot.start()
        await asyncio.sleep(2)  # time in which the bot could write to them
        self.happened["withdrawal, then restore"] += saved == restored == 0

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
