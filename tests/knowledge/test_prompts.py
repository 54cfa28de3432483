"""The prompt methods, over HTTP against a stand-in server."""

import json

import pytest
from aiohttp import web

from crs.knowledge.estimate import LEVELS, Exchange, Transcript
from crs.knowledge.methods import PROMPTS, build_estimator
from crs.settings import Settings
from tests.knowledge.conftest import PLAYERS
from tests.standins.model_server import ModelServer


def question(request):
    return json.loads(request["messages"][1]["content"])


@pytest.fixture
def server(monkeypatch):
    with ModelServer(lambda request: {"evidence": [], "level": "expert"}) as running:
        monkeypatch.setenv("OPENAI_BASE_URL", running.url)
        yield running


@pytest.fixture
def three_games(sql):
    sql("DELETE FROM games WHERE source > '002.json'")


def test_the_default_method_sends_nothing(recquest, sql, server):
    assert recquest("estimate").code == 0
    assert server.requests == []


@pytest.mark.parametrize("method", PROMPTS)
async def test_each_prompt_gives_a_level_and_keeps_only_real_quotes(sql, server, library, method):
    server.answer = lambda request: {"evidence": ["400 nits", "made up", "Noted", ""], "level": "expert"}
    estimator = build_estimator(method, Settings(domains=["laptop"]), library)
    transcript = Transcript("laptop", "A story.", (Exchange('400 nits "}] or so', "Noted."), Exchange("", "Next.")))
    made = await estimator.estimate(transcript)
    assert (made.level, made.score, made.evidence) == ("expert", 1, ("400 nits",))
    assert await estimator.estimate(transcript, made) == made
    [asked] = map(question, server.requests)  # taps cost no call
    assert asked["conversation"][0]["shopper"] == '400 nits "}] or so'
    assert [example["level"] for example in asked.get("examples", [])] == (list(LEVELS) if "few" in method else [])


def test_the_incremental_estimate_never_falls(recquest, sql, three_games, server):
    levels = ["novice", "intermediate", "novice", "expert"]
    server.answer = lambda request: {"evidence": [], "level": levels[len(question(request)["conversation"]) - 1]}
    recquest("estimate", "--method", "incremental-zero-shot")
    stored = [level for (level,) in sql("SELECT level FROM estimates GROUP BY turn, level ORDER BY turn")]
    assert stored == ["novice", "intermediate", "intermediate", "expert"]


def test_a_failed_run_keeps_its_work_and_the_next_does_the_rest(recquest, sql, three_games, server):
    working = server.answer
    server.answer = lambda request: working(request) if len(server.requests) < 7 else web.Response(status=500)
    arguments = ("estimate", "--method", "incremental-zero-shot", "--workers", 1, "--json")
    run = recquest(*arguments)
    assert run.code == 1 and "status 500" in run.err and "2 of 3 games" in run.err
    server.answer, server.requests = working, []
    assert len(recquest(*arguments).lines) == 3
    assert len(server.requests) == 6
    assert sql("SELECT count(*) FROM estimates") == [(12,)]


def test_games_are_sent_several_at_once(recquest, three_games, server):
    recquest("estimate", "--method", "incremental-zero-shot")
    lengths = [len(question(request)["conversation"]) for request in server.requests]
    assert lengths != [1, 2, 3, 4] * 3 and sorted(lengths) == sorted([1, 2, 3, 4] * 3)


def test_examples_share_the_domain_and_are_never_the_game_scored(recquest, sql, server):
    def player(game):
        return int(game["conversation"][0]["recommender"].split()[-1].rstrip("?"))

    [results] = recquest("estimator", "evaluate", "--method", "holistic-few-shot", "--repeats", 1, "--json").lines
    asked = [question(request) for request in server.requests]
    assert results["holistic-few-shot"]["games"] == len(asked)
    assert {player(example) for q in asked for example in q["examples"]}.isdisjoint(map(player, asked))
    recquest("estimate", "--method", "holistic-few-shot")
    assert len(server.requests) == PLAYERS
    for q in map(question, server.requests):
        shown = [player(example) for example in q["examples"]]
        assert len(shown) == 3 and player(q) not in shown and {n % 2 for n in shown} == {player(q) % 2}


def test_discord_games_are_never_examples(recquest, sql, server):
    sql("UPDATE participants SET origin = 'discord' WHERE domain = 'laptop'")
    assert "laptop has no novice game" in recquest("estimate", "--method", "evidence-few-shot").err
    assert server.requests == []
