"""The model client against a stand-in server."""

import asyncio
import socket
import threading

import pytest
from aiohttp import web
from pydantic import BaseModel

from crs.errors import UserError
from crs.llm import FAILURES_TO_REST, REST_SECONDS, Model, ModelError, Usage
from crs.settings import Settings
from tests.standins.model_server import ModelServer


@pytest.fixture
def server(monkeypatch):
    with ModelServer(lambda request: "ready") as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        yield server


async def outcome(model, usage=None):
    try:
        return await model.text("Answer.", "Ready?", limit=10, usage=usage or Usage())
    except ModelError as error:
        return error.reason


def completion(finish_reason="stop", **fields):
    return web.json_response({"choices": [{"message": {"content": "ready"}, "finish_reason": finish_reason}], **fields})


async def test_tokens_and_cost_add_up(server):
    server.answer = lambda request: completion(usage={"prompt_tokens": 1000, "completion_tokens": 100})
    model, usage = Model(Settings(price_in=1, price_out=10)), Usage()
    assert [await outcome(model, usage) for _ in range(2)] == ["ready"] * 2
    assert (usage.calls, usage.input_tokens, usage.output_tokens, usage.cost) == (2, 2000, 200, pytest.approx(0.004))


@pytest.mark.parametrize(
    ("response", "expected"),
    [
        (completion, "ready"),
        (lambda: completion(usage={"prompt_tokens": None, "completion_tokens": -4}), "ready"),
        (lambda: completion("length"), "invalid answer"),
        (lambda: completion("content_filter"), "invalid answer"),
        (lambda: completion(choices=[]), "invalid answer"),
        (lambda: completion(choices={"a": 1}), "invalid answer"),
        (lambda: web.json_response(None), "invalid answer"),
        (lambda: web.Response(text="[" * 100_000, content_type="application/json"), "invalid answer"),
        (lambda: web.json_response({"error": {"message": "Ready?"}}, status=401), "status 401"),
        (lambda: web.json_response({}, status=429, headers={"Retry-After": "60"}), "status 429"),
        (lambda: web.json_response({"error": {"code": "project_spend_limit_exceeded"}}, status=429), "out of credit"),
    ],
)
async def test_any_response_gives_an_answer_or_a_fixed_reason_and_no_retry(server, response, expected):
    server.answer, usage = lambda request: response(), Usage()
    assert await outcome(Model(Settings()), usage) == expected
    assert (len(server.requests), usage.cost) == (1, 0)


async def test_an_answer_outside_the_schema_is_invalid(server):
    class Count(BaseModel):
        count: int

    server.answer = lambda request: {"count": "many"}
    with pytest.raises(ModelError, match="invalid answer"):
        await Model(Settings()).structured("Count.", "How many?", Count, limit=10, usage=Usage())


async def test_a_closed_port_is_unreachable(monkeypatch):
    with socket.socket() as held:  # bound and not listening, so that nothing else can have the port
        held.bind(("127.0.0.1", 0))
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{held.getsockname()[1]}/v1")
        assert await outcome(Model(Settings())) == "unreachable"


async def test_the_calls_of_a_turn_share_one_deadline(server):
    model, usage = Model(Settings()), Usage()
    assert await outcome(model, usage) == "ready"
    assert usage.waited > 0 and model.settings.model_deadline_s < 10
    usage.waited = model.settings.model_deadline_s
    assert await outcome(model, usage) == "timeout"


async def test_a_failing_server_is_rested_then_tried_once(server):
    now = [0.0]
    model, server.fault = Model(Settings(), clock=lambda: now[0]), "error"
    for _ in range(FAILURES_TO_REST + 2):
        assert await outcome(model) == "status 500"
    assert (len(server.requests), model.trouble) == (FAILURES_TO_REST, "status 500")
    now[0] += REST_SECONDS
    await asyncio.gather(*(outcome(model) for _ in range(5)))
    assert len(server.requests) == FAILURES_TO_REST + 1
    now[0], server.fault = now[0] + REST_SECONDS, None
    assert (await outcome(model), model.trouble) == ("ready", None)


async def test_options_for_other_servers_are_sent_as_set(server):
    await outcome(Model(Settings(reasoning_effort="off", temperature=0.2, token_limit_field="max_tokens")))
    (request,) = server.requests
    assert request.keys() == {"model", "messages", "store", "temperature", "max_tokens"}
    assert (request["temperature"], request["max_tokens"]) == (0.2, 10)


async def test_a_model_that_reasons_has_room_for_it(server):
    await outcome(Model(Settings(reasoning_effort="low")))
    assert server.requests[0]["max_completion_tokens"] > 1000


async def test_the_sdk_is_set_up_off_the_event_loop(server, monkeypatch):
    import openai

    threads, real = [], openai.AsyncOpenAI

    def watched(**options):
        threads.append(threading.current_thread())
        return real(**options)

    monkeypatch.setattr(openai, "AsyncOpenAI", watched)
    assert await outcome(Model(Settings())) == "ready"
    assert len(threads) == 1 and threads[0] is not threading.current_thread()


@pytest.mark.parametrize("address", ["", "127.0.0.1:8080", "http://127.0.0.1:port/v1"])
def test_a_missing_or_malformed_address_is_refused(monkeypatch, address):
    monkeypatch.setenv("OPENAI_BASE_URL", address)
    with pytest.raises(UserError, match="OPENAI_BASE_URL"):
        Model(Settings())
