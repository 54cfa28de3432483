"""Finding handles, links to profiles, and e-mail addresses that are written without their sign."""

import re

from crs.store.export.masking.patterns import Pattern, any_of, before
from crs.store.export.masking.products import GOODS, Products
from crs.store.export.masking.vocabulary import GRAMMAR, is_given_name, is_listed_name, is_misspelt, is_ordinary

_SERVICES = """discord instagram insta ig twitter tiktok snapchat snap telegram reddit twitch steam xbox psn github
    gitlab facebook fb linkedin skype strava youtube venmo paypal cashapp revolut flickr pinterest bluesky mastodon
    threads signal wechat kik tumblr komoot zwift whatsapp etsy ebay"""
_LABELS = "handle username gamertag nick nickname login alias screenname ign"
_SITES = """linkedin facebook fb instagram twitter x tiktok github gitlab reddit twitch youtube strava flickr pinterest
    snapchat discord discordapp steamcommunity t wa m paypal venmo linktr bsky threads vk medium behance soundcloud
    patreon orcid researchgate xing komoot about cash 500px vimeo tumblr weibo calendly"""
_HOSTS = "github wordpress blogspot tumblr substack wixsite carrd bsky netlify myportfolio"
_MAIL = """gmail googlemail hotmail outlook yahoo icloud protonmail proton aol gmx yandex btinternet comcast qq fastmail
    zoho rediffmail ymail"""
_ENDINGS = "com org net edu gov io me co uk de fr es it nl pl no se dk fi ca au nz in ie br ru ch at dev info eu za app"
_HANDLE = r"(?P<it>[@$]?\w(?:[\w.:#-]{0,38}\w)?)(?![\w@/])"
_IS = r"""(?:\ is|['’]s|\ ?[:=>–-]{1,2}|\ as|\ at|\ under|,?\ (?:it['’]?s|i['’]?m|i\ am))"""
_OPEN = r"""\s{0,2}["'“(`*]{0,2}"""
_PATH = r"""[^\s<>"]*[^\s<>".,;:!?)\]]"""
_URL = r"(?<![\w.@/-])(?P<it>(?:https?://)?"
_DOT = r"(?:\.|\ ?[(\[{]dot[)\]}]\ ?|\ dot\ |\ ?[_-]dot[_-]\ ?|\ \.\ |\ (?:point|period)\ )"
_AT = r"(?:\ at\ |\ ?[(\[{<]at[)\]}>]\ ?|\ ?[_-]at[_-]\ ?|\ ?@\ ?|\ at\ sign\ )"
_LOCAL = rf"""(?<![\w.+-])(?P<it>(?P<local>[\w.+-]{{1,40}}
    (?:(?:{_DOT}|\ (?:underscore|dash|hyphen)\ )\w{{1,30}}){{0,3}}(?:\ \d{{1,4}})?)"""
_PARTS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")


def _made_up(token: str) -> bool:
    """Whether it is shaped as handles are and words are not."""
    return bool(
        re.search(
            r"_|#\d|[a-z]\.[a-z]|[a-z]{3}\.\d|[a-z]{3}-?\d|\d[a-z]{4}|[a-z]{2}[A-Z][a-z]|[a-z]{4}[A-Z]$|^[@$][a-z]",
            token,
        )
    )


def _is_labelled_handle(match: re.Match[str], products: Products) -> bool:
    token = match["it"]
    if (
        token.lower() in GRAMMAR
        or re.match(r"(?:item|option|number|model|order|choice)#", token.lower())
        or len(token) < 3
    ):
        return False
    return _made_up(token) or token.isdigit() or not all(map(is_ordinary, token.split("-")))


def _is_handle(match: re.Match[str], products: Products) -> bool:
    token = match["it"]
    if products.has(token) or products.is_brand(token) or token.lower() in _SERVICES.split() or token.lower() in GOODS:
        return False
    if _made_up(token):
        return len(token) > 5
    return (
        bool(match["cue"])
        and token[0].isalpha()
        and len(token) > 3
        and not is_ordinary(token)
        and not is_misspelt(token)
    )


def _is_bare_handle(match: re.Match[str], products: Products) -> bool:
    token = match["it"]
    parts = _PARTS.findall(token)
    if len(token) < 7 or not parts or products.has(token) or products.has(parts[0]) or len(max(parts, key=len)) < 4:
        return False
    if "_" in token and re.search(r"\d\d|^xx", token, re.IGNORECASE):
        return True
    named = [part for part in parts if len(part) > 2 and is_listed_name(part) and not is_ordinary(part)]
    if "_" in token:
        return bool(named)
    return bool(named) and is_given_name(parts[0]) and (bool(re.search(r"\d\d", token)) or len(named) > 1)


def _is_email(match: re.Match[str], products: Products) -> bool:
    local = match["local"]
    lead = before(match).lower()
    if local.lower() in GRAMMAR or (products.has(local) and not is_given_name(local)):
        return False
    if re.search(r"mail|contact|reach|write", lead) or re.search(r"\bdot\b|\.(?:edu|ac)\b", match["it"]):
        return True
    return not local[0].isdigit() and (_made_up(local) or (is_listed_name(local) and not is_ordinary(local)))


def _is_mailbox(match: re.Match[str], products: Products) -> bool:
    local = match["local"]
    return local.lower() not in GRAMMAR and (bool(match["ending"]) or _made_up(local) or not is_ordinary(local))


