"""Read a column of figures in one unit. A cell that can't be read safely is unknown."""

from collections import Counter
from dataclasses import dataclass, replace

from crs.catalog.build.cells import VARIANTS
from crs.catalog.build.column_units import (
    Values,
    check_one_unit,
    commonest_unit,
    converted,
    stated_unit,
    without_strays,
)
from crs.catalog.build.figures import Figure, read_cell
from crs.catalog.build.headings import Heading, read_header
from crs.catalog.build.job import Hints
from crs.catalog.build.placeholders import placeholders
from crs.catalog.build.vocabulary import VOCABULARY
from crs.catalog.model import Span

READABLE = 0.7  # of a column's filled cells, for it to count as figures

Parsed = dict[str, tuple[Figure, ...]]  # by the cell's text
Amount = float | Span | None


@dataclass(frozen=True)
class Numbers:
    label: str
    unit: str
    cells: list[Amount]
    notes: list[str]


def _mostly_figures(counts: Counter[str], parsed: Parsed) -> bool:
    units = Counter[str]()
    for text, figures in parsed.items():
        units[figures[0].unit] += counts[text]
    known = sum(count for unit, count in units.items() if VOCABULARY.dimension(unit))
    answers = sum(counts[text] for text in counts if text.lower() in VOCABULARY.answers)  # there is one, but which?
    enough = units.total() >= READABLE * (counts.total() - answers) or known >= counts.total() / 2
    one_thing = known or len(units.keys() - {""}) < 2
    return bool(enough and one_thing and units.total() >= counts.total() / 5)


def _parsed(cells: list[str], hints: Hints) -> Parsed:
    """The cells that hold figures, if the column is one of figures."""
    counts = Counter(filter(None, cells))
    parsed = {text: figures for text in counts if (figures := read_cell(text, hints.money))}
    return parsed if hints.type == "number" or _mostly_figures(counts, parsed) else {}


def _without_signs(parsed: Parsed) -> Parsed:
    """Many currencies are written with $, and two with ¥. So those signs give way to a currency that is stated."""
    signs = {figure.unit for figures in parsed.values() for figure in figures} - {""}
    if signs not in ({"USD"}, {"JPY"}):
        return parsed
    return {text: tuple(replace(figure, unit="") for figure in figures) for text, figures in parsed.items()}


def span_of(low: float, high: float) -> float | Span:
    return low if low == high else Span(low=low, high=high)


def _amount(text: str, figures: tuple[Figure, ...], values: Values, end: str | None) -> Amount:
    """Variants' figures come in any order, and some may be unknown. A range that runs backwards is something else."""
    known = [values[figure] for figure in figures if figure in values]
    if not known or (VARIANTS not in text and (len(known) < len(figures) or known != sorted(known))):
        return None
    return {"low": min(known), "high": max(known), None: span_of(min(known), max(known))}[end]


def _notes(heading: Heading, units: Counter[str], unit: str, unread: list[str]) -> list[str]:
    notes = [f"converted from {other}" for other in units if other not in ("", unit) and VOCABULARY.ratio(other, unit)]
    if heading.scale != 1:
        notes.append(f"multiplied by {heading.scale:g}, as the header says")
    if unread:
        examples = ", ".join(f"'{text[:30]}'" for text in list(dict.fromkeys(unread))[:3])
        notes.append(f"{len(unread):,} cell(s) left unknown, such as {examples}")
    return notes


def _known(values: Values, figures: list[Figure], label: str, unit: str, money: bool) -> Values:
    """Less placeholders, and figures such as "60+" that give only one end, unless that is all that is meant."""
    concept = VOCABULARY.concept("price" if money else label, unit)
    void = placeholders([values[figure] for figure in figures if figure in values], unit, concept, money)
    return {
        figure: value for figure, value in values.items() if value not in void and (concept.floor or not figure.or_more)
    }


def _figures_in(cells: list[str], parsed: Parsed) -> list[Figure]:
    return [figure for text in cells for figure in parsed.get(text, ())]


def read_numbers(header: str, cells: list[str], hints: Hints) -> Numbers | None:
    """None when the column isn't one of figures. Raises AmbiguousError when it is, but can't be read safely."""
    if not (parsed := _parsed(cells, hints)):
        return None
    heading = read_header(header, money=hints.money)
    stated, notes = stated_unit(heading, _figures_in(cells, parsed), hints)
    parsed = _without_signs(parsed) if hints.money and stated else parsed
    figures = _figures_in(cells, parsed)
    units = Counter(figure.unit for figure in figures)
    unit = stated or commonest_unit(units)
    if not hints.unit:
        check_one_unit(header, units, unit)
    values = converted(header, set(figures), unit, heading.scale, hints)
    values = values if stated or hints.money else without_strays(header, values, units, unit)
    values = _known(values, figures, heading.label, unit, hints.money)
    amounts = {text: _amount(text, figures, values, hints.end) for text, figures in parsed.items()}
    unread = [text for text in filter(None, cells) if amounts.get(text) is None]
    return Numbers(heading.label, unit, list(map(amounts.get, cells)), notes + _notes(heading, units, unit, unread))
