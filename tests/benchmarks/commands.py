"""Seconds for each `recquest` command, each slash command, start-up and restart, at 500 and at 5,000 games."""

import argparse
import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.fill import fill
from tests.standins.discord_bot import BotProcess
from tests.standins.discord_objects import MODERATOR, RESEARCHER
from tests.standins.discord_players import Player
from tests.standins.discord_scripts import Scripts
from tests.standins.discord_server import Discord

RECQUEST = Path(sys.executable).with_name("recquest")
CHAT_LINE = b'{"game": "g", "domain": "laptop", "text": "light, under $900"}\n'

ANY_SIZE = ["--help", "catalog check", "simulate --games 10 --db simulated.db", "--config new.toml init"]
ON_THE_DATA = ["backup copy.db", "restore copy.db --db back.db", "export out.db", "report out.html"]
READING_EVERY_TURN = [
    "estimate --method transcript+rating",
    "estimator fit --discord-permission",
    "estimator evaluate --discord-permission",
    "replay",
]
SLASH = [
    "status",
    "help",
    "join",
    "quiz",
    "start",
    "play",
    "stats",
    "mydata",
    "withdraw",
    "admin status",
    "admin audit",
    "admin bonuses",
]


def whole(folder, line):
    started = time.perf_counter()
    subprocess.run([RECQUEST, *line.split()], cwd=folder, check=True, capture_output=True, stdin=subprocess.DEVNULL)
    return time.perf_counter() - started


def first_output(folder, command, typed=b""):
    started = time.perf_counter()
    with subprocess.Popen([RECQUEST, command], cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(typed)
        process.stdin.flush()
        assert process.stdout.readline()
        seconds = time.perf_counter() - started
        process.kill()
    return seconds


async def timed(work):
    started = time.perf_counter()
    await work
    return time.perf_counter() - started


async def answered(person, act):
    """From the command to the first thing that it puts on the screen."""
    before, started = len(person.shown), time.perf_counter()
    await act()
    assert await person.until(lambda: len(person.shown) > before, 300)
    return time.perf_counter() - started


async def on_discord(folder):
    async with Discord() as discord:
        bot, seconds = BotProcess(discord, folder), {}
        try:
            seconds["bot: start"] = await timed(bot.start())
            player = await Player(discord, Scripts(), roles=(MODERATOR, RESEARCHER)).begin()
            await player.talk()
            await bot.stop()
            seconds["bot: restart"] = await timed(bot.start())
            for name in ("doctor", "health"):
                seconds[name] = await timed(bot.run(name))
            who = {"who": str(player.user.id)}
            repeatable = dict.fromkeys(SLASH, {}) | {"admin lookup": who, "admin transcript": who, "admin erase": who}  # noqa: RUF024
            repeatable |= {"admin extend": who | {"minutes": 1}, "admin enrolment": {"state": "open"}}
            once = dict.fromkeys(["admin end", "admin new-attempt", "admin block", "admin unblock"], who)
            for line, options in (repeatable | once | {"export": {}}).items():
                runs = range(5 if line in repeatable else 1)
                times = [await answered(player, lambda: player.command(line, **options)) for _ in runs]  # noqa: B023
                seconds[f"/{line}"] = statistics.median(times)
                await asyncio.sleep(0.3)
            await player.sees("research data", 300)
            erased = asyncio.gather(player.tap("Erase my data"), player.sees("your data is erased"))
            seconds["/withdraw: erasing"] = await timed(erased)
        finally:
            await bot.stop()
    return seconds


def measure(games, everything):
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder) / "recquest.db", games)
        seconds = {"play: first screen": first_output(folder, "play")}
        seconds["chat: first answer"] = first_output(folder, "chat", CHAT_LINE)
        seconds |= asyncio.run(on_discord(folder))
        seconds |= {line: whole(folder, line) for line in ANY_SIZE + ON_THE_DATA + READING_EVERY_TURN * everything}
    return {name: round(value, 3) for name, value in seconds.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[500, 5000])
    parser.add_argument("--everything", action="store_true", help="Also the commands that read every turn: minutes.")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    for name in [name for name in os.environ if name.startswith(("RECQUEST_", "OPENAI_", "DISCORD_"))]:
        del os.environ[name]
    figures = {games: measure(games, options.everything) for games in options.games}
    print(json.dumps(figures, indent=None if options.json else 1))


if __name__ == "__main__":
    main()
