"""Small facts about text that several packages need."""

import re

_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> list[str]:
    """Lower-case words, with apostrophes dropped so that straight and curly ones match."""
    return _WORD.findall(text.lower().replace("'", "").replace("’", ""))


def word_runs(tokens: list[str], length: int) -> list[tuple[str, ...]]:
    return list(zip(*(tokens[at:] for at in range(length)), strict=False))


def shares_run(text: str, source: str, length: int) -> bool:
    """Whether a text repeats `length` words in a row of a source."""
    runs = word_runs(words(text), length)
    return bool(runs) and not set(word_runs(words(source), length)).isdisjoint(runs)


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
