"""Finding street addresses and postcodes, in talk that is full of "21 speed road" and "512 GB drive"."""

import re
from collections.abc import Iterator, Set

from crs.store.export.patterns import Pattern, Span, any_of
from crs.store.export.products import GOODS, Products
from crs.store.export.vocabulary import GRAMMAR, is_listed_name, is_ordinary, tokens, word_set

_STREETS = "street avenue ave boulevard blvd crescent terrace rd lane ln parkway pkwy mews gardens marg nagar hwy cres"
_ALSO_WORDS = """road drive way close court place square st dr ct pl trail park walk row hill grove view circle loop
    parade highway rise green quay alley plaza esplanade heights ridge vale wharf"""
_FOREIGN = """rue avenue boulevard bd chemin allee allée impasse quai calle avenida av avda carrera carrer paseo plaza rua
    travessa via viale piazza corso ul ulica aleja jalan jl strada ulitsa"""
_ENDINGS = """straße strasse str weg platz allee gasse ring damm straat laan gracht plein kade gata gaten gatan vägen vagen
    veien vegen vei vej gade katu tie utca sokak caddesi"""
_MEASURES = word_set(
    """gb tb gig gigs gigabyte terabyte ssd hdd nvme hard solid flash disc disk optical blu dvd cd usb external storage speed
    speeds gear gears inch inches wheel wheels belt chain mid hub rear direct motor watt mile miles km k mi kilometre
    kilometer minute minutes min mins hour hours hr day days week weeks month months year years times mm cm m kg lb lbs
    g oz percent dollar dollars pound pounds euros bucks mph star stars lane way gravel paved dirt mostly mainly
    different good best cheap size drop hz mp fps"""
)
_OUTINGS = word_set("race races racing ride rides riding run runs running use")
_WORD = r"[^\W\d_][\w'’.-]{0,24}"
_NUMBER = r"\d{1,5}(?:[a-z]|\ bis)?(?:[/-]\d{1,4}[a-z]?){0,2}\b"
_FREE = r"(?<![\w$£€.,/-])"
_FLATS = "flat apt apartment unit suite plot house block"
_FLAT = rf"(?:{any_of(_FLATS)}\.?\ ?(?:no\.?\ ?)?\#?|\#)\w{{0,1}}\d{{1,4}}[a-z]?\b"
_HOMES = """live living address addr ship shipped shipping deliver delivered delivery send post mail based located reside m
    im am re move moved stay staying"""
_HOME = r"""(?:\b(?:live|living|based|located|reside|stay|staying|i['’]?m|i\ am|we['’]?re)(?:\ up|\ over|\ out|\ now)?\ (?:at|on|in|near)
    | \baddr(?:ess)?(?:\ is|['’]s)?\ ?[:=-]? | \b(?:ship|deliver|send|post|mail|moved?)\w*\ (?:\w+\ ){0,2}to:?)"""
_AFTER_HOME = re.compile(rf"{_HOME}\s*$", re.IGNORECASE | re.VERBOSE)
_STATES = """AL AK AZ AR CA CO CT DC DE FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK
    OR PA RI SC SD TN TX UT VT VA WA WV WI WY"""
_AREAS = """ab al b ba bb bd bh bl bn br bs bt ca cb cf ch cm co cr ct cv cw da dd de dg dh dl dn dt dy e ec eh en ex fk fy
    g gl gu gy ha hd hg hp hr hs hu hx ig im ip iv je ka kt kw ky l la ld le ll ln ls lu m me mk ml n ne ng nn np nr nw
    ol ox pa pe ph pl po pr rg rh rm s sa se sg sk sl sm sn so sp sr ss st sw sy ta td tf tn tq tr ts tw ub w wa wc wd
    wf wn wr ws wv yo ze"""
