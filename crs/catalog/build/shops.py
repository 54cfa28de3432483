"""A shop's own export as a plain table, with a row a product. shops.yaml describes the formats."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from pathlib import Path

import yaml

from crs.catalog.build.cells import VARIANTS, tidy
from crs.catalog.build.vocabulary import VOCABULARY
from crs.catalog.model import Data
from crs.catalog.table import Row, Table
from crs.errors import UserError
from crs.limits import size_in_words

MAX_MEMORY = 400_000_000  # a product's rows can lie anywhere in the file, so all are held
MOST_COLUMNS = 150
ONCE = ("Description", "Image", "ID")  # a product has one of each, however many its variants have
OPTION = "Option: "  # starts the header of a column whose values are on offer side by side

_DETAIL = re.compile(r"(?:^|,)[^:,]*:([^:,]+):(.*?)(?=,[^:,]*:[^:,]+:|$)")

Product = dict[str, dict[str, None]]  # by plain name, its distinct values in order


class Shop(Data):
    name: str
    signs: tuple[str, ...]
    columns: dict[str, tuple[str, ...]]
    own: tuple[str, ...] = ()
    parent: tuple[str, ...]
    option_name: str = "(?!)"
    option_value: str = "(?!)"
    details: str = "(?!)"
    labelled: tuple[str, ...] = ()
    blanks: frozenset[str] = frozenset()
    bookkeeping: str


SHOPS = [Shop.model_validate(one) for one in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())]


def _matches(header: Sequence[str], *patterns: str) -> dict[int, re.Match[str]]:
    """By place, in the order of the patterns."""
    names = [name.replace("_", " ").removeprefix("g:") for name in header]
    tried = ((at, re.fullmatch(pattern, name, re.I)) for pattern in patterns for at, name in enumerate(names))
    return {at: match for at, match in tried if match}


def shop_of(header: Sequence[str]) -> Shop | None:
    return next((shop for shop in SHOPS if all(_matches(header, sign) for sign in shop.signs)), None)


@lru_cache(1000)
def _option_header(name: str) -> str:
    """One product's "Color" is another's "Colour"."""
    concept = VOCABULARY.concept(name, text=True)
    return OPTION + (concept.label if concept.label and concept.is_called(name) else name).capitalize()


class Layout:
    """Where one file has each thing that its format describes."""

    def __init__(self, shop: Shop, header: list[str]) -> None:
        self._blanks = shop.blanks | {""}
        self.own, self.parent = list(_matches(header, *shop.own)), list(_matches(header, *shop.parent))
        self._details = list(_matches(header, shop.details))
        values = {match[1]: at for at, match in _matches(header, shop.option_value).items()}
        named = _matches(header, shop.option_name).items()
        self._options = {at: values[match[1]] for at, match in named if match[1] in values}
        self._columns = {name: list(_matches(header, *patterns)) for name, patterns in shop.columns.items()}
        used = {*self.own, *self.parent, *self._details, *self._options, *self._options.values()}
        used.update(*self._columns.values())
        labels = {at: match[1].capitalize() for at, match in _matches(header, *shop.labelled).items()}
        kept_out = _matches(header, shop.bookkeeping).keys() - used
        kept_out -= {at for at, label in labels.items() if not _matches([label], shop.bookkeeping)}
        self.bookkeeping = [header[at] for at in sorted(kept_out)]
        for at in sorted(set(range(len(header))) - used - kept_out):
            self._columns.setdefault(labels.get(at, header[at]), []).append(at)

    def _first(self, cells: list[str], places: Iterable[int]) -> str:
        return next((cells[at] for at in places if cells[at].lower() not in self._blanks), "")

    def values(self, cells: list[str], options: dict[int, str]) -> Iterator[tuple[str, str]]:
        """`options` holds the options' names from the product's earlier rows, since a variant needn't repeat them."""
        yield from ((name, self._first(cells, places)) for name, places in self._columns.items())
        for at, value_at in self._options.items():
            options[at] = cells[at] or options.get(at, "")
            yield _option_header(options[at]), options[at] and self._first(cells, [value_at])
        for at in self._details:
            yield from ((name.strip(' "'), value.strip(' "')) for name, value in _DETAIL.findall(cells[at][:5000]))


def _gathered(layout: Layout, rows: list[Row]) -> dict[int, Product]:
    """By the line of each product's first row."""
    firsts = {cells[at]: line for line, cells in rows for at in layout.own if cells[at]}
    products: dict[int, Product] = {}
    options: dict[int, dict[int, str]] = {}
    for line, cells in sorted(rows, key=lambda row: any(row[1][at] for at in layout.parent)):
        parent = "".join(cells[at] for at in layout.parent).removeprefix("id:")
        first = firsts.setdefault(parent, line) if parent else line
        product = products.setdefault(first, {})
        for name, text in layout.values(cells, options.setdefault(first, {})):
            if text:
                product.setdefault(name, {})[text] = None
    return dict(sorted(products.items()))


def _title(titles: list[str]) -> str:
    """The words that the titles of a product's variants start with."""
    alike = takewhile(lambda words: len(set(words)) == 1, zip(*map(str.split, titles), strict=False))
    return " ".join(words[0] for words in alike).rstrip(" -–,|/(:") or titles[0]


def _cell(name: str, values: list[str]) -> str:
    if name in ONCE or len(values) < 2:
        return "".join(values[:1])
    return _title(values) if name == "Title" else VARIANTS.join(filter(None, map(tidy, values)))


def _held(path: Path, rows: Iterable[Row]) -> Iterator[Row]:
    memory = 0
    for line, cells in rows:
        if (memory := memory + 400 + sum(150 + len(cell) if cell else 8 for cell in cells)) > MAX_MEMORY:
            raise UserError(f"{path}:{line}: the export would take over {size_in_words(MAX_MEMORY)}; export less of it")
        yield line, cells


def plain_table(path: Path, shop: Shop, table: Table) -> tuple[Table, list[str]]:
    """The products, and the headers that were left out as bookkeeping."""
    layout, rows = Layout(shop, table.header), list(_held(path, table.rows))
    products = _gathered(layout, rows)
    uses = Counter(name for product in products.values() for name in product)
    header = sorted(uses, key=lambda name: (name not in shop.columns, -uses[name]))[:MOST_COLUMNS]
    folded = ((line, [_cell(name, list(one.get(name, ()))) for name in header]) for line, one in products.items())
    note = f"This is a {shop.name} export: {len(rows):,} row(s) make {len(products):,} product(s)."
    return Table(header, table.header_line, folded, (*table.notes, note)), layout.bookkeeping
