import pytest

from crs.errors import UserError
from crs.study.moderation import unsent_alerts
from tests.study.people import NEEDS, PROLIFIC

CODES = {"found": "WON", "missed": "LOST", "timeout": "LATE", "technical": "TECH"}
PAID = {"ask_external_id": True, "bonus": 1, "completion_codes": CODES}


async def test_status_shows_the_funnel_and_the_cells(study):
    venue = study()
    await venue.person("1").enrol("expert")
    await (await venue.person("2").begin()).say(NEEDS)
    text = (await venue.moderator.status()).text
    for line in ("Joined: 2", "Started a game: 1", "Finished: 0", "Laptops: 1 / 0 / 1", "Live games: 1", "Turns: 1"):
        assert line in text


async def test_pausing_and_closing_stop_newcomers_only(study):
    venue = study()
    playing = await venue.person("1").begin()
    ready = await (await venue.person("2").enrol()).take_quiz()
    await venue.moderator.set_enrolment("paused")
    await (newcomer := venue.person("3")).command("join")
    assert "paused" in newcomer.text
    await venue.moderator.set_enrolment("closed")
    await newcomer.command("join")
    assert "closed" in newcomer.text
    await ready.tap("Show my story")
    assert ready.screen.title == "Your story"
    await (await playing.see_two()).finish()
    assert "Thank you for taking part" in playing.text


async def test_an_extension_reopens_the_chat(study):
    venue = study()
    person = await (await venue.person().begin()).see_two()
    await venue.wait(950)
    await venue.moderator.extend("1001", 4)
    await person.say("something cheaper")
    assert person.screen.card and person.screen.countdown == ("Time is up", venue.now + 240)


async def test_a_technical_failure_has_its_code_and_a_new_attempt_has_another_target(study):
    venue = study(**PAID)
    person = await venue.person().begin(external_id=PROLIFIC)
    await venue.moderator.end(PROLIFIC)
    await person.look()
    assert "TECH" in person.text and person.screen.link[1].endswith("?cc=TECH")
    await venue.moderator.new_attempt("1001")
    await person.look()
    await person.tap("Show my story")
    (old, new) = venue.rows("SELECT voided, target_id FROM games ORDER BY id")
    assert (old[0], new[0]) == (1, 0) and old[1] != new[1]
    assert venue.column("SELECT action FROM audit") == ["end", "new_attempt"]


async def test_mistakes_are_named_and_change_nothing(study):
    venue = study()
    await venue.person().enrol()
    with pytest.raises(UserError, match="stage is 'quiz'"):
        await venue.moderator.extend("1001", 5)
    with pytest.raises(UserError, match="No participant"):
        await venue.moderator.look_up("' OR 1=1 --")
    assert venue.rows("SELECT * FROM audit") == []


async def test_a_blocked_person_can_only_use_their_rights(study):
    venue = study()
    person = await venue.person().begin()
    await venue.moderator.set_blocked("1001", True)
    await person.command("status")
    assert "blocked" in person.text and venue.column("SELECT outcome FROM games") == ["technical"]
    await person.command("mydata")
    assert person.screen.file
    await venue.moderator.set_blocked("1001", False)
    await person.command("status")
    assert "blocked" not in person.text


async def test_no_one_is_in_two_bonus_batches_and_a_batch_can_be_fetched_again(study):
    venue = study(**PAID)

    async def win(account):
        await (await (await venue.person(account).begin(external_id=account * 24)).find_target()).finish()

    await win("1")
    await venue.person("2").begin(external_id="2" * 24)
    first = await venue.moderator.bonuses()
    assert first.file[1] == "1" * 24 + ",1.00\n"
    assert (await venue.moderator.bonuses()).file is None
    await venue.restart()
    await win("3")
    assert (await venue.moderator.bonuses()).file[1] == "3" * 24 + ",1.00\n"
    assert (await venue.moderator.bonuses(1)).file == first.file


async def test_a_report_becomes_an_alert_and_the_transcript_can_be_read(study):
    venue = study()
    person = await venue.person().begin()
    await person.say(NEEDS)
    await person.fill("Report a problem", "the picture is missing")
    ((_, text),) = await unsent_alerts(venue.service)
    assert "the picture is missing" in text
    assert NEEDS in (await venue.moderator.transcript(text.split()[1])).file[1]


async def test_reasons_are_shown_to_moderators_and_do_not_outlive_a_withdrawal(study):
    venue = study()
    person = await venue.person().enrol()
    await venue.moderator.exclude("1001", "zanzibar")
    assert "Excluded: zanzibar" in (await venue.moderator.look_up("1001")).text
    await venue.moderator.include("1001", "marmalade")
    await venue.moderator.exclude("1001", "quince")
    log = (await venue.moderator.audit()).text
    assert [line.split()[-1] for line in log.splitlines() if "clude" in line] == ["quince", "marmalade", "zanzibar"]
    assert await unsent_alerts(venue.service) == []
    await person.command("withdraw")
    await person.tap("Erase my data")
    kept = b"".join(path.read_bytes() for path in venue.db.parent.glob("study.db*"))
    assert not [word for word in (b"zanzibar", b"marmalade", b"quince") if word in kept]
    assert "mod: exclude" in (await venue.moderator.audit()).text


@pytest.mark.parametrize(
    ("action", "who", "reason", "cause"),
    [
        ("exclude", "1001", " \n", "Give a reason"),
        ("exclude", "1001", "x" * 301, "at most 300"),
        ("exclude", "7", "why", "No participant"),
        ("include", "1001", "why", "isn't excluded"),
    ],
)
async def test_a_mistaken_decision_changes_nothing(study, action, who, reason, cause):
    venue = study()
    await venue.person().enrol()
    with pytest.raises(UserError, match=cause):
        await getattr(venue.moderator, action)(who, reason)
    assert venue.rows("SELECT * FROM exclusions") == venue.rows("SELECT * FROM audit") == []


async def test_status_follows_outcomes_and_flags_by_arm_and_leaves_out_the_excluded(study):
    venue = study(arms={"first": {}, "second": {}})
    await (await (await venue.person("1").begin()).find_target()).finish()
    await venue.person("2").begin()
    (arm,) = venue.column("SELECT arm FROM games WHERE outcome = 'found'")
    for _ in range(2):
        text = (await venue.moderator.status()).text
        assert "Outcomes: 1 found, 1 running" in text and f"{arm}: 1 assigned; 1 found" in text
        assert "rushed_quiz: 2" in text
    await venue.moderator.exclude("1", "a pilot")
    text = (await venue.moderator.status()).text
    assert "Outcomes: 1 running" in text and "Excluded: 1" in text and "rushed_quiz: 1" in text


async def test_status_fits_one_message_however_many_arms_there_are(study):
    venue = study(arms={f"arm{number}_{'x' * 60}": {} for number in range(200)})
    status = await venue.moderator.status()
    assert len(status.text) < 2000 and len(status.file[1].splitlines()) == 200
