"""Read items.csv against a schema, and write it."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path

from crs.catalog.model import Attribute, Cell, Item, Schema, Span, Value
from crs.catalog.problems import CatalogError, Problem
from crs.catalog.survey import Limits
from crs.catalog.table import read_table

FIELDS = ("id", "title", "description", "picture")
FLAGS = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}

# A comma before exactly three digits could be a decimal mark or a thousands mark, so it is refused.
_NUMBER = re.compile(r"-?\d{1,30}(\.\d+|,(\d{1,2}|\d{4,}))?([eE][+-]?\d\d?)?")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")  # in doubt too, in a file that has decimal commas
# A spreadsheet runs text that starts like this as a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+@-]")
MAX_ID = 40
LIMITS = Limits(size=200_000_000, lines=200_000, cells=20_000_000)


def _key(attribute: Attribute, text: str) -> str:
    if text in attribute.values or not attribute.values:
        return text
    for key in attribute.values:
        if key.casefold() == text.casefold():
            return key
    raise ValueError(f"'{text}' is not one of {', '.join(attribute.values)}")


def _number(text: str) -> float:
    if not _NUMBER.fullmatch(text):
        raise ValueError(f"'{text}' is not a plain number; write it like 1234.5, with no unit or thousands mark")
    return float(text.replace(",", "."))


def _amount(text: str) -> float | Span:
    low, *high = map(_number, text.lower().split(" to ", 1))
    if high and high[0] < low:
        raise ValueError(f"'{text}' runs backwards; write the lower end first")
    return Span(low=low, high=high[0]) if high else low


def _cell(attribute: Attribute, text: str) -> Cell:
    if not text:
        return None
    if attribute.type == "number":
        return _amount(text)
    if attribute.type == "flag":
        if text.lower() not in FLAGS:
            raise ValueError(f"'{text}' is neither yes nor no")
        return FLAGS[text.lower()]
    if attribute.type == "set":
        return () if text.lower() == "none" else tuple(_key(attribute, part.strip()) for part in text.split("|"))
    return _key(attribute, text)


def _item(schema: Schema, row: dict[str, str]) -> Item:
    if not row.get("id") or not row.get("title"):
        raise ValueError("an item needs an id and a title")
    if len(row["id"]) > MAX_ID:
        raise ValueError(f"an id has at most {MAX_ID} characters")
    picture = row.get("picture", "")
    if not picture.startswith("https://") and Path(picture).name != picture:
        raise ValueError(f"picture: '{picture}' is neither a file name in pictures/ nor an https address")
    attributes = {}
    for key, attribute in schema.attributes.items():
        try:
            attributes[key] = _cell(attribute, row.get(key.lower(), ""))
        except ValueError as error:
            raise ValueError(f"{key}: {error}") from None
    return Item(**{field: row.get(field, "") for field in FIELDS}, attributes=attributes)


def _at(cells: list[str], places: set[int]) -> list[str]:
    return [end for place in places if place < len(cells) for end in cells[place].lower().split(" to ")]


def read_items(path: Path, schema: Schema) -> dict[int, Item]:
    """The items by line number."""
    table = read_table(path, LIMITS)
    header = [name.lower().replace(" ", "_") for name in table.header]
    faults = [f"no column '{key}'" for key in ("id", "title", *schema.attributes) if key.lower() not in header]
    faults += [f"two columns are named '{name}'" for name, count in Counter(header).items() if name and count > 1]
    if faults:
        raise CatalogError([Problem(path, table.header_line, fault) for fault in faults])
    items, lines, problems, rows = {}, dict[str, int](), [], list(table.rows)
    numeric = {header.index(key.lower()) for key, attribute in schema.attributes.items() if attribute.type == "number"}
    commas = any("," in cell and _NUMBER.fullmatch(cell) for _, cells in rows for cell in _at(cells, numeric))
    for line, cells in rows:
        try:
            if any(cells[len(header) :]):
                raise ValueError(f"{len(cells)} cells under {len(header)} columns; quote text that holds a separator")
            if commas and (doubtful := next(filter(_GROUPED.fullmatch, _at(cells, numeric)), None)):
                raise ValueError(f"'{doubtful}' is unclear beside decimal commas; use one decimal mark and no other")
            texts = (cell.removeprefix("'") if _FORMULA.match(cell) else cell for cell in cells)
            items[line] = item = _item(schema, dict(zip(header, texts, strict=False)))
            if lines.setdefault(item.id, line) != line:
                raise ValueError(f"the id '{item.id}' is also on line {lines[item.id]}")
        except ValueError as error:
            problems.append(Problem(path, line, str(error)))
    if problems or not items:
        raise CatalogError(problems or [Problem(path, table.header_line, "there are no items")])
    return items


def _written(cell: Cell) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, float):
        return f"{Decimal(repr(cell)).normalize():f}"
    if isinstance(cell, Span):
        cell = f"{_written(cell.low)} to {_written(cell.high)}"
    text = "|".join(cell) or "none" if isinstance(cell, tuple) else cell or ""
    return f"'{text}" if _FORMULA.match(text) else text


def write_items(path: Path, schema: Schema, items: Iterable[Item]) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # without the mark, Excel misreads UTF-8
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow([*FIELDS, *schema.attributes])
        for item in items:
            cells = [*(getattr(item, field) for field in FIELDS), *(item.attributes[key] for key in schema.attributes)]
            writer.writerow(map(_written, cells))


def with_open_values(schema: Schema, items: list[Item]) -> Schema:
    """Give each choice or set that lists no values the ones that the items use."""
    attributes = dict(schema.attributes)
    for key, attribute in attributes.items():
        if attribute.type in ("choice", "set") and not attribute.values:
            cells = [item.attributes[key] for item in items if item.attributes[key] is not None]
            used = sorted({str(value) for cell in cells for value in (cell if isinstance(cell, tuple) else [cell])})
            attributes[key] = attribute.model_copy(update={"values": {v: Value(label=v, names=(v,)) for v in used}})
    return schema.model_copy(update={"attributes": attributes})
