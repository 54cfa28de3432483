"""The `transcript` methods, with or without the self-rating and the probes: plain arithmetic on the CPU."""

import asyncio
from dataclasses import replace

import numpy as np

from crs.catalog.load import Library
from crs.knowledge.estimate import LEVELS, WITH_PROBES, Estimate, Transcript, estimate_of
from crs.knowledge.features import Array, trace
from crs.knowledge.norms import Norms
from crs.knowledge.vocabulary import Vocabularies
from crs.knowledge.weights import Weights

READERS = {"transcript": False, "transcript+rating": True}  # whether each uses the self-rating
PROBED_READERS = {name + WITH_PROBES: rated for name, rated in READERS.items()}


def rating_of(transcript: Transcript) -> float:
    return LEVELS.index(transcript.self_rating) - 1 if transcript.self_rating else np.nan


class Reader:
    def __init__(self, name: str, weights: Weights, library: Library, norms: Norms | None = None) -> None:
        self.name = name
        self.norms = norms or Norms(library)  # a live study renews them as answers come in
        self._weights = weights
        self._vocabularies = Vocabularies(library)

    def _departures(self, transcript: Transcript) -> list[Array]:
        """Those of the probes asked so far, before any turn and after each."""
        probed = self._weights.probed if self.name in PROBED_READERS else None
        rows = self.norms.departures(transcript, probed.by_difficulty) if probed else np.empty((0, 2))
        asked_at = np.array([probe.turn for probe in transcript.probes] if probed else [])
        return [rows[asked_at <= turn] for turn in range(len(transcript.exchanges) + 1)]

    def every_turn(self, transcript: Transcript) -> list[Estimate]:
        """The estimate before any turn, then one after each."""
        traced, departures = trace(transcript, self._vocabularies[transcript.domain]), self._departures(transcript)
        index = self._weights.text_index(traced.features, traced.messages, np.array([transcript.domain]))
        rating = rating_of(transcript) if (READERS | PROBED_READERS)[self.name] else np.nan
        rows = self._weights.predict(index, np.full(len(index), rating), departures)
        return [
            replace(estimate_of(LEVELS[int(level)], probabilities, evidence), probes=len(answered))
            for (level, *probabilities), evidence, answered in zip(
                rows.tolist(), traced.evidence, departures, strict=True
            )
        ]

    async def estimate(self, transcript: Transcript, previous: Estimate | None = None) -> Estimate:
        return (await asyncio.to_thread(self.every_turn, transcript))[-1]
