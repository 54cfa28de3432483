"""Reading a message with the trained network."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch

from crs.embeddings import BASE_MODEL, pretrained, quickened, shared_embedder
from crs.english import frequency
from crs.recommender.exact.scan import Scan, Scanner
from crs.recommender.exact.tokens import STOPS
from crs.recommender.reader.concepts import CLUES, Concepts, Context
from crs.recommender.reader.inputs import Encoder, Passage
from crs.recommender.reader.literal import literal
from crs.recommender.reader.network import ACTS, DOES, WAYS, Network, Tag
from crs.recommender.reader.weights import BUNDLED, load_weights
from crs.recommender.reading import GENERAL, NOTHING, REFERENCES, UNKNOWN, WANTING, Act, Aim, Do, Note, Reading
from crs.text import words

PASSAGE_WORDS = 80  # about the longest example
MOST_PIECES = 240  # read of one message: about 200 words
MOST_RUNS = 6
MOST_NOTES = 14
LONGEST_NOTE = 24  # words
ALTERNATIVES = 4
INSIDE = 0.5  # the probability at which a word is part of a note
REAL = 0.7  # and at which a run of such words is about something
SURE = 0.65  # the least probability at which a note is acted on without asking
FAMILIAR = 0.24  # the least likeness to a phrase of its concept at which a wish that wasn't taught isn't asked about
AKIN, ALIKE = 0.5, 0.6  # in an untaught catalogue, the same for a guess to be made, and for it to be acted on
SAME = 0.7  # and for a question to be answered about one value
EMPTY_WORD = 5.3  # on the Zipf scale: a word as common as "much" or "take" makes no wish by itself
LIKELY_ACT, POSSIBLE_ACT = 0.5, 0.2


@cache
def shared_encoder() -> Encoder:
    from transformers import AutoTokenizer

    return Encoder(pretrained(AutoTokenizer.from_pretrained, BASE_MODEL))


@cache
def shared_network(weights: Path) -> Network:
    network = load_weights(weights)
    quickened(network.encoder)
    return network


def _sentences(scan: Scan) -> list[range]:
    """A very long one is cut up."""
    ends = [at + 1 for at, token in enumerate(scan.tokens) if token.word in STOPS]
    bounds = sorted({0, *ends, len(scan.tokens)})
    whole = [range(start, end) for start, end in pairwise(bounds)]
    return [one[at : at + PASSAGE_WORDS] for one in whole for at in range(0, len(one), PASSAGE_WORDS)]


def _worth_reading(scan: Scan, whole: Passage) -> list[range]:
    """All the sentences, or of a very long message those that hold the most names and figures, each once."""
    sentences = _sentences(scan)
    if whole.length <= MOST_PIECES:
        return sentences
    distinct = {tuple(scan.words(one)): one for one in sentences}.values()
    chosen, room = [], MOST_PIECES
    for one in sorted(distinct, key=lambda one: -whole.marks[one.start : one.stop].any(axis=1).mean()):
        if (length := sum(map(len, whole.pieces[one.start : one.stop]))) <= room:
            chosen.append(one)
            room -= length
    return sorted(chosen, key=lambda one: one.start)


def _runs(sentences: Sequence[range]) -> list[range]:
    """Neighbouring sentences together, in runs short enough to read."""
    runs: list[range] = []
    for one in sentences:
        joins = bool(runs) and runs[-1].stop == one.start and one.stop - runs[-1].start <= PASSAGE_WORDS
        runs.append(range(runs.pop().start if joins else one.start, one.stop))
    return runs


def _tagged(odds: np.ndarray) -> list[tuple[range, bool]]:
    """The notes among a passage's words, each with whether it refers to an item."""
    found: list[tuple[range, bool]] = []
    for at, word in enumerate(odds):
        if 1 - word[Tag.OUTSIDE] < INSIDE:
            continue
        starts = word[Tag.NOTE_START] + word[Tag.ITEM_START] > word[Tag.NOTE] + word[Tag.ITEM]
        continues = bool(found) and found[-1][0].stop == at and not starts and len(found[-1][0]) < LONGEST_NOTE
        run = range(found.pop()[0].start if continues else at, at + 1)
        shares = odds[run.start : run.stop].sum(axis=0)
        found.append((run, shares[Tag.ITEM_START] + shares[Tag.ITEM] > shares[Tag.NOTE_START] + shares[Tag.NOTE]))
    return found


def _acts(odds: np.ndarray) -> frozenset[Act]:
    likely = {act for act, chance in zip(ACTS, odds, strict=True) if chance >= LIKELY_ACT}
    return frozenset(likely or [ACTS[int(odds.argmax())] if odds.max() >= POSSIBLE_ACT else Act.UNCLEAR])


def _as_a_wish(does: np.ndarray, ways: np.ndarray) -> float:
    """The probability that a note is a wish at all, and not for the opposite."""
    wished = sum(chance for do, chance in zip(DOES, does, strict=False) if do in (*WANTING, Do.RAISE))
    higher = WAYS[ways.argmax()].higher
    opposite = sum(chance for way, chance in zip(WAYS, ways, strict=True) if {way.higher, higher} == {True, False})
    return float(wished * (1 - opposite))


def _is_bare(scan: Scan, run: range) -> bool:
    """Whether some words hold no name or figure, so that only the network's word stands behind a note on them."""
    return not (scan.mentions_in(run) or scan.figures_in(run))


