"""Signs that a built catalogue was passed off as finished. A game can still be played on it."""

from collections import Counter
from collections.abc import Sequence

from crs.catalog.items import read_items
from crs.catalog.load import ITEMS, STORIES, Faults, placed
from crs.catalog.model import NEEDS_IN_STORY, Catalog, Item, StoryLength, Target
from crs.catalog.problems import Problem

FEW = 3  # items, which may well share a picture


def _is_a_template(target: Target, length: StoryLength) -> bool:
    """The builder's template gives each need a sentence that ends in the need's own label."""
    story, needs = " ".join(target.story(length).split()), target.needs_of(length)
    return sum(f" {need.label}." in story for need in needs) > 0.7 * len(needs)


def _templates(catalog: Catalog) -> Faults:
    for t, target in enumerate(catalog.stories.targets):
        for length in NEEDS_IN_STORY:
            if target.use == "study" and _is_a_template(target, length):
                fault = (
                    f"the {length} story lists its needs word for word, as the template does: rewrite it to imply them"
                )
                yield ("targets", t, length), fault


def placeholder_picture(items: Sequence[Item]) -> str | None:
    """A picture that most items have, and so shows none of them."""
    uses = Counter(item.picture for item in items if item.picture)
    return next((picture for picture, count in uses.most_common(1) if count > max(FEW, len(items) / 2)), None)


def at_item(catalog: Catalog, picture: str, fault: str) -> Problem:
    """A problem at the line of the first item that has a picture."""
    lines = read_items(catalog.file(ITEMS), catalog.spec)
    return Problem(catalog.file(ITEMS), next(line for line, item in lines.items() if item.picture == picture), fault)


def unfinished_problems(catalog: Catalog) -> list[Problem]:
    problems = [] if catalog.stories.draft else placed(catalog, STORIES, _templates(catalog))
    if picture := placeholder_picture(catalog.items):
        fault = f"most items have one picture, {picture}: give each its own, or leave the column empty to play without"
        problems.append(at_item(catalog, picture, fault))
    return problems
