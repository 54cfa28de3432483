"""Figures in a message, with their units, and the bounds that they set."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from crs.catalog.constraint import Constraint
from crs.catalog.model import Attribute, Schema
from crs.catalog.units import factor
from crs.recommender.domain import Domain
from crs.recommender.local import cues, english
from crs.recommender.local.tokens import Span, is_number, plain_words

Direction = Literal["<=", ">="]

_SOME = {("a", "couple", "of"): 2.0, ("couple", "of"): 2.0, ("a", "few"): 3.0, ("several",): 4.0, ("half", "a"): 0.5}
_WHOLE = ("full", "whole", "good", "solid")  # as in "a full week"


@dataclass(frozen=True)
class Figure(Span):
    amounts: tuple[float, ...]  # one, or the two ends of a range
    unit: str = ""  # as typed
    spelled: bool = False
    rough: bool = False  # "a few days"


def unit_names(spec: Schema) -> dict[str, list[str]]:
    """Attribute keys by the letters of each unit name of their own."""
    names: dict[str, list[str]] = {}
    for key, attribute in spec.attributes.items():
        for name in filter(None, (attribute.unit, *attribute.unit_names)):
            names.setdefault("".join(plain_words(name)), []).append(key)
    return names


def _amount(words: Sequence[str], at: int) -> tuple[float, int] | None:
    """The number that starts at a word, and where it ends."""
    word, end = words[at], at + 1
    if is_number(word):
        amount = float(word)
    elif some := next((phrase for phrase in _SOME if tuple(words[at : at + len(phrase)]) == phrase), None):
        amount, end = _SOME[some], at + len(some)
    elif word in english.NUMBER_WORDS or word in ("a", "an"):
        amount = english.NUMBER_WORDS.get(word, 1.0)
        if amount >= 20 and end < len(words) and english.NUMBER_WORDS.get(words[end], 10) < 10:
            amount, end = amount + english.NUMBER_WORDS[words[end]], end + 1
        end += end < len(words) and words[end] in _WHOLE
    else:
        return None
    if end < len(words) and words[end] in english.MULTIPLIERS:
        amount, end = amount * english.MULTIPLIERS[words[end]], end + 1
    if tuple(words[end : end + 3]) == ("and", "a", "half"):
        amount, end = amount * 1.5 if amount == 1000 else amount + 0.5, end + 3
    return amount, end


def _prefixes(own_units: dict[str, list[str]]) -> list[str]:
    """One-letter units that aren't standard ones may stand before their figure, as in "f/2.8"."""
    return [name for name in own_units if len(name) == 1 and name not in english.UNITS]


def _single(words: list[str], start: int, own_units: dict[str, list[str]]) -> Figure | None:
    signed = (
        start < len(words)
        and len(words[start]) in (1, 3)
        and words[start] in {*english.CURRENCIES, *_prefixes(own_units)}
    )
    at = start + signed
    if at >= len(words) or not (found := _amount(words, at)):
        return None
    (amount, end), unit = found, words[start] if signed else ""
    after = end + (words[end : end + 1] in (["+"], ["ish"]))
    for length in (3, 2, 1):
        name = "".join(words[after : after + length])
        known = name in own_units or (length == 1 and (name in english.UNITS or name in english.CURRENCIES))
        # "in" is a unit in "14 in screen" and not in "900 in total".
        if (
            known
            and after + length <= len(words)
            and not (name == "in" and (amount > 100 or not is_number(words[at])))
            and not signed
        ):
            unit, end = name, after + length
            break
    if unit and words[end : end + 3] == ["and", "a", "half"]:
        amount, end = amount + 0.5, end + 3
    spelled = not is_number(words[at])
    if spelled and not unit and amount <= 1:
        return None
    return Figure(
        start, end, (amount,), unit, spelled, rough=not {"few", "several", "couple"}.isdisjoint(words[start:end])
    )


def find_figures(words: list[str], own_units: dict[str, list[str]], taken: set[int]) -> list[Figure]:
    """`taken` holds the words that belong to names, such as the 4 of "4K"."""
    figures, at = [], 0
    while at < len(words):
        if at in taken or not (figure := _single(words, at, own_units)):
            at += 1
            continue
        joiners = ("to", "or", "and") if words[at - 1 : at] == ["between"] else ("to", "or")
        joined = figure.end < len(words) and words[figure.end] in joiners
        if (
            joined
            and (upper := _single(words, figure.end + 1, own_units))
            and figure.unit in ("", upper.unit, "$", "£")
        ):
            low, high = figure.amounts[0], upper.amounts[0]
            if low < 10 and high >= 1000 and low * 1000 < high:  # "1 to 1.5k"
                low *= 1000
            figure = Figure(at, upper.end, tuple(sorted((low, high))), upper.unit or figure.unit, figure.spelled)
        figures.append(figure)
        at = figure.end
    return figures


