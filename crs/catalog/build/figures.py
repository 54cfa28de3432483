"""Take one cell apart into digits, unit and scale. Whatever doesn't fit exactly is refused."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from price_parser import Price
from text_to_num import alpha2digit

from crs.catalog.build.cells import VARIANTS
from crs.catalog.build.vocabulary import VOCABULARY
from crs.text import words


def any_of(spellings: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))


DIGITS = r"\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?(?!\d)|\d+(?:\.\d+)?e[+-]?\d{1,2}(?!\w)|\d+(?:[.,]\d+)*|(?<!\w)[.,]\d+"
UNIT = rf"[ -]?({any_of(VOCABULARY.spellings)})(?![\w²³]|/\w)"
LONGEST = 80

_MEASURE = re.compile(
    rf"(?:(?:~|≈|approx\.?|approximately|about|ca\.|up ?to|f/?) ?)?(?P<minus>[-−])?(?P<digits>{DIGITS})"
    rf"(?P<plus>\+)?(?:\.(?!\S))?(?: (?P<times>{any_of(VOCABULARY.multipliers)})\b)?(?P<tail>.*)",
    re.I,
)
_UNIT = re.compile(rf"{UNIT}\.?(.*)", re.I)
_NO_UNIT = re.compile(r"[ *]*| out of \d+( stars)?| ?/ ?(5|10|100)")
# After a unit: a remark in brackets, a condition after @, or words with no second figure in them.
_REMARK = re.compile(r" ?\([^()]*\)[^\d/+]*| ?(@| at ).*|(?!.*\b(?:per|or|x)\b)[^\d/+]*")
_RANGE = re.compile(r"(.*?\d.*?) ?(?:[-–—~]|\bto\b) ?(\D{0,4}\d.*)")


@dataclass(frozen=True)
class Figure:
    digits: str  # with its marks as written, since only the whole column can say what they mean
    unit: str = ""
    scale: float = 1.0
    or_more: bool = False  # "8+"


def _bare(digits: str) -> str:
    return re.sub(r"[ '’]", "", digits)


def _sum(text: str) -> Figure | None:
    """One amount of money, with nothing beside it but its currency and a word such as "lakh"."""
    found = re.findall(DIGITS, text, re.I)
    if len(found) != 1 or re.match(r"\D*[-−]\D?\d", text):
        return None
    sign = Price.fromstring(text).currency or ""
    unit, scale = VOCABULARY.currency(sign) or sign, 1.0
    for word in words(text.replace(found[0], " ").replace(sign or " ", " ")):
        if not (VOCABULARY.currency(word) or word in VOCABULARY.money_multipliers or word in VOCABULARY.beside_prices):
            return None
        unit, scale = VOCABULARY.currency(word) or unit, scale * VOCABULARY.money_multipliers.get(word, 1)
    return Figure(_bare(found[0]), unit, scale)


def _restates(rest: str, unit: str) -> bool:
    """`1.2 kg / 2.6 lb` says one thing twice, whereas `8 GB / 1 TB` and `13" / 15"` say two."""
    if not rest.startswith(" / ") or VOCABULARY.dimension(unit) not in ("mass", "length"):
        return False
    other = _measure(rest[3:])
    return other is None or other.unit not in ("", unit)


def _unit_in(tail: str) -> str | None:
    """What follows the digits, as a unit. None if it says more than that."""
    if _NO_UNIT.fullmatch(tail):
        return ""
    if (found := _UNIT.fullmatch(tail)) and (unit := VOCABULARY.unit(found[1])):
        if unit == "x" and not re.fullmatch(r"| .*(zoom|optical).*", found[2], re.I):
            return None  # "2 x HDMI"
        return unit if _REMARK.fullmatch(found[2]) or _restates(found[2], unit) else None
    word = tail.strip().lower()
    return word if word.isalpha() and len(word) > 2 else None


def _measure(text: str) -> Figure | None:
    match = _MEASURE.fullmatch(text)
    if not match or (unit := _unit_in(match["tail"])) is None:
        return None
    scale = VOCABULARY.multipliers.get((match["times"] or "").lower(), 1) * (-1.0 if match["minus"] else 1.0)
    return Figure(_bare(match["digits"]), unit, scale, or_more=bool(match["plus"]))


def _figure(text: str, money: bool) -> Figure | None:
    if money or re.search("[$€£₹¥]", text):
        return _sum(text)
    return _measure(alpha2digit(text.lower(), "en", 0) if text.isalpha() else text)


def _ends(text: str, money: bool) -> tuple[Figure, ...]:
    if figure := _figure(text, money):
        return (figure,)
    if (ends := _RANGE.fullmatch(text)) and (low := _figure(ends[1], money)) and (high := _figure(ends[2], money)):
        low = replace(low, unit=low.unit or high.unit, scale=high.scale if low.scale == 1 else low.scale)
        return low, replace(high, unit=high.unit or low.unit)
    return ()


@lru_cache(100_000)
def read_cell(text: str, money: bool = False) -> tuple[Figure, ...]:
    """One figure, the two ends of a range, those of a product's variants, or nothing."""
    parts = [_ends(part, money) if len(part) <= LONGEST else () for part in text.split(VARIANTS)]
    return tuple(figure for part in parts for figure in part) if all(parts) else ()
