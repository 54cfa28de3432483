"""Balanced assignment to a domain, an arm and a story. Ties are random."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from crs.catalog.model import StoryLength, Target
from crs.knowledge.estimate import Level
from crs.settings import Rules
from crs.store.census import Census

T = TypeVar("T")


def _least(options: Iterable[T], load: Callable[[T], Any], rng: random.Random) -> T:
    return min(options, key=lambda option: (load(option), rng.random()))


def assign_domain(ratings: Mapping[str, Level], census: Census, rng: random.Random) -> str:
    """The domain with the fewest people at this person's level in it."""
    return _least(ratings, lambda domain: census.arms_in(domain, ratings[domain]).total(), rng)


def assign_arm(arms: Iterable[str], domain: str, level: Level, census: Census, rng: random.Random) -> str | None:
    return _least(list(arms) or [None], census.arms_in(domain, level).__getitem__, rng)


def assign_story(
    targets: Sequence[Target], rules: Rules, played: Mapping[tuple[str, str], int], met: list[str], rng: random.Random
) -> tuple[Target, StoryLength]:
    """The least played story, among the targets that this person has met least."""
    lengths: list[StoryLength] = ["short", "long"] if rules.story_length == "balanced" else [rules.story_length]

    def load(story: tuple[Target, StoryLength]) -> tuple[int, ...]:
        item, length = story[0].item, story[1]
        of_target = sum(played.get((item, other), 0) for other in lengths)
        of_length = sum(played.get((other.item, length), 0) for other in targets)
        return met.count(item), played.get((item, length), 0), of_target, of_length

    return _least([(target, length) for target in targets for length in lengths], load, rng)
