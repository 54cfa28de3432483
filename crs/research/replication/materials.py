"""The authors' quizzes and stories, fitted to our catalogues."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from crs.catalog.check import rivals
from crs.catalog.columns import Columns
from crs.catalog.load import Library
from crs.catalog.model import NEEDS_IN_STORY, Catalog, Quiz, StoryLength, Target
from crs.errors import UserError, first_fault
from crs.research.release_files import Task, questions_file, read_quiz, read_tasks
from crs.research.replication.readings import Reading, load_readings


@dataclass(frozen=True)
class Fitted:
    """Two of the authors' stories on our counterpart of their target."""

    target: Target
    read: bool  # whether its needs are a reading of these very stories, and not those of our own
    rivals: dict[StoryLength, list[str]]


@dataclass(frozen=True)
class Materials:
    catalog: Catalog  # the bundled one
    quiz: Quiz
    fitted: list[Fitted]


def _quiz(release: Path, domain: str) -> Quiz:
    statements = [{"text": one.text, "answer": one.truth} for one in read_quiz(release, domain).values()]
    try:
        return Quiz.model_validate({"statements": statements})
    except ValidationError as error:
        raise UserError(f"{questions_file(release, domain)}: {first_fault(error)}") from None


def _stories(release: Path, tasks: Sequence[Task]) -> dict[StoryLength, str]:
    """Those of one target."""
    stories = {}
    for length in NEEDS_IN_STORY:
        texts = {task.story.strip() for task in tasks if task.task_version == length} - {""}
        if len(texts) != 1:
            whose = f"the {tasks[0].domain} target {tasks[0].target.asin}"
            raise UserError(f"{release / 'tasks'}: {whose} has {len(texts) or 'no'} {length} stories; it takes one")
        stories[length] = texts.pop()
    return stories


def _fitted(catalog: Catalog, ours: Target, stories: Mapping[StoryLength, str], reading: Reading | None) -> Fitted:
    target = ours.model_copy(update={"short": stories["short"], "long": stories["long"]})
    if reading is None or not reading.is_of(stories):
        return Fitted(target, read=False, rivals={})
    target, columns = target.model_copy(update={"needs": reading.needs(catalog.spec, ours)}), Columns(catalog)
    found = {length: others for length in stories if (others := rivals(columns, target, length))}
    return Fitted(target.model_copy(update={"allow_rivals": bool(found)}), read=True, rivals=found)


def read_materials(release: Path, library: Library) -> tuple[list[Materials], list[str]]:
    """The domains that can be played, and the targets of the release that have no counterpart."""
    tasks: dict[tuple[str, str], list[Task]] = {}
    for task in read_tasks(release):
        tasks.setdefault((task.domain, task.target.asin), []).append(task)
    readings, strangers = load_readings(), []
    fitted: dict[str, list[Fitted]] = {}
    for (domain, alias), its_tasks in tasks.items():
        if domain in library.folders and (ours := library[domain].target(alias)):
            stories = _stories(release, its_tasks)
            fitted.setdefault(domain, []).append(_fitted(library[domain], ours, stories, readings.get(alias)))
        else:
            strangers.append(f"{alias} ({domain})")
    if not fitted:
        raise UserError(f"{release / 'tasks'}: none of its targets has a counterpart in the bundled catalogues")
    return [Materials(library[name], _quiz(release, name), fitted[name]) for name in sorted(fitted)], strangers
