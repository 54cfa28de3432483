"""`recquest chat` on the openai engine, against a stand-in that answers each message as a test scripts it."""

import json

import pytest

from tests.standins.model_answers import answer, kind_of, message_in, understood
from tests.standins.model_server import ModelServer

OPENING = (
    "under $3000, for commuting and after dark",
    understood(
        "search",
        ("must", "price-", "under $3000"),
        ("want", "@commuting", "commuting"),
        ("want", "@after_dark", "after dark"),
    ),
)
ANOTHER = ("ugh, bring on the next", understood("another"))


class RemoteChat:
    def __init__(self, recquest, server):
        self.recquest, self.server = recquest, server
        self.readings = {}
        self.reply = None  # a function of the request, in place of the facts said back
        server.answer = self._answer

    def _answer(self, request):
        if kind_of(request) == "understand" and message_in(request) in self.readings:
            return self.readings[message_in(request)]
        return self.reply(request) if self.reply and kind_of(request) == "speak" else answer(request)

    def __call__(self, *turns, domain="bicycle", **first):
        """Play one game. A turn is a message, or a message and the model's reading of it."""
        self.readings = dict(turn for turn in turns if not isinstance(turn, str))
        texts = [turn if isinstance(turn, str) else turn[0] for turn in turns]
        lines = [json.dumps({"game": "g", "domain": domain, "seed": 1, "text": text} | first) for text in texts]
        run = self.recquest("chat", typed="\n".join(lines))
        assert run.code == 0, run.err
        assert [bool(line.get("reply")) for line in run.lines] == [True] * len(turns), run.out
        return run.lines


@pytest.fixture
def remote_chat(recquest, monkeypatch):
    with ModelServer() as server:
        monkeypatch.setenv("RECQUEST_ENGINE", "openai")
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        yield RemoteChat(recquest, server)


def held(line, key="preferences"):
    return [(p["attribute"], p["op"], p["value"], p["strength"]) for p in line[key]]


def about(line, attribute):
    return [entry[1:] for entry in held(line) if entry[0] == attribute]
