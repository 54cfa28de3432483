import discord

from tests.discord_app.server import text_of

ARGUMENTS = {"who": "1", "minutes": 5, "new_id": "a1", "state": "closed", "on": True, "reason": "a test"}


def staff_commands(server):
    """Every staff command, with arguments, so that a new one is tested without being listed here."""
    for command in server.env.bot.tree.walk_commands(guild=discord.Object(server.guild.id)):
        if isinstance(command, discord.app_commands.Command):
            yield command.qualified_name, {p.name: ARGUMENTS[p.name] for p in command.parameters if p.required}


async def audited(server):
    return await server.env.bot.service.store.read(lambda db: db["audit"].count)


async def test_without_the_role_every_staff_command_is_refused(server):
    owner = server.guild.create_role("Owners", permissions=discord.Permissions(administrator=True))
    member = server.guild.add_member(server.env.create_user("bob"), roles=[owner])
    for name, arguments in staff_commands(server):
        wrong_staff = server.moderator if name == "export" else server.researcher
        for actor in (member, wrong_staff):
            result = await actor.slash(server.lobby, name, **arguments)
            assert "only for the study's" in text_of(result.response) and result.ephemeral
    assert await audited(server) == 0


async def test_an_administrator_of_another_server_gets_nothing(server):
    mallory, role, channel = server.foreign_administrator()
    assert not any("admin" in str(command) for command in mallory.available_commands(channel))
    assert "another server" in text_of((await mallory.slash(channel, "join")).response)
    # Even if the commands did reach that server, and a role there had been configured by mistake.
    bot, theirs = server.env.bot, discord.Object(mallory.guild.id)
    bot.settings.moderator_roles += [role.id]
    bot.settings.researcher_roles += [role.id]
    for command in bot.tree.get_commands(guild=discord.Object(server.guild.id)):
        bot.tree.add_command(command, guild=theirs)
    await bot.tree.sync(guild=theirs)
    for name, arguments in staff_commands(server):
        assert "only for the study's" in text_of((await mallory.slash(channel, name, **arguments)).response)
    assert await audited(server) == 0


async def test_a_staff_button_checks_the_role_again(server):
    alice = server.member()
    await alice.consent()
    asked = await server.moderator.slash(server.lobby, "admin erase", who=alice.user.mention)
    roles = server.env.bot.settings.moderator_roles
    revoked = roles.pop()
    refused = await server.moderator.click(asked.response, label="Erase for good")
    assert "only for the study's" in text_of(refused.response)
    roles.append(revoked)
    await server.moderator.click(asked.response, label="Erase for good")
    lookup = await server.moderator.slash(server.lobby, "admin lookup", who=alice.user.mention)
    assert "No participant" in text_of(lookup.response)


async def test_the_join_button_reports_and_status(server):
    alice = server.member()
    await server.moderator.slash(server.lobby, "admin post-join")
    panel = server.lobby.last_message
    asked = await alice.actor.click(panel, label="Join the study")
    assert asked.ephemeral
    await alice.actor.click(asked.response, label="I am 18 or over and I agree")
    assert "Take a short quiz" in text_of(server.lobby.history()[0])

    await alice.user.slash("help")
    await alice.user.submit_modal(await alice.tap("Report a problem"), {"text": "@everyone **help** <@1234>"})
    await server.env.advance_time(6)
    assert r"\*\*help\*\* \<@1234>" in text_of(server.alerts.last_message)
    assert "@everyone" not in text_of(server.alerts.last_message)
    status = await server.moderator.slash(server.lobby, "admin status")
    assert status.ephemeral and "Joined: 1" in text_of(status.response)
    assert "post join" in text_of((await server.moderator.slash(server.lobby, "admin audit")).response)


async def test_a_moderator_excludes_someone_and_gets_the_roster(server):
    alice = server.member()
    await alice.consent()
    done = await server.moderator.slash(server.lobby, "admin exclude", who=alice.user.mention, reason="a pilot")
    assert done.ephemeral and "is excluded" in text_of(done.response)
    roster = await server.moderator.slash(server.lobby, "admin roster")
    assert roster.ephemeral and [file.filename for file in roster.response.attachments] == ["roster.csv"]
    done = await server.moderator.slash(server.lobby, "admin include", who=alice.user.mention, reason="no pilot")
    assert "counts in the study again" in text_of(done.response)
