"""Small parts of sentences."""

import re
from collections.abc import Sequence

from crs.catalog.describe import lower_first
from crs.recommender.rows import Row
from crs.recommender.sheet import Sheet
from crs.text import clipped

QUOTED = 60
LONG_TITLE, BRIEF_WORDS = 44, 5

_ASIDE = re.compile(r" ?[(\[,|]| [-–] | (?:with|for|by) | \d+ ?(?:cm|hrs?|h|hours|gb)\b", re.I)


def joined(*parts: str | None) -> str:
    """Sentences run on, and a part of several lines stands apart."""
    text, last = "", ""
    for part in filter(None, parts):
        text += ("\n\n" if "\n" in part or "\n" in last else " ") + part if text else part
        last = part
    return text


def upper_first(text: str) -> str:
    return text[:1].upper() + text[1:]


def also(predicate: str) -> str:
    verb, _, rest = predicate.partition(" ")
    return f"{verb} also {rest}" if verb in ("is", "can") else f"also {predicate}"


def quoted(text: str) -> str:
    return f"“{clipped(' '.join(text.split()).strip('.,!?'), QUOTED)}”"


def vary(sheet: Sheet, *options: str) -> str:
    """One of several wordings, and never the same in two turns running."""
    return options[(sheet.conversation.seed + sheet.conversation.turn) % len(options)]


def _brief(title: str) -> str:
    """A shop's title up to where it starts to list features. The card shows it whole."""
    if len(title) <= LONG_TITLE:
        return title
    starts = (title[: aside.start()].split() for aside in _ASIDE.finditer(title))
    return " ".join(next((start for start in starts if len(start) > 1), title.split())[:BRIEF_WORDS])


def name(row: Row) -> str:
    """A title that has been cut is followed by the card's number, since others may start alike."""
    brief = _brief(row.item.title)
    called = brief if brief.startswith("The ") else f"the {brief}"
    return called if brief == row.item.title else f"{called} (item {row.number})"


def short_name(sheet: Sheet, row: Row) -> str:
    """Without its brand, if what is left is a name that no other shown item has."""
    model = row.item.title.removeprefix(f"{row.item.attributes.get('brand')} ")
    distinct = len(row.item.title) <= LONG_TITLE and sum(model in one.item.title for one in sheet.rows.values()) == 1
    return f"the {model}" if distinct and model[:4].isalpha() and model[:4].istitle() else name(row)


def named_once(sheet: Sheet, text: str) -> str:
    """An item goes by its short name after its first mention."""
    for row in sheet.rows.values():
        whole = name(row).removeprefix("the ")
        before, title, after = text.partition(whole)
        text = before + title + after.replace(whole, short_name(sheet, row).removeprefix("the "))
    return text


def subject_after(sheet: Sheet, text: str) -> str:
    """What a sentence that follows a text should call the item on show: "it", unless another was named since."""
    places = {item: text.rfind(short_name(sheet, row).removeprefix("the ")) for item, row in sheet.rows.items()}
    current = sheet.conversation.current
    return short_name(sheet, sheet.rows[current]) if current and places[current] < max(places.values()) else "it"


def label_of(sheet: Sheet, key: str) -> str:
    return lower_first(sheet.spec.attributes[key].label)


def defined(term: str, explanation: str) -> str:
    """An explanation that doesn't name its term is a dictionary's fragment, and is given one."""
    named = any(word in explanation.lower() for word in term.lower().replace("(", " ").split()[:2] if len(word) > 1)
    return explanation if named else f"{upper_first(term)}: {lower_first(explanation)}"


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
