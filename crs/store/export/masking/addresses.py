"""Finding street addresses and postcodes, in talk that is full of "21 speed road" and "512 GB drive"."""

import re
from collections.abc import Iterator

from crs.store.export.masking import places
from crs.store.export.masking.patterns import Passage, Pattern, Span, any_of, before
from crs.store.export.masking.places import CODE, FLAT, FREE, HOME, HOME_WORDS, MEASURES, NOT_GRAMMAR, NUMBER, WORD
from crs.store.export.masking.products import GOODS, Products
from crs.store.export.masking.vocabulary import GRAMMAR, is_listed_name, is_ordinary, tokens, word_set

_OUTINGS = word_set("race races racing ride rides riding run runs running use")
_STREET = any_of(places.STREETS)
_CODE_WORDS = "postcode postal post zip zipcode plz pincode pin cep eircode postnummer"
_CODE_NAME = r"(?:post(?:al)?\ ?code|zip(?:\ ?code)?|plz|pin\ ?code|cep|eircode|postnummer)"
_CODE_SHAPES = ("000", "a0")
_AFTER_HOME = re.compile(rf"{HOME}\s*$", re.IGNORECASE | re.VERBOSE)
_LEAD = re.compile(rf"{FREE}(?:(?:(?!I\b)[A-ZÀ-Þ][\w'’-]*|{NUMBER}|(?i:{FLAT})),?\s){{1,8}}$", re.VERBOSE)
_HOUSE = re.compile(rf"\d|\b(?:{_STREET}|{any_of(places.FLATS)}|cottage)\b", re.IGNORECASE)
_MORE = re.compile(
    rf",?\s{{1,2}}(?:in\ |am\ (?-i:(?=[A-Z])))?(?:(?P<code>{FLAT}|{CODE})|(?P<word>[^\W\d_][\w'’/-]*))",
    re.IGNORECASE | re.VERBOSE,
)


def _after_home(match: re.Match[str]) -> bool:
    return bool(_AFTER_HOME.search(before(match)))


def _following(match: re.Match[str]) -> str:
    """The next word, unless punctuation comes first."""
    word = re.match(r"[ -](\w+)", match.string[match.end() : match.end() + 30])
    return word[1].lower() if word else ""


def _outside_products(match: re.Match[str], products: Products) -> bool:
    lead = re.search(r"(?:(\w+) )?(\w+) $", before(match))
    if lead and not is_ordinary(lead[2]) and (products.has(lead[2]) or products.is_only_brand(lead[1] or "")):
        return False
    return not products.has(match["it"])


def _is_street(match: re.Match[str], products: Products) -> bool:
    words, following = tokens(match["street"]), _following(match)
    if words == ["the"] or any(word in MEASURES or word in GOODS or word in GRAMMAR - {"the"} for word in words):
        return False
    if _after_home(match):
        return True
    if following in GOODS | _OUTINGS or not _outside_products(match, products):
        return False
    if match["type"].lower() in places.SURE_STREETS or match["type"].istitle():
        return True
    return not following or following in GRAMMAR or not is_ordinary(following) or any(map(is_listed_name, words))


def _is_named_street(match: re.Match[str], products: Products) -> bool:
    words = tokens(match["street"])
    if not (GRAMMAR | MEASURES).isdisjoint(words) or _following(match) in GOODS:
        return False
    if products.has(match["it"]) or products.is_brand(words[0]):
        return False
    return match["it"].istitle() or any(map(is_listed_name, words)) or match["type"].lower() in places.SURE_STREETS


def _is_street_with_opening(match: re.Match[str], products: Products) -> bool:
    words = tokens(match["street"])
    if products.has(match["street"]) or products.is_only_brand(words[0]) or not _outside_products(match, products):
        return False
    if not (GRAMMAR - {"do", "a"} | MEASURES).isdisjoint(words):
        return False
    if match["type"].lower() == "place":
        return bool(match["number"]) and match["street"].istitle()
    if match["type"].lower() in ("via", "carrera", "corso", "strada", "plaza", "av"):  # also words and products
        return _after_home(match) or (words[-1][-1] in "aeiou" and not is_ordinary(words[-1]))
    return True


def _is_street_with_ending(match: re.Match[str], products: Products) -> bool:
    street = match["street"]
    if match["type"].lower() in ("ring", "tie") and not _after_home(match) and (street.islower() or len(street) < 10):
        return False
    return not products.has(street) and (not is_ordinary(street) or " " in street)


def _is_home(match: re.Match[str], products: Products) -> bool:
    words = tokens(match["it"])
    return MEASURES.isdisjoint(words) and not products.has(match["it"]) and (len(words) > 1 or len(words[0]) > 3)


