"""How replies speak of an attribute, from its header and its values alone."""

import re

from crs.catalog.build.fields import TITLES, Field, texts_in
from crs.catalog.build.vocabulary import VOCABULARY, glossary, header_words, without_filler
from crs.catalog.describe import with_article
from crs.english import frequency, stem
from crs.text import words

_ADJECTIVE = re.compile(r"\w+(ed|proof|less|able|ic)|\w+ resistant")
_PLURAL = re.compile(r"[^su]s$")


def spoken(label: str) -> str:
    """A header as it would stand in a sentence, with abbreviations left in capitals."""
    capitals = {word.lower(): word for word in re.findall(r"\b[A-Z0-9]{2,4}\b", label.replace("_", " "))}
    capitals |= {letter: letter.upper() for letter in "abcd"}
    capitals |= {word: word.upper() for word in VOCABULARY.abbreviations}
    return " ".join(capitals.get(word, word) for word in header_words(label).removesuffix(" amount").split()) or label


def label_of(field: Field) -> str:
    if field.typical and field.concept.label:
        return field.concept.label
    name = spoken(field.label)
    return re.sub(r"^(has|is) (?=\S)", "", name) if field.type == "flag" else name


def _flag(label: str) -> dict[str, str]:
    if _ADJECTIVE.fullmatch(label):
        asked = {"ask_technical": f"Do you need it to be {label}?", "ask_use": f"Would you like one that is {label}?"}
        return asked | {"phrase": f"is {label}", "phrase_no": f"isn't {label}", "wanted": f"something {label}"}
    asked = {"ask_technical": f"Do you need {label}?", "ask_use": f"Would you like one that has {label}?"}
    return asked | {"phrase": f"has {label}", "phrase_no": f"doesn't have {label}"}


def _number(field: Field, label: str) -> dict[str, str]:
    things = re.sub(r"^(number|no|num)( of)? ", "", label)
    if not field.unit and _PLURAL.search(things) and frequency(things.split()[-1]):
        asked = dict.fromkeys(("ask_technical", "ask_use"), f"How many {things} do you need?")
        return asked | {"phrase": f"has {{}} {things}", "wanted": f"{{}} {things}"}
    measure, link, whom = label.partition(" for ")
    one = f"{measure if _PLURAL.search(measure) else with_article(measure)} of {{}}{link}{whom}"
    more, less = ("larger", "smaller") if re.search(r"(size|capacity|length)$", measure) else ("higher", "lower")
    asked = {"ask_technical": f"What {label} are you looking for?", "ask_use": f"Does the {label} matter to you?"}
    compared = {"higher": f"has a {more} {label}", "lower": f"has a {less} {label}"}
    poles = {"wanted_high": f"a high {label}", "wanted_low": f"a low {label}"}
    return asked | compared | poles | {"phrase": f"has {one}", "wanted": one}


def _names_itself(field: Field, label: str) -> bool:
    """As "Support" and "Max Support" do under "Support"."""
    name, values = stem(label.split()[-1].lower()), [list(map(stem, words(text))) for text in texts_in(field.cells)]
    return [name] in values or sum(name in value for value in values) > len(values) / 2


def _text(field: Field, label: str) -> dict[str, str]:
    asked = {"ask_technical": f"Which {label} would you like?", "ask_use": f"Do you have a preference for the {label}?"}
    if field.type == "set":
        thing = f"{label} {{}}" if any(map(str.isdigit, texts_in(field.cells))) else "{}"  # "ISO 100"
        return asked | {"phrase": f"is listed with {thing}", "phrase_no": f"isn't listed with {thing}", "wanted": thing}
    if _names_itself(field, label):
        return asked | {"phrase": "is listed as {}", "wanted": "something listed as {}"}
    return asked | {"phrase": f"lists its {label} as {{}}", "wanted": f"{{}} for the {label}"}


def _explanation(label: str) -> str:
    """Empty if none is known, and the reply then says so."""
    name = without_filler(label)
    known = (term for key, term in glossary().items() if name in map(header_words, (key, *term.names)))
    return next((term.explanation for term in known), "")


def _misfits(field: Field, label: str) -> bool:
    """Whether a concept's sentence would say too much, as in "weighs 3.8", or say a word twice."""
    own = field.concept.wording
    if field.type == "number":
        return bool(field.concept.dimension) and not field.unit
    return (
        "phrase_no" not in own
        if field.type == "set"
        else "{} " in own.get("phrase", "") and _names_itself(field, label)
    )


def wording_of(field: Field, label: str) -> dict[str, str]:
    """The attribute's fields of text. A concept's own wording is used only where it is sure to be true."""
    explained = {"explanation": _explanation(label)}
    if field.type == "flag":
        return _flag(label) | explained
    own = dict(field.concept.wording) if field.typical else {}
    if _misfits(field, label):
        own = {name: text for name, text in own.items() if name not in ("phrase", "wanted")}
    if (field.key, field.header) == ("brand", TITLES):  # a title's first word may be a product line
        own["phrase"] = "is sold under the name {}"
    return (_number if field.type == "number" else _text)(field, label) | explained | own
