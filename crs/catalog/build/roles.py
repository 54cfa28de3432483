"""Find the columns that hold the title, brand, price, picture, description and id."""

import re

from crs.catalog.build.figures import read_cell
from crs.catalog.build.job import Options, Report
from crs.catalog.build.prices import LOOKED_AT, price_columns
from crs.catalog.build.source import Source
from crs.catalog.build.vocabulary import VOCABULARY
from crs.catalog.items import MAX_ID
from crs.errors import UserError

PICTURE = re.compile(r"\.(png|jpe?g|webp|gif)\b", re.I)
ROLES = ("title", "brand", "price", "picture", "description", "id")

Columns = dict[str, list[str]]


def _fits(role: str, header: str, cells: list[str]) -> bool:
    some = list(filter(None, cells))[:LOOKED_AT]
    named = bool(some) and VOCABULARY.says(header, role)
    if role == "picture":
        return len(list(filter(PICTURE.search, some))) > len(some) / 2 or (named and some[0].startswith("http"))
    if role == "id":
        return named and all(0 < len(text) <= MAX_ID for text in cells)
    return named and not all(map(str.isdigit, some))


def _fitting(role: str, free: Columns) -> list[str]:
    """The best first."""
    return price_columns(free) if role == "price" else [header for header in free if _fits(role, header, free[header])]


def _variety(cells: list[str]) -> float:
    return len({text for text in cells if re.search(r"[^\W\d]", text) and "://" not in text}) / len(cells)


def _most_varied(columns: Columns, headers: list[str], least: float) -> str | None:
    varieties = {header: _variety(columns[header]) for header in headers}
    best = max(varieties.values(), default=0)
    return next((header for header in headers if varieties[header] >= 0.8 * best and best > least), None)


def _title(columns: Columns) -> str | None:
    """The most varied of the columns that are named like a title; failing that, of those that hold names."""
    free = [header for header in columns if not VOCABULARY.says(header, "bookkeeping")]
    return (
        _most_varied(columns, [header for header in free if VOCABULARY.says(header, "title")], 0.0)
        or _most_varied(columns, [header for header in free if VOCABULARY.says(header, "loose_title")], 0.1)
        or _most_varied(columns, [header for header in free if not any(map(read_cell, columns[header][:5]))], 0.6)
    )


def _free(source: Source, options: Options) -> Columns:
    """The columns about which the person has said nothing that rules out a role."""
    typed = [name for name in options.types if not VOCABULARY.says(name, "price")]
    taken = set(map(source.column, [*options.roles.values(), *options.drop, *typed]))
    return {header: cells for header, cells in source.columns.items() if header not in taken}


def find_roles(source: Source, options: Options, report: Report) -> dict[str, str]:
    """Headers by role. Further columns that fit a role are reported as left out."""
    roles, free = {role: source.column(name) for role, name in options.roles.items()}, _free(source, options)
    for role in ("price", "brand", "picture", "id", "description"):
        for header in _fitting(role, free):
            del free[header]
            if roles.setdefault(role, header) != header:
                report.left_out[header] = (
                    f"another {role} column; took '{roles[role]}'. Change it with --{role} \"{header}\""
                )
    if title := roles.get("title") or _title(free) or roles.get("description"):
        roles["title"] = title
    if not roles.keys() & {"title", "brand", "price"}:
        raise UserError(
            f"{options.file}: found no title, brand or price among the columns {', '.join(source.columns)[:300]}. "
            "Name one with --title."
        )
    report.roles = {
        role: f"'{roles[role]}'" if role in roles else f"none found; name one with --{role} COLUMN" for role in ROLES
    }
    return roles