def _is_code_with_town(match: re.Match[str], products: Products) -> bool:
    town, code = match["town"], match["code"]
    if code.endswith(("00", "99")) and not code.startswith("0"):  # a price
        return False
    if products.has(town) or not MEASURES.isdisjoint([town.lower(), _following(match)]):
        return False
    return _outside_products(match, products) and (is_listed_name(town) or not is_ordinary(town) or "-" in code)


_ADDRESSES = [
    Pattern(  # 14 Elm Road
        "address",
        rf"""{FREE}(?P<it>(?:{FLAT},?\ )?{NUMBER},?\ (?P<street>(?:(?:{WORD}|\d{{1,3}}(?:st|nd|rd|th))\ ){{1,3}}?)
            (?P<type>{_STREET})\b(?:\ {_STREET}\b)?(?:\ (?:[ns][ew]|north|south|east|west)\b)?)""",
        needs=" ".join(places.STREETS),
        shapes=["0"],
        check=_is_street,
    ),
    Pattern(  # I live on Elm Road
        "address",
        rf"""\b(?:live|living|house|home|flat|apartment|based|address)(?:\ is)?(?:\ just)?\ (?:(?:on|in|at|off|near)\ )?
            (?P<it>(?P<street>(?:{WORD}\ ){{1,2}})(?P<type>{_STREET})\b)""",
        needs="live living house home flat apartment based address",
        check=_is_named_street,
    ),
    Pattern(  # just off Elm Road
        "address",
        r"""\b(?:on|off|at|near|in|from)\ (?P<it>(?-i:(?P<street>(?:[A-Z][a-z]+\ ){1,2})
            (?P<type>Road|Street|Avenue|Lane|Crescent|Close|Terrace|Boulevard)))\b""",
        needs="road street avenue lane crescent close terrace boulevard",
        check=_is_named_street,
    ),
    Pattern(  # 12 rue des Lilas, Calle Mayor 8
        "address",
        rf"""{FREE}(?P<it>(?P<number>{NUMBER},?\ )?(?P<type>{any_of(places.OPENINGS)})\.?[ ]
            (?P<street>(?(number)(?:(?:de|du|des|la|le)\ ){{0,2}}{WORD}(?<!\.)|(?:{WORD}\ ){{0,3}}{WORD}))
            (?(number)|,?\ (?:n[oº°]\.?\ ?)?{NUMBER}))""",
        needs=" ".join(places.OPENINGS),
        shapes=["0"],
        check=_is_street_with_opening,
    ),
    Pattern(  # Lindenweg 4
        "address",
        rf"""\b(?=[\w-]{{3,40}}+(?:\ \w{{3,8}}+)?\.?\ \d)
            (?P<it>(?P<street>[^\W\d_][\w-]{{2,30}}?(?:(?:er|s)\ )?(?P<type>{any_of(places.ENDINGS)}|(?<=s\ )gate))
            \.?\ {NUMBER})""",
        shapes=["aaaaaa 0", "aaa. 0", " aaa 0", " aaaa 0", " aaaaa 0"],
        check=_is_street_with_ending,
    ),
    Pattern(  # Calle 85 #12-34
        "address", rf"\b(?P<it>(?:calle|carrera)\ {NUMBER}\ (?:\#|no\.?)\ ?{NUMBER})", needs="calle carrera"
    ),
    Pattern(  # Flat 3, Rosewood House
        "address",
        rf"\b(?=flat|ap|house|plot)(?P<it>{FLAT},\ (?-i:[A-Z][a-z]+)(?:\ {NUMBER})?)",
        needs="flat apt apartment house plot",
        shapes=["0, a", "0a, a"],
    ),
    Pattern("address", r"\b(?P<it>p\.?\ ?o\.?\ box\ \d+)", needs="box"),
    Pattern(  # send it to 5 The Paddocks
        "address",
        rf"{HOME}\ (?P<it>{NUMBER},?(?:\ (?-i:[A-Z][a-z]{{2,}})){{1,4}})",
        needs=HOME_WORDS,
        shapes=["0"],
        check=_is_home,
    ),
    Pattern(  # my address is, and then anything with a number
        "address",
        rf"""\b(?:(?:live|living|reside)\ at|(?<!mail\ )(?<!ip\ )address(?:\ is|['’]s|\ ?[:-]|(?=\ \d)))\s{{1,3}}
            (?P<it>(?:{NOT_GRAMMAR}{WORD},?\ ){{0,4}}(?:\#|[a-z]-?)?{NUMBER}(?:,?\ {NOT_GRAMMAR}[\w'’-]+){{0,8}})""",
        needs="live living reside address",
        check=_is_home,
    ),
]
_POSTCODES = [
    Pattern(
        "postcode",
        rf"\b(?=[a-z]{{1,2}}\d)(?<!\w-)(?P<it>{places.BRITISH_CODE}|{places.CANADIAN_CODE})\b(?!-\w)",
        shapes=["0 0aa", "00aa", "0a 0a", "0a0a", "0a-0a"],
        check=_outside_products,
    ),
    Pattern(
        "postcode",
        rf"""\b{_CODE_NAME}(?:\W{{1,3}}(?:is|s|here|would|be|of|area|for|my|delivery|home|it|its|was)){{0,4}}\W{{1,4}}
            (?P<it>{CODE}|[a-z]{{1,2}}\d\w?\b)""",
        needs=_CODE_WORDS,
    ),
    Pattern("postcode", rf"\b(?P<it>{CODE})\ (?:is\ (?:my|the|our)\ )?{_CODE_NAME}\b", needs=_CODE_WORDS),
    Pattern(
        "postcode",
        rf"\bthe\ (?P<it>{places.BRITISH_AREA}\d\d?|\d{{5}})\ area\b",
        needs="area",
        check=_outside_products,
    ),
    Pattern(
        "postcode",
        r"\b(?:near|close\ to|nearest)\ (?P<it>\d{5}(?<!00)(?<!99))(?=\ ?(?:[?!]|[.,]\s|$))",
        shapes=["00000"],
    ),
    Pattern(  # I live in Austin 78745, but not "I moved in 2019"
        "postcode",
        rf"""{HOME}\ (?:the\ )?(?:{NOT_GRAMMAR}(?!size|budget){WORD},?\ \(?){{0,3}}
            (?P<it>(?!(?:19|20)\d\d\b(?!\ \w\w\b)|\d+00\b){CODE})(?!\ ?{any_of(MEASURES)}\b)""",
        needs=HOME_WORDS,
        shapes=_CODE_SHAPES,
        check=_outside_products,
    ),
    Pattern(  # TX 78745, NSW 2000
        "postcode",
        rf"""\b(?P<it>(?-i:{any_of(places.STATES)}),?\ (?!\d\d000)\d{{5}}(?:-\d{{4}})?
            |(?:nsw|vic|qld|(?-i:WA|SA|TAS|ACT|NT))\ \d{{4}})\b(?!\ ?(?:mah|hz|rpm))""",
        shapes=["aa 0000", "aa, 0000"],
        check=_outside_products,
    ),
    Pattern(  # 10115 Berlin, 00-238 Warszawa, 1016 GD Amsterdam
        "postcode",
        rf"""{FREE}(?P<it>(?P<code>\d{{5}}(?:-\d{{3}})?|\d\d-\d{{3}}|\d{{4}}-\d{{3}}
            |\d{{4}}\ ?(?-i:(?![GMT]B)[A-Z]{{2}}))\ (?P<town>(?-i:[^\W\da-z_][^\W\dA-Z_]{{2,}})))""",
        shapes=["00000 a", "-000 a", "0000 aa a", "0000aa a"],
        check=_is_code_with_town,
    ),
]


