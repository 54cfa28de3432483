"""Labelled games as arrays, with a row for each message of a player's own words."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from crs.catalog.load import Library
from crs.knowledge.corpus import Labelled
from crs.knowledge.estimate import LEVELS
from crs.knowledge.features import Array, trace
from crs.knowledge.reader import rating_of
from crs.knowledge.vocabulary import Vocabularies


@dataclass(frozen=True)
class Table:
    features: Array
    messages: Array
    last: NDArray[np.bool_]  # true on the row that has the whole game
    game: NDArray[np.intp]  # its place in the list of games
    domain: NDArray[np.str_]
    rating: Array
    level: NDArray[np.intp]
    percentile: Array

    def where(self, chosen: NDArray[np.bool_]) -> "Table":
        columns: dict[str, Any] = {column.name: getattr(self, column.name)[chosen] for column in fields(self)}
        return Table(**columns)

    def of_games(self, chosen: NDArray[np.bool_]) -> "Table":
        """As if only those games had been tabulated."""
        rows = self.where(chosen[self.game])
        return replace(rows, game=(np.cumsum(chosen) - 1)[rows.game])

    def labelled(self, games: Sequence[Labelled]) -> "Table":
        """With the labels that its games have in this list."""
        percentiles = np.array([game.percentile for game in games])
        return replace(self, level=levels_of(games)[self.game], percentile=percentiles[self.game])


def levels_of(games: Sequence[Labelled]) -> NDArray[np.intp]:
    return np.array([LEVELS.index(game.level) for game in games])


def tabulate(games: Sequence[Labelled], library: Library) -> Table:
    vocabularies = Vocabularies(library)
    features, messages = [], []
    for game in games:
        traced = trace(game.transcript, vocabularies[game.transcript.domain])
        counts, rows = np.unique(traced.messages, return_index=True)
        first = min(1, len(rows) - 1)  # a player who only pasted keeps the row of no text
        features.append(traced.features[rows[first:]])
        messages.append(counts[first:])
    owner = np.repeat(np.arange(len(games)), [len(counts) for counts in messages])
    return Table(
        features=np.concatenate(features),
        messages=np.concatenate(messages),
        last=np.diff(owner, append=-1) != 0,
        game=owner,
        domain=np.array([game.transcript.domain for game in games])[owner],
        rating=np.array([rating_of(game.transcript) for game in games])[owner],
        level=levels_of(games)[owner],
        percentile=np.array([game.percentile for game in games])[owner],
    )
