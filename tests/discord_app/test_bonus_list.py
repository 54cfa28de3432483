"""A moderator attaches Prolific's list to /admin bonuses, on the real bot."""

from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.standins.discord_bot import BotProcess
from tests.standins.discord_objects import LOBBY, MODERATOR, Interaction
from tests.standins.discord_person import Person
from tests.standins.discord_server import Discord
from tests.study.people import Venue

KNOWN, MISTYPED = "a" * 24, "b" * 24


def with_attachment(discord, url, size):
    command = {key: discord.commands["admin"][key] for key in ("id", "name", "type", "guild_id")}
    option = {"name": "submissions", "type": 11, "value": "7"}
    file = {"id": "7", "filename": "list.csv", "size": size, "url": url, "proxy_url": url}
    return command | {
        "options": [{"name": "bonuses", "type": 1, "options": [option]}],
        "resolved": {"attachments": {"7": file}},
    }


async def test_only_ids_in_the_attached_list_are_paid(tmp_path):
    venue = Venue(tmp_path, ask_external_id=True, bonus=1)
    for account, external_id in (("1", KNOWN), ("2", MISTYPED)):
        await (await (await venue.person(account).begin(external_id=external_id)).find_target()).finish()
    await venue.service.close()
    content = f"Participant id\tStatus\r\n{KNOWN.upper()}\tAPPROVED\r\n".encode("utf-16")

    async def serve(request):
        return web.Response(body=content)

    files = web.Application()
    files.router.add_get("/list.csv", serve)
    async with (
        TestServer(files) as cdn,
        Discord() as discord,
        BotProcess(discord, tmp_path, db=venue.db, domains="laptop"),
    ):
        moderator = Person(discord, roles=[MODERATOR])
        for size, words in ((2**30, "too large"), (len(content), "Batch 1")):
            data = with_attachment(discord, str(cdn.make_url("/list.csv")), size)
            discord.interact(Interaction(moderator.user, 2, data, LOBBY, None))
            reply = await moderator.sees(words)
    assert MISTYPED in reply.text and reply.files == {"bonus-1.csv": f"{KNOWN},1.00\n".encode()}