def _with_house(text: str, start: int, products: Products) -> int:
    """Where an address starts, with the building or the street that comes before the part that was recognised."""
    lead = _LEAD.search(text, max(0, start - 70), start)
    if not lead or not _HOUSE.search(lead[0]) or any(map(products.is_only_brand, tokens(lead[0]))):
        return start
    return lead.start()


def _ends_address(word: str, products: Products) -> bool:
    is_region = word in places.STATES or word == "ON"
    return (word.lower() in GRAMMAR and not is_region) or word.lower() == "budget" or products.is_only_brand(word)


def _with_town(text: str, street_end: int, products: Products) -> int:
    """Where an address ends, with the flat, the town and the postcode that follow its street."""
    position = end = street_end
    for _ in range(8):
        more = _MORE.match(text, position)
        if not more or ((word := more["word"]) and _ends_address(word, products)):
            break
        last = text[more.end() : more.end() + 1] in ("", ".", ",", "\n") and position == street_end
        if more["code"] or (position == end and (word[0].isupper() or not is_ordinary(word) or last)):
            end = more.end()
        elif position - end > 12:  # a town that is also a word counts only if a postcode soon follows
            break
        position = more.end()
    return end


def addresses(passage: Passage, products: Products) -> Iterator[Span]:
    text, ends = passage.text, set()
    for pattern in _ADDRESSES:
        for start, street_end, kind in pattern.find(passage, products):
            end = _with_town(text, street_end, products)
            ends.add(end)
            yield _with_house(text, start, products), end, kind
    for pattern in _POSTCODES:
        for start, end, kind in pattern.find(passage, products):
            house = start if end in ends else _with_house(text, start, products)
            yield house, end, kind if house == start else "address"
