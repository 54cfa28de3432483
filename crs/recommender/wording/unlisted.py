"""Questions on what the listings don't hold."""

from collections.abc import Sequence

from crs.catalog.describe import applies, fact, listed
from crs.english import frequency, stem
from crs.recommender.conversation import Question
from crs.recommender.exact.lexicon import GRAMMAR_WORD, PLAIN_WORD
from crs.recommender.ground.forms import AUXILIARIES, OPEN_WORDS
from crs.recommender.rows import Row
from crs.recommender.sheet import Sheet
from crs.recommender.wording.sentences import joined, name, quoted, upper_first
from crs.text import words


def _described(row: Row, question: Question) -> str:
    """The description may tell what no attribute does."""
    telling = {stem(word) for word in words(question.words) if frequency(word) < PLAIN_WORD + 0.7}
    sentences = (one.rstrip(".") for one in row.item.description.split(". "))
    return next((one for one in sentences if telling and telling <= set(map(stem, words(one)))), "")


def _nearest(sheet: Sheet, row: Row, label: str) -> str:
    key = sheet.spec.unlisted[label].nearest
    if not key or row.item.attributes.get(key) is None or not applies(sheet.spec, row.item, key):
        return ""
    return f"I can tell you that {name(row)} {fact(sheet.spec, row.item, key)}."


def _topic(question: Question) -> str:
    """The player's words for a thing, without loose ends. Nothing if they are a piece of a sentence."""
    said = question.words.split()
    telling = [at for at, word in enumerate(said) if frequency(word.lower()) < GRAMMAR_WORD]
    kept = said[telling[0] : telling[-1] + 1] if telling else []
    return quoted(" ".join(kept)) if kept and (OPEN_WORDS | AUXILIARIES).isdisjoint(words(" ".join(kept))) else ""


def unlisted(sheet: Sheet, questions: Sequence[Question], rows: Sequence[Row], alone: bool) -> str:
    """Names each thing that isn't told, and adds what is generally true of it. If `alone`, the nearest fact too."""
    row = rows[0] if len(rows) == 1 else None
    if row and len(questions) == 1 and (described := _described(row, questions[0])):
        return f"{upper_first(name(row))}'s listing only says this: “{described}.”"
    labels = list(dict.fromkeys(question.unlisted for question in questions if question.unlisted))
    unknown = [named for question in questions if not question.unlisted and (named := _topic(question))]
    untold = [f"give {listed(labels, 'or')}" if labels else "", f"cover {listed(unknown, 'or')}" if unknown else ""]
    lead = "the listing doesn't" if row else "the listings don't"
    return joined(
        f"I'm afraid {lead} {', or '.join(filter(None, untold)) or 'answer that'}.",
        _nearest(sheet, row, labels[0]) if row and alone and len(labels) == 1 else "",
        *(sheet.spec.unlisted[label].tip for label in labels[:2]),
    )