def direction_of(before: str, after: str, negated: bool) -> Direction | None:
    """Which way a figure bounds, from the words on either side of it."""
    found: list[tuple[int, int, Direction, str]] = [
        *((match.end(), 1, "<=", match[0]) for match in cues.AT_MOST.finditer(before)),
        *((match.end(), 0, ">=", match[0]) for match in cues.AT_LEAST.finditer(before)),
    ]
    if found and len(before[max(found)[0] :].split()) <= 4:
        _, _, direction, cue = max(found)
        if negated and not cues.ABSOLUTE.search(cue):
            return ">=" if direction == "<=" else "<="
        return direction
    if cues.AT_LEAST_AFTER.match(after):
        return ">="
    return "<=" if cues.AT_MOST_AFTER.match(after) else None


class Measures:
    """Decides which attribute a figure is about."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.own_units = unit_names(domain.spec)
        self._numbers = {key: a for key, a in domain.spec.attributes.items() if a.type == "number"}
        self.money = next((key for key, a in self._numbers.items() if a.unit == domain.spec.currency), None)

    def _ratio(self, unit: str, key: str) -> float | None:
        if not unit or (key == self.money and unit in english.CURRENCIES):
            return 1.0
        converted = unit in english.UNITS and key != self.money and self._numbers[key].unit
        ratio = factor(english.UNITS[unit], self._numbers[key].unit) if converted else None
        # To pint, bytes and plain counts are both pure numbers.
        if ratio and english.UNITS[unit].endswith("B") != self._numbers[key].unit.endswith(("B", "byte")):
            ratio = None
        return ratio or (1.0 if key in self.own_units.get(unit, ()) else None)

    def _strangeness(self, key: str, amount: float) -> float:
        """How many times an amount lies outside the catalogue's span; 1 inside it."""
        least, most = self.domain.columns.quantile(key, 0), self.domain.columns.quantile(key, 1)
        return max(1.0, least / max(amount, 1e-9), amount / max(most, 1e-9))

    def measure(
        self, figure: Figure, named: Sequence[str], topic: str | None, bounded: bool
    ) -> tuple[str, tuple[float, ...]] | None:
        """The attribute and the amounts in its unit. `named` holds the attributes named nearby, nearest first."""
        options = []
        for key, attribute in self._numbers.items():
            ratios = [self._ratio(figure.unit, key)]
            if not figure.unit and (key in named or key == topic):  # "under 2" may be in the unit shown
                ratios += [factor(unit, attribute.unit) for unit in attribute.show_in]
            for place, ratio in enumerate(filter(None, ratios)):
                strangeness = self._strangeness(key, figure.amounts[-1] * ratio)
                if figure.unit and key == self.money:
                    allowed = 2.0 if figure.unit in english.UNITS else float("inf")  # pounds may be a weight
                elif figure.unit:
                    allowed = 50.0 if key in named else 5.0 if bounded else 1.5
                elif key in named or (key == topic and not figure.spelled):
                    allowed = 10.0 if key in named else 2.0
                else:
                    allowed = 2.0 if key == self.money and bounded else 0.0
                if strangeness <= allowed:
                    nearness = named.index(key) if key in named and strangeness < 4 else len(named)
                    rank = (nearness, strangeness > 1.5, key != topic, strangeness, -attribute.importance, place)
                    options.append((rank, key, tuple(round(amount * ratio, 2) for amount in figure.amounts)))
        return min(options)[1:] if options else None


def bounds(
    key: str, attribute: Attribute, amounts: tuple[float, ...], direction: Direction | None
) -> tuple[Constraint, ...]:
    """Without a direction, a figure is the worst that will do, or a size to match where neither way is better."""
    if len(amounts) == 2 and direction is None:
        return Constraint(attribute=key, op=">=", value=amounts[0]), Constraint(
            attribute=key, op="<=", value=amounts[1]
        )
    op = direction or ("==" if attribute.better is None else ">=" if attribute.better == "higher" else "<=")
    return (Constraint(attribute=key, op=op, value=amounts[0] if op == ">=" else amounts[-1]),)
