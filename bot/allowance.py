"""How often each person may do something."""

from collections import Counter
from collections.abc import Callable, Hashable

MESSAGES_A_MINUTE, TAPS_A_MINUTE = 40, 150


class Allowance:
    def __init__(self, most: int, clock: Callable[[], float], seconds: float = 60) -> None:
        self._most, self._clock, self._seconds = most, clock, seconds
        self._since = clock()
        self._used: Counter[Hashable] = Counter()

    def excess(self, who: Hashable) -> int:
        """Count one use. Returns how far over the allowance the person is: 0 within it, 1 at the first refusal."""
        if abs(self._clock() - self._since) >= self._seconds:
            self._since, self._used = self._clock(), Counter()
        self._used[who] += 1
        return max(0, self._used[who] - self._most)
