"""The rate of the bot's requests to Discord."""

import asyncio
import math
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
