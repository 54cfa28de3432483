"""The participant's path over HTTP, as the page drives it."""

import asyncio
import json
import re
import threading

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from crs.study.events import Action
from tests.standins.model_answers import answer
from tests.standins.model_server import ModelServer
from tests.standins.web_visitor import Refused
from tests.study.people import NEEDS

CODES = {"found": "C-FOUND", "missed": "C-MISSED", "timeout": "C-LATE", "technical": "C-TECH"}


async def test_a_whole_game_ends_with_a_way_back_to_prolific(site):
    study = await site(completion_codes=CODES)
    player = await (await study.visitor()).begin()
    assert study.column("SELECT story FROM games")[0][:60] in player.text

    await player.say(NEEDS)
    await player.tap("Another one")
    await player.finish()

    code = CODES[study.column("SELECT outcome FROM games")[0]]
    assert f'href="https://app.prolific.com/submissions/complete?cc={code}"' in player.markup
    assert study.rows("SELECT origin, stage FROM participants") == [("web", "done")]
    assert study.column("SELECT count(*) FROM outbox") == [1]
    assert code in (await player.open()).text


async def test_no_screen_speaks_of_discord(site):
    study = await site()
    player = await study.visitor()
    await (await player.tap("Join the study")).tap("No thanks")
    await (await player.tap("Back")).begin()
    for action in ("help", "quiz", "withdraw"):
        await player.act(action)
    await (await (await player.say(NEEDS)).tap("Another one")).finish()

    views = [json.loads(body) for body in player.received if body.startswith(b"{")]
    said = re.sub("<[^>]*>", " ", json.dumps([[view["regions"], view.get("dialog")] for view in views]))
    assert not re.findall(r"Discord|direct message|members|\s/[a-z]+", said)
    assert "cookie" in study.column("SELECT text FROM consent_texts")[0]


async def test_a_second_tab_shows_what_the_first_does_at_every_step(site):
    questions = {"q": {"when": "before", "items": ["One.", "Two.", {"text": "Why?", "type": "text"}]}}
    study = await site(questionnaires=questions, probes=1)
    player = await study.visitor()
    other = await study.visitor(cookies=player.cookies)
    steps = [
        player.consent,
        lambda: player.fill("expert"),
        *[lambda: player.tap("Agree")] * 2,
        lambda: player.tap("Previous"),
        lambda: player.tap("Agree"),
        lambda: player.say("No reason."),
        lambda: player.tap("Start the quiz"),
        lambda: player.tap("Don't know"),
        player.take_quiz,
        lambda: player.tap("Show my story"),
        lambda: player.say(NEEDS),
        lambda: player.tap("Probably true"),
        lambda: player.tap("Another one"),
        lambda: player.tap("Preferences"),
        lambda: player.tap("Choose this"),
    ]
    for step in steps:
        before, news = player.markup, asyncio.create_task(other.wait())
        await step()
        assert player.markup != before
        assert await asyncio.wait_for(news, 5) != other.view["stamp"]
        assert (await other.open()).markup == player.markup


async def test_an_action_that_is_sent_again_is_taken_once(site):
    study = await site()
    player = await (await study.visitor()).begin()
    other = await study.visitor(cookies=player.cookies)

    await asyncio.gather(player.say(NEEDS, key="first-key"), other.say(NEEDS, key="first-key"))
    await other.say("what does it weigh?", key="another-key")
    await player.say(NEEDS, key="first-key")
    await player.say("what does it weigh?", key="a-third-key")

    assert study.column("SELECT text FROM messages WHERE kind = 'typed'") == [NEEDS, *["what does it weigh?"] * 2]
    assert player.chat == (await other.open()).chat and len(player.chat) == 7


async def test_the_table_has_every_shown_item_and_what_was_asked_for(site):
    study = await site()
    player = await (await study.visitor()).begin()
    await player.say("it needs an HDMI port, 16 GB of RAM and under $1500")
    assert "Choose this" not in player.view["regions"]["shelf"]
    await player.tap("Another one")

    table, catalog = player.view["regions"]["table"], study.service.study.catalogs["laptop"]
    items = [catalog.item(one) for one in study.column("SELECT item_id FROM turns")]
    assert all(item.title in table and f"${item.attributes['price']:,.0f}" in table for item in items)
    assert "HDMI" in table and table.count("Choose this<") == 2


async def test_the_clock_runs_out_on_a_page_that_only_waits(site):
    study = await site(completion_codes=CODES)
    player = await (await study.visitor()).begin()
    await (await player.say(NEEDS)).tap("Another one")
    study.now += 100
    assert (await player.look()).view["countdown"] == ["Time is up", 800]

    await study.wait(801)
    await player.until("Choose one of the items")
    assert player.view["countdown"] == ["Choosing ends", 300]
    await study.wait(301)
    await player.until("ended without a choice")
    assert "C-LATE" in (await player.fill(rating="3")).text


async def test_a_probe_stops_the_countdown(site):
    study = await site(probes=1)
    player = await (await study.visitor()).begin()
    await player.say(NEEDS)
    study.now += 40
    held, longest = (await player.look()).view["stopped"]
    thinking = 900 - held  # the reply's own time, before the probe was shown
    assert 0 <= thinking < 30 and longest == pytest.approx(300 - 40 + thinking)

    await player.tap("Don't know")
    assert player.view["stopped"] is None and player.view["countdown"][1] == pytest.approx(held)


