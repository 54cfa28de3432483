"""Picking probes, and what the estimates, the labels and the adaptive style make of their answers."""

import json
import random
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from crs.knowledge.estimate import Estimate, Exchange, Probe, Transcript
from crs.knowledge.labels import standings
from crs.knowledge.norms import Norms
from crs.knowledge.probing import probe_positions
from crs.knowledge.reader import Reader
from crs.knowledge.weights import BUNDLED, load_weights
from crs.recommender.conversation import Conversation
from crs.recommender.request import Request
from crs.recommender.style import toned
from crs.settings import Settings
from crs.store.database import open_database, transaction
from tests.knowledge.conftest import PLAYERS, invent
from tests.study.people import NEEDS
from tests.study.test_free_play import free_player

BOTH = "transcript+rating+probes"
MESSAGES = (NEEDS, "how heavy is it?", "something cheaper", "lighter")


@pytest.fixture
def db():
    with closing(open_database(Path("recquest.db"))) as database:
        yield database


def add_person(db, who, points, *, origin="terminal", held_out=()):
    """`points` is by statement."""
    quiz = [(text, given) for text, given in points.items() if text not in held_out]
    person = "INSERT INTO participants (id, origin, stage, domain, quiz_score) VALUES (?, ?, 'done', 'laptop', ?)"
    answer = (
        "INSERT INTO quiz_answers (participant_id, position, statement, truth, answer, points) VALUES (?,?,?,1,0,?)"
    )
    with transaction(db):
        db.execute(person, [who, origin, sum(given for _, given in quiz)])
        db.conn.executemany(answer, [(who, at, *row) for at, row in enumerate(quiz, 1)])
        db.conn.executemany("INSERT INTO held_out VALUES (?, ?)", [(who, text) for text in held_out])


def add_quizzes(db, texts, count, telling, **options):
    """The statements at the `telling` positions follow skill closely, and the others loosely."""
    rng = random.Random(db["participants"].count)
    for _ in range(count):
        skill = rng.choice([-2, -1, 1, 2])
        points = {
            text: skill if at in telling or rng.random() < 0.3 else rng.randint(-2, 2) for at, text in enumerate(texts)
        }
        add_person(db, f"p{rng.random()}", points, **options)


@pytest.fixture
def texts(library):
    return [statement.text for statement in library["laptop"].quiz.statements]


def test_the_catalogues_order_holds_until_thirty_of_our_own_have_taken_the_quiz(db, library, texts):
    for origin in ("imported", "simulated"):
        add_quizzes(db, texts, 30, {4, 5, 6}, origin=origin)
    add_quizzes(db, [f"An older statement, number {at}." for at in range(30)], 30, {4, 5, 6})
    add_quizzes(db, texts, 29, {7, 9, 20}, held_out=texts[:3])
    assert probe_positions(db, library["laptop"], 3) == [0, 1, 2]
    add_quizzes(db, texts, 1, {7, 9, 20}, held_out=texts[:3])
    assert set(probe_positions(db, library["laptop"], 3)) == {7, 9, 20}
    assert sorted(probe_positions(db, library["laptop"], 99)) == list(range(30))


def test_the_choice_survives_having_no_more_answers_and_then_stays_put(db, library, texts):
    add_quizzes(db, texts, 30, {7, 9, 20})
    add_quizzes(db, texts, 90, {7, 9, 20}, held_out=[texts[7], texts[9], texts[20]])
    settled = probe_positions(db, library["laptop"], 3)
    add_quizzes(db, texts, 60, {1, 2, 3})
    assert probe_positions(db, library["laptop"], 3) == settled and set(settled) == {7, 9, 20}


