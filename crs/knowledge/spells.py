"""Spells in which an estimator keeps failing, so that staff hear of each once."""

from collections.abc import Iterable

QUIET_SECONDS = 600.0  # a spell ends with a success this long after the last failure


class Spells:
    def __init__(self) -> None:
        self._failed_at: dict[str, float] = {}

    def __contains__(self, method: str) -> bool:
        return method in self._failed_at

    def note(self, now: float, *, failed: Iterable[str], worked: Iterable[str]) -> None:
        self._failed_at |= dict.fromkeys(failed, now)
        for method in worked:
            if now - self._failed_at.get(method, now) >= QUIET_SECONDS:
                del self._failed_at[method]
