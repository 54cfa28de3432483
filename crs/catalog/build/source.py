"""A product file as columns of text. A long file is streamed, and a seeded sample of its rows is held."""

import html
import random
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from rapidfuzz import process

from crs.catalog.build.job import Options, Progress, Report
from crs.catalog.build.listings import GIVE_UP, categories_of, flattened, is_json, read_listings
from crs.catalog.build.vocabulary import VOCABULARY, header_words
from crs.catalog.survey import Limits
from crs.catalog.table import Row, read_table
from crs.errors import UserError
from crs.limits import size_in_words

LIMITS = Limits(size=400_000_000, lines=5_000_000, cells=100_000_000)
HELD_ROWS = 20_000
ROW_MEMORY = 25_000  # bytes that a held row may take on average
MAX_COLUMNS = 2_000
LISTING_COLUMNS = 150  # listings have thousands of rare keys between them
MAX_CELL = 3_000

T = TypeVar("T")

_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\ufeff\ud800-\udfff\ufffe\uffff]")
_MARKUP = re.compile(r"</?(?:a|b|i|u|p|br|li|ul|ol|em|div|span|strong|sup|sub|h\d)\b[^<>]*>|\x1b\[[\d;]*m", re.I)
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_ENTITY = re.compile(r"&#?\w+;")


@dataclass(frozen=True)
class Source:
    columns: dict[str, list[str]]  # an empty text is a missing value
    lines: list[int]
    listings: bool = False

    def column(self, name: str) -> str:
        """The header that a person means by a name."""
        found = [header for header in self.columns if header_words(header) == header_words(name)]
        if not found:
            raise UserError(f"There is no column '{name}'. The columns are {', '.join(self.columns)}.")
        return name if name in found else found[0]


def tidy(cell: str) -> str:
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _MARKUP.sub(" ", cell[:MAX_CELL]))
    text = unicodedata.normalize("NFC", " ".join(_UNSEEN.sub(" ", text).translate(_FULL_WIDTH).split()))
    return "" if text.lower() in VOCABULARY.missing else text


def _tidied(cells: list[str]) -> list[str]:
    tidied = {cell: tidy(cell) for cell in set(cells)}
    return [tidied[cell] for cell in cells]


def _memory_of_cells(cells: list[str]) -> int:
    return 60 * len(cells) - 52 * cells.count("") + sum(map(len, cells))


def _memory_of_listing(raw: bytes) -> int:
    return len(raw) + 100 * raw.count(b'":')


def _held(
    rows: Iterable[tuple[int, T, list[str]]],
    memory_of: Callable[[T], int],
    options: Options,
    report: Report,
    progress: Progress,
) -> list[tuple[int, T]]:
    """Reservoir-sample the rows, each with its line and its categories, that are in a wanted category."""
    wanted = {name.strip().casefold() for name in options.categories}
    size, rng = max(HELD_ROWS, 2 * options.keep), random.Random(options.seed)
    held: list[tuple[int, T]] = []
    others: Counter[str] = Counter()
    read = matched = memory = 0
    for read, (line, row, categories) in enumerate(rows, 1):
        if read % 1000 == 0:
            progress("Reading", read, None)
        if wanted and wanted.isdisjoint(name.casefold() for name in categories):
            others.update(categories if len(others) < HELD_ROWS else ())
            continue
        matched += 1
        if len(held) < size:
            held.append((line, row))
            memory += memory_of(row)
        elif (slot := rng.randrange(matched)) < size:
            memory += memory_of(row) - memory_of(held[slot][1])
            held[slot] = (line, row)
        if memory > size * ROW_MEMORY:
            most = size_in_words(size * ROW_MEMORY)
            raise UserError(f"{options.file}:{line}: the rows would take over {most} of memory; leave out some columns")
    progress("Reading", read, read)
    if not read:
        raise UserError(f"{options.file}: the file holds no products")
    if not held:
        nearest = ", ".join(name for name, *_ in process.extract(options.categories[0], list(others), limit=8))
        hint = f"The nearest are {nearest}." if nearest else "The file names no categories."
        raise UserError(f"No product is in the category '{options.categories[0]}'. {hint}")
    report.notes.append(f"Read {read:,} row(s)." + (f" {matched:,} are in the category." if wanted else ""))
    if matched > size:
        report.notes.append(f"Worked from a sample of {size:,} rows, drawn with seed {options.seed}.")
    return sorted(held, key=lambda entry: entry[0])


