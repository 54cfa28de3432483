"""Filling the blanks of an example that suits any domain. docs/reader-examples.md lists them."""

import math
import random
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from crs.catalog.describe import amount_words, comparative
from crs.recommender.reader.examples import Example, Part
from crs.recommender.reader.variety import Variety
from crs.recommender.reading import Aim, fits

LETTERS = ("X", "Y")
MONEY_BIAS = 4  # beside an attribute's importance: people give more figures for price than for anything else

_BLANK = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Subject:
    """What a letter stands for."""

    concept: str
    words: Mapping[str, str]  # for each blank


def is_frame(example: Example) -> bool:
    return any(aim.concept in LETTERS for aim in example.aims)


class Blanks:
    def __init__(self, variety: Variety, rng: random.Random) -> None:
        self._variety, self._rng = variety, rng
        self._spec, self._columns = variety.spec, variety.scanner.columns

    def _named(self, slot: str) -> Subject | None:
        if not (names := self._variety.slots[slot]):
            return None
        name = self._rng.choice(names)
        counted = not name.text.endswith("s") and self._rng.random() < 0.6
        return Subject(
            name.concept, {"use": name.text, "thing": name.text, "a_thing": f"a {name.text}" if counted else name.text}
        )

    def _figure(self, key: str) -> str:
        attribute, amount = self._spec.attributes[key], self._columns.quantile(key, self._rng.random())
        unit = self._rng.choice([attribute.unit, *attribute.unit_names]) or attribute.label.lower()
        return self._rng.choice([amount_words(attribute, amount).partition(" (")[0], f"{amount:g} {unit}"])

    def _ranked(self, numeric: bool) -> Subject | None:
        attributes, money = self._spec.attributes, self._variety.scanner.measures.money
        keys = [key for key, one in attributes.items() if (one.type == "number" if numeric else one.ranked)]
        if not (keys := [key for key in keys if not math.isnan(self._columns.quantile(key, 0))]):
            return None
        (key,) = self._rng.choices(
            keys, [attributes[key].importance + (MONEY_BIAS if key == money else 0) for key in keys]
        )
        attribute = attributes[key]
        words = {
            "attribute": self._rng.choice([attribute.label.lower(), *attribute.names[:3]]),
            "high": attribute.wanted_high or f"high {attribute.label}",
            "low": attribute.wanted_low or f"low {attribute.label}",
            "higher": comparative(attribute, True),
            "lower": comparative(attribute, False),
            "figure": self._figure(key) if numeric else "",
            "number": f"{self._columns.quantile(key, self._rng.random()):g}",
        }
        return Subject(key, words)

    def _subject(self, notes: str) -> Subject | None:
        used = set(_BLANK.findall(notes))
        if "use" in used:
            return self._named("need")
        if used & {"thing", "a_thing"}:
            return self._named(self._rng.choice(["thing", "thing", "thing", "thing", "kind"]))
        return self._ranked(numeric=bool(used & {"figure", "number"}))

    def _shop_words(self) -> dict[str, str]:
        spec, brand = self._spec, self._spec.attributes.get("brand")
        return {
            "noun": self._rng.choice([spec.noun, *spec.names[:3]]),
            "plural": spec.plural,
            "title": self._variety.title(),
            "brand": self._rng.choice([value.label for value in brand.values.values()] if brand else ["Acme"]),
            "outside": self._rng.choice(spec.outside or ["Acme"]),
        }

    def _part(self, part: Part, subjects: Mapping[str, Subject]) -> Part:
        subject = subjects.get(part.aims[0].concept) if part.aims else None
        words = self._shop_words() | dict(subject.words if subject else {}) if "{" in part.text else {}
        text = _BLANK.sub(lambda blank: words.get(blank[1], blank[0]), part.text)
        return Part(text, part.does, (Aim(subject.concept, part.aims[0].way),) if subject else part.aims)

    def filled(self, example: Example) -> Example | None:
        """None when the domain has nothing to fill it with."""
        notes = {one: " ".join(p.text for p in example.parts if p.aims and p.aims[0].concept == one) for one in LETTERS}
        subjects = {letter: subject for letter, text in notes.items() if text and (subject := self._subject(text))}
        made = replace(example, parts=tuple(self._part(part, subjects) for part in example.parts))
        topics = [Aim(example.context.topic)] if example.context.topic else []
        distinct = len({subject.concept for subject in subjects.values()}) == len(subjects)
        return (
            made
            if distinct and "{" not in made.text and all(fits(self._spec, aim) for aim in (*made.aims, *topics))
            else None
        )
