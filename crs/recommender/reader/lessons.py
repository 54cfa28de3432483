"""Examples as the network's input, with the answers that count as right, and the loss on them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from crs.embeddings import BASE_MODEL, Vectors, shared_embedder
from crs.recommender.exact.scan import Scan
from crs.recommender.reader.concepts import Concepts
from crs.recommender.reader.examples import Example, Part
from crs.recommender.reader.inputs import Passage
from crs.recommender.reader.network import ACTS, DOES, WAYS, Known, Network, Tag
from crs.recommender.reader.tagger import PASSAGE_WORDS, shared_encoder
from crs.recommender.reading import ASKING, IT, NOTHING, UNKNOWN, Act, Aim, Do, Way

# Coarse labels don't tell these acts from those that they have, so a message with no note may perform any of them.
FINE_ACTS = {Act.WHY, Act.DOWNSIDES, Act.PICTURE, Act.ALL, Act.INSIST, Act.PROTEST, Act.IGNORED, Act.RESTART}
COARSE_WAYS = {
    Way.HIGH: (Way.HIGH, Way.MORE, Way.MOST, Way.ABOUT),
    Way.LOW: (Way.LOW, Way.LESS, Way.LEAST),
    Way.NONE: tuple(Way),
}
JITTER = 0.15  # the chance that a span's edge is moved by a word, as a predicted one's may be


@dataclass(frozen=True)
class Span:
    places: range
    does: list[int]  # none for a decoy
    concepts: list[int]  # the first is best
    ways: list[list[int]]  # for each of the first few concepts


@dataclass(frozen=True)
class Lesson:
    scan: Scan
    passage: Passage
    tags: np.ndarray  # by word and tag: whether it is right
    acts: np.ndarray  # by act: 1, 0, or NaN where the label doesn't say
    spans: list[Span]


def _ways(aim: Aim, part: Part, coarse: bool) -> list[int]:
    ways: Sequence[Way] = (aim.way,)
    if aim.key is None and aim.concept != IT:
        ways = (Way.NONE,)
    elif aim.value and aim.way == Way.NONE:
        ways = (Way.HIGH,)
    elif aim.way == Way.NONE and len(part.does) > 1 and not set(part.does) & set(ASKING):
        ways = tuple(Way)
    elif coarse:
        ways = COARSE_WAYS.get(aim.way, ways)
    return [WAYS.index(way) for way in ways]


def _span(concepts: Concepts, example: Example, part: Part, places: range) -> Span:
    names, topic = [aim.concept for aim in part.aims], example.context.topic
    if topic and IT in names:
        names.append(topic)
    if example.coarse and UNKNOWN in names:  # the schemas have grown since
        incidental = {key for key, attribute in concepts.spec.attributes.items() if attribute.incidental}
        names += [concept.name for concept in concepts.all if concept.keys & incidental]
    return Span(
        places,
        [DOES.index(do) for do in part.does],
        [concepts.index[name] for name in names],
        [_ways(aim, part, example.coarse) for aim in part.aims],
    )


def _acts(example: Example) -> np.ndarray:
    unsaid: set[Act] = set()
    if example.coarse:
        unsaid |= FINE_ACTS if not example.aims else set()
        unsaid |= {Act.PRAISE} if example.acts != {Act.SEARCH} else set()
    return np.array([1.0 if act in example.acts else np.nan if act in unsaid else 0.0 for act in ACTS], np.float32)


def _decoys(concepts: Concepts, scan: Scan, tags: np.ndarray, notes: list[Span], rng: random.Random) -> list[Span]:
    """What a faulty tagging might give: a run of unmarked words, which is nothing, or one word of a longer note."""
    nothing, start = concepts.index[NOTHING], rng.randrange(len(scan.tokens))
    named = [
        mention.start for mention in scan.mentions if tags[mention.start, Tag.OUTSIDE] and not mention.keys("product")
    ]
    start = rng.choice(named) if named and rng.random() < 0.5 else start
    run = range(start, min(start + rng.choice((1, 1, 2, 3)), len(scan.tokens)))
    if tags[run.start : run.stop, Tag.OUTSIDE].all():
        return [Span(run, [], [nothing], [])]
    within = [note for note in notes if start in note.places and len(note.places) > 2]
    return [Span(range(start, start + 1), [], [*note.concepts, nothing], []) for note in within[:1]]


def lesson(concepts: Concepts, example: Example, rng: random.Random) -> Lesson | None:
    """None for a message with no words, or too many."""
    scan = concepts.scanner.scan(example.text)
    if not 0 < len(scan.tokens) <= PASSAGE_WORDS:
        return None
    tags, spans = np.zeros((len(scan.tokens), len(Tag)), dtype=bool), []
    tags[:, [Tag.OUTSIDE, Tag.ITEM_START, Tag.ITEM] if example.coarse else [Tag.OUTSIDE]] = True
    for start, end, part in example.notes():
        if not (places := scan.places(start, end)):
            continue
        first, inner = (Tag.ITEM_START, Tag.ITEM) if Do.ITEM in part.does else (Tag.NOTE_START, Tag.NOTE)
        tags[places.start : places.stop] = np.arange(len(Tag)) == inner
        tags[places.start] = np.arange(len(Tag)) == first
        edges = [edge + rng.choice((-1, 1)) if rng.random() < JITTER else edge for edge in (places.start, places.stop)]
        moved = range(max(edges[0], 0), min(edges[1], len(scan.tokens)))
        spans.append(_span(concepts, example, part, moved if len(places) > 2 and moved else places))
    spans += _decoys(concepts, scan, tags, spans, rng)
    passage = shared_encoder().passage(concepts.scanner, scan, example.context)
    return Lesson(scan, passage, tags, _acts(example), spans)


def span_vectors(lessons: Sequence[Lesson], known: dict[str, Vectors]) -> dict[str, Vectors]:
    """`known`, with the sentence vectors of these lessons' spans added."""
    texts = {one.scan.corrected(span.places).lower() for one in lessons for span in one.spans}
    new = sorted(texts - known.keys())
    return known | dict(zip(new, shared_embedder(BASE_MODEL).encode_many(new), strict=True)) if new else known


