"""Building with a model, against a stand-in server."""

import json
import re
from pathlib import Path

import pytest
from aiohttp import web

from crs.catalog.check import study_problems
from crs.catalog.style import style_warnings
from tests.catalog.conftest import phone_rows, write_csv
from tests.standins.model_server import ModelServer


def shape_of(request):
    return request["response_format"]["json_schema"]["name"]


def findings(listing):
    weight = re.search(r"[\d.]+ k?g", listing)[0]
    quote = {"Kettle 0": "3 kg", "Kettle 1": "5 kg"}.get(listing[:8], weight)  # invented, and cut out of 1.5 kg
    cordless = [{"name": "cordless", "quote": "with no cord", "value": "yes"}]
    return {"found": [{"name": "Weight", "quote": quote, "value": "99 kg"}, *cordless]}


def answer(request):
    asked = json.loads(request["messages"][1]["content"])
    match shape_of(request):
        case "Plan":
            return {"attributes": [{"name": "weight", "type": "number"}, {"name": "cordless", "type": "flag"}]}
        case "Findings":
            return findings(asked["listing"])
        case "Language":
            wants = {"long days": "battery >= 4500", "flying": "wings == true", "nonsense": "big battery"}
            return {
                "needs": [{"label": k, "phrases": ["out from dawn to dusk"], "wants": [v]} for k, v in wants.items()],
                "glossary": [{"term": "OLED", "explanation": "Each dot makes its own light."}],
                "attributes": [{"key": "nfc", "names": ["tap to pay"], "explanation": "", "ask_use": "Pay by phone?"}],
            }
        case "Story":
            short = "word " * 90 if "faults" in asked else "You want OLED."
            return {"short": short, "long": "word " * 160, "says": [["in my own words"]]}
    statements = [{"text": f"Fact {n}.", "answer": n < 24, "difficulty": n % 4 + 1, "why": "So."} for n in range(40)]
    return {"statements": statements}


@pytest.fixture
def server(monkeypatch, tmp_path):
    monkeypatch.setattr("crs.catalog.build.pipeline.user_cache_path", lambda name: tmp_path / "cache")
    with ModelServer(answer) as running:
        monkeypatch.setenv("OPENAI_BASE_URL", running.url)
        monkeypatch.setenv("OPENAI_API_KEY", "unused")
        yield running


@pytest.fixture
def kettles():
    weights = ["1.1 kg", "1.5 kg", "900 g", "1.2 kg", "1.3 kg", "2 kg"]
    texts = [f"A steel kettle that weighs {w}{', with no cord' * (n % 2)}." for n, w in enumerate(weights)]
    return write_csv([["Name", "Price", "Description"], *([f"Kettle {n}", 20 + n, t] for n, t in enumerate(texts))])


def test_nothing_is_sent_unless_asked_for(build, server, kettles, monkeypatch):
    assert "--llm can extract" in build(kettles).notes
    monkeypatch.setenv("RECQUEST_ENGINE", "openai")
    build(kettles, "--no-llm")
    assert not server.requests
    build(kettles)
    assert server.requests


def test_only_what_a_listing_really_says_is_extracted(build, server, kettles):
    built = build(kettles, "--llm")
    assert (built.column("weight"), built.unit("weight")) == ([None, None, 0.9, 1.2, 1.3, 2], "kg")
    assert built.column("cordless") == [None, True] * 3
    assert "extracted by the model" in built.report["attributes"]["weight"]


def test_a_stopped_build_goes_on_from_its_cache(build, recquest, server, kettles):
    server.answer = lambda request: (
        web.Response(status=500) if "Kettle 5." in str(request) and shape_of(request) == "Findings" else answer(request)
    )
    stopped = recquest("catalog", "build", kettles, "--out", "phones", "--llm")
    assert (stopped.code, "status 500" in stopped.err, Path("phones").exists()) == (1, True, False)
    server.answer, server.requests = answer, []
    assert build(kettles, "--llm").column("weight")[5] == 2
    assert [shape for shape in map(shape_of, server.requests) if shape in ("Plan", "Findings")] == ["Findings"]
    server.requests = []
    build(kettles, "--llm")
    assert not server.requests


def test_drafts_are_checked_balanced_and_marked(build, server):
    built = build(write_csv(phone_rows(50)), "--llm")
    catalog = built.catalog
    assert list(catalog.spec.needs) == ["long_days"]
    assert "Dropped 2 drafted need(s)" in built.notes
    assert "tap to pay" in catalog.spec.attributes["nfc"].names
    assert Path("phones/schema.yaml").read_text().startswith("# DRAFT, model-written")
    assert catalog.stories.targets[0].needs[0].says[0] == "in my own words"
    assert [statement.answer for statement in catalog.quiz.statements].count(True) == 15
    assert [problem.message.partition(":")[0] for problem in study_problems(catalog)] == [
        "the stories are drafts",
        "the quiz is a draft",
    ]
    assert style_warnings(catalog) == []
    assert not any(title in str(server.requests) for title in built.titles)


def test_templates_stand_in_for_unusable_answers(build, server):
    server.fault = "rubbish"
    built = build(write_csv(phone_rows(50)), "--llm")
    assert "8 model answer(s) were unusable" in built.notes
    assert built.catalog.stories.targets[0].short.startswith("You are shopping")
