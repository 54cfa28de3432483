"""The needs of the authors' stories, which the release doesn't list. readings.yaml says how they were read."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

import yaml
from pydantic import TypeAdapter

from crs.catalog.constraint import Constraint
from crs.catalog.describe import constraint_words, listed
from crs.catalog.model import Data, Schema, StoryLength, StoryNeed, Target
from crs.text import words

READINGS = Path(__file__).with_name("readings.yaml")

Wants = tuple[Constraint, ...]


def digest(story: str) -> str:
    """Of its words alone, so that it outlasts an editor's quotes and spaces."""
    return hashlib.sha256(" ".join(words(story)).encode()).hexdigest()[:12]


def _need(schema: Schema, ours: Target, wants: Wants, implied_by: tuple[StoryLength, ...]) -> StoryNeed:
    """A need that our own story shares keeps its label and the words of simulated players."""
    label = listed(constraint_words(schema, want) for want in wants)
    new = StoryNeed(label=label, wants=wants, says=(f"I need {label}",))
    return next((need for need in ours.needs if need.wants == wants), new).model_copy(update={"implied_by": implied_by})


class Reading(Data):
    digests: dict[StoryLength, str]
    both: tuple[Wants, ...]
    short: tuple[Wants, ...] = ()
    long: tuple[Wants, ...] = ()

    def is_of(self, stories: Mapping[StoryLength, str]) -> bool:
        return self.digests == {length: digest(story) for length, story in stories.items()}

    def needs(self, schema: Schema, ours: Target) -> tuple[StoryNeed, ...]:
        return (
            *(_need(schema, ours, wants, ("short", "long")) for wants in self.both),
            *(_need(schema, ours, wants, ("short",)) for wants in self.short),
            *(_need(schema, ours, wants, ("long",)) for wants in self.long),
        )


def load_readings() -> dict[str, Reading]:
    """By the id of the authors' target."""
    return TypeAdapter(dict[str, Reading]).validate_python(yaml.safe_load(READINGS.read_bytes()))
