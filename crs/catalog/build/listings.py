"""Read JSON Lines, above all Amazon Reviews 2023 item metadata: raw, or as the Hugging Face loader gives it."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from crs.catalog.survey import MAX_ROW, row_too_long
from crs.catalog.table import opened
from crs.errors import UserError
from crs.limits import cut_lines, size_in_words

MEAN_LINE = 50_000  # bytes; Amazon's listings take about 3,000
SLACK = 10 * MAX_ROW  # read before the mean is judged
GIVE_UP = 1_000  # bad lines beyond the number of good ones
# Fields that are read in a way of their own, or that say nothing about the product.
_SPECIAL = {"details", "images", "store", "brand", "categories", "main_category", "videos", "bought_together"}

Listing = dict[str, Any]


def is_json(path: Path) -> bool:
    with opened(path) as file:
        start = file.read(1000).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n[")
    return start.startswith(b"{") or not {".json", ".jsonl", ".ndjson"}.isdisjoint(map(str.lower, path.suffixes[-2:]))


def _object(text: str | bytes) -> Listing | None:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _check_size(path: Path, line: int, raw: bytes, size: int, good: int) -> None:
    if len(raw) > MAX_ROW:
        raise row_too_long(path, line)
    if size > SLACK + good * MEAN_LINE:
        raise UserError(
            f"{path}:{line}: the lines take over {size_in_words(MEAN_LINE)} a product; leave out long fields"
        )
    if line > 10 * (good + GIVE_UP):
        raise UserError(f"{path}:{line}: nearly every line is empty; write one product a line")


def read_listings(path: Path, broken: list[int]) -> Iterator[tuple[int, bytes, Listing]]:
    """Each listing with its line number and its bytes, which take less memory to hold. Bad lines go in `broken`."""
    good = size = 0
    with opened(path) as file:
        for line, raw in enumerate(cut_lines(file, MAX_ROW), 1):
            size += len(raw)
            _check_size(path, line, raw, size, good)
            if listing := _object(raw):
                good += 1
                yield line, raw, listing
            elif raw.strip():
                broken.append(line)
                if len(broken) >= good + GIVE_UP:
                    break
    if len(broken) >= max(good, 1):
        raise UserError(
            f"{path}:{broken[0]}: not JSON Lines: one JSON object a line, in UTF-8, with no array around them"
        )


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def categories_of(listing: Listing) -> list[str]:
    """`main_category` is often wrong, so it counts only for a listing that has no other."""
    names = _list(listing.get("categories") or listing.get("category") or listing.get("main_category"))
    return [name for entry in names for name in _list(entry) if isinstance(name, str)]


def _picture(images: Any) -> str:
    """The first image's address, from a list of images or from a dict of lists."""
    for image in _list(images):
        sizes = (image.get("large"), image.get("hi_res"), image.get("thumb")) if isinstance(image, dict) else (image,)
        for address in (address for size in sizes for address in _list(size)):
            if isinstance(address, str):
                return address
    return ""


def _text(value: Any, joiner: str = ", ") -> str:
    if isinstance(value, list):
        return joiner.join(part for part in value if isinstance(part, str))
    if isinstance(value, float):
        return f"{value!r}0" if repr(value)[-4:-3] == "." else repr(value)  # 1.299 in JSON is never 1,299
    return "" if value is None or isinstance(value, dict) else str(value)


def flattened(raw: bytes) -> dict[str, str]:
    """A listing as a row of text, with its details as columns."""
    listing = json.loads(raw)
    details = listing.get("details")
    details = (_object(details) if isinstance(details, str) else details) or {}
    details = {" ".join(k.split()).capitalize(): v for k, v in details.items()} if isinstance(details, dict) else {}
    prose = [_text(listing.pop(name, None), " ") for name in ("features", "description")]
    row = {
        "brand": _text(details.pop("Brand", None) or listing.get("brand") or listing.get("store")),
        "image": _picture(listing.get("images")),
        "description": " ".join(prose).strip(),
        "category": "".join(categories_of(listing)[-1:]),
    }
    row |= {name: _text(value) for name, value in listing.items() if name not in _SPECIAL and value is not None}
    row |= {name: _text(value) for name, value in details.items()}
    return {name: text for name, text in row.items() if text}
