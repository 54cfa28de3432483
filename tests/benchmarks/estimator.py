"""Seconds to import the release and to evaluate 5,000 games, and CPU milliseconds for one live estimate."""

import argparse
import asyncio
import json
import os
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from crs.catalog.load import Library
from crs.knowledge.corpus import load_corpus
from crs.knowledge.estimate import Estimator, Transcript
from crs.knowledge.methods import build_estimator
from crs.settings import Settings
from crs.store.database import open_database
from tests.benchmarks.data import timed
from tests.benchmarks.fill import fill


async def milliseconds(estimator: Estimator, transcripts: list[Transcript]) -> list[float]:
    times = []
    for transcript in transcripts:
        started = time.process_time()
        await estimator.estimate(transcript)
        times.append(1000 * (time.process_time() - started))
    return times


def live(settings: Settings) -> dict[str, float]:
    with closing(open_database(settings.db)) as db:
        games = [game.transcript for game in load_corpus(db, settings, with_discord=False).games]
    estimator = build_estimator("transcript+rating", settings, Library())
    asyncio.run(milliseconds(estimator, list({game.domain: game for game in games}.values())))  # loads the catalogues
    turns = [replace(g, exchanges=g.exchanges[:end]) for g in games for end in range(1, len(g.exchanges) + 1)]
    times = asyncio.run(milliseconds(estimator, turns))
    figures = {"turn_median_ms": np.median(times), "turn_p95_ms": np.percentile(times, 95)}
    for length in (10, 100):
        stretched = [replace(game, exchanges=tuple(islice(cycle(game.exchanges), length))) for game in games[:50]]
        figures[f"turn_{length}_ms"] = np.median(asyncio.run(milliseconds(estimator, stretched)))
    return {name: round(float(value), 2) for name, value in figures.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5_000, help="Invented games to evaluate. 0 skips that.")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if not (data := os.environ.get("RECQUEST_TEST_DATA")):
        parser.error("set RECQUEST_TEST_DATA to the folder that holds recquest-release")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        figures = timed("import", "import-recquest", Path(data, "recquest-release").resolve(), folder=folder)
        figures |= live(Settings(db=folder / "recquest.db"))
        if options.games:
            large = ("--db", fill(folder / "large.db", options.games))
            figures |= timed("evaluate", "estimator", "evaluate", "--discord-permission", *large, folder=folder)
            figures |= timed("estimate", "estimate", "--redo", *large, folder=folder)
    print(json.dumps(figures, indent=None if options.json else 1))


if __name__ == "__main__":
    main()