def test_anyones_probe_counts_for_nobody_in_that_cohort(db):
    add_person(db, "plain", {"a": 2, "b": 2, "c": -1})
    add_person(db, "early", {"a": 2, "b": 2, "c": 0}, held_out=["a"])
    add_person(db, "late", {"a": -2, "b": 2, "c": 1}, held_out=["b"])
    add_person(db, "other", {"a": 2, "b": 2, "c": 1}, origin="imported")
    found = {who: (standing.score, standing.level) for who, standing in standings(db, Settings()).items()}
    assert found == {
        "plain": (-1, "novice"),
        "early": (0, "intermediate"),
        "late": (1, "expert"),
        "other": (5, "intermediate"),
    }


def test_excluded_people_move_no_cut(db):
    for score in (0, 1, 2):
        add_person(db, f"kept {score}", {"a": score})
    before = standings(db, Settings())
    for number in range(3):
        add_person(db, f"out {number}", {"a": -2})
        db["exclusions"].insert({"participant_id": f"out {number}", "reason": "a script", "excluded_at": 0})
    after = standings(db, Settings())
    assert before.items() <= after.items() and after["out 0"].level == "novice"


def estimated(library, statements, points, answers=()):
    reader = Reader("transcript+probes", load_weights(None), library, Norms(library, answers))
    probes = tuple(Probe(statement, points, 1) for statement in statements)
    return reader.every_turn(Transcript("laptop", "", (Exchange(NEEDS, "Try this."),), probes=probes))[-1]


@pytest.mark.parametrize("count", [2, 3, 10])
def test_statements_that_nobody_has_answered_yet_are_taken_in(library, count):
    statements = [f"Unseen statement {at}." for at in range(count)]
    assert [estimated(library, statements, points).level for points in (-1, 0, 1, 2)] == [
        "novice",
        "novice",
        "intermediate",
        "expert",
    ]


def test_a_right_answer_says_more_the_harder_the_statement(library):
    by_difficulty = {statement.difficulty: statement.text for statement in library["laptop"].quiz.statements}
    easy, hard = by_difficulty[1], by_difficulty[4]
    assert estimated(library, [easy], 2).score < estimated(library, [hard], 2).score
    in_fact = [(easy, 0), (hard, 2)] * 50
    assert estimated(library, [easy], 2, in_fact).score > estimated(library, [hard], 2, in_fact).score


async def play(venue, player, *, knows):
    truths = {s.text: s.answer for s in venue.service.study.catalogs["laptop"].quiz.statements}
    for message in MESSAGES:
        await player.say(message)
        if player.screen.aside:
            await player.tap(f"Definitely {str(truths[player.screen.aside[1]]).lower()}" if knows else "Don't know")
        await venue.service.estimates.settle()


@pytest.mark.parametrize(("knows", "level", "tone"), [(True, "expert", "technical"), (False, "novice", "guided")])
async def test_answers_move_the_live_estimate_and_the_style(study, knows, level, tone):
    venue = study(probes=3, style="adaptive")
    await play(venue, await venue.person().begin(), knows=knows)
    assert venue.column("SELECT method FROM estimates") == ["transcript+probes"] * len(MESSAGES)
    assert venue.column("SELECT level FROM estimates WHERE turn > 2") == [level] * 2
    assert venue.column("SELECT style FROM turns ORDER BY turn") == ["neutral", "neutral", tone, tone]


async def test_free_play_takes_its_probes_in(study):
    venue = study()
    await play(venue, await free_player(venue), knows=True)
    assert venue.rows("SELECT method, level FROM estimates ORDER BY turn")[-1] == ("transcript+probes", "expert")


async def test_a_live_study_learns_which_statements_everyone_gets_right(study):
    venue = study(probes=3)
    for account in range(5):
        await play(venue, await venue.person(str(account)).begin(), knows=True)
        venue.now += 61
    scores = venue.column(
        "SELECT estimates.score FROM estimates JOIN games ON id = game_id AND turn = 4 ORDER BY started_at"
    )
    assert scores[-1] < scores[0] - 0.05


def test_ruling_out_one_end_is_no_reason_to_adapt():
    middling = Estimate("intermediate", 0.6, (0.04, 0.76, 0.2), probes=3)
    tones = [
        toned(Conversation(turn=5), "adaptive", estimate, Request(frozenset())).tone
        for estimate in (middling, replace(middling, probabilities=(0.04, 0.56, 0.4)))
    ]
    assert tones == ["neutral", "technical"]


