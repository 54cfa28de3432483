import sqlite3

from tests.discord_app.server import text_of
from tests.study.people import NEEDS


async def test_from_join_to_export_with_a_restart_mid_game(server, tmp_path):
    alice = await server.member().begin()
    assert "Your story" in alice.text and ":R>" in alice.text
    assert sum("Statement" in text_of(message) for message in alice.messages) == 0  # one message, edited to its end
    await alice.say(NEEDS)
    card = alice.messages[-1]
    assert card.embeds[0].image.url and "Price" in text_of(card)

    await server.restart()
    await alice.tap("Another one")
    await alice.say("how heavy is it? mail me at alice@example.org")
    await alice.tap("Compare")
    await alice.user.select(alice.messages[-1], ["1"])
    await alice.tap("Yes, this is my choice")
    await alice.say("it has the memory I need")
    form = await alice.tap("Rate the conversation")
    await server.restart()
    await alice.user.submit_modal(form, {"rating": "5", "comment": "quick"})
    assert "Not quite" in alice.text

    exported = await server.researcher.slash(server.lobby, "export")
    (message,) = [message for message in (exported.response, *exported.followups) if message and message.attachments]
    data = await message.attachments[0].read()
    assert message.ephemeral
    assert not any(trace.encode() in data for trace in (str(alice.user.id), "alicewonder", "alice@example.org"))
    (tmp_path / "export.db").write_bytes(data)
    db = sqlite3.connect(tmp_path / "export.db")
    said = db.execute("SELECT kind, text FROM messages WHERE role = 'participant' AND turn IS NOT NULL").fetchall()
    assert [kind for kind, _ in said] == ["typed", "tap", "typed", "tap"] and said[0][1] == NEEDS
    estimates = db.execute("SELECT turn, round(p_novice + p_intermediate + p_expert, 2) FROM estimates").fetchall()
    assert estimates == [(1, 1), (2, 1), (3, 1), (4, 1)]
    assert db.execute("SELECT outcome, rating, comment FROM games").fetchall() == [("missed", 5, "quick")]


async def test_closed_direct_messages_are_explained_and_can_be_retried(server):
    alice = server.member()
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50007, times=2)
    refused = await alice.consent()
    (explanation,) = [m for m in server.lobby.history(viewer=alice.actor) if "Privacy Settings" in text_of(m)]
    assert refused.acknowledged and not alice.messages
    for _ in range(2):
        if not alice.messages:
            await alice.actor.click(explanation, label="Retry")
    assert "about you" in alice.text and len(alice.messages) == 1


async def test_odd_messages_get_one_answer_each_and_the_clock_ends_the_game(server):
    alice = await server.member().begin()
    before = len(alice.messages)
    await alice.say(attachments=[{"id": "1", "filename": "a.png", "size": 1, "url": "", "proxy_url": ""}])
    assert "typed words" in alice.text
    await alice.say(NEEDS)
    await alice.tap("Another one")
    assert len(alice.messages) == before + 3
    await server.env.advance_time(62)
    assert "Time to choose" in alice.text
    await server.env.advance_time(32)
    assert "Time is up" in alice.text


async def test_withdrawing_takes_a_confirmation(server):
    alice = server.member()
    await alice.consent()
    asked = await alice.actor.slash(server.lobby, "withdraw")
    assert (await alice.actor.slash(server.lobby, "mydata")).response.attachments
    await alice.actor.click(asked.response, label="Erase my data")
    assert "Nothing is stored" in text_of((await alice.actor.slash(server.lobby, "mydata")).response)


async def test_a_stranger_who_writes_is_shown_how_to_join(server):
    alice = server.member()
    await alice.say("hello?")
    await alice.tap("Join the study")
    assert "Before you take part" in alice.text
