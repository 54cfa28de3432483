"""Each count of the audit is 0 for a whole game, and rises when a copy of its database is damaged."""

import asyncio
import sqlite3
from contextlib import closing
from copy import copy

import pytest
import pytest_asyncio

from tests.standins.discord_audit import CLEAN, EVERYTHING, audit, lost_time, stuck

pytestmark = pytest.mark.asyncio(loop_scope="session")


def repeat(kind):
    return f"""INSERT INTO messages (game_id, turn, role, kind, text)
               SELECT game_id, turn, role, kind, text FROM messages WHERE kind = '{kind}'"""


def reverse(kind):
    return f"UPDATE messages SET id = -id WHERE kind = '{kind}'"


DAMAGE = [
    ("consent", "lost", "DELETE FROM consents"),
    ("consent", "wrong", "UPDATE consent_texts SET text = 'other terms'"),
    ("self-ratings", "lost", "DELETE FROM ratings"),
    ("self-ratings", "wrong", "UPDATE ratings SET level = iif(level = 'novice', 'expert', 'novice')"),
    ("self-ratings", "wrong", "UPDATE participants SET self_rating = iif(self_rating = 'novice', 'expert', 'novice')"),
    ("quiz answers", "lost", "DELETE FROM quiz_answers WHERE position = 30"),
    (
        "quiz answers",
        "duplicated",
        """INSERT INTO quiz_answers (participant_id, position, statement, truth, answer, points)
           SELECT participant_id, 99, statement, truth, answer, points FROM quiz_answers WHERE position = 1""",
    ),
    ("quiz answers", "wrong", "UPDATE quiz_answers SET answer = iif(answer = 2, 1, 2) WHERE position = 7"),
    ("quiz answers", "wrong", "UPDATE quiz_answers SET statement = 'Wheels are square.' WHERE position = 7"),
    ("quiz score", "lost", "UPDATE participants SET quiz_score = NULL"),
    ("quiz score", "wrong", "UPDATE participants SET quiz_score = quiz_score + 1"),
    ("story", "lost", "UPDATE games SET story = NULL"),
    ("story", "wrong", "UPDATE games SET story = 'Once upon a time'"),
    ("story", "wrong", "UPDATE games SET target_id = 'another'"),
    ("typed", "lost", "DELETE FROM messages WHERE kind = 'typed' AND turn = 2"),
    ("typed", "duplicated", repeat("typed")),
    ("typed", "wrong", "UPDATE messages SET text = 'other words' WHERE kind = 'typed' AND turn = 2"),
    ("typed", "wrong", reverse("typed")),
    ("taps", "lost", "DELETE FROM messages WHERE kind = 'tap' AND text LIKE 'Choose:%'"),
    ("taps", "lost", "DELETE FROM messages WHERE kind = 'tap' AND text LIKE 'Yes%'"),
    ("taps", "duplicated", repeat("tap")),
    ("taps", "wrong", "UPDATE messages SET text = 'Choose: a kite' WHERE kind = 'tap' AND text LIKE 'Choose:%'"),
    ("replies", "lost", "DELETE FROM messages WHERE kind = 'reply' AND turn = 2"),
    ("replies", "lost", "DELETE FROM messages WHERE kind = 'notice'"),
    ("replies", "lost", "INSERT INTO messages (game_id, role, kind, text) SELECT id, '', 'reply', 'unsent' FROM games"),
    ("replies", "duplicated", repeat("reply")),
    ("replies", "wrong", "UPDATE messages SET text = 'other words' WHERE kind = 'reply' AND turn = 2"),
    ("replies", "wrong", reverse("reply")),
    ("turns", "lost", "DELETE FROM turns WHERE turn = 2"),
    ("turns", "duplicated", "UPDATE messages SET turn = 1 WHERE kind = 'typed' AND turn = 2"),
    ("turns", "wrong", "INSERT INTO turns (game_id, turn) SELECT id, 99 FROM games"),
    ("estimates", "lost", "DELETE FROM estimates WHERE turn = 2"),
    (
        "estimates",
        "duplicated",
        "INSERT INTO estimates SELECT game_id, turn, 'again', level, score, 1, 0, 0, evidence FROM estimates",
    ),
    ("estimates", "wrong", "UPDATE estimates SET p_expert = p_expert + 0.5"),
    ("cards", "lost", "UPDATE turns SET item_id = NULL, item_title = NULL"),
    ("cards", "wrong", "UPDATE turns SET item_title = 'A kite' WHERE item_id NOT NULL"),
    ("cards", "wrong", "UPDATE turns SET item_id = 'another' WHERE item_id NOT NULL"),
    ("choice", "lost", "UPDATE games SET choice_id = NULL, choice_title = NULL"),
    ("choice", "wrong", "UPDATE games SET choice_id = 'another'"),
    ("choice", "wrong", "UPDATE games SET choice_title = 'A kite'"),
    ("reason", "lost", "UPDATE games SET reason = NULL"),
    ("reason", "duplicated", repeat("reason")),
    ("reason", "wrong", "UPDATE games SET reason = 'other words'"),
    ("rating", "lost", "UPDATE games SET rating = NULL"),
    ("rating", "wrong", "UPDATE games SET rating = rating % 5 + 1"),
    ("comment", "lost", "UPDATE games SET comment = NULL"),
    ("comment", "wrong", "UPDATE games SET comment = 'other words'"),
    ("outcome", "lost", "UPDATE games SET outcome = NULL"),
    ("outcome", "wrong", "UPDATE games SET outcome = iif(outcome = 'found', 'missed', 'found')"),
    ("outcome", "wrong", "UPDATE games SET outcome = 'timeout'"),
]


