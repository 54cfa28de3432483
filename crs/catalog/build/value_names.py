"""The words by which players may ask for each value of a choice or a set."""

import re
import unicodedata
from itertools import pairwise

from crs.catalog.build.fields import Field, answer, texts_in
from crs.catalog.build.figures import read_cell
from crs.catalog.build.vocabulary import VOCABULARY
from crs.catalog.model import Item, Value
from crs.english import frequency
from crs.text import words

EVERYDAY = 4.9  # a word this common (Zipf scale) turns up in messages without meaning a value: "other", "high"
TELLING = 4.6  # a word rarer than this names a value even when it is only part of it
LOOKED_AT = 200  # items
DEFINING = 3  # the importance of an attribute that says what sort of product it is


def _stands_alone(text: str) -> bool:
    parts = words(text)
    if len(parts) != 1:
        return bool(parts) and not (read_cell(text) and parts[0].isdigit()) and answer(text) is None
    return len(parts[0]) > 1 and not parts[0].isdigit() and frequency(parts[0]) < EVERYDAY


def _synonyms(text: str) -> list[str]:
    spaced = f" {' '.join(words(text))} "
    groups = (group for group in VOCABULARY.synonyms if any(f" {' '.join(words(name))} " in spaced for name in group))
    return [name for group in groups for name in group]


def kindred_words(word: str) -> list[str]:
    """Such as "japanese", "european" and "overpronate"."""
    forms = [f"{word}ese", f"{word}an", f"{word}ian", re.sub("(?<=a)$", "n", word), re.sub("ation$", "ate", word)]
    return [
        form for form in forms if len(word) > 4 and form != word and (frequency(form) > 2 or word.endswith("ation"))
    ]


def _parts(text: str) -> list[str]:
    """Such as "core i5" and "ryzen", or the "red" of "Raging Red". A denial, as in "No OS", has none."""
    parts = re.findall(r"[^\W_]+(?:\.\d\w*|-[^\W\d]+)?", text.lower())
    if not {"no", "not", "non", "without"}.isdisjoint(parts):
        return []
    alone = [part for part in parts if part in VOCABULARY.cosmetic or (part[0].isalpha() and frequency(part) < TELLING)]
    numbered = [
        f"{a} {b}" for a, b in pairwise(parts) if a.isalpha() and re.fullmatch(r"[a-z]?\d+", b) and _stands_alone(a)
    ]
    coded = [part for part in parts if re.fullmatch(r"\d+[kg]", part)]
    return [
        name
        for name in (
            *alone,
            *(form for part in parts for form in kindred_words(part)),
            *numbered,
            *coded,
            *_synonyms(text),
        )
        if len(name) > 1
    ]


def _brand_names(text: str) -> list[str]:
    """Such as "aston", "benz" and "chevy"."""
    return [*(word for word in words(text) if len(word) > 3 and frequency(word) < TELLING - 0.3), *_synonyms(text)]


def _own_names(text: str, field: Field, label: str, taken: set[str]) -> list[str]:
    plain = field.key == "brand" or field.concept.importance == DEFINING or text.lower() in VOCABULARY.cosmetic
    telling = plain and len(text) > 2 and text.lower() not in ("other", "others")
    alone = (_stands_alone(text) or telling) and text.lower() not in taken
    spellings = [text[:-1]] if text.endswith("ies") else []  # "hoodie" isn't "hoody"
    spellings += [unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()] if not text.isascii() else []
    beside = [f"{text} {label}", f"{label} {text}", f"{label.split()[-1]} {text}"]
    return [text, *spellings] if alone or field.concept.hidden else beside


def _accepted(text: str, values: dict[str, Value]) -> tuple[str, ...]:
    """Whoever asks for "Windows" will take "Windows 11", and whoever asks for "Men" will take "Unisex"."""
    gendered = {"men", "women"} & set(values[text].names)
    editions = (other for other in values if other.startswith(f"{text} ") and other[len(text) + 1 :][:1].isdigit())
    return (*editions, *(other for other in values if gendered and other.lower() == "unisex"))


def _is_used_otherwise(part: str, texts: set[str], key: str, items: list[Item]) -> bool:
    """Whether titles use a word of items that lack these values: "wireless" then isn't short for "True Wireless"."""
    saying = [item for item in items[:LOOKED_AT] if part in words(item.title)]
    return sum(texts.isdisjoint(texts_in([item.attributes[key]])) for item in saying) > max(1, len(saying) / 3)


def values_of(field: Field, items: list[Item], label: str, taken: set[str]) -> dict[str, Value]:
    """A name that several values share asks for any of them. `taken` holds names that mean something else."""
    used = texts_in(item.attributes[field.key] for item in items)
    hidden = field.concept.hidden
    shortened = _brand_names if field.key == "brand" else _synonyms if hidden else _parts
    parts = {text: set(shortened(text)) - taken for text in used}
    having: dict[str, set[str]] = {}
    for text in used:
        for part in parts[text]:
            having.setdefault(part, set()).add(text)
    vague = {part for part, texts in having.items() if 1 < len(used) == len(texts)}
    vague |= {
        part for part, texts in having.items() if not hidden and _is_used_otherwise(part, texts, field.key, items)
    }
    values = {}
    for text in used:
        telling = sorted(parts[text] - vague)
        values[text] = Value(
            label=f"“{text}”" if hidden else text,
            names=tuple(
                dict.fromkeys(
                    [*_own_names(text, field, label, taken), *telling, *field.concept.value_names.get(text, ())]
                )
            ),
        )
    if field.type != "choice" or field.key == "brand":
        return values
    return {text: value.model_copy(update={"accepts": _accepted(text, values)}) for text, value in values.items()}
