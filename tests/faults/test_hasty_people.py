"""Bursts, edits, double taps, races with the clock, and floods."""

import asyncio

import pytest

from tests.standins.audit_talk import refused
from tests.standins.discord_players import ANSWERS, BEGIN, CONFIRM, REASON

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_burst_is_answered_in_order(rig):
    player = await rig.playing()
    burst = [player.type(f"under {price} dollars") for price in range(2000, 1000, -100)]
    await rig.all_once(player)
    assert rig.transcript(player, "typed") == [message.text for message in burst]
    assert [reply.text for reply in player.replies(burst[0])] == rig.transcript(player, "reply")


async def test_an_edit_is_explained_and_changes_nothing(rig):
    player = await rig.playing()
    await player.say("with lights")
    rig.discord.edit(player.typed[0][0], {"content": "without lights"})
    await player.sees("I don't see edits")
    assert rig.transcript(player, "typed") == ["with lights"]


async def test_double_taps_count_once(rig):
    player = rig.player()

    async def twice(label):
        screen = (await player.go(lambda: player.offered(label))).screen
        taps = await asyncio.gather(player.tap(label, screen), player.tap(label, screen))
        assert all(tap.acknowledged for tap in taps)

    await twice("I am 18 or over and I agree")
    await twice(ANSWERS[0])
    assert player.screen.title.startswith("Statement 2 ")
    await twice(BEGIN)
    player.turns = 30
    await twice("Another one")
    await rig.all_once(player)
    assert rig.transcript(player, "tap") == ["Another one"]
    assert sum(message.title == "Your story" for message in player.shown) == 1


@pytest.mark.parametrize(("seconds", "late"), [(-0.01, [True]), (0.005, [True, False]), (60, [False])])
async def test_a_choice_that_races_the_timer_has_one_outcome_and_the_player_is_shown_it(rig, seconds, late):
    player = await rig.confirming()
    rig.bot.leave_seconds(player, 0)
    await player.sees("Time is up for chatting")
    rig.bot.leave_seconds(player, seconds)
    await player.tap(CONFIRM)
    await player.finish()
    sql = "SELECT outcome FROM games JOIN identities USING (participant_id) WHERE account = ?"
    timed_out = rig.bot.rows(sql, str(player.user.id)) == [("timeout",)]
    assert timed_out == (player.screen.title == "Time ran out") != any(m.title == REASON for m in player.shown)
    assert timed_out in late
    await rig.all_once(player)


async def test_a_flood_is_cut_short_and_others_do_not_wait_behind_it(rig):
    flooder, other = await rig.playing(), await rig.playing()
    limited = len(rig.discord.refused(429))
    flood = [flooder.type(f"under {500 + number} dollars") for number in range(500)]
    reply = await other.say("with lights")
    await rig.all_once(flooder, other)
    answered = flooder.replies(flood[0])
    assert sum(message.id < reply.id for message in answered) < 10
    assert len(answered) == 41 and len(refused(flooder)) == 460
    assert len(rig.discord.refused(429)) == limited


async def test_many_taps_at_one_instant_are_all_acknowledged_within_the_rate_limit(rig):
    people = [rig.player() for _ in range(60)]
    limited = len(rig.discord.refused(429))
    await asyncio.gather(*(person.command("join") for person in people))
    taps = await asyncio.gather(*(person.tap("I am 18 or over and I agree") for person in people))
    assert all(tap.acknowledged for tap in taps)
    await asyncio.gather(*(person.sees("Step 1 of 3") for person in people))
    assert len(rig.discord.refused(429)) == limited


async def test_forms_open_at_once_have_their_own_ids_and_each_submit_counts(rig):
    player = await rig.playing()
    forms = [await player.tap("Report a problem") for _ in range(2)]
    assert forms[0].modal["custom_id"] != forms[1].modal["custom_id"]
    for form, text in zip(forms, ["first report", "second report"], strict=True):
        await player.submit(form, lambda _, text=text: text)
    reports = rig.bot.rows("SELECT text FROM alerts WHERE text LIKE '% report' ORDER BY id")
    assert [text.rpartition(": ")[2] for (text,) in reports] == ["first report", "second report"]
