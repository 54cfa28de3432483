"""What kind of word a word is: somebody's name, ordinary English or a slip of the finger."""

import pkgutil
import re
import unicodedata
from functools import cache, lru_cache
from importlib import import_module
from statistics import median

from faker.providers import person
from faker.providers.person import en_GB, en_US
from rapidfuzz import process
from rapidfuzz.distance import OSA
from wordfreq import top_n_list, zipf_frequency

from crs.catalog.load import BUNDLED, SCHEMA
from crs.english import frequency

_FAMILIAR = {*en_GB.Provider.first_names, *en_US.Provider.first_names, "Will", "Rob", "Pat", "Rose", "Sue"}
_TOKEN = re.compile(r"[^\W_]+")
_ENDINGS = ("ing", "ed", "less", "able", "ist", "ness", "ful", "proof", "ity", "ly", "tion", "ive", "ous", "ic", "iest")
_ABROAD = ("de", "es", "fi", "nl", "pl")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


GRAMMAR = word_set(
    """a about after again all also am an and another any anything are as at be because been before both btw but by
    can could did do does each for from had has have he her here hers him his how i if im in into is it its just like
    me mine more most much my need no nor not now of off ok okay on only or other our out over per please pls really
    she should so some something still than thank thanks that the their them then there these they this those though
    to too under up us very via vs want was we were what when where which while who why with without would yes you
    your"""
)

# Somebody's name somewhere, and common abroad too, but everyday words in talk about products.
_EVERYDAY = word_set(
    """ace alpha april arch art august autumn baby ban bar bass bean bell berry beta bra buck bud buddy bull burger
    burns bus bush cam canal candy cap cherry chin chip clay cliff coral crane crystal dash dawn delta diamond doc doll
    dot fair fan ferry flint forum frost fry gala gas golden grand gray green grey grit hall hill hills hood icy indie
    ion ivory jet june junior kit lady lane lemon mall max metro min mini moon neo nova orange pal palm pan par pearl
    penny pin pink pole pop ram rim rocky rod rode rose royal sandy sec server sky solar street summer sunny sunshine
    swift tab tan tours ultra urban vain visa walker wild yoga zero"""
)


def folded(text: str) -> str:
    """In lower case and without accents, as names are often typed."""
    if text.isascii():
        return text.lower()
    return "".join(sign for sign in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(sign))


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(folded(text))


@cache
def _listed(part: str) -> frozenset[str]:
    """The words of Faker's lists of names for every country, from the lists whose own name has `part`."""
    names: list[str] = []
    for country in pkgutil.iter_modules(person.__path__):
        for label, listed in vars(import_module(f"{person.__name__}.{country.name}").Provider).items():
            if part in label and isinstance(listed, tuple | list | dict):
                names += [name for name in listed if isinstance(name, str)]
    return frozenset(tokens(" ".join(names))) - GRAMMAR


def is_given_name(word: str) -> bool:
    return _head(word) in _listed("first_")


def is_familiar_name(word: str) -> bool:
    """A given name that readers of English know as one, even if it is also a word: "Mark", "Hope"."""
    return word.title() in _FAMILIAR


def is_surname(word: str) -> bool:
    return _head(word) in _listed("last_")


def is_listed_name(word: str) -> bool:
    return is_surname(word) or is_given_name(word)


@lru_cache(50_000)
def _head(word: str) -> str:
    """What decides for "Jean-Luc" and "O'Neil": the longest part."""
    return max(tokens(word), key=len, default="")


@cache
def _trade_words() -> frozenset[str]:
    """Words such as "midsole", which are rare except in talk about products."""
    schemas = " ".join(file.read_text(encoding="utf-8") for file in BUNDLED.glob(f"*/{SCHEMA}"))
    return frozenset(re.findall(r"\b[a-z]{3,}\b", schemas))


@lru_cache(50_000)
def is_ordinary(word: str) -> bool:
    """A name is about as frequent in other languages as in English. An English word is far more frequent at home."""
    word = _head(word)
    at_home = frequency(word)
    if word in GRAMMAR or word in _EVERYDAY or word in _trade_words() or at_home >= 5.5:
        return True
    if not is_listed_name(word):
        if at_home > 2 and word.endswith(("er", "ers", "cian", "ates")):
            return True
        return at_home >= 3.3 or (at_home > 1.5 and (word.endswith(_ENDINGS) or _takes_endings(word)))
    abroad = median(zipf_frequency(word, language, "small") for language in _ABROAD)
    return at_home - max(abroad, 3.0) > 0.95 or (at_home > 3.3 and _takes_endings(word))


def _takes_endings(word: str) -> bool:
    return any(frequency(word.removesuffix("e") + ending) > 3.3 for ending in ("ed", "ing")) and len(word) > 3


@cache
def _common() -> list[str]:
    return [word for word in top_n_list("en", 12_000) if len(word) > 3 and not is_listed_name(word)]


@lru_cache(50_000)
def is_misspelt(word: str) -> bool:
    """One slip away from a common word."""
    if is_listed_name(word) or len(word) > 20:
        return False
    return process.extractOne(folded(word), _common(), scorer=OSA.distance, score_cutoff=1) is not None
