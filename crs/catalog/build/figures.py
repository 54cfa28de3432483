"""Take one cell or one header apart into digits, unit and scale. Whatever doesn't fit exactly is refused."""

import re
from dataclasses import dataclass, replace

from crs.catalog.build.vocabulary import VOCABULARY, header_words


def _any_of(spellings: list[str]) -> str:
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))


_MONEY = _any_of([s for s, unit in VOCABULARY.spellings.items() if VOCABULARY.dimension(unit) == "money"])
_DIGITS = r"\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?(?!\d)|\d+(?:\.\d+)?e[+-]?\d{1,2}(?!\w)|\d+(?:[.,]\d+)*|[.,]\d+"
_FIGURE = re.compile(
    rf"(?:(?:~|≈|approx\.?|approximately|about|ca\.|up ?to|f/?|\?) ?)?(?P<minus>[-−])?(?:(?P<money>{_MONEY}) ?)?"
    rf"(?P<digits>{_DIGITS})(?:[.,]-|/-|\.(?!\S))?(?P<tail>.*)",
    re.I,
)
_UNIT = re.compile(rf"[ -]?({_any_of(list(VOCABULARY.spellings))})\.?(?![\w/²³])(.*)", re.I)
# After a unit: a remark in brackets, a condition after @, or words with no second figure in them.
_REMARK = re.compile(r" ?\([^()]*\)[^\d/+]*| ?@.*|(?!.*\b(?:per|or|x)\b)[^\d/+]*")
_RANGE = re.compile(r"(.*?\d.*?) ?(?:[-–—~]|\bto\b) ?(\D{0,4}\d.*)")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
LONGEST = 80


@dataclass(frozen=True)
class Figure:
    digits: str  # with its marks as written, since only the whole column can say what they mean
    unit: str = ""
    scale: float = 1.0


def _multipliers(money: bool) -> dict[str, float]:
    return VOCABULARY.multipliers | (VOCABULARY.money_multipliers if money else {})


def _restates(rest: str, unit: str) -> bool:
    """`1.2 kg / 2.6 lb` says one thing twice, whereas `8 GB / 1 TB` and `13" / 15"` say two."""
    if not rest.startswith(" / ") or VOCABULARY.dimension(unit) not in ("mass", "length"):
        return False
    other = _figure(rest[3:], money=False)
    return other is None or other.unit not in ("", unit)


def _figure(text: str, money: bool) -> Figure | None:
    if not (match := _FIGURE.fullmatch(text)):
        return None
    tail, scale = match["tail"], -1.0 if match["minus"] else 1.0
    unit = VOCABULARY.unit(match["money"] or "") or ""
    first, _, rest = tail.strip().partition(" ")
    if first.isalpha() and (multiplier := _multipliers(money or bool(unit)).get(first.lower())):
        tail, scale = rest, scale * multiplier
    digits = re.sub(r"[ '’]", "", match["digits"])
    if re.fullmatch(r"[ *]*| out of \d+( stars)?", tail):
        return Figure(digits, unit, scale)
    if (found := _UNIT.fullmatch(tail)) and (named := VOCABULARY.unit(found[1])):
        if money or unit:  # "$20 CAD" is in CAD, and "5 L" is no amount of money
            return Figure(digits, named, scale) if VOCABULARY.dimension(named) == "money" and not found[2] else None
        return Figure(digits, named, scale) if _REMARK.fullmatch(found[2]) or _restates(found[2], named) else None
    word = tail.strip().lower()
    return Figure(digits, word, scale) if word.isalpha() and len(word) > 2 and not (money or unit) else None


def read_cell(text: str, *, money: bool = False) -> tuple[Figure, ...]:
    """One figure, the two ends of a range, or nothing."""
    if len(text) > LONGEST:
        return ()
    if figure := _figure(text, money):
        return (figure,)
    if (ends := _RANGE.fullmatch(text)) and (low := _figure(ends[1], money)) and (high := _figure(ends[2], money)):
        low = replace(low, unit=low.unit or high.unit, scale=high.scale if low.scale == 1 else low.scale)
        return low, replace(high, unit=high.unit or low.unit)
    return ()


@dataclass(frozen=True)
class Heading:
    label: str  # the header without its unit
    unit: str = ""
    scale: float = 1.0


def _unit_in(text: str) -> str:
    text = re.sub(r"^in (?=\S)", "", text.strip(), flags=re.I)
    return VOCABULARY.unit(text) or VOCABULARY.unit(text.lower()) or ""


def read_header(header: str, *, money: bool = False) -> Heading:
    """Find the unit in `Weight (g)`, `weight_kg`, `Price in €` or `Price_in_thousands`."""
    multipliers = _multipliers(money)
    named = [word for word in header_words(header).split() if word in multipliers]
    scale = multipliers[named[0]] if named else 1.0
    for inside in _BRACKETS.finditer(header):
        if unit := _unit_in(inside[1]):
            return Heading(header.replace(inside[0], " ").strip() or header, unit, scale)
    parts = header_words(header).split()
    if money:
        signs = re.findall(rf"(?<![^\W_])(?:{_MONEY})(?![^\W_])|[$€£₹]", f"{header} {' '.join(parts)}", re.I)
        return Heading(header, _unit_in(signs[0]) if signs else "GBP" if "pounds" in parts else "", scale)
    # In "0-60 mph" and "litres per 100 km" the last word is not the column's unit.
    if "per" in parts or not parts or any(part.isdigit() for part in parts[-3:]):
        return Heading(header, "", scale)
    if len(parts) > 2 and (unit := _unit_in("/".join(parts[-2:])) or _unit_in("".join(parts[-2:]))):
        return Heading(" ".join(parts[:-2]), unit, scale)
    # These more often end a header as plain words: "model year", "built in", "price min", "5 G", "size x".
    plain = parts[-1] in ("year", "month", "day", "min", "x", "s", "l", "h", "w", "v", "core", "cores", "seats", "nm")
    plain |= len(parts) > 1 and parts[-2] in ("built", "plug", "line", "mic", "aux", "made", "three", "four", "five")
    if not plain and (unit := _unit_in(parts[-1])):
        tells = unit == "hp" or VOCABULARY.dimension(unit) == "other"  # "total megapixels" is no "total"
        return Heading(header if tells else re.sub(r" in$", "", " ".join(parts[:-1])) or header, unit, scale)
    return Heading(header, "", scale)
