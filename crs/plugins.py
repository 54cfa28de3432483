"""A researcher's own code, named as `module:Name`. It runs on a thread of its own, so that it can't hold up a game."""

import asyncio
import importlib
import re
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from crs.errors import UserError


class PluginError(UserError):
    """A plug-in raised, hung or gave a wrong answer. The message never quotes it, since it may hold people's words."""


def is_plugin(name: str) -> bool:
    return bool(re.fullmatch(r"[\w.]+:\w+", name))


def load_plugin(name: str, method: str) -> Any:
    """An instance of the named class, which must have that method. The module may lie in the current folder."""
    module, _, class_name = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        instance = getattr(importlib.import_module(module), class_name)()
    except (Exception, SystemExit) as error:
        raise UserError(f"The plug-in {name} can't be loaded. {type(error).__name__}: {error}") from error
    if not callable(getattr(instance, method, None)):
        raise UserError(f"The plug-in {name} has no method `{method}`.")
    return instance


class Guard:
    """Makes one plug-in's calls, one at a time. While a call hangs, the others fail at once."""

    def __init__(self, name: str, seconds: float) -> None:
        self._name, self._seconds = name, seconds
        self._turn = asyncio.Lock()
        self._last: Future[Any] | None = None

    async def call(self, work: Callable[[], Any]) -> Any:
        async with self._turn:
            hung = self._last is not None and not self._last.done()
            if not hung:
                self._last = _on_a_thread(work)
                await asyncio.wait([asyncio.wrap_future(self._last)], timeout=self._seconds)
            if hung or self._last is None or not self._last.done():
                raise PluginError(f"The plug-in {self._name} gave no answer within {self._seconds:g} s.")
            result, error = self._last.result()
        if error:
            raise PluginError(f"The plug-in {self._name} raised {type(error).__name__}.") from error
        return result


def _on_a_thread(work: Callable[[], Any]) -> Future[tuple[Any, BaseException | None]]:
    """A daemon thread, unlike a pool's, doesn't keep the process from ending."""
    future = Future[tuple[Any, BaseException | None]]()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result((work(), None))
        except BaseException as error:
            future.set_result((None, error))

    threading.Thread(target=run, daemon=True, name="plug-in").start()
    return future
