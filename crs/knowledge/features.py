"""What a player's own words show after each turn, in one pass over a game."""

import re
from collections import Counter
from dataclasses import dataclass
from math import log1p, nan, sqrt

import numpy as np
from numpy.typing import NDArray

from crs.english import frequency, stem
from crs.knowledge.estimate import Transcript
from crs.knowledge.vocabulary import Vocabulary
from crs.text import word_runs, words

Array = NDArray[np.float64]

# Each with the way that it is expected to point. Fitting starts from these and departs as far as the data supports.
DIRECTIONS = {
    "words": 1,
    "words_a_message": 1,
    "long_words": 1,
    "word_length": 1,
    "rare_words_first": 1,
    "jargon_first": 1,
    "figures": 1,
    "questions": 1,
    "finished_sentences": 1,
    "first_person": -1,
    "attributes_over_uses": 1,
    "unknown_words": -1,
}
PASTED_RUN = 6  # words in a row that are also in the story are not the player's own
LONG_WORD = 8
UNKNOWN, RARE = 2.0, 4.0  # on the Zipf scale
PHRASES, PHRASE_WORDS = 5, 4
_FIRST_PERSON = frozenset({"i", "im", "me", "my"})
_WRITTEN = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


@dataclass(frozen=True)
class Word:
    plain: str
    start: int
    end: int


@dataclass(frozen=True)
class Trace:
    """Row 0 is before any turn, and row n is after turn n. A feature that can't be measured is NaN."""

    features: Array
    messages: Array  # how many held words of the player's own
    evidence: list[tuple[str, ...]]


class _Tally:
    def __init__(self, story: str, vocabulary: Vocabulary) -> None:
        self.counts = Counter[str]()
        self.evidence: tuple[str, ...] = ()
        self._vocabulary = vocabulary
        self._story = set(word_runs(words(story), PASTED_RUN))
        self._heard: set[str] = set()
        self._used: set[str] = set()
        self._phrases: dict[str, tuple[bool, float, str]] = {}
        self.hear(story)

    def hear(self, text: str) -> None:
        self._heard.update(map(stem, words(text)))

    def _own(self, text: str) -> list[Word]:
        written = [Word("".join(words(match[0])), *match.span()) for match in _WRITTEN.finditer(text)]
        typed_runs = word_runs([word.plain for word in written], PASTED_RUN)
        starts = [at for at, run in enumerate(typed_runs) if run in self._story]
        pasted = {at + step for at in starts for step in range(PASTED_RUN)}
        return [word for at, word in enumerate(written) if at not in pasted]

    def _quote(self, text: str, own: list[Word]) -> None:
        """Keep the best phrases: those brought in first, then the rarest.

        Only the catalogue's words are quoted, so that no piece of a name or an address is copied out of a message.
        """
        runs: list[list[Word]] = []
        for word in (word for word in own if stem(word.plain) in self._vocabulary.attributes):
            if runs and len(runs[-1]) < PHRASE_WORDS and text[runs[-1][-1].end : word.start] in (" ", "-"):
                runs[-1].append(word)
            else:
                runs.append([word])
        for run in runs:
            phrase = text[run[0].start : run[-1].end]
            echo = all(stem(word.plain) in self._heard for word in run)
            self._phrases.setdefault(phrase.lower(), (echo, min(frequency(word.plain) for word in run), phrase))
        self._phrases = dict(sorted(self._phrases.items(), key=lambda entry: entry[1])[:PHRASES])
        self.evidence = tuple(phrase for _, _, phrase in self._phrases.values())

    def _count(self, word: str) -> None:
        counts, vocabulary, root, zipf = self.counts, self._vocabulary, stem(word), frequency(word)
        counts["letters"] += min(len(word), 2 * LONG_WORD)
        counts["first_person"] += word in _FIRST_PERSON
        counts["unknown"] += zipf < UNKNOWN and word.isalpha() and root not in vocabulary.attributes
        counts["attributes"] += root in vocabulary.attributes
        counts["uses"] += root in vocabulary.uses
        if word not in self._used:
            self._used.add(word)
            counts["long"] += len(word) >= LONG_WORD
            counts["figures"] += not word.isalpha()
            if root not in self._heard:
                self._heard.add(root)
                counts["rare"] += UNKNOWN <= zipf < RARE
                counts["jargon"] += root in vocabulary.jargon

    def read(self, text: str) -> None:
        if own := self._own(text):
            self._quote(text, own)
            for word in own:
                self._count(word.plain)
            finished = text.rstrip().endswith((".", "?", "!"))
            self.counts.update(messages=1, words=len(own), questions="?" in text, finished=finished)

    def row(self) -> list[float]:
        n, known = self.counts, bool(self._vocabulary.attributes)
        if not n["messages"]:
            return [nan] * len(DIRECTIONS)
        values = {
            "words": log1p(n["words"]),
            "words_a_message": log1p(n["words"] / n["messages"]),
            "long_words": log1p(n["long"]),
            "word_length": n["letters"] / n["words"],
            "rare_words_first": log1p(n["rare"]),
            "jargon_first": log1p(n["jargon"]) if known else nan,
            "figures": log1p(n["figures"]),
            "questions": n["questions"] / n["messages"],
            "finished_sentences": n["finished"] / n["messages"],
            "first_person": n["first_person"] / n["words"],
            # The 4 keeps a word or two from counting as a habit.
            "attributes_over_uses": (n["attributes"] - n["uses"]) / (n["attributes"] + n["uses"] + 4) if known else nan,
            "unknown_words": sqrt(n["unknown"] / n["words"]),
        }
        return [values[name] for name in DIRECTIONS]


def trace(transcript: Transcript, vocabulary: Vocabulary) -> Trace:
    tally = _Tally(transcript.story, vocabulary)
    rows, messages, evidence = [tally.row()], [0], [tally.evidence]
    for number, exchange in enumerate(transcript.exchanges, 1):
        tally.read(exchange.typed)
        tally.hear(exchange.reply)
        if number == len(transcript.exchanges):
            tally.read(transcript.reason)
        rows.append(tally.row())
        messages.append(tally.counts["messages"])
        evidence.append(tally.evidence)
    return Trace(np.array(rows), np.array(messages, dtype=np.float64), evidence)
