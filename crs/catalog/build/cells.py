"""A cell as plain text."""

import html
import re
import unicodedata

import ftfy
from selectolax.lexbor import LexborHTMLParser

from crs.catalog.build.vocabulary import VOCABULARY

MAX_CELL = 3_000
MAX_MARKUP = 30_000
VARIANTS = " ¦ "  # stands between the values of one product's variants

_UNSEEN = re.compile("\x1b\\[[\\d;]*m|[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\ufeff\ud800-\udfff\ufffe\uffff]")
_TAG = re.compile(r"</\w+>|<(?:br|p|li|img|hr|div|span|meta|style|!--)\b", re.I)
_INLINE = ["a", "b", "em", "i", "strong", "sub", "sup", "u"]
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_ENTITY = re.compile(r"&#?\w+;")


def _without_markup(text: str) -> str:
    page = LexborHTMLParser(text.replace("\\n", " "))  # WooCommerce writes line breaks that way
    page.strip_tags(["script", "style"])
    page.unwrap_tags(_INLINE)
    page.merge_text_nodes()
    return page.text(separator=" ")


def plain(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub(" ", text).translate(_FULL_WIDTH).split()))


def tidy(cell: str) -> str:
    """Empty for a missing value."""
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell[:MAX_MARKUP])
    text = (_without_markup(plain(text)) if _TAG.search(text) else text)[:MAX_CELL]
    text = plain(text if text.isascii() else ftfy.fix_encoding(text))  # scraped text is often encoded twice
    return "" if text.lower() in VOCABULARY.missing else text


def tidied(cells: list[str]) -> list[str]:
    known = {cell: tidy(cell) for cell in set(cells)}
    return [known[cell] for cell in cells]


def typed_text(value: object) -> str:
    """A value from a file that knows its numbers, where 1.299 is never 1,299."""
    if isinstance(value, float):
        text = f"{value:.15g}"
        return f"{text}0" if text[-4:-3] == "." else text
    return "" if value is None else str(value).strip()
