"""A pattern for one way of writing a personal detail, and a quick look that spares it most text."""

import re
import string
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from crs.store.export.masking.products import Products
from crs.store.export.masking.vocabulary import word_set

Span = tuple[int, int, str]
Check = Callable[[re.Match[str], Products], bool]

_WORD = re.compile(r"[^\W\d_]+")
_LETTERS = string.ascii_letters.encode() + bytes(range(128, 256))
_OUTLINE = bytes.maketrans(string.digits.encode() + _LETTERS, b"0" * 10 + b"a" * len(_LETTERS))


class Passage:
    """A text with its words, and its outline: "LS6 2AB" has the outline "aa0 0aa"."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words = set(_WORD.findall(text.lower()))
        self.outline = text.encode().translate(_OUTLINE).decode()


class Pattern:
    def __init__(
        self, kind: str, expression: str, *, needs: str = "", shapes: Iterable[str] = ("",), check: Check | None = None
    ) -> None:
        """The detail is the group `it`. Text is searched only if it has a word of `needs` and one of `shapes`."""
        self._kind = kind
        self._source = expression
        self._needs = word_set(needs)
        self._shapes = tuple(shapes)
        self._check = check

    @cached_property
    def _expression(self) -> re.Pattern[str]:
        return re.compile(self._source, re.IGNORECASE | re.VERBOSE)

    def find(self, passage: Passage, products: Products) -> Iterator[Span]:
        if self._needs and self._needs.isdisjoint(passage.words):
            return
        if not any(map(passage.outline.__contains__, self._shapes)):
            return
        position = 0
        while match := self._expression.search(passage.text, position):
            if self._check is None or self._check(match, products):
                yield (*match.span("it"), self._kind)
                position = match.end()
            else:
                position = match.start() + 1


def any_of(words: str | Iterable[str]) -> str:
    """An expression for one of the words, which may be given in one string."""
    listed = words.split() if isinstance(words, str) else words
    return f"(?:{'|'.join(sorted(listed, key=lambda word: (-len(word), word)))})"


def before(match: re.Match[str]) -> str:
    """The few words that lead up to a match."""
    return match.string[max(0, match.start() - 40) : match.start()]
