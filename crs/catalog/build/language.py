"""Write a schema for the kept items, with enough words in it for players to be understood."""

import re
from collections import Counter
from itertools import dropwhile, pairwise, takewhile

from wordfreq import zipf_frequency

from crs.catalog.build.fields import Field, answer
from crs.catalog.build.figures import read_cell
from crs.catalog.build.vocabulary import VOCABULARY, header_words
from crs.catalog.model import Attribute, Item, Schema, Value
from crs.text import words

EVERYDAY = 4.9  # a word this common (Zipf scale) turns up in messages without meaning a value: "other", "high"
JARGON = 3.6  # a word this rare names a value even when it is only part of it
_DEFINING = 3
_ADJECTIVE = re.compile(r"\w+(ed|proof|less|able|ic|ing)|\w+ resistant")


def nouns(name: str) -> tuple[str, str]:
    """The singular and the plural of a product's name, as in a folder called running_shoes_2024."""
    parts = dropwhile(VOCABULARY.folder_words.__contains__, filter(str.isalpha, words(name)))
    text = " ".join(takewhile(lambda part: part not in VOCABULARY.folder_words, parts)) or "product"
    if re.search(r"[^su]s$", text) and not text.endswith("lens"):
        return re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|s$", "", re.sub(r"(?<=[^aeiouv])ies$", "y", text)), text
    return text, re.sub(r"(?<=[^aeiou])y$", "ie", text) + ("es" if re.search(r"(ch|sh|s|x)$", text) else "s")


def spoken(label: str) -> str:
    """A header as it would stand in a sentence, with abbreviations left in capitals."""
    capitals = {word.lower(): word for word in re.findall(r"\b[A-Z0-9]{2,4}\b", label.replace("_", " "))}
    capitals |= {word: word.upper() for word in VOCABULARY.abbreviations}
    return " ".join(capitals.get(word, word) for word in header_words(label).removesuffix(" amount").split()) or label


def _stands_alone(text: str) -> bool:
    parts = words(text)
    if len(parts) != 1:
        return bool(parts) and not read_cell(text) and answer(text) is None
    return len(parts[0]) > 1 and not parts[0].isdigit() and zipf_frequency(parts[0], "en") < EVERYDAY


def _value(text: str, field: Field, name: str, taken: set[str]) -> Value:
    lowered = text.lower()
    names = [other for group in VOCABULARY.synonyms if lowered in group for other in group]
    telling = field.concept.importance == _DEFINING and len(lowered) > 3 and lowered not in ("other", "others")
    if (_stands_alone(text) or telling) and lowered not in taken:
        names.append(text)
    else:
        names += [f"{text} {name}", f"{name} {text}"]
    if field.key != "brand" and field.type == "choice":  # a name that several values share asks for any of them
        parts = [part for part in re.findall(r"[^\W_]+(?:\.\d\w*)?", lowered) if part not in taken and len(part) > 1]
        names += [p for p in parts if not p[0].isdigit() and zipf_frequency(p, "en") < JARGON and p != lowered]
        pairs = pairwise(lowered.split()) if len(lowered.split()) > 2 else ()
        names += [f"{a} {b}" for a, b in pairs if a.isalpha() and re.fullmatch(r"[a-z]?\d+", b) and _stands_alone(a)]
        names += [p for p in parts if re.fullmatch(r"\d+[kg]", p) and p != lowered]
        names += [part.strip() for part in lowered.split("/") if "/" in lowered and _stands_alone(part)]
    return Value(label=text, names=tuple(dict.fromkeys(names)))


def _values(field: Field, items: list[Item], name: str, taken: set[str]) -> dict[str, Value]:
    cells = [item.attributes[field.key] for item in items]
    used = {text for cell in cells for text in (cell if isinstance(cell, tuple) else [cell]) if isinstance(text, str)}
    values = {text: _value(text, field, name, taken) for text in sorted(used)}
    if either := tuple(text for text in values if text.lower() == "unisex"):
        gendered = [text for text, value in values.items() if {"men", "women"} & set(value.names)]
        values |= {text: values[text].model_copy(update={"accepts": either}) for text in gendered}
    return values


def _wording(field: Field, name: str) -> dict[str, str]:
    if field.type == "flag":
        is_, isnt, need = ("is", "isn't", "it to be ") if _ADJECTIVE.fullmatch(name) else ("has", "has no", "")
        phrases = {"phrase": f"{is_} {name}", "phrase_no": f"{isnt} {name}"}
        return phrases | {
            "ask_technical": f"Do you need {need}{name}?",
            "ask_use": f"Would you like one that {is_} {name}?",
        }
    phrases = {"phrase": field.concept.phrase or f"has {name} of {{}}"}
    if field.type != "number" and not field.concept.phrase:
        phrases = {"phrase": f"has {{}} as its {name}"}
    if field.type == "set":
        phrases = {"phrase": f"lists {{}} under {name}", "phrase_no": f"doesn't list {{}} under {name}"}
    technical = f"What {name} are you looking for?" if field.type == "number" else f"Which {name} would you like?"
    return phrases | {"ask_technical": technical, "ask_use": f"What would suit you when it comes to {name}?"}


def _plain_name(field: Field) -> str:
    name = spoken(field.label)
    return re.sub(r"^(has|is) (?=\S)", "", name) if field.type == "flag" else name


def _names(fields: list[Field]) -> dict[str, list[str]]:
    """Each attribute's names. A general word such as "battery" goes to the first column that it fits."""
    names = {}
    for field in fields:
        name = _plain_name(field).lower()
        short = " ".join(re.sub(VOCABULARY.headers["filler"], "", name).split())
        names[field.key] = [text for text in dict.fromkeys([name, short]) if text]
    taken = {name for own in names.values() for name in own}
    for field in sorted(fields, key=lambda field: not field.unit):
        names[field.key] += [name for name in field.concept.names if name not in taken]
        taken |= set(field.concept.names)
    return names


def make_schema(fields: list[Field], items: list[Item], name: str) -> Schema:
    noun, plural = nouns(name)
    names = _names(fields)
    taken = {noun, plural, *(text for own in names.values() for text in own)}
    uses: Counter[str] = Counter()
    attributes = {}
    for field in fields:
        concept, label = field.concept, _plain_name(field)
        uses[concept.pattern] += 1
        first = uses[concept.pattern] == 1
        known = sum(item.attributes[field.key] is not None for item in items) / len(items)
        usual = concept.importance if first or not concept.pattern else min(concept.importance, 2)
        plain_unit = VOCABULARY.dimension(field.unit) == "other"
        attributes[field.key] = Attribute.model_validate(
            _wording(field, label)
            | {
                "type": field.type,
                "label": label[:1].upper() + label[1:],
                "names": names[field.key],
                "explanation": f"The {label} that the product's listing gives.",
                "importance": usual if known >= 0.5 else 1,
                "defining": field.type == "choice" and concept.importance == _DEFINING,
                "better": concept.better if field.type == "number" else None,
                "more": concept.more if first else (),
                "less": concept.less if first else (),
                "unit": field.unit,
                "unit_names": VOCABULARY.dimensions["other"].units[field.unit] if plain_unit else (),
                "values": _values(field, items, label.lower(), taken),
            }
        )
    return Schema(
        label=plural.capitalize(),
        noun=noun,
        plural=plural,
        names=(noun, plural),
        currency=attributes["price"].unit if "price" in attributes else "USD",
        attributes=attributes,
    )
