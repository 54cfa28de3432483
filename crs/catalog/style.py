"""Rules of style, which make a study fairer and closer to the paper's. Breaking one is only warned of."""

import re
import statistics
from collections import Counter
from collections.abc import Iterator

import numpy as np

from crs.catalog.check import rivals
from crs.catalog.columns import Columns, Mask
from crs.catalog.items import read_items
from crs.catalog.load import ITEMS, QUIZ, SCHEMA, STORIES, Faults, placed
from crs.catalog.model import NEEDS_IN_STORY, Catalog, Schema, StoryLength, Target
from crs.catalog.problems import Problem

STORY_WORDS: dict[StoryLength, tuple[int, int]] = {"short": (80, 100), "long": (150, 200)}
STUDY_TARGETS = 3
NEAR_MISSES = 3
QUIZ_LENGTH = 30
MIN_ATTRIBUTES = 12
MIN_ITEMS = 50


def _schema(catalog: Catalog) -> Faults:
    if (count := len(catalog.spec.attributes)) < MIN_ATTRIBUTES:
        yield ("attributes",), f"{count} attributes; {MIN_ATTRIBUTES} or more leave enough to talk about"
    if not catalog.spec.needs:
        yield ("needs",), "no everyday needs, so players who don't know the features won't be understood"
    if not catalog.spec.glossary:
        yield ("glossary",), "the glossary is empty"


def _missing_pictures(catalog: Catalog) -> Iterator[tuple[int, str]]:
    """Items that name no picture share one warning, since a catalogue often has none at all."""
    if bare := [row for row, item in enumerate(catalog.items) if not item.picture]:
        others = f", nor have {len(bare) - 1} more" if len(bare) > 1 else ""
        yield bare[0], f"{catalog.items[bare[0]].id} has no picture{others}"
    pictures = {file.name for file in (catalog.folder / "pictures").glob("*")}
    for row, item in enumerate(catalog.items):
        if item.picture and not item.picture.startswith("https://") and item.picture not in pictures:
            yield row, f"{item.id} has no picture: pictures/{item.picture} is missing"


def _items(catalog: Catalog) -> Iterator[tuple[int, str]]:
    """Faults by the item's position."""
    if len(catalog.items) < MIN_ITEMS:
        yield 0, f"{len(catalog.items)} items; among fewer than {MIN_ITEMS} the target is easy to stumble on"
    first: dict[object, str] = {}
    for row, item in enumerate(catalog.items):
        for what, key in (("title", item.title.casefold()), ("specifications", tuple(item.attributes.values()))):
            if first.setdefault(key, item.id) != item.id:
                yield row, f"{item.id} has the same {what} as {first[key]}"
    yield from _missing_pictures(catalog)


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
    yield from wording_faults(columns.catalog.spec, target, length)
    if target.allow_rivals and (others := rivals(columns, target, length)):
        yield f"is also met in full by {', '.join(others[:5])}, so only hints single out its target"
    met = np.array([columns.meet_all(need.wants) for need in target.needs_of(length)])
    if (near := near_misses(met)) < NEAR_MISSES:
        yield f"has near misses on {near} different needs; {NEAR_MISSES} make it harder to guess"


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


def _study_target(columns: Columns, target: Target) -> Faults:
    """Places are within the target's entry."""
    usual = NEEDS_IN_STORY["long"]
    if len(target.needs) != usual and not any(need.implied_by for need in target.needs):
        yield ("needs",), f"{target.item} has {len(target.needs)} needs, not {usual}"
    for length in STORY_WORDS:
        yield from (((length,), f"the {length} story {fault}") for fault in _story(columns, target, length))
    yield from (((), f"{target.item} stands out: {fault}") for fault in standing_out(columns, target.item))


def _stories(catalog: Catalog) -> Faults:
    if (count := len(catalog.targets("study"))) not in (0, STUDY_TARGETS):
        yield ("targets",), f"{count} study targets; the paper has {STUDY_TARGETS}"
    columns = Columns(catalog)
    phrases = {phrase.casefold() for need in catalog.spec.needs.values() for phrase in need.phrases}
    for t, target in enumerate(catalog.stories.targets):
        if target.use == "study":
            yield from ((("targets", t, *place), fault) for place, fault in _study_target(columns, target))
        for n, need in enumerate(target.needs):
            if not need.says or phrases & {words.casefold() for words in need.says}:
                yield ("targets", t, "needs", n), f"'{need.label}' needs `says` that differ from the schema's phrases"


def _quiz(catalog: Catalog) -> Faults:
    statements = catalog.quiz.statements
    if len(statements) not in (0, QUIZ_LENGTH):
        yield ("statements",), f"{len(statements)} statements; the paper has {QUIZ_LENGTH}"
    true = sum(statement.answer for statement in statements)
    if abs(2 * true - len(statements)) > 1:
        fault = f"{true} of {len(statements)} statements are true; unless half are, one answer throughout scores well"
        yield ("statements",), fault
    graded = {statement.difficulty for statement in statements if "difficulty" in statement.model_fields_set}
    if graded and not {1, 4} <= graded:
        yield ("statements",), "the quiz doesn't run from easy (1) to expert (4)"
    texts = [statement.text.casefold() for statement in statements]
    yield from ((("statements", s), "a repeated statement") for s, text in enumerate(texts) if text in texts[:s])


def style_warnings(catalog: Catalog) -> list[Problem]:
    rules = ((SCHEMA, _schema), (STORIES, _stories), (QUIZ, _quiz))
    warnings = [warning for name, faults in rules for warning in placed(catalog, name, faults(catalog))]
    if item_faults := list(_items(catalog)):
        lines = list(read_items(catalog.file(ITEMS), catalog.spec))
        warnings += [Problem(catalog.file(ITEMS), lines[row], fault) for row, fault in item_faults]
    return warnings
