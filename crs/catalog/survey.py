"""A quick pass over a CSV file's bytes, which finds its encoding and refuses an oversized file before it is parsed."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import chardet

from crs.errors import UserError
from crs.limits import size_in_words

SEPARATORS = ",;\t|"
MAX_ROW = 2_000_000  # bytes, of a CSV row or a JSON line
SAMPLE = 100_000  # bytes
# What spreadsheets save. The many rarer code pages would only be wrong guesses.
CODE_PAGES = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    *(f"cp{n}" for n in (*range(1250, 1259), 874, 932, 949)),
    "gb18030",
    "big5",
)
LIKELIER: dict[str | None, int] = {"Windows-1252": 2, "utf-8": 2}  # a lone £ fits many code pages equally well


@dataclass(frozen=True)
class Limits:
    size: int
    lines: int
    cells: int


def row_too_long(path: Path, line: int) -> UserError:
    return UserError(f"{path}:{line}: the line is over {size_in_words(MAX_ROW)}; write one product a line")


def _blocks(path: Path, file: IO[bytes], limits: Limits) -> Iterator[bytes]:
    size = lines = cells = 0
    while block := file.read(MAX_ROW + 1):
        block += file.readline(1000)  # so that it seldom ends inside a character
        breaks = max(block.count(b"\n"), block.count(b"\r"))
        if not breaks and len(block) > MAX_ROW:
            raise row_too_long(path, lines + 1)
        size, lines = size + len(block), lines + breaks
        cells += max(block.count(separator) for separator in SEPARATORS.encode())
        if size > limits.size or lines > limits.lines or cells > limits.cells:
            most = f"{size_in_words(limits.size)}, {limits.lines:,} lines and {limits.cells:,} cells"
            raise UserError(f"{path}: the file is too large; it may hold {most}")
        yield block


def survey(path: Path, file: IO[bytes], limits: Limits) -> str:
    """Returns the encoding, as the first lines that aren't plain ASCII show it."""
    sample = b""
    for block in _blocks(path, file, limits):
        if len(sample) < SAMPLE and not block.isascii():
            sample += b"\n".join(line for line in block.splitlines() if not line.isascii())
    guesses = chardet.detect_all(sample, ignore_threshold=True, include_encodings=CODE_PAGES)
    return max(guesses, key=lambda one: one["confidence"] * LIKELIER.get(one["encoding"], 1))["encoding"] or "utf-8"
