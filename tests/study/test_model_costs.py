"""What a study spends on models, by arm and by estimator, and the daily cap on it."""

import pytest
from aiohttp import web

from tests.standins.model_answers import answer
from tests.standins.model_server import ModelServer
from tests.study.people import NEEDS

JUDGEMENT = '{"evidence": [], "level": "expert"}'


@pytest.fixture
def server(monkeypatch):
    with ModelServer(answer) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        yield server


async def test_an_arm_plays_on_its_own_model_at_its_own_price(study, server):
    venue = study(engine="openai", model="plain", arms={"free": {"model": "own", "price_in": 0, "price_out": 0}})
    player = await venue.person().begin()
    await player.say(NEEDS)
    assert {request["model"] for request in server.requests} == {"own"}
    assert venue.rows("SELECT engine, cost FROM turns") == [("openai", 0)]


async def test_a_prompted_estimator_counts_toward_the_cap_even_when_the_server_counts_nothing(study, server):
    choice = {"message": {"content": JUDGEMENT}, "finish_reason": "stop"}
    server.answer = lambda request: web.json_response({"choices": [choice], "usage": None})
    venue = study(estimator="holistic-zero-shot", max_daily_spend=1e-6)
    player = await venue.person().begin()
    for text in (NEEDS, "something lighter"):
        await player.say(text)
        await venue.service.estimates.settle()
        await venue.wait(1)
    assert venue.column("SELECT method FROM estimates ORDER BY turn") == ["holistic-zero-shot", "transcript"]
    assert len(server.requests) == 1 and "spending cap" in " ".join(venue.column("SELECT text FROM alerts"))


async def test_the_writer_is_reminded_of_the_last_turn_after_a_restart(study, server):
    venue = study(engine="openai")
    player = await venue.person().begin()
    await player.say(NEEDS)
    await venue.restart()
    await player.say("and how much does it cost?")
    assert f'Shopper: "{NEEDS}"' in server.requests[-1]["messages"][1]["content"]


async def test_consent_says_that_a_provider_may_keep_messages(study, server):
    player = study(engine="openai", model_provider="Acme").person()
    await player.command("join")
    assert "Acme" in player.text and "even after we erase them" in player.text
