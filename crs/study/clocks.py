"""Giving back the time in which players couldn't be served: all of them at once, or one at a time."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlite_utils import Database

from crs.store.controls import account_digest, control
from crs.store.store import Store
from crs.store.writes import Write, alert, apply, set_control

Clock = Callable[[], float]

STANDSTILL = 3.0  # seconds between two beats past which the process must have stood still
SET = 2.0  # and by which the two clocks may drift apart before one must have been set
LATE = 2.0  # a wait for the bot that is any longer doesn't count against a player
WORTH_TELLING = 20.0

_OURS = """SELECT participant_id FROM identities WHERE origin = :origin AND coalesce(account = :account, 1)"""
_UNDER_WAY = f"""SELECT participant_id FROM progress JOIN participants ON id = participant_id
                 WHERE (coalesce(deadline, waiting_since, idle_since) IS NOT NULL
                        OR stage IN ('reason', 'survey', 'after_game'))
                 AND participant_id IN ({_OURS})"""
_LAST_GAMES = f"""SELECT id FROM (SELECT id, max(started_at) FROM games
                  WHERE participant_id IN ({_UNDER_WAY}) GROUP BY participant_id)"""
_GIVE_BACK = f"""UPDATE progress SET deadline = deadline + :lost, idle_since = idle_since + :lost,
                 state = json_replace(state, '$.shown_at', min(json_extract(state, '$.shown_at') + :lost, :now))
                 WHERE coalesce(deadline, idle_since) IS NOT NULL AND participant_id IN ({_OURS})"""
# When the clock is set, what is under way moves with it, so that every duration stays true.
_MOVE = (
    f"UPDATE progress SET waiting_since = waiting_since + :step WHERE participant_id IN ({_UNDER_WAY})",
    f"UPDATE participants SET joined_at = joined_at + :step WHERE id IN ({_UNDER_WAY})",
    f"UPDATE quiz_answers SET answered_at = answered_at + :step WHERE participant_id IN ({_UNDER_WAY})",
    f"UPDATE responses SET answered_at = answered_at + :step WHERE participant_id IN ({_UNDER_WAY})",
    f"UPDATE probes SET asked_at = asked_at + :step WHERE game_id IN ({_LAST_GAMES})",
    f"UPDATE messages SET sent_at = sent_at + :step WHERE game_id IN ({_LAST_GAMES})",
    f"UPDATE games SET started_at = started_at + :step, ended_at = ended_at + :step WHERE id IN ({_LAST_GAMES})",
)
_EXTEND = """UPDATE progress SET deadline = deadline + :lost WHERE participant_id = (
                 SELECT participant_id FROM identities WHERE origin = :origin AND account = :account)"""


def steady_time() -> float:
    """A clock that nobody sets. Where the system has one, it also runs while the machine sleeps."""
    return time.clock_gettime(time.CLOCK_BOOTTIME) if hasattr(time, "CLOCK_BOOTTIME") else time.monotonic()


class Clocks:
    """With `account`, only that person's clock is this process's business, as in a terminal."""

    def __init__(self, store: Store, origin: str, account: str | None, wall: Clock, steady: Clock) -> None:
        self.scope = {"origin": origin, "account": account}
        self.stopped = False  # since the last beat that was stored
        self._store, self._wall, self._steady = store, wall, steady
        self._alive = f"alive/{store.blocking(lambda db: account_digest(db, origin, account)) if account else origin}"
        self._beat: tuple[float, float] | None = None  # by the two clocks
        self._given = 0.0  # all the time given back to everyone so far
        self._waits: Counter[str] = Counter()
        self._waiting: dict[str, float] = {}  # by account: since when
        self._counted: dict[str, float] = {}  # and up to when that wait has been given back
        self._owed: dict[str, float] = {}

    def beat(self) -> None:
        """Note that the process is running, and serving people."""
        self._beat = self._wall(), self._steady()

    def _disturbance(self) -> tuple[float, float]:
        """Since the last beat: for how long the process stood still, and how far the clock was set."""
        if self._beat is None:  # nothing is keeping time, as in a simulation
            return 0.0, 0.0
        wall, steady = self._beat
        elapsed = self._steady() - steady
        step = self._wall() - wall - elapsed
        return elapsed if elapsed > STANDSTILL else 0.0, step if abs(step) > SET else 0.0

    @property
    def running(self) -> bool:
        """Whether deadlines can be trusted. Until lost time has been given back, they can't."""
        return not (self.stopped or any(self._disturbance()))

    def moment(self) -> Clock:
        """The time now, as it should read later: an event that is being handled moves with everything else."""
        net = self._wall() - self._given
        return lambda: net + self._given

    async def settle(self) -> None:
        """Give everyone back what has been lost since the last beat, if anything has."""
        if not self.running:
            await self._store.write(self._give_back)

    def _give_back(self, db: Database) -> None:
        if self.running:  # another event got here first
            return
        now, (standstill, step) = self._wall(), self._disturbance()
        lost = now - float(control(db, self._alive, str(now)))
        step = step or min(lost, 0.0)
        row = self.scope | {"lost": lost, "step": step, "now": now}
        moves = [Write(sql, [row]) for sql in _MOVE if step]
        news = _news(now, 0.0 if self.stopped else standstill, step)
        apply(db, [*moves, Write(_GIVE_BACK, [row]), set_control(self._alive, now), *news])
        self._given, self.stopped = self._given + lost, False
        self._counted = dict.fromkeys(self._waiting, self._steady())
        self.beat()

    @contextmanager
    def unserved(self, account: str) -> Iterator[None]:
        """Around work that one player is waiting for, such as the delivery of a reply."""
        self._waits[account] += 1
        self._waiting.setdefault(account, self._steady())
        try:
            yield
        finally:
            self._waits -= Counter([account])
            if account not in self._waits:
                self._count(account)
                del self._waiting[account]
                self._counted.pop(account, None)

    def _count(self, account: str) -> None:
        now, since = self._steady(), self._waiting[account]
        if self.running and now - since > LATE:
            self._owed[account] = self._owed.get(account, 0.0) + now - self._counted.get(account, since)
            self._counted[account] = now

    @property
    def longest_wait(self) -> float:
        return self._steady() - min(self._waiting.values(), default=self._steady())

    def tick(self, now: float) -> list[Write]:
        """A sign of life, and more time for those who are being kept waiting."""
        for account in self._waiting:
            self._count(account)
        rows = [self.scope | {"account": account, "lost": lost} for account, lost in self._owed.items()]
        self._owed = {}
        self.beat()
        return [set_control(self._alive, now), Write(_EXTEND, rows)]


def _news(now: float, standstill: float, step: float) -> list[Write]:
    stood = f"The bot stood still for {standstill:.0f} seconds, perhaps because its machine slept."
    was_set = f"The machine's clock was set {'forward' if step > 0 else 'back'} by {abs(step):.0f} seconds."
    told = [text for text, size in ((stood, standstill), (was_set, abs(step))) if size > WORTH_TELLING]
    return [alert(now, f"{text} Nobody has lost any time.") for text in told]
