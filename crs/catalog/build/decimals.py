"""Decide what the dots and commas in a column of figures mean."""

import re
import statistics
from collections.abc import Collection, Iterator
from decimal import Decimal

from price_parser.parser import parse_number

_FORMS = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}(,\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d+)?([eE][+-]?\d+)?"),  # also 1,29,999
    ",": re.compile(r"(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?"),
}
_OTHER = {".": ",", ",": "."}
FAR = 20  # a reading this many times outside the column's sure figures is doubted
MAX_DIGITS = 25


class AmbiguousError(Exception):
    """A column that can be read in more than one way. The message says why, and which option settles it."""


def _readings(digits: str) -> dict[str, float]:
    """A figure's value under each decimal mark that it could be written with."""
    marks = [mark for mark, form in _FORMS.items() if len(digits) <= MAX_DIGITS and form.fullmatch(digits)]
    mantissa, _, power = digits.lower().partition("e")
    return {mark: float((parse_number(mantissa, mark) or Decimal()).scaleb(int(power or 0))) for mark in marks}


def _by_size(doubtful: Collection[str], plain: list[float]) -> str | None:
    """Beside 850 and 990, 1,200 is over a thousand. Beside 1 and 2, 1.250 isn't."""
    marks = {digits[-4] for digits in doubtful}
    if len(marks) > 1 or not plain:
        return None
    mark, small = marks.pop(), [_readings(digits)[digits[-4]] for digits in doubtful]
    if statistics.median(plain) >= 100 and 1000 * min(small) <= FAR * max(plain):
        return _OTHER[mark]
    return mark if mark == "." and min(small) / 3 <= min(plain) <= max(plain) <= min(3 * max(small), 99) else None


def _decimal_mark(doubtful: list[str], shown: set[str], sure: list[float], grouping: str) -> str | None:
    """`shown` holds the marks that other figures prove. None if the few doubtful figures are best left unknown."""
    marks = {digits[-4] for digits in doubtful}
    if len(shown) == 1:
        return min(shown)
    if len(marks) == 1 and marks <= set(grouping):
        return _OTHER[min(marks)]
    if shown and len(doubtful) < len(sure) / 4:
        return None
    if not shown and (sized := _by_size(doubtful, sure)):
        return sized
    low, high = sorted(_readings(doubtful[0]).values())
    raise AmbiguousError(f"'{doubtful[0]}' could be {low:g} or {high:g}, and the column doesn't show which")


def _settled(doubtful: list[str], mark: str, sure: list[float], grouping: str) -> Iterator[tuple[str, float]]:
    """Less those that would fit the column far better if they were read the other way."""
    least, most = min(sure, default=0), max(sure, default=0)
    for digits in doubtful:
        value, other = _readings(digits)[mark], _readings(digits)[_OTHER[mark]]
        stray = not least / FAR <= value <= most * FAR and least / 2 <= other <= most * 2
        if not stray or (digits[-4] in grouping and digits[-4] != mark):
            yield digits, value


def read_digits(column: Collection[str], given: str | None, grouping: str = "") -> dict[str, float]:
    """The value of each figure that can be read safely.

    `given` is the decimal mark that the person named. `grouping` holds the marks that, in this column's unit, only
    ever stand before three digits as thousands marks.
    """
    values, doubtful, shown = dict[str, float](), list[str](), set[str]()
    for digits in sorted(column):
        readings = {mark: value for mark, value in _readings(digits).items() if given in (None, mark)}
        if len(set(readings.values())) > 1:
            doubtful.append(digits)
        elif readings:
            values[digits] = min(readings.values())
            shown.update(readings if len(readings) == 1 else ())
    sure = list(filter(None, values.values()))
    mark = _decimal_mark(doubtful, shown, sure, grouping) if doubtful else None
    return values | dict(_settled(doubtful, mark, sure, grouping)) if mark else values
