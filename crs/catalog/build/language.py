"""Write a schema for the kept items, with enough words in it for players to be understood."""

import re
import statistics
from itertools import combinations, dropwhile, takewhile

from crs.catalog.build.fields import Field
from crs.catalog.build.value_names import DEFINING, EVERYDAY, values_of
from crs.catalog.build.vocabulary import VOCABULARY, glossary, without_filler
from crs.catalog.build.wording import label_of, spoken, wording_of
from crs.catalog.model import Attribute, Item, Schema, Term, Unlisted, ends
from crs.english import frequency
from crs.text import words

PLAIN = 5.45  # on the Zipf scale: a commoner word of a label, such as "number", doesn't name it
JARGON = 3.3  # on the Zipf scale: a unit's name as rare as "bhp" also names what it measures


def nouns(name: str) -> tuple[str, str]:
    """The singular and the plural of a product's name, as in a folder called running_shoes_2024."""
    parts = dropwhile(VOCABULARY.folder_words.__contains__, filter(str.isalpha, words(name)))
    text = " ".join(takewhile(lambda part: part not in VOCABULARY.folder_words, parts)) or "product"
    if text in VOCABULARY.mass_nouns:
        return VOCABULARY.mass_nouns[text]
    if re.search(r"[^su]s$", text) and not text.endswith("lens"):
        return re.sub(r"(?<=ch|sh|ss)es$|(?<=lens)es$|(?<=x)es$|s$", "", re.sub(r"(?<=[^aeiouv])ies$", "y", text)), text
    return text, re.sub(r"(?<=[^aeiou])y$", "ie", text) + ("es" if re.search(r"(ch|sh|s|x)$", text) else "s")


def _best_first(fields: list[Field]) -> list[Field]:
    return sorted(fields, key=lambda field: (not field.typical, not field.unit))


def _own_names(field: Field) -> list[str]:
    """A weight "for men" and one "for women" are both called weight."""
    label = label_of(field).lower()
    return [label, label.partition(" for ")[0], spoken(field.label).lower(), without_filler(field.label)]


def _words_for(field: Field, taken: set[str]) -> list[str]:
    """Each telling word of its label, such as "freezer", and each pair of its words, such as "heart rate"."""
    parts = [word for word in words(label_of(field)) if len(word) > 2 and word.isalpha() and not field.concept.hidden]
    alone = [word for word in parts if frequency(word) < (EVERYDAY if field.type == "flag" else PLAIN)]
    pairs = map(" ".join, combinations([word for word in parts[:4] if word != "for"], 2))
    return [name for name in (*alone, *pairs) if name not in taken]


def _telling_units(field: Field) -> list[str]:
    if VOCABULARY.dimension(field.unit) not in ("power", "charge", "economy", "other"):
        return []
    spellings = (field.unit.lower(), *VOCABULARY.unit_names(field.unit))
    return [name for name in spellings if len(name) > 2 and frequency(name) < JARGON]


def _names(fields: list[Field]) -> dict[str, list[str]]:
    """Each attribute's names. A general word such as "battery" goes to the column that fits it best."""
    own_names = {name for field in fields for name in _own_names(field)}
    own_names |= {name for field in fields if field.type != "number" for name in field.concept.names}
    general_names = {name for field in fields for name in field.concept.names}
    owners = {name: _own_names(field)[1] for field in fields for name in _own_names(field)}
    names = {}
    for field in _best_first(fields):
        own, units = _own_names(field), _telling_units(field)
        peers = own[1] if field.typical or not field.concept.key else field.concept.key  # city and highway mpg share
        general = [name for name in (*field.concept.names, *units) if owners.setdefault(name, peers) in (peers, own[1])]
        taken = own_names | general_names if field.type == "flag" else own_names
        names[field.key] = list(filter(None, dict.fromkeys([*own, *general, *_words_for(field, taken)])))
    return names


def _median(field: Field) -> float:
    return statistics.median(ends(cell)[0] for cell in field.cells if cell is not None)


def _unit_names(field: Field) -> tuple[str, ...]:
    """The words that a player may put after a figure. Where the file names no unit, those of the likely one."""
    if field.type != "number":
        return ()
    if field.unit:
        return VOCABULARY.unit_names(field.unit)
    typical = _median(field)
    likely = [unit for unit, least, most in field.concept.heard if least <= typical <= most]
    return tuple(name for unit in likely for name in (unit, *VOCABULARY.unit_names(unit)))


def _attribute(field: Field, items: list[Item], names: list[str], taken: set[str], leading: bool) -> Attribute:
    """Of several columns that share a concept, only the `leading` one gets its adjectives and its importance."""
    concept, label = field.concept, label_of(field)
    well_filled = sum(item.attributes[field.key] is not None for item in items) >= len(items) / 2
    importance = min(concept.importance, DEFINING if leading else 2) if concept.key or field.type == "flag" else 1
    graded = (
        {"more": concept.more, "less": concept.less} if leading and not _median(field) < concept.graded_from else {}
    )
    filed = field.type == "set" and concept.importance == DEFINING  # not being in a category is no drawback
    return Attribute.model_validate(
        wording_of(field, label)
        | graded
        | {
            "type": field.type,
            "label": label[:1].upper() + label[1:],
            "names": names,
            "importance": importance if well_filled else 1,
            "defining": field.type == "choice" and concept.importance == DEFINING,
            "incidental": concept.incidental or filed or len({item.attributes[field.key] for item in items}) == 1,
            "hidden": concept.hidden,
            "covers": concept.covers,
            "better": concept.better,
            "unit": field.unit,
            "unit_names": _unit_names(field),
            "values": values_of(field, items, label.lower(), taken),
        }
    )


def _terms(attributes: dict[str, Attribute]) -> dict[str, Term]:
    """Those of the general glossary that the catalogue's names, units and values use."""
    texts = [text for one in attributes.values() for text in (one.label, one.unit, *one.names, *one.values)]
    used = "|".join(f" {' '.join(words(text))} " for text in texts)
    known = glossary().items()
    return {
        key: term for key, term in known if any(f" {' '.join(words(name))} " in used for name in (key, *term.names))
    }


def make_schema(fields: list[Field], items: list[Item], name: str) -> Schema:
    noun, plural = nouns(name)
    names = _names(fields)
    others = [other for group in VOCABULARY.same_products if noun in group for other in group]
    names = {key: [name for name in own if name not in (noun, plural)] for key, own in names.items()}
    taken = {noun, plural, *others, *(name for field in fields for name in (*_own_names(field), *field.concept.names))}
    leaders = {field.concept.key: field for field in reversed(_best_first(fields))}
    attributes = {f.key: _attribute(f, items, names[f.key], taken, leaders[f.concept.key] is f) for f in fields}
    return Schema(
        label=plural.capitalize(),
        noun=noun,
        plural=plural,
        names=tuple(dict.fromkeys([noun, plural, *others])),
        unlisted={} if "price" in attributes else {"the price": Unlisted(phrases=VOCABULARY.price_words)},
        currency=attributes["price"].unit if "price" in attributes else "USD",
        attributes=attributes,
        glossary=_terms(attributes),
    )
