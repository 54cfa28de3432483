"""A scanned message as the network's input."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, get_args

import numpy as np
import torch

from crs.embeddings import Vectors
from crs.recommender.exact.lexicon import Kind, longest
from crs.recommender.exact.scan import Scan, Scanner
from crs.recommender.exact.tokens import CLAUSE_ENDS, DENIALS
from crs.recommender.reader.concepts import Context

# What code knows of a word, which the network is told beside the word itself.
MARKS = (
    *get_args(Kind),
    "starts a name",
    "figure",
    "model name",
    "denial",
    "denied",
    "after a question",
    "after a topic",
)
PIECES_A_WORD = 5


@dataclass(frozen=True)
class Passage:
    """A run of a message's words, which the network reads in one go."""

    pieces: list[list[int]]  # of each word
    marks: Vectors  # by word
    context: Context

    @property
    def length(self) -> int:
        return sum(map(len, self.pieces)) + 2


@dataclass(frozen=True)
class Batch:
    ids: Any  # by passage and piece
    attended: Any
    marks: Any
    pooling: Any  # by passage, word and piece: the share that a piece has in a word


def _marks(scanner: Scanner, scan: Scan) -> Vectors:
    marks = np.zeros((len(scan.tokens), len(MARKS)), dtype=np.float32)
    for mention in longest(scan.mentions):
        marks[mention.start : mention.end, [MARKS.index(sense.kind) for sense in mention.senses]] = 1
        marks[mention.start, MARKS.index("starts a name")] = 1
    for figure in scan.figures:
        marks[figure.start : figure.end, MARKS.index("figure")] = 1
    marks[:, MARKS.index("model name")] = [token.bare in scanner.model_names for token in scan.tokens]
    marks[:, MARKS.index("denial")] = denials = [token.bare in DENIALS for token in scan.tokens]
    within = False
    for at, token in enumerate(scan.tokens):
        within = denials[at] or (within and token.word not in CLAUSE_ENDS)
        marks[at, MARKS.index("denied")] = within
    return marks


class Encoder:
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer.backend_tokenizer
        self._tokenizer.no_padding()
        self._first, self._last, self._unknown = tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.unk_token_id
        self._pieces = lru_cache(50_000)(self._split)

    def _split(self, word: str) -> list[int]:
        return self._tokenizer.encode(word, add_special_tokens=False).ids[:PIECES_A_WORD] or [self._unknown]

    def passage(self, scanner: Scanner, scan: Scan, context: Context) -> Passage:
        return Passage([self._pieces(token.word) for token in scan.tokens], _marks(scanner, scan), context)

    def batch(self, passages: Sequence[Passage]) -> Batch:
        size, length = len(passages), max(passage.length for passage in passages)
        ids, attended = np.zeros((2, size, length), dtype=np.int64)
        marks = np.zeros((size, length, len(MARKS)), dtype=np.float32)
        pooling = np.zeros((size, max(len(passage.pieces) for passage in passages), length), dtype=np.float32)
        for row, passage in enumerate(passages):
            counts = np.array([len(pieces) for pieces in passage.pieces])
            words, inner = np.repeat(np.arange(len(counts)), counts), np.arange(1, passage.length - 1)
            ids[row, : passage.length] = [self._first, *(p for pieces in passage.pieces for p in pieces), self._last]
            attended[row, : passage.length] = 1
            marks[row, inner] = passage.marks[words]
            pooling[row, words, inner] = 1 / counts[words]
            if passage.context.topic:
                marks[row, 0, MARKS.index("after a question" if passage.context.asked else "after a topic")] = 1
        return Batch(*map(torch.from_numpy, (ids, attended, marks, pooling)))
