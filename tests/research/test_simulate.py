"""`recquest simulate`, and how fair the bundled games are to its players."""

import asyncio
import random
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from statistics import fmean

import pytest

from crs.knowledge.estimate import LEVELS
from crs.knowledge.labels import standings
from crs.research.simulation.direct import local_recommender, play_story, stories_of
from crs.research.simulation.players import Careless, Diligent, Lazy
from crs.research.simulation.respondent import ANSWERS, POINTS, Respondent
from crs.research.simulation.winnable import unwinnable_stories
from crs.settings import Rules, Settings
from crs.store.database import open_database
from tests.standins.model_server import ModelServer
from tests.study.people import NEEDS, Venue


def column(sql, db="simulated.db"):
    with closing(sqlite3.connect(db)) as connection:
        return [row[0] for row in connection.execute(sql)]


@pytest.fixture
def simulate(recquest):
    def run(player, games, *options):
        done = recquest("simulate", "--domain", "laptop", "--player", player, "--games", games, "--json", *options)
        assert done.code == 0, done.err
        return done.lines[-1]["players"][player]

    return run


def test_games_run_from_consent_to_verdict_in_a_database_of_their_own(simulate, tmp_path):
    figures = simulate("diligent", 6)
    assert len(figures["by_story"]) == 6
    assert column("SELECT origin || ' ' || stage FROM participants") == ["simulated done"] * 6
    assert column("SELECT count(*) FROM quiz_answers") == [180]
    assert column("SELECT count(*) FROM games WHERE rating IS NOT NULL") == [6]
    assert figures["success"] == round(column("SELECT avg(choice_id IS target_id) FROM games")[0], 3) > 0.5
    assert figures["turns"] == round(column("SELECT count(*) / 6.0 FROM turns")[0], 3)
    assert not (tmp_path / "recquest.db").exists()


def test_a_seed_repeats_its_games_and_a_second_run_adds_new_ones(simulate):
    for db, seed in (("a.db", 1), ("b.db", 1), ("c.db", 2)):
        simulate("careless", 1, "--db", db, "--seed", seed)
    first, same, other = (column("SELECT text FROM messages", db) for db in ("a.db", "b.db", "c.db"))
    assert first == same != other
    assert simulate("careless", 1, "--db", "a.db", "--seed", 1)["games"] == 1
    assert column("SELECT text FROM messages", "a.db")[len(first) :] not in ([], first)


def test_a_player_who_sees_too_little_to_choose_runs_out_of_time(simulate, monkeypatch):
    monkeypatch.setenv("RECQUEST_MIN_SHOWN", "9")
    monkeypatch.setenv("RECQUEST_MAX_PARTICIPANTS", "0")
    assert simulate("lazy", 1)["success"] == 0
    assert column("SELECT outcome || ' ' || stage FROM games, participants") == ["timeout done"]


def test_the_papers_players_are_one_person_who_is_learned_in_free_play(simulate):
    assert simulate("moderate", 3)["success"] > 0.5
    assert column("SELECT mode FROM games") == ["practice"] * 3
    assert column("SELECT json_extract(profile, '$.games') FROM players") == [3]


def test_players_answer_questionnaires_attention_checks_and_probes(simulate, tmp_path):
    (tmp_path / "study.toml").write_text(f"""
        attention_checks = 5
        probes = 2
        [questionnaires.about]
        when = "before"
        items = [
            "I like shopping.",
            {{text = "Age?", type = "number", min = 18}},
            {{text = "A share?", type = "number", min = 0.25, max = 0.75}},
            {{text = "A debt?", type = "number", max = -10}},
            {{text = "Which?", type = "multiple", options = ["a", "b", "c"]}},
        ]
        [questionnaires.after]
        when = "after"
        items = [
            {{text = "Why?", type = "text"}},
            {{text = "Which?", type = "single", options = {list("abcdefg")}, required = false}},
        ]""")
    assert simulate("diligent", 2)["success"] > 0
    assert column("SELECT stage || ' ' || failed_attention FROM participants") == ["done 0"] * 2
    assert column("SELECT count(coalesce(answer, number)) FROM responses") == [14]
    assert column("SELECT count(answer) FROM probes") == [4]


