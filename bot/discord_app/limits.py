"""Rates: the bot's own toward Discord, and each person's toward the bot."""

import asyncio
import math
from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext

REQUESTS_A_SECOND = 45  # Discord allows 50, and bans a bot that keeps running into the limit
CATCH_UP = 0.07  # seconds of unused requests that may go at once; with them a second still holds under 50
BUSY_SECONDS = 2.0


class Pace:
    """Spaces requests evenly. Replies to interactions are exempt and don't pass through it."""

    def __init__(self) -> None:
        self._next = 0.0
        self._line = asyncio.Lock()  # one waits at a time, or a stall of the event loop would release many together
        self._slow_line = asyncio.Lock()
        self._queued_at = -math.inf

    @property
    def busy(self) -> bool:
        """Whether a request has had to wait within the last few seconds."""
        return asyncio.get_running_loop().time() < self._queued_at + BUSY_SECONDS

    async def wait(self, *, urgent: bool = False) -> None:
        """An urgent request waits behind at most one that isn't, so a rush of newcomers costs players no time."""
        now = asyncio.get_running_loop().time
        async with nullcontext() if urgent else self._slow_line, self._line:
            if self._next > now():
                self._queued_at = now()
                await asyncio.sleep(self._next - now())
            self._next = max(self._next, now() - CATCH_UP) + 1 / REQUESTS_A_SECOND


class Allowance:
    """How often each person may do something within one minute."""

    def __init__(self, most: int, clock: Callable[[], float]) -> None:
        self._most, self._clock = most, clock
        self._since = clock()
        self._used: Counter[int] = Counter()

    def excess(self, user_id: int) -> int:
        """Count one use. Returns how far over the allowance the person is: 0 within it, 1 at the first refusal."""
        if self._clock() - self._since >= 60:
            self._since, self._used = self._clock(), Counter()
        self._used[user_id] += 1
        return max(0, self._used[user_id] - self._most)
