"""Files that have no name until they are whole, so that a kill at any moment leaves nobody's words behind."""

import errno
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from crs.errors import StorageError, UserError
from crs.store.database import BUSY_SECONDS
from crs.store.unfinished import hidden_name

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, "SQLITE_FULL", "SQLITE_IOERR_WRITE")


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Say so plainly if the folder is closed to us or its disk fills."""
    folder.mkdir(parents=True, exist_ok=True)
    if not os.access(folder, os.W_OK):
        raise UserError(f"You may not write in {folder.resolve()}. Choose another folder.")
    try:
        yield
    except (OSError, StorageError) as error:
        if getattr(error, "errno", getattr(error.__cause__, "sqlite_errorname", None)) not in _NO_ROOM:
            raise
        raise StorageError(f"Writing in {folder.resolve()} failed. Check that its disk has room.") from error


def _flush(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())


def _link(file: IO[bytes], name: Path) -> None:
    # Python follows the link in /proc only when it is given a descriptor too, which an absolute path then ignores.
    os.link(f"/proc/self/fd/{file.fileno()}", name, src_dir_fd=file.fileno())


def _link_into_place(file: IO[bytes], out: Path, database: Path) -> None:
    _flush(file)
    try:
        _link(file, out)
    except FileExistsError:
        with hidden_name(out, database) as name:
            _link(file, name)
            name.replace(out)


def _copy_into_place(file: IO[bytes], out: Path, database: Path) -> None:
    file.seek(0)
    with hidden_name(out, database) as name:
        name.touch(0o600, exist_ok=False)
        with name.open("wb") as copy:
            shutil.copyfileobj(file, copy)
            _flush(copy)
        name.replace(out)


def _linkable(folder: Path) -> IO[bytes] | None:
    """Only Linux can name an unnamed file, and not on every kind of disk."""
    if flag := getattr(os, "O_TMPFILE", 0):
        with suppress(OSError):
            return os.fdopen(os.open(folder, flag | os.O_RDWR, 0o600), "w+b")
    return None


@contextmanager
def new_file(out: Path, database: Path) -> Iterator[IO[bytes]]:
    """A file for data from `database`, for its owner only. It becomes `out` when the block ends without a fault."""
    folder = out.parent if out.parent.exists() else out.parent.parent
    linkable = _linkable(folder)
    with linkable or tempfile.TemporaryFile(dir=folder) as file:
        yield file
        out.parent.mkdir(0o700, exist_ok=True)
        (_link_into_place if linkable else _copy_into_place)(file, out, database)


@dataclass(frozen=True)
class Scratch:
    """A database that vanishes with its process."""

    connection: sqlite3.Connection
    file: IO[bytes] | None  # None when it is in memory

    def load(self, source: sqlite3.Connection) -> None:
        source.backup(self.connection)
        if self.file:
            # Bytes 18 and 19 of the header ask for a write-ahead log, which needs a name. Then drop the cached header.
            os.pwrite(self.file.fileno(), b"\1\1", 18)
            self.connection.execute("PRAGMA shrink_memory")

    def save(self, out: IO[bytes]) -> None:
        if self.file:
            self.file.seek(0)
            shutil.copyfileobj(self.file, out)
        else:
            out.write(self.connection.serialize())


def _connect(address: str) -> sqlite3.Connection:
    connection = sqlite3.connect(address, uri=True, timeout=BUSY_SECONDS, isolation_level=None)
    # What fails is thrown away, so it needs no journal, and SQLite then never looks for the file by name.
    for pragma in ("journal_mode=OFF", "synchronous=OFF", "temp_store=2"):
        connection.execute(f"PRAGMA {pragma}").fetchall()
    return connection


@contextmanager
def scratch_database(folder: Path) -> Iterator[Scratch]:
    """On Linux, a file in `folder` that loses its name while empty. Elsewhere memory: Apple's SQLite forbids that."""
    with ExitStack() as stack:
        if hasattr(os, "O_TMPFILE"):
            with tempfile.NamedTemporaryFile(prefix=".", dir=folder) as empty:
                path = Path(empty.name).resolve()
                scratch = Scratch(file=stack.enter_context(path.open("r+b")), connection=_connect(path.as_uri()))
        else:
            scratch = Scratch(_connect(":memory:"), None)
        with closing(scratch.connection):
            yield scratch
