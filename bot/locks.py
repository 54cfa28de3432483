"""One bot to a database, and one terminal to a player. The system lets go of a lock when its process dies."""

import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from crs.errors import UserError


@contextmanager
def _only_one(lock: str, refusal: str) -> Iterator[None]:
    try:
        held = FileLock(lock, blocking=False).acquire()
    except Timeout:
        raise UserError(refusal) from None
    with held:
        yield


def one_bot(db: Path) -> AbstractContextManager[None]:
    refusal = f"Another bot is already running on {db}. Stop it first. `recquest bot --web` serves both front ends."
    return _only_one(f"{db.resolve()}.lock", refusal)


def one_terminal(db: Path, player: str) -> AbstractContextManager[None]:
    refusal = f"'{player}' is playing in another terminal. Stop that one first, or pass --player with another name."
    return _only_one(f"{db.resolve()}.{zlib.crc32(player.encode()):08x}.lock", refusal)
