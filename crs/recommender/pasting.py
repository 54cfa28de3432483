"""Words copied from the story, which the recommender doesn't read."""

import re

from crs.text import word_runs, words

ECHO = 3  # in a message that has been pasted into, this many of the story's words in a row are taken as pasted too
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


def _copied(written: list[str], story: list[str], length: int) -> set[int]:
    runs = set(word_runs(story, length))
    return {at + step for at, run in enumerate(word_runs(written, length)) if run in runs for step in range(length)}


def own_words(text: str, story: str, length: int) -> str:
    """The message without what it copies from the story, if it copies `length` words in a row."""
    found = list(_WORD.finditer(text))
    written, source = ["".join(words(match[0])) for match in found], words(story)
    if not (copied := _copied(written, source, length)):
        return text
    copied |= _copied(written, source, min(ECHO, length))
    kept, since = [], 0
    for at in sorted(copied):
        between = text[since : found[at].start()]
        kept += [between] if len(words(between)) >= ECHO else []
        since = found[at].end()
    kept += [text[since:]] if len(words(text[since:])) >= 2 else []
    return ". ".join(part.strip(" .,;:\n") for part in kept)
