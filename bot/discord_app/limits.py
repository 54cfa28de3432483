"""Rates: the bot's own toward Discord, and each person's toward the bot."""

import asyncio
from collections import Counter
from collections.abc import Callable

REQUESTS_A_SECOND = 45  # Discord allows 50, and bans a bot that keeps running into the limit
CATCH_UP = 0.07  # seconds of unused requests that may go at once; with them a second still holds under 50


class Pace:
    """Spaces requests evenly. Replies to interactions are exempt and don't pass through it."""

    def __init__(self) -> None:
        self._next = 0.0
        self._line = asyncio.Lock()  # one waits at a time, or a stall of the event loop would release many together

    @property
    def busy(self) -> bool:
        return self._line.locked()

    async def wait(self) -> None:
        now = asyncio.get_running_loop().time
        async with self._line:
            if self._next > now():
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
