"""What winners are told, and what the bonus file pays."""

import pytest

from crs.errors import UserError

PAID = {"ask_external_id": True, "bonus": 1}
A, B, C, TYPO = (letter * 24 for letter in "abcd")


async def winner(venue, account, external_id):
    return await (await (await venue.person(account).begin(external_id=external_id)).find_target()).finish()


def listed(screen):
    return screen.file[1].split() if screen.file else []


async def test_the_verdict_and_the_file_both_keep_the_promise_that_the_game_began_with(study):
    venue = study(**PAID)
    person = await (await venue.person().begin(external_id=A)).find_target()
    await venue.restart(bonus=5)
    await person.finish()
    assert "£1.00" in person.text and listed(await venue.moderator.bonuses()) == [f"{A},1.00"]


async def test_blocked_players_and_voided_wins_are_not_paid(study):
    venue = study(**PAID)
    for account, external_id in zip("123", (A, B, C), strict=True):
        await winner(venue, account, external_id)
    await venue.moderator.set_blocked("2", True)
    await venue.moderator.new_attempt("3")
    assert listed(await venue.moderator.bonuses()) == [f"{A},1.00"]
    await venue.moderator.set_blocked("2", False)
    assert listed(await venue.moderator.bonuses()) == [f"{B},1.00"]


async def test_a_participant_sees_their_id_and_can_correct_it_until_the_bonus_is_issued(study):
    venue = study(**PAID)
    person = await winner(venue, "1", TYPO)
    assert any(TYPO in screen.text for screen in person.screens)
    await person.fill("Change my Prolific ID", A)
    assert listed(await venue.moderator.bonuses()) == [f"{A},1.00"]
    await person.fill("Change my Prolific ID", B)
    assert "only a moderator" in person.text and venue.column("SELECT external_id FROM identities") == [A]


async def test_a_moderator_corrects_an_id_but_not_to_a_malformed_or_used_one(study):
    venue = study(**PAID)
    await winner(venue, "1", TYPO)
    await venue.person("2").enrol(external_id=B)
    await venue.moderator.bonuses()
    for wrong, cause in (("abc", "doesn't look like"), (B, "already been used")):
        with pytest.raises(UserError, match=cause):
            await venue.moderator.correct_id(TYPO, wrong)
    await venue.moderator.correct_id(TYPO, A.upper())
    assert listed(await venue.moderator.bonuses(1)) == [f"{A},1.00"]


@pytest.mark.parametrize("issued_first", [False, True])
@pytest.mark.parametrize(
    "submissions", [f"Submission id,Participant id\n{C},{A}\n{C},{B}", f'Export\n\n"{A.upper()}";"{B}"\r\n']
)
async def test_an_id_that_the_platform_does_not_know_holds_up_nobody_else(study, submissions, issued_first):
    venue = study(**PAID)
    await winner(venue, "1", A)
    await winner(venue, "2", TYPO)
    if issued_first:
        await venue.moderator.bonuses()
    batch = await venue.moderator.bonuses(1 if issued_first else None, submissions)
    assert listed(batch) == [f"{A},1.00"] and TYPO in batch.text
    await venue.moderator.correct_id("2", B)
    assert listed(await venue.moderator.bonuses(None, submissions)) == [f"{B},1.00"]


async def test_the_wrong_list_issues_and_takes_back_nothing(study):
    venue = study(**PAID)
    await winner(venue, "1", A)
    with pytest.raises(UserError, match="holds no Prolific ID"):
        await venue.moderator.bonuses(None, "a shopping list")
    await venue.moderator.bonuses()
    assert listed(await venue.moderator.bonuses(1, B)) == []
    assert listed(await venue.moderator.bonuses()) == []


async def test_an_excluded_winner_is_paid_only_once_included_again(study):
    venue = study(**PAID)
    await winner(venue, "1", A)
    await winner(venue, "2", B)
    assert "£1.00 is withheld" in (await venue.moderator.exclude(B, "was told the answer")).text
    (verdict,) = await venue.person("2").command("status")
    assert "withheld the bonus" in verdict.text and "earned" not in verdict.text
    batch = await venue.moderator.bonuses()
    assert listed(batch) == [f"{A},1.00"] and "(excluded)" in batch.text
    assert "bonus is owed" in (await venue.moderator.include(B, "a mix-up")).text
    assert listed(await venue.moderator.bonuses()) == [f"{B},1.00"]


async def test_excluding_after_a_bonus_was_issued_says_so_and_never_pays_twice(study):
    venue = study(**PAID)
    await winner(venue, "1", A)
    await venue.moderator.bonuses()
    assert "already issued in batch 1" in (await venue.moderator.exclude(A, "was told the answer")).text
    assert listed(await venue.moderator.bonuses(1)) == []
    assert "in batch 1" in (await venue.moderator.include(A, "a mix-up")).text
    assert listed(await venue.moderator.bonuses()) == []
