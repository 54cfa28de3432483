"""The names of products, which masking leaves alone."""

import csv
import json
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from sqlite_utils import Database

from crs.catalog.load import BUNDLED, ITEMS
from crs.store.export.masking.vocabulary import GRAMMAR, is_ordinary, tokens, word_set

_BRANDS = Path(__file__).with_name("brands.txt")
_TITLES = """
SELECT item_title FROM turns UNION SELECT target_title FROM games UNION SELECT choice_title FROM games
"""

# After one of these, what looked like a name or a street was a kind of product.
GOODS = word_set(
    """bag bags band bicycle bicycles bike bikes boots brand camera cameras charger computer edition frame headphones
    jacket laptop laptops lens lenses model models phone saddle series shoe
    shoes smartwatch sneakers speakers strap style tablet tires trainers tyres version watch watches wheels"""
)


def _bundled_titles() -> Iterator[str]:
    for file in BUNDLED.glob(f"*/{ITEMS}"):
        with file.open(encoding="utf-8", newline="") as rows:
            yield from (row["title"] for row in csv.DictReader(rows))


class Products:
    def __init__(self, names: Iterable[str] = ()) -> None:
        """Well-known brands, the bundled catalogues' titles, and `names`: titles and the values of attributes."""
        brands = ",".join(_BRANDS.read_text(encoding="utf-8").splitlines()[1:]).split(",")
        self._words: set[str] = set()
        self._brands: set[str] = set()
        self._pairs: set[tuple[str, str]] = set()
        for words in filter(None, map(tokens, brands)):
            self._pairs.update(pairwise(words))
            if len(words) == 1:
                self._brands.add(words[0])
        for words in filter(None, map(tokens, [*_bundled_titles(), *names])):
            self._pairs.update(pairwise(words))
            self._words.update(words)
            self._brands.add(words[0])
        self._brands -= GRAMMAR
        self._words |= self._brands

    def is_brand(self, word: str) -> bool:
        return "".join(tokens(word)) in self._brands

    def is_only_brand(self, word: str) -> bool:
        """A brand that is no English word as well."""
        return self.is_brand(word) and not is_ordinary(word)

    def has(self, phrase: str) -> bool:
        """Whether these words, in this order, are part of a product's name."""
        words = tokens(phrase)
        if len(words) == 1:
            return words[0] in self._words
        return all(pair in self._pairs for pair in pairwise(words))


def titles_in_games(db: Database) -> Iterator[str]:
    return (title for (title,) in db.execute(_TITLES) if title)


def names_in_catalogs(db: Database) -> Iterator[str]:
    """From every catalogue that the study has used, whether or not its folder is still there."""
    for (content,) in db.execute("SELECT content FROM catalogs"):
        names = set()
        for item in json.loads(content)["items"]:
            names.add(item["title"])
            for cell in item["attributes"].values():
                names.update(value for value in (cell if isinstance(cell, list) else [cell]) if isinstance(value, str))
        yield from names
