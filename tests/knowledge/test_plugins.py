"""A researcher's own estimator: in the commands, and in live games."""

import asyncio
import json
import sys
from pathlib import Path

import pytest

from crs.errors import UserError
from tests.knowledge.conftest import PLAYERS
from tests.standins.model_server import ModelServer
from tests.study.people import NEEDS

EXAMPLE = (Path(__file__).parents[2] / "examples/estimator.py").read_text(encoding="utf-8")
METHODS = "SELECT method FROM estimates ORDER BY turn"


def doing(line):
    """A plug-in whose `estimate` is this line. It can wait on `gate`."""
    head = "import threading\ngate = threading.Event()\nclass Mine:\n    def estimate(self, transcript):\n"
    return f"{head}        {line}\n"


def module_of(name):
    return sys.modules[name.partition(":")[0]]


async def chat(venue, *messages, player=None):
    player = player or await venue.person().begin()
    for message in messages:
        await player.say(message)
        await venue.service.estimates.settle()
    return player


def test_the_example_is_short_and_works_in_the_commands(recquest, sql, plugin):
    assert len(EXAMPLE.splitlines()) < 30
    name = plugin(EXAMPLE, "LongWords")
    Path("study.toml").write_text(f'estimator = "{name}"')
    assert {line["method"] for line in recquest("estimate", "--json").lines} == {name}
    assert sql("SELECT count(*) FROM estimates") == sql("SELECT count(*) FROM turns")
    [results] = recquest("estimator", "evaluate", "--repeats", 1, "--probes", 1, "--json").lines
    assert results[name]["macro_f1"] > results["chance"]["macro_f1_interval"][1]
    assert "different task" in results[f"{name}+probes"]["note"]


def test_fit_never_sees_the_games_that_are_scored(recquest, sql, plugin):
    name = plugin("""
        class Mine:
            def __init__(self):
                self.seen = {}
            def fit(self, transcripts, levels):
                self.seen |= zip(transcripts, levels)
            def estimate(self, transcript):
                return self.seen.get(transcript, "novice" if self.seen else "expert")
    """)
    for options, named in ((["--repeats", 2], 0), (["--split", "domains"], 0), (["--split", "none"], 2)):
        [results] = recquest("estimator", "evaluate", "--method", name, "--json", *options).lines
        assert sum(row[named] for row in results[name]["confusion"]) == PLAYERS


def test_probabilities_give_the_level_and_the_score(recquest, sql, plugin):
    name = plugin(doing("return __import__('numpy').array([0.1, 0.3, 0.6])"))
    line = recquest("estimate", "--method", name, "--json").lines[0]
    assert (line["level"], line["score"]) == ("expert", pytest.approx(0.75))


@pytest.mark.parametrize(
    "answer", ["None", "0.7", "'guru'", "'010'", "[1, 1, 1]", "[2, -1, 0]", "[float('nan'), 0, 1]", "[0.5, 0.5]", "{}"]
)
def test_nonsense_is_explained_and_not_stored(recquest, sql, plugin, answer):
    run = recquest("estimate", "--method", plugin(doing(f"return {answer}")))
    assert run.code == 1 and "neither a level" in run.err
    assert not sql(METHODS)


@pytest.mark.parametrize("command", [["estimate"], ["estimator", "evaluate", "--repeats", 1]])
def test_an_error_is_located_and_never_quoted(recquest, sql, plugin, command):
    run = recquest(*command, "--method", plugin(doing("raise ValueError('private words')")))
    assert run.code == 1 and "ValueError" in run.err and "mine_0.py, line 5" in run.err
    assert "private" not in run.err


async def test_a_wrong_name_stops_the_start(study):
    with pytest.raises(UserError, match="absent:Mine can't be loaded"):
        study(arms={"a": {}, "b": {"estimator": "absent:Mine"}})


async def test_an_arm_has_its_own_estimator(study, plugin, recquest):
    name = plugin(EXAMPLE, "LongWords")
    venue = study(arms={"ours": {}, "theirs": {"estimator": name}})
    for account in "12":
        await chat(venue, NEEDS, player=await venue.person(account).begin())
    by_arm = "SELECT arm, method FROM estimates JOIN games ON id = game_id ORDER BY arm"
    assert venue.rows(by_arm) == [("ours", "transcript"), ("theirs", name)]
    Path("study.toml").write_text(f'[arms.ours]\n[arms.theirs]\nestimator = "{name}"')
    run = await asyncio.to_thread(recquest, "estimate", "--db", venue.db, "--redo", "--json")
    assert sorted(line["method"] for line in run.lines) == [name, "transcript"]
    assert len(venue.rows(by_arm)) == 2


