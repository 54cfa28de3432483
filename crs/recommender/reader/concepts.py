"""The things that a note can be about in one domain, and the evidence that ties some words to each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from crs.catalog.model import Attribute, Schema
from crs.embeddings import Embedder, Vectors
from crs.english import stem
from crs.recommender.exact.lexicon import longest, value_names
from crs.recommender.exact.scan import Scan, Scanner
from crs.recommender.exact.tokens import plain_words
from crs.recommender.reading import GENERAL, IT

SORTS = (
    *("number", "ordered", "choice", "set", "flag", "brand"),
    *("ordered value", "choice value", "set value", "need", *GENERAL),
)
CLUES = (
    *("nearest phrase", "all phrases", "behind the best", "named", "longest name", "kin named", "shared words"),
    *("topic", "asked", "unit fits", "amount fits", "more word", "less word", "leans to more", "better"),
)
PLAUSIBLE = 3.0  # times outside the catalogue's span


@dataclass(frozen=True)
class Concept:
    name: str
    sort: str
    phrases: tuple[str, ...]
    keys: frozenset[str] = frozenset()  # of the attributes that it bears on
    attribute: Attribute | None = None


@dataclass(frozen=True)
class Context:
    topic: str | None = None  # the attribute last talked about
    asked: bool = False  # the recommender has just asked about it


def _sort(attribute: Attribute) -> str:
    return "ordered" if attribute.ordered else attribute.type


def _poles(attribute: Attribute) -> tuple[list[str], list[str]]:
    """Words for a high value, and for a low one."""
    high = [*attribute.more, attribute.wanted_high, attribute.higher, f"high {attribute.label}"]
    low = [*attribute.less, *attribute.opposites, attribute.wanted_low, attribute.lower, f"low {attribute.label}"]
    return list(filter(None, high)), list(filter(None, low))


def _concepts(spec: Schema) -> Iterator[Concept]:
    yield from (Concept(name, name, (name[1:],)) for name in GENERAL)
    for key, attribute in spec.attributes.items():
        graded = [phrase for pole in _poles(attribute) for phrase in pole[:-1]]
        sort, keys = "brand" if key == "brand" else _sort(attribute), frozenset([key])
        yield Concept(key, sort, (attribute.label, *attribute.names, *graded), keys, attribute)
        for name, value in attribute.values.items() if key != "brand" else ():
            yield Concept(f"{key}={name}", f"{sort} value", tuple(value_names(attribute, value)), keys)
    for key, need in spec.needs.items():
        yield Concept(f"@{key}", "need", (need.label, *need.phrases), frozenset(c.attribute for c in need.wants))


def _unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True), dtype=np.float32)


class Concepts:
    def __init__(self, scanner: Scanner, embedder: Embedder) -> None:
        self.scanner = scanner
        self.spec = spec = scanner.columns.catalog.spec
        self.all = list(_concepts(spec))
        self.index = {concept.name: at for at, concept in enumerate(self.all)}
        self.sorts = np.array([SORTS.index(concept.sort) for concept in self.all])
        self._phrases = embedder.encode_fixed([phrase for concept in self.all for phrase in concept.phrases])
        self._starts = np.cumsum([0, *(len(concept.phrases) for concept in self.all[:-1])])
        self.vectors = _unit(np.add.reduceat(self._phrases, self._starts))
        self._bearing = {key: np.array([key in concept.keys for concept in self.all]) for key in spec.attributes}
        bearing = np.array(list(self._bearing.values()), dtype=np.float32)
        self._kin = list((bearing.T @ bearing + np.eye(len(self.all))) > 0)
        self._leanings = self._pole_differences(embedder)
        betters = [concept.attribute and concept.attribute.better for concept in self.all]
        self._better = np.array([{"higher": 1.0, "lower": -1.0}.get(better or "", 0.0) for better in betters])
        self._users: dict[str, list[int]] = {}  # by stem: the concepts whose phrases use it
        for at, concept in enumerate(self.all):
            for word in {stem(word) for phrase in concept.phrases for word in plain_words(phrase)}:
                self._users.setdefault(word, []).append(at)

    def _pole_differences(self, embedder: Embedder) -> Vectors:
        poles = [pole for attribute in self.spec.attributes.values() for pole in _poles(attribute)]
        vectors = embedder.encode_fixed([phrase for pole in poles for phrase in pole])
        means = _unit(np.add.reduceat(vectors, np.cumsum([0, *map(len, poles[:-1])])))
        differences = np.zeros_like(self.vectors)
        differences[[self.index[key] for key in self.spec.attributes]] = means[0::2] - means[1::2]
        return differences

    def learned_name(self, concept: Concept) -> str:
        """What the weights know a concept by. A copy of a catalogue under another name keeps what was learned."""
        return concept.name if concept.name in GENERAL else f"{self.spec.noun}/{concept.name}"

    def kin(self, at: int) -> Any:
        """The concepts that bear on an attribute that this one does, and itself."""
        return self._kin[at]

    def _exact_clues(self, clues: dict[str, Vectors], scan: Scan, places: range) -> None:
        mentions = scan.mentions_in(places)
        standing = longest(mentions)
        for mention in mentions:
            for at in (self.index[key] for key in mention.keys("attribute", "more", "less", "value", "need")):
                clues["named"][at] = max(clues["named"][at], min((mention.end - mention.start) / len(places), 1))
                clues["longest name"][at] = max(clues["longest name"][at], float(mention in standing))
                clues["kin named"][self.kin(at)] = 1
            clues["more word"][[self.index[key] for key in mention.keys("more")]] = 1
            clues["less word"][[self.index[key] for key in mention.keys("less")]] = 1
            if mention.keys("brand", "outside") and "brand" in self.index:
                clues["longest name"][self.index["brand"]] = 1
        for word in set(scan.words(places)):
            users = self._users.get(stem(word), [])
            clues["shared words"][users] += 1 / max(len(users), 1) ** 0.5
        for figure in scan.figures_in(places)[:2]:
            fitting = [self.index[measure.key] for measure in self.scanner.measures.all_of(figure, PLAUSIBLE)]
            clues["unit fits" if figure.unit else "amount fits"][fitting] = 1

    def clues(self, scan: Scan, spans: Sequence[range], vectors: Vectors, context: Context) -> Vectors:
        """By span, concept and clue. `vectors` holds the spans' sentence vectors."""
        table = np.zeros((len(CLUES), len(spans), len(self.all)), dtype=np.float32)
        clues = dict(zip(CLUES, table, strict=True))
        nearest = np.maximum.reduceat(vectors @ self._phrases.T, self._starts, axis=1)
        nearest[:, : len(GENERAL)] = 0
        clues["nearest phrase"][:] = nearest
        clues["behind the best"][:] = 2 * (nearest - nearest.max(axis=1, keepdims=True))
        clues["all phrases"][:] = vectors @ self.vectors.T
        clues["leans to more"][:] = 4 * vectors @ self._leanings.T
        clues["better"][:] = self._better
        if context.topic in self._bearing:
            clue = clues["asked" if context.asked else "topic"]
            clue[:, self._bearing[context.topic]] = 0.5
            clue[:, [self.index[context.topic], self.index[IT]]] = 1
        for at, places in enumerate(spans):
            self._exact_clues({name: clue[at] for name, clue in clues.items()}, scan, places)
        return table.transpose(1, 2, 0)
