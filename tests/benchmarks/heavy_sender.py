"""How much one player's long messages delay the replies to others, on the real bot."""

import asyncio
import json
import random
import string
import tempfile
import time
from statistics import median

from tests.standins.discord_bot import BotProcess
from tests.standins.discord_players import Player
from tests.standins.discord_scripts import Scripts
from tests.standins.discord_server import Discord

ROUNDS, BURST, CHARS = 5, 6, 1999


def heavy_messages(rng):
    """Three-letter sentences, and sentences that are full of needs and figures."""
    nonsense = " ".join("".join(rng.choices(string.ascii_lowercase, k=3)) + "." for _ in range(CHARS))
    wants = ("under ${}", "at least {} gears", "lights", "is it heavy at {} kg?", "no motor", "mudguards and a rack")
    needs = ". ".join(rng.choice(wants).format(rng.randrange(5, 900)) for _ in range(CHARS))
    return [text[:CHARS] for text in (nonsense, needs)] * (BURST // 2)


async def wait_for_reply(player):
    started = time.time()
    return (await player.say(player.line())).at - started


async def measure():
    rng, scripts, waits = random.Random(1), Scripts(), {"alone": [], "beside": []}
    with tempfile.TemporaryDirectory() as folder:
        async with Discord() as discord, BotProcess(discord, folder, domains="bicycle", seed=1):
            heavy, *others = await asyncio.gather(*(Player(discord, scripts, seed).begin() for seed in range(4)))
            for _ in range(ROUNDS):
                await asyncio.sleep(7)  # for every channel's limit to clear
                waits["alone"] += [await wait_for_reply(player) for player in others]
                for text in heavy_messages(rng):
                    heavy.type(text)
                waits["beside"] += [await wait_for_reply(player) for player in others]
    figures = {f"{name}_median_s": median(times) for name, times in waits.items()}
    figures["worst_delay_s"] = max(waits["beside"]) - figures["alone_median_s"]
    return {name: round(seconds, 3) for name, seconds in figures.items()}


if __name__ == "__main__":
    print(json.dumps(asyncio.run(measure())))