_BRITISH = rf"{any_of(_AREAS)}\d[\da-z]?\ ?\d(?!gb|tb|hz|hr|th|lb|ft|sp)[abd-hjlnp-uw-z]{{2}}"
_CANADIAN = r"[abceghj-nprstvxy]\d[a-z][\ -]?\d[a-z]\d"
_IRISH = r"[ac-fhknprtv-y]\d[\dw]\ ?[\dac-fhknprtv-y]{4}"
_CODE = rf"""(?:{_BRITISH}|{_CANADIAN}|\d{{4}}\ ?(?!is|in|so|if|to|or|at|on)[a-z]{{2}}|\d{{2,5}}-\d{{3,4}}|\d{{3}}\ \d{{2,3}}
    |\d{{4,6}}|{_IRISH})\b"""
_CODE_WORDS = "postcode postal post zip zipcode plz pincode pin cep eircode cap postnummer"
_CODE_NAME = r"(?:post(?:al)?\ ?code|zip(?:\ ?code)?|plz|pin\ ?code|cep|eircode|postnummer)"
_LEAD = re.compile(rf"{_FREE}(?:(?:(?!I\b)[A-ZÀ-Þ][\w'’-]*|{_NUMBER}|(?i:{_FLAT})),?\s){{1,8}}$", re.VERBOSE)
_MORE = re.compile(rf",?\s{{1,2}}(?:in\ )?(?:(?P<code>{_FLAT}|{_CODE})|(?P<word>[^\W\d_][\w'’-]*))", re.I | re.VERBOSE)


def _after_home(match: re.Match[str]) -> bool:
    return bool(_AFTER_HOME.search(match.string[max(0, match.start() - 40) : match.start()]))


def _following(match: re.Match[str]) -> str:
    """The next word, unless punctuation comes first."""
    word = re.match(r"[ -](\w+)", match.string[match.end() : match.end() + 30])
    return word[1] if word else ""


def _after_product(match: re.Match[str], products: Products) -> bool:
    before = re.search(r"(\w+) $", match.string[max(0, match.start() - 30) : match.start()])
    return bool(before and products.has(before[1]) and not is_ordinary(before[1]))


def _is_street(match: re.Match[str], products: Products) -> bool:
    words, following = tokens(match["street"]), _following(match)
    if any(word in _MEASURES or word in GOODS or word in GRAMMAR - {"the"} for word in words):
        return False
    if _after_home(match):
        return True
    if following.lower() in GOODS | _OUTINGS or products.has(match["it"]) or _after_product(match, products):
        return False
    if match["type"].lower() in _STREETS.split() or match["type"].istitle():
        return True
    return not following or following in GRAMMAR or not is_ordinary(following) or any(map(is_listed_name, words))


def _is_named_street(match: re.Match[str], products: Products) -> bool:
    words = tokens(match["street"])
    if not GRAMMAR.isdisjoint(words) or not _MEASURES.isdisjoint(words) or _following(match).lower() in GOODS:
        return False
    return match["it"].istitle() or any(map(is_listed_name, words)) or match["type"].lower() in _STREETS.split()


def _is_foreign_street(match: re.Match[str], products: Products) -> bool:
    street = match["street"]
    words = tokens(street)
    if products.has(street) or products.is_brand(words[0]) or _after_product(match, products):
        return False
    if match["type"].lower() in ("via", "carrera", "corso", "strada", "plaza", "av"):
        if not (GRAMMAR | _MEASURES | {"hdmi", "wifi"}).isdisjoint(words):
            return False
        return _after_home(match) or (words[-1][-1] in "aeiou" and not is_ordinary(words[-1]))
    return _after_home(match) or not any(word in GRAMMAR - {"do", "a"} for word in words)


def _is_compound_street(match: re.Match[str], products: Products) -> bool:
    street = match["street"]
    if (
        match["type"].lower() in ("ring", "tie")
        and not _after_home(match)
        and not (street.istitle() and len(street) > 9)
    ):
        return False
    return not products.has(street) and (not is_ordinary(street) or " " in street)


def _is_home(match: re.Match[str], products: Products) -> bool:
    words = tokens(match["it"])
    return _MEASURES.isdisjoint(words) and not products.has(match["it"]) and (len(words) > 1 or len(words[0]) > 3)


def _is_code(match: re.Match[str], products: Products) -> bool:
    return not products.has(match["it"]) and not _after_product(match, products)


