import asyncio
from collections import Counter

import pytest

from crs.study.events import Action, Event
from crs.study.views.entry import ANSWERS
from tests.study.people import PROLIFIC, Venue


async def test_nothing_is_stored_before_consent(study):
    venue = study()
    person = venue.person()
    await person.say("hello there")
    await person.command("join")
    for promise in ("stored", "estimated", "Who receives", "/withdraw", "18 or over"):
        assert promise in person.text
    await person.tap("No thanks")
    assert venue.rows("SELECT * FROM participants") == venue.rows("SELECT * FROM identities") == []


async def test_consent_names_the_model_provider_only_when_one_is_used(study, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:9/v1")
    venue = study()
    await (person := venue.person()).command("join")
    assert "OpenAI" not in person.text
    await venue.restart(arms={"a": {}, "b": {"engine": "openai"}})
    await person.command("join")
    assert "OpenAI" in person.text


async def test_a_changed_consent_text_is_asked_again_and_both_versions_are_kept(study, tmp_path):
    venue = study()
    person = await venue.person().enrol()
    stale = person.button("I agree")
    (tmp_path / "consent.txt").write_text("New terms apply.")
    await venue.restart(consent_file=tmp_path / "consent.txt")
    for attempt in (Event(Action.QUIZ), stale):
        await person.send(attempt)
        assert "New terms apply." in person.text
    await person.tap("I agree")
    assert "Start the quiz" in person.labels
    assert len(set(venue.column("SELECT text FROM consents JOIN consent_texts USING (version)"))) == 2


async def test_a_changed_consent_text_does_not_interrupt_a_game(study):
    venue = study()
    person = await venue.person().begin()
    await venue.restart(contact="someone@example.org")
    await person.see_two()
    assert person.screen.card


async def test_simultaneous_joiners_are_balanced_by_level_domain_and_arm(study):
    venue = study(domains=[], arms={"plain": {}, "adapted": {"style": "adaptive"}})
    levels = ["novice"] * 20 + ["expert"] * 10
    await asyncio.gather(*(venue.person(str(n)).enrol(level) for n, level in enumerate(levels)))
    cells = Counter(venue.rows("SELECT self_rating, domain, arm FROM participants"))
    assert len(cells) == 20
    assert all(count == (2 if level == "novice" else 1) for (level, _, _), count in cells.items())


async def test_stories_are_balanced(study):
    venue = study()
    for n in range(6):
        await venue.person(str(n)).begin()
    assert len(set(venue.rows("SELECT target_id, story_length FROM games"))) == 6


@pytest.mark.parametrize(
    ("right", "wrong", "score"),
    [
        ("Definitely true", "Definitely false", 60),
        ("Probably false", "Probably true", -30),
        ("Definitely true", "Definitely true", 0),
    ],
)
async def test_quiz_scoring(study, library, right, wrong, score):
    venue = study()
    key = {statement.text: statement.answer for statement in library["laptop"].quiz.statements}
    await (await venue.person().enrol()).take_quiz(lambda statement: right if key[statement] else wrong)
    assert venue.column("SELECT quiz_score FROM participants") == [score]
    asked = venue.column("SELECT statement FROM quiz_answers ORDER BY position")
    assert sorted(asked) == sorted(key) and asked != list(key)


async def test_a_double_tap_in_the_quiz_counts_once(study):
    venue = study()
    person = await venue.person().enrol()
    await person.command("quiz")
    venue.now += 4
    tap = person.button("Don't know")
    await asyncio.gather(person.send(tap), person.send(tap))
    assert venue.rows("SELECT position, seconds FROM quiz_answers") == [(1, 4.0)]
    assert person.screen.title == "Statement 2 of 30" and person.screen.in_place


async def test_a_failed_attention_check_flags_and_does_not_reject(study):
    venue = study(attention_checks=5)
    careless = await venue.person("1").begin()
    reader = await venue.person("2").enrol()
    await reader.take_quiz(lambda statement: next((a for a in ANSWERS.values() if f"“{a}”" in statement), "Don't know"))
    checks = venue.rows("SELECT DISTINCT statement, answer FROM quiz_answers WHERE attention_check AND rowid > 35")
    assert len(dict(checks)) == len(set(dict(checks).values())) == 5
    assert careless.screen.title == "Your story"
    assert venue.rows("SELECT failed_attention, quiz_score FROM participants ORDER BY rowid") == [(1, 0), (0, 0)]


async def test_an_external_id_is_checked_and_runs_once_even_after_withdrawal(study):
    venue = study(ask_external_id=True)
    first, second = await venue.person("1").consent(), await venue.person("2").consent()
    await first.say("my name")
    assert "doesn't look like" in first.text
    await first.fill("Enter my Prolific ID", f" {PROLIFIC.upper()} ")
    assert "Rate my knowledge" in first.labels
    await first.command("withdraw")
    await first.tap("Erase my data")
    await second.say(PROLIFIC)
    assert "already been used" in second.text


@pytest.mark.parametrize("command", ["quiz", "start", "join"])
async def test_a_command_out_of_order_points_to_the_next_step(study, command):
    person = await study().person().consent()
    await person.command(command)
    assert "isn't the next step" in person.text and person.labels == ["Rate my knowledge"]


async def test_the_cap_on_enrolment_holds_for_people_who_were_already_reading_the_consent(study):
    venue = study(max_participants=1)
    late = venue.person("2")
    await late.command("join")
    await venue.person("1").consent()
    await late.tap("I agree")
    assert "full" in late.text and len(venue.rows("SELECT * FROM participants")) == 1


async def test_the_seed_does_not_tie_a_quiz_order_to_a_discord_account(tmp_path):
    orders = []
    for account in ("111", "222"):
        venue = Venue(tmp_path / account)
        await (await venue.person(account).enrol()).take_quiz()
        orders.append(venue.column("SELECT statement FROM quiz_answers ORDER BY position"))
        await venue.service.close()
    assert orders[0] == orders[1]
