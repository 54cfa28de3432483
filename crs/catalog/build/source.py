"""A product file of any format as columns of text."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from crs.catalog.build.cells import plain, tidied
from crs.catalog.build.feed import is_feed, read_feed
from crs.catalog.build.job import Options, Progress, Report
from crs.catalog.build.listings import GIVE_UP, is_json, read_listings
from crs.catalog.build.records import categories_of, flattened
from crs.catalog.build.sampling import sample, wanted_rows
from crs.catalog.build.shops import plain_table, shop_of
from crs.catalog.build.vocabulary import VOCABULARY, header_words
from crs.catalog.build.workbook import is_workbook, read_workbook
from crs.catalog.survey import Limits
from crs.catalog.table import Row, Table, read_table
from crs.errors import UserError

LIMITS = Limits(size=400_000_000, lines=5_000_000, cells=100_000_000)
MAX_COLUMNS = 2_000
LISTING_COLUMNS = 150  # listings have thousands of rare keys between them
BOOKKEEPING = "about the listing, not the product"


@dataclass(frozen=True)
class Source:
    columns: dict[str, list[str]]  # an empty text is a missing value
    lines: list[int]
    sparse: bool = False  # each product has fields of its own choosing, so a blank says nothing

    def column(self, name: str) -> str:
        """The header that a person means by a name."""
        found = [header for header in self.columns if header_words(header) == header_words(name)]
        if not found:
            raise UserError(f"There is no column '{name}'. The columns are {', '.join(self.columns)}.")
        return name if name in found else found[0]


def _names(header: list[str]) -> list[str]:
    seen: Counter[str] = Counter()
    names = []
    for at, cell in enumerate(header, 1):
        name = plain(cell) or f"Unnamed {at}"
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} {seen[name]}")
    return names


def _skipped(lines: list[int], why: str) -> list[str]:
    return [f"Skipped {len(lines):,} line(s) {why}: {', '.join(map(str, lines[:10]))}."] if lines else []


def _check_header(path: Path, table: Table) -> None:
    where = f"{path}:{table.header_line}"
    if not 2 <= sum(map(bool, table.header)) <= MAX_COLUMNS:
        raise UserError(f"{where}: a product table has 2 to {MAX_COLUMNS} columns, split by , ; | or tabs")
    if sum(bool(re.fullmatch(r"\W?[\d.,]+", cell)) for cell in table.header) > len(table.header) / 5:
        raise UserError(f"{where}: this row holds figures, not column names; add a header row")


def _is_total(cells: list[str]) -> bool:
    return next(filter(None, cells), "").lower().rstrip(":") in VOCABULARY.totals and not all(cells)


def _whole_rows(path: Path, table: Table, report: Report) -> Iterator[Row]:
    """Each as wide as the header."""
    width, broken, totals = len(table.header), list[int](), list[int]()
    for line, cells in table.rows:
        if any(cells[width:]):  # its figures may stand under the wrong headers
            broken.append(line)
            if len(broken) > GIVE_UP + (line - table.header_line) / 2:
                break
        elif _is_total(cells):
            totals.append(line)
        else:
            yield line, cells + [""] * (width - len(cells))
    if len(broken) > 1 and len(broken) > (broken[-1] - table.header_line) / 2:
        raise UserError(f"{path}:{broken[0]}: most rows have more cells than the header has names")
    report.notes += _skipped(broken, "with more cells than the header, as when a separator isn't quoted")
    report.notes += _skipped(totals, "of totals")


def _categorised(table: Table, options: Options) -> Iterator[tuple[int, list[str], list[str]]]:
    places = [at for at, name in enumerate(table.header) if options.categories and VOCABULARY.says(name, "category")]
    for line, cells in table.rows:
        parts = (part for at in places for part in (cells[at], *re.split(r"[|>,¦]", cells[at])))
        yield line, cells, [part.strip() for part in parts]


def _memory_of_cells(cells: list[str]) -> int:
    return 60 * len(cells) - 52 * cells.count("") + sum(map(len, cells))


def _from_table(table: Table, options: Options, report: Report, progress: Progress) -> Source:
    _check_header(options.file, table)
    table = replace(table, rows=_whole_rows(options.file, table, report))
    if shop := shop_of(table.header):
        table, bookkeeping = plain_table(options.file, shop, table)
        report.left_out |= dict.fromkeys(bookkeeping, BOOKKEEPING)
    report.notes += table.notes
    held = sample(
        wanted_rows(_categorised(table, options), options, report, progress), _memory_of_cells, options, report
    )
    columns = {name: tidied([cells[at] for _, cells in held]) for at, name in enumerate(_names(table.header))}
    return Source(columns, [line for line, _ in held], sparse=shop is not None)


def _memory_of_listing(raw: bytes) -> int:
    return len(raw) + 100 * raw.count(b'":')


def _from_listings(options: Options, report: Report, progress: Progress) -> Source:
    broken: list[int] = []
    listings = ((line, raw, categories_of(record)) for line, raw, record in read_listings(options.file, broken))
    held = sample(wanted_rows(listings, options, report, progress), _memory_of_listing, options, report)
    report.notes += _skipped(broken, "that hold no JSON object")
    rows = [flattened(json.loads(raw)) for _, raw in held]
    uses = Counter(name for row in rows for name in row)
    names = sorted(dict(uses.most_common(LISTING_COLUMNS)), key=list(uses).index)
    columns = [tidied([row.get(name, "") for row in rows]) for name in names]
    return Source(dict(zip(_names(names), columns, strict=True)), [line for line, _ in held], sparse=True)


def read_source(options: Options, report: Report, progress: Progress) -> Source:
    path = options.file
    if is_workbook(path):
        return _from_table(read_workbook(path), options, report, progress)
    if is_json(path):
        return _from_listings(options, report, progress)
    return _from_table(read_feed(path) if is_feed(path) else read_table(path, LIMITS), options, report, progress)