def _among(scores: Any, right: Sequence[Sequence[int]]) -> Any:
    """The summed loss where any of several classes is right."""
    allowed = torch.zeros_like(scores, dtype=torch.bool)
    allowed[[at for at, classes in enumerate(right) for _ in classes], [c for classes in right for c in classes]] = True
    return -scores.log_softmax(dim=-1).masked_fill(~allowed, -1e4).logsumexp(dim=-1).sum()


def _span_loss(network: Network, spans: Any, clues: Any, known: Known, right: Sequence[Span]) -> Any:
    scores = network.concepts(spans, clues, known)
    concepts = _among(scores, [span.concepts for span in right])
    concepts += 0.2 * _among(scores, [span.concepts[:1] for span in right])
    aims = [(at, *aim) for at, span in enumerate(right) for aim in zip(span.concepts, span.ways, strict=False)]
    if not aims:
        return concepts
    rows, chosen = torch.tensor([aim[0] for aim in aims]), torch.tensor([aim[1] for aim in aims])
    ways = _among(network.ways(spans[rows], clues[rows, chosen], known, chosen), [aim[2] for aim in aims])
    notes = [at for at, span in enumerate(right) if span.does]
    return concepts + ways + _among(network.do(spans[notes]), [right[at].does for at in notes])


def loss(
    network: Network, concepts: Concepts, known: Known, lessons: Sequence[Lesson], vectors: dict[str, Vectors]
) -> Any:
    """The summed loss on lessons of one domain."""
    read = network.words(shared_encoder().batch([one.passage for one in lessons]), known)
    words, tags, acts = read.states, read.tags, read.acts
    allowed = torch.ones_like(tags, dtype=torch.bool)
    for row, one in enumerate(lessons):
        allowed[row, : len(one.tags)] = torch.from_numpy(one.tags)
    total = -0.7 * tags.log_softmax(dim=-1).masked_fill(~allowed, -1e4).logsumexp(dim=-1).sum()
    right = torch.from_numpy(np.stack([one.acts for one in lessons]))
    total += binary_cross_entropy_with_logits(acts, right.nan_to_num(), (~right.isnan()).float(), reduction="sum")
    if not (places := [(row, span.places) for row, one in enumerate(lessons) for span in one.spans]):
        return total
    clues = [
        concepts.clues(
            one.scan,
            [span.places for span in one.spans],
            np.stack([vectors[one.scan.corrected(span.places).lower()] for span in one.spans]),
            one.passage.context,
        )
        for one in lessons
        if one.spans
    ]
    spans, answers = network.spans(words, places), [span for one in lessons for span in one.spans]
    inside = [
        (row, at, span) for row, one in enumerate(lessons) for span in one.spans if span.does for at in span.places
    ]
    by_word = read.concepts[[row for row, _, _ in inside], [at for _, at, _ in inside]]
    total += 0.2 * _among(by_word, [span.concepts for _, _, span in inside]) if inside else 0
    return total + _span_loss(network, spans, torch.from_numpy(np.concatenate(clues)), known, answers)