def test_quiz_scores_follow_a_hidden_level_as_in_the_release():
    def score(level, seed):
        person = Respondent(level, random.Random(seed))
        return sum(person.judge(True) - person.judge(False) for _ in range(15))

    novice, intermediate, expert = (fmean(score(level, seed) for seed in range(200)) for level in LEVELS)
    assert novice + 10 < intermediate < expert - 10
    rng = random.Random(0)
    drawn = {rating: Counter(Respondent.rated(rating, rng).level for _ in range(500)) for rating in LEVELS}
    assert 0 < drawn["novice"]["expert"] < drawn["expert"]["expert"] / 2


def test_the_answer_figures_are_those_of_the_release(recquest, shared_data):
    recquest("import-recquest", shared_data / "recquest-release")
    with closing(open_database(Path("recquest.db"))) as db:
        levels = {person: standing.level for person, standing in standings(db, Settings()).items()}
        answers = db.execute("SELECT participant_id, truth, points FROM quiz_answers").fetchall()
    for (level, truth), shares in ANSWERS.items():
        given = [points for person, true, points in answers if (levels[person], true) == (level, truth)]
        assert [given.count(points) / len(given) for points in POINTS] == pytest.approx(shares, abs=0.001)


def test_tones_are_counted_by_hidden_level(simulate, recquest, monkeypatch):
    monkeypatch.setenv("RECQUEST_STYLE", "guided")
    levels = simulate("lazy", 3)["by_knowledge"].values()
    assert sum(part["games"] for part in levels) == 3
    assert {(part["guided"], part["technical"]) for part in levels} == {(1, 0)}
    monkeypatch.setenv("RECQUEST_STYLE", "adaptive")
    assert "Technical tone" in recquest("simulate", "--player", "lazy", "--domain", "laptop", "--games", 1).out


def test_a_database_with_real_people_is_refused(recquest, tmp_path):
    async def enrol():
        venue = Venue(tmp_path)
        await venue.person().consent()
        await venue.service.close()
        return venue

    venue = asyncio.run(enrol())
    run = recquest("simulate", "--db", venue.db)
    assert run.code == 1
    assert "holds real participants (discord)" in run.err
    assert venue.column("SELECT count(*) FROM participants") == [1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--player", "eager"], "no simulated player 'eager'"),
        (["--player", "llm"], "A model server is needed"),
        (["--domain", "toaster"], "no domain 'toaster'"),
    ],
)
def test_a_mistake_gets_one_line_and_leaves_no_file(recquest, tmp_path, options, cause):
    run = recquest("simulate", *options)
    assert run.code == 1
    assert cause in run.err
    assert not (tmp_path / "simulated.db").exists()


def test_a_model_plays_only_when_asked_and_sees_only_its_screens(simulate, recquest, monkeypatch, library):
    moves = iter([NEEDS, "CHOOSE 7", "Show me another one", "CHOOSE 2"])
    with ModelServer(lambda request: next(moves)) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        simulate("lazy", 1, "--db", "lazy.db")
        assert not server.requests
        simulate("llm", 1)
        prompts = "".join(message["content"] for request in server.requests for message in request["messages"])
        server.fault = "error"
        failed = recquest("simulate", "--player", "llm", "--db", "failed.db")
    shown = column("SELECT item_title FROM turns WHERE item_title IS NOT NULL ORDER BY turn")
    assert column("SELECT choice_title FROM games") == [shown[1]]
    assert column("SELECT story FROM games")[0] in prompts
    assert {item.title for item in library["laptop"].items if item.title in prompts} == set(shown)
    assert failed.code == 1
    assert "The model server failed: status 500" in failed.err


async def test_care_wins_and_chance_or_little_effort_does_not(library):
    recommender = local_recommender(Settings())
    stories = [story for name in library.folders for story in stories_of(library[name], "study")]

    async def rate(player, rounds):
        games = enumerate(stories * rounds)
        return fmean([(await play_story(recommender, story, player, Rules(), seed)).found for seed, story in games])

    diligent = await rate(Diligent, 1)
    assert diligent >= 0.9
    assert await rate(Careless, 2) <= 0.1
    assert await rate(Lazy, 4) <= diligent / 2


def test_a_story_that_points_at_another_item_cannot_be_won(library):
    catalog = library["bicycle"]
    sound, other = catalog.targets("study")[:2]
    misleading = other.model_copy(update={"needs": sound.needs})
    stories = catalog.stories.model_copy(update={"targets": (sound, misleading)})
    lost = unwinnable_stories(catalog.model_copy(update={"stories": stories}), Settings())
    assert lost == [(misleading, "short"), (misleading, "long")]
