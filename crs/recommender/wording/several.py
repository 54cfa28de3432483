"""Speaking of several shown items at once."""

from collections.abc import Sequence

from crs.catalog.describe import listed, plural
from crs.recommender.rows import Row
from crs.recommender.wording.sentences import name


def names(rows: Sequence[Row]) -> str:
    return listed(map(name, rows))


def all_of(rows: Sequence[Row]) -> str:
    return "both" if len(rows) == 2 else f"all {len(rows)}"


def none_of(rows: Sequence[Row]) -> str:
    return "Neither" if len(rows) == 2 else "None of them"


def each(stated: Sequence[tuple[Row, str]]) -> str:
    """A fact for each item, with those alike together."""
    groups: dict[str, list[Row]] = {}
    for row, words in stated:
        groups.setdefault(words, []).append(row)
    clauses = [f"{names(rows)} {plural(words) if len(rows) > 1 else words}" for words, rows in groups.items()]
    return ", while ".join(clauses) if len(clauses) == 2 else "; ".join(clauses)


def after_naming(best: Sequence[Row], stated: str) -> str:
    """The facts, with "it" for a sole winner that has just been named."""
    alone = len(best) == 1 and not stated.removeprefix(name(best[0])).startswith((" and the ", ", the "))
    return stated.replace(name(best[0]), "it", 1) if alone else stated
