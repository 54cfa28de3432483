"""A product from JSON or XML as a row of text. Amazon Reviews 2023 item metadata has fields of its own."""

import json
from collections.abc import Iterator
from typing import Any

from crs.catalog.build.cells import MAX_MARKUP, VARIANTS, typed_text
from crs.catalog.build.vocabulary import VOCABULARY

DEPTH = 4
# Fields that are read in a way of their own, or that say nothing about the product.
_SPECIAL = {"details", "images", "store", "categories", "main_category", "videos", "bought_together", "author"}

Record = dict[str, Any]


def json_object(text: str | bytes) -> Record | None:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _texts(value: Any) -> list[str]:
    return [text for entry in _list(value) for text in _list(entry) if isinstance(text, str)]


def categories_of(record: Record) -> list[str]:
    """`main_category` is often wrong, so it counts only for a listing that has no other."""
    return _texts(record.get("categories") or record.get("category") or record.get("main_category"))


def _picture(images: Any) -> str:
    """The first image's address, from a list of images or from a dict of lists."""
    for image in _list(images):
        sizes = (
            [image.get(size) for size in ("large", "hi_res", "src", "url", "thumb")]
            if isinstance(image, dict)
            else image
        )
        if addresses := _texts(sizes):
            return addresses[0]
    return ""


def _by_role(value: Record, role: str) -> str:
    found = (inner for key, inner in value.items() if VOCABULARY.says(key, role) and not isinstance(inner, dict))
    return next(
        (", ".join(map(typed_text, inner)) if isinstance(inner, list) else typed_text(inner) for inner in found), ""
    )


def _of_object(name: str, value: Record, depth: int) -> Iterator[tuple[str, str]]:
    """An object may be a figure with its unit, a named specification, a thing with a name, or a group of fields."""
    label, amount = _by_role(value, "spec_name"), _by_role(value, "spec_value")
    if amount:
        yield label or name, f"{amount} {_by_role(value, 'spec_unit')}".strip()
    elif label and depth:
        yield name, label
    else:
        parent = "" if VOCABULARY.says(name, "group") else name
        unit = _by_role(value, "spec_unit")
        for key, inner in value.items():
            measured = f"{typed_text(inner)} {unit}" if unit and type(inner) in (int, float) and inner else inner
            if not VOCABULARY.says(key, "spec_unit"):
                yield from _fields(f"{parent} {key}".strip(), measured, depth + 1)


def _fields(name: str, value: Any, depth: int) -> Iterator[tuple[str, str]]:
    if depth > DEPTH:
        return
    if isinstance(value, dict):
        yield from _of_object(name, value, depth)
    elif isinstance(value, list) and not all(isinstance(entry, str) for entry in value):
        yield from (field for entry in value for field in _fields(name, entry, depth + 1))
    else:
        yield name, ", ".join(value) if isinstance(value, list) else typed_text(value)


def _details(record: Record) -> Record:
    details = record.get("details")
    details = json_object(details) if isinstance(details, str) else details
    return {" ".join(key.split()).capitalize(): v for key, v in details.items()} if isinstance(details, dict) else {}


def _listing(record: Record) -> Record:
    details = {key: value for key, value in _details(record).items() if not isinstance(value, dict)}
    prose = [text for name in ("features", "description") for text in _texts(record.get(name))]
    own = {"brand": details.pop("Brand", None) or record.get("brand") or record.get("store")}
    return record | own | {"description": " ".join(prose), "features": None} | details


def flattened(record: Record) -> dict[str, str]:
    """Nested fields become columns, with plain words for names."""
    amazon = "parent_asin" in record
    fields = _listing(record) if amazon else record
    row = {"image": [_picture(record.get("images"))], "category": categories_of(record)[-1:]}
    passed = _SPECIAL if amazon else {"images", "reviews"} | ({"category", "categories"} if row["category"] else set())
    for key, value in fields.items():
        for name, text in _fields(key, value, 1) if key not in passed else ():
            row.setdefault(name, []).append(text[:MAX_MARKUP])
    return {name: text for name, texts in row.items() if (text := VARIANTS.join(dict.fromkeys(filter(None, texts))))}
