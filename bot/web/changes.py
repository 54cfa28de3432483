"""Waking the tabs that wait for news of a person."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class Changes:
    def __init__(self) -> None:
        self._waiting: dict[str, set[asyncio.Event]] = {}
        self._ended = False

    @contextmanager
    def watching(self, account: str) -> Iterator[asyncio.Event]:
        tabs = self._waiting.setdefault(account, set())
        tabs.add(changed := asyncio.Event())
        if self._ended:
            changed.set()
        try:
            yield changed
        finally:
            tabs.remove(changed)
            if not tabs:
                del self._waiting[account]

    def tell(self, account: str) -> None:
        for changed in self._waiting.get(account, ()):
            changed.set()

    def end(self) -> None:
        self._ended = True
        for account in self._waiting:
            self.tell(account)
