"""Decide what the dots and commas in a column of figures mean."""

import re
import statistics
from collections.abc import Collection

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
    return {mark: float(digits.replace(_OTHER[mark], "").replace(mark, ".")) for mark in marks}


def _by_size(doubtful: Collection[str], plain: list[float]) -> str | None:
    """Beside 850 and 990, 1,200 is over a thousand. Beside 1 and 2, 1.250 isn't."""
    marks = {digits[-4] for digits in doubtful}
    if len(marks) > 1 or not plain:
        return None
    mark, small = marks.pop(), [_readings(digits)[digits[-4]] for digits in doubtful]
    if statistics.median(plain) >= 100 and 1000 * min(small) <= FAR * max(plain):
        return _OTHER[mark]
    return mark if mark == "." and min(small) / 3 <= min(plain) <= max(plain) <= min(3 * max(small), 99) else None


def read_digits(column: Collection[str], given: str | None, grouping: str = "") -> dict[str, float]:
    """The value of each figure that can be read safely.

    `given` is the decimal mark that the person named. `grouping` holds the marks that, in this column's unit, only
    ever stand before three digits as thousands marks.
    """
    readings = {digits: found for digits in sorted(column) if (found := _readings(digits))}
    if given:
        return {digits: found[given] for digits, found in readings.items() if given in found}
    doubtful = [digits for digits, found in readings.items() if len(set(found.values())) > 1]
    values = {digits: min(found.values()) for digits, found in readings.items() if len(set(found.values())) == 1}
    if not doubtful:
        return values
    shown = {mark for found in readings.values() if len(found) == 1 for mark in found}
    sure = [value for value in values.values() if value]
    marks = {digits[-4] for digits in doubtful}
    if len(shown) == 1:
        mark = shown.pop()
    elif len(marks) == 1 and marks <= set(grouping):
        mark = _OTHER[marks.pop()]
    elif shown and len(doubtful) < len(values) / 4:
        return values
    elif not shown and (sized := _by_size(doubtful, sure)):
        mark = sized
    else:
        low, high = sorted(readings[doubtful[0]].values())
        raise AmbiguousError(f"'{doubtful[0]}' could be {low:g} or {high:g}, and the column doesn't show which")
    least, most = min(sure, default=0), max(sure, default=0)
    for digits in doubtful:
        value, other = readings[digits][mark], readings[digits][_OTHER[mark]]
        stray = not least / FAR <= value <= most * FAR and least / 2 <= other <= most * 2
        if not stray or (digits[-4] in grouping and digits[-4] != mark):
            values[digits] = value
    return values
