"""A message as words, with typing slips put right."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from wordfreq import top_n_list, zipf_frequency

from crs.recommender.local.english import CURRENCIES, EMPTY_WORDS, SHORTHAND, UNITS

STOPS = frozenset(".!?")
PAUSE = ","
RARE = 3.0  # on the Zipf scale, where 3 is once in a million words: a commoner word is never a slip
EVERYDAY_WORDS = 4000

_TOKEN = re.compile(
    r"""(?P<number>[0-9]{1,3}(?:,[0-9]{3}){1,3}(?![0-9])(?:\.[0-9]{1,4})?|[0-9]{1,12}(?:[.,][0-9]{1,2}(?![0-9]))?)
    |(?P<to>(?<=[0-9k])\ ?[-–‑—]\ ?(?=[$£€]?[0-9]))
    |(?P<inch>(?<=[0-9])(?:["”″]|''))
    |(?P<skip>\b(?:e\.g|i\.e)\b\.?|(?<=\bapprox)\.|(?<=\bvs)\.|(?<=\bno)\.(?=\ ?[0-9]))
    |(?P<word>\bw/o?(?![a-z])|[^\W\d_]+(?:['’][^\W\d_]+)?|[$£€¥₹<>+#&%~?!.])
    |(?P<stop>\n)
    |(?P<pause>[,;:()—–•]|(?<=\ )-|-(?=\ ))""",
    re.VERBOSE | re.IGNORECASE,
)
_STANDS_FOR = {"to": "to", "inch": "inch", "stop": ".", "pause": PAUSE}


@dataclass(frozen=True)
class Span:
    """A run of words, by their places."""

    start: int
    end: int


@dataclass(frozen=True)
class Token:
    word: str
    start: int  # in the message
    end: int
    corrected: bool = False


def tokenise(text: str) -> list[Token]:
    tokens = []
    for match in _TOKEN.finditer(text):
        word, kind = match[0].lower().replace("'", "").replace("’", ""), match.lastgroup or ""
        if kind == "number":
            word = re.sub(r",(?=\d{3})", "", word).replace(",", ".")
        if kind != "skip":
            tokens.append(Token(_STANDS_FOR.get(kind) or SHORTHAND.get(word, word), *match.span()))
    return tokens


def plain_words(text: str) -> list[str]:
    return [token.word for token in tokenise(text) if token.word not in STOPS and token.word != PAUSE]


def is_number(word: str) -> bool:
    return word[0] in "0123456789"


@lru_cache(50_000)
def stem(word: str) -> str:
    """Enough of a word to match its plural and its verb forms."""
    for ending, left in (("ies", "y"), ("ing", ""), ("ed", ""), ("es", ""), ("s", "")):
        if word.endswith(ending) and len(word) - len(ending) >= 3 and not word.endswith("ss"):
            word = word.removesuffix(ending) + left
            break
    return re.sub(r"(?<=...)e$|(?<=([bdgmnprt]))\1$", "", word)


def content(words: Iterable[str]) -> list[str]:
    """The stems of the words that could say something about an item."""
    return [stem(word) for word in words if word.isalpha() and len(word) > 1 and word not in EMPTY_WORDS]


@lru_cache(50_000)
def frequency(word: str) -> float:
    return float(zipf_frequency(word, "en"))


class Speller:
    """Corrects a rare word to one that the catalogue uses or, failing that, to an everyday one."""

    def __init__(self, vocabulary: Iterable[str], everyday: Iterable[str]) -> None:
        self._own = sorted({word for word in vocabulary if word.isalpha()})
        self._everyday = sorted({*filter(str.isalpha, (*top_n_list("en", EVERYDAY_WORDS), *everyday)), *EMPTY_WORDS})
        self._known = {stem(word) for word in self._own} | {*self._everyday, *UNITS, *CURRENCIES}

    def _meant(self, word: str, also: Sequence[str]) -> str:
        if (
            len(word) == 3 and word not in self._known and frequency(word) < RARE
        ):  # too short for any but swapped letters
            return next((own for own in self._own if sorted(own) == sorted(word) and own[0] == word[0]), word)
        if len(word) < 4 or not word.isalpha() or word in also or not self._known.isdisjoint((word, stem(word))):
            return word
        if (typed := frequency(word)) >= RARE:
            return word
        slips = 2 if (len(word) >= 8 and typed < 2) or (len(word) >= 6 and typed < 1.3) else 1
        found = [
            (distance, -frequency(near) - bonus - (len(near) > len(word)), near)
            for choices, bonus in ((also, 3), (self._own, 2), (self._everyday, 0))
            for near, distance, _ in process.extract(word, choices, scorer=OSA.distance, score_cutoff=slips)
            if frequency(near) + bonus > typed + 2.5 and (near[0] == word[0] or typed < 1.5)
        ]
        return min(found)[2] if found else word

    def correct(self, tokens: Iterable[Token], also: Sequence[str] = ()) -> list[Token]:
        """`also` holds words that are known in this conversation only."""
        return [
            token
            if (word := self._meant(token.word, also)) == token.word
            else replace(token, word=word, corrected=True)
            for token in tokens
        ]
