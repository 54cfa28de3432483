"""The fitted numbers of the `transcript` methods, and the arithmetic that turns features into estimates."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from crs.errors import UserError, first_fault
from crs.knowledge.features import DIRECTIONS, Array
from crs.knowledge.norms import DIFFICULTIES, Usual
from crs.limits import read_text

BUNDLED = Path(__file__).with_name("weights.json")
CLIP = 3.0  # standard deviations, so that no single habit decides
HALF_TRUST = 2.0  # messages after which the text counts for half of what it finally will
LONG_GAME = 30.0  # messages; few games are longer, so the trend isn't followed past this

PerFeature = Annotated[list[float], Field(min_length=len(DIRECTIONS), max_length=len(DIRECTIONS))]


class Numbers(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


def progress(messages: Array) -> Array:
    return np.log(np.clip(messages, 1, LONG_GAME))


def trust(messages: Array) -> Array:
    return messages / (messages + HALF_TRUST)


class Scale(Numbers):
    """Compares a player with others in the same domain who had typed as many messages."""

    centre: PerFeature
    domain_offsets: dict[str, PerFeature]
    trend: PerFeature
    spread: Annotated[
        list[Annotated[float, Field(gt=0)]], Field(min_length=len(DIRECTIONS), max_length=len(DIRECTIONS))
    ]

    def standardise(self, features: Array, messages: Array, domains: NDArray[np.str_]) -> Array:
        """`domains` has a name a row, or one name for all."""
        names, rows = np.unique(domains, return_inverse=True)
        offsets = np.array([self.domain_offsets.get(name, [0.0] * len(DIRECTIONS)) for name in names])[rows]
        expected = offsets + self.centre + np.outer(progress(messages), self.trend)
        return np.asarray(np.nan_to_num(np.clip((features - expected) / self.spread, -CLIP, CLIP)))


class Head(Numbers):
    """An ordinal logistic model. `thresholds` give calibrated probabilities, and `cuts` give the level."""

    text: float
    rating: float
    points: float = 0  # these two are of probes
    sureness: float = 0
    thresholds: tuple[float, float]
    cuts: tuple[float, float]

    @model_validator(mode="after")
    def _ordered(self) -> "Head":
        if self.thresholds[0] > self.thresholds[1] or self.cuts[0] > self.cuts[1]:
            raise ValueError("thresholds and cuts must rise")
        return self

    def predict(self, inputs: Array) -> Array:
        """From a column for each slope, a row an estimate: the level's place in LEVELS, then the probabilities."""
        latent = (inputs * (self.text, self.rating, self.points, self.sureness)).sum(1)
        at_most = 0.5 + 0.5 * np.tanh((np.array(self.thresholds) - latent[:, None]) / 2)
        levels = 1 - (latent < self.cuts[0]) + (latent > self.cuts[1])
        return np.column_stack([levels, np.diff(at_most, prepend=0, append=1)])


class Heads(Numbers):
    unrated: Head
    rated: Head


class Probed(Numbers):
    """It names no statement, so it serves any catalogue."""

    by_difficulty: Annotated[list[Usual], Field(min_length=DIFFICULTIES, max_length=DIFFICULTIES)]
    heads: Annotated[list[Heads], Field(min_length=1)]  # for one answer, for two, and so on


def head_inputs(index: Array, ratings: Array, departures: Array | None = None) -> Array:
    """`departures` has a row's points and sureness, summed over its probes."""
    return np.column_stack(
        [index, np.nan_to_num(ratings), np.zeros((len(index), 2)) if departures is None else departures]
    )


class Weights(Numbers):
    format: Literal[1] = 1
    features: list[str]
    scale: Scale
    index: PerFeature
    unrated: Head
    rated: Head
    probed: Probed | None = None  # absent from files that were fitted without quiz answers, or by an earlier version
    fitted_on: list[str]  # the games' ids, so that the model is never scored on them

    @model_validator(mode="after")
    def _same_features(self) -> "Weights":
        if self.features != list(DIRECTIONS):
            raise ValueError("it was fitted on other features")
        return self

    def text_index(self, features: Array, messages: Array, domains: NDArray[np.str_]) -> Array:
        """Summed row by row, since a matrix product's last digit depends on how many rows there are."""
        return np.asarray((self.scale.standardise(features, messages, domains) * self.index).sum(1) * trust(messages))

    def predict(self, index: Array, ratings: Array, departures: Sequence[Array] = ()) -> Array:
        """As `Head.predict`. A rating is -1, 0 or 1, or NaN where there is none or it isn't to be used.

        `departures` has each row's probes, from `Norms`. More than were fitted for count as that many of their mean.
        """
        heads = [Heads(unrated=self.unrated, rated=self.rated), *(self.probed.heads if self.probed else [])]
        answered, sums = np.zeros(len(index), dtype=int), np.zeros((len(index), 2))
        for row, given in enumerate(departures):
            answered[row] = min(len(given), len(heads) - 1)
            sums[row] = given.sum(0) * answered[row] / max(len(given), 1)
        inputs = head_inputs(index, ratings, sums)
        predicted = np.empty((len(index), 4))
        for count in np.unique(answered):
            rows, pair = answered == count, heads[count]
            predicted[rows] = np.where(
                np.isnan(ratings[rows])[:, None], pair.unrated.predict(inputs[rows]), pair.rated.predict(inputs[rows])
            )
        return predicted


def load_weights(file: Path | None) -> Weights:
    """A file from `estimator fit`, or the bundled one."""
    try:
        weights = Weights.model_validate_json(read_text(file or BUNDLED))
    except ValidationError as error:
        cause = first_fault(error)
        raise UserError(f"{file} is not a weights file from `recquest estimator fit`: {cause}") from None
    if file and not weights.probed:  # every index has a spread of 1, so these heads suit any
        return weights.model_copy(update={"probed": load_weights(None).probed})
    return weights


def save_weights(weights: Weights, file: Path) -> None:
    """Replaces earlier weights, but no other file: a slip such as `--out recquest.db` must lose nothing."""
    from crs.store.export.destination import workspace  # the export package is too slow to import for a live game

    if file.exists() and file.stat().st_size:
        try:
            load_weights(file)
        except UserError:
            raise UserError(f"{file} exists and holds no weights. Remove it, or choose another name.") from None
    with workspace(file.parent) as folder:
        (folder / file.name).write_text(weights.model_dump_json(indent=1) + "\n", encoding="utf-8")
        (folder / file.name).replace(file)
