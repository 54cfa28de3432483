"""Find the price that a buyer pays."""

import re

from crs.catalog.build.figures import read_cell
from crs.catalog.build.source import Source
from crs.catalog.build.vocabulary import VOCABULARY, header_words

LOOKED_AT = 500
ENOUGH_GRADES = 20


def _is_price(header: str, cells: list[str]) -> bool:
    some = list(filter(None, cells))[:LOOKED_AT]
    grades = len(some) > ENOUGH_GRADES and set(some) <= set("012345")
    return (
        VOCABULARY.says(header, "price") and not grades and sum(bool(read_cell(t, True)) for t in some) > len(some) / 5
    )


def _holds_money(cells: list[str]) -> bool:
    some = list(filter(None, cells))[:LOOKED_AT]
    return sum(VOCABULARY.dimension(f.unit) == "money" for text in some for f in read_cell(text)[:1]) > len(some) / 2


def _rank(header: str) -> int:
    return next(at for at, pattern in enumerate(VOCABULARY.price_order) if re.search(pattern, header_words(header)))


def price_columns(columns: dict[str, list[str]]) -> list[str]:
    """The one to use comes first: a sale price, then a plain one, then a list price."""
    allowed = [header for header in columns if not VOCABULARY.says(header, "not_price")]
    named = [header for header in allowed if _is_price(header, columns[header])]
    return sorted(named or (header for header in allowed if _holds_money(columns[header])), key=_rank)


def _with_regular(source: Source, header: str) -> list[str]:
    """Where there is no sale price, the regular one is paid."""
    others = [other for other in price_columns(source.columns) if _rank(other)]
    if _rank(header) or not others:
        return source.columns[header]
    pairs = zip(source.columns[header], source.columns[others[0]], strict=True)
    return [sale if re.search("[1-9]", sale) else regular for sale, regular in pairs]


def price_cells(source: Source, header: str) -> tuple[list[str], str]:
    """The prices, and their currency if the file gives it elsewhere. Where rows differ, each price is given its own."""
    prices = _with_regular(source, header)
    for name, codes in source.columns.items():
        if VOCABULARY.says(name, "currency") and (used := set(filter(None, codes))):
            if len(used) == 1:
                return prices, VOCABULARY.unit(code := used.pop()) or code
            return [price and f"{price} {code}".strip() for price, code in zip(prices, codes, strict=True)], ""
    return prices, "USD" if "parent_asin" in source.columns else ""
