"""The `transcript` and `transcript+rating` methods: plain arithmetic on the CPU."""

import asyncio

import numpy as np

from crs.catalog.load import Library
from crs.knowledge.estimate import LEVELS, Estimate, Transcript, estimate_of
from crs.knowledge.features import trace
from crs.knowledge.vocabulary import Vocabularies
from crs.knowledge.weights import Weights

READERS = {"transcript": False, "transcript+rating": True}  # whether each uses the self-rating


def rating_of(transcript: Transcript) -> float:
    return LEVELS.index(transcript.self_rating) - 1 if transcript.self_rating else np.nan


class Reader:
    def __init__(self, name: str, weights: Weights, library: Library) -> None:
        self.name = name
        self._weights = weights
        self._vocabularies = Vocabularies(library)

    def every_turn(self, transcript: Transcript) -> list[Estimate]:
        """The estimate before any turn, then one after each."""
        traced = trace(transcript, self._vocabularies[transcript.domain])
        ratings = np.full(len(traced.messages), rating_of(transcript) if READERS[self.name] else np.nan)
        rows = self._weights.predict(traced.features, traced.messages, np.array([transcript.domain]), ratings)
        return [
            estimate_of(LEVELS[int(level)], probabilities, evidence)
            for (level, *probabilities), evidence in zip(rows.tolist(), traced.evidence, strict=True)
        ]

    async def estimate(self, transcript: Transcript, previous: Estimate | None = None) -> Estimate:
        return (await asyncio.to_thread(self.every_turn, transcript))[-1]
