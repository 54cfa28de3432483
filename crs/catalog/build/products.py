"""Turn rows into items, and drop those that repeat another."""

from collections import Counter
from collections.abc import Sequence

from rapidfuzz import fuzz

from crs.catalog.build.fields import Field
from crs.catalog.build.job import Report
from crs.catalog.build.source import Source
from crs.catalog.build.vocabulary import VOCABULARY
from crs.catalog.describe import value_words
from crs.catalog.model import Cell, Item, Schema
from crs.text import clipped, words

MAX_TITLE = 200  # Discord allows a card's title 256 characters
TELLING = 5  # known values, for two rows that share them all to be suspected of being one product
ALIKE = 85  # how alike their titles must then be, out of 100
COMPARED = 30  # earlier rows that a row is compared with, which keeps the work in step with the rows


def _title(name: str, brand: Cell) -> str:
    named = not isinstance(brand, str) or set(words(brand)[:1]) <= set(words(name))
    return clipped(name if named else f"{brand} {name}", MAX_TITLE)


def make_items(source: Source, roles: dict[str, str], fields: list[Field], noun: str, report: Report) -> list[Item]:
    """An item a row. Without an id in the file, the id is the row's line, so that any item can be traced back."""
    blank = [""] * len(source.lines)
    cells = {role: source.columns[roles[role]] if role in roles else blank for role in ("id", "picture", "description")}
    names = source.columns[roles["title"]] if "title" in roles else [f"{noun} {line}" for line in source.lines]
    uses = Counter(cells["id"])
    items = []
    for row, line in enumerate(source.lines):
        attributes = {field.key: field.cells[row] for field in fields}
        described = len(fields) < TELLING or any(cell is not None for cell in attributes.values())
        if words(names[row]) and described:
            own = cells["id"][row]
            item = Item(
                id=own if own and uses[own] == 1 else f"line-{line}",
                title=_title(names[row], attributes.get("brand")),
                description=cells["description"][row],
                picture=cells["picture"][row],
                attributes=attributes,
            )
            items.append(item)
    if skipped := len(source.lines) - len(items):
        report.notes.append(f"Skipped {skipped:,} row(s) with no title, or with nothing else.")
    return items


def fullness(item: Item) -> float:
    """The share of an item's values that are known. The price counts for half, since nearly every player names one."""
    share = sum(cell is not None for cell in item.attributes.values()) / max(len(item.attributes), 1)
    return (share + (item.attributes["price"] is not None)) / 2 if "price" in item.attributes else share


def _name(item: Item) -> str:
    parts = words(item.title.replace("+", " plus "))
    return "".join(part for part in parts if part not in VOCABULARY.cosmetic) or "".join(parts)


def _agree(one: Sequence[Cell], other: Sequence[Cell]) -> bool:
    return all(a is None or b is None or a == b for a, b in zip(one, other, strict=True))


def without_repeats(items: list[Item], keep: int, report: Report) -> list[Item]:
    """Of rows that are one product, in another shop, colour or spelling, the fullest stays.

    Variants of one model, such as its sizes, stay only when the catalogue can't be filled without them.
    """
    keys = [key for key in items[0].attributes if key != "price" and not VOCABULARY.says(key, "cosmetic")]
    by_name: dict[str, list[tuple[Cell, ...]]] = {}
    by_values: dict[tuple[Cell, ...], list[str]] = {}
    seen: set[tuple[str, tuple[Cell, ...]]] = set()
    models, variants = list[int](), list[tuple[int, int]]()
    for row in sorted(range(len(items)), key=lambda row: -fullness(items[row])):
        name, values = _name(items[row]), tuple(items[row].attributes[key] for key in keys)
        priced = (items[row].attributes.get("price"), *values)
        siblings, twins = by_name.setdefault(name, []), by_values.setdefault(priced, [])
        telling = sum(cell is not None for cell in priced) >= TELLING
        if (
            (name, values) in seen
            or any(_agree(values, other) for other in siblings[:COMPARED])
            or (telling and any(fuzz.ratio(name, other) >= ALIKE for other in twins[:COMPARED]))
        ):
            continue
        if siblings:
            variants.append((len(siblings), row))
        else:
            models.append(row)
        seen.add((name, values))
        siblings.append(values)
        twins.append(name)
    kept = [row for _, row in sorted(variants)[: max(keep - len(models), 0)]]
    repeats = len(items) - len(models) - len(variants)
    report.notes.append(f"Dropped {repeats:,} duplicate(s) and {len(variants) - len(kept):,} variant(s) of one model.")
    return [items[row] for row in sorted(models + kept)]


def with_own_titles(items: list[Item], schema: Schema) -> list[Item]:
    """Players choose by title, so variants are told apart by the values in which they differ."""
    groups: dict[str, list[Item]] = {}
    for item in items:
        groups.setdefault(item.title.casefold(), []).append(item)
    titles = {}
    for group in (group for group in groups.values() if len(group) > 1):
        keys = sorted(schema.attributes, key=lambda key: (key == "price", -schema.attributes[key].importance))
        differing = [key for key in keys if len({item.attributes[key] for item in group} - {None}) > 1]
        differing = [key for key in differing if schema.attributes[key].type not in ("flag", "set")]
        differing = [key for key in differing[:2] if key != "price"] or differing
        marks = {
            item.id: ", ".join(value_words(schema.attributes[key], item.attributes[key]) for key in differing)
            for item in group
        }
        uses = Counter(marks.values())
        for item in group:
            mark = marks[item.id] if uses[marks[item.id]] == 1 else item.id
            titles[item.id] = f"{item.title} ({clipped(mark, 50)})"
    return [item.model_copy(update={"title": titles[item.id]}) if item.id in titles else item for item in items]
