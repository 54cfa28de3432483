"""Rates: the bot's own toward Discord, and each person's toward the bot."""

import asyncio
from collections import Counter
from collections.abc import Callable

REQUESTS_A_SECOND = 45  # Discord allows 50, and bans a bot that keeps running into the limit


class Pace:
    """Spaces requests evenly. Replies to interactions are exempt and don't pass through it."""

    def __init__(self) -> None:
        self._next = 0.0

    @property
    def backlog(self) -> float:
        """Seconds that a request made now would wait."""
        return max(0.0, self._next - asyncio.get_running_loop().time())

    async def wait(self) -> None:
        delay = self.backlog
        self._next = asyncio.get_running_loop().time() + delay + 1 / REQUESTS_A_SECOND
        await asyncio.sleep(delay)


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
