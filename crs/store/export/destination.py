"""Where a finished file may go: never over a study."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from crs.errors import UserError
from crs.store.research import EXPORT_MARK, application_of
from crs.store.unnamed import writing_in


def check_replaceable(out: Path, source: Path) -> None:
    own_files = [Path(f"{source.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", "-journal", ".journal")]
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
    """A private folder on the destination's volume. A kill leaves it behind, so it is not for people's words."""
    with writing_in(folder), tempfile.TemporaryDirectory(prefix=".", dir=folder) as name:
        yield Path(name)
