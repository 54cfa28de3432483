"""`person_summary`: a row a person, with a column for each question and for each questionnaire's scale."""

import json
import re
from collections import defaultdict
from dataclasses import asdict, dataclass
from statistics import fmean

from sqlite_utils import Database

from crs.store.export.codebook import Entry, exported_tables
from crs.store.writes import apply, insert

_ANSWERS = """
SELECT responses.participant_id, answer, number, responses.score, voided,
       questionnaire, question, type, text, options, reverse
FROM responses LEFT JOIN games ON games.id = game_id ORDER BY responses.id"""
_PEOPLE = """
SELECT id, origin != 'simulated' AND exclusions.reason IS NULL, origin, domain, arm, self_rating,
       quiz_score, label_score, label
FROM participants LEFT JOIN labels ON labels.participant_id = id
LEFT JOIN exclusions ON exclusions.participant_id = id WHERE enrolled"""
_SQL_TYPES = {"scale": "INTEGER", "number": "REAL"}


@dataclass(frozen=True)
class Wording:
    """A question that was edited during the study is another question, since its key may now stand for anything."""

    questionnaire: str
    question: str
    type: str
    text: str
    options: str | None
    reverse: int


@dataclass(frozen=True)
class Column:
    name: str
    sql_type: str
    meaning: str
    values: dict[str, str | float | None]  # by participant


def _meaning(wording: Wording) -> str:
    options = json.loads(wording.options or "[]")
    turned = " It is reverse-scored, and given here as it was picked." if wording.reverse else ""
    holds = {
        "scale": f"The point picked: {'; '.join(f'{at} = {one}' for at, one in enumerate(options, 1))}.{turned}",
        "single": f"One of: {'; '.join(options)}.",
        "multiple": f"A JSON list of any of: {'; '.join(options)}.",
        "number": "The number typed.",
        "text": "The text typed.",
    }[wording.type]
    return f"“{wording.text}” ({wording.questionnaire}, {wording.question}) {holds} Null when skipped or not asked."


def _free_name(wanted: str, taken: set[str]) -> str:
    """SQLite tells no upper case from lower. The name is added to `taken`."""
    name = base = re.sub(r"\W", "_", wanted)
    number = 1
    while name.lower() in taken:
        number += 1
        name = f"{base}_{number}"
    taken.add(name.lower())
    return name


def _scale(name: str, questionnaire: str, scores: dict[str, dict[str, float]]) -> Column:
    """`scores` is by person, then by the item's key."""
    items = len({key for own in scores.values() for key in own})
    meaning = (
        f"The mean of the scale items of {questionnaire}, with reverse-scored ones turned round. "
        "Null when fewer than half of them were answered."
    )
    means = {person: fmean(own.values()) for person, own in scores.items() if 2 * len(own) >= items}
    return Column(name, "REAL", meaning, dict(means))


def _columns(db: Database) -> tuple[dict[Wording, Column], dict[str, Column]]:
    """Those of questions, and those of scales by questionnaire. Answers that followed a voided game are left out."""
    taken = set(exported_tables()["person_summary"].columns)
    questions: dict[Wording, Column] = {}
    scores: dict[str, dict[str, dict[str, float]]] = defaultdict(lambda: defaultdict(dict))
    for person, answer, number, score, voided, *asked in db.execute(_ANSWERS):
        if (wording := Wording(*asked)) not in questions:
            name = _free_name(f"{wording.questionnaire}_{wording.question}", taken)
            questions[wording] = Column(name, _SQL_TYPES.get(wording.type, "TEXT"), _meaning(wording), {})
        if not voided:
            questions[wording].values[person] = number if wording.type in _SQL_TYPES else answer
            if score is not None:
                scores[wording.questionnaire][person][wording.question] = score
    return questions, {name: _scale(_free_name(f"{name}_mean", taken), name, own) for name, own in scores.items()}


def add_people(db: Database) -> list[Entry]:
    """Fill `questions` and `person_summary`, and return the codebook's entries for the columns that were added."""
    questions, scales = _columns(db)
    columns = [*questions.values(), *scales.values()]
    for column in columns:
        db.execute(f'ALTER TABLE person_summary ADD COLUMN "{column.name}" {column.sql_type}')
    scale_names = {name: column.name for name, column in scales.items()}
    listed = [
        asdict(wording)
        | {"column_name": column.name}
        | {"scale_column": scale_names.get(wording.questionnaire) if wording.type == "scale" else None}
        for wording, column in questions.items()
    ]
    apply(db, [insert("questions", *listed)])
    rows = [[*person, *(column.values.get(person[0]) for column in columns)] for person in db.execute(_PEOPLE)]
    places = ", ".join("?" * len(db["person_summary"].columns))
    db.conn.executemany(f"INSERT INTO person_summary VALUES ({places})", rows)
    return [("person_summary", column.name, column.meaning) for column in columns]