def _is_town_code(match: re.Match[str], products: Products) -> bool:
    town, code = match["town"], match["code"]
    if (
        (code.endswith(("00", "99")) and code[0] != "0")
        or products.has(town)
        or town.lower() in _MEASURES
        or _after_product(match, products)
    ):
        return False
    return _following(match).lower() not in _MEASURES and (is_listed_name(town) or not is_ordinary(town) or "-" in code)


_STREET_TYPES = f"{_STREETS} {_ALSO_WORDS}"
_ADDRESSES = [
    Pattern(
        "address",
        rf"""{_FREE}(?P<it>(?:{_FLAT},?\ )?{_NUMBER},?\ (?P<street>(?:(?:{_WORD}|\d{{1,3}}(?:st|nd|rd|th))\ ){{1,3}}?)
            (?P<type>{any_of(_STREET_TYPES)})\b(?:\ {any_of(_STREET_TYPES)}\b)?(?:\ (?:[ns][ew]|north|south|east|west)\b)?)""",
        needs=_STREET_TYPES,
        check=_is_street,
    ),
    Pattern(
        "address",
        rf"""\b(?:live|living|house|home|flat|apartment|based|address)(?:\ is)?(?:\ just)?\ (?:(?:on|in|at|off|near)\ )?
            (?P<it>(?P<street>(?:{_WORD}\ ){{1,2}})(?P<type>{any_of(_STREET_TYPES)})\b)""",
        needs="live living house home flat apartment based address",
        check=_is_named_street,
    ),
    Pattern(
        "address",
        rf"""{_FREE}(?P<it>(?P<number>{_NUMBER},?\ )?(?P<type>{any_of(_FOREIGN)})\.?\ 
            (?P<street>(?(number)(?:(?:de|du|des|la|le)\ ){{0,2}}{_WORD}(?<!\.)
                |(?:{_WORD}\ ){{0,3}}{_WORD}(?=,?\ (?:n[oº°]\.?\ ?)?\d)))(?(number)|,?\ (?:n[oº°]\.?\ ?)?{_NUMBER}))""",
        needs=_FOREIGN,
        check=_is_foreign_street,
    ),
    Pattern(
        "address",
        rf"""\b(?P<it>(?P<street>[^\W\d_][\w-]{{2,30}}?(?:(?:er|s)\ )?(?P<type>{any_of(_ENDINGS)}|(?<=s\ )gate))
            \.?\ {_NUMBER})""",
        needs="0-after-street",
        check=_is_compound_street,
    ),
    Pattern(
        "address",
        rf"{_HOME}\ (?P<it>{_NUMBER},?(?:\ (?-i:[A-Z][a-z]{{2,}})){{1,4}})",
        needs=_HOMES,
        check=_is_home,
    ),
    Pattern("address", r"\b(?P<it>p\.?\ ?o\.?\ box\ \d+)", needs="box"),
    Pattern(
        "address",
        rf"""\b(?:(?:live|living|reside)\ at|(?<!mail\ )(?<!ip\ )address(?:\ is|['’]s|\ ?[:-]|(?=\ \d)))\s{{1,3}}
            (?P<it>(?:(?!{any_of(" ".join(GRAMMAR))}\b){_WORD},?\ ){{0,4}}(?:\#|[a-z]-?)?{_NUMBER}
            (?:,?\ (?!{any_of(" ".join(GRAMMAR))}\b)[\w'’-]+){{0,8}})""",
        needs="live living reside address",
        check=_is_home,
    ),
]
_POSTCODES = [
    Pattern("postcode", rf"\bthe\ (?P<it>{any_of(_AREAS)}\d\d?|\d{{5}})\ area\b", needs="area", check=_is_code),
    Pattern(
        "postcode",
        r"\b(?:near|close\ to|nearest)\ (?P<it>\d{5}(?<!00)(?<!99))(?=\ ?(?:[?!]|[.,]\s|$))",
        needs="near close nearest",
    ),
    Pattern("postcode", rf"\b(?<!\w-)(?P<it>{_BRITISH}|{_CANADIAN})\b(?!-\w)", needs="0-after-letter", check=_is_code),
    Pattern(
        "postcode",
        rf"\b{_CODE_NAME}(?:\W{{1,3}}(?:is|s|here|would|be|of|area|for|my|delivery|home|it|its|was)){{0,4}}\W{{1,4}}(?P<it>{_CODE}|[a-z]{{1,2}}\d\w?\b)",
        needs=_CODE_WORDS,
    ),
    Pattern("postcode", rf"\b(?P<it>{_CODE})\ (?:is\ (?:my|the|our)\ )?{_CODE_NAME}\b", needs=_CODE_WORDS),
    Pattern(
        "postcode",
        rf"""{_HOME}\ (?:the\ )?(?:(?!{any_of(" ".join(GRAMMAR))}\b|size|budget){_WORD},?\ \(?){{0,3}}(?P<it>(?!(?:19|20)\d\d\b(?!\ \w\w\b)|\d+000?\b){_CODE})
            (?!\ ?{any_of(" ".join(_MEASURES))}\b|\ ?(?:ft|feet|met))""",
        needs=_HOMES,
        check=_is_code,
    ),
    Pattern(
        "postcode",
        rf"""\b(?P<it>(?-i:{any_of(_STATES)}),?\ (?!\d\d000)\d{{5}}(?:-\d{{4}})?|(?:nsw|vic|qld|(?-i:WA|SA|TAS|ACT|NT))\ \d{{4}})
            \b(?!\ ?(?:mah|hz|rpm))""",
        needs=f"{_STATES.lower()} nsw vic qld sa tas act nt",
        check=_is_code,
    ),
    Pattern(
        "postcode",
        rf"""{_FREE}(?P<it>(?P<code>\d{{5}}(?:-\d{{3}})?|\d\d-\d{{3}}|\d{{4}}-\d{{3}}|\d{{4}}\ ?(?-i:(?![GMT]B)[A-Z]{{2}}))
            \ (?P<town>(?-i:[^\W\da-z_][^\W\dA-Z_]{{2,}})))""",
        needs="000",
        check=_is_town_code,
    ),
]
# Stand-ins for words, by which a pattern that needs no particular word is spared most text.
_SIGNS = {
    "0-after-street": re.compile(r" \d(?:(?<=[^\W\d]{2}[eragtnzmyij.] \d))"),
    "0-after-letter": re.compile(r"\d(?<=[a-zA-Z]\d)\w?[ -]?\d[a-zA-Z]"),
    "000": re.compile(r"\d\d\d ?[A-Z]"),
}


