"""Seconds to import the release and to evaluate 5,000 games, CPU milliseconds for one live estimate and for picking
probes, and whom the adaptive style adapts to on the release."""

import argparse
import asyncio
import json
import os
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from crs.catalog.load import Library
from crs.knowledge.corpus import load_corpus
from crs.knowledge.estimate import LEVELS, Estimate, Estimator, Transcript
from crs.knowledge.evaluation import REPEATS
from crs.knowledge.fitting import norms_of
from crs.knowledge.folds import Split, folds_of
from crs.knowledge.methods import build_estimator
from crs.knowledge.probe_evaluation import fit_fold, probed_folds
from crs.knowledge.probing import probe_positions
from crs.knowledge.reader import Reader
from crs.knowledge.table import tabulate
from crs.recommender.conversation import Conversation
from crs.recommender.request import Request
from crs.recommender.style import toned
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


def last_tone(estimates: list[Estimate]) -> str:
    """Each turn is worded by the estimate that was made after the turn before."""
    conversation = Conversation()
    for turn, estimate in enumerate(estimates[1:-1], 2):
        conversation = toned(conversation.changed(turn=turn), "adaptive", estimate, Request(frozenset()))
    return conversation.tone


def adapting(settings: Settings, method: str, split: Split) -> dict[str, dict[str, float]]:
    """By quiz label, the share of games that end in each tone. Estimates are out of fold, with a probe a turn."""
    library, tones = Library(), defaultdict(Counter)
    with closing(open_database(settings.db)) as db:
        games = load_corpus(db, settings, with_discord=False).games
    table = tabulate(games, library)
    for fold in probed_folds(folds_of(games, split, REPEATS), 3, settings):
        norms = norms_of(fold.teachers, library)
        reader = Reader(method, fit_fold(fold, table, norms), library, norms)
        for game in fold.scored:
            tones[game.level][last_tone(reader.every_turn(game.transcript))] += 1
    return {
        level: {tone: round(tones[level][tone] / tones[level].total(), 2) for tone in ("guided", "technical")}
        for level in LEVELS
    }


def picking(path: Path) -> dict[str, float]:
    catalog, times = Library()["laptop"], []
    with closing(open_database(path)) as db:
        for _ in range(20):
            started = time.process_time()
            probe_positions(db, catalog, 3)
            times.append(1000 * (time.process_time() - started))
    return {"pick_probes_ms": round(float(np.median(times)), 2)}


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
        release = Settings(db=folder / "recquest.db")
        figures |= live(release) | {
            "adaptive_without_probes": adapting(release, "transcript", "folds"),
            "adaptive_with_probes": adapting(release, "transcript+probes", "folds"),
            "adaptive_with_unseen_probes": adapting(release, "transcript+probes", "domains"),
        }
        if options.games:
            large = ("--db", fill(folder / "large.db", options.games))
            figures |= picking(large[1])
            figures |= timed("evaluate", "estimator", "evaluate", "--discord-permission", *large, folder=folder)
            figures |= timed("estimate", "estimate", "--redo", *large, folder=folder)
    print(json.dumps(figures, indent=None if options.json else 1))


if __name__ == "__main__":
    main()
