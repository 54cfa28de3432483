"""Plays games on the real bot through kills and outages, and counts what was lost, duplicated, wrong or stuck."""

import argparse
import asyncio
import json
import logging
import random
import sys
import tempfile
import time

from tests.benchmarks.cast import Cast
from tests.benchmarks.outages import Outages
from tests.standins.discord_audit import lost_time, settled, stuck
from tests.standins.discord_bot import BotProcess
from tests.standins.discord_server import Discord
from tests.standins.model_answers import answer
from tests.standins.model_server import ModelServer

ARMS = json.dumps({"local": {"engine": "local"}, "model": {"engine": "openai"}})
FINISH_SECONDS = 120  # after the last restart; whoever isn't done by then is stuck
QUIET_SECONDS = 10
FAILURES = ("lost", "duplicated", "wrong", "stuck", "timeouts", "negative_durations")


async def _backlog_answered(bot):
    """Whoever typed a hundred messages during a downtime may still be getting a model's replies, one at a time."""
    before = None
    while (turns := bot.rows("SELECT count(*) FROM turns")) != before:
        before = turns
        await asyncio.sleep(QUIET_SECONDS)


async def _play(discord, bot, model, games, kills, outage_count, rng):
    cast, whole = Cast(discord, rng), outage_count is None
    flooder = cast.bystander()
    outages = Outages(discord, bot, model, cast, flooder, rng)
    cast.tasks.append(asyncio.create_task(flooder.begin(None)))
    left = outages.names[:outage_count]
    try:
        for number in range(kills):
            # People join throughout, so that kills also land on consents, quizzes and surveys.
            for _ in range(number, games, kills):
                cast.set_going(cast.player())
            for name in left[: -(-len(left) // (kills - number))]:
                await outages.cause(name)
                left.remove(name)
                left += [] if outages.happened[name] else [name]  # it found nobody to hit, so it comes again
            await outages.kill(number)
            print(f"kill {number + 1}: {sum(p.finished for p in cast.players)} games finished", file=sys.stderr)
        if whole:
            await outages.terminate()
        for task in (await asyncio.wait(cast.tasks, timeout=FINISH_SECONDS))[0]:
            task.result()
    finally:
        for task in cast.tasks:
            task.cancel()
    if whole:
        await _backlog_answered(bot)
        await settled(bot, cast.everyone)
        await outages.withdraw_and_restore()
    counts = await settled(bot, cast.everyone)
    return {
        "games": bot.rows("SELECT count(*) FROM games WHERE outcome IS NOT NULL")[0][0],
        "kills": sum(count for name, count in outages.happened.items() if name.startswith("kill")),
        **counts,
        "stuck": stuck(bot, cast.players),
        **lost_time(bot),
        "messages": sum(len(person.typed) for person in cast.everyone),
        "taps": sum(len(person.taps) for person in cast.everyone),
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
    return any(figures[name] for name in (*FAILURES, "outages_missed"))


if __name__ == "__main__":
    sys.exit(main())
