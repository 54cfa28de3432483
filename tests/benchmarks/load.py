"""Many games at once on the real bot process, with quizzes and exports going on, under Discord's limits."""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil

from tests.benchmarks import crowd
from tests.standins.discord_audit import GAME, settled
from tests.standins.discord_bot import BotProcess
from tests.standins.discord_person import WORDS_TO_COME
from tests.standins.discord_scripts import Scripts
from tests.standins.discord_server import Discord
from tests.standins.model_answers import answer
from tests.standins.model_server import ModelServer

LAST_MESSAGE_SECONDS = 500  # from the command's start, which leaves time to drain and count within ten minutes
DRAIN_SECONDS = 60


async def watch_memory(bot, peaks):
    """Peak memory of the bot and its children together. Pages that they share are counted twice."""
    process = psutil.Process(bot.process.pid)
    while True:
        with suppress(psutil.NoSuchProcess):
            own, *children = (p.memory_info().rss / 1e6 for p in (process, *process.children(recursive=True)))
            peaks["rss_mb"] = max(peaks.get("rss_mb", 0), round(own + sum(children)))
            peaks["rss_bot_alone_mb"] = max(peaks.get("rss_bot_alone_mb", 0), round(own))
        await asyncio.sleep(0.2)


def _waits(talkers):
    """For each message, the seconds to the first thing shown and to the reply's words. No reply counts until now."""
    for talker in talkers:
        for message, _ in talker.typed:
            reply = next((m for m in talker.user.seen if m.posted and m.id > message.id), None)
            worded = reply and reply.text != WORDS_TO_COME and (reply.edited_at or reply.at)
            yield (reply.at if reply else time.time()) - message.at, (worded or time.time()) - message.at


def _figures(discord, bot, talkers, newcomers):
    shown, worded = np.array(list(_waits(talkers))).T
    return {
        "late_acks": discord.late_acks(),
        "reply_p95_s": round(np.percentile(worded, 95), 3),
        "requests_per_turn": round(sum(call.limited for call in discord.calls) / len(worded), 2),
        "reply_p50_s": round(np.median(worded), 3),
        "reply_max_s": round(worded.max(), 3),
        "first_shown_p95_s": round(np.percentile(shown, 95), 3),
        "requests_per_turn_with_interactions": round(len(discord.calls) / len(worded), 2),
        "turns": len(worded),
        "distinct_messages": len({text for talker in talkers for _, text in talker.typed}),
        "interactions": len(discord.interactions),
        "rate_limited": len(discord.refused(429)),
        "missed_heartbeats": discord.gateway.missed_heartbeats,
        "games_at_once": bot.rows("SELECT count(*) FROM games WHERE outcome IS NULL")[0][0],
        "waiting_in_line": bot.rows("SELECT count(*) FROM participants WHERE stage = 'waiting'")[0][0],
        "told_they_wait": sum(talker.offered("Check my place") for talker in talkers),
        "newcomers": len(newcomers),
        "quiz_answers": bot.rows("SELECT count(*) FROM quiz_answers WHERE answered_at > ?", bot.started)[0][0],
        "fallbacks": bot.rows("SELECT count(fallback) FROM turns")[0][0],
        "estimates_behind": bot.rows("SELECT count(*) FROM unestimated")[0][0],
    }


async def _drive(discord, bot, scripts, talkers, options, seconds_left):
    ramp, peaks, exports, newcomers = len(talkers) / crowd.STARTS_A_SECOND, {}, [], []
    seconds, quizzes = min(ramp + options.seconds, seconds_left), max(1, options.games // 20)
    work = [
        *(talker.run(at / crowd.STARTS_A_SECOND) for at, talker in enumerate(talkers)),
        *(crowd.newcomer(discord, scripts, n, 60 * n / quizzes, newcomers, again=True) for n in range(quizzes)),
        *(
            crowd.newcomer(discord, scripts, n, ramp + 60 * n / options.joining, newcomers, again=False)
            for n in range(options.joining)
        ),
        crowd.researcher(discord, ramp + 5, exports),
        watch_memory(bot, peaks),
    ]
    process = psutil.Process(bot.process.pid)
    cpu, tasks = sum(process.cpu_times()[:2]), [asyncio.create_task(one) for one in work]
    done, running = await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
    cpu = sum(process.cpu_times()[:2]) - cpu
    for task in running:
        task.cancel()
    for task in done:
        task.result()
    await asyncio.sleep(3)  # the last interactions' time to be acknowledged
    counts = await settled(bot, talkers, DRAIN_SECONDS, GAME)  # their quizzes were taken before the bot began
    return {
        **counts,
        **peaks,
        **_figures(discord, bot, talkers, newcomers),
        "export_seconds": exports,
        "bot_cores": round(cpu / seconds, 2),
        "seconds_at_full_load": round(seconds - ramp),
    }


async def run(model, options):
    started, scripts = time.monotonic(), Scripts(recorded=True)
    settings = {"engine": options.engine} | ({"max_live_games": options.cap} if options.cap else {})
    with tempfile.TemporaryDirectory() as folder:
        async with Discord() as discord:
            talkers = [crowd.Talker(discord, scripts, seed, options.every) for seed in range(options.games)]
            bot = BotProcess(discord, Path(folder), model=model, **settings)
            rngs = {str(talker.user.id): talker.rng for talker in talkers}
            await crowd.seed_quizzes(settings | {"db": bot.db, "OPENAI_BASE_URL": model.url}, rngs)
            async with bot:
                print(f"The bot is up as process {bot.process.pid}.", file=sys.stderr)
                left = started + LAST_MESSAGE_SECONDS - time.monotonic()
                figures = await _drive(discord, bot, scripts, talkers, options, left)
            print(bot.log, file=sys.stderr)
    about = {"games": options.games, "engine": options.engine, "messages_from": scripts.source}
    return about | figures | {"seconds": round(time.monotonic() - started)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="people who start a game")
    parser.add_argument("--engine", choices=["local", "openai"], default="local")
    parser.add_argument("--joining", type=int, default=0, help="more people who /join in the first minute at full load")
    parser.add_argument("--every", type=float, default=60, help="seconds between one player's messages")
    parser.add_argument("--cap", type=int, help="max_live_games, in place of its default")
    parser.add_argument("--seconds", type=float, default=240, help="how long to go on once everyone has started")
    parser.add_argument("--json", action="store_true", help="print the figures on one line")
    options = parser.parse_args()
    with ModelServer(answer, delayed=True) as model:
        figures = asyncio.run(run(model, options))
    print(json.dumps(figures, indent=None if options.json else 2))


if __name__ == "__main__":
    main()
