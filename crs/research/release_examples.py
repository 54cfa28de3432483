"""The authors' release as examples for the reader.

release_labels.jsonl holds model-labelled acts and notes for messages of the release, without their words. `index`
counts a dialogue's typed messages, and `start` and `end` are places in a message whose white space is collapsed.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from crs.catalog.load import Library
from crs.catalog.model import Schema
from crs.errors import UserError
from crs.recommender.reader.examples import Example, Part
from crs.recommender.reading import ASKING, UNKNOWN, Act, Aim, Do, fits
from crs.research.release_files import json_files, read_dialogue
from crs.research.release_log import Log

LABELS = Path(__file__).with_name("release_labels.jsonl")

# The labels have one `ask` for every kind of question, and the message's acts tell which it may be.
_ASKS = {
    Act.QUESTION: (Do.ASK, Do.ENOUGH),
    Act.SPECS: (Do.ASK,),
    Act.EXPLAIN: (Do.EXPLAIN,),
    Act.COMPARE: (Do.WHICH,),
    Act.VERDICT: (Do.WHICH,),
    Act.ADVICE: (Do.ADVISE, Do.RANGE, Do.WHATIF),
    Act.LIST: (Do.RANGE,),
}


class LabelledNote(BaseModel):
    do: Do
    what: list[str]
    start: int
    end: int


class Labels(BaseModel):
    source: str
    index: int
    domain: str
    acts: list[Act]
    notes: list[LabelledNote]


@dataclass(frozen=True)
class Labelled:
    text: str
    labels: Labels


def labelled_messages(release: Path) -> Iterator[Labelled]:
    """Those that this copy of the release holds."""
    files = {file.name: file for file in json_files(release, "dialogues")}
    typed = cache(
        lambda name: [" ".join(turn.typed.split()) for turn in Log(read_dialogue(files[name]).messages).turns]
    )
    for labels in map(Labels.model_validate_json, LABELS.read_bytes().splitlines()):
        if labels.source not in files:
            continue
        text = "".join(typed(labels.source)[labels.index : labels.index + 1])
        if len(text) < max((note.end for note in labels.notes), default=1):
            raise UserError(f"{files[labels.source]} isn't the file that the authors released.")
        yield Labelled(text, labels)


def _does(note: LabelledNote, words: str, acts: list[Act]) -> tuple[Do, ...]:
    if note.do == Do.ASK:
        return tuple(do for act in acts for do in _ASKS.get(act, ())) or ASKING
    if note.do == Do.WANT:  # the labels call a limit or an exclusion a must only when it is insisted on
        firm = any(letter.isdigit() for letter in words) or "!=" in note.what[0] or note.what[0].startswith("brand")
        return (Do.WANT, Do.MAYBE, Do.MUST) if firm else (Do.WANT, Do.MAYBE)
    return (Do.DROP, Do.LOWER) if note.do == Do.DROP else (note.do,)


def _aims(spec: Schema, note: LabelledNote) -> tuple[Aim, ...]:
    aims = [Aim.parse(what, note.do) for what in note.what]
    aims = [Aim("brand", aim.way) if aim.key == "brand" else aim for aim in aims]
    return tuple(aim for aim in aims if fits(spec, aim)) or (Aim(UNKNOWN),)


def as_example(message: Labelled, spec: Schema) -> Example:
    text, labels, parts, since = message.text, message.labels, [], 0
    for note in sorted(labels.notes, key=lambda note: note.start):
        if note.start >= since:
            words = text[note.start : note.end]
            parts += [Part(text[since : note.start]), Part(words, _does(note, words, labels.acts), _aims(spec, note))]
            since = note.end
    return Example(frozenset(labels.acts), (*parts, Part(text[since:])), coarse=True)


def examples_by_domain(messages: Iterable[Labelled], library: Library) -> dict[str, list[Example]]:
    grouped: dict[str, list[Example]] = defaultdict(list)
    for message in messages:
        grouped[message.labels.domain].append(as_example(message, library[message.labels.domain].spec))
    return grouped
