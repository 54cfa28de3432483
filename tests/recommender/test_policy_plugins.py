"""A researcher's own policy: in chat, in a study, in `simulate` and in `replay`."""

import asyncio
import json
import shutil
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from crs.recommender.conversation import Conversation
from crs.recommender.game import Game
from crs.recommender.policy import plugged
from crs.recommender.policy.interface import AskAbout, Recommend
from crs.recommender.session import Session
from crs.recommender.turn import Recommender
from crs.research.simulation.direct import play_story, stories_of
from crs.research.simulation.players import Diligent
from crs.settings import Settings
from tests.research.test_replay import recorded, saying
from tests.study.people import NEEDS, Venue

EXAMPLE = Path(__file__).parents[2] / "examples" / "policy.py"
SCRIPTED = f"{__name__}:Scripted"


class Scripted:
    def decide(self, view):
        raise AssertionError("the test gave this policy no script")


@pytest.fixture
def script(monkeypatch):
    return lambda decide: monkeypatch.setattr(Scripted, "decide", staticmethod(decide))


@pytest.fixture
def example(tmp_path, monkeypatch):
    """The example, copied to a researcher's folder."""
    shutil.copy(EXAMPLE, tmp_path / "mine.py")
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield "mine:Thrifty"
    sys.modules.pop("mine", None)


@pytest.fixture
def chat(recquest, monkeypatch):
    def run(policy, *messages, **first):
        monkeypatch.setenv("RECQUEST_POLICY", policy)
        lines = [{"game": 1, "domain": "laptop", "seed": 1, "text": text} | first for text in messages]
        done = recquest("chat", typed="".join(f"{json.dumps(line)}\n" for line in lines))
        assert done.code == 0, done.err
        return done.lines

    return run


def failing(view):
    raise ValueError(view.preferences)


def test_the_example_is_short_asks_first_and_then_shows_the_cheapest(example, chat, script):
    assert len(EXAMPLE.read_text().splitlines()) < 30
    messages = ("at least 8 GB of RAM", "under $3000", "under 3 kg")
    views = []
    script(views.append)
    chat(SCRIPTED, *messages)
    answers = chat(example, *messages)
    assert [answer["intent"] for answer in answers] == ["elicit", "elicit", "recommend"]
    assert [answer["fallback"] for answer in answers] == [None] * 3
    prices = [item.attributes["price"] for item in views[-1].ranked[:3]]
    assert answers[-1]["item"]["attributes"]["price"] == min(prices) < max(prices)


def test_a_policy_picks_the_question_and_any_item_and_a_broken_must_is_still_named(chat, script):
    def decide(view):
        print("thinking")  # it must not end up among the answers
        dearest = sorted(view.items, key=lambda item: -item.attributes["price"])
        return Recommend([item.id for item in dearest]) if view.asked else AskAbout("battery_hours")

    script(decide)
    asked, shown = chat(SCRIPTED, NEEDS, "it must be under $600")
    assert asked["intent"] == "elicit"
    assert any(word in asked["reply"] for word in ("battery", "socket", "charge"))
    assert shown["item"]["attributes"]["price"] > 2000
    assert "price" in shown["item"]["misses"]
    assert "closest" not in shown["reply"]


def test_an_item_that_is_not_the_lightest_is_not_called_so(chat, script):
    messages = ("at least 8 GB of RAM", "show me the lightest")
    script(lambda view: Recommend([item.id for item in view.ranked]))
    assert "and nothing" in chat(SCRIPTED, *messages)[1]["reply"]
    script(lambda view: Recommend([item.id for item in view.ranked[3:]]))
    assert "and nothing" not in chat(SCRIPTED, *messages)[1]["reply"]


def test_deciding_nothing_leaves_the_game_to_the_fixed_rules(chat, script):
    turns = []
    script(lambda view: turns.append(view.turn))
    messages = ("a touchscreen", NEEDS, "how heavy is it?", "another one")
    assert chat(SCRIPTED, *messages) == chat("rules", *messages)
    assert turns == [1, 2, 4], "a question about an item is the game's to answer"


@pytest.mark.parametrize(
    ("decide", "cause"),
    [
        (failing, "raised ValueError"),
        (lambda view: sys.exit(), "raised SystemExit"),
        (lambda view: "la-01", "returned str"),
        (lambda view: Recommend(view.ranked), "other than a list of ids"),
        (lambda view: Recommend(["toaster"]), "isn't in the catalogue"),
        (lambda view: Recommend([]), "no item that may be shown"),
        (lambda view: Recommend(["la-23"]), "no item that may be shown"),
        (lambda view: AskAbout("ram_gb"), "isn't in view.questions"),
        (lambda view: view.items[0].attributes.clear(), "raised AttributeError"),
    ],
)
def test_the_fixed_rules_serve_a_turn_on_which_it_fails(chat, script, decide, cause):
    script(decide)
    (served,), (fixed,) = (chat(policy, NEEDS, target="la-23") for policy in (SCRIPTED, "rules"))
    assert cause in served["fallback"]
    assert served == fixed | {"fallback": served["fallback"]}


def test_a_rejected_item_does_not_come_back(chat, script):
    script(lambda view: Recommend(["la-01", "la-02"]))
    answers = chat(SCRIPTED, NEEDS, "another one", "another one", target="la-23")
    assert [answer["item"]["id"] for answer in answers[:2]] == ["la-01", "la-02"]
    assert answers[2]["fallback"]
    assert answers[2]["item"]["id"] not in ("la-01", "la-02")


