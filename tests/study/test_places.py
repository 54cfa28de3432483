"""Who holds a place, what they were promised, and what becomes of them when the study closes or fills."""

from tests.study.people import PROLIFIC

CODES = {"found": "WON1", "missed": "LOST1", "timeout": "LATE1", "technical": "OURS1"}
IDLE = 61 * 60


async def test_people_who_are_part_of_the_way_finish_after_the_study_closes(study):
    venue = study(completion_codes=CODES, max_live_games=1)
    playing, waiting = await venue.person("1").begin(), await venue.person("2").begin()
    rated = await venue.person("3").enrol()
    await venue.moderator.set_enrolment("closed")
    await (await playing.see_two()).finish()
    await venue.wait(1)
    await waiting.look()
    await waiting.tap("Show my story")
    await (await waiting.see_two()).finish()
    await (await rated.take_quiz()).tap("Show my story")
    await (await rated.see_two()).finish()
    assert all("Your completion code is" in person.text for person in (playing, waiting, rated))


async def test_someone_who_comes_back_too_late_gets_a_code(study):
    venue = study(completion_codes=CODES)
    person = await (await venue.person().enrol()).take_quiz()
    await venue.moderator.set_enrolment("closed")
    await venue.wait(IDLE)
    await person.tap("Show my story")
    assert "closed while you were away" in person.text and "OURS1" in person.text
    assert venue.rows("SELECT * FROM games") == []


async def test_a_new_attempt_can_be_played_after_the_study_closes(study):
    venue = study()
    person = await (await (await venue.person().begin()).see_two()).finish()
    await venue.moderator.set_enrolment("closed")
    await venue.wait(IDLE)
    await venue.moderator.new_attempt("1001")
    await person.look()
    await person.tap("Show my story")
    assert venue.column("SELECT voided FROM games ORDER BY id") == [1, 0]


async def test_the_target_stays_hidden_while_anyone_may_yet_play(study):
    venue = study()
    done = await (await (await venue.person("1").begin()).see_two()).finish()
    await venue.person("2").enrol()
    await venue.moderator.set_enrolment("closed")
    await done.command("mydata")
    assert "target_id" not in done.screen.file[1]
    await venue.wait(IDLE)
    await done.command("mydata")
    assert "target_id" in done.screen.file[1]


async def test_an_idle_place_lapses_and_goes_to_someone_else(study):
    venue = study(max_participants=1, completion_codes=CODES)
    idle, keen = await venue.person("1").consent(), venue.person("2")
    await keen.command("join")
    assert "full" in keen.text
    await venue.wait(IDLE)
    await keen.begin()
    await idle.tap("Rate my knowledge")
    assert "filled up" in idle.text and "OURS1" not in idle.text
    await venue.wait(IDLE)
    await (late := venue.person("3")).command("join")
    assert "full" in late.text


async def test_a_lapsed_place_is_taken_up_again_while_there_is_room(study):
    venue = study(max_participants=1)
    person = await venue.person("1").enrol()
    await venue.wait(IDLE)
    await person.take_quiz()
    await (late := venue.person("2")).command("join")
    assert "full" in late.text and person.screen.title.startswith("Step 3")


async def test_time_in_which_the_bot_was_down_lapses_no_place(study):
    venue = study(max_participants=1)
    await venue.person("1").consent()
    await venue.restart(down=10 * IDLE)
    await (late := venue.person("2")).command("join")
    assert "full" in late.text


async def test_lapsed_people_leave_the_balance_of_arms(study):
    venue = study(arms={"a": {}, "b": {"style": "guided"}})
    await venue.person("1").begin()
    for account in "2345":
        await venue.person(account).enrol()
        await venue.wait(IDLE)
    first, *later = venue.column("SELECT arm FROM participants ORDER BY joined_at, rowid")
    assert first not in later and len(later) == 4


async def test_renaming_an_arm_changes_nothing_for_those_assigned_to_it(study):
    venue = study(arms={"brief": {"game_minutes": 7}})
    person = await venue.person().enrol()
    await venue.restart(arms={"short": {"game_minutes": 9}})
    await person.take_quiz()
    assert "7 minutes" in person.text
    await person.tap("Show my story")
    assert venue.rows("SELECT arm, json_extract(settings, '$.game_minutes') FROM games") == [("brief", 7)]


async def test_a_blocked_player_gets_no_code_for_a_technical_failure(study):
    venue = study(completion_codes=CODES, ask_external_id=True)
    blocked, ended = (
        await venue.person("1").begin(external_id=PROLIFIC),
        await venue.person("2").begin(external_id="b" * 24),
    )
    await venue.moderator.set_blocked("1", True)
    await venue.moderator.end("2")
    await blocked.look()
    await ended.look()
    assert "OURS1" in ended.text and "ended your game" in blocked.text
    assert "OURS1" not in blocked.text + (await venue.moderator.look_up("1")).text and not blocked.screen.link
