"""The builder's knowledge of headers, units and everyday words, read from the YAML files beside this one."""

import math
import re
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import Field

from crs.catalog.model import Data, Term
from crs.catalog.units import factor
from crs.english import frequency
from crs.text import words

NO_WORD, COMMON_WORD = 1.6, 3.9  # on the Zipf scale

Likely = tuple[str, float, float]  # a unit, for a column whose median lies between the two figures


def _spelt_out(word: str) -> str:
    """`minplayers` as `min players`, and `hwy` as `highway`."""
    if word in VOCABULARY.short_forms:
        return VOCABULARY.short_forms[word]
    if not word.isalpha() or frequency(word) >= NO_WORD:
        return word
    splits = [(min(frequency(word[:at]), frequency(word[at:])), at) for at in range(3, min(len(word) - 2, 15))]
    commonness, at = max(splits, default=(0, 0))
    return f"{word[:at]} {word[at:]}" if commonness >= COMMON_WORD else word


@lru_cache(50_000)
def header_words(header: str) -> str:
    """`ScreenSize (mAh)` as `screen size mah`."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})", " ", header)
    return " ".join(map(_spelt_out, words(spaced)))


def without_filler(label: str) -> str:
    return " ".join(re.sub(VOCABULARY.headers["filler"], "", header_words(label)).split())


class Dimension(Data):
    units: dict[str, tuple[str, ...]]
    whole: tuple[str, ...] = ()
    noun: str = ""
    measures: str = "(?!)"


class Concept(Data):
    """A thing that many product files describe, such as a price. concepts.yaml explains the fields."""

    pattern: str = ""
    kindred: str = ""
    text: bool = False
    dimension: str | None = None
    strict: bool = False
    positive: bool = False
    zero: bool = False
    floor: bool = False
    covers: bool = False
    incidental: bool = False
    hidden: bool = False
    usual: Likely | None = None
    heard: tuple[Likely, ...] = ()
    better: Literal["lower", "higher"] | None = None
    importance: int = 2
    graded_from: float = -math.inf
    label: str = ""
    wording: dict[str, str] = Field(default_factory=dict)
    names: tuple[str, ...] = ()
    value_names: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    more: tuple[str, ...] = ()
    less: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """Empty for a column that fits no concept."""
        return self.pattern or self.kindred

    def may_be_in(self, unit: str, dimension: str | None) -> bool:
        return self.dimension in (None, dimension) or not (unit or self.strict)

    def is_called(self, label: str) -> bool:
        return bool(self.pattern and re.fullmatch(self.pattern, without_filler(label)))


class Part(Data):
    """A kind of figure that stands inside phrases."""

    name: str
    units: tuple[str, ...]
    near: str = ""
    within: str = ""
    first: bool = False
    in_titles: bool = False


class Alias(Data):
    header: str
    beside: str
    name: str


class Vocabulary(Data):
    missing: frozenset[str]
    answers: dict[str, bool]
    cosmetic: frozenset[str]
    folder_words: frozenset[str]
    multipliers: dict[str, float]
    money_multipliers: dict[str, float]
    beside_prices: frozenset[str]
    price_order: tuple[str, ...]
    also_plain_words: frozenset[str]
    mass_nouns: dict[str, tuple[str, str]]
    same_products: tuple[tuple[str, ...], ...]
    price_words: tuple[str, ...]
    short_forms: dict[str, str]
    not_brands: frozenset[str]
    long_brands: tuple[str, ...]
    kinds: dict[str, tuple[str, ...]]
    aliases: tuple[Alias, ...]
    parts: tuple[Part, ...]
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

    def currency(self, spelling: str) -> str | None:
        unit = self.unit(spelling)
        return unit if unit and self.dimension(unit) == "money" else None

    def _dimension_of(self, unit: str) -> Dimension:
        return self.dimensions.get(self.dimension(unit) or "", Dimension(units={}))

    def noun(self, unit: str) -> str:
        """What a column is called whose header is only a unit."""
        return self._dimension_of(unit).noun

    def measures(self, unit: str, label: str) -> bool:
        return bool(re.search(self._dimension_of(unit).measures, header_words(label)))

    def unit_names(self, unit: str) -> tuple[str, ...]:
        return self._dimension_of(unit).units.get(unit, ())

    def is_whole(self, unit: str) -> bool:
        return unit in self._dimension_of(unit).whole

    def ratio(self, source: str, wanted: str) -> float | None:
        """pint alone would read MP as megapoise, so only units of one listed dimension convert."""
        if source == wanted:
            return 1.0
        shared = (
            self.dimension(source) == self.dimension(wanted) not in (None, "money", "economy", "consumption", "other")
        )
        return factor(source, wanted) if shared else None

    def says(self, header: str, kind: str) -> bool:
        """Whether a header fits one of the patterns under `roles` or `headers`."""
        return bool(re.search(self.roles.get(kind) or self.headers[kind], header_words(header)))

    def concept(self, label: str, unit: str = "", *, text: bool = False) -> Concept:
        """The concept that a column is, or else one that it is akin to, or else an empty one."""
        dimension = self.dimension(unit)
        fitting = [one for one in self.concepts if one.text == text and one.may_be_in(unit, dimension)]
        akin = (one for one in fitting if one.kindred and re.search(one.kindred, header_words(label)))
        return next((one for one in fitting if one.is_called(label)), None) or next(akin, Concept())


def _read(name: str) -> Any:
    return yaml.load(Path(__file__).with_name(f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def glossary() -> dict[str, Term]:
    return {term: Term.model_validate(entry) for term, entry in _read("glossary").items()}


VOCABULARY = Vocabulary.model_validate(_read("vocabulary") | {"concepts": _read("concepts")})
