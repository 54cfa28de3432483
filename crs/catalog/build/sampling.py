"""A seeded sample of the rows of a long file, drawn as it is read."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from rapidfuzz import process

from crs.catalog.build.job import Options, Progress, Report
from crs.errors import UserError
from crs.limits import size_in_words

HELD_ROWS = 20_000
ROW_MEMORY = 25_000  # bytes that a held row may take on average

T = TypeVar("T")


def _no_such_category(name: str, others: Iterable[str]) -> UserError:
    nearest = ", ".join(other for other, *_ in process.extract(name, list(others), limit=8))
    hint = f"The nearest are {nearest}." if nearest else "The file names no categories."
    return UserError(f"No product is in the category '{name}'. {hint}")


def wanted_rows(
    rows: Iterable[tuple[int, T, list[str]]], options: Options, report: Report, progress: Progress
) -> Iterator[tuple[int, T]]:
    """Of rows with their lines and categories, those in a category that was asked for, or else all."""
    wanted = {name.strip().casefold() for name in options.categories}
    others: Counter[str] = Counter()
    read = matched = 0
    for read, (line, row, categories) in enumerate(rows, 1):
        if read % 1000 == 0:
            progress("Reading", read, None)
        if not wanted or not wanted.isdisjoint(map(str.casefold, categories)):
            matched += 1
            yield line, row
        elif len(others) < HELD_ROWS:
            others.update(categories)
    progress("Reading", read, read)
    if not read:
        raise UserError(f"{options.file}: the file holds no products")
    if not matched:
        raise _no_such_category(options.categories[0], others)
    report.notes.append(f"Read {read:,} row(s)." + (f" {matched:,} are in the category." if wanted else ""))


def sample(
    rows: Iterable[tuple[int, T]], memory_of: Callable[[T], int], options: Options, report: Report
) -> list[tuple[int, T]]:
    """A reservoir sample, in the file's order."""
    size, rng = max(HELD_ROWS, 2 * options.keep), random.Random(options.seed)
    held: list[tuple[int, T]] = []
    count = memory = 0
    for count, (line, row) in enumerate(rows, 1):
        if len(held) < size:
            held.append((line, row))
            memory += memory_of(row)
        elif (slot := rng.randrange(count)) < size:
            memory += memory_of(row) - memory_of(held[slot][1])
            held[slot] = (line, row)
        if memory > size * ROW_MEMORY:
            most = size_in_words(size * ROW_MEMORY)
            raise UserError(f"{options.file}:{line}: the rows would take over {most} of memory; leave out some columns")
    if count > size:
        report.notes.append(f"Worked from a sample of {size:,} rows, drawn with seed {options.seed}.")
    return sorted(held, key=lambda entry: entry[0])
