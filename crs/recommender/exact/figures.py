"""Figures in a message: amounts in digits or in words, ranges, and the units beside them."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from price_parser.parser import parse_number
from text_to_num import find_numbers

from crs.recommender.exact.units import CURRENCIES, MULTIPLIERS, UNITS

_TWO_READINGS = re.compile(r"[0-9]{1,3}[.,][0-9]{3}")  # 1.200 dollars, but 1.125 kg
_ROUGH = {("couple", "of"): 2.0, ("couple",): 2.0, ("few",): 3.0, ("several",): 4.0, ("half", "a"): 0.5}
_ONE = {("a", "full"): 1.0, ("a", "whole"): 1.0, ("a",): 1.0, ("an",): 1.0}
_AND_A_HALF = ["and", "a", "half"]


@dataclass(frozen=True)
class Figure:
    start: int  # in words
    end: int
    amounts: tuple[float, ...]  # one, or the two ends of a range
    unit: str = ""  # as typed
    scales: tuple[float, ...] = (1.0,)  # what the amounts may have to be multiplied by, where the writing is ambiguous
    spelled: bool = False
    rough: bool = False  # "a few days", "a week"


@dataclass(frozen=True)
class _Word:
    """A word as text2num wants it."""

    word: str

    def text(self) -> str:
        return self.word

    def nt_separated(self, previous: "_Word") -> bool:
        return False

    def not_a_number_part(self) -> bool:
        return False


def _numbers(words: Sequence[str]) -> dict[int, Figure]:
    """Bare amounts by where they start."""
    found = {}
    for at, word in enumerate(words):
        phrases = (_ROUGH | _ONE).items()
        if word[0].isdigit() and (amount := parse_number(word)) is not None:
            scales = (1.0, 0.001) if _TWO_READINGS.fullmatch(word) else (1.0,)
            found[at] = Figure(at, at + 1, (float(amount),), scales=scales)
        elif some := next(((p, amount) for p, amount in phrases if tuple(words[at : at + len(p)]) == p), None):
            found[at] = Figure(at, at + len(some[0]), (some[1],), spelled=True, rough=True)
    for number in find_numbers([_Word(word) for word in words], "en", 0):
        if not number.is_ordinal:
            found[number.start] = Figure(number.start, number.end, (number.value,), spelled=True)
    return found


def ordinals(words: Sequence[str]) -> list[int]:
    """The places that words such as "second" name."""
    return [int(number.value) for number in find_numbers([_Word(w) for w in words], "en", 0) if number.is_ordinal]


class _Finder:
    def __init__(self, words: Sequence[str], own_units: Collection[str]) -> None:
        self.words, self.own_units, self.numbers = list(words), own_units, _numbers(words)

    def _word(self, at: int) -> str:
        return self.words[at] if at < len(self.words) else ""

    def _half_more(self, figure: Figure, whole: float = 1.0) -> Figure:
        if self.words[figure.end : figure.end + 3] != _AND_A_HALF:
            return figure
        return replace(figure, end=figure.end + 3, amounts=(figure.amounts[0] + whole / 2,), rough=False)

    def _multiplied(self, figure: Figure) -> Figure:
        following = self.numbers.get(figure.end)
        if following and following.spelled and figure.amounts == (1,) and following.amounts[0] >= 100:
            return replace(following, start=figure.start)  # "a hundred and twenty"
        if following and figure.spelled and following.spelled and figure.amounts[0] < 20 <= following.amounts[0] < 100:
            return replace(figure, end=following.end, amounts=(100 * figure.amounts[0] + following.amounts[0],))
        if times := MULTIPLIERS.get(self._word(figure.end)):
            grown = replace(figure, end=figure.end + 1, amounts=(figure.amounts[0] * times,), rough=False)
            return self._half_more(grown, times)
        return figure

    def _with_unit(self, figure: Figure) -> Figure:
        at = figure.end + 1 if self._word(figure.end) in ("+", "ish") else figure.end
        for length in (3, 2, 1):
            name = "".join(self.words[at : at + length])
            known = name in self.own_units or (length == 1 and (name in UNITS or name in CURRENCIES))
            # "in" is a unit in "14 in screen" and not in "900 in total".
            preposition = name == "in" and (figure.spelled or figure.amounts[0] > 100)
            if known and at + length <= len(self.words) and not preposition:
                return self._half_more(replace(figure, end=at + length, unit=name))
        return figure

    def single(self, start: int) -> Figure | None:
        word = self._word(start)
        prefix = (word in CURRENCIES and len(word) <= 3) or (word == "f" and word in self.own_units)
        if not (number := self.numbers.get(start + 1 if prefix else start)):
            return None
        figure = self._multiplied(self._half_more(number))
        figure = replace(figure, start=start, unit=word) if prefix else self._with_unit(figure)
        return None if figure.spelled and not figure.unit and (figure.rough or figure.amounts[0] <= 1) else figure

    def ranged(self, lower: Figure) -> Figure:
        joiners = (
            ("to", "or", "and") if "between" in self.words[max(lower.start - 2, 0) : lower.start] else ("to", "or")
        )
        upper = self.single(lower.end + 1) if self._word(lower.end) in joiners else None
        if not upper or not (lower.unit in ("", upper.unit) or lower.unit in CURRENCIES):
            return lower
        low, high = lower.amounts[0], upper.amounts[0]
        low *= 1000 if low < 10 and 1000 * low < high else 100 if lower.spelled and 100 * low < high else 1
        return replace(lower, end=upper.end, amounts=tuple(sorted((low, high))), unit=upper.unit or lower.unit)


def find_figures(words: Sequence[str], own_units: Collection[str] = ()) -> list[Figure]:
    """`own_units` holds a schema's names for units, without their spaces."""
    finder = _Finder(words, own_units)
    figures: list[Figure] = []
    for at in range(len(words)):
        if (not figures or at >= figures[-1].end) and (figure := finder.single(at)):
            figures.append(finder.ranged(figure))
    return figures
