"""Faults that break a game. A study doesn't start while its catalogues have any."""

from collections.abc import Iterator

from crs.catalog.columns import Columns
from crs.catalog.load import ITEMS, QUIZ, STORIES, Faults, placed
from crs.catalog.model import NEEDS_IN_STORY, Catalog, StoryLength, Target
from crs.catalog.problems import Problem, problem_at

FEWEST_ITEMS = 2  # the target is never shown first


def rivals(columns: Columns, target: Target, length: StoryLength) -> list[str]:
    """The other items that meet every need of a story."""
    met = columns.meet_all([want for need in target.needs_of(length) for want in need.wants])
    return [item.id for item, fits in zip(columns.catalog.items, met, strict=True) if fits and item.id != target.item]


def _story(columns: Columns, target: Target, length: StoryLength) -> Iterator[str]:
    if not target.story(length):
        yield "is empty"
    if not all(columns.holds(target.item, need.wants) for need in target.needs_of(length)):
        yield "has a need that its target doesn't meet"
    if not target.allow_rivals and (others := rivals(columns, target, length)):
        yield f"is also met in full by {', '.join(others[:5])}: add a need, or set `allow_rivals: true`"


def _stories(catalog: Catalog) -> Faults:
    if catalog.stories.draft:
        yield ("draft",), "the stories are drafts: review them, then remove `draft`"
    if not catalog.targets("study"):
        yield ("targets",), "no study target; a study needs at least one"
    columns = Columns(catalog)
    for t, target in enumerate(catalog.stories.targets):
        if catalog.target(target.item) is not target:
            yield ("targets", t), f"{target.item} is a target twice"
        for length in NEEDS_IN_STORY:
            for fault in _story(columns, target, length):
                yield ("targets", t, length), f"the {length} story {fault}"


def _quiz(catalog: Catalog) -> Faults:
    if catalog.quiz.draft:
        yield ("draft",), "the quiz is a draft: check every answer, then remove `draft`"
    if not catalog.quiz.statements:
        yield ("statements",), "0 statements; a study needs at least one"


def unwinnable(catalog: Catalog, target: Target, length: StoryLength) -> Problem:
    """The problem of a story that simulated players lose."""
    place = ("targets", catalog.stories.targets.index(target), length)
    fault = f"no simulated player won the {length} story: check that its `says` use words that the schema knows"
    return problem_at(catalog.file(STORIES), place, fault)


def study_problems(catalog: Catalog) -> list[Problem]:
    """Everything that keeps a playable catalogue from being used in a study."""
    problems = placed(catalog, STORIES, _stories(catalog)) + placed(catalog, QUIZ, _quiz(catalog))
    if (count := len(catalog.items)) < FEWEST_ITEMS:
        problems.append(Problem(catalog.file(ITEMS), 1, f"{count} item; a study needs at least {FEWEST_ITEMS}"))
    return problems