def _names(header: list[str]) -> list[str]:
    seen: Counter[str] = Counter()
    names = []
    for at, cell in enumerate(header, 1):
        name = " ".join(_UNSEEN.sub(" ", cell).split()) or f"Unnamed {at}"
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} {seen[name]}")
    return names


def _from_table(options: Options, report: Report, progress: Progress) -> Source:
    table = read_table(options.file, LIMITS)
    where = f"{options.file}:{table.header_line}"
    if not 2 <= sum(map(bool, table.header)) <= MAX_COLUMNS:
        raise UserError(f"{where}: a product table has 2 to {MAX_COLUMNS} columns, split by , ; | or tabs")
    if sum(bool(re.fullmatch(r"\W?[\d.,]+", cell)) for cell in table.header) > len(table.header) / 5:
        raise UserError(f"{where}: this row holds figures, not column names; add a header row")
    names, broken, totals = _names(table.header), list[int](), list[int]()
    grouping = [at for at, name in enumerate(names) if options.categories and VOCABULARY.says(name, "category")]

    def whole(rows: Iterable[Row]) -> Iterator[tuple[int, list[str], list[str]]]:
        for line, cells in rows:
            if any(cells[len(names) :]):  # its figures may stand under the wrong headers
                broken.append(line)
                if len(broken) > GIVE_UP + (line - table.header_line) / 2:
                    break
                continue
            if next(filter(None, cells)).lower().rstrip(":") in VOCABULARY.totals and not all(cells):
                totals.append(line)
                continue
            cells += [""] * (len(names) - len(cells))
            yield line, cells, [part.strip() for at in grouping for part in re.split(r"[|>]", cells[at])]
        if len(broken) > 1 and len(broken) > (broken[-1] - table.header_line) / 2:
            raise UserError(f"{options.file}:{broken[0]}: most rows have more cells than the header has names")

    held = _held(whole(table.rows), _memory_of_cells, options, report, progress)
    report.notes += _skipped(broken, "with more cells than the header, as when a separator isn't quoted")
    report.notes += _skipped(totals, "of totals")
    columns = {name: _tidied([cells[at] for _, cells in held]) for at, name in enumerate(names)}
    return Source(columns, [line for line, _ in held])


def _skipped(lines: list[int], why: str) -> list[str]:
    return [f"Skipped {len(lines):,} line(s) {why}: {', '.join(map(str, lines[:10]))}."] if lines else []


def _from_listings(options: Options, report: Report, progress: Progress) -> Source:
    broken: list[int] = []
    listings = ((line, raw, categories_of(row)) for line, raw, row in read_listings(options.file, broken))
    held = _held(listings, _memory_of_listing, options, report, progress)
    report.notes += _skipped(broken, "that hold no JSON object")
    rows = [{name: text[:MAX_CELL] for name, text in flattened(raw).items()} for _, raw in held]
    common = {name for name, _ in Counter(name for row in rows for name in row).most_common(LISTING_COLUMNS)}
    names = dict.fromkeys(name for row in rows for name in row if name in common)
    columns = {
        header: _tidied([row.get(name, "") for row in rows])
        for header, name in zip(_names(list(names)), names, strict=True)
    }
    return Source(columns, [line for line, _ in held], listings=True)


def read_source(options: Options, report: Report, progress: Progress) -> Source:
    return (_from_listings if is_json(options.file) else _from_table)(options, report, progress)
