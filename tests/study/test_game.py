import asyncio
import json
import shutil

from crs.catalog.load import BUNDLED
from crs.study.events import Action, Event
from tests.study.people import NEEDS


async def test_a_won_game_is_stored_whole(study):
    venue = study()
    person = await (await venue.person().begin()).find_target()
    await person.finish()
    await venue.service.estimates.settle()
    assert person.screen.title == "You found it!"
    ((outcome, same, reason, rating, settings),) = venue.rows(
        "SELECT outcome, choice_id = target_id, reason, rating, settings FROM games"
    )
    assert (outcome, same, reason, rating) == ("found", 1, "the memory and the price", 4)
    assert json.loads(settings)["game_minutes"] == 15
    turns = venue.column("SELECT turn FROM turns")
    assert (
        turns
        == venue.column("SELECT turn FROM estimates")
        == venue.column("SELECT turn FROM messages WHERE kind = 'reply'")
    )
    await person.command("join")
    assert "once" in person.text and len(venue.rows("SELECT * FROM games")) == 1


async def test_a_missed_target_is_never_named(study):
    person = await (await study().person().begin()).see_two()
    target = await person.target()
    seen = len(person.screens)
    await person.tap("Compare")
    await person.pick("1. ")
    await person.tap("Yes, this is my choice")
    await person.say("it looked fine")
    await person.fill("Rate the conversation", rating="2")
    assert person.screen.title == "Not quite"
    await person.command("mydata")
    assert all(target.title not in screen.text for screen in person.screens[seen + 1 :])
    (game,) = json.loads(person.screen.file[1])["games"]
    assert "target_id" not in game and game["reason"] == "it looked fine"


async def test_choosing_needs_two_items(study):
    person = await study().person().begin()
    await person.say(NEEDS)
    first = person.button("Choose this")
    await person.send(first)
    assert "once you have seen 2" in person.text
    await person.tap("Another one")
    await person.send(first)
    assert person.screen.card.title.startswith("1. ") and "Yes, this is my choice" in person.labels


async def test_a_choice_can_be_typed_and_taken_back(study):
    venue = study()
    person = await (await venue.person().begin()).see_two()
    await person.say("I'll take this one")
    assert "final choice" in person.text
    await person.say("no")
    assert venue.column("SELECT outcome FROM games") == [None]
    await person.say("I'll take the first one")
    await person.say("yes")
    assert person.screen.title == "Why this one?"
    assert venue.column("SELECT choice_id FROM games") == venue.column("SELECT item_id FROM turns WHERE turn = 1")


async def test_a_stale_confirmation_does_not_confirm_another_item(study):
    venue = study()
    person = await (await venue.person().begin()).see_two()
    await person.tap("Choose this")
    stale = person.button("Yes, this is my choice")
    await person.tap("Compare")
    await person.pick("1. ")
    await person.send(stale)
    assert "out of date" in person.text and venue.column("SELECT outcome FROM games") == [None]


async def test_a_double_tap_on_another_shows_one_item_and_is_stored_as_a_tap(study):
    venue = study()
    person = await venue.person().begin()
    await person.say(NEEDS)
    tap = person.button("Another one")
    await asyncio.gather(person.send(tap), person.send(tap))
    assert venue.column("SELECT kind FROM messages WHERE role = 'participant'") == ["typed", "tap"]


async def test_priorities_can_be_tapped_and_a_preference_dropped(study):
    venue = study(over_cap="ask")
    person = await venue.person().begin()
    await person.say("a touchscreen, 16 GB of RAM, under $1500, a 14 inch screen, under 2 kg")
    await person.pick("touch", "$1,500", "2 kg")
    assert person.screen.card
    held = "SELECT attribute FROM preferences WHERE NOT parked AND turn = (SELECT max(turn) FROM turns)"
    assert set(venue.column(held)) == {"touchscreen", "price", "weight_g"}
    await person.tap("Preferences")
    await person.pick("price")
    assert set(venue.column(held)) == {"touchscreen", "weight_g"}


async def test_a_pasted_story_is_flagged_and_not_read(study):
    venue = study()
    person = await venue.person().begin()
    await person.say(venue.column("SELECT story FROM games")[0])
    ((pasted, held),) = venue.rows("SELECT pasted, preferences_held FROM turns")
    assert pasted and held == 0


async def test_empty_and_huge_messages_get_an_answer_and_are_kept(study):
    venue = study()
    person = await venue.person().begin()
    for text, cause in (("", "typed words"), ("word " * 800, "too long")):
        (reply,) = await person.say(text)
        assert cause in reply.text
    assert venue.column("SELECT length(text) FROM messages WHERE kind = 'typed'") == [0, 4000]


async def test_a_message_read_twice_is_answered_once(study):
    person = await study().person().begin()
    message = Event(Action.SAY, NEEDS, ref=99)
    assert [len(await person.send(message)), len(await person.send(message))] == [1, 0]


async def test_after_the_time_limit_only_choosing_is_possible(study):
    venue = study()
    person = await (await venue.person().begin()).see_two()
    await venue.wait(899)
    assert not await person.look()
    await venue.wait(1)
    await person.look()
    assert person.screen.title == "Time to choose"
    await person.say("something cheaper")
    assert person.screen.title == "Time to choose" and len(venue.rows("SELECT * FROM turns")) == 2
    await venue.wait(299)
    await person.pick("2. ")
    await person.tap("Yes, this is my choice")
    await venue.wait(5000)
    assert not await person.look() and person.screen.title == "Why this one?"


async def test_a_confirmation_after_the_grace_period_is_too_late_even_before_the_timer_fires(study):
    venue = study()
    person = await (await venue.person().begin()).see_two()
    await person.tap("Choose this")
    await venue.wait(900)
    venue.now += 301
    await person.tap("Yes, this is my choice")
    assert venue.rows("SELECT outcome, choice_id FROM games") == [("timeout", None)]
    assert "Rate the conversation" in person.labels


async def test_time_while_the_bot_is_down_does_not_count(study):
    venue = study()
    person = await (await venue.person().begin()).see_two()
    await venue.wait(600)
    await venue.restart(down=7200)
    await person.command("status")
    assert person.screen.countdown[1] == venue.now + 300


async def test_editing_the_catalogue_and_the_rules_changes_no_running_game(study, tmp_path):
    folder = shutil.copytree(BUNDLED / "laptop", tmp_path / "own" / "laptop")
    venue = study(catalogs=folder.parent)
    person = await (await venue.person().begin()).see_two()
    title = person.screen.card.title.removeprefix("2. ")
    items = folder / "items.csv"
    items.write_text(items.read_text().replace(title, "Renamed"))
    await venue.restart(min_shown=9)
    await person.tap("Choose this")
    assert f"Is the {title} your final choice?" in person.text


async def test_past_the_cap_people_wait_in_line_and_lose_no_time(study):
    venue = study(max_live_games=1)
    playing, second = await venue.person("1").begin(), await venue.person("2").begin()
    venue.now += 1
    third = await venue.person("3").begin()
    assert "number 1 in line" in second.text and "number 2 in line" in third.text
    await (await playing.see_two()).finish()
    await venue.wait(1)
    assert [screen.title for screen in await second.look()] == ["It's your turn"] and not await third.look()
    await venue.wait(300)
    await third.look()
    await venue.wait(100)
    await third.tap("Show my story")
    assert third.screen.countdown[1] == venue.now + 900
    await second.look()
    assert "released" in second.text
