"""Finding the pieces of a game's hidden details where they are quoted without the words that gave them away."""

import re
from collections.abc import Iterator

from crs.store.export.patterns import Span
from crs.store.export.products import Products
from crs.store.export.vocabulary import GRAMMAR, folded, is_ordinary

_PIECE = re.compile(r"\d{1,3}(?:,\d{3})+|\d+|[^\W\d_]+")


def _key(piece: str) -> str:
    return folded(piece).replace(",", "")


def _pieces(text: str) -> list[str]:
    return [_key(piece) for piece in _PIECE.findall(text)]


class Echoes:
    """A piece that tells, such as "Kowalczyk", is hidden anywhere. "Road" or "Brooks" is hidden only beside another."""

    def __init__(self, hidden: list[tuple[str, str]], said_openly: str, products: Products) -> None:
        """`hidden` holds each detail with its kind."""
        self._products = products
        self._telling: set[str] = set()
        self._names: set[str] = set()
        self._pairs: set[frozenset[str]] = set()
        openly = set(_pieces(said_openly))
        for detail, kind in hidden:
            pieces = [piece for piece in _pieces(detail) if piece not in GRAMMAR][:30]
            self._pairs.update(frozenset((one, other)) for one in pieces for other in pieces if one != other)
            for piece in [*pieces, re.sub(r"\D", "", detail).lstrip("0")]:
                if piece.isdigit():
                    self._telling.update({piece} - openly if len(piece) > 2 else ())
                elif len(piece) < 2 or products.is_brand(piece):
                    continue
                elif not is_ordinary(piece) and (len(piece) > 2 or kind == "name"):
                    self._telling.add(piece)
                elif kind == "name" and piece not in openly:
                    self._names.add(piece)

    def find(self, text: str) -> Iterator[Span]:
        pieces = list(_PIECE.finditer(text))
        keys = [_key(piece[0]) for piece in pieces]
        for at, (piece, key) in enumerate(zip(pieces, keys, strict=True)):
            pairs = [pair for pair in (keys[max(0, at - 1) : at + 1], keys[at : at + 2]) if len(pair) == 2]
            named = key in self._names and (piece[0].istitle() or len(keys) == 1)
            quoted = key in self._telling or named or any(frozenset(pair) in self._pairs for pair in pairs)
            if quoted and not any(self._products.has(" ".join(pair)) for pair in pairs):
                yield (*piece.span(), "hidden")

    def has_number(self, number: float) -> bool:
        return f"{abs(number):.0f}" in self._telling
