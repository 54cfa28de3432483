"""Training the tagger. Its only material is examples: it never opens a study's database."""

import os
import random
from collections.abc import Callable, Mapping, Sequence

import torch

from crs.catalog.model import Catalog
from crs.embeddings import BASE_MODEL, Vectors, has_bfloat16, shared_embedder
from crs.recommender.reader.course import REMINDER, Course
from crs.recommender.reader.examples import GENERAL_EXAMPLES, Example, read_examples
from crs.recommender.reader.lessons import Lesson, loss, span_vectors
from crs.recommender.reader.network import Network
from crs.text import words

Real = Mapping[str, Sequence[Example]]  # real players' messages, by domain

BATCH_PIECES, BATCH_LESSONS = 900, 56  # a batch's size, and about how many lessons that makes
ENCODER_RATE, HEAD_RATE = 1.6e-4, 1.6e-3
WARM_UP, COOL_DOWN = 0.02, 0.6  # the shares of a run over which the rates rise, and fall
AS_STRANGER = 0.2  # the share of batches that go without the learned offsets, as a new domain has to
EPOCHS, ADAPTING_EPOCHS = 43, 2


def _batches(lessons: list[Lesson], rng: random.Random) -> list[list[Lesson]]:
    """Of like length, so that little is padding."""
    batches: list[list[Lesson]] = [[]]
    for one in sorted(lessons, key=lambda one: one.passage.length + 4 * rng.random()):
        if (len(batches[-1]) + 1) * (one.passage.length + 4) > BATCH_PIECES:
            batches.append([])
        batches[-1].append(one)
    return batches


def _grown(start: Network | None, courses: Sequence[Course]) -> Network:
    """A network with an offset for every concept, and all that `start` has learned."""
    names = [course.concepts.learned_name(concept) for course in courses for concept in course.concepts.all]
    network = Network(list(dict.fromkeys([*(start.names if start else ()), *names])))
    marked = (part for course in courses for example in course.own for part in example.parts if part.aims)
    network.taught = {" ".join(words(part.text)) for part in marked}
    if start:
        network.taught |= start.taught
        learned = start.state_dict()
        network.offsets.weight.data[: len(start.names) + 1] = learned.pop("offsets.weight")
        network.load_state_dict(learned, strict=False)
    return network


def _quicken(network: Network) -> None:
    """The encoder computes in bfloat16 on cores that have it. Its weights keep their precision."""
    network.encoder.set_attn_implementation("eager")
    network.encoder.forward = torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16())(network.encoder.forward)


def train(
    courses: Sequence[Course], epochs: int, start: Network | None, rng: random.Random, report: Callable[[float], None]
) -> Network:
    """From the base model, or gently onward from `start`. `report` is told the share done."""
    torch.manual_seed(rng.getrandbits(32))
    shared_embedder(BASE_MODEL).load()
    torch.set_num_threads(int(os.environ.get("OMP_NUM_THREADS") or min(os.cpu_count() or 1, 8)))
    network, general = _grown(start, courses).train(), read_examples(GENERAL_EXAMPLES)
    _quicken(network)
    heads = [weights for name, weights in network.named_parameters() if not name.startswith("encoder.")]
    rates = [rate / 2 if start else rate for rate in (ENCODER_RATE, HEAD_RATE)]
    groups = [{"params": [p for p in network.encoder.parameters() if p.requires_grad]}, {"params": heads}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.02, fused=True)
    known = {course: network.known(course.concepts) for course in courses}
    vectors: dict[str, Vectors] = {}
    for epoch in range(epochs):
        lessons = {course: course.epoch(courses, general) for course in courses}
        vectors = span_vectors([one for some in lessons.values() for one in some], vectors)
        batches = [(course, batch) for course in courses for batch in _batches(lessons[course], rng) if batch]
        rng.shuffle(batches)
        for at, (course, batch) in enumerate(batches, 1):
            done = (epoch + at / len(batches)) / epochs
            for group, rate in zip(optimiser.param_groups, rates, strict=True):
                group["lr"] = rate * min(done / WARM_UP, 1, (1 - done) / COOL_DOWN)
            concepts = known[course].as_stranger() if rng.random() < AS_STRANGER else known[course]
            (loss(network, course.concepts, concepts, batch, vectors) / BATCH_LESSONS).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0)
            optimiser.step()
            optimiser.zero_grad()
            report(done)
    return network.eval()  # type: ignore[no-any-return]


def from_scratch(
    catalogs: Sequence[Catalog], real: Real, epochs: int | None, seed: int, report: Callable[[float], None]
) -> Network:
    rng = random.Random(seed)
    courses = [Course(catalog, real.get(catalog.name, ()), rng) for catalog in catalogs]
    return train(courses, epochs or EPOCHS, None, rng, report)


def adapted(
    start: Network,
    new: Sequence[Catalog],
    known: Sequence[Catalog],
    real: Real,
    epochs: int | None,
    seed: int,
    report: Callable[[float], None],
) -> Network:
    rng = random.Random(seed)
    courses = [Course(catalog, real.get(catalog.name, ()), rng) for catalog in new]
    courses += [Course(catalog, real.get(catalog.name, ()), rng, REMINDER) for catalog in known]
    return train(courses, epochs or ADAPTING_EPOCHS, start, rng, report)
