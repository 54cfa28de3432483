"""The tagger: a sentence encoder with small heads for acts, spans, what is done, concepts and directions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any

import torch
from torch import nn
from torch.nn.functional import pad

from crs.embeddings import BASE_MODEL, pretrained
from crs.recommender.reader.concepts import CLUES, SORTS, Concepts
from crs.recommender.reader.inputs import MARKS, Batch
from crs.recommender.reading import GENERAL, Act, Do, Way

ACTS, DOES, WAYS = list(Act), list(Do), list(Way)
WIDTH, SMALL = 384, 32


class Tag(IntEnum):
    OUTSIDE = 0
    NOTE_START = 1
    NOTE = 2
    ITEM_START = 3
    ITEM = 4


@dataclass(frozen=True)
class Known:
    """A domain's concepts as tensors."""

    vectors: Any  # of their phrases
    sorts: Any
    rows: Any  # in the table of learned offsets; 0 for a concept that training never saw

    def as_stranger(self) -> "Known":
        """Without what was learned of the domain's own concepts."""
        return replace(self, rows=self.rows * (torch.arange(len(self.rows)) < len(GENERAL)))


@dataclass(frozen=True)
class Words:
    """The first reading of some passages."""

    states: Any  # by passage and word
    tags: Any  # scores, by passage and word
    concepts: Any  # the same
    acts: Any  # by passage


def _layers(inputs: int, hidden: int, outputs: int) -> Any:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self, names: Sequence[str]) -> None:
        """`names` are those of the concepts that have a learned offset."""
        from transformers import AutoModel

        super().__init__()
        self.names = list(names)
        self.taught: set[str] = set()  # the phrases that its examples marked, as lower-case words
        self.encoder = pretrained(
            AutoModel.from_pretrained, BASE_MODEL, add_pooling_layer=False, attention_probs_dropout_prob=0.0
        )
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        self.marks = nn.Linear(len(MARKS), WIDTH, bias=False)
        self.offsets = nn.Embedding(len(self.names) + 1, WIDTH, padding_idx=0)
        self.dropout = nn.Dropout(0.1)
        self.act_by_word = nn.Linear(WIDTH, len(ACTS))
        self.act_overall = _layers(WIDTH, 256, len(ACTS))
        self.near = nn.Linear(WIDTH, 96)
        self.tag = _layers(3 * 96 + 4, 192, len(Tag))
        self.do = _layers(3 * WIDTH, 192, len(DOES))
        self.likeness = nn.Linear(WIDTH, WIDTH, bias=False)
        self.sort = nn.Embedding(len(SORTS), SMALL)
        self.clue = nn.Linear(len(CLUES), SMALL)
        self.gate = nn.Linear(WIDTH, SMALL)
        self.evidence = nn.Sequential(nn.ReLU(), nn.Linear(SMALL, 1))
        self.way = _layers(3 * WIDTH + SMALL, 192, len(WAYS))
        nn.init.zeros_(self.marks.weight)
        nn.init.zeros_(self.offsets.weight)
        nn.init.eye_(self.likeness.weight)
        nn.init.normal_(self.sort.weight, std=0.3)

    def known(self, concepts: Concepts) -> Known:
        rows = {name: at for at, name in enumerate(self.names, 1)}
        found = [rows.get(concepts.learned_name(concept), 0) for concept in concepts.all]
        return Known(torch.from_numpy(concepts.vectors), torch.from_numpy(concepts.sorts), torch.tensor(found))

    def _likeness(self, states: Any, known: Known) -> Any:
        return 2 * self.likeness(states) @ (known.vectors + self.offsets(known.rows)).T

    def _tags(self, words: Any, concepts: Any, present: Any) -> Any:
        """A word's tag depends on its neighbours, and on whether they seem to be about the same thing."""
        odds, near = concepts.detach().softmax(dim=-1) * present, self.near(words) * present
        before, after = (pad(odds, (0, 0, step, -step)) for step in (1, -1))
        agreement = [(odds * other).sum(dim=-1, keepdim=True).sqrt() for other in (before, odds, after)]
        sides = [pad(near, (0, 0, step, -step)) for step in (1, 0, -1)]
        return self.tag(torch.cat([*sides, *(4 * one for one in agreement), present], dim=-1))

    def words(self, batch: Batch, known: Known) -> Words:
        pieces = self.encoder.embeddings.word_embeddings(batch.ids)
        pieces = pieces + self.marks(batch.marks).to(pieces.dtype)
        hidden = self.encoder(inputs_embeds=pieces, attention_mask=batch.attended).last_hidden_state
        hidden, present = self.dropout(hidden.float()), batch.attended[..., None]
        anywhere = self.act_by_word(hidden).masked_fill(present == 0, -1e4).amax(dim=1)
        acts = anywhere + self.act_overall((hidden * present).sum(dim=1) / present.sum(dim=1))
        words = batch.pooling @ hidden
        concepts = self._likeness(words, known)
        return Words(words, self._tags(words, concepts, batch.pooling.sum(dim=-1, keepdim=True)), concepts, acts)

    def spans(self, words: Any, places: Sequence[tuple[int, range]]) -> Any:
        """For each run of a passage's words: the mean of their states, the first and the last."""
        shares = torch.zeros(len(places), 3, words.shape[1])
        for at, (_, run) in enumerate(places):
            shares[at, 0, run.start : run.stop] = 1 / len(run)
            shares[at, 1, run[0]] = shares[at, 2, run[-1]] = 1
        return (shares @ words[[row for row, _ in places]]).flatten(1)

    def concepts(self, spans: Any, clues: Any, known: Known) -> Any:
        """Each span's score for each concept."""
        meaning = spans[:, :WIDTH]
        evidence = self.evidence(self.clue(clues) + self.sort(known.sorts) + self.gate(meaning)[:, None])
        return self._likeness(meaning, known) + 4 * evidence[..., 0] + 4 * clues[..., 0]

    def ways(self, spans: Any, clues: Any, known: Known, concepts: Any) -> Any:
        """Each span's score for each direction, given the clues for its concept.

        It isn't told which concept that is, or it would learn that a screen is always wanted bigger.
        """
        evidence = self.clue(clues) + self.sort(known.sorts[concepts])
        return self.way(torch.cat([spans, 3 * evidence], dim=-1))
