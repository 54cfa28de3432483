"""Finding the numbers of cards, bank accounts and documents, and Prolific ids that were copied badly."""

import re

from crs.store.export.masking.patterns import Pattern, any_of
from crs.store.export.masking.products import Products

_CARDS = "card visa mastercard amex debit cc"
_LABELS = "iban cvv cvc ssn bsb routing passport nino aadhaar pesel acct"
_BETWEEN = r"(?:\W{1,3}(?:number|num|no|nr|code|is|s|was|it|its|are)\b){0,3}\W{1,4}"
_DIGITS = r"\d(?:[\ .-]?\d)"
_EXPIRY = r"\d\d?\ ?/\ ?\d{2,4}"
_CARD_TAIL = rf"(?:,?\ {_EXPIRY}(?:,?\ \d{{3}}\b)?)?"


def _is_card(match: re.Match[str], products: Products) -> bool:
    """Not a list such as "1080 1440 2160 4320". A mistyped card gives away nearly as much, so no checksum is asked."""
    figures = [int(group) for group in re.findall(r"\d+", match["it"])]
    listed = figures in (sorted(set(figures)), sorted(set(figures), reverse=True))
    return not (listed and all(figure % 10 in (0, 9) or figure % 64 == 0 or 1990 < figure < 2050 for figure in figures))


def _is_iban(match: re.Match[str], products: Products) -> bool:
    return sum(map(str.isdigit, match["it"])) >= 12 and not products.has(match["it"])


def _is_damaged_id(match: re.Match[str], products: Products) -> bool:
    signs = re.sub(r"[ -]", "", match["it"].lower())
    strays = len(re.findall(r"[g-z]", signs))
    return (
        len(signs) >= 16 and strays <= 2 and len(re.findall(r"\d[a-f]", signs)) >= 2 and not products.has(match["it"])
    )


NUMBERS = [
    Pattern(
        "account",
        rf"""(?P<it>\d(?<![\w$£€.,]\d)\d{{3}}(?P<gap>[\ .-]|\ -\ |\ \ )
            (?:\d{{4}}(?P=gap)\d{{4}}(?P=gap)\d{{4}}(?:(?P=gap)\d{{3}}\b)?|\d{{6}}(?P=gap)\d{{4,5}}){_CARD_TAIL})(?!\d)""",
        shapes=["0000"],
        check=_is_card,
    ),
    Pattern("account", rf"(?P<it>[2-6](?<![\w.].)\d{{14,15}}\b{_CARD_TAIL})", shapes=["0" * 15]),
    Pattern(
        "account",
        r"\b(?P<it>[a-z]{2}\d\d\ ?[a-z\d]{4}(?:\ ?(?=[a-z]{0,3}\d)[a-z\d]{4}){1,6}(?:\ ?[a-z]{0,2}\d{1,3}){0,2})\b",
        shapes=["aa00"],
        check=_is_iban,
    ),
    Pattern(
        "account",
        rf"""\b(?:{any_of(_LABELS)}|sort\ ?code|sort(?=\ \d\d-\d\d-)|security\ code
                |(?:social\ security|national\ insurance|ni|nhs)(?=\ n|\ is))
            {_BETWEEN}(?P<it>(?:[a-z]{{1,2}}\ ?)?{_DIGITS}{{2,30}}(?:\ ?[a-d]\b)?)""",
        needs=f"{_LABELS} sort sortcode security insurance ni nhs",
    ),
    Pattern(
        "account",
        rf"\b(?:{any_of(_CARDS)}|account|acc|bank){_BETWEEN}(?P<it>\d{{6,}}(?:[\ -]\d{{3,}})*|{_DIGITS}{{7,30}})",
        needs=f"{_CARDS} account acc bank",
    ),
    Pattern(
        "account",
        rf"""\b(?:(?:{any_of(_CARDS)}|account)\ (?:\w+\ )?(?:ending|ends)(?:\ in|\ with)?
            |last\ (?:four|4)(?:\ digits)?(?:\ of\ my\ \w+)?){_BETWEEN}(?P<it>\d{{4}})\b""",
        needs="ending ends last",
    ),
    Pattern(
        "account",
        rf"\bexp(?:iry|ires|iration)?(?:\ date)?{_BETWEEN}(?P<it>{_EXPIRY})",
        needs="exp expiry expires expiration",
    ),
    Pattern(
        "id",
        r"\b(?P<it>(?:(?=[a-f]*\d)[a-f\d]{2,22}[\ -]){1,5}[a-f\d]{2,22}|[a-z\d]{16,30})\b",
        shapes=["0a0", "0aa0", "0aaa0", "0aaaa0"],
        check=_is_damaged_id,
    ),
    Pattern(
        "id",
        rf"\b(?:prolific(?:\ p?id)?|pid|(?:participant|worker|my)\ id){_BETWEEN}(?P<it>(?=[a-z]*\d)[a-z\d]{{6,40}})",
        needs="prolific pid id",
    ),
]
