"""A pattern for one way of writing a personal detail."""

import re
from collections.abc import Callable, Iterator, Set

from crs.store.export.products import Products
from crs.store.export.vocabulary import word_set

Span = tuple[int, int, str]
Check = Callable[[re.Match[str], Products], bool]


class Pattern:
    def __init__(self, kind: str, expression: str, *, needs: str = "", check: Check | None = None) -> None:
        """The detail is the group `it`. Only text with one of the words of `needs` is searched, which saves time."""
        self._kind = kind
        self._expression = re.compile(expression, re.IGNORECASE | re.VERBOSE)
        self._needs = word_set(needs)
        self._check = check

    def find(self, text: str, words: Set[str], products: Products) -> Iterator[Span]:
        if self._needs and self._needs.isdisjoint(words):
            return
        position = 0
        while match := self._expression.search(text, position):
            if self._check is None or self._check(match, products):
                yield (*match.span("it"), self._kind)
                position = match.end()
            else:
                position = match.start() + 1


def any_of(words: str) -> str:
    return f"(?:{'|'.join(sorted(words.split(), key=len, reverse=True))})"
