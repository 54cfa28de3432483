"""Slow work in another process, so that games don't slow. The process never outlives the bot."""

import asyncio
import multiprocessing
import os
import threading
from collections.abc import AsyncGenerator, Callable, Iterable
from multiprocessing.connection import Connection
from typing import TypeVar

from crs.errors import UserError

T = TypeVar("T")


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _work(job: Callable[[], Iterable[object]], pipe: Connection) -> None:
    os.nice(15)  # players go first
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        for result in job():
            pipe.send(result)
        pipe.send(None)
    except UserError as error:
        pipe.send(error)


async def in_child(job: Callable[[], Iterable[T]]) -> AsyncGenerator[T, None]:
    """What the job yields, one at a time. Closing the generator ends the process."""
    context = multiprocessing.get_context("spawn")
    results, pipe = context.Pipe(duplex=False)
    child = context.Process(target=_work, args=(job, pipe), daemon=True)
    with pipe:
        child.start()
    try:
        while (result := await asyncio.to_thread(results.recv)) is not None:
            if isinstance(result, UserError):
                raise result
            yield result
    except (EOFError, OSError):
        raise UserError("That stopped before it was finished. Try again, and see the bot's log if it recurs.") from None
    finally:
        child.kill()
        await asyncio.to_thread(child.join)
