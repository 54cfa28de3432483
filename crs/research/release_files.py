"""The files of the RecQuest authors' release, read and checked. Every fault names its file."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, FailFast, Field, TypeAdapter, ValidationError

from crs.errors import UserError, first_fault
from crs.knowledge.estimate import Level
from crs.limits import read_text
from crs.text import words

T = TypeVar("T")

ANSWERS = {"Definitely True": 2, "Probably True": 1, "I don't know": 0, "Probably False": -1, "Definitely False": -2}
_BY_WORDS = {tuple(words(answer)): answer for answer in ANSWERS}
_VERDICT = re.compile(r"(yes|no)\s*($|[^\w\s])", re.IGNORECASE)


def _known_answer(answer: str) -> str:
    """Matched by its words, since editors curl the apostrophe."""
    if not (known := _BY_WORDS.get(tuple(words(answer)))):
        raise ValueError(f"should be one of {', '.join(ANSWERS)}")
    return known


DomainName = Annotated[str, AfterValidator(lambda name: "_".join(words(name))), Field(min_length=1)]
Rating = Annotated[Level, BeforeValidator(lambda level: level.lower() if isinstance(level, str) else level)]


class Message(BaseModel):
    role: Literal["human", "ai", "system"]
    content: str


class RecordedTarget(BaseModel):
    id: str | None = None
    title: str | None = None


class Survey(BaseModel):
    rating: int | None = Field(None, alias="q1", ge=1, le=5)
    comment: str | None = Field(None, alias="q2")


class Dialogue(BaseModel):
    domain: DomainName
    target: RecordedTarget | None = None
    task_version: Literal["short", "long"] | None = None
    completed: bool
    self_assessment: dict[str, Rating | None]
    pre_task_answers: dict[str, Annotated[str, AfterValidator(_known_answer)] | None]
    post_task_answers: Survey | None = None
    messages: Annotated[list[Message], FailFast()]


class TaskTarget(BaseModel):
    asin: str


class Task(BaseModel):
    domain: DomainName
    story: str
    task_version: Literal["short", "long"]
    target: TaskTarget


@dataclass(frozen=True)
class Statement:
    text: str
    truth: bool


_DIALOGUE = TypeAdapter(Dialogue)
_TASKS: TypeAdapter[list[Task]] = TypeAdapter(Annotated[list[Task], FailFast()])


def _parse(file: Path, shape: TypeAdapter[T]) -> T:
    try:
        return shape.validate_json(read_text(file))
    except ValidationError as error:
        raise UserError(f"{file}: {first_fault(error)}") from None


def find_release(folder: Path) -> Path:
    """The folder that holds the tasks: the one given, or the `data` folder of the authors' repository."""
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder. Name your copy of the authors' release, unpacked.")
    for release in (folder, folder / "data"):
        if (release / "tasks").is_dir():
            return release
    raise UserError(f"{folder} is not the authors' release: it has no folder tasks, and no data/tasks")


def json_files(release: Path, part: str) -> list[Path]:
    """Hidden files are left out, since macOS puts one beside every file that it copies to another disk."""
    if not (release / part).is_dir():
        raise UserError(f"{release} has no folder {part}: a release holds dialogues, tasks and questionnaires")
    files = [file for file in (release / part).iterdir() if file.suffix.lower() == ".json" and file.name[0] != "."]
    if not files:
        raise UserError(f"{release / part} holds no .json file")
    return sorted(files)


def read_dialogue(file: Path) -> Dialogue:
    return _parse(file, _DIALOGUE)


def read_tasks(release: Path) -> list[Task]:
    return [task for file in json_files(release, "tasks") for task in _parse(file, _TASKS)]


def _lines(file: Path) -> list[str]:
    return [" ".join(line.split()) for line in read_text(file).splitlines() if line.strip()]


def questions_file(release: Path, domain: str) -> Path:
    return release / "questionnaires" / f"{domain}_questions.txt"


def read_quiz(release: Path, domain: str) -> dict[str, Statement]:
    """A domain's statements by the key that dialogues use. The two files match line for line."""
    questions = questions_file(release, domain)
    answers = release / "questionnaires" / "answers" / f"{domain}_answers.txt"
    asked, answered = _lines(questions), _lines(answers)
    if len(asked) != len(answered):
        raise UserError(f"{answers} has {len(answered)} lines of text, but {questions} has {len(asked)}")
    quiz: dict[str, Statement] = {}
    section, index = "", 0
    for question, answer in zip(asked, answered, strict=True):
        if question == answer:
            section, index = question.replace(" ", "_"), 0
        elif section and (verdict := _VERDICT.match(answer)):
            quiz[f"q_{section}_{index}"] = Statement(question, verdict[1].lower() == "yes")
            index += 1
        else:
            raise UserError(f"{answers}: '{answer}' is neither a Yes or No line nor a section of {questions.name}")
    if not quiz:
        raise UserError(f"{questions} holds no statement")
    return quiz
