"""The builder's knowledge of headers, units and everyday words, read from vocabulary.yaml."""

import re
from functools import cached_property
from pathlib import Path
from typing import Literal

import yaml

from crs.catalog.model import Data
from crs.catalog.units import factor
from crs.text import words


class Dimension(Data):
    units: dict[str, tuple[str, ...]]
    whole: tuple[str, ...] = ()


class Concept(Data):
    """A thing that many product files describe, such as a price."""

    pattern: str = ""
    text: bool = False
    dimension: str | None = None
    strict: bool = False  # fits only a column that names its unit
    positive: bool = False
    usual: tuple[str, float, float] | None = None
    better: Literal["lower", "higher"] | None = None
    importance: int = 2
    phrase: str = ""
    names: tuple[str, ...] = ()
    more: tuple[str, ...] = ()
    less: tuple[str, ...] = ()


def header_words(header: str) -> str:
    """`ScreenSize (mAh)` as `screen size mah`."""
    return " ".join(words(re.sub(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})", " ", header)))


class Vocabulary(Data):
    missing: frozenset[str]
    yes_words: frozenset[str]
    no_words: frozenset[str]
    cosmetic: frozenset[str]
    folder_words: frozenset[str]
    multipliers: dict[str, float]
    money_multipliers: dict[str, float]
    abbreviations: frozenset[str]
    totals: frozenset[str]
    roles: dict[str, str]
    headers: dict[str, str]
    dimensions: dict[str, Dimension]
    dot_decimal_currencies: frozenset[str]
    concepts: tuple[Concept, ...]
    synonyms: tuple[tuple[str, ...], ...]

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Units by each way to write them."""
        groups = (group for dimension in self.dimensions.values() for group in dimension.units.items())
        exact = {spelling: unit for unit, others in groups for spelling in (unit, *others)}
        return {spelling.lower(): unit for spelling, unit in exact.items() if len(spelling) > 1} | exact

    def unit(self, spelling: str) -> str | None:
        return self.spellings.get(spelling) or (self.spellings.get(spelling.lower()) if len(spelling) > 1 else None)

    def dimension(self, unit: str) -> str | None:
        return next((name for name, dimension in self.dimensions.items() if unit in dimension.units), None)

    def is_whole(self, unit: str) -> bool:
        return any(unit in dimension.whole for dimension in self.dimensions.values())

    def ratio(self, source: str, wanted: str) -> float | None:
        """pint alone would read MP as megapoise, so only units of one listed dimension convert."""
        if source == wanted:
            return 1.0
        shared = self.dimension(source) == self.dimension(wanted) not in (None, "money", "other")
        return factor(source, wanted) if shared else None

    def says(self, header: str, kind: str) -> bool:
        """Whether a header fits one of the patterns under `roles` or `headers`."""
        return bool(re.search(self.roles.get(kind) or self.headers[kind], header_words(header)))

    def concept(self, label: str, unit: str = "", *, text: bool = False) -> Concept:
        """The concept that fits a column, or an empty one."""
        name = header_words(label)
        for concept in self.concepts:
            fits = concept.dimension in (None, self.dimension(unit)) or not (unit or concept.strict)
            if concept.text == text and fits and re.search(concept.pattern, name):
                return concept
        return Concept()


VOCABULARY = Vocabulary.model_validate(yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader))
