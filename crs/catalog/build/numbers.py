"""Read a column of figures in one unit. A cell that can't be read safely is unknown."""

import re
import statistics
from collections import Counter
from dataclasses import dataclass, replace

from crs.catalog.build.decimals import AmbiguousError, read_digits
from crs.catalog.build.figures import Figure, Heading, read_cell, read_header
from crs.catalog.build.vocabulary import VOCABULARY

READABLE = 0.7  # of a column's filled cells, for it to count as figures
ONE_UNIT = 0.8  # of its figures must convert to one unit

Parsed = dict[str, tuple[Figure, ...]]  # by the cell's text
Ends = dict[str, list[float | None]]  # a value a row: under "", or under "min" and "max" for a column of ranges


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
    ends: Ends
    notes: list[str]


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
    unit = stated or (named.most_common(1)[0][0] if named else "")
    if not stated and not VOCABULARY.dimension(unit) and named[unit] < units[""]:
        return ""
    fitting = units[""] + sum(count for other, count in named.items() if VOCABULARY.ratio(other, unit))
    if fitting < ONE_UNIT * units.total() and not hints.unit:
        mixed = ", ".join(dict.fromkeys([unit, *(name for name, _ in named.most_common(4))]))
        raise AmbiguousError(f'it mixes units that don\'t convert ({mixed}); keep one with --unit "{header}={unit}"')
    return unit


def _usual(label: str, figures: list[Figure]) -> str:
    """The unit that a column of this name and size is nearly always in, when most of its figures name none."""
    bare = [int(whole[0]) for f in figures if not f.unit and (whole := re.match(r"\d+", f.digits))]
    usual = VOCABULARY.concept(label, next((f.unit for f in figures if f.unit), "")).usual
    return (
        usual[0] if usual and len(bare) > len(figures) / 2 and usual[1] <= statistics.median(bare) <= usual[2] else ""
    )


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


def _without_strays(header: str, values: dict[Figure, float], units: Counter[str], unit: str) -> dict[Figure, float]:
    """Where only some cells name a unit, the bare ones count if nothing suggests that they are in another."""
    named = [value for figure, value in values.items() if figure.unit]
    bare = [value for figure, value in values.items() if not figure.unit]
    if not named or not bare:
        return values
    alone = not any(other not in ("", unit) and VOCABULARY.ratio(other, unit) for other in units)
    if units[""] <= units.total() / 2:
        return {f: v for f, v in values.items() if f.unit or (alone and min(named) / 2 <= v <= 2 * max(named))}
    if alone and statistics.median(bare) / 2 <= statistics.median(named) <= 2 * statistics.median(bare):
        return values
    raise AmbiguousError(f'most cells name no unit, and they may not be in {unit}; name it with --unit "{header}=UNIT"')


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


def _stated(heading: Heading, figures: list[Figure], hints: Hints) -> tuple[str, list[str]]:
    """The unit of the figures that name none, where something other than the cells gives it, and any note on that."""
    if hints.unit:
        unit = VOCABULARY.unit(hints.unit) or hints.unit
        differs = heading.unit not in ("", unit)
        return unit, [f"bare figures are read as {unit}, as asked, though the header says {heading.unit}"] * differs
    if heading.unit and any(not f.unit or VOCABULARY.ratio(f.unit, heading.unit) or hints.money for f in figures):
        return heading.unit, []
    if usual := _usual(heading.label, figures):
        return usual, [f"bare figures are assumed to be in {usual}; change that with --unit"]
    return hints.currency, []


def _ends(
    header: str, cells: list[str], parsed: Parsed, values: dict[Figure, float], hints: Hints
) -> tuple[Ends, list[str]]:
    filled = list(filter(None, cells))
    ranges = sum(len(parsed.get(text, ())) > 1 for text in filled)
    split = ranges > len(filled) / 2 and not (hints.end or hints.money)
    ends: Ends = {}
    for name, end in ({"min": "low", "max": "high"} if split else {"": hints.end}).items():
        picked = {text: _pick([values.get(f) for f in figures], end) for text, figures in parsed.items()}
        ends[name] = list(map(picked.get, cells))
    notes = []
    if unread := [text for text in filled if picked.get(text) is None]:
        examples = ", ".join(f"'{text[:30]}'" for text in list(dict.fromkeys(unread))[:3])
        notes.append(f"{len(unread):,} cell(s) left unknown, such as {examples}")
    if ranges and not (split or hints.end):
        notes.append(f'take one end of each range with --range "{header}=low" or "{header}=high"')
    return ends, notes


def read_numbers(header: str, cells: list[str], hints: Hints) -> Numbers | None:
    """None when the column isn't one of figures. Raises AmbiguousError when it is, but can't be read safely."""
    if not (parsed := _parsed(Counter(filter(None, cells)), hints)):
        return None
    heading = read_header(header, money=hints.money)
    stated, notes = _stated(heading, [f for text in cells for f in parsed.get(text, ())], hints)
    signs = {f.unit for figures in parsed.values() for f in figures} - {""}
    if hints.money and stated and signs in ({"USD"}, {"JPY"}):  # many currencies are written with $, and two with ¥
        parsed = {text: tuple(replace(f, unit="") for f in figures) for text, figures in parsed.items()}
    figures = [f for text in cells for f in parsed.get(text, ())]
    units = Counter(f.unit for f in figures)
    unit = _unit(header, units, stated, hints)
    values = _values(header, set(figures), unit, heading.scale != 1, hints)
    notes += [f"converted from {other}" for other in units if other not in ("", unit) and VOCABULARY.ratio(other, unit)]
    if heading.scale != 1:
        values = {f: value * (heading.scale if abs(f.scale) == 1 else 1) for f, value in values.items()}
        notes.append(f"multiplied by {heading.scale:g}, as the header says")
    if not (stated or hints.money):
        values = _without_strays(header, values, units, unit)
    concept = VOCABULARY.concept("price" if hints.money else heading.label, unit)
    void = _placeholders([values[f] for f in figures if f in values], positive=concept.positive, money=hints.money)
    if not (values := {figure: float(f"{value:.12g}") for figure, value in values.items() if value not in void}):
        return None
    if not unit and (concept.dimension not in (None, "other") or hints.money):
        notes.append(f'the file names no unit; give one with --unit "{header}=UNIT"')
    ends, remarks = _ends(header, cells, parsed, values, hints)
    return Numbers(heading.label, unit, ends, notes + remarks)
