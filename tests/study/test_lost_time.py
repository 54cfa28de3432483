"""A game loses no time to a machine that sleeps, a clock that is set, or a reply that is held up."""

import pytest

from tests.study.people import NEEDS

HOUR = 3600
UPSETS = {
    "sleep": lambda venue: venue.stand_still(HOUR),
    "forward": lambda venue: venue.set_clock(HOUR),
    "back": lambda venue: venue.set_clock(-HOUR),
}


async def left(venue, account="1001"):
    return (await venue.service.state(account)).deadline - venue.now


@pytest.mark.parametrize("first", ["tick", "message"])
@pytest.mark.parametrize("upset", UPSETS)
async def test_the_time_left_and_every_duration_stay_true_and_staff_are_told(study, upset, first):
    venue = study()
    player, quizzed = await venue.person().begin(), await venue.person("2").enrol()
    await quizzed.command("quiz")
    await venue.wait(100)
    UPSETS[upset](venue)
    await (venue.timers.tick() if first == "tick" else player.say(NEEDS))
    await venue.wait(5)
    assert await left(venue) == 900 - 105
    await quizzed.tap("Don't know")
    await (await player.see_two()).finish()
    assert venue.column("SELECT max(seconds) FROM quiz_answers") == [105]
    assert venue.rows("SELECT outcome != 'timeout', ended_at - started_at FROM games") == [
        (1, 105 + HOUR if upset == "sleep" else 105)
    ]
    times = venue.column("SELECT round(sent_at, -1) FROM messages WHERE kind != 'reply' ORDER BY id")
    assert times == sorted(times)
    assert ["Nobody has lost any time" in text for text in venue.column("SELECT text FROM alerts")] == [True]


async def test_a_clock_that_was_set_back_while_the_bot_was_down_gives_no_negative_duration(study):
    venue = study()
    player = await venue.person().begin()
    await venue.wait(100)
    await venue.restart(down=-HOUR)
    assert await left(venue) == 800
    await (await player.see_two()).finish()
    assert venue.column("SELECT ended_at - started_at FROM games") == [100]


async def test_a_player_who_is_kept_waiting_gets_that_time_back_and_nobody_else_does(study):
    venue = study()
    await venue.person("1").begin()
    await venue.person("2").begin()
    with venue.service.clocks.unserved("2"):
        await venue.wait(1)
    with venue.service.clocks.unserved("1"):
        for _ in range(4):
            await venue.wait(100)
    await venue.wait(9)
    assert (await left(venue, "1"), await left(venue, "2")) == (890, 490)
    assert len(venue.column("SELECT text FROM alerts WHERE text LIKE 'Replies are being held up%'")) == 1


async def test_a_statement_shown_since_the_last_tick_is_not_dated_in_the_future(study):
    venue = study()
    quizzed = await venue.person().enrol()
    await venue.wait(1)
    venue.now += 0.5
    await quizzed.command("quiz")
    venue.stand_still(HOUR)
    await quizzed.tap("Don't know")
    assert venue.column("SELECT seconds FROM quiz_answers") == [0]
