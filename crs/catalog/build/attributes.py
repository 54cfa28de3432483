"""Decide which of a file's columns become attributes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from crs.catalog.build.brands import brands_in
from crs.catalog.build.column import derived, read_column
from crs.catalog.build.decimals import AmbiguousError
from crs.catalog.build.fields import TITLES, Field, UnusableError, read_field
from crs.catalog.build.job import Hints, Options, Report
from crs.catalog.build.pairs import with_gaps_filled, with_pairs_joined
from crs.catalog.build.phrases import figures_in_phrases
from crs.catalog.build.prices import price_cells
from crs.catalog.build.screening import unrelated
from crs.catalog.build.source import Source
from crs.catalog.items import FIELDS
from crs.catalog.model import Item

MAX_ATTRIBUTES = 40


def _hints(source: Source, options: Options, header: str) -> Hints:
    def given(choices: Mapping[str, str]) -> str | None:
        return next((value for name, value in choices.items() if source.column(name) == header), None)

    return Hints(given(options.types), given(options.units), given(options.decimals), given(options.ranges))


def _with_blanks_as_no(fields: list[Field]) -> list[Field]:
    """In a table that never says no, a blank under a column of yeses is how it says no."""
    if any(False in field.cells for field in fields if field.type == "flag"):
        return fields
    return [
        replace(f, cells=[bool(cell) for cell in f.cells], notes=["blank is read as no, as the file never says no"])
        if f.type == "flag" and None in f.cells
        else f
        for f in fields
    ]


def _with_own_keys(fields: list[Field]) -> list[Field]:
    taken, renamed = {*FIELDS, ""}, []
    for field in fields:
        key, copy = field.key, 1
        while key in taken:
            key = f"{field.key or 'column'}_{(copy := copy + 1)}"
        taken.add(key)
        renamed.append(replace(field, key=key))
    return renamed


def with_added(items: list[Item], fields: list[Field], added: list[Field]) -> tuple[list[Item], list[Field]]:
    """The items and the attributes, with further attributes that have a value for each item."""
    added = _with_own_keys(fields + added)[len(fields) :]
    filled = [
        item.model_copy(update={"attributes": item.attributes | {field.key: field.cells[row] for field in added}})
        for row, item in enumerate(items)
    ]
    return filled, fields + added


def _fields(source: Source, header: str, role: str | None, hints: Hints) -> list[Field]:
    if role == "price":
        cells, currency = price_cells(source, header)
        price = read_field(header, cells, replace(hints, type="number", money=True, currency=currency))
        return [replace(price, key=role, label=role)]
    if role == "brand":
        return [replace(read_field(header, source.columns[header], Hints("choice")), key=role, label=role)]
    # Everything that reads `price` or `brand` expects the real thing.
    fields = read_column(source, header, hints)
    return [replace(f, key=f"{f.key}_note") if f.key in ("price", "brand") else f for f in fields]


def _from_columns(source: Source, roles: dict[str, str], hints: dict[str, Hints], report: Report) -> Iterator[Field]:
    wanted: dict[str, str | None] = {roles[role]: role for role in ("price", "brand") if role in roles}
    wanted |= {h: None for h in source.columns if h not in roles.values() and h not in report.left_out}
    for header, role in wanted.items():
        try:
            yield from _fields(source, header, role, hints[header])
        except AmbiguousError as error:
            report.left_out[header] = f"ambiguous: {error}"
        except UnusableError as error:
            report.left_out[header] = str(error)


def _from_titles(titles: list[str], roles: dict[str, str]) -> Iterator[Field]:
    if "brand" not in roles and (brands := brands_in(titles)):
        yield replace(read_field("brand", brands, Hints("choice")), header=TITLES, notes=["their first word"])
    yield from derived(TITLES, figures_in_phrases("", titles), "found inside them")


def _said_once(fields: list[Field], report: Report) -> list[Field]:
    """Of attributes that give one thing, such as a colour or a playing time, one stays: the first that is well filled,
    or one that gives ranges.
    """
    kept: dict[str, Field] = {}
    for field in fields:
        first = kept.setdefault(field.meaning, field)
        if field.known > 2 * first.known or (field.ranged and not first.ranged and field.header != TITLES):
            kept[field.meaning] = field
    headers = {field.header for field in kept.values()} | {TITLES}
    report.left_out |= {
        f.header: f"says what '{kept[f.meaning].header}' does" for f in fields if f.header not in headers
    }
    return list(kept.values())


def _surplus(fields: list[Field], source: Source, roles: dict[str, str]) -> dict[str, str]:
    """Headers, with why each is left out."""
    named = [source.columns[roles[role]] for role in ("brand", "title") if role in roles and "title" in roles]
    titles = [names[-1] and " ".join(names) for names in zip(*named, strict=True)]
    stray = sorted(unrelated(fields, titles)) if titles else []
    worth = Counter({f.header: f.known * f.concept.importance for f in fields if f.header not in stray})
    least = [header for header, _ in worth.most_common()[MAX_ATTRIBUTES:]]
    return dict.fromkeys(stray, "unrelated: it changes at random between rows of the same product") | dict.fromkeys(
        least, f"not among the {MAX_ATTRIBUTES} fullest columns"
    )


def find_attributes(source: Source, roles: dict[str, str], options: Options, report: Report) -> list[Field]:
    """Price and brand come first, then the other columns in the file's order."""
    report.left_out |= {source.column(name): "dropped as asked" for name in options.drop}
    hints = {header: _hints(source, options, header) for header in source.columns}
    fields = with_gaps_filled(with_pairs_joined(list(_from_columns(source, roles, hints, report))))
    fields = fields if source.sparse else _with_blanks_as_no(fields)
    chosen = {*roles.values(), *(header for header in hints if hints[header] != Hints())}
    report.left_out |= {header: why for header, why in _surplus(fields, source, roles).items() if header not in chosen}
    fields = [field for field in fields if field.header not in report.left_out]
    fields += _from_titles(source.columns[roles["title"]], roles) if "title" in roles else []
    return _with_own_keys(_said_once(fields, report))
