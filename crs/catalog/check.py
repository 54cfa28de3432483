"""What a catalogue must hold before a study runs on it."""

import re
import statistics
from collections import Counter
from collections.abc import Iterator

import numpy as np

from crs.catalog.columns import Columns, Mask
from crs.catalog.items import read_items
from crs.catalog.load import ITEMS, QUIZ, SCHEMA, STORIES, Place
from crs.catalog.model import NEEDS_IN_STORY, Catalog, Schema, StoryLength, Target
from crs.catalog.problems import Problem, problem_at

STORY_WORDS: dict[StoryLength, tuple[int, int]] = {"short": (80, 100), "long": (150, 200)}
STUDY_TARGETS = 3
NEAR_MISSES = 3
QUIZ_LENGTH = 30
MIN_ATTRIBUTES = 12
MIN_ITEMS = 50

Faults = Iterator[tuple[Place, str]]


def _schema(catalog: Catalog) -> Faults:
    if (count := len(catalog.spec.attributes)) < MIN_ATTRIBUTES:
        yield ("attributes",), f"{count} attributes; a study needs {MIN_ATTRIBUTES}"
    if not catalog.spec.needs:
        yield ("needs",), "no everyday needs, so players who don't know the features won't be understood"
    if not catalog.spec.glossary:
        yield ("glossary",), "the glossary is empty"


def _items(catalog: Catalog) -> Iterator[tuple[int, str]]:
    """Faults by the item's position."""
    if len(catalog.items) < MIN_ITEMS:
        yield 0, f"{len(catalog.items)} items; a study needs {MIN_ITEMS}"
    first: dict[object, str] = {}
    pictures = {file.name for file in (catalog.folder / "pictures").glob("*")}
    for row, item in enumerate(catalog.items):
        for what, key in (("title", item.title.casefold()), ("specifications", tuple(item.attributes.values()))):
            if first.setdefault(key, item.id) != item.id:
                yield row, f"{item.id} has the same {what} as {first[key]}"
        if not item.picture.startswith("https://") and item.picture not in pictures:
            yield row, f"{item.id} has no picture" + (f": pictures/{item.picture} is missing" if item.picture else "")


def near_misses(met: Mask) -> int:
    """How many needs are the only miss of some item. `met` has a row a need and a column an item."""
    return int((~met[:, (~met).sum(axis=0) == 1]).any(axis=1).sum())


def wording_faults(schema: Schema, target: Target, length: StoryLength) -> Iterator[str]:
    """A story's length, and what it gives away: jargon names a feature, and so does a brand."""
    story, (least, most) = target.story(length), STORY_WORDS[length]
    if not least <= (words := len(story.split())) <= most:
        yield f"has {words} words, not {least} to {most}"
    brand = schema.attributes.get("brand")
    terms = [*schema.glossary, *(brand.values if brand else ())]
    if named := [t for t in terms if re.search(rf"\b{re.escape(t)}\b", story, 0 if t.isupper() else re.I)]:
        yield f"names a feature: {', '.join(named)}"


def _story(columns: Columns, target: Target, length: StoryLength) -> Iterator[str]:
    """Any story must single out its target. The rules of fairness bind only a study's."""
    if target.use == "study":
        yield from wording_faults(columns.catalog.spec, target, length)
    met = np.array([columns.meet_all(need.wants) for need in target.needs_of(length)])
    perfect = [columns.catalog.items[row].id for row in np.flatnonzero(met.all(axis=0))]
    if target.item not in perfect:
        yield "has a need that its target doesn't meet"
    if rivals := [item for item in perfect if item != target.item]:
        yield f"is also met in full by {', '.join(rivals[:5])}"
    if target.use == "study" and (near := near_misses(met)) < NEAR_MISSES:
        yield f"has near misses on {near} different needs; it takes {NEAR_MISSES}"


def standing_out(columns: Columns, item_id: str) -> Iterator[str]:
    """What would give an item away as a target."""
    catalog = columns.catalog
    item = catalog.item(item_id)
    lengths = [len(other.description.split()) for other in catalog.items]
    if len(item.description.split()) > 1.25 * statistics.median(lengths):
        yield "its description is longer than the others'"
    uses = Counter(other.picture for other in catalog.items)
    if uses[item.picture] == 1 and list(uses.values()).count(1) < len(catalog.items) / 4:
        yield "it has a picture to itself while most items share one"
    if not columns.drawbacks(item.id):
        yield "it has no drawback: no attribute with a `better` direction is worse than typical"


def _stories(catalog: Catalog) -> Faults:
    if catalog.stories.draft:
        yield ("draft",), "the stories are drafts: review them, then remove `draft`"
    if (count := len(catalog.targets("study"))) != STUDY_TARGETS:
        yield ("targets",), f"{count} study targets; a study needs {STUDY_TARGETS}"
    columns = Columns(catalog)
    phrases = {phrase.casefold() for need in catalog.spec.needs.values() for phrase in need.phrases}
    for t, target in enumerate(catalog.stories.targets):
        here = ("targets", t)
        if catalog.target(target.item) is not target:
            yield here, f"{target.item} is a target twice"
        if target.use == "study" and len(target.needs) != NEEDS_IN_STORY["long"]:
            yield (*here, "needs"), f"{target.item} has {len(target.needs)} needs, not {NEEDS_IN_STORY['long']}"
        for length in STORY_WORDS:
            yield from (((*here, length), f"the {length} story {f}") for f in _story(columns, target, length))
        if target.use == "study":
            yield from ((here, f"{target.item} stands out: {fault}") for fault in standing_out(columns, target.item))
        for n, need in enumerate(target.needs):
            if not need.says or phrases & {words.casefold() for words in need.says}:
                yield (*here, "needs", n), f"'{need.label}' needs `says` that differ from the schema's phrases"


def _quiz(catalog: Catalog) -> Faults:
    statements = catalog.quiz.statements
    if catalog.quiz.draft:
        yield ("draft",), "the quiz is a draft: check every answer, then remove `draft`"
    if len(statements) != QUIZ_LENGTH:
        yield ("statements",), f"{len(statements)} statements; a study needs {QUIZ_LENGTH}"
    if (true := sum(statement.answer for statement in statements)) * 2 != len(statements):
        yield ("statements",), f"{true} of {len(statements)} statements are true; half must be"
    if statements and not {1, 4} <= {statement.difficulty for statement in statements}:
        yield ("statements",), "the quiz must run from easy (1) to expert (4)"
    texts = [statement.text.casefold() for statement in statements]
    yield from ((("statements", s), "a repeated statement") for s, text in enumerate(texts) if text in texts[:s])


def unwinnable(catalog: Catalog, target: Target, length: StoryLength) -> Problem:
    """The problem of a story that simulated players lose."""
    place = ("targets", catalog.stories.targets.index(target), length)
    fault = f"no simulated player won the {length} story: check that its `says` use words that the schema knows"
    return problem_at(catalog.folder / STORIES, place, fault)


def study_problems(catalog: Catalog) -> list[Problem]:
    """Everything that keeps a playable catalogue from being used in a study."""
    problems = [
        problem_at(catalog.folder / file, place, fault)
        for file, faults in ((SCHEMA, _schema), (STORIES, _stories), (QUIZ, _quiz))
        for place, fault in faults(catalog)
    ]
    if item_faults := list(_items(catalog)):
        lines = list(read_items(catalog.folder / ITEMS, catalog.spec))
        problems += [Problem(catalog.folder / ITEMS, lines[row], fault) for row, fault in item_faults]
    return problems
