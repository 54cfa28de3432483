"""Brands that stand only at the start of the titles."""

import re
from collections import Counter

from crs.catalog.build.figures import any_of
from crs.catalog.build.vocabulary import VOCABULARY
from crs.english import frequency
from crs.text import words

GRAMMAR_WORD = 6.0  # on the Zipf scale
RECURRING, MOST = 0.6, 0.8  # of all titles, and of those that hold a word

_FIRST = re.compile(rf"(?:(?:19|20)\d\d )?((?:{any_of(VOCABULARY.long_brands)})\b|[^\W\d][\w&'’.+-]*)(?= )", re.I)


def _first(title: str) -> str:
    match = _FIRST.match(title)
    return match[1] if match and frequency(match[1]) < GRAMMAR_WORD else ""


def _opens_titles(first: str, opening: Counter[str], anywhere: Counter[str]) -> bool:
    """A brand opens titles. A word such as "Gold" turns up later in them too."""
    word = words(first)[0]
    return word not in VOCABULARY.cosmetic | VOCABULARY.not_brands and opening[word] >= MOST * anywhere[word]


def brands_in(titles: list[str]) -> list[str] | None:
    """Each title's first word, if those words behave as brands do: there are several, and they recur."""
    firsts = list(map(_first, titles))
    opening = Counter(word for first in firsts for word in words(first)[:1])
    anywhere = Counter(word for title in titles for word in set(words(title)))
    brands = [first if first and _opens_titles(first, opening, anywhere) else "" for first in firsts]
    uses = Counter(brand.casefold() for brand in brands if brand)
    recurring = sum(count for count in uses.values() if count > 1)
    return brands if len(uses) > 1 and recurring >= RECURRING * len(titles) and len(uses) <= len(titles) / 3 else None
