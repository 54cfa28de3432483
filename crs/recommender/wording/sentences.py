"""Small parts of sentences."""

import re
from collections.abc import Sequence

from crs.catalog.describe import lower_first
from crs.recommender.sheet import Row, Sheet
from crs.text import clipped

QUOTED = 60


def joined(*parts: str | None) -> str:
    """Sentences run on, and a part of several lines stands apart."""
    text, last = "", ""
    for part in filter(None, parts):
        text += ("\n\n" if "\n" in part or "\n" in last else " ") + part if text else part
        last = part
    return text


def upper_first(text: str) -> str:
    return text[:1].upper() + text[1:]


def quoted(text: str) -> str:
    return f"“{clipped(' '.join(text.split()).strip('.,!?'), QUOTED)}”"


def vary(sheet: Sheet, *options: str) -> str:
    """One of several wordings, and never the same in two turns running."""
    return options[(sheet.conversation.seed + sheet.conversation.turn) % len(options)]


def name(row: Row) -> str:
    return f"the {row.item.title}"


def label_of(sheet: Sheet, key: str) -> str:
    return lower_first(sheet.spec.attributes[key].label)


def defined(term: str, explanation: str) -> str:
    """An explanation that doesn't name its term is a dictionary's fragment, and is given one."""
    named = any(word in explanation.lower() for word in term.lower().replace("(", " ").split()[:2] if len(word) > 1)
    return explanation if named else f"{upper_first(term)}: {lower_first(explanation)}"


def unsaid(words: str) -> str:
    """Completes "The listings don't ...", for words that may name a thing or be a whole question."""
    asks = words.lower().startswith(("wh", "how ", "is ", "are ", "do ", "does ", "can ", "will ", "would "))
    return f"answer {quoted(words)}" if asks else f"say anything about {quoted(words)}"


def _said_before(sentence: str, earlier: Sequence[str]) -> bool:
    """In the same words, or as the sentence just before with the item's name in place of "it"."""
    renamed = sentence.startswith("It ") and bool(earlier) and earlier[-1].endswith(sentence.removeprefix("It"))
    return renamed or sentence in earlier


def without_repeats(parts: Sequence[str]) -> list[str]:
    """Each sentence once. A part of several lines stays as it is."""
    seen: list[str] = []
    kept = []
    for part in parts:
        sentences = [part] if "\n" in part else re.split(r"(?<=[.?!]) (?=[A-Z0-9])", part)
        kept.append(" ".join(sentence for sentence in sentences if not _said_before(sentence, seen)))
        seen += sentences
    return kept
