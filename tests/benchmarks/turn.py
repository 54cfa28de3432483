"""Time a turn through the study service, from the message to its commit, on real players' words.

No message has been seen before, so each one is embedded afresh. The next is sent once the last one's knowledge estimate
is stored, as it would be between a person's messages.
"""

import argparse
import asyncio
import json
import os
import random
import sys
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from crs.catalog.load import Library
from crs.research.release import import_release
from crs.research.replay_games import load_scripts
from crs.research.simulation.seat import Clock, Seat
from crs.settings import Settings
from crs.store.database import open_database
from crs.study.events import Action, Event
from crs.study.service import Service
from crs.study.state import Stage
from crs.study.study import Study

LONG_GAME = 100
WINDOW = 10


def recorded(folder, release):
    """Each recorded game's messages, by domain."""
    settings = Settings(db=folder / "recorded.db")
    import_release(release, settings)
    with closing(open_database(settings.db)) as db:
        scripts, _ = load_scripts(db, Library(), unverified=True)
    games = defaultdict(list)
    for script in scripts:
        games[script.catalog.name].append(script.lines)
    return games


def longest_messages(scripts):
    """Messages at the limit of length: real words, and kinds that are costly to read."""
    rng = random.Random(0)
    kinds = {
        "prose": " ".join(text for messages in scripts[::-1] for text in messages[::-1]),
        "short sentences": "Yes. Big. Red. Top. " * 100,
        "figures": " ".join(f"under {rng.randint(1, 999)} kg," for _ in range(200)),
        "gibberish": " ".join("".join(rng.choices("aeiotnsrlc", k=7)) for _ in range(250)),
        "signs": "? $ < 1 " * 250,
    }
    return {kind: text[:2000] for kind, text in kinds.items()}


async def timed_game(service, account, messages):
    """Milliseconds of the clock and of the processor for each turn."""
    await Seat(service, service.clock, account).begin_study("novice", random.Random(0))
    times = []
    for text in messages:
        started = time.perf_counter(), time.process_time()
        await service.handle(account, Event(Action.SAY, text))
        times.append((1000 * (time.perf_counter() - started[0]), 1000 * (time.process_time() - started[1])))
        await service.estimates.settle()
        for letter in await service.letters(account):
            await service.delivered(letter)
        if (await service.state(account)).stage == Stage.CONFIRMING:  # a typed choice would end the game early
            await service.handle(account, Event(Action.GO_BACK))
    assert not service.errors
    return times


def percentiles(times):
    wall, cpu = np.array(times).T
    figures = {"p50_ms": np.median(wall), "p95_ms": np.percentile(wall, 95), "cpu_p95_ms": np.percentile(cpu, 95)}
    return {"turns": len(times)} | {name: round(float(value), 1) for name, value in figures.items()}


async def measure(folder, games, count):
    real, early, late, longest = [], [], [], {}
    for domain, scripts in games.items():
        service = Service(Study(Settings(db=folder / "study.db", domains=[domain], seed=0), "simulated"), Clock(0))
        await service.warm()
        await timed_game(service, f"{domain}/warm", ["hello"])
        for number, messages in enumerate(scripts[:count]):
            real += await timed_game(service, f"{domain}/{number}", messages)
        unused = [text for messages in scripts[count:] for text in messages]
        for number in range(len(unused[: 3 * LONG_GAME]) // LONG_GAME):
            times = await timed_game(service, f"{domain}/long/{number}", unused[number * LONG_GAME :][:LONG_GAME])
            early, late = early + times[:WINDOW], late + times[-WINDOW:]
        for kind, text in longest_messages(scripts).items():
            ((wall, _),) = await timed_game(service, f"{domain}/{kind}", [text])
            longest[kind] = max(longest.get(kind, 0), round(wall, 1))
        await service.close()
    return percentiles(real) | {
        "slowest_2000_characters_ms": longest,
        "turns_1_to_10": percentiles(early),
        "turns_91_to_100": percentiles(late),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the figures as one line of JSON")
    parser.add_argument("--games", type=int, default=12, help="recorded games for each domain")
    options = parser.parse_args()
    if not (data := os.environ.get("RECQUEST_TEST_DATA")):
        sys.exit("Set RECQUEST_TEST_DATA to the folder that holds recquest-release/.")
    with TemporaryDirectory() as name:
        games = recorded(Path(name), Path(data) / "recquest-release")
        figures = asyncio.run(measure(Path(name), games, options.games))
    print(json.dumps(figures, indent=None if options.json else 2))


if __name__ == "__main__":
    main()
