"""A quick pass over a CSV file's bytes, which finds its encoding and refuses an oversized file before it is parsed."""

import codecs
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import ftfy

from crs.errors import UserError
from crs.limits import size_in_words

SEPARATORS = ",;\t|"
MAX_ROW = 2_000_000  # bytes, of a CSV row or a JSON line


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
    """Returns the encoding, which the first block that isn't UTF-8 decides."""
    blocks, decoder, encoding = _blocks(path, file, limits), codecs.getincrementaldecoder("utf-8")(), "utf-8"
    try:
        for block in blocks:
            decoder.decode(block)
        decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        wide = error.object.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # a block can end mid-character
        encoding = "utf-16" if wide else ftfy.guess_bytes(error.object)[1]
    for _ in blocks:
        pass
    return encoding
