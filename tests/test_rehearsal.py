"""`recquest doctor` against stand-in model servers, good and bad."""

import json

import pytest
from aiohttp import web

from bot.rehearsal import GAMES, MESSAGES, messages_for
from tests.standins.model_answers import answer, kind_of, message_in, understood, written
from tests.standins.model_server import ModelServer


@pytest.fixture
def server(monkeypatch):
    with ModelServer(answer) as server:
        for name, value in {
            "OPENAI_BASE_URL": server.url,
            "RECQUEST_ENGINE": "openai",
            "RECQUEST_DOMAINS": "laptop",
        }.items():
            monkeypatch.setenv(name, value)
        yield server


def model_finding(recquest):
    return json.loads(recquest("doctor", "--json").out)["model server"]


def test_doctor_makes_the_real_calls(recquest, server):
    assert model_finding(recquest)["ok"]
    assert list(map(kind_of, server.requests)) == ["understand", "speak"]


def test_a_server_that_only_chats_is_not_ok(recquest, server):
    server.answer = lambda request: "Ready!"
    finding = model_finding(recquest)
    assert not finding["ok"] and "Ready!" in finding["detail"]


def test_doctor_passes_on_the_servers_own_explanation_without_the_key(recquest, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-made-up")
    server.answer = lambda request: web.json_response(
        {"error": {"message": "No such model for sk-made-up"}}, status=404
    )
    assert "No such model for [key]" in model_finding(recquest)["detail"]


def test_each_arms_model_is_tried(recquest, server, tmp_path):
    (tmp_path / "study.toml").write_text('model = "one"\n[arms.a]\n[arms.b]\nmodel = "two"\n')
    assert model_finding(recquest)["ok"]
    assert {request["model"] for request in server.requests} == {"one", "two"}


def test_the_conversation_check_tells_a_good_reader_from_a_bad_one(recquest, server, library):
    examples = {one.text: one for seed in range(GAMES) for one in messages_for(library["laptop"], seed)}

    def knowing(request):
        if kind_of(request) != "understand" or not (example := examples.get(message_in(request))):
            return answer(request)
        notes = [(part.does[0], written(part.aims[0]), part.text) for _, _, part in example.notes()]
        return understood(" ".join(example.acts), *notes)

    guessing = recquest("doctor", "--conversation")
    server.answer = knowing
    run = recquest("doctor", "--conversation", "--json")
    (figures,) = json.loads(run.out).values()
    assert guessing.code == 1 and "won't do" in guessing.out
    assert (run.code, figures["messages"]) == (0, GAMES * MESSAGES)
    assert figures["read_right"] > 0.9 and figures["cost_a_game"] > 0


def test_the_conversation_check_needs_the_openai_engine(recquest):
    run = recquest("doctor", "--conversation")
    assert run.code == 1 and 'engine = "openai"' in run.err