async def test_what_it_is_handed_is_the_same_whatever_the_target(script, library):
    settings, catalog, views = Settings(policy=SCRIPTED), library["laptop"], []
    script(lambda view: views.append(view) or Recommend([item.id for item in view.ranked]))

    async def first_turn(target):
        session = Session(Recommender(settings), Game(catalog, target, settings.rules(), Conversation(seed=1)))
        return await session.say("It must have a disc drive, it must be 17 inches and it must have 1 TB")

    best = (await first_turn("la-01")).item
    turn = await first_turn(best)
    assert replace(views[0], rng=views[0].rng.random()) == replace(views[1], rng=views[1].rng.random())
    assert (turn.item, turn.fallback) == (views[1].ranked[1].id, None)


async def test_any_sound_decision_can_be_put_into_words(script, library):
    def decide(view):
        if view.questions and view.rng.random() < 0.3:
            return AskAbout(view.rng.choice(view.questions))
        return Recommend([item.id for item in view.rng.sample(view.items, 2)])

    script(decide)
    recommender, rules = Recommender(Settings(policy=SCRIPTED)), Settings(policy=SCRIPTED, game_minutes=6).rules()
    for seed, name in enumerate(library.folders):
        game = await play_story(recommender, stories_of(library[name], "study")[1], Diligent, rules, seed)
        assert len(game.conversation.shown) > 1
    assert not recommender.plugins.alerts


async def test_one_that_hangs_costs_no_turn_and_staff_hear_once_a_spell(tmp_path, script, monkeypatch):
    monkeypatch.setattr(plugged, "SECONDS", 0.5)
    monkeypatch.setattr(plugged, "RECOVERY", 2)
    released = threading.Event()
    script(lambda view: released.wait(60) and None)
    venue = Venue(tmp_path, arms={"own": {"policy": SCRIPTED}})
    player = await venue.person().begin()

    async def alerts_after(*messages):
        for text in messages:
            await player.say(text)
            assert player.screen.card
            await venue.wait(1)
        return venue.column("SELECT text FROM alerts WHERE text LIKE '%policy%'")

    assert len(await alerts_after(NEEDS, "under $1400")) == 1
    assert venue.column("SELECT fallback FROM turns") == ["policy gave no answer in time"] * 2
    released.set()
    assert len(await alerts_after("under $1300", "under $1200")) == 1
    script(failing)
    _, second = await alerts_after("under $1100", "under $1000")
    assert f"{SCRIPTED} raised ValueError" in second
    assert not venue.service.errors


async def test_a_slow_one_keeps_no_queue_of_players_waiting(script, library, monkeypatch):
    monkeypatch.setattr(plugged, "SECONDS", 0.3)
    script(lambda view: threading.Event().wait(0.2) or None)
    settings = Settings(policy=SCRIPTED)
    recommender, game = Recommender(settings), Game(library["laptop"], "la-23", settings.rules(), Conversation())
    turns = await asyncio.gather(*(recommender.respond(game, NEEDS) for _ in range(12)))
    assert {turn.intent for turn in turns} == {"recommend"}
    assert "policy gave no answer in time" in {turn.fallback for turn in turns}


async def test_a_running_game_keeps_its_policy_when_the_settings_drop_it(tmp_path, script):
    script(lambda view: AskAbout(view.questions[0]))
    venue = Venue(tmp_path, policy=SCRIPTED)
    player = await venue.person().begin()
    await venue.restart(policy="rules")
    await player.say(NEEDS)
    assert venue.rows("SELECT intent, fallback FROM turns") == [("elicit", None)]


def test_chat_plays_an_arm(chat, script, tmp_path):
    script(lambda view: AskAbout(view.questions[0]))
    (tmp_path / "study.toml").write_text(f'[arms.own]\npolicy = "{SCRIPTED}"\n')
    assert chat("default", NEEDS)[0]["intent"] == "recommend"
    assert chat("default", NEEDS, arm="own")[0]["intent"] == "elicit"
    assert "no arm 'other'" in chat("default", NEEDS, arm="other")[0]["error"]


def test_replay_compares_policies_and_counts_failures(recquest, tmp_path, script, example):
    venue, levels = recorded(tmp_path, saying("a touchscreen", "16 GB of RAM", "show me one")), []
    script(lambda view: levels.append(view.knowledge) or failing(view))
    options = [part for policy in ("rules", example, SCRIPTED) for part in ("--variant", f"policy={policy}")]
    rules, thrifty, broken = recquest("replay", "--db", venue.db, "--json", *options).lines[-1]["variants"].values()
    assert rules["recommendations"] == broken["recommendations"] == 0 < thrifty["recommendations"]
    assert [figures["policy_failures"] for figures in (rules, thrifty, broken)] == [0, 0, 3]
    assert levels[0] is None and levels[1] in ("novice", "intermediate", "expert")
    assert "policy failed" in recquest("replay", "--db", venue.db, *options[-2:]).out


def test_simulate_counts_failures(recquest, monkeypatch, script):
    failed = []
    script(lambda view: failed.append(view.turn) or failing(view))
    monkeypatch.setenv("RECQUEST_POLICY", SCRIPTED)
    run = recquest("simulate", "--domain", "laptop", "--player", "diligent", "--games", 1, "--json")
    assert run.lines[-1]["players"]["diligent"]["policy_failures"] == len(failed) > 0


@pytest.mark.parametrize("command", ["chat", "simulate", "play"])
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("lerned", "no policy 'lerned'"),
        ("absent:Policy", "No module named 'absent'"),
        ("json:JSONDecoder", "no method `decide`"),
    ],
)
def test_a_wrong_name_stops_the_start_with_one_line(recquest, tmp_path, command, name, cause):
    (tmp_path / "study.toml").write_text(f'[arms.own]\npolicy = "{name}"\n')
    run = recquest(command)
    assert run.code == 1
    assert cause in run.err
    assert len(run.err.splitlines()) == 1
    assert not list(tmp_path.glob("*.db"))
