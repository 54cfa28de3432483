from tests.study.people import NEEDS


async def free_player(venue, account="1001"):
    await venue.moderator.set_free_play(True)
    await venue.moderator.set_enrolment("paused")
    await (person := venue.person(account)).command("play")
    assert "learns from your actions" in person.text
    await person.tap("I agree")
    return person


async def win(person):
    await person.find_target()
    await person.tap("Choose this")
    await person.tap("Yes, this is my choice")


async def test_free_play_is_off_until_turned_on_and_comes_after_the_study_game(study):
    venue = study()
    await (person := venue.person()).command("play")
    assert "off" in person.text
    await venue.moderator.set_free_play(True)
    await person.command("play")
    assert "study game comes first" in person.text
    await (await (await person.begin()).see_two()).finish()
    await person.tap("Play for fun")
    assert person.screen.title == "Your story"
    assert venue.rows("SELECT stage, played_freely_first FROM participants") == [("done", 0)]


async def test_free_games_use_their_own_targets_and_reveal_them(study, library):
    venue = study()
    person = await free_player(venue)
    for _ in range(3):
        target = await person.target()
        await person.tap("Give up")
        assert target.title in person.text and person.text.count("•") in (5, 10)
        await person.tap("Play again")
    played = venue.column("SELECT target_id FROM games WHERE mode = 'practice' AND outcome IS NOT NULL")
    assert sorted(played) == sorted(target.item for target in library["laptop"].targets("practice"))


async def test_enrolling_after_free_play_is_flagged(study):
    venue = study()
    person = await free_player(venue)
    await person.tap("Give up")
    await venue.moderator.set_enrolment("open")
    await person.command("join")
    await person.fill("Rate my knowledge", "novice")
    await person.take_quiz()
    await person.tap("Show my story")
    assert venue.column("SELECT played_freely_first FROM participants") == [1]


async def test_the_leaderboard_is_opt_in_and_withdrawal_erases_what_was_learned(study):
    venue = study()
    person, other = await free_player(venue), await free_player(venue, "2")
    await win(person)
    assert "You found it" in person.text
    await other.command("stats")
    assert "Nobody has opted in" in other.text
    await person.command("stats")
    await person.fill("Join the leaderboard", "Speedy")
    await other.command("stats")
    assert f"1. Speedy: {venue.column('SELECT max(score) FROM games')[0]}" in other.text
    assert "ram_gb" in "".join(venue.column("SELECT profile FROM players"))
    await person.command("withdraw")
    await person.tap("Erase my data")
    assert "ram_gb" not in "".join(venue.column("SELECT profile FROM players"))


async def test_only_free_play_suggests_features(study):
    venue = study()
    subject = await venue.person("2").begin()
    await subject.say(NEEDS)
    assert not any("Price" in label for label in subject.labels)
    person = await free_player(venue)
    for text in (NEEDS, "under 3 kg", "just show me one", "show me one"):
        if not person.screen.card:
            await person.say(text)
    await person.tap("Lower price")
    assert venue.column("SELECT kind FROM messages WHERE role = 'participant' ORDER BY id")[-1] == "tap"
    assert len(venue.rows("SELECT * FROM preferences WHERE text LIKE 'a price of no more than%'")) == 1
