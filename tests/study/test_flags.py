"""Which games a moderator is asked to read, and which honest ones are left alone."""

import random

import pytest

from crs.study.flags import MEANINGS, flags
from tests.study.people import NEEDS

POLISHED = (
    "Thanks for the suggestion! I need a laptop that balances speed, storage, and portability — ideally one that "
    "handles editing without sacrificing battery life."
)
WRAPPED = "Here's a message you could send to the assistant: I want a light laptop for school that lasts all day."
BOOKISH = (
    "I require a portable computer for demanding creative assignments. Responsive graphics, generous storage, and "
    "accurate colours matter considerably more to me than the appearance of the machine, its weight or its price."
)
CAREFUL = "I would like a laptop with a large screen, plenty of storage, and a quiet fan. It will stay on my desk."
SLIPSHOD = "i want a fast laptop — light, cheap, and quiet, and i dont care much about the battery or the brand"
PLAIN = ("screen", "light", "quiet", "cheap", "keys", "work", "games", "trips", "really", "maybe", "good", "small")


def rambling(seed, length=200):
    return " ".join(random.Random(seed).choices(PLAIN, k=length))[:length]


async def raised(venue):
    return {name for _, name in await venue.service.store.read(lambda db: list(flags(db)))}


async def say_after(person, *script):
    for seconds, text in script:
        await person.venue.wait(seconds)
        await person.say(text)


@pytest.mark.parametrize(
    ("text", "flagged"), [(POLISHED, True), (WRAPPED, True), (BOOKISH, True), (CAREFUL, False), (SLIPSHOD, False)]
)
async def test_a_models_prose_is_flagged_and_a_careful_writers_is_not(study, text, flagged):
    venue = study()
    person = await venue.person().begin()
    await say_after(person, (60, text), (60, text))
    assert ("model_like_text" in await raised(venue)) == flagged


async def test_quoting_the_recommender_is_not_the_players_style(study):
    venue = study()
    person = await (await venue.person().begin()).see_two()
    await venue.service.store.write(
        lambda db: db.execute("UPDATE messages SET text = ? WHERE kind = 'reply'", [POLISHED])
    )
    await person.say(POLISHED)
    assert "model_like_text" not in await raised(venue)


@pytest.mark.parametrize(
    "script",
    [
        [(8, rambling(1, 400))],
        [(1, rambling(seed, 80)) for seed in range(5)],
        [(120, NEEDS), *((7, rambling(seed)) for seed in range(3))],
    ],
    ids=["at once", "a script", "paste after paste"],
)
async def test_text_that_nobody_could_have_typed_is_flagged(study, script):
    venue = study()
    await say_after(await venue.person().begin(), *script)
    assert "fast_typing" in await raised(venue)


@pytest.mark.parametrize(
    "script",
    [
        [(16, rambling(seed)) for seed in range(5)],
        [(wait, rambling(seed)) for seed, wait in enumerate([90, 0, 2] * 3)],
        [(40, rambling(1)), *[(6, rambling(1))] * 4],
    ],
    ids=["dictation", "bursts", "sent again"],
)
async def test_quick_people_are_not_flagged(study, script):
    venue = study()
    await say_after(await venue.person().begin(), *script)
    assert "fast_typing" not in await raised(venue)


async def test_messages_read_from_history_are_not_fast(study):
    venue = study()
    person = await venue.person().begin()
    for downtime in (0, 10):
        await venue.restart(down=200)
        await say_after(person, *((wait, rambling(downtime + at)) for at, wait in enumerate([0, 0, 0, 6])))
    assert "fast_typing" not in await raised(venue)


async def test_messages_that_waited_behind_slow_replies_are_not_fast(study):
    venue = study()
    person = await venue.person().begin()
    await say_after(person, (120, NEEDS), *((7, rambling(seed)) for seed in range(3)))
    await venue.service.store.write(lambda db: db.execute("UPDATE turns SET latency_ms = 7000"))
    assert "fast_typing" not in await raised(venue)


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_clock_that_is_set_back_makes_nobody_fast(study, while_down):
    venue = study()
    person = await venue.person().begin()
    await venue.wait(5)
    if while_down:
        await venue.service.close()
    venue.now += 60
    venue.set_clock(-3600)
    if while_down:
        await venue.start()
    await person.say(rambling(1, 400))
    assert venue.column("SELECT count(*) FROM turns") == [1] and "fast_typing" not in await raised(venue)


@pytest.mark.parametrize("stated", [False, True])
async def test_a_win_by_brand_and_price_alone_is_flagged(study, stated):
    venue = study(story_length="short")
    person = await venue.person().begin()
    play = (await venue.service.state(person.account)).play
    for need in venue.service.study.versions[play.catalog].target(play.target).needs[:3] if stated else ():
        await person.say(need.says[0])
    await person.find_target()
    assert "win_with_few_needs" not in await raised(venue)
    await person.finish()
    assert "You found it" in person.text and ("win_with_few_needs" in await raised(venue)) != stated


async def test_moderators_see_flags_and_players_never_do(study):
    venue = study()
    person = await venue.person().begin()
    await person.say(POLISHED)
    await person.say(person.screens[-2].text)
    await (await person.see_two()).finish()
    await person.command("mydata")
    names = {"model_like_text", "pasted_story", "straight_lined_quiz", "rushed_quiz"}
    for screen in (await venue.moderator.look_up("1001"), await venue.moderator.status()):
        assert {name for name in MEANINGS if name in screen.text} == names == await raised(venue)
    assert not [name for name in names for screen in person.screens if name in screen.model_dump_json()]
