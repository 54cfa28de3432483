"""Find the figures inside phrases such as "12 GB RAM, 256 GB inbuilt", and give each kind a column of its own."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from crs.catalog.build.figures import DIGITS, UNIT, read_cell
from crs.catalog.build.vocabulary import VOCABULARY, Part, header_words

COMMON = 0.3  # of a column's filled cells must have a kind of figure, for it to get a column
LONGEST = 300

# Not a side of "96 x 61 mm", a fraction, or the end of a model's name.
_FIGURE = re.compile(rf"(?<![\w.,-])(?<!\d/)(?<!\d[x×] )(?<!\d [x×] )(?:{DIGITS})(?: ?(?:-|–|to) ?[\d.]+)?{UNIT}", re.I)
# After a word, "4 128" may be one figure or two. Only in gigabytes is it surely two, as in "Nord 4 128GB".
_SPACED = re.compile(r"(?<=\w )(\d{1,3}) (\d{3})(?![\d.,])(?=( ?gb)?)", re.I)
_BREAK = re.compile(r"[,;|¦+&/()\[\]=]| - |\b(?:with|plus|and)\b", re.I)
_COUNTED = re.compile(r"(?:^|[,|;] ?)(\d\d?) ?[x×] ([A-Z][A-Z-]{2,})(?= ?[,|;]|$)")
_LABELLED = re.compile(r"([^\W\d][\w' ]{0,20}): ?(.+)")


@dataclass(frozen=True)
class Found:
    text: str
    unit: str
    words: str  # those that say what it is
    leads: bool  # it opens the cell


def _found(cell: str) -> Iterator[Found]:
    cell = _SPACED.sub(lambda match: f"{match[1]}, {match[2]}" if match[3] else "", cell)
    matches = [match for match in _FIGURE.finditer(cell[:LONGEST]) if VOCABULARY.unit(match[1]) not in (None, "x")]
    between = [
        cell[a:b] for a, b in zip([0, *(m.end() for m in matches)], [*(m.start() for m in matches), None], strict=True)
    ]
    for at, match in enumerate(matches):
        before, after = _BREAK.split(between[at])[-1], _BREAK.split(between[at + 1])[0]
        leads = not between[0].strip() and at == 0
        yield Found(
            match[0],
            VOCABULARY.unit(match[1]) or "",
            header_words(f"{before if not at or before != between[at] else ''} {after}"),
            leads,
        )


def _part(found: Found, header: str, cell: str) -> Part | None:
    """By the figure's own words, or else by the header if no words say otherwise."""
    fitting = [part for part in VOCABULARY.parts if found.unit in part.units and re.search(part.within, cell, re.I)]
    fitting = [part for part in fitting if not (header and part.in_titles)]
    contexts = (found.words, header_words(header))
    return next((part for context in contexts for part in fitting if re.search(part.near, context)), None)


def _named(header: str, cell: str) -> dict[str, str]:
    """A cell's figures by what they measure. Where two measure one thing, the cell stands whole, and so is unknown."""
    named: dict[str, str] = {}
    figures = list(_found(cell))
    for found in figures:
        part = _part(found, header, cell)
        alone = sum(bool(VOCABULARY.ratio(other.unit, found.unit)) for other in figures) == 1  # unlike "2 lb 3 oz"
        name = part.name if part else header if found.leads and alone else ""
        if name not in named:
            named[name] = found.text
        elif not (part and part.first):
            named[name] = cell
    return {name: text for name, text in named.items() if name}


def _columns(rows: list[dict[str, str]], filled: int) -> dict[str, list[str]]:
    uses = Counter(name for row in rows for name in row)
    return {name: [row.get(name, "") for row in rows] for name, count in uses.items() if count >= COMMON * filled}


def figures_in_phrases(header: str, cells: list[str]) -> dict[str, list[str]]:
    """Columns of figures by name. With no header, as for titles, only figures that say what they are count."""
    named = {cell: _named(header, cell) for cell in set(cells)}
    return _columns([named[cell] for cell in cells], sum(map(bool, cells)))


def _labelled(cell: str) -> dict[str, str]:
    parts = [_LABELLED.fullmatch(part.strip()) for part in re.split(r"[|;/]|,? (?=[^\W\d]+:)(?<=[\w,] )", cell)]
    return {part[1].lower(): part[2] for part in parts if part and read_cell(part[2])} if all(parts) else {}


def labelled_figures(header: str, cells: list[str]) -> dict[str, list[str]]:
    """A column for each label in cells such as "Men: 10.2oz | Women: 8.4oz". A lone label only repeats the obvious."""
    labelled = {cell: _labelled(cell) for cell in set(cells)}
    columns = _columns([labelled[cell] for cell in cells], sum(map(bool, cells)))
    labels = {label for found in labelled.values() for label in found}
    return {header if len(labels) == 1 else f"{header} for {label}": column for label, column in columns.items()}


def counted_things(header: str, cells: list[str]) -> dict[str, list[str]]:
    """A column for each thing in cells such as "3 x HDMI | 2 x USB"."""
    counts = {cell: {f"{thing} {header}": count for count, thing in _COUNTED.findall(cell)} for cell in set(cells)}
    return _columns([counts[cell] for cell in cells], sum(map(bool, cells)))


def without_figures(cell: str) -> str:
    """The parts of a list that hold no figure."""
    return ", ".join(part for part in cell.split(", ") if not any(_found(part))) if ", " in cell else cell
