"""A message as words, with typing slips put right."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rapidfuzz import process
from rapidfuzz.distance import OSA
from wordfreq import top_n_list

from crs.english import frequency, stem

STOPS = frozenset(".!?")
CLAUSE_ENDS = STOPS | {",", "but", "also"}
PARTINGS = CLAUSE_ENDS | {"and", "with"}
DENIALS = frozenset(("no", "not", "never", "nothing", "none", "nor", "without", "cannot", "aint")) | {
    f"{verb}nt"
    for verb in (
        "do",
        "does",
        "did",
        "is",
        "are",
        "was",
        "ca",
        "wo",
        "would",
        "could",
        "should",
        "must",
        "need",
        "has",
        "have",
    )
}
TOWARDS = {
    "lower": frozenset(
        ("under", "below", "less", "fewer", "lower", "max", "maximum", "most", "up", "tops", "limit", "sub", "<")
    ),
    "higher": frozenset(
        ("over", "above", "more", "higher", "min", "minimum", "least", "from", "upwards", "plus", "+", ">")
    ),
}
RARE = 3.0  # on the Zipf scale: a commoner word is never a slip
EVERYDAY_WORDS = 4000
MOST_SLIPS = 20  # looked up in one message, so that gibberish costs no more time than prose

_TOKEN = re.compile(
    r"""(?P<number>[0-9]{1,3}(?:[.,\ ][0-9]{3}(?![0-9])){1,3}(?:[.,][0-9]{1,2}(?![0-9]))?
        |[0-9]{1,12}(?:[.,][0-9]{1,4}(?![0-9]))?)
    |(?P<to>(?<=[0-9k])\ ?[-–‑—]\ ?(?=[$£€]?[0-9]))
    |(?P<inch>(?<=[0-9])(?:["”″]|''))
    |(?P<skip>(?<=[.!?,])[.!?,\s]*[.!?,])
    |(?P<word>[^\W\d_]+(?:['’][^\W\d_]+)?|[$£€¥₹<>+#&%~?!.])
    |(?P<stop>\n\s*)
    |(?P<pause>[,;:()—–•]|(?<=\ )-|-(?=\ ))""",
    re.VERBOSE,
)
_STANDS_FOR = {"to": "to", "inch": "inch", "stop": ".", "pause": ","}


@dataclass(frozen=True)
class Token:
    word: str  # in lower case
    start: int  # in the message
    end: int

    @property
    def bare(self) -> str:
        return self.word.replace("'", "")


def tokenise(text: str) -> list[Token]:
    return [
        Token(_STANDS_FOR.get(match.lastgroup or "") or match[0].lower().replace("’", "'"), *match.span())
        for match in _TOKEN.finditer(text)
        if match.lastgroup != "skip"
    ]


def plain_words(text: str) -> list[str]:
    return [token.bare for token in tokenise(text) if token.word not in STOPS and token.word != ","]


class Speller:
    """Corrects a rare word to one that the catalogue uses or, failing that, to an everyday one."""

    def __init__(self, vocabulary: Iterable[str], also_right: Iterable[str]) -> None:
        self._own = sorted({word for word in vocabulary if word.isalpha()})
        self._everyday = sorted(filter(str.isalpha, top_n_list("en", EVERYDAY_WORDS)))
        self._right = {*map(stem, self._own), *also_right}

    def _suspect(self, word: str) -> bool:
        known = word in self._right or stem(word) in self._right
        return 4 <= len(word) <= 20 and word.isalpha() and not known and frequency(word) < RARE

    def _meant(self, word: str) -> str:
        typed = frequency(word)
        slips = 2 if (len(word) >= 8 and typed < 2) or (len(word) >= 6 and typed < 1.3) else 1
        found = [
            (distance, -frequency(near) - bonus - (len(near) - len(word)) / 2, near)
            for choices, bonus in ((self._own, 2), (self._everyday, 0))
            for near, distance, _ in process.extract(word, choices, scorer=OSA.distance, score_cutoff=slips)
            if frequency(near) + bonus > typed + 2.5 and (near[0] == word[0] or typed < 1.5)
        ]
        return min(found)[2] if found else word

    def correct(self, tokens: list[Token]) -> list[Token]:
        suspects = list(dict.fromkeys(token.word for token in tokens if self._suspect(token.word)))
        meant = {word: self._meant(word) for word in suspects[:MOST_SLIPS]}
        return [replace(token, word=meant[token.word]) if token.word in meant else token for token in tokens]
