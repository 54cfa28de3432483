"""Find the columns that hold the title, brand, price, picture, description and id."""

import re
from collections.abc import Iterable

from crs.catalog.build.figures import read_cell
from crs.catalog.build.job import Options, Report
from crs.catalog.build.source import Source
from crs.catalog.build.vocabulary import VOCABULARY
from crs.catalog.items import MAX_ID
from crs.errors import UserError

PICTURE = re.compile(r"\.(png|jpe?g|webp|gif)\b", re.I)
LOOKED_AT = 500


def _share(cells: list[str], passes: Iterable[object]) -> float:
    return sum(map(bool, passes)) / max(len(cells), 1)


def _fits(role: str, header: str, cells: list[str]) -> bool:
    some = list(filter(None, cells))[:LOOKED_AT]
    named = bool(some) and VOCABULARY.says(header, role)
    if role == "picture":
        return _share(some, map(PICTURE.search, some)) > 0.5 or (named and some[0].startswith("http"))
    if role == "price" and named:
        figures = _share(some, (read_cell(text, money=True) for text in some))
        grades = len(some) > 20 and set(some) <= set("012345")
        return figures > 0.2 and not grades and not VOCABULARY.says(header, "not_price")
    if role == "id":
        return named and all(0 < len(text) <= MAX_ID for text in cells)
    return named


def _priced(cells: list[str]) -> bool:
    some = list(filter(None, cells))[:LOOKED_AT]
    return _share(some, (VOCABULARY.dimension(f.unit) == "money" for t in some for f in read_cell(t)[:1])) > 0.5


def _title(columns: dict[str, list[str]]) -> str | None:
    """The most varied of the columns that are named like a title; failing that, of those that hold names."""

    def variety(header: str) -> float:
        names = {text for text in columns[header] if re.search(r"[^\W\d]", text) and "://" not in text}
        return len(names) / len(columns[header])

    free = [header for header in columns if not VOCABULARY.says(header, "bookkeeping")]
    worded = (header for header in free if not any(map(read_cell, columns[header][:5])))
    for headers, least in (
        ([header for header in free if VOCABULARY.says(header, "title")], 0.0),
        ([header for header in free if VOCABULARY.says(header, "loose_title")], 0.1),
        (worded, 0.6),
    ):
        varieties = {header: variety(header) for header in headers}
        best = max(varieties.values(), default=0)
        if best > least:
            return next(header for header, found in varieties.items() if found >= 0.8 * best)
    return None


def find_roles(source: Source, options: Options, report: Report) -> dict[str, str]:
    """Headers by role. Further columns that fit a role are reported as left out."""
    roles = {role: source.column(name) for role, name in options.roles.items()}
    taken = {*roles.values(), *map(source.column, options.drop)}
    taken |= {
        header for name, kind in options.types.items() if not VOCABULARY.says(header := source.column(name), "price")
    }
    free = {header: cells for header, cells in source.columns.items() if header not in taken}
    for role in ("price", "brand", "picture", "id", "description"):
        fitting = [header for header, cells in free.items() if _fits(role, header, cells)]
        if role == "price" and not fitting and role not in roles:
            fitting = [h for h, cells in free.items() if _priced(cells) and not VOCABULARY.says(h, "not_price")]
        for header in fitting:
            del free[header]
            if roles.setdefault(role, header) != header:
                which = "the one given" if role in options.roles else "the first"
                report.left_out[header] = (
                    f"another {role} column; took {which}, '{roles[role]}'. Change it with --{role} \"{header}\""
                )
    if "title" not in roles and (title := _title(free) or roles.get("description")):
        roles["title"] = title
    if not roles.keys() & {"title", "brand", "price"}:
        raise UserError(
            f"{options.file}: found no title, brand or price among the columns {', '.join(source.columns)[:300]}. "
            "Name one with --title."
        )
    for role in ("title", "brand", "price", "picture", "description", "id"):
        report.roles[role] = f"'{roles[role]}'" if role in roles else f"none found; name one with --{role} COLUMN"
    return roles