def copied(bot, path):
    """The same bot, as far as the audit can tell, with a copy of its database."""
    with closing(sqlite3.connect(bot.db)) as source, closing(sqlite3.connect(path)) as target:
        source.backup(target)
    twin = copy(bot)
    twin.db = path
    return twin


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def played(local_rig, tmp_path_factory):
    players = await asyncio.gather(*(local_rig.player(seed=seed).finish() for seed in (1, 2)))
    await local_rig.all_once(*players)
    return copied(local_rig.bot, tmp_path_factory.mktemp("audit") / "played.db"), players


@pytest.fixture
def bot(played, tmp_path):
    return copied(played[0], tmp_path / "damaged.db")


@pytest.fixture
def players(played):
    return played[1]


async def test_whole_games_have_no_findings_and_every_check_is_tried_by_some_damage(bot, players):
    assert audit(bot, players) == CLEAN and stuck(bot, players) == 0
    assert {kind for kind, _, _ in DAMAGE} == set(EVERYTHING)


@pytest.mark.parametrize(("kind", "count", "sql"), DAMAGE, ids=[f"{kind} {count}" for kind, count, _ in DAMAGE])
async def test_damage_is_counted_under_its_kind(bot, players, kind, count, sql):
    bot.rows(sql)
    found = audit(bot, players)
    assert found[count] >= found["by_kind"][kind][count] >= len(players)


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE participants SET stage = 'survey'",
        "INSERT INTO outbox (participant_id, key, screen) SELECT id, 'key', '{}' FROM participants",
    ],
)
async def test_an_unfinished_path_or_unsent_mail_is_stuck(bot, players, sql):
    bot.rows(sql)
    assert stuck(bot, players) == len(players)


@pytest.mark.parametrize(
    ("count", "sql"),
    [
        ("timeouts", "UPDATE games SET outcome = 'timeout'"),
        ("negative_durations", "UPDATE games SET ended_at = ended_at - 3600"),
        ("negative_durations", "UPDATE quiz_answers SET seconds = seconds - 3600"),
        ("negative_durations", "UPDATE turns SET latency_ms = -1"),
        ("negative_durations", "UPDATE messages SET sent_at = sent_at - 3600"),
    ],
)
async def test_lost_time_is_counted(bot, count, sql):
    before = lost_time(bot)[count]
    bot.rows(sql)
    assert lost_time(bot)[count] > before


async def test_someone_who_withdrew_is_wrongly_stored_in_an_earlier_copy(rig, tmp_path):
    leaver = await rig.playing()
    earlier = copied(rig.bot, tmp_path / "earlier.db")
    await leaver.command("withdraw")
    await leaver.tap("Erase my data")
    await leaver.sees("You have withdrawn")
    await rig.all_once(leaver)
    assert audit(earlier, [leaver])["by_kind"]["withdrawal"]["wrong"] > 0
