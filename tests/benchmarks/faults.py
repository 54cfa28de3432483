"""Plays games on the real bot through kills and outages, and counts what was lost, duplicated or left stuck."""

import argparse
import asyncio
import json
import logging
import random
import sys
import tempfile
import time

from tests.benchmarks.outages import Outages
from tests.standins.discord_audit import settled, stuck
from tests.standins.discord_bot import BotProcess
from tests.standins.discord_players import Player
from tests.standins.discord_scripts import Scripts
from tests.standins.discord_server import Discord
from tests.standins.model_answers import answer
from tests.standins.model_server import ModelServer

ARMS = json.dumps({"local": {"engine": "local"}, "model": {"engine": "openai"}})
FINISH_SECONDS = 120  # after the last restart; whoever isn't done by then is stuck


async def _play(discord, bot, model, games, kills, outage_count, rng):
    scripts = Scripts()
    players = [
        Player(discord, scripts, rng.random(), turns=8, think=lambda: rng.uniform(0.2, 2), read=lambda: 0.02)
        for _ in range(games)
    ]
    flooder = Player(discord, scripts)
    outages = Outages(discord, bot, model, players, flooder, rng)
    tasks, left = [asyncio.create_task(flooder.begin(None))], outages.names[:outage_count]
    try:
        for number in range(kills):
            # People join throughout, so that kills also land on consents, quizzes and surveys.
            tasks += [asyncio.create_task(player.finish(None)) for player in players[number::kills]]
            for name in left[: -(-len(left) // (kills - number))]:
                await outages.cause(name)
                left.remove(name)
                left += [] if outages.happened[name] else [name]  # it found nobody to hit, so it comes again
            await outages.kill(number)
            print(f"kill {number + 1}: {sum(p.finished for p in players)} games finished", file=sys.stderr)
        if outage_count is None:
            await outages.terminate()
        for task in (await asyncio.wait(tasks, timeout=FINISH_SECONDS))[0]:
            task.result()
    finally:
        for task in tasks:
            task.cancel()
    counts = await settled(bot, [*players, flooder])
    return {
        "games": bot.rows("SELECT count(*) FROM games WHERE outcome IS NOT NULL")[0][0],
        "kills": sum(count for name, count in outages.happened.items() if name.startswith("kill")),
        **counts,
        "stuck": stuck(bot, players),
        "messages": sum(len(player.typed) for player in players),
        "turns_by_engine": dict(bot.rows("SELECT engine, count(*) FROM turns GROUP BY 1")),
        "refused_payloads": len(discord.refused(400, 413)),
        "outages": outages.happened,
        "outages_missed": left,
    }


async def run(model, games, kills, seed, outages=None):
    """`outages` limits the run to the first few of them."""
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        async with Discord() as discord, BotProcess(discord, folder, model=model, arms=ARMS, seed=seed) as bot:
            try:
                figures = await _play(discord, bot, model, games, kills, outages, random.Random(seed))
            finally:
                print(bot.log, file=sys.stderr)
    return figures | {"seconds": round(time.monotonic() - started)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--kills", type=int, default=21)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true", help="print the figures on one line")
    options = parser.parse_args()
    logging.getLogger("asyncio").disabled = True  # at exit it would report the hung model call, after the figures
    with ModelServer(answer, delayed=True) as model:
        figures = asyncio.run(run(model, options.games, options.kills, options.seed))
    print(json.dumps(figures, indent=None if options.json else 2))
    return any(figures[name] for name in ("lost", "duplicated", "stuck"))


if __name__ == "__main__":
    sys.exit(main())
