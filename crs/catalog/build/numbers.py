"""Read a column of figures in one unit. A cell that can't be read safely is unknown."""

import re
import statistics
from collections import Counter
from dataclasses import dataclass, replace

from crs.catalog.build.decimals import AmbiguousError, read_digits
from crs.catalog.build.figures import Figure, read_cell, read_header
from crs.catalog.build.vocabulary import VOCABULARY

READABLE = 0.7  # of a column's filled cells, for it to count as figures
ONE_UNIT = 0.8  # of its figures must convert to one unit


@dataclass(frozen=True)
class Hints:
    """What the person said about a column."""

    type: str | None = None
    unit: str | None = None
    decimal: str | None = None
    end: str | None = None
    money: bool = False
    currency: str = ""  # what the rest of the file says about its prices


@dataclass(frozen=True)
class Numbers:
    label: str
    unit: str
    ends: dict[str, list[float | None]]  # under "", or under "min" and "max" for a column of ranges
    notes: list[str]


Parsed = dict[str, tuple[Figure, ...]]


def _parsed(counts: Counter[str], hints: Hints) -> Parsed | None:
    """The cells that hold figures, if the column is one of figures."""
    parsed = {text: figures for text in counts if (figures := read_cell(text, money=hints.money))}
    if hints.type == "number" or not parsed:
        return parsed or None
    read = sum(counts[text] for text in parsed)
    if hints.money:  # "call for price" is no reason to lose the other prices
        return parsed
    # A bare yes says that there is a figure, but not which.
    answers = sum(counts[text] for text in counts if text.lower() in VOCABULARY.yes_words | VOCABULARY.no_words)
    known = sum(counts[text] for text, figures in parsed.items() if VOCABULARY.dimension(figures[0].unit))
    strange = {figures[0].unit for figures in parsed.values()} - {"", *VOCABULARY.spellings}
    enough = read >= READABLE * (counts.total() - answers) or known >= counts.total() / 2
    return parsed if enough and read >= counts.total() / 5 and (len(strange) < 2 or known) else None


def _unit(header: str, units: Counter[str], stated: str, hints: Hints) -> str:
    named = Counter({unit: count for unit, count in units.items() if unit})
    if stated or not named:
        unit = stated or hints.currency
    else:
        unit = named.most_common(1)[0][0]
        if not VOCABULARY.dimension(unit) and named[unit] < units[""]:
            return ""
    fitting = units[""] + sum(count for other, count in named.items() if VOCABULARY.ratio(other, unit))
    if fitting < ONE_UNIT * units.total() and not hints.unit:
        mixed = ", ".join(dict.fromkeys([unit, *(name for name, _ in named.most_common(4))]))
        raise AmbiguousError(f'it mixes units that don\'t convert ({mixed}); keep one with --unit "{header}={unit}"')
    return unit


def _values(header: str, figures: set[Figure], unit: str, scaled: bool, hints: Hints) -> dict[Figure, float]:
    """Each figure in the column's unit. Marks are judged unit by unit: 1,250 g can stand beside 1,25 kg."""
    values: dict[Figure, float] = {}
    groups: dict[tuple[str, float], list[Figure]] = {}
    for figure in figures:
        groups.setdefault((figure.unit or unit, abs(figure.scale)), []).append(figure)
    doubts: list[tuple[int, str]] = []
    for (own, scale), group in groups.items():
        if (ratio := VOCABULARY.ratio(own, unit)) is None:
            continue
        grouping = "," if (hints.money or VOCABULARY.is_whole(own)) and scale == 1 and not scaled else ""
        if grouping and VOCABULARY.dimension(own) == "money" and own not in VOCABULARY.dot_decimal_currencies:
            grouping = ".,"
        try:
            read = read_digits({figure.digits for figure in group}, hints.decimal, grouping)
        except AmbiguousError as error:
            doubts.append((len(group), str(error)))
        else:
            values |= {f: read[f.digits] * f.scale * ratio for f in group if f.digits in read}
    if sum(count for count, _ in doubts) > len(values) / 4:
        raise AmbiguousError(f'{max(doubts)[1]}; name its decimal mark with --decimal "{header}=." or "{header}=,"')
    return values


def _without_strays(values: dict[Figure, float], units: Counter[str], unit: str) -> dict[Figure, float]:
    """Where only some cells name a unit, the bare ones count if nothing suggests that they are in another."""
    named = [value for figure, value in values.items() if figure.unit]
    if not named or not units[""]:
        return values
    alone = not any(other not in ("", unit) and VOCABULARY.ratio(other, unit) for other in units)
    bare = [value for figure, value in values.items() if not figure.unit]
    if units[""] > units.total() / 2 and bare:
        if alone and min(bare) / 2 <= statistics.median(named) <= 2 * max(bare):
            return values
        raise AmbiguousError(f"most cells name no unit, and those in {unit} are of another size")
    return {f: v for f, v in values.items() if f.unit or (alone and min(named) / 2 <= v <= 2 * max(named))}


