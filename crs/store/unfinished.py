"""The hidden name that a copy of the data has on its way into place, and its removal after a kill."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os import fsdecode
from pathlib import Path

from filelock import FileLock


def _hidden(out: Path) -> Path:
    return out.with_name(f".{out.name}.unfinished")


def _note(database: Path) -> Path:
    """It says which file is being written, since that can be in any folder."""
    return Path(f"{database.resolve()}.writing")


def _clear(note: Path) -> None:
    if note.exists() and (out := note.read_bytes()):
        _hidden(Path(fsdecode(out))).unlink(missing_ok=True)
    note.unlink(missing_ok=True)


@contextmanager
def hidden_name(out: Path, database: Path) -> Iterator[Path]:
    """A free name beside `out` for data from `database`. Whatever is left under it is removed."""
    note = _note(database)
    with FileLock(f"{note}.lock"):
        _clear(note)
        try:
            note.write_bytes(bytes(out.absolute()))
            _hidden(out).unlink(missing_ok=True)
            yield _hidden(out)
        finally:
            _clear(note)


def sweep(database: Path) -> None:
    """Remove what a killed command left. What is in use or out of reach is left for the next call."""
    note = _note(database)
    with suppress(OSError):  # a lock that is held is one too
        _hidden(database).unlink(missing_ok=True)  # of a restore
        if note.exists():
            with FileLock(f"{note}.lock", timeout=0):
                _clear(note)
