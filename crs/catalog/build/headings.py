"""Find the unit in a header such as `Weight (g)`, `weight_kg`, `Price in €` or `Price_in_thousands`."""

import re
from dataclasses import dataclass, replace

from crs.catalog.build.vocabulary import VOCABULARY, header_words

_BRACKETS = re.compile(r"[(\[](?:in )?([^()\[\]]*)[)\]]", re.I)
_LETTER = re.compile(r" ?\([A-Za-z]\)")


@dataclass(frozen=True)
class Heading:
    label: str  # the header without its unit
    unit: str = ""
    scale: float = 1.0


def _unit(spelling: str, rest: str, bracketed: bool = False) -> str:
    """A letter, or a word such as "year", is a unit only where the rest of the header names what it measures."""
    unit = VOCABULARY.unit(spelling.strip()) or VOCABULARY.unit(spelling.strip().lower()) or ""
    letter = len(spelling) == 1 and spelling.isalpha()
    doubtful = letter or (not bracketed and spelling.lower() in VOCABULARY.also_plain_words)
    return unit if not doubtful or VOCABULARY.measures(unit, rest) else ""


def _in_brackets(header: str) -> Heading | None:
    for inside in _BRACKETS.finditer(header):
        rest = header.replace(inside[0], " ").strip()
        if unit := _unit(inside[1], rest, bracketed=True):
            return Heading(rest or header, unit)
    return None


def _in_words(header: str) -> Heading | None:
    parts = header_words(header).split()
    if len(parts) > 1 and (unit := VOCABULARY.unit(" ".join(parts))):
        return Heading(header, unit)
    if "per" in parts or any(map(str.isdigit, parts[-3:])):  # "0-60 mph", "litres per 100 km"
        return None
    ending, start = " ".join(parts[:-2]), " ".join(parts[1:])
    tries = [("/".join(parts[-2:]), ending), ("".join(parts[-2:]), ending)] if ending else []
    tries += [("".join(parts[-1:]), " ".join(parts[:-1])), ("".join(parts[:1]), start)]
    for spelling, rest in tries:
        if unit := _unit(spelling, rest):
            if VOCABULARY.dimension(unit) == "economy":
                return Heading(f"{rest} {VOCABULARY.noun(unit)}".strip(), unit)
            tells = rest == start or unit == "hp" or VOCABULARY.dimension(unit) == "other"  # "total megapixels"
            return Heading(header if tells else rest.removesuffix(" in"), unit)
    return None


def _currency(header: str) -> str:
    named = [*re.findall(r"[A-Z]{0,2}[$€£₹¥]", header), *header_words(header).replace("pounds", "gbp").split()]
    return next(filter(None, map(VOCABULARY.currency, named)), "")


def read_header(header: str, *, money: bool = False) -> Heading:
    multipliers = VOCABULARY.money_multipliers if money else VOCABULARY.multipliers
    scale = next((multipliers[word] for word in header_words(header).split() if word in multipliers), 1.0)
    if money:
        return Heading(header, _currency(header), scale)
    heading = _in_brackets(header) or _in_words(header) or Heading(_LETTER.sub("", header) or header)
    only_a_unit = heading.unit and VOCABULARY.unit(header_words(header))
    label = VOCABULARY.noun(heading.unit) if only_a_unit else heading.label
    return replace(heading, label=label or heading.label, scale=scale)