def _by_likeness(aims: tuple[Aim, ...], certainty: float, do: Do, clues: np.ndarray) -> tuple[tuple[Aim, ...], float]:
    """In a catalogue that it wasn't taught, the network's guess is only as good as the words are alike."""
    likeness = clues[CLUES.index("nearest phrase")]
    if likeness < (SAME if aims[0].value and do not in WANTING else AKIN):
        return (Aim(UNKNOWN),), 1.0
    return aims, 0.0 if likeness < ALIKE and do in WANTING else certainty


class Tagger:
    """For one domain."""

    def __init__(self, scanner: Scanner, network: Network) -> None:
        self._scanner, self._network = scanner, network
        self._encoder, self._embedder = shared_encoder(), shared_embedder(BASE_MODEL)
        self._embedder.load()
        self._concepts = Concepts(scanner, self._embedder)
        self._known = network.known(self._concepts)
        self._taught = bool((self._known.rows[len(GENERAL) :] > 0).float().mean() > 0.5)
        self._references = torch.tensor([concept.name in REFERENCES for concept in self._concepts.all])

    def _certainty(self, odds: np.ndarray, clues: np.ndarray, guessed: bool) -> float:
        """Of a note's likeliest concept. Wavering between kindred concepts, or two that are both named, is no doubt."""
        best, named = int(odds.argmax()), clues[:, CLUES.index("named")] > 0
        if guessed and clues[best, CLUES.index("nearest phrase")] < FAMILIAR:
            return 0.0
        return float(odds @ (self._concepts.kin(best) | (named & named[best])))

    def _notes(self, scan: Scan, places: Sequence[range], items: Any, spans: Any, context: Context) -> Iterator[Note]:
        network, concepts = self._network, self._concepts
        vectors = self._embedder.encode([scan.corrected(run) for run in places])
        clues = torch.from_numpy(concepts.clues(scan, places, vectors, context))
        scores = network.concepts(spans, clues, self._known).masked_fill(~items[:, None] & self._references, -1e4)
        real = 1 - scores.softmax(dim=-1)[:, concepts.index[NOTHING]]
        scores[:, concepts.index[NOTHING]] = -1e4
        odds = scores.softmax(dim=-1)
        best = odds.topk(ALTERNATIVES).indices
        rows = torch.arange(len(places)).repeat_interleave(ALTERNATIVES)
        ways = network.ways(spans[rows], clues[rows, best.flatten()], self._known, best.flatten())
        ways = ways.softmax(dim=-1).view(len(places), ALTERNATIVES, -1).numpy()
        does = network.do(spans)[:, : DOES.index(Do.ITEM)].softmax(dim=-1).numpy()
        for at, run in enumerate(places):
            if real[at] < REAL and not items[at]:
                continue
            chosen = zip(best[at].tolist(), ways[at].argmax(axis=-1), strict=True)
            do = Do.ITEM if items[at] else DOES[does[at].argmax()]
            guessed = do in WANTING and concepts.all[best[at, 0]].name not in GENERAL and _is_bare(scan, run)
            if guessed and len(run) == 1 and frequency(scan.tokens[run[0]].word) > EMPTY_WORD:
                continue
            taught = " ".join(words(scan.typed(run))) in network.taught
            certainty = self._certainty(odds[at].numpy(), clues[at].numpy(), guessed and not taught)
            aims = tuple(Aim(concepts.all[concept].name, WAYS[way]) for concept, way in chosen)
            if aims[0].key not in (None, "brand") and not (self._taught or items[at]) and _is_bare(scan, run):
                aims, certainty = _by_likeness(aims, certainty, do, clues[at, best[at, 0]].numpy())
            yield Note(
                do,
                aims,
                scan.tokens[run[0]].start,
                scan.tokens[run[-1]].end,
                sure=certainty * (_as_a_wish(does[at], ways[at, 0]) if do in WANTING else 1) >= SURE,
            )

    def read(self, text: str, context: Context) -> Reading:
        with torch.inference_mode():
            reading = self._read(text, context)
        return reading if self._taught else literal(self._scanner, self._scanner.scan(text), reading, context)

    def _read(self, text: str, context: Context) -> Reading:
        scan, encoder = self._scanner.scan(text), self._encoder
        whole = encoder.passage(self._scanner, scan, context)
        if not (runs := _runs(_worth_reading(scan, whole))[-MOST_RUNS:]):
            return Reading(frozenset([Act.UNCLEAR]))
        acts, found = np.zeros(len(ACTS)), []
        for run in runs:
            passage = replace(whole, pieces=whole.pieces[run.start : run.stop], marks=whole.marks[run.start : run.stop])
            tagged = self._network.words(encoder.batch([passage]), self._known)
            acts = np.maximum(acts, tagged.acts[0].sigmoid().numpy())
            for span, item in _tagged(tagged.tags[0].softmax(dim=-1).numpy()):
                if any(token.word[0].isalnum() for token in scan.tokens[run[span[0]] : run[span[-1]] + 1]):
                    found.append((run[span.start : span.stop], item, self._network.spans(tagged.states, [(0, span)])))
        cut_short = sum(map(len, runs)) < len(scan.tokens) or len(found) > MOST_NOTES
        if not found:
            return Reading(_acts(acts), cut_short=cut_short)
        places, items, spans = zip(*found[:MOST_NOTES], strict=True)
        notes = self._notes(scan, places, torch.tensor(items), torch.cat(spans), context)
        return Reading(_acts(acts), tuple(notes), cut_short)


@cache
def tagger_for(scanner: Scanner, weights: Path | None) -> Tagger:
    return Tagger(scanner, shared_network(weights or BUNDLED))