async def test_a_game_keeps_its_method_until_the_settings_drop_it(study, plugin):
    first, second = plugin(doing("return 'expert'")), plugin(doing("return 'novice'"))
    venue = study(estimator=first)
    player = await chat(venue, NEEDS)
    await venue.restart(estimator=second, arms={"old": {"estimator": first}})
    await chat(venue, "lighter", player=player)
    await venue.restart(arms={})
    await chat(venue, "cheaper", player=player)
    assert venue.column(METHODS) == [first, first, "transcript"]


@pytest.mark.parametrize("line", ["raise SystemExit('private words')", "return 42", "gate.wait()"])
async def test_a_faulty_one_costs_no_turn_and_staff_hear_once(study, plugin, monkeypatch, line):
    monkeypatch.setattr("crs.knowledge.standing_in.LIVE_SECONDS", 0.2)
    name = plugin(doing(line))
    venue = study(estimator=name)
    player = await chat(venue, NEEDS, "lighter", "cheaper")
    await venue.restart()  # with the call still hanging
    module_of(name).gate.set()
    assert player.screen.card and venue.column(METHODS) == ["transcript"] * 3
    [told] = venue.column("SELECT text FROM alerts")
    assert name in told and "private" not in told


async def test_a_spell_of_failures_ends_after_ten_good_minutes(study, plugin):
    venue = study(estimator=plugin(doing("return 'lighter' in transcript.exchanges[-1].typed or 'expert'")))
    player = await chat(venue, NEEDS, "lighter", "cheaper", "lighter still")
    assert len(venue.rows("SELECT * FROM alerts")) == 1
    venue.now += 601
    await chat(venue, "cheaper", "lighter", player=player)
    assert len(venue.rows("SELECT * FROM alerts")) == 2


async def test_a_slow_one_is_passed_over_when_the_study_stops(study, plugin, monkeypatch):
    monkeypatch.setattr("crs.study.estimates.PATIENCE_SECONDS", 0)
    name = plugin(doing("return gate.wait() and 'expert'"))
    venue = study(estimator=name)
    player = await venue.person().begin()
    await player.say(NEEDS)
    await player.say("lighter")
    await player.say("cheaper")
    asyncio.get_running_loop().call_later(0.2, module_of(name).gate.set)
    await venue.restart()
    assert venue.column(METHODS)[1:] == ["transcript"] * 2


async def test_an_answer_that_comes_during_an_estimate_is_not_lost(study, plugin):
    name = plugin(doing("return gate.wait() and ('expert' if transcript.probes else 'novice')"))
    venue = study(estimator=name, probes=1)
    player = await venue.person().begin()
    await player.say(NEEDS)
    await player.tap("Probably true")
    module_of(name).gate.set()
    await venue.service.estimates.settle()
    assert venue.rows("SELECT method, level FROM estimates") == [(name, "expert")]


@pytest.fixture
def server(monkeypatch):
    with ModelServer(lambda request: '{"evidence": [], "level": "expert"}') as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        yield server


async def test_an_arms_prompt_counts_toward_the_cap_and_is_not_asked_again_for_a_probe(study, server):
    venue = study(arms={"asked": {"estimator": "holistic-zero-shot", "probes": 1}}, max_daily_spend=1e-9)
    player = await chat(venue, NEEDS)
    await player.tap("Probably true")
    await venue.service.estimates.settle()
    await venue.wait(1)
    await chat(venue, "lighter", player=player)
    assert venue.column(METHODS) == ["holistic-zero-shot", "transcript+probes"]
    assert len(server.requests) == 1


def test_a_game_of_chat_gets_the_stand_in_too(plugin, recquest, monkeypatch, caplog):
    monkeypatch.setenv("RECQUEST_ESTIMATOR", plugin(doing("return 1 / 0")))
    line = json.dumps({"game": 1, "domain": "laptop", "text": NEEDS})
    answers = recquest("chat", typed=f"{line}\n{line}\n").lines
    assert [0 < answer["estimate"]["score"] < 1 for answer in answers] == [True, True]
    assert caplog.text.count("stands in") == 1
