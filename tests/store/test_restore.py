"""What outlives a restore, whether the backup is put back by `recquest restore` or copied by hand."""

import shutil

import pytest

from crs.study.gaps import gaps
from tests.study.people import Venue

A, B, C = (letter * 24 for letter in "abc")
SECRET = "my zanzibar marmalade"


@pytest.fixture
def venue(tmp_path):
    return Venue(tmp_path, ask_external_id=True, bonus=2)


@pytest.fixture
def back_up(venue, recquest, tmp_path):
    return lambda: recquest("backup", tmp_path / "backup.db", "--db", venue.db)


@pytest.fixture(params=["command", "by hand"])
def restore(request, venue, recquest, tmp_path):
    async def restored():
        await venue.service.close()
        venue.db.unlink()
        if request.param == "command":
            assert "are applied" in recquest("restore", tmp_path / "backup.db", "--db", venue.db).out
        else:
            shutil.copy(tmp_path / "backup.db", venue.db)
        await venue.start()

    return restored


async def test_someone_who_withdrew_stays_erased_unread_and_barred(venue, back_up, restore):
    person = await venue.person("4711").begin(external_id=A)
    await person.say(f"{SECRET} needs a touchscreen")
    back_up()
    await person.command("withdraw")
    await person.tap("Erase my data")
    await restore()
    assert await venue.service.store.read(lambda db: gaps(db, "discord")) == {}
    assert venue.rows("SELECT * FROM participants") == await person.look() == []
    kept = b"".join(path.read_bytes() for path in venue.db.parent.glob("study.db*"))
    assert not [word for word in (SECRET, A, '"4711"') if word.encode() in kept]
    await person.command("join")
    assert "withdrawn" in person.text


async def test_finished_games_stay_finished_and_each_bonus_is_issued_once(venue, back_up, restore):
    paid, unpaid = [await venue.person(account).begin(external_id=id_) for account, id_ in (("1", A), ("2", B))]
    back_up()
    await (await paid.find_target()).finish()
    await venue.moderator.bonuses()
    await (await unpaid.find_target()).finish()
    await restore()
    await paid.say("the memory and the price")
    assert "You found it" in paid.text and venue.rows("SELECT * FROM turns") == []
    batch = await venue.moderator.bonuses()
    assert batch.file == ("bonus-2.csv", f"{B},2.00\n")


async def test_a_game_that_began_after_the_backup_is_not_played_or_paid_again(venue, back_up, restore):
    back_up()
    person = await (await (await venue.person("1").begin(external_id=C)).find_target()).finish()
    await venue.moderator.bonuses()
    await restore()
    await person.command("join")
    assert "already played" in person.text
    await (other := await venue.person("2").consent()).say(C)
    assert "already been used" in other.text


async def test_blocks_and_voided_wins_hold(venue, back_up, restore):
    await (await (await venue.person("1").begin(external_id=A)).find_target()).finish()
    back_up()
    await venue.moderator.new_attempt("1")
    await venue.moderator.set_blocked("2", True)
    await restore()
    await (blocked := venue.person("2")).command("join")
    assert "blocked" in blocked.text and (await venue.moderator.bonuses()).file is None


async def test_a_line_cut_short_or_another_studys_journal_does_no_harm(venue, back_up, restore, tmp_path):
    person = await venue.person("1").enrol(external_id=A)
    back_up()
    with (tmp_path / "study.db.journal").open("a") as journal:
        journal.write('\n{"kind":"bonus","account":"00","batch":7,"study":"other"}\n{"kind":"withd')
    await venue.moderator.erase(person.account)
    await restore()
    assert venue.rows("SELECT * FROM participants") == []
    assert "no batch yet" in (await venue.moderator.bonuses()).text


def test_a_restore_without_the_journal_says_what_that_risks(back_up, recquest, tmp_path):
    back_up()
    assert "There is no journal" in recquest("restore", tmp_path / "backup.db", "--db", tmp_path / "new.db").out


async def test_exclusions_hold_and_keep_the_reasons_that_the_backup_has(venue, back_up, restore):
    for account, external_id in zip("123", (A, B, C), strict=True):
        await venue.person(account).enrol(external_id=external_id)
    for decide in (venue.moderator.exclude, venue.moderator.include, venue.moderator.exclude):
        await decide(A, "a pilot")
    await venue.moderator.exclude(B, "a mix-up")
    back_up()
    await venue.moderator.include(B, "sorted out")
    await venue.moderator.exclude(C, SECRET)
    await restore()
    sql = "SELECT external_id, reason FROM exclusions JOIN identities USING (participant_id) ORDER BY 1"
    assert venue.rows(sql) == [(A, "a pilot"), (C, "The reason was lost in a restore.")]
    assert SECRET not in venue.db.with_name("study.db.journal").read_text()


async def test_a_decision_that_had_not_reached_the_journal_outlives_a_restart(venue, monkeypatch):
    await venue.person("1").enrol(external_id=A)
    await venue.moderator.exclude(A, "a mix-up")
    with monkeypatch.context() as stopped:
        stopped.setattr("crs.store.journal.write_out", lambda db: None)
        await venue.moderator.include(A, "sorted out")
        await venue.service.close()
    await venue.start()
    assert venue.rows("SELECT * FROM exclusions") == []
    await venue.service.close()
