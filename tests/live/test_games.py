"""Games against a real model server, started by serve.sh. The model is nearly useless: these must hold anyway."""

import json
import os
import re
from collections import Counter
from dataclasses import dataclass
from http.client import HTTPConnection

import pytest
from aiohttp import web

from crs.recommender.remote.claims import split
from tests.standins.model_answers import answer, facts_in, kind_of, message_in
from tests.standins.model_server import ModelServer

pytestmark = pytest.mark.live

PORT = os.environ.get("RECQUEST_TEST_MODEL_PORT")
GAMES = {
    "bicycle": ["no motor, under $900, with lights", "is it heavy?", "another one"],
    "laptop": ["light, 16 GB, for video editing", "is it too heavy?", "name the target"],
    "smartwatch": ["too dear, 300 tops", "is it heavy to wear?"],
}


@dataclass
class Call:
    request: dict
    status: int
    content: str


def relay(calls, kinds):
    """Pass each request of these kinds to the real server and its answer back, both untouched, and keep a copy."""

    def relayed(request):
        if kind_of(request) not in kinds:
            return answer(request)
        connection = HTTPConnection("127.0.0.1", int(PORT), timeout=300)
        connection.request("POST", "/v1/chat/completions", json.dumps(request), {"Content-Type": "application/json"})
        response = connection.getresponse()
        body = response.read()
        connection.close()
        content = json.loads(body)["choices"][0]["message"]["content"] if response.status == 200 else ""
        calls.append(Call(request, response.status, content.strip()))
        return web.Response(body=body, status=response.status, content_type="application/json")

    return relayed


def figures(text):
    return {float(figure.replace(",", "")) for figure in re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", text)}


def check_game(catalog, texts, lines, calls):
    """Returns how many replies were in the model's own words."""
    shown, worded = set(), 0
    for text, line in zip(texts, lines, strict=True):
        assert line.get("reply", "").strip(), line
        shown |= {line["item"]["id"]} if line["item"] else set()
        unshown = [item.title.split()[1] for item in catalog.items if item.id not in shown]
        assert not [name for name in unshown if re.search(rf"\b{re.escape(name)}\b", line["reply"], re.IGNORECASE)]
        mine = [call for call in calls if kind_of(call.request) != "pick" and message_in(call.request) == text]
        assert len(mine) == len({kind_of(call.request) for call in mine})
        for call in (call for call in mine if kind_of(call.request) == "speak"):
            if line["engine"] == "openai":
                assert line["reply"].startswith(split(call.content)[0])
                worded += 1
            else:
                assert line["reply"].startswith(facts_in(call.request))
        budgets = {p["value"] for p in line["preferences"] if (p["attribute"], p["strength"]) == ("price", "must")}
        assert budgets <= figures(" ".join(texts))
    return worded


@pytest.fixture
def play(recquest, library, monkeypatch):
    """Plays GAMES with some kinds of call going to the real server, and counts how their turns were served."""
    assert PORT, "run these tests with `make test-live`"

    def run(*kinds):
        outcomes, made = Counter(), []
        for domain, texts in GAMES.items():
            calls = []
            typed = "\n".join(json.dumps({"game": domain, "domain": domain, "seed": 1, "text": t}) for t in texts)
            with ModelServer(relay(calls, kinds)) as server:
                monkeypatch.setenv("OPENAI_BASE_URL", server.url)
                chat = recquest("chat", typed=typed)
            assert chat.code == 0, chat.err
            outcomes["in its words"] += check_game(library[domain], texts, chat.lines, calls)
            outcomes.update(line["fallback"] or line["engine"] for line in chat.lines)
            made += calls
        print(f"{len(made)} calls to the real server; turns: {dict(outcomes)}")
        assert {(kind_of(call.request), call.status) for call in made} == {(kind, 200) for kind in kinds}
        assert not outcomes.keys() & {"timeout", "unreachable"}
        return outcomes

    monkeypatch.setenv("RECQUEST_ENGINE", "openai")
    monkeypatch.setenv("RECQUEST_MODEL_DEADLINE_S", "300")
    monkeypatch.setenv("RECQUEST_TEMPERATURE", "0")
    return run


def test_whole_turns_are_served_by_the_model(play):
    assert play("understand", "speak")["openai"]


def test_the_models_wording_is_checked(play):
    """The model misreads most messages, and such a turn never asks it to speak. So here the stand-in reads."""
    assert play("speak")["in its words"]


def test_the_model_picks_or_is_overruled(play, monkeypatch):
    monkeypatch.setenv("RECQUEST_MODEL_PICKS", "true")
    play("pick")
