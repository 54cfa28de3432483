"""The fitted numbers of the `transcript` methods, and the arithmetic that turns features into estimates."""

from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from crs.errors import UserError, first_fault
from crs.knowledge.features import DIRECTIONS, Array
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
    thresholds: tuple[float, float]
    cuts: tuple[float, float]

    @model_validator(mode="after")
    def _ordered(self) -> "Head":
        if self.thresholds[0] > self.thresholds[1] or self.cuts[0] > self.cuts[1]:
            raise ValueError("thresholds and cuts must rise")
        return self

    def predict(self, index: Array, ratings: Array) -> Array:
        """A row an estimate: the level's place in LEVELS, then the three probabilities."""
        latent = self.text * index + self.rating * ratings
        at_most = 0.5 + 0.5 * np.tanh((np.array(self.thresholds) - latent[:, None]) / 2)
        levels = 1 - (latent < self.cuts[0]) + (latent > self.cuts[1])
        return np.column_stack([levels, np.diff(at_most, prepend=0, append=1)])


class Weights(Numbers):
    format: Literal[1] = 1
    features: list[str]
    scale: Scale
    index: PerFeature
    unrated: Head
    rated: Head
    fitted_on: list[str]  # the games' ids, so that the model is never scored on them

    @model_validator(mode="after")
    def _same_features(self) -> "Weights":
        if self.features != list(DIRECTIONS):
            raise ValueError("it was fitted on other features")
        return self

    def predict(self, features: Array, messages: Array, domains: NDArray[np.str_], ratings: Array) -> Array:
        """As `Head.predict`. A rating is -1, 0 or 1, or NaN where there is none or it isn't to be used."""
        index = self.scale.standardise(features, messages, domains) @ self.index * trust(messages)
        known = np.nan_to_num(ratings)
        return np.where(
            np.isnan(ratings)[:, None], self.unrated.predict(index, known), self.rated.predict(index, known)
        )


def load_weights(file: Path | None) -> Weights:
    """A file from `estimator fit`, or the bundled one."""
    try:
        return Weights.model_validate_json(read_text(file or BUNDLED))
    except ValidationError as error:
        cause = first_fault(error)
        raise UserError(f"{file} is not a weights file from `recquest estimator fit`: {cause}") from None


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
