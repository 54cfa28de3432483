"""Reasons for a moderator to read a game before paying for it. A flag changes nothing, and players never see one.

Flags are worked out from what is stored, each time that they are asked for.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from sqlite_utils import Database

from crs.catalog.model import Catalog, StoryLength
from crs.study import model_prose, stated_needs, typing_speed
from crs.study.typing_speed import Typed
from crs.text import word_runs, words

SAME_ANSWER_SHARE = 0.9
RUSHED_SECONDS = 2.0
COPIED_WORDS = 8  # in a row, from earlier in the game, which say nothing of the player's style or speed

MEANINGS = {
    "pasted_story": "A message repeats a long run of the story",
    "model_like_text": "Messages have several of a chat model's habits at once, or its words to whoever prompted it",
    "fast_typing": f"New text arrived at over {typing_speed.FASTEST} characters a second",
    "win_with_few_needs": f"The target was found with under {stated_needs.ENOUGH} of the story's needs brought up",
    "failed_attention": "A wrong answer to an attention check",
    "straight_lined_quiz": f"The same answer to at least {SAME_ANSWER_SHARE:.0%} of statements",
    "rushed_quiz": f"A median of under {RUSHED_SECONDS:g} seconds a statement",
    "played_freely_first": "Free play came before the study game",
    "fallback_turns": "On a turn, the local engine stood in for the model, or the fixed rules for a policy",
}

# Each query reads `people` or `played`, which hold everyone or those asked for.
_SCOPE = """WITH people AS NOT MATERIALIZED (SELECT * FROM participants WHERE {who}),
            played AS NOT MATERIALIZED (SELECT games.* FROM games JOIN people ON people.id = participant_id) """
_OF_PEOPLE = {
    "failed_attention": "SELECT id FROM people WHERE failed_attention",
    "straight_lined_quiz": f"""SELECT id FROM people WHERE quiz_score NOT NULL AND (
        SELECT max(sum(answer = -2), sum(answer = -1), sum(answer = 0), sum(answer = 1), sum(answer = 2))
               >= {SAME_ANSWER_SHARE} * count(*)
        FROM quiz_answers WHERE participant_id = id AND NOT attention_check)""",
    "rushed_quiz": f"""SELECT id FROM people WHERE quiz_score NOT NULL AND (
        SELECT avg(seconds < {RUSHED_SECONDS}) > 0.5
        FROM quiz_answers WHERE participant_id = id AND NOT attention_check)""",
    "played_freely_first": "SELECT id FROM people WHERE played_freely_first",
}
_OF_TURNS = "SELECT id FROM played WHERE EXISTS (SELECT 1 FROM turns WHERE game_id = id AND {})"
_LONG_MESSAGES = f"""SELECT game_id, text FROM played CROSS JOIN messages ON game_id = played.id
                     WHERE kind IN ('typed', 'reason') AND length(text) >= {model_prose.SHORTEST}"""
_TIMES = """SELECT played.id, started_at, length(text), sent_at FROM played CROSS JOIN messages ON game_id = played.id
            WHERE kind IN ('typed', 'reason') AND started_at NOT NULL AND sent_at NOT NULL"""
_ANSWERED = """SELECT id, sent_at, sent_at + coalesce(latency_ms, 0) / 1000
               FROM messages LEFT JOIN turns USING (game_id, turn)
               WHERE game_id = ? AND kind IN ('typed', 'reason') AND sent_at NOT NULL ORDER BY id"""
# An alert that names nobody tells of an outage or a change of the clock, so a game that it falls in isn't timed.
_DISTURBED = "SELECT 1 FROM alerts WHERE participant_id IS NULL AND at BETWEEN ? AND ?"
_WINS = """SELECT id, catalog_version, target_id, story_length,
               (SELECT group_concat(DISTINCT attribute) FROM preferences WHERE game_id = id)
           FROM played WHERE outcome = 'found' AND catalog_version IN (SELECT version FROM catalogs)"""
_TYPED = "SELECT group_concat(text, ' ') FROM messages WHERE game_id = ? AND kind = 'typed'"
_SENTENCE_END = re.compile(r"(?<=[.!?\n])(?=\s)")


class _Records:
    """The stored games of everyone, or of some people."""

    def __init__(self, db: Database, people: Sequence[str] | None) -> None:
        self.db, self._values = db, {"people": json.dumps(people)}
        self._scope = _SCOPE.format(who="TRUE" if people is None else "id IN (SELECT value FROM json_each(:people))")

    def rows(self, sql: str) -> Iterable[Any]:
        """One at a time, since SQLite lets other threads run between rows."""
        return self.db.execute(self._scope + sql, self._values)

    def ids(self, sql: str) -> list[str]:
        return [found for (found,) in self.rows(sql)]


def _runs(text: str) -> list[tuple[str, ...]]:
    return word_runs(words(text), COPIED_WORDS)


def _own_texts(db: Database, game: str) -> dict[int, str]:
    """By message: what the player typed, less sentences that copy the story, a reply or an earlier message."""
    (story,) = db.execute("SELECT coalesce(story, '') FROM games WHERE id = ?", [game]).fetchone()
    seen, own = set(_runs(story)), {}
    for number, kind, text in db.execute("SELECT id, kind, text FROM messages WHERE game_id = ? ORDER BY id", [game]):
        if kind in ("typed", "reason"):
            own[number] = "".join(part for part in _SENTENCE_END.split(text) if seen.isdisjoint(_runs(part)))
        seen.update(_runs(text))
    return own


def _model_like(records: _Records) -> Iterator[str]:
    """Taking out what was copied is slow, so here and below it is done only for games that might be flagged."""
    for game, rows in groupby(records.rows(_LONG_MESSAGES), itemgetter(0)):
        suspect = model_prose.reads_like_a_model(text for _, text in rows)
        if suspect and model_prose.reads_like_a_model(_own_texts(records.db, game).values()):
            yield game


def _timed(db: Database, game: str) -> list[Typed]:
    own = _own_texts(db, game)
    return [Typed(len(own[number]), at, answered_at) for number, at, answered_at in db.execute(_ANSWERED, [game])]


def _fast(records: _Records) -> Iterator[str]:
    for (game, started_at), rows in groupby(records.rows(_TIMES), itemgetter(0, 1)):
        if not typing_speed.worth_timing(started_at, [row[2:] for row in rows]):
            continue
        typed = _timed(records.db, game)
        disturbed = records.db.execute(_DISTURBED, [started_at, typed[-1].at]).fetchone()
        if not disturbed and typing_speed.too_fast(started_at, typed):
            yield game


def _few_needs(records: _Records) -> Iterator[str]:
    @cache
    def catalog(version: str) -> Catalog:
        (content,) = records.db.execute("SELECT content FROM catalogs WHERE version = ?", [version]).fetchone()
        return Catalog.model_validate_json(content)

    @cache
    def clues(version: str, target: str, length: StoryLength) -> list[stated_needs.Clues]:
        return stated_needs.story_clues(catalog(version), target, length)

    for game, version, target, length, held in records.rows(_WINS):
        story, attributes = clues(version, target, length), set((held or "").split(","))
        if stated_needs.few_stated(story, attributes):
            (typed,) = records.db.execute(_TYPED, [game]).fetchone()
            if stated_needs.few_stated(story, attributes, typed or ""):
                yield game


_OF_GAMES: dict[str, Callable[[_Records], Iterable[str]]] = {
    "pasted_story": lambda records: records.ids(_OF_TURNS.format("pasted")),
    "model_like_text": _model_like,
    "fast_typing": _fast,
    "win_with_few_needs": _few_needs,
    "fallback_turns": lambda records: records.ids(_OF_TURNS.format("fallback NOT NULL")),
}


def flags(db: Database) -> Iterator[tuple[str, str]]:
    """Each game's id with each of its flags. Those of the quiz go to the person's study games."""
    records = _Records(db, None)
    for name, find in _OF_GAMES.items():
        yield from ((game, name) for game in find(records))
    for name, people in _OF_PEOPLE.items():
        sql = f"SELECT id FROM played WHERE mode = 'study' AND participant_id IN ({people})"
        yield from ((game, name) for game in records.ids(sql))


def flags_by_person(db: Database, only: Sequence[str] | None = None) -> dict[str, list[str]]:
    """Those of each person's quiz, and of the study game that counts for them. People with none are left out."""
    records, found = _Records(db, only), defaultdict(list)
    player = dict(records.rows("SELECT id, participant_id FROM played WHERE mode = 'study' AND NOT voided"))
    for name in MEANINGS:
        if name in _OF_PEOPLE:
            people = records.ids(_OF_PEOPLE[name])
        else:
            people = [player[game] for game in _OF_GAMES[name](records) if game in player]
        for person in people:
            found[person].append(name)
    return dict(found)
