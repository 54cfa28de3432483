"""Give the games of `fill` all that a researcher's own study adds: questionnaires, probes, catalogues and reviews."""

import json
import random
from collections import defaultdict
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from crs.catalog.load import Library
from crs.questionnaire import Question, questions_for
from crs.settings import Settings
from crs.store.database import open_database, transaction
from crs.store.provenance import note_run
from crs.store.writes import Row, apply, insert
from crs.study.responses import Response, picked

QUESTIONNAIRES = {
    "about": {
        "when": "before",
        "items": [
            {"key": "age", "text": "How old are you?", "type": "number"},
            {"key": "shops", "text": "Where do you shop?", "type": "multiple", "options": ["Online", "In town"]},
            {"key": "chatbots", "text": "Have you used a chatbot?", "type": "single", "options": ["Yes", "No"]},
            {"key": "job", "text": "What is your work?", "type": "text"},
        ],
    },
    "trust": {
        "when": "after",
        "items": ["I trusted it.", "I would use it again.", {"text": "It tried to mislead me.", "reverse": True}],
    },
}
_CHANGES = [
    """INSERT INTO probes SELECT games.id, row_number() OVER (PARTITION BY games.id), 1, statement, truth, answer,
           points, started_at, seconds FROM games JOIN quiz_answers USING (participant_id)
       WHERE arm = :arm AND statement IN (SELECT value FROM json_each(:asked))""",
    "INSERT INTO held_out SELECT participant_id, statement FROM probes JOIN games ON id = game_id",
    "DELETE FROM quiz_answers WHERE (participant_id, statement) IN (SELECT * FROM held_out)",
    "UPDATE participants SET quiz_score = (SELECT sum(points) FROM quiz_answers WHERE participant_id = id)",
    """UPDATE games SET settings = json_set(settings, '$.estimator', 'transcript',
           '$.probes', iif(arm = :arm, 3, 0), '$.style', iif(arm = :arm, 'adaptive', 'neutral'))""",
    "UPDATE estimates SET method = 'transcript+probes' WHERE game_id IN (SELECT game_id FROM probes)",
    """UPDATE turns SET style = iif(points > 0, 'technical', 'guided') FROM probes
       WHERE probes.game_id = turns.game_id AND position = 1 AND points != 0 AND turns.turn > 2""",
    "INSERT INTO exclusions SELECT id, 'Left the quiz unread', joined_at FROM participants WHERE rowid % 40 = 0",
    "INSERT INTO extensions SELECT id, 5, ended_at FROM games WHERE rowid % 30 = 0",
]


def _response(question: Question, trust: float, rng: random.Random) -> Response:
    if question.type == "scale":
        point = max(1, min(5, round(rng.gauss(trust, 0.7))))
        return picked(question, [6 - point if question.reverse else point])
    if question.options:
        return picked(question, rng.choices((1, 2), k=2))
    if question.type == "number":
        return Response(number=rng.randrange(18, 80))
    return Response(f"I have mended bicycles for {rng.randrange(2, 40)} years")


def add_own_study(path: Path, probed_arm: str) -> Path:
    """The arm with probes has the adaptive style, and its people trust the recommender more."""
    library, rng, settings = Library(), random.Random(0), Settings(questionnaires=QUESTIONNAIRES, seed=7)
    catalogs = [library[name] for name in library.folders]
    asked = json.dumps([statement.text for catalog in catalogs for statement in catalog.quiz.statements[:3]])
    rows: dict[str, list[Row]] = defaultdict(list)
    rows["catalogs"] = [{"version": catalog.version, "content": catalog.model_dump_json()} for catalog in catalogs]
    questionnaires = questions_for(settings.questionnaires, None)
    with closing(open_database(path)) as db, transaction(db):
        for person, game, arm, now in db.execute("SELECT participant_id, id, arm, ended_at FROM games").fetchall():
            trust = rng.gauss(3.6 if arm == probed_arm else 3, 0.8)
            rows["responses"] += [
                {"participant_id": person, "game_id": game if when == "after" else None, "answered_at": now}
                | {"question": question.key, "options": json.dumps(question.options) if question.options else None}
                | question.model_dump(include={"questionnaire", "type", "text", "reverse"})
                | asdict(_response(question, trust, rng))
                for when, questions in questionnaires.items()
                for question in questions
            ]
        apply(db, [insert(table, *content) for table, content in rows.items()])
        for change in _CHANGES:
            db.conn.execute(change, {"arm": probed_arm, "asked": asked})
        note_run(db, settings, "discord", 0)
    return path
