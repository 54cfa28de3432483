"""Read products from JSON: an array, an object that wraps one, or JSON Lines."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from crs.catalog.build.records import Record, json_object
from crs.catalog.survey import MAX_ROW, row_too_long
from crs.catalog.table import opened
from crs.errors import UserError
from crs.limits import cut_lines, size_in_words

MEAN_LINE = 50_000  # bytes; Amazon's listings take about 3,000
SLACK = 10 * MAX_ROW  # read before the mean is judged
GIVE_UP = 1_000  # bad lines beyond the number of good ones
MAX_DOCUMENT, MAX_VALUES = 100_000_000, 5_000_000  # of a file that is read whole

Listings = Iterator[tuple[int, bytes, Record]]  # each with its line or place, and its bytes, which take less memory


def start_of(path: Path) -> bytes:
    """The first characters that aren't blank."""
    with opened(path) as file:
        return file.read(MAX_ROW + 1).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")


def is_json(path: Path) -> bool:
    named = not {".json", ".jsonl", ".ndjson"}.isdisjoint(map(str.lower, path.suffixes[-2:]))
    return named or start_of(path).lstrip(b"\0 \t\r\n[").startswith(b"{")


def read_whole(path: Path, mark: bytes) -> bytes:
    """Memory goes by the number of values, for each of which the format has one `mark` or so."""
    with opened(path) as file:
        content = file.read(MAX_DOCUMENT + 1)
    if len(content) > MAX_DOCUMENT or content.count(mark) > MAX_VALUES:
        most = f"{size_in_words(MAX_DOCUMENT)} and {MAX_VALUES:,} values"
        raise UserError(f"{path}: the file is too large; it may hold {most}. CSV and JSON Lines can hold more.")
    return content


def _wrapped(document: Any) -> list[Any]:
    """The longest list of objects in an object that is no product itself."""
    if not isinstance(document, dict) or not {"title", "name", "price"}.isdisjoint(map(str.lower, document)):
        return []
    lists = [value if isinstance(value, list) else _wrapped(value) for value in document.values()]
    return max((one for one in lists if one and isinstance(one[0], dict)), key=len, default=[])


def _from_document(path: Path, broken: list[int]) -> Listings:
    try:
        document = json.loads(read_whole(path, b","))
    except json.JSONDecodeError as error:
        raise UserError(f"{path}:{error.lineno}: not valid JSON: {error.msg.lower()}") from error
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path}: not readable as JSON; save it in UTF-8, as an array of products") from error
    for place, record in enumerate(document if isinstance(document, list) else _wrapped(document) or [document], 1):
        if isinstance(record, dict):
            yield place, json.dumps(record).encode(), record
        else:
            broken.append(place)


def _check_size(path: Path, line: int, raw: bytes, size: int, good: int) -> None:
    if len(raw) > MAX_ROW:
        raise row_too_long(path, line)
    if size > SLACK + good * MEAN_LINE:
        raise UserError(
            f"{path}:{line}: the lines take over {size_in_words(MEAN_LINE)} a product; leave out long fields"
        )
    if line > 10 * (good + GIVE_UP):
        raise UserError(f"{path}:{line}: nearly every line is empty; write one product a line")


def _from_lines(path: Path, broken: list[int]) -> Listings:
    good = size = 0
    with opened(path) as file:
        for line, raw in enumerate(cut_lines(file, MAX_ROW), 1):
            size += len(raw)
            _check_size(path, line, raw, size, good)
            if record := json_object(raw):
                good += 1
                yield line, raw, record
            elif raw.strip():
                broken.append(line)
                if len(broken) >= good + GIVE_UP:
                    break
    if len(broken) >= max(good, 1):
        raise UserError(f"{path}:{broken[0]}: not JSON Lines, which has one JSON object a line, in UTF-8")


def read_listings(path: Path, broken: list[int]) -> Listings:
    """The lines, or the places in an array, that hold no object go in `broken`."""
    first, *rest = start_of(path).strip().split(b"\n", 2)
    lines = any(map(json_object, [first, *rest[:1]])) and rest
    whole = first.startswith(b"[") or (first.startswith(b"{") and not lines)
    return (_from_document if whole else _from_lines)(path, broken)
