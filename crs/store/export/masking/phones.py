"""Telling telephone numbers from the prices, sizes and specifications that fill talk about products."""

import re
from collections.abc import Iterator

_GAP = r"[ ./\u00a0\u2010-\u2015-]"
_BREAK = rf"(?:{_GAP}|\ ?[-–]\ ?)"
_START = r"(?<![\d$£€])(?<!\d[.,])"

# No price or specification is written like these.
_CERTAIN = re.compile(
    rf"""{_START}(?:
        (?<!\w)\(?(?:\+\ ?|00)[1-9](?:[()]?{_BREAK}?[()]?\d){{8,14}}     # +44 (0)20 7946 0958
      | (?:1{_GAP}?)?\(\d{{2,5}}\){_GAP}?\d(?:{_GAP}?\d){{5,8}}          # (415) 555-0132
      | (?!\d\d[./-]\d\d[./-](?:19|20)\d\d)0\d(?:{_BREAK}?\d){{7,10}}    # 07700 900123, but not a date
    )(?!\d)""",
    re.VERBOSE,
)
# These may as well be a list of figures.
_LIKELY = re.compile(
    rf"""{_START}(?:
        (?:1{_GAP})?\d{{3}}{_BREAK}?\d{{3}}{_BREAK}?\d{{4}}
      | \d{{2,3}}(?:[ -]\d{{2,3}}){{3,4}}
      | \d{{2,4}}[ -]\d{{3,5}}[ -]\d{{3,4}}
      | \d{{3}}\ \d\d\ \d{{3}}
      | \d{{2,5}}[ -]\d{{5,8}}
      | \d{{8,16}}
      | \d{{3}}[-.]\d{{4}}
    )(?!\d)""",
    re.VERBOSE,
)
_ANNOUNCED = re.compile(
    rf"\b(?:call|text|ring|phone|tel|mobile|cell|whatsapp|number)(?:\W{{1,3}}(?:me|at|on|is|no|number)){{0,3}}"
    rf"\W{{1,3}}(\d(?:{_GAP}?\d){{6,14}})(?!\d)",
    re.IGNORECASE,
)
_UNIT = re.compile(
    r"""\ ?(?:[$£€%"]|(?:[kmgt]b|[kcm]?m|k?g|grams?|lbs?|inch(?:es)?|[kmg]?hz|mah|wh?|nits|px|pixels|fps|mp
    |usd|eur|gbp|dollars|euros|pounds|bucks)\b)""",
    re.IGNORECASE | re.VERBOSE,
)


def _round(figure: int) -> bool:
    if figure < 1000:
        return figure % 5 == 0 or figure % 10 == 9 or figure % 16 == 0
    return figure % 10 == 0 or figure % 50 == 49 or figure % 64 == 0


def _are_figures(match: re.Match[str]) -> bool:
    """Whether digits read as quantities: "256 512 1024", "38 39 40 41", "899-1299", "24-70 70-200"."""
    groups = re.findall(r"\d+", match[0])
    if any(group.startswith("0") for group in groups):
        return False
    figures = [int(group) for group in groups]
    if _UNIT.match(match.string, match.end()) or all(figure % 50 == 0 for figure in figures):
        return len(groups) > 1 or groups[0].endswith("00000")
    if max(map(len, groups)) > 4:
        return False
    joins = set(re.findall(r"\D+", match[0]))
    if len(groups) > 2 and " " not in joins:
        return len(groups[0]) == 4 and figures == sorted(figures)
    if len(groups) > 3 and len(joins) > 1:  # several ranges
        return True
    in_order = figures in (sorted(figures), sorted(figures, reverse=True))
    return in_order and (len(groups) > 3 or all(map(_round, figures)))


def phone_numbers(text: str) -> Iterator[tuple[int, int]]:
    """Where each number is. Spans may overlap. Every pattern is of bounded length, so time is linear."""
    yield from (match.span() for match in _CERTAIN.finditer(text))
    yield from (match.span(1) for match in _ANNOUNCED.finditer(text))
    yield from (match.span() for match in _LIKELY.finditer(text) if not _are_figures(match))
