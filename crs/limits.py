"""Reading what a person supplies without taking in more than a limit."""

from collections.abc import Iterator
from pathlib import Path
from typing import IO, AnyStr

from crs.errors import UserError

MAX_DOCUMENT = 2_000_000  # bytes of a file that is parsed whole; real ones are a tenth of that at most
MAX_TYPED = 100_000  # of a line to `chat` or the terminal


def size_in_words(size: int) -> str:
    return f"{size // 10**6} MB" if size >= 10**6 else f"{size // 1000} KB"


def read_bytes(file: Path, limit: int = MAX_DOCUMENT) -> bytes:
    with file.open("rb") as stream:
        content = stream.read(limit + 1)
    if len(content) > limit:
        raise UserError(f"{file}: the file is over {size_in_words(limit)}, the limit for its kind")
    return content


def read_text(file: Path, limit: int = MAX_DOCUMENT) -> str:
    try:
        return read_bytes(file, limit).decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError:
        raise UserError(f"{file}: save it as UTF-8 text") from None


def cut_lines(stream: IO[AnyStr], limit: int) -> Iterator[AnyStr]:
    """The lines. One that is over the limit comes cut to `limit + 1`, and the rest of it is passed over."""
    while line := stream.readline(limit + 1):
        yield line
        while len(line) > limit and line[-1:] not in ("\n", b"\n"):
            line = stream.readline(limit + 1)
