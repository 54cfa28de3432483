"""Labelled messages, and the text files that hold them. docs/reader-examples.md gives the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from crs.catalog.model import Schema
from crs.errors import UserError
from crs.limits import read_text
from crs.recommender.reader.concepts import Context
from crs.recommender.reading import Act, Aim, Do, fits

GENERAL_EXAMPLES = Path(__file__).with_name("examples")

_NOTE = re.compile(r"\[([^\[\]]+)\]\(([^()]+)\)")


@dataclass(frozen=True)
class Part:
    """A stretch of a message, which is a note if it has aims."""

    text: str
    does: tuple[Do, ...] = ()  # any one of these is right
    aims: tuple[Aim, ...] = ()  # and any one of these, the first best


@dataclass(frozen=True)
class Example:
    acts: frozenset[Act]
    parts: tuple[Part, ...]
    context: Context = field(default_factory=Context)
    coarse: bool = False  # labelled without references, degrees or the finer acts, as the authors' release is

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)

    @property
    def aims(self) -> list[Aim]:
        return [aim for part in self.parts for aim in part.aims]

    def notes(self) -> Iterator[tuple[int, int, Part]]:
        """Each note with its place in the text."""
        start = 0
        for part in self.parts:
            if part.aims:
                yield start, start + len(part.text), part
            start += len(part.text)


def _note(text: str, label: str) -> Part:
    do, *whats = label.split() or [""]
    if do not in list(Do) or not whats:
        raise ValueError(f"'({label})' must be one of {', '.join(Do)}, and then what it is about")
    return Part(text, (Do(do),), tuple(Aim.parse(what, Do(do)) for what in whats))


def parse_example(line: str) -> Example:
    """Raises ValueError."""
    head, _, message = line.partition(":")
    names = [name for name in head.lower().split() if name[0] not in "?~"]
    if not message.strip() or not names:
        raise ValueError("a line is its acts, a colon and the message")
    if unknown := [name for name in names if name not in list(Act)]:
        raise ValueError(f"'{unknown[0]}' is not an act")
    contexts = [Context(name[1:], name[0] == "?") for name in head.split() if name[0] in "?~"]
    plain, *marked = _NOTE.split(message.strip())
    parts = [Part(plain)]
    for text, label, after in zip(marked[0::3], marked[1::3], marked[2::3], strict=True):
        parts += [_note(text, label), Part(after)]
    if any("[" in part.text or "]" in part.text for part in parts):
        raise ValueError("a note is written [words](do what)")
    return Example(frozenset(map(Act, names)), tuple(parts), contexts[0] if contexts else Context())


def _examples_in(file: Path, spec: Schema | None) -> Iterator[Example]:
    lines = read_text(file).splitlines()
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line or line.startswith("#"):
            continue
        try:
            example = parse_example(line)
        except ValueError as error:
            raise UserError(f"{file}:{number}: {error}") from error
        aims = [*example.aims, *([Aim(example.context.topic)] if example.context.topic else [])]
        if spec and (unknown := [aim.concept for aim in aims if not fits(spec, aim)]):
            raise UserError(f"{file}:{number}: the schema has no '{unknown[0]}'")
        yield example


def read_examples(folder: Path, spec: Schema | None = None) -> list[Example]:
    return [example for file in sorted(folder.glob("*.txt")) for example in _examples_in(file, spec)]
