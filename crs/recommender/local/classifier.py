"""Kernel ridge regression over a file of examples, on sentence vectors and shared words. It is fitted at start-up."""

from collections import defaultdict
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import yaml

from crs.embeddings import Embedder, Vectors
from crs.recommender.local.tokens import plain_words

SHARPNESS = 2.5  # how fast an example's pull fades with the distance between sentence vectors
WORDING = 0.5  # the weight of shared words and word pairs beside the vectors
RIDGE = 0.15


def _grams(text: str) -> set[str]:
    words = plain_words(text)
    return {*words, *map(" ".join, pairwise(["^", *words, "$"]))}


class Classifier:
    def __init__(self, embedder: Embedder, file: str) -> None:
        listed = yaml.load(Path(__file__).with_name(file).read_bytes(), yaml.CSafeLoader)
        self._labels = list(listed)
        examples = [(label, " ".join(plain_words(text))) for label in listed for text in listed[label].split("|")]
        self.vocabulary = {word for _, text in examples for word in text.split()}
        self._vectors = embedder.encode_fixed([text for _, text in examples])
        grams = [_grams(text) for _, text in examples]
        self._sizes = np.sqrt([len(own) for own in grams])
        holders: dict[str, list[int]] = defaultdict(list)
        for row, own in enumerate(grams):
            for gram in own:
                holders[gram].append(row)
        self._rows = {gram: np.array(rows) for gram, rows in holders.items()}
        kernel = self._near(self._vectors) + np.array([self._worded(text) for _, text in examples])
        labels = np.array([[label == own for label in listed] for own, _ in examples], dtype=float)
        self._weights = np.linalg.solve(kernel + RIDGE * np.eye(len(examples)), labels)

    def _near(self, vectors: Vectors) -> Vectors:
        return np.asarray(np.exp(SHARPNESS * (vectors @ self._vectors.T - 1)))

    def _worded(self, text: str) -> Vectors:
        grams, shared = _grams(text), np.zeros(len(self._sizes), dtype=np.float32)
        for gram in grams & self._rows.keys():
            shared[self._rows[gram]] += 1
        return np.asarray(WORDING * shared / (self._sizes * len(grams) ** 0.5))

    def scores(self, text: str, vector: Vectors) -> dict[str, float]:
        """Near 1 for a label that surely fits, near 0 for one that doesn't."""
        return dict(
            zip(self._labels, ((self._near(vector) + self._worded(text)) @ self._weights).tolist(), strict=True)
        )


@cache
def classifier_for(embedder: Embedder, file: str) -> Classifier:
    return Classifier(embedder, file)
