"""Putting a finished file in its place: whole or not at all, for its owner only, and never over a study."""

import errno
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from crs.errors import StorageError, UserError
from crs.store.export.snapshot import EXPORT_MARK, application_of

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, "SQLITE_FULL", "SQLITE_IOERR_WRITE")


def check_replaceable(out: Path, source: Path) -> None:
    own_files = [Path(f"{source.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]
    if out.resolve() in own_files or (out.exists() and source.exists() and out.samefile(source)):
        raise UserError(f"{out} is the database that is being read. Choose another name.")
    if out.is_dir():
        raise UserError(f"{out} is a folder. Give the name of a file.")
    if out.exists() and not out.is_file():
        raise UserError(f"{out} is not an ordinary file. Give the name of one.")
    if application_of(out) not in (None, EXPORT_MARK):
        raise UserError(f"{out} is a database and not an earlier export, so it is left alone. Choose another name.")
    if Path(f"{out}-wal").exists():  # SQLite would play that journal into the new file
        raise UserError(f"{out}-wal shows that another program has {out.name} open. Close it, or choose another name.")


@contextmanager
def workspace(folder: Path) -> Iterator[Path]:
    """A private folder on the destination's volume, so that a file can be moved into place in one step."""
    folder.mkdir(parents=True, exist_ok=True)
    if not os.access(folder, os.W_OK):
        raise UserError(f"You may not write in {folder.resolve()}. Choose another folder.")
    try:
        with tempfile.TemporaryDirectory(prefix=".", dir=folder) as name:
            yield Path(name)
    except (OSError, StorageError) as error:
        if getattr(error, "errno", getattr(error.__cause__, "sqlite_errorname", None)) not in _NO_ROOM:
            raise
        raise StorageError(f"Writing in {folder.resolve()} failed. Check that its disk has room.") from error


def publish(finished: Path, out: Path) -> None:
    finished.chmod(0o600)
    with finished.open("rb+") as file:
        os.fsync(file.fileno())
    finished.replace(out)
