"""Many games at once in browsers, on the real `recquest web`, with quizzes, a moderator and exports going on."""

import argparse
import asyncio
import html
import json
import random
import re
import resource
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, closing

import numpy as np
import psutil
from aiohttp import web
from yarl import URL

from bot.web.cookies import SignedCookie
from crs.store.controls import digest
from crs.store.database import open_database
from tests.benchmarks.crowd import SECONDS_A_STATEMENT, STARTS_A_SECOND, seed_quizzes
from tests.benchmarks.load import watch_memory
from tests.standins.discord_scripts import Scripts
from tests.standins.web_process import SECRETS, WebProcess
from tests.standins.web_visitor import Visitor

_STORED = """SELECT account, text FROM messages JOIN games ON games.id = game_id JOIN identities USING (participant_id)
             WHERE kind = 'typed'"""


class Talker(Visitor):
    """Does all that the page does: it keeps a request waiting for news, and fetches each new picture."""

    def __init__(self, url, account, every):
        super().__init__(url)
        self.account, self.every, self.rng = account, every, random.Random(account)
        self.typed, self.waits, self.unanswered, self.fetched = [], [], 0, set()
        self.busy = asyncio.Lock()

    async def follow(self):
        while True:
            stamp = await self.wait()
            async with self.busy:
                if stamp != self.view["stamp"]:
                    await self.look()

    async def talk(self, text):
        async with self.busy:
            before, sent = len(self.lines), time.monotonic()
            self.typed.append(text)
            await self.say(text)
            self.waits.append(time.monotonic() - sent)
        self.unanswered += bool(self.view["game"]) and "Recommender:" not in "".join(self.lines[before + 1 :])
        for picture in set(self.pictures) - self.fetched:
            self.fetched.add(picture)
            await self.request("GET", picture)
        self.received.clear()

    async def run(self, scripts, delay, until):
        await asyncio.sleep(delay)
        await self.open()
        await self.tap("Show my story")
        following = asyncio.create_task(self.follow())
        lines = scripts(html.unescape(re.sub("<[^>]*>", " ", self.view["regions"]["story"])), self.rng)
        due = time.monotonic() + self.rng.uniform(0, self.every)
        while due < until and self.view["game"]:  # recorded words may happen to choose an item and confirm it
            await asyncio.sleep(due - time.monotonic())
            due = time.monotonic() + self.every * self.rng.uniform(0.5, 1.5)  # a slow reply doesn't ease the load
            await self.talk(next(lines))
        await asyncio.sleep(until - time.monotonic())
        assert not following.done(), following.exception()
        following.cancel()


async def newcomers(url, delay, rng):
    await asyncio.sleep(delay)
    while True:
        async with Visitor(url) as visitor:
            await visitor.enrol()
            await visitor.act("quiz")
            while "Statement" in visitor.text:
                await asyncio.sleep(SECONDS_A_STATEMENT * rng.uniform(0.5, 1.5))
                await asyncio.gather(visitor.wait(), visitor.tap("Probably true"))


async def staff(url, role, path, delay, every, seconds):
    await asyncio.sleep(delay)
    async with Visitor(url, headers={"Authorization": f"Bearer {SECRETS[f'{role}_secret']}"}) as member:
        while True:
            asked = time.monotonic()
            await member.request("GET", path)
            seconds.append(round(time.monotonic() - asked, 2))
            await asyncio.sleep(asked + every - time.monotonic())


def give_cookies(site, talkers):
    """Their quizzes were taken before the server began."""
    with closing(open_database(site.db)) as db:
        cookie = SignedCookie("player", digest(db, "sessions"), None, 24, "Lax")
    for talker in talkers:
        cookie.write(response := web.Response(), talker.account)
        talker.cookies.update_cookies(response.cookies, URL(site.url))


async def drive(site, talkers, options):
    ramp, peaks, exports, statuses = len(talkers) / STARTS_A_SECOND, {}, [], []
    scripts, quizzes, until = Scripts(recorded=True), options.games // 20, time.monotonic() + ramp + options.seconds
    beside = [
        *(newcomers(site.url, 60 * n / quizzes, random.Random(n)) for n in range(quizzes)),
        staff(site.url, "researcher", "/staff/export", ramp + 5, 60, exports),
        staff(site.url, "moderator", "/staff/status", 0, 5, statuses),
        watch_memory(site, peaks),
    ]
    process, tasks = psutil.Process(site.process.pid), [asyncio.create_task(one) for one in beside]
    cpu = sum(process.cpu_times()[:2])
    await asyncio.gather(*(one.run(scripts, at / STARTS_A_SECOND, until) for at, one in enumerate(talkers)))
    for task in tasks:
        assert task.cancel(), task.exception()
    sent, stored = Counter((one.account, text) for one in talkers for text in one.typed), Counter(site.rows(_STORED))
    waits = [wait for one in talkers for wait in one.waits]
    return {
        "games_at_once": site.rows("SELECT count(*) FROM games WHERE outcome IS NULL")[0][0],
        "messages_from": scripts.source,
        "turns": len(waits),
        "lost": (sent - stored).total() + sum(one.unanswered for one in talkers),
        "duplicated": (stored - sent).total(),
        **{f"reply_p{share}_s": round(np.percentile(waits, share), 3) for share in (50, 95, 99, 100)},
        **peaks,
        "server_cores": round((sum(process.cpu_times()[:2]) - cpu) / (ramp + options.seconds), 2),
        "export_seconds": exports,
        "slowest_status_s": max(statuses),
    }


async def run(options):
    with tempfile.TemporaryDirectory() as folder:
        site = WebProcess(folder, **({"max_live_games": options.cap} if options.cap else {}))
        async with AsyncExitStack() as stack:
            talkers = [Talker(site.url, f"w{number}", options.every) for number in range(options.games)]
            for talker in talkers:
                stack.push_async_callback(talker.http.close)
            await seed_quizzes({"db": site.db}, {one.account: one.rng for one in talkers}, "web")
            give_cookies(site, talkers)
            await stack.enter_async_context(site)
            figures = await drive(site, talkers, options)
            return figures | {"errors_logged": site.log.count("ERROR")}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--every", type=float, default=60, help="seconds between one player's messages")
    parser.add_argument("--cap", type=int, help="max_live_games, in place of its default")
    parser.add_argument("--seconds", type=float, default=120, help="how long to go on once everyone has started")
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    print(json.dumps(asyncio.run(run(parser.parse_args())), indent=1))


if __name__ == "__main__":
    main()
