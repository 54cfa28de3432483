"""Write a set of new files: all of them, or none."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path


def write_new(files: Mapping[Path, str], private: Path) -> None:
    """Fails rather than overwrite, and then takes back what it made. Only its owner can read `private`."""
    with ExitStack() as undo:
        for path, text in files.items():
            for folder in reversed(path.parents):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            path.touch(0o600 if path == private else 0o666, exist_ok=False)
            undo.callback(path.unlink)
            try:
                path.write_text(text.rstrip() + "\n", encoding="utf-8")
            except OSError as error:  # a full disk names no file
                raise OSError(error.errno, error.strerror, str(path)) from error
        undo.pop_all()
