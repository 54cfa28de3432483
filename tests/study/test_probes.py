import json

import pytest

from tests.study.people import NEEDS

PROBES = "SELECT position, turn, answer, points = iif(truth, answer, -answer), seconds FROM probes"


async def left(person):
    return (await person.venue.service.state(person.account)).deadline - person.venue.now


async def test_probes_come_from_the_quiz_and_are_left_out_of_it(study):
    venue = study(probes=3)
    person = await venue.person().begin()
    asked = []
    for message in (NEEDS, "how heavy is it?", "something cheaper", "does it have a webcam?", "another", "lighter"):
        (reply,) = await person.say(message)
        if reply.aside:
            asked.append(reply.aside[1])
            (thanks,) = await person.tap("Probably false")
            assert "Thank you" in thanks.text and thanks.countdown
    quiz = venue.column("SELECT statement FROM quiz_answers")
    assert asked == venue.column("SELECT statement FROM probes") and len(asked) == 3
    assert set(asked) == set(venue.column("SELECT statement FROM held_out"))
    assert len({*quiz, *asked}) == 30 and len(quiz) == 27
    assert [row[2:4] for row in venue.rows(PROBES)] == [(-1, 1)] * 3
    assert venue.rows("SELECT count(*) FROM turns") == [(6,)]


async def test_a_study_game_has_none_by_default_and_an_arm_can_have_them(study):
    venue = study(arms={"plain": {}, "probed": {"probes": 2}})
    for account in "12":
        await (await venue.person(account).begin()).say(NEEDS)
    sql = "SELECT arm, settings ->> 'probes', (SELECT count(*) FROM probes WHERE game_id = id) FROM games ORDER BY 1"
    assert venue.rows(sql) == [("plain", 0, 0), ("probed", 2, 1)]


@pytest.mark.parametrize("ending", ["Don't know", "Another one", "Choose this"])
async def test_the_clock_is_stopped_until_the_player_does_anything(study, ending):
    venue = study(probes=1)
    person = await venue.person().begin()
    await person.say(NEEDS)
    assert person.screen.aside and not person.screen.countdown
    await venue.wait(100)
    await venue.restart(down=50)
    await person.tap(ending)
    assert await left(person) == pytest.approx(900, abs=15)
    await venue.wait(100)
    await person.tap("Definitely true")
    assert await left(person) == pytest.approx(800, abs=15)
    assert venue.rows(PROBES)[0][2] == (0 if ending == "Don't know" else 2)


async def test_time_does_not_run_out_during_a_probe_but_it_is_no_endless_pause(study):
    venue = study(probes=1, grace_minutes=0)
    person = await venue.person().begin()
    await venue.wait(890)
    await person.say(NEEDS)
    for _ in range(5):
        await venue.wait(50)
    await person.tap("Don't know")
    assert await left(person) == pytest.approx(10, abs=8)
    idler = await venue.person("2").begin()
    await idler.say(NEEDS)
    for _ in range(13):
        await venue.wait(100)
    assert venue.column("SELECT outcome FROM games") == ["timeout"] * 2


async def test_a_probe_that_was_passed_over_is_not_followed_at_once_by_another(study):
    person = await study(probes=3).person().begin()
    replies = [(await person.say(message))[0] for message in (NEEDS, "how heavy is it?", "something cheaper")]
    assert [bool(reply.aside) for reply in replies] == [True, False, True]


async def test_free_play_asks_three_and_new_ones_in_each_game(study):
    venue = study()
    await venue.moderator.set_free_play(True)
    person = await (await (await venue.person().begin()).see_two()).finish()
    for _ in range(2):
        await person.command("play")
        await person.say(NEEDS)
        await person.tap("Story")
        await person.tap("Give up")
    assert len(set(venue.column("SELECT statement FROM probes"))) == 2
    assert venue.column("SELECT settings ->> 'probes' FROM games ORDER BY rowid") == [0, 3, 3]


async def test_a_players_own_data_gives_away_no_probe_and_no_answer(study):
    venue = study(probes=2)
    person = await venue.person().begin()
    await person.say(NEEDS)
    await person.tap("Definitely true")
    await person.command("mydata")
    (probe,) = json.loads(person.screen.file[1])["probes"]
    assert not {"truth", "points"} & probe.keys()
    (to_come,) = set(venue.column("SELECT statement FROM held_out")) - {probe["statement"]}
    assert json.dumps(to_come, ensure_ascii=False) not in person.screen.file[1]