def evaluated(recquest, *options):
    [results] = recquest("estimator", "evaluate", "--repeats", 1, "--json", *options).lines
    return results


def test_probes_tell_what_the_talk_does_not(recquest, tmp_path):
    db = invent(tmp_path, informative=False)
    results, plain = evaluated(recquest, "--db", db, "--probes", 3), evaluated(recquest, "--db", db)
    assert results[BOTH]["macro_f1"] > results["chance"]["macro_f1_interval"][1] > results["transcript"]["macro_f1"]
    assert {name: results[name] for name in plain} == plain
    assert "different task" in recquest("estimator", "evaluate", "--db", db, "--probes", 1, "--repeats", 1).out


def test_a_probe_is_no_part_of_the_label_that_it_is_scored_against(recquest, sql):
    """With answers that are independent of one another, only a leak could make a probe tell anything."""
    rng = random.Random(0)
    for (row,) in sql("SELECT rowid FROM quiz_answers"):
        sql(f"UPDATE quiz_answers SET points = {rng.randint(-2, 2)} WHERE rowid = {row}")
    sql("UPDATE participants SET quiz_score = (SELECT sum(points) FROM quiz_answers WHERE participant_id = id)")
    assert evaluated(recquest, "--probes", 3)[BOTH]["rank_correlation"] < 0.2


@pytest.mark.parametrize("split", ["folds", "none"])
def test_a_study_with_real_probes_is_scored_on_those(recquest, sql, split):
    sql("""UPDATE games SET settings = '{"probes": 1}'""")
    sql("INSERT INTO held_out SELECT id, 'Asked in the chat.' FROM participants")
    sql("""INSERT INTO probes SELECT games.id, 1, 1, 'Asked in the chat.', 1, 0, iif(quiz_score > 0, 2, 0), 0, 1
           FROM games JOIN participants ON participants.id = participant_id""")
    sql("UPDATE messages SET text = 'ok' WHERE kind = 'typed'")
    sql("DELETE FROM ratings")
    assert evaluated(recquest, "--probes", 1, "--split", split)[BOTH]["rank_correlation"] > 0.6
    assert {(line["method"], line["probes"]) for line in recquest("estimate", "--json").lines} == {
        ("transcript+probes", 1)
    }
    sql("UPDATE probes SET points = 1")
    assert (evaluated(recquest, "--probes", 1, "--split", split)[BOTH]["rank_correlation"] or 0) < 0.2


def test_weights_from_before_probes_still_load_and_new_ones_cover_them(recquest, sql):
    old = json.loads(BUNDLED.read_text())
    del old["probed"]
    for head in ("rated", "unrated"):
        del old[head]["points"], old[head]["sureness"]
    Path("old.json").write_text(json.dumps(old))
    options = ("--probes", 2, "--split", "none")
    bundled = evaluated(recquest, *options)
    Path("study.toml").write_text("estimator_weights = 'old.json'")
    assert evaluated(recquest, *options) == bundled
    assert recquest("estimator", "fit", "--out", "old.json", "--json").lines[0]["games"] == PLAYERS
    assert "claim" not in Path("old.json").read_text()
    assert load_weights(Path("old.json")).probed != load_weights(None).probed


def test_mistakes_about_probes_are_explained(recquest, sql):
    assert "--probes 3" in recquest("estimator", "evaluate", "--method", BOTH).err
    sql("DELETE FROM quiz_answers")
    assert "no quiz answers" in recquest("estimator", "evaluate", "--probes", 3, "--repeats", 1).err


def test_three_probes_on_the_release(recquest, shared_data):
    recquest("import-recquest", shared_data / "recquest-release")
    [results] = recquest("estimator", "evaluate", "--probes", 3, "--json").lines
    assert results[BOTH]["macro_f1"] >= 0.58 and results[BOTH]["calibration_error"] < 0.05
