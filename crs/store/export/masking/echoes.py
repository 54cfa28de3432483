"""Finding the pieces of a game's hidden details where they are quoted without the words that gave them away."""

import re
from collections.abc import Iterator
from itertools import combinations, pairwise

from crs.store.export.masking.patterns import Span
from crs.store.export.masking.products import Products
from crs.store.export.masking.vocabulary import GRAMMAR, folded, is_ordinary

_PHRASE = re.compile(r"(?:[^,;!?]|,(?=\d))+")
_PIECE = re.compile(r"\d{1,3}(?:,\d{3})+|\d+|[^\W\d_]+")


def _key(piece: str) -> str:
    return folded(piece).replace(",", "")


def _pieces(text: str) -> list[str]:
    return [_key(piece) for piece in _PIECE.findall(text)]


class Echoes:
    """A piece that tells, such as "Kowalczyk", is hidden anywhere but in a product's name.

    One that is also a word or a brand is hidden beside another piece, or where it is written as a name: "Thanks, Hope".
    """

    def __init__(self, hidden: list[tuple[str, str]], said_openly: str, products: Products) -> None:
        """`hidden` holds each detail with its kind."""
        self._products = products
        self._telling: set[str] = set()
        self._names: set[str] = set()
        self._pairs: set[frozenset[str]] = set()
        self._all: set[str] = set()
        openly = set(_pieces(said_openly))
        for detail, kind in hidden:
            pieces = [piece for piece in _pieces(detail) if piece not in GRAMMAR][:30]
            self._pairs.update(map(frozenset, combinations(set(pieces), 2)))
            numbers = {*filter(str.isdigit, pieces), re.sub(r"\D", "", detail).lstrip("0")}
            words = {piece for piece in pieces if piece.isalpha() and len(piece) > (1 if kind == "name" else 2)}
            plain = {word for word in words if is_ordinary(word) or products.is_brand(word)}
            self._all |= {*pieces, *numbers} - {""}
            self._telling |= (words - plain) | ({number for number in numbers if len(number) > 2} - openly)
            if kind == "name":
                self._names |= plain - openly

    def find(self, text: str) -> Iterator[Span]:
        for phrase in _PHRASE.finditer(text):
            plain = _key(phrase[0])
            if not any(map(plain.__contains__, self._all)):
                continue
            pieces = list(_PIECE.finditer(text, *phrase.span()))
            keys = [_key(piece[0]) for piece in pieces]
            for at, (piece, key) in enumerate(zip(pieces, keys, strict=True)):
                pairs = list(pairwise(keys[max(0, at - 1) : at + 2]))
                named = key in self._names and (piece[0].istitle() or len(keys) == 1)
                quoted = key in self._telling or named or not self._pairs.isdisjoint(map(frozenset, pairs))
                if quoted and not any(self._products.has(" ".join(pair)) for pair in pairs):
                    yield (*piece.span(), "hidden")

    def has_number(self, number: float) -> bool:
        return f"{abs(number):.0f}" in self._telling
