"""Finding people's names. The surer the words around a name, the less it needs to look like one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from crs.english import frequency
from crs.store.export.masking import name_cues as cues
from crs.store.export.masking.patterns import Passage, Span
from crs.store.export.masking.products import GOODS, Products
from crs.store.export.masking.vocabulary import (
    GRAMMAR,
    is_familiar_name,
    is_given_name,
    is_listed_name,
    is_misspelt,
    is_ordinary,
    is_surname,
    word_set,
)

_LETTERS = r"[^\W\d_]{1,30}(?:(?:-|['’](?!(?:s|m|d|t|ll|ve|re)\b))[^\W\d_]{1,30}){0,3}(?![\w@]|['’]t)"
_TOKEN = re.compile(r"\w[\w'’-]*")
_FIRST_WORD = re.compile(_LETTERS)
_NEXT_WORD = re.compile(rf"(?:(?<=\b\w)\. ?| {{1,2}})({_LETTERS})")
_WORD_BEFORE = re.compile(r"(?<![\w'’])([^\W\d_]+(?:-[^\W\d_]+)?) $")
_WORD_AFTER = re.compile(r"(?:['’]s)? (\w+)")
_WITHIN_A_SENTENCE = re.compile(r"[a-z,](?<!\bin) $")  # but a name after "in" is a place's
_CLAUSE = re.compile(r"[,;:!?]|\. ")
_INITIALS = re.compile(r"(?<![\w.-])(?:[A-Z]\. ?){1,3}$")
_PARTICLES = word_set("abu al bin binti bint ben da das de del della den der di dos du el ibn la le ter van von")


@dataclass(frozen=True)
class Candidate:
    """A run of words that could be a name."""

    text: str
    start: int
    end: int
    words: list[str]

    @property
    def lead(self) -> str:
        return self.text[max(0, self.start - 32) : self.start]

    @property
    def stands_alone(self) -> bool:
        return bool(cues.ENDS.match(self.text, self.end))


def _capitalised(word: str) -> bool:
    return word[0].isupper() and not word.isupper()


def _surely_name(word: str) -> bool:
    return len(word) > 1 and is_listed_name(word) and not is_ordinary(word)


def _surely_given(word: str) -> bool:
    return _surely_name(word) and is_given_name(word)


def _surely_surname(word: str) -> bool:
    return len(word) > 3 and is_surname(word) and not is_ordinary(word)


def _strange(word: str) -> bool:
    """No English word, even allowing for a slip."""
    return len(word) > 2 and not is_ordinary(word) and (_capitalised(word) or not is_misspelt(word))


def _continues(match: re.Match[str], first: str) -> bool:
    word = match[1]
    if len(word) == 1:
        return word not in "aIin"
    if word.lower() in GRAMMAR or word.lower() in GOODS:
        return False
    if word.lower() in _PARTICLES or not is_ordinary(word) or _capitalised(word):
        return True
    if _capitalised(first) or not (is_listed_name(word) or frequency(word) < 3.7):
        return False
    return bool(cues.ENDS.match(match.string, match.end()) or cues.ACTS.match(match.string, match.end()))


def _candidate(text: str, start: int) -> Candidate | None:
    first = _FIRST_WORD.match(text, start)
    if not first or first[0].lower() in GRAMMAR:
        return None
    words, end = [first[0]], first.end()
    while len(words) < 5 and (more := _NEXT_WORD.match(text, end)) and _continues(more, first[0]):
        words.append(more[1])
        end = more.end()
    return Candidate(text, start, end, words)


def _is_product(name: Candidate, products: Products) -> bool:
    if products.has(" ".join(name.words[:2])):
        return True
    after = _WORD_AFTER.match(name.text, name.end)
    return bool(after and (after[1].lower() in GOODS or products.has(f"{name.words[-1]} {after[1]}")))


def _follows_shop_talk(name: Candidate, products: Products) -> bool:
    """As in "the Paul Hewitt", "Trek Roscoe", "Ted Baker or Anne Klein" and "Sony ZV-1 Mark II"."""
    clause = _CLAUSE.split(name.lead)[-1].split()[-4:]
    if not clause:
        return False
    last = clause[-1].lower()
    if last in cues.BEFORE_GOODS or products.has(f"{last} {name.words[0]}") or cues.SHOPPING.search(name.lead):
        return True
    if last in ("or", "and"):
        return len(clause) > 2 and products.has(" ".join(clause[-3:-1]))
    same_phrase = takewhile(lambda word: word.lower() not in GRAMMAR, reversed(clause))
    return any(products.is_only_brand(word) or (word.istitle() and products.is_brand(word)) for word in same_phrase)


def _in_shop_talk(name: Candidate, products: Products) -> bool:
    first, last = name.words[0], name.words[-1]
    if products.is_brand(first) and (products.has(last) or not is_given_name(first) or not _surely_name(last)):
        return True
    if last.lower() in cues.TRIMS or cues.AFTER_GOODS.match(name.text, name.end):
        return True
    return _is_product(name, products) or _follows_shop_talk(name, products)


def _fits_introduction(name: Candidate) -> bool:
    first, *rest = name.words
    if _surely_name(first) or (is_familiar_name(first) and (_capitalised(first) or name.stands_alone)):
        return True
    if not is_ordinary(first):
        return any(map(_surely_name, rest)) or (
            _strange(first) and (name.stands_alone or not first.islower() or bool(rest))
        )
    if rest and all(map(_capitalised, name.words)):
        return is_listed_name(first) or any(map(_surely_name, rest))
    return is_listed_name(first) and any(_surely_name(word) or _strange(word) for word in rest)


def _is_introduced(name: Candidate, products: Products) -> bool:
    first, *rest = name.words
    if _is_product(name, products):  # "I'm Scott." is a person, whoever else is called so
        fits = not rest and _surely_given(first) and name.stands_alone
    elif products.is_brand(first) or (rest and products.has(rest[0])):
        fits = _surely_given(first) or is_familiar_name(first)
    else:
        fits = _fits_introduction(name)
    return fits and bool(cues.INTRODUCED.search(name.lead))


def _is_full_name(name: Candidate) -> bool:
    first = name.words[0]
    last = next((word for word in name.words[1:] if word.lower() not in _PARTICLES and len(word) > 1), None)
    if last is None or len(first) < 2:
        return False
    if _capitalised(first) and _capitalised(last):
        if is_familiar_name(first) or _surely_given(first):
            return is_listed_name(last) or not is_ordinary(last)
        if _surely_name(first):
            return _surely_name(last)
        return first.istitle() and (is_given_name(first) or _strange(first)) and _surely_surname(last)
    if first.isupper() != last.isupper() or (first.islower() and not last.islower()):
        return False
    if _surely_given(first):
        return _surely_name(last) or (_strange(last) and name.stands_alone)
    return _surely_surname(last) and name.stands_alone and (is_familiar_name(first) or _strange(first))


def _is_mentioned(name: Candidate) -> bool:
    first = name.words[0]
    if not _surely_given(first) or len(first) < (3 if _capitalised(first) else 4):
        return False
    if cues.BEFORE_SIGNATURE.search(name.lead) and cues.SIGNATURE.match(name.text, name.start):
        return True
    if _capitalised(first) and len(name.words) == 1 and _WITHIN_A_SENTENCE.search(name.lead):
        return True
    return (_capitalised(first) or name.stands_alone) and bool(cues.MENTIONED.search(name.lead))


def _acts(name: Candidate) -> bool:
    """As in "Oskar says" and "oskar here"."""
    first = name.words[0]
    if not cues.ACTS.match(name.text, name.end):
        return False
    if first.istitle():
        return is_familiar_name(first) or not is_ordinary(first)
    return _surely_name(first) or (name.start < 8 and _strange(first))


def _looks_personal(name: Candidate) -> bool:
    first = name.words[0]
    if is_familiar_name(first) and _surely_name(first) and not first.isupper():
        return True
    initialled = first.istitle() and not is_ordinary(first) and _INITIALS.search(name.lead)
    return bool(initialled) or _is_full_name(name) or _is_mentioned(name) or _acts(name)


@lru_cache(50_000)
def _may_open_name(token: str) -> bool:
    word = _FIRST_WORD.match(token)
    if not word or len(word[0]) < 2 or word[0].lower() in GRAMMAR:
        return False
    return not is_ordinary(word[0]) or is_familiar_name(word[0]) or (word[0].istitle() and is_listed_name(word[0]))


def _declared(passage: Passage) -> Iterator[Candidate]:
    if cues.DECLARING_WORDS.isdisjoint(passage.words):
        return
    for cue in cues.DECLARED.finditer(passage.text):
        if name := _candidate(passage.text, cue.end()):
            first = name.words[0]
            if is_listed_name(first) or not is_ordinary(first) or first[0].isupper() or frequency(first) < 3.7:
                yield name


def _undeclared(text: str, products: Products) -> Iterator[Candidate]:
    for token in _TOKEN.finditer(text):
        name = _candidate(text, token.start()) if _may_open_name(token[0]) else None
        if name and (_is_introduced(name, products) or (_looks_personal(name) and not _in_shop_talk(name, products))):
            yield name


def _start(name: Candidate, products: Products) -> int:
    """Where a name starts, with initials or a rare given name before the part that was recognised."""
    if initials := _INITIALS.search(name.lead):
        return name.start - len(initials[0])
    word = _WORD_BEFORE.search(name.lead)
    if not word or is_ordinary(word[1]) or products.has(word[1]) or word[1].islower() != name.words[0].islower():
        return name.start
    return name.start - len(word[0])


def names(passage: Passage, products: Products) -> Iterator[Span]:
    """Spans may overlap."""
    for name in (*_declared(passage), *_undeclared(passage.text, products)):
        yield _start(name, products), name.end, "name"
