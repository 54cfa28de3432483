"""How many of a story's needs a player brought up. The recommender can misread, so naming a feature counts too."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from crs.catalog.model import Catalog, Schema, StoryLength, StoryNeed
from crs.text import words

ENOUGH = 3  # needs; a story with under five asks for half of its own


@dataclass(frozen=True)
class Clues:
    """What shows that one need was brought up."""

    attributes: frozenset[str]
    phrases: frozenset[str]


def _spaced(text: str) -> str:
    return f" {' '.join(words(text))} "


def _phrases(spec: Schema, need: StoryNeed) -> Iterator[str]:
    yield from (need.label, *need.says)
    for want in need.wants:
        attribute = spec.attributes[want.attribute]
        yield from (attribute.label, *attribute.names)
        for value in (attribute.values[key] for key in want.keys if key in attribute.values):
            yield from (value.label, *value.names)


def story_clues(catalog: Catalog, target_id: str, length: StoryLength) -> list[Clues]:
    target = catalog.target(target_id)
    return [
        Clues(frozenset(want.attribute for want in need.wants), frozenset(map(_spaced, _phrases(catalog.spec, need))))
        for need in (target.needs_of(length) if target else ())
    ]


def few_stated(story: Sequence[Clues], attributes: set[str], typed: str = "") -> bool:
    """`attributes` are those that the recommender ever held a preference on."""
    text = _spaced(typed)
    stated = [
        need for need in story if need.attributes & attributes or (typed and any(one in text for one in need.phrases))
    ]
    return len(stated) < min(ENOUGH, (len(story) + 1) // 2)