@pytest.fixture
def model_may_word(monkeypatch):
    """The model reads a message at once, and words its reply when this is set."""
    asked, go_on = [], threading.Event()

    def slow_to_word(request):
        asked.append(request)
        if len(asked) == 2:
            go_on.wait(30)
        return answer(request)

    with ModelServer(slow_to_word) as model:
        monkeypatch.setenv("OPENAI_BASE_URL", model.url)
        yield go_on


async def test_a_card_goes_ahead_of_a_models_words(model_may_word, site):
    study = await site(engine="openai", model_deadline_s=60)
    player = await (await study.visitor()).begin()
    other = await study.visitor(cookies=player.cookies)

    saying = asyncio.create_task(player.say(NEEDS))
    await other.until("Writing")
    assert other.pictures and other.chat[-1] == f"You: {NEEDS}"
    model_may_word.set()
    await saying

    assert (await other.look()).markup == player.markup and "Writing" not in player.text
    assert study.column("SELECT text FROM messages WHERE kind = 'reply'")[0][:40] in player.chat[-1]


async def test_free_play_reveals_the_target_and_leads_back_to_the_result(site):
    study = await site(completion_codes=CODES)
    player = await (await study.visitor()).begin()
    await study.admin("end", who=study.newest)
    await study.admin("free-play", on="true")
    await (await player.look()).tap("Play for fun")
    await player.say(NEEDS)
    assert len(player.chat) >= 3

    await player.tap("Give up")
    assert study.column("SELECT target_title FROM games")[-1] in (await player.open()).text
    assert (await player.request("GET", player.pictures[0])).startswith(b"\x89PNG")
    assert "C-TECH" in (await player.tap("Back")).text


async def test_a_copy_of_ones_data_and_withdrawal(site):
    study = await site()
    player = await (await study.visitor()).begin()
    await player.say("a touchscreen for my quokka")
    name, data = (await player.tap("My data")).view["file"]
    assert name.endswith(".json") and "quokka" in data

    await (await player.tap("Withdraw")).tap("Erase my data")
    assert "your data is erased" in player.text and not study.rows("SELECT * FROM participants")
    assert b"quokka" not in study.db.read_bytes()
    assert "can't join it again" in (await (await player.open()).tap("Join the study")).text


async def test_discord_and_browsers_share_places_balance_and_the_line(site):
    study = await site("discord", max_participants=3, max_live_games=1, arms={"a": {}, "b": {}})
    first = await study.person("1001").begin()
    player = await (await study.visitor()).begin()
    study.now += 1
    last = await study.person("1002").begin()
    assert "number 1 in line" in player.text and "number 2 in line" in last.text
    assert set(study.column("SELECT arm FROM participants ORDER BY rowid")[:2]) == {"a", "b"}
    assert "The study is full" in (await (await study.visitor()).tap("Join the study")).text

    await study.admin("end", who=first.account)
    assert "Your game was ended" in (await first.look())[-1].title
    await study.wait(1)
    await player.until("It's your turn")
    assert not await last.look()

    await player.tap("Show my story")
    await study.moderator.extend(study.column("SELECT id FROM participants WHERE origin = 'web'")[0], 5)
    await player.until("5 more minutes")
    assert "Joined: 3" in (await study.moderator.status()).text


_WORDS = st.text(max_size=12) | st.sampled_from(["1.1", "1.2", "1", "rate", "report", "review", "novice", "4"])
_ACTIONS = st.fixed_dictionaries(
    {
        "action": st.sampled_from(sorted(set(Action) - {Action.ERASE})),
        "arg": _WORDS,
        "picked": st.lists(_WORDS, max_size=2),
        "values": st.dictionaries(st.sampled_from(["id", "laptop", "rating", "text", "nickname"]), _WORDS),
    }
)


async def test_whatever_is_sent_a_page_is_drawn_and_the_log_only_grows(site):
    study, loop = await site(), asyncio.get_running_loop()

    async def play(actions, stage):
        player = await study.visitor()
        await [player.look, player.enrol, player.begin][stage]()
        for action in actions:
            await player.act(**action)
        assert player.chat == (await player.open()).chat and "<button" in "".join(player.view["regions"].values())

    @settings(max_examples=20, suppress_health_check=list(HealthCheck))
    @given(st.lists(_ACTIONS, max_size=12), st.integers(0, 2))
    def check(actions, stage):
        asyncio.run_coroutine_threadsafe(play(actions, stage), loop).result()

    await asyncio.to_thread(check)


async def test_a_message_that_cant_be_stored_is_to_be_sent_again(site):
    study = await site()
    player = await (await study.visitor()).begin()
    await player.say("hello")
    study.service.store.blocking(lambda db: db.execute("PRAGMA query_only=ON"))
    with pytest.raises(Refused, match="503: I couldn't save that"):
        await player.say(NEEDS, key="the-same-key")

    study.service.store.blocking(lambda db: db.execute("PRAGMA query_only=OFF"))
    assert (await player.say(NEEDS, key="the-same-key")).chat.count(f"You: {NEEDS}") == 1
