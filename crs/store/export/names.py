"""Finding people's names. The surer the words around a name, the less it needs to look like one."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import takewhile

from crs.store.export.patterns import any_of
from crs.store.export.products import GOODS, Products
from crs.store.export.vocabulary import (
    GRAMMAR,
    is_familiar_name,
    is_given_name,
    is_listed_name,
    is_misspelt,
    is_ordinary,
    is_surname,
    word_set,
)

_LETTERS = r"[^\W\d_]+(?:(?:-|['’](?!(?:s|m|d|t|ll|ve|re)\b))[^\W\d_]+){0,3}(?![\w@])"
_WORD = re.compile(rf"(?<![\w'’-]){_LETTERS}")
_NEXT_WORD = re.compile(rf"(?:(?<=\b\w)\. ?| {{1,2}})({_LETTERS})")
_PARTICLES = word_set("abu al bin binti bint ben da das de del della den der di dos du el ibn la le ter van von")
_RELATIVE = """(?:wife|husband|partner|spouse|(?:boy|girl)?friend|fianc[eé]e?|son|daughter|kid|child|boy|girl|m[ou]m
    |mother|dad|father|brother|sister|aunt(?:ie|y)?|uncle|cousin|niece|nephew|grand(?:son|daughter|ma|pa|mother|father|dad)
    |gran|nan|boss|manager|colleague|co-?worker|neighbou?r|(?:room|flat|house|team|class)?mate|buddy|pal|coach
    |doctor|physio|teacher|tutor|supervisor|professor|landlord|client|gf|bf|hubby|twin|year[ -]old)(?:[ -]in[ -]law)?"""
_GAP = r"""(?!['’]s\b)[\s:,=("'“*–—-]{1,5}"""
_CUE = re.compile(
    rf"""\b(?:(?P<declared>
            (?:my|his|her|their|full|first|last|real|family|maiden|given|middle|the(?=\ name['’]?s)
                |{_RELATIVE}['’]?s?)\ (?:sur|nick)?name(?:['’]?s|\ is|\ was)?
          | surname(?:\ is)? | (?<![a-z]\ )name(?:['’]s|s(?=\ )|\ is|(?=\ ?[:=-])) | name\ on\ (?:the|my)\ \w+(?:\ is)?
          | under\ the\ name(?:\ of)? | card\ ?holder(?:\ is)? | (?:i['’]?m|i\ am|{_RELATIVE}(?:\ is)?)\ (?:called|named)
          | (?:mr|mrs|mx|prof)\.? | me\ llamo | je\ m['’]appelle | ich\ hei(?:ß|ss)e | mein\ name\ ist
          | meu\ nome\ [eé] | mi\ chiamo | mi\ nombre\ es)
      | (?P<introduced>i['’]?m | i\ am | calls?\ me | go\ by | known\ as | myself | {_RELATIVE}(?:\ is)? | dr\.? | soy | je\ suis | ich\ bin | knows?\ me\ as
          | (?:participant|player|customer|recipient|user|from)(?=\ ?:) | behalf\ of
          | (?:reserved?|book(?:ed|ing)?|order|registered|it)\ under | (?:talking|speaking)\ (?:to|with)
          | (?<!\d\ )ms\.? | miss | signed | regards | sincerely | cheers | best\ wishes | attn | c/o
          | (?:addressed|out|address\ it)\ to | (?:sent|written|submitted|completed)\ by)
      | (?P<mentioned>this\ is | it['’]?s | it\ is | thanks | thank\ you | thx | best | love | yours | bye | hi | hello
          | hey | dear | ask | tell | told | email | contact | engraved? | credit | by | to | from | with | under | for | me\ and)
    ){_GAP}""",
    re.IGNORECASE | re.VERBOSE,
)
_SIGNATURE = re.compile(r"(?:\s[-–—~]{1,2} ?|[.!?)] |\n)(?=\w+(?: \w+)?\.?(?: x+)?$)")
_ENDS = re.compile(r"\s*(?:$|[^\w\s'’]|(?:and|here|from|btw|by|but|i|im|who|speaking|again|aged?|in|at|is)\b)", re.I)
_ACTS = re.compile(
    rf"""\ (?:here\b(?!\ (?:is|are|has))|speaking|again\b|said|says|told|thinks|wants|asked|suggested|recommended
        |recommends|loves|likes|needs|reckons|lent|gave|and\ i\b|is\ my\ (?:\w+\ )?(?:name|{_RELATIVE}))
      | ,?\ \(?my\ (?:\w+\ )?{_RELATIVE}\b | ['’]s\ (?:birthday|wedding|graduation)""",
    re.IGNORECASE | re.VERBOSE,
)
_BEFORE_GOODS = word_set(
    """a an the my your its any some those these new old used another than brand like about buy bought try tried prefer
    wear wore use own had want sell stock vs versus play"""
)
_TRIMS = word_set("air classic elite evo gt gtx ii iii iv lite max mini plus pro se sport turbo ultra xl xt")
_AFTER_GOODS = re.compile(
    rf" (?:(?:are|makes?|sells|vs|[a-z]{{1,2}}\d+[a-z]?|(?:\d+ )?{any_of(' '.join(_TRIMS))})\b|\d(?!\d)(?! (?-i:[A-Z]))|\d{{2,3}}\w?(?![\w /]))",
    re.IGNORECASE,
)
_CLAUSE = re.compile(r"[,;:!?]|\. ")
_WORD_AFTER = re.compile(r"(?:['’]s)? (\w+)")
_INITIALS = re.compile(r"(?<![\w.-])(?:[A-Z]\. ?){1,3}(?=[A-Z][a-z])")
_SHOPPING = re.compile(r"(?:look|search|go|went|opt|switch|compar|similar|compatible|works|sync|pair)\w* \w+ $", re.I)


@dataclass(frozen=True)
class Candidate:
    """A run of words that could be a name."""

    text: str
    start: int
    end: int
    words: list[str]

    @property
    def stands_alone(self) -> bool:
        return bool(_ENDS.match(self.text, self.end))


def _capitalised(word: str) -> bool:
    return word[0].isupper() and not word.isupper()


def _surely_name(word: str) -> bool:
    return len(word) > 1 and is_listed_name(word) and not is_ordinary(word)


def _surely_surname(word: str) -> bool:
    return len(word) > 3 and is_surname(word) and not is_ordinary(word)


def _strange(word: str) -> bool:
    """No English word, even allowing for a slip."""
    return len(word) > 2 and not is_ordinary(word) and (_capitalised(word) or not is_misspelt(word))


def _continues(match: re.Match[str], first: str) -> bool:
    word = match[1]
    if len(word) == 1:
        return word not in "aIi"
    if word.lower() in GRAMMAR or word.lower() in GOODS:
        return False
    if word.lower() in _PARTICLES or not is_ordinary(word) or _capitalised(word):
        return True
    return is_listed_name(word) and not _capitalised(first) and bool(_ENDS.match(match.string, match.end()))


def _candidate(text: str, start: int) -> Candidate | None:
    first = _WORD.match(text[start : start + 60])
    if not first or first[0].lower() in GRAMMAR:
        return None
    words, end = [first[0]], start + first.end()
    while len(words) < 5 and (more := _NEXT_WORD.match(text, end)) and _continues(more, first[0]):
        words.append(more[1])
        end = more.end()
    return Candidate(text, start, end, words)


def _is_product(name: Candidate, products: Products) -> bool:
    if products.has(" ".join(name.words[:2])):
        return True
    after = _WORD_AFTER.match(name.text, name.end)
    return bool(after and after[1].lower() in GOODS)


def _follows_shop_talk(name: Candidate, products: Products) -> bool:
    """As in "the Paul Hewitt", "Trek Roscoe", "Ted Baker or Anne Klein" and "Sony ZV-1 Mark II"."""
    lead = name.text[max(0, name.start - 40) : name.start]
    clause = _CLAUSE.split(lead)[-1].split()[-4:]
    if not clause:
        return False
    before = clause[-1]
    if before.lower() in _BEFORE_GOODS or products.has(f"{before} {name.words[0]}") or _SHOPPING.search(lead):
        return True
    if before in ("or", "and"):
        return len(clause) > 2 and products.has(" ".join(clause[-3:-1]))
    same_phrase = takewhile(lambda word: word.lower() not in GRAMMAR, reversed(clause))
    return any(products.is_only_brand(word) or (word.istitle() and products.is_brand(word)) for word in same_phrase)


def _in_shop_talk(name: Candidate, products: Products) -> bool:
    first, last = name.words[0], name.words[-1]
    if products.is_brand(first) and (products.has(last) or not is_given_name(first) or not _surely_name(last)):
        return True
    if last.lower() in _TRIMS or _AFTER_GOODS.match(name.text, name.end):
        return True
    return _follows_shop_talk(name, products)


def _declared(name: Candidate, products: Products) -> bool:
    first = name.words[0]
    return is_listed_name(first) or not is_ordinary(first) or first[0].isupper()


def _introduced(name: Candidate, products: Products) -> bool:
    first, *rest = name.words
    if _is_product(name, products) and (rest or products.is_brand(first) or not _surely_name(first)):
        return not rest and is_given_name(first) and name.stands_alone and _surely_name(first)
    if products.is_brand(first) and not is_given_name(first):
        return False
    if rest and products.has(rest[0]) and not (_surely_name(first) or is_familiar_name(first)):
        return False
    if _surely_name(first) or (is_familiar_name(first) and (_capitalised(first) or name.stands_alone)):
        return True
    if is_ordinary(first):
        surname = any(_surely_name(word) or _strange(word) for word in rest)
        return (surname and is_listed_name(first)) or (
            is_given_name(first) and bool(rest) and all(map(_capitalised, name.words))
        )
    return (_strange(first) and (name.stands_alone or bool(rest) or _capitalised(first))) or any(
        map(_surely_name, rest)
    )


def _full_name(name: Candidate) -> bool:
    first, *rest = name.words
    rest = [word for word in rest if word.lower() not in _PARTICLES and len(word) > 1]
    if not rest or len(first) < 2:
        return False
    last = rest[0]
    if _capitalised(first) and _capitalised(last):
        if is_familiar_name(first) or (is_given_name(first) and not is_ordinary(first)):
            return is_listed_name(last) or not is_ordinary(last)
        if is_surname(first) and not is_ordinary(first):
            return _surely_name(last)
        return first.istitle() and (is_given_name(first) or _strange(first)) and _surely_surname(last)
    if first.isupper() != last.isupper() or (first.islower() and not last.islower()):
        return False
    if _surely_name(last):
        unusual = _strange(first) or is_familiar_name(first)
        return (_surely_name(first) and is_given_name(first)) or (
            unusual and _surely_surname(last) and name.stands_alone
        )
    return is_given_name(first) and _surely_name(first) and _strange(last) and name.stands_alone


def _mentioned(name: Candidate, products: Products) -> bool:
    first = name.words[0]
    given = is_given_name(first) and _surely_name(first) and len(first) > 2
    if not (given and (_capitalised(first) or (name.stands_alone and len(first) > 3))) and not _full_name(name):
        return False
    return not _is_product(name, products) and not _in_shop_talk(name, products)


def _initialled(name: Candidate, products: Products) -> bool:
    surname = name.words[-1]
    return not is_ordinary(surname) and not products.has(surname) and not _in_shop_talk(name, products)


def _uncued(name: Candidate, products: Products) -> bool:
    first = name.words[0]
    familiar = is_familiar_name(first) and (_surely_name(first) or first.istitle())
    named = _surely_name(first) or familiar or (_strange(first) and (first.istitle() or name.start < 8))
    acts = named and _ACTS.match(name.text, name.end)
    alone = familiar and _surely_name(first) and not first.isupper()
    return (
        bool(alone or acts or _full_name(name))
        and not _is_product(name, products)
        and not _in_shop_talk(name, products)
    )


_TESTS: dict[str | None, Callable[[Candidate, Products], bool]] = {
    "declared": _declared,
    "introduced": _introduced,
    "mentioned": _mentioned,
}


def _openings(text: str) -> Iterator[tuple[int, Callable[[Candidate, Products], bool]]]:
    yield from ((cue.end(), _TESTS[cue.lastgroup]) for cue in _CUE.finditer(text))
    yield from ((mark.end(), _mentioned) for mark in _SIGNATURE.finditer(text, max(0, len(text) - 45)))
    yield from ((initials.start(), _initialled) for initials in _INITIALS.finditer(text))
    for word in _WORD.finditer(text):
        if not is_ordinary(word[0]) or is_familiar_name(word[0]) or (word[0].istitle() and is_given_name(word[0])):
            yield word.start(), _uncued


def names(text: str, products: Products) -> Iterator[tuple[int, int]]:
    """Where each name is. Spans may overlap."""
    for start, is_name in _openings(text):
        if (name := _candidate(text, start)) and is_name(name, products):
            yield name.start, name.end
