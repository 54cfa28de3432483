"""The model client against a stand-in server."""

import asyncio
import socket
import threading

import pytest
from aiohttp import web
from pydantic import BaseModel

from crs.errors import UserError
from crs.llm import FAILURES_TO_REST, FAILURES_TO_TELL, REST_SECONDS, Model, ModelError, Usage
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


def completion(finish_reason="stop", content="ready", **fields):
    return web.json_response({"choices": [{"message": {"content": content}, "finish_reason": finish_reason}], **fields})


def error(status, message="", **headers):
    return web.json_response({"error": {"message": message}}, status=status, headers=headers)


class Count(BaseModel):
    count: int


async def counted(model):
    return (await model.structured("Count, in JSON.", "How many?", Count, limit=10, usage=Usage())).count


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
        (lambda: completion("error", "half a rep"), "invalid answer"),
        (lambda: completion(content="<think>Hm.</think>\nready"), "ready"),
        (lambda: completion(content="They ask if I am.\n</think>ready"), "ready"),
        (lambda: completion(content="<think>They ask if"), "invalid answer"),
        (lambda: completion(content=[{"type": "thinking"}, {"type": "text", "text": "ready"}]), "ready"),
        (lambda: completion(choices=[]), "not a completion"),
        (lambda: completion(choices={"a": 1}), "not a completion"),
        (lambda: web.json_response(None), "not a completion"),
        (lambda: web.Response(text="[" * 100_000, content_type="application/json"), "not a completion"),
        (lambda: error(402, "Insufficient credits"), "out of credit"),
        (lambda: error(400, "The prompt was filtered."), "status 400"),
        (lambda: web.json_response({"error": {"message": "Ready?"}}, status=401), "status 401"),
        (lambda: web.json_response({}, status=429, headers={"Retry-After": "60"}), "status 429"),
        (lambda: web.json_response({"error": {"code": "project_spend_limit_exceeded"}}, status=429), "out of credit"),
    ],
)
async def test_any_response_gives_an_answer_or_a_fixed_reason_and_no_retry(server, response, expected):
    server.answer = lambda request: response()
    assert await outcome(Model(Settings())) == expected
    assert len(server.requests) == 1


async def test_tokens_are_estimated_when_the_server_counts_none(server):
    server.answer, usage = lambda request: completion(content="word " * 100, usage=None), Usage()
    await Model(Settings()).text("Answer.", "word " * 1000, limit=200, usage=usage)
    assert 1000 < usage.input_tokens < 2000 and 100 < usage.output_tokens < 200 and usage.cost > 0


@pytest.mark.parametrize("content", ['```json\n{"count": 3}\n```', '<think>{"count": 1}?</think>Here: {"count": 3}'])
async def test_json_is_found_in_its_wrapping(server, content):
    server.answer = lambda request: content
    assert await counted(Model(Settings())) == 3


@pytest.mark.parametrize(
    "refused",
    [
        {"store": 'Unknown name "store": Cannot find field.'},
        {"reasoning_effort": "Unrecognized request argument supplied: reasoning_effort"},
        {"json_schema": "This response_format type is unavailable now"},
        {"max_completion_tokens": "Extra inputs are not permitted: max_completion_tokens"},
        {"store": "store?", "reasoning_effort": "no thinking here", "response_format": "no response_format"},
    ],
)
async def test_what_a_server_refuses_is_learned_once(server, refused):
    def answer(request):
        sent = {*request, request.get("response_format", {}).get("type")}
        return next((error(400, words) for field, words in refused.items() if field in sent), {"count": 3})

    server.answer, model = answer, Model(Settings())
    assert await counted(model) == 3
    learning = len(server.requests)
    assert await counted(model) == 3 and len(server.requests) == learning + 1


async def test_an_error_that_only_quotes_the_player_teaches_nothing(server):
    model, server.answer = Model(Settings()), lambda request: error(400, "Blocked: which store has it?")
    assert await outcome(model) == "status 400"
    server.answer = lambda request: "ready"
    assert await outcome(model) == "ready" and server.requests[-1]["store"] is False


async def test_a_short_retry_after_is_waited_out(server):
    server.answer = lambda request: error(429, **{"retry-after-ms": "20"}) if len(server.requests) <= 3 else "ready"
    model = Model(Settings())
    assert (await outcome(model), model.trouble) == ("ready", None)


@pytest.mark.parametrize(
    "response", [lambda: None, lambda: error(400, "Filtered."), lambda: error(429, **{"Retry-After": "60"})]
)
async def test_one_players_failures_never_turn_the_model_off(server, response):
    model, server.answer = Model(Settings()), lambda request: response()
    assert "ready" not in [await outcome(model) for _ in range(FAILURES_TO_TELL + 2)]
    assert model.trouble
    server.answer = lambda request: "ready"
    assert (await outcome(model), model.trouble) == ("ready", None)


async def test_a_model_that_reasons_unasked_is_given_room(server):
    def answer(request):
        return (
            "<think>Hm.</think>ready" if request["max_completion_tokens"] > 1000 else completion("length", "<think>H")
        )

    server.answer, model = answer, Model(Settings())
    assert [await outcome(model), await outcome(model), len(server.requests)] == ["ready", "ready", 3]


async def test_an_answer_outside_the_schema_is_invalid(server):
    server.answer = lambda request: {"count": "many"}
    with pytest.raises(ModelError, match="invalid answer"):
        await counted(Model(Settings()))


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
    assert request["temperature"] == 0.2 and request["max_tokens"] > 1000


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
