"""The titles' words as an attribute, since titles often say what no column does: "wireless", "gold", "Civic"."""

import re
import statistics
from collections import Counter

from crs.catalog.build.attributes import with_added
from crs.catalog.build.fields import TITLES, Field, texts_in
from crs.catalog.build.figures import any_of
from crs.catalog.build.vocabulary import VOCABULARY
from crs.catalog.model import Item
from crs.english import frequency, stem
from crs.text import words

KEY, LABEL = "keywords", "words in the name"
MOST, EACH = 300, 12
DESCRIPTIVE = 3  # words in a title that is more than a name
COMMON = 5.35  # on the Zipf scale: a commoner word says nothing

_WORD = re.compile(rf"\b(?:{any_of(name for group in VOCABULARY.synonyms for name in group)}|[^\W\d_]{{3,}})\b", re.I)


def _said_elsewhere(items: list[Item], fields: list[Field]) -> set[str]:
    """The stems of the other attributes' names, units and values."""
    texts = {text for field in fields for text in (field.label, field.unit, *field.concept.names)}
    texts |= {*VOCABULARY.spellings, *(name for field in fields for name in (*field.concept.more, *field.concept.less))}
    texts.update(texts_in(cell for item in items for cell in item.attributes.values()))
    return {stem(word) for text in texts for word in words(text)}


def _telling(title: str, taken: set[str]) -> list[str]:
    found = dict.fromkeys(word.lower() for word in _WORD.findall(title))
    new = (word for word in found if not taken.issuperset(map(stem, words(word))))
    return [word for word in new if not word.isalpha() or frequency(word) < COMMON][:EACH]


def with_keywords(items: list[Item], fields: list[Field], noun: str) -> tuple[list[Item], list[Field]]:
    if statistics.median(sum(map(str.isalpha, words(item.title))) for item in items) < DESCRIPTIVE:
        return items, fields
    taken = _said_elsewhere(items, fields) | set(map(stem, words(noun)))
    titles = [_telling(item.title, taken) for item in items]
    counts = Counter(word for title in titles for word in title)
    used = {word for word, count in counts.most_common(MOST) if count < len(items)}
    if not used:
        return items, fields
    cells = [tuple(word for word in title if word in used) for title in titles]
    return with_added(items, fields, [Field(KEY, TITLES, LABEL, "set", cells)])