def _placeholders(values: list[float], *, positive: bool, money: bool) -> set[float]:
    """Figures that stand for "not known", such as -1, 99999, or a price of 0."""
    middle = statistics.median([value for value in values if value > 0] or [0])
    negative = {value for value in values if value < 0}
    found = negative if positive or negative <= {-1, -99, -999, -9999} else set()
    found |= {value for value in values if value > 20 * middle and re.fullmatch(r"9{4,}(\.9+)?", f"{value:.12g}")}
    found |= {value for value in values if money and value <= 1 and middle >= 100}
    return found | ({0.0} if positive else set())


def _pick(ends: list[float | None], end: str | None) -> float | None:
    if len(ends) < 2:
        return ends[0] if ends else None
    low, high = ends
    if low is None or high is None or low > high or end is None:
        return None
    return low if end == "low" else high


def read_numbers(header: str, cells: list[str], hints: Hints) -> Numbers | None:
    """None when the column isn't one of figures. Raises AmbiguousError when it is, but can't be read safely."""
    counts = Counter(filter(None, cells))
    if not (parsed := _parsed(counts, hints)):
        return None
    heading = read_header(header, money=hints.money)
    given = hints.unit and (VOCABULARY.unit(hints.unit) or hints.unit)
    units: Counter[str] = Counter()
    for text, figures in parsed.items():
        units[figures[0].unit] += counts[text]
    own = units.keys() - {""}
    if hints.money and len(own) == 1 and (meant := given or heading.unit or hints.currency) and own <= {"USD", "JPY"}:
        # Many currencies are written with $, and two with ¥.
        parsed = {text: tuple(replace(f, unit="") for f in figures) for text, figures in parsed.items()}
        units, given = Counter({"": units.total()}), meant
    unit = _unit(header, units, given or heading.unit, hints)
    values = _values(header, {f for figures in parsed.values() for f in figures}, unit, heading.scale != 1, hints)
    notes = [f"converted from {other}" for other in units if other not in ("", unit) and VOCABULARY.ratio(other, unit)]
    if heading.unit and heading.unit != unit:
        notes.append(f"bare figures are read as {unit}, as asked, though the header says {heading.unit}")
    if heading.scale != 1:
        values = {f: value * (heading.scale if abs(f.scale) == 1 else 1) for f, value in values.items()}
        notes.append(f"multiplied by {heading.scale:g}, as the header says")
    if not (given or heading.unit or hints.money):
        try:
            values = _without_strays(values, units, unit)
        except AmbiguousError as error:
            raise AmbiguousError(f'{error}; name the unit of the bare ones with --unit "{header}=UNIT"') from None
    concept = VOCABULARY.concept("price" if hints.money else heading.label, unit)
    each = [values[f] for text in cells for f in parsed.get(text, ()) if f in values]
    void = _placeholders(each, positive=concept.positive, money=hints.money)
    values = {figure: float(f"{value:.12g}") for figure, value in values.items() if value not in void}
    if not values:
        return None
    if not unit and concept.usual and concept.usual[1] <= statistics.median(each) <= concept.usual[2]:
        unit = concept.usual[0]
        notes.append(f'the file names no unit, so {unit} is assumed; change it with --unit "{header}=UNIT"')
    elif not unit and (concept.dimension not in (None, "other") or hints.money):
        notes.append(f'the file names no unit; give one with --unit "{header}=UNIT"')
    ranges = sum(counts[text] for text, figures in parsed.items() if len(figures) > 1)
    split = ranges > units.total() / 2 and not (hints.end or hints.money)
    sides = {"min": "low", "max": "high"} if split else {"": hints.end}
    read = {
        name: {text: _pick([values.get(f) for f in figures], end) for text, figures in parsed.items()}
        for name, end in sides.items()
    }
    if unread := [text for text in counts if next(iter(read.values())).get(text) is None]:
        examples = ", ".join(f"'{text[:30]}'" for text in unread[:3])
        notes.append(f"{sum(counts[text] for text in unread):,} cell(s) left unknown, such as {examples}")
    if ranges and not (split or hints.end):
        notes.append(f'take one end of each range with --range "{header}=low" or "{header}=high"')
    return Numbers(heading.label, unit, {name: list(map(found.get, cells)) for name, found in read.items()}, notes)
