"""The model's answer as a Reading. A note counts only if the message holds its words."""

import re
from contextlib import suppress

from rapidfuzz import fuzz

from crs.catalog.model import Schema
from crs.llm import ModelError
from crs.recommender.reading import UNKNOWN, Act, Aim, Do, Note, Reading, fits
from crs.recommender.remote.shapes import Understanding
from crs.text import words

MOST_NOTES = 12
ALIKE = 80  # out of 100: a quotation may put a typing slip right, and no more
LONGEST_QUOTE = 200


def _place(said: str, text: str) -> tuple[int, int] | None:
    """Where the message has the words that the model quotes, with the very same figures."""
    said = said.strip()[:LONGEST_QUOTE]
    if not words(said):
        return None
    if exact := re.search(rf"(?<!\w){re.escape(said)}(?!\w)", text, re.IGNORECASE):
        return exact.span()
    lowered = "".join(letter.lower()[0] for letter in text)  # of the same length, which lower() may not be
    near = fuzz.partial_ratio_alignment(said.lower(), lowered, score_cutoff=ALIKE)
    touched = [
        m
        for m in re.finditer(r"\S*[^\s,.;:!?]", text)
        if near and m.end() > near.dest_start and m.start() < near.dest_end
    ]
    if not touched:
        return None
    found = text[touched[0].start() : touched[-1].end()]
    alike = fuzz.ratio(said.lower(), found.lower()) >= ALIKE - 10 and re.findall(r"\d", said) == re.findall(
        r"\d", found
    )
    return (touched[0].start(), touched[-1].end()) if alike else None


def _aim(spec: Schema, what: str, do: Do) -> Aim:
    """A value that the schema lacks leaves its attribute, and the grounder then looks for one in the player's words."""
    with suppress(ValueError):
        aim = Aim.parse(what, do)
        options = (aim, Aim(aim.key or UNKNOWN, aim.way), Aim(f"@{aim.key}"), Aim(UNKNOWN))
        return next(option for option in options if fits(spec, option))
    return Aim(UNKNOWN)


def _note(written: str, spec: Schema, text: str) -> Note | None:
    do, what, said = [*(part.strip() for part in written.split("|", 2)), "", ""][:3]
    place = _place(said, text) if do in list(Do) else None
    return Note(Do(do), (_aim(spec, what, Do(do)),), *place) if place else None


def reading_of(answer: Understanding, spec: Schema, text: str) -> Reading:
    """Raises ModelError when nothing in the answer can be used."""
    notes = [note for written in answer.notes[:MOST_NOTES] if (note := _note(written, spec, text))]
    acts = frozenset(act for act in Act if act in re.findall(r"\w+", answer.acts))
    if not notes and (answer.notes or not acts):
        raise ModelError("unusable reading")
    return Reading(acts, tuple(sorted(notes, key=lambda note: note.start)))
