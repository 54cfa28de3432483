"""Import the RecQuest authors' release as games: all of it, or nothing."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from crs.errors import UserError
from crs.research.release_files import (
    ANSWERS,
    Dialogue,
    RecordedTarget,
    Statement,
    Survey,
    Task,
    json_files,
    read_dialogue,
    read_quiz,
    read_tasks,
)
from crs.research.release_log import Log
from crs.settings import Settings
from crs.store.database import open_database, transaction
from crs.store.writes import Write, apply, insert
from crs.text import shares_run


@dataclass(frozen=True)
class Imported:
    imported: int
    already_there: int
    unverified_targets: int  # among those imported


def _identifier(kind: str, file: Path) -> str:
    """The same in every database, so that two people's imports can be compared row by row."""
    return hashlib.sha256(f"{kind}/{file.name}".encode()).hexdigest()[:16]


def _verified(dialogue: Dialogue) -> bool:
    """Where the title is missing, the stored id is nearly always just the last item recommended."""
    return bool(dialogue.target and dialogue.target.id and dialogue.target.title)


def _story(dialogue: Dialogue, log: Log, tasks: Sequence[Task], paste_words: int) -> str | None:
    """The only story that fits the record, or else the only one of those that the player pasted from."""
    target = dialogue.target.id if dialogue.target and _verified(dialogue) else None
    stories = [
        task.story
        for task in tasks
        if task.domain == dialogue.domain
        and dialogue.task_version in (None, task.task_version)
        and target in (None, task.target.asin)
    ]
    if len(stories) > 1 or not target:
        stories = [s for s in stories if any(shares_run(turn.typed, s, paste_words) for turn in log.turns)]
    return stories[0] if len(stories) == 1 else None


def _participant(file: Path, dialogue: Dialogue, quiz: Mapping[str, Statement], domains: set[str]) -> Iterator[Write]:
    who = _identifier("participant", file)
    if unknown := dialogue.pre_task_answers.keys() - quiz.keys():
        raise UserError(f"{file}: {min(unknown)!r} is not in the {dialogue.domain} questionnaire")
    answers, score = [], 0
    for position, (key, statement) in enumerate(quiz.items(), 1):
        if given := dialogue.pre_task_answers.get(key):
            points = ANSWERS[given] if statement.truth else -ANSWERS[given]
            score += points
            asked = {"participant_id": who, "position": position, "statement": statement.text}
            answers.append(asked | {"truth": statement.truth, "answer": ANSWERS[given], "points": points})
    ratings = {name: level for name, level in dialogue.self_assessment.items() if level and name in domains}
    yield insert(
        "participants",
        {
            "id": who,
            "origin": "imported",
            "stage": "done" if dialogue.completed else "playing",
            "enrolled": True,
            "domain": dialogue.domain,
            "self_rating": ratings.get(dialogue.domain),
            "quiz_score": score if len(answers) == len(quiz) else None,
        },
    )
    yield insert("ratings", *({"participant_id": who, "domain": name, "level": ratings[name]} for name in ratings))
    yield insert("quiz_answers", *answers)


def _game(file: Path, dialogue: Dialogue, tasks: Sequence[Task], paste_words: int) -> Iterator[Write]:
    game_id, log = _identifier("game", file), Log(dialogue.messages)
    target, survey = dialogue.target or RecordedTarget(), dialogue.post_task_answers or Survey()
    story = _story(dialogue, log, tasks, paste_words)
    found = log.choice_id is not None and log.choice_id == target.id
    yield insert(
        "games",
        {
            "id": game_id,
            "participant_id": _identifier("participant", file),
            "mode": "study",
            "source": file.name,
            "domain": dialogue.domain,
            "story_length": dialogue.task_version,
            "story": story,
            "target_id": target.id,
            "target_title": target.title,
            "target_verified": _verified(dialogue),
            "choice_id": log.choice_id,
            "choice_title": log.choice_title,
            "choice_confirmed": log.choice_confirmed,
            "outcome": None if log.choice_title is None else "found" if found else "missed",
            "reason": "\n".join(log.reasons) or None,
            "rating": survey.rating,
            "comment": survey.comment or None,
        },
    )
    yield insert("messages", *({"game_id": game_id} | asdict(line) for line in log.lines))
    for number, turn in enumerate(log.turns, 1):
        here = {"game_id": game_id, "turn": number}
        facts = {
            "intent": turn.decision if turn.replied else None,
            "item_id": turn.item_id,
            "item_title": turn.item_title,
            "preferences_held": len(turn.preferences),
            "pasted": shares_run(turn.typed, story or "", paste_words),
        }
        yield insert("turns", here | facts)
        held = enumerate(turn.preferences)
        yield insert("preferences", *(here | {"position": at, "need": at, "text": text} for at, text in held))


def import_release(release: Path, settings: Settings) -> Imported:
    """Every file is read before the database is opened, so a running bot waits only for the writing."""
    dialogues = {file: read_dialogue(file) for file in json_files(release, "dialogues")}
    tasks = read_tasks(release)
    domains = {task.domain for task in tasks}
    quiz_of = cache(read_quiz)
    writes = {}
    for file, dialogue in dialogues.items():
        if dialogue.domain not in domains:
            raise UserError(f"{file}: {release / 'tasks'} has no task in its domain, {dialogue.domain}")
        person = _participant(file, dialogue, quiz_of(release, dialogue.domain), domains)
        writes[file] = [*person, *_game(file, dialogue, tasks, settings.paste_words)]
    with closing(open_database(settings.db)) as db, transaction(db):
        present = {source for (source,) in db.execute("SELECT source FROM games WHERE source NOT NULL")}
        new = [file for file in writes if file.name not in present]
        apply(db, (write for file in new for write in writes[file]))
    return Imported(len(new), len(writes) - len(new), sum(not _verified(dialogues[file]) for file in new))