def _is_own_site(match: re.Match[str], products: Products) -> bool:
    """Whether the site is named after a person, as "hannahoconnell" is."""
    site = re.sub(r"[\d-]", "", match["site"].lower())
    halves = [(site[:at], site[at:]) for at in range(3, len(site) - 2)]
    return (
        not is_ordinary(site)
        and not products.has(site)
        and any(
            is_given_name(first)
            and not is_ordinary(first)
            and not products.has(f"{first} {rest}")
            and (is_listed_name(rest) or rest.startswith(("photo", "design", "blog")))
            for first, rest in halves
        )
    )


ACCOUNTS = [
    Pattern(
        "link",
        rf"{_URL}(?:[\w-]+\.){{0,2}}{any_of(_SITES)}\.[a-z]{{2,3}}(?:\.[a-z]{{2}})?/(?!watch){_PATH})",
        shapes=[".aa/", ".aaa/"],
    ),
    Pattern("link", rf"{_URL}[\w-]+\.{any_of(_HOSTS)}\.[a-z]{{2,6}}(?:/{_PATH})?)", needs=_HOSTS),
    Pattern(  # a profile on any site
        "link",
        rf"""{_URL}[\w.-]{{1,60}}\.[a-z]{{2,8}}(?:/[\w-]{{1,30}}){{0,3}}
            /(?:[@~]|(?:u|usr|users?|profiles?|people|members?|athletes?|staff|citations)[/?]){_PATH})""",
        shapes=[".aa"],
    ),
    Pattern(
        "link",
        rf"{_URL}(?:www\.)?(?P<site>[\w-]{{6,40}})(?:\.{any_of(_ENDINGS)}){{1,2}}\b(?:/{_PATH})?)",
        shapes=[".aa"],
        check=_is_own_site,
    ),
    Pattern(
        "link",
        rf"""\bmy\ (?:\w+\ )?(?:site|website|blog|page|homepage|portfolio|profile|cv|channel)(?:\ is)?{_IS}?,?{_OPEN}
            (?P<it>(?:https?://)?[\w-]+(?:\.[a-z]{{2,20}}){{1,4}}(?:/{_PATH})?)""",
        shapes=[".aa"],
    ),
    Pattern(  # maria at gmail
        "email",
        rf"""{_LOCAL}(?:{_AT}|\ (?=\w+\ (?:dot\ )?com\b)){any_of(_MAIL)}\b
            (?P<ending>(?:(?:{_DOT}|\ (?=com\b|co\b|uk\b)){any_of(_ENDINGS)}\b){{1,2}})?)""",
        needs=_MAIL,
        check=_is_mailbox,
    ),
    Pattern(  # maria at example.org
        "email",
        rf"""{_LOCAL}{_AT}(?:[\w-]{{1,30}}{_DOT}){{1,3}}(?:{any_of(_ENDINGS)}|(?!{any_of(GRAMMAR)}\b)[a-z]{{2}})\b)""",
        shapes=[".aa", " . a"],
        check=_is_email,
    ),
    Pattern(  # maria -at- example -dot- org
        "email",
        rf"{_LOCAL}{_AT}(?:[\w-]{{1,30}}{_DOT}){{1,3}}[a-z]{{2,4}}\b)",
        needs="dot period",
        check=_is_email,
    ),
    Pattern("handle", r"\b(?P<it>[a-z][\w.]{4,31}\#\d{1,3})\b", shapes=["#0"], check=_is_labelled_handle),
    Pattern("handle", r"(?<![\w/])(?P<it>/?u/[\w-]{3,})", needs="u"),
    Pattern(  # my gamertag is Silent Llama
        "handle",
        rf"""\b(?:{any_of(_SERVICES)}\ name|gamer\ ?tag|user\ ?name){_IS}{_OPEN}
            (?P<it>(?-i:[A-Z]\w+(?:\ [A-Z]\w+){{0,2}}))""",
        needs="name tag gamertag username",
    ),
    Pattern(  # my username is nightowl
        "handle",
        rf"""\b(?:(?<!the\ )(?<!a\ ){any_of(_LABELS)}|(?:user|screen|display|account)\ name|user\ id|gamer\ tag
                |my\ (?:tag|user)|{any_of(_SERVICES)}\ (?:name|id|tag|user|account|profile|channel))
            (?:\ (?:on|for)\ \w+|\ here|\ everywhere)?(?:{_IS}|(?<!\ nick)(?<!handle)|(?<=my\ handle)|(?=\ \w+_))
            (?!\w){_OPEN}{_HANDLE}""",
        needs=f"{_LABELS} name id tag user account profile channel",
        check=_is_labelled_handle,
    ),
    Pattern(  # insta: sunny.runs
        "handle",
        rf"""\b(?:{any_of(_SERVICES)}|(?:add|dm|follow|find|message|ping|pm)\ me)(?:\ me)?(?P<cue>{_IS})?[,?]?(?!\w)
            {_OPEN}{_HANDLE}""",
        needs=f"{_SERVICES} add dm follow find message ping pm",
        check=_is_handle,
    ),
    Pattern(  # I'm nightowl on Steam
        "handle",
        rf"""(?<![\w.-])(?P<cue>(?:i['’]?m|i\ am|as|by|me|it['’]?s|follow|add|search|up)\ )?{_HANDLE}["'”]?
            \ (?:(?:over\ )?on|is\ my|\(my|at)\ {any_of(f"{_SERVICES} {_LABELS}")}\b""",
        needs=f"{_SERVICES} {_LABELS}",
        check=_is_handle,
    ),
    Pattern(  # maria_k1987
        "handle",
        r"(?<![\w./@=-])(?P<it>[a-z]++[_.\d][\w.]{0,30}(?<!\.))(?![\w/@-])",
        shapes=["a_", "a.a", "aaa0", "a.0"],
        check=_is_bare_handle,
    ),
]
