import json
import sqlite3
import stat

ACCOUNT = "987654321987654321"
WORDS = "quixotic marmalade zeppelin"


def on_disk(venue):
    return b"".join(file.read_bytes() for file in venue.db.parent.glob("study.db*"))


async def talkative(venue):
    """Two people's rows interleaved over many pages, so that SQLite moves them about."""
    leaver, stayer = await venue.person(ACCOUNT).begin(), await venue.person("2").begin()
    for n in range(25):
        await leaver.say(f"I need it for {WORDS} editing, {'really ' * n}")
        await stayer.say(f"under ${900 + n}")
    await leaver.fill("Report a problem", WORDS)
    assert WORDS.encode() in on_disk(venue)
    return leaver, stayer


async def test_withdrawal_removes_the_words_from_the_file_and_its_journal(study):
    venue = study()
    leaver, stayer = await talkative(venue)
    await leaver.command("withdraw")
    assert WORDS.encode() in on_disk(venue)
    await leaver.tap("Erase my data")
    assert not any(trace in on_disk(venue) for trace in (b"marmalade", ACCOUNT.encode()))
    assert len(venue.rows("SELECT * FROM turns")) == 25
    await leaver.command("join")
    assert "can't join it again" in leaver.text
    assert await stayer.say("a touchscreen")


async def test_an_erasure_that_a_reader_holds_up_is_finished_later(study):
    venue = study()
    await talkative(venue)
    reader = sqlite3.connect(venue.db, isolation_level=None)
    reader.execute("BEGIN")
    reader.execute("SELECT count(*) FROM messages").fetchone()
    await venue.moderator.erase(ACCOUNT)
    reader.close()
    await venue.wait(1)
    assert b"marmalade" not in on_disk(venue)


async def test_the_quiz_key_and_target_come_only_once_the_study_is_over(study):
    venue = study()
    person = await (await (await venue.person().begin()).see_two()).finish()
    await venue.service.estimates.settle()
    for enrolment, disclosed in (("open", False), ("paused", False), ("closed", True)):
        await venue.moderator.set_enrolment(enrolment)
        await person.command("mydata")
        data = json.loads(person.screen.file[1])
        fields = {*data["quiz_answers"][0], *data["games"][0], *data["participants"][0], *data["estimates"][0]}
        secrets = {"truth", "points", "quiz_score", "target_id", "target_title", "level"}
        assert fields & secrets == (secrets if disclosed else set())
        assert len(data["quiz_answers"]) == 30


async def test_only_the_owner_can_read_the_files_and_only_one_table_knows_the_account(study):
    venue = study()
    await (await venue.person(ACCOUNT).begin()).see_two()
    assert {stat.S_IMODE(file.stat().st_mode) for file in venue.db.parent.glob("study.db*")} == {0o600}
    tables = venue.column("SELECT name FROM sqlite_master WHERE type = 'table'")
    assert [table for table in tables if ACCOUNT in str(venue.rows(f"SELECT * FROM {table}"))] == ["identities"]
