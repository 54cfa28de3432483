"""The words of titles and descriptions as an attribute, since they often say what no column does."""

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

KEY, LABEL = "keywords", "words in the listing"
MOST, EACH = 400, 30
DESCRIPTIVE = 3  # words in a listing that is more than a name
COMMON_IN_TITLE, COMMON_IN_TEXT = 5.35, 4.7  # on the Zipf scale: a commoner word says nothing

_PHRASES = any_of(name for group in VOCABULARY.synonyms for name in group)
_WORD = re.compile(rf"\b(?:{_PHRASES}|[^\W\d_]{{3,}}(?:-[^\W\d_]{{2,}})?)\b", re.I)
_DENIED = re.compile(r"\b(?:no|not|non|without|isn't|never)\b[^.,;|]{0,30}", re.I)


def _said_elsewhere(items: list[Item], fields: list[Field], noun: str) -> set[str]:
    """The stems of the other attributes' names, units and one-word values."""
    texts = {noun, *VOCABULARY.spellings}
    values = texts_in(cell for item in items for cell in item.attributes.values())
    texts.update(value for value in values if len(words(value)) == 1)
    texts.update(texts_in(item.attributes.get("brand") for item in items))
    for field in fields:
        texts.update((field.label, *field.concept.names, *field.concept.more, *field.concept.less))
    return {stem(word) for text in texts for word in words(text)}


def _telling(text: str, taken: set[str], commonest: float) -> list[str]:
    found = (word.lower() for word in _WORD.findall(_DENIED.sub(" ", text)))
    new = (word for word in found if not taken.issuperset(map(stem, words(word))))
    return [
        word
        for word in new
        if not word.isalpha() or max(frequency(word), frequency(word.removesuffix("s"))) < commonest
    ]


def _words_of(item: Item, taken: set[str]) -> list[str]:
    found = [*_telling(item.title, taken, COMMON_IN_TITLE), *_telling(item.description, taken, COMMON_IN_TEXT)]
    return list(dict.fromkeys(found))[:EACH]


def with_keywords(items: list[Item], fields: list[Field], noun: str) -> tuple[list[Item], list[Field]]:
    lengths = (sum(map(str.isalpha, words(f"{item.title} {item.description}"))) for item in items)
    if statistics.median(lengths) < DESCRIPTIVE:
        return items, fields
    taken = _said_elsewhere(items, fields, noun)
    listings = [_words_of(item, taken) for item in items]
    used = dict(Counter(word for listing in listings for word in listing).most_common(MOST))
    cells = [tuple(word for word in listing if word in used) for listing in listings]
    return with_added(items, fields, [Field(KEY, TITLES, LABEL, "set", cells)] if len(set(cells)) > 1 else [])