def _ends_address(word: str, products: Products) -> bool:
    return (word.lower() in GRAMMAR and word not in ("ON", "OR", "IN", "ME", "OK")) or products.is_only_brand(word)


def _with_house(text: str, start: int, products: Products) -> int:
    """Where an address starts, with the building or the street that comes before the part that was recognised."""
    lead = _LEAD.search(text, max(0, start - 70), start)
    if not lead or not re.search(rf"\d|\b{any_of(_STREET_TYPES)}\b|{any_of(_FLATS)}|cottage", lead[0], re.IGNORECASE):
        return start
    return start if any(map(products.is_only_brand, tokens(lead[0]))) else lead.start()


def _with_town(text: str, end: int, products: Products) -> int:
    """Where an address ends, with the flat, the town and the postcode that follow its street."""
    position = end
    for _ in range(8):
        more = _MORE.match(text, position)
        if not more or ((word := more["word"]) and _ends_address(word, products)):
            break
        if more["code"] or (position == end and (word[0].isupper() or not is_ordinary(word))):
            end = more.end()
        elif position - end > 12 or word in ("budget", "max", "around"):
            break
        position = more.end()
    return end


def addresses(text: str, words: Set[str], products: Products) -> Iterator[Span]:
    words = {*words, *(name for name, sign in _SIGNS.items() if sign.search(text))}
    for pattern in _ADDRESSES:
        for start, end, kind in pattern.find(text, words, products):
            yield _with_house(text, start, products), _with_town(text, end, products), kind
    for pattern in _POSTCODES:
        for start, end, kind in pattern.find(text, words, products):
            house = _with_house(text, start, products)
            yield house, end, kind if house == start else "address"
