"""`python -m tests.standins.web_check [PYTHON]` plays one game over HTTP on that interpreter's RecQuest."""

import asyncio
import re
import sys
import tempfile

from tests.standins.web_process import WebProcess
from tests.standins.web_visitor import Visitor
from tests.study.people import NEEDS


async def check(python=sys.executable):
    with tempfile.TemporaryDirectory() as folder:
        async with WebProcess(folder, python=python, domains="laptop") as site, Visitor(site.url) as player:
            await (await player.begin()).say(NEEDS)
            for path in [*re.findall(r"/static/[\w.]+", player.received[0].decode()), player.pictures[0]]:
                assert await player.request("GET", path)
            await (await player.tap("Another one")).finish()
            assert "Thank you for taking part" in player.text and await site.stop() == 0
    print("Played a game over HTTP.")


if __name__ == "__main__":
    asyncio.run(check(*sys.argv[1:]))
