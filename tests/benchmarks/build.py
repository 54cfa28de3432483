"""How long `catalog build` takes, in how much memory, and how fast a large built catalogue answers.

Run as `python -m tests.benchmarks.build [csv] [long_csv] [listings] [turn] --json`.
The files are generated from a seed.
"""

import argparse
import asyncio
import gzip
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from crs.catalog.load import load_catalog
from crs.recommender.conversation import Conversation
from crs.recommender.game import Game
from crs.recommender.turn import Recommender
from crs.settings import Settings
from tests.catalog.conftest import phone_rows, write_csv

PROSE = "bright sturdy slim travel office gift fast quiet glass metal signal pocket everyday classic light".split()  # noqa: SIM905
MESSAGES = (
    "something light, under ${price}",
    "at least 8GB RAM and an OLED panel",
    "cheaper",
    "does it have NFC?",
    "not Talmo, and I take {price} photos a month",
    "show me another one",
)


def build(file, out, *options):
    """Run the command in a process of its own, so that its start-up and its memory count."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "bot", "catalog", "build", file, "--out", out, "--no-llm", *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, "the build failed"
    return {
        "file_mb": round(file.stat().st_size / 1e6),
        "seconds": round(time.perf_counter() - start, 1),
        "cpu_seconds": round(usage.ru_utime + usage.ru_stime, 1),
        "peak_mb": round(usage.ru_maxrss / 1024),
    }


def listings(folder):
    """200,000 rows in Amazon's shape, of about 2.5 KB each."""
    rng, (header, *rows) = random.Random(0), phone_rows(200_000)
    with gzip.open(file := folder / "meta.jsonl.gz", "wt", compresslevel=1) as out:
        for number, (brand, model, price, image, *details) in enumerate(rows):
            listing = {
                "title": f"{brand} {model} {' '.join(rng.choices(PROSE, k=15))}",
                "features": [" ".join(rng.choices(PROSE, k=25)) for _ in range(5)],
                "description": [" ".join(rng.choices(PROSE, k=100))],
                "price": float(price[1:].replace(",", "")) if rng.random() < 0.4 else None,
                "images": [{"thumb": image, "large": image, "hi_res": image, "variant": "MAIN"}] * 4,
                "store": brand,
                "categories": ["Electronics", "Phones"],
                "details": dict(zip(header[4:], map(str, details), strict=True)),
                "parent_asin": f"B{number:09}",
            }
            print(json.dumps(listing), file=out)
    return build(file, folder / "phones", "--category", "Phones")


def table(folder, rows):
    return build(write_csv(phone_rows(rows), folder / "phones.csv"), folder / "phones")


async def turns(catalog):
    settings = Settings(engine="local")
    recommender, times = Recommender(settings), []
    start = time.perf_counter()
    await recommender.warm(catalog)
    warm = time.perf_counter() - start
    for seed in range(20):
        game = Game(catalog, catalog.items[seed].id, settings.rules(), Conversation(seed=seed))
        for message in MESSAGES:
            start = time.perf_counter()
            game = (await recommender.respond(game, message.format(price=400 + 25 * seed))).game
            times.append(1000 * (time.perf_counter() - start))
    cuts = statistics.quantiles(times, n=20)
    return {"warm_seconds": round(warm, 1), "median_ms": round(cuts[9], 1), "p95_ms": round(cuts[18], 1)}


def turn(folder):
    built = build(write_csv(phone_rows(20_000), folder / "phones.csv"), folder / "phones", "--keep", "20000")
    catalog = load_catalog(folder / "phones")
    return {"items": len(catalog.items), "build": built} | asyncio.run(turns(catalog))


PARTS = {
    "csv": lambda folder: table(folder, 5_000),
    "long_csv": lambda folder: table(folder, 200_000),
    "listings": listings,
    "turn": turn,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--json", action="store_true")
    arguments, figures = parser.parse_args(), {}
    for part in arguments.parts:
        with tempfile.TemporaryDirectory() as scratch:
            figures[part] = PARTS[part](Path(scratch))
    print(json.dumps(figures, indent=None if arguments.json else 2))
