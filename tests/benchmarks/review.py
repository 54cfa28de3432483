"""How often flags are raised, on whom, and how long the moderators' reads take in a large study."""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import yaml

from bot.chat import Chat
from crs.catalog.load import Library
from crs.research.release import import_release
from crs.settings import Settings
from crs.store.database import open_database
from crs.study.flags import flags
from crs.study.model_prose import reads_like_a_model
from crs.study.stated_needs import few_stated, story_clues
from tests.benchmarks.fill import fill
from tests.study.people import NEEDS, Venue

WINS = """SELECT id, domain, target_id, story_length FROM games
          WHERE outcome = 'found' AND target_verified AND story_length NOT NULL"""


def caught(file):
    styles = yaml.safe_load(file.read_text(encoding="utf-8"))
    return {style: f"{sum(map(reads_like_a_model, games))} of {len(games)}" for style, games in styles.items()}


def counted(path):
    with closing(open_database(path, create=False)) as db:
        started = time.perf_counter()
        counts = Counter(name for _, name in flags(db))
        return {"games": db["games"].count, "seconds": round(time.perf_counter() - started, 2), **counts}


async def replayed_wins(settings):
    """The release's winners, as our reader takes their words, held against the counterpart of their story."""
    chat, library, verdicts = Chat(settings), Library(), []
    with closing(open_database(settings.db)) as db:
        for game, domain, target, length in db.execute(WINS).fetchall():
            sql = "SELECT text FROM messages WHERE game_id = ? AND kind = 'typed' ORDER BY id"
            typed, held = [text for (text,) in db.execute(sql, [game])], set()
            for text in typed:
                line = {"game": game, "domain": domain, "target": target, "seed": 0, "text": text}
                answer = await chat.answer(json.dumps(line).encode())
                held |= {one["attribute"] for one in answer["preferences"] + answer["parked"]}
            verdicts.append(few_stated(story_clues(library[domain], target, length), held, " ".join(typed)))
    return f"{sum(verdicts)} of {len(verdicts)}"


async def seconds(work):
    started = time.perf_counter()
    await work
    return round(time.perf_counter() - started, 3)


async def turns_during(player, work):
    task, waits = asyncio.ensure_future(work), []
    while not task.done():
        waits.append(await seconds(player.say(NEEDS)))
    await task
    return {"median_s": round(statistics.median(waits), 3), "longest_s": max(waits)}


async def at_scale(folder, games):
    fill(folder / "study.db", games, arms=("first", "second"))
    with closing(open_database(folder / "study.db")) as db:  # without the catalogues, no story's needs are known
        library = Library()
        db["catalogs"].insert_all(
            {"version": library[name].version, "content": library[name].model_dump_json()} for name in library.folders
        )
    figures, venue = {"flags": counted(folder / "study.db")}, Venue(folder)
    player = await (await venue.person().begin()).see_two()
    figures["turns_alone"] = await turns_during(player, asyncio.sleep(2))
    figures["lookup_s"] = await seconds(venue.moderator.look_up(player.account))
    for name, read in (("status", venue.moderator.status), ("roster", venue.moderator.roster)):
        figures[f"{name}_s"] = await seconds(read())
        figures[f"{name}_again_s"] = await seconds(read())
        figures[f"turns_during_{name}"] = await turns_during(player, read())
    await venue.service.close()
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", type=Path, help="The authors' release, for the flags on real people.")
    parser.add_argument("--simulated", type=Path, help="A database that `recquest simulate` wrote.")
    parser.add_argument("--games", type=int, default=10_000, help="0 skips the timings.")
    options = parser.parse_args()
    written = sorted(Path(__file__).with_name("model_messages").glob("*.yaml"))
    figures = {"model_written_games_caught": {file.stem: caught(file) for file in written}}
    with tempfile.TemporaryDirectory() as name:
        if options.release:
            settings = Settings(db=Path(name) / "release.db")
            import_release(options.release, settings)
            figures["release"] = counted(settings.db) | {"replayed_wins": asyncio.run(replayed_wins(settings))}
        if options.simulated:
            figures["simulated"] = counted(options.simulated)
        if options.games:
            figures["at_scale"] = asyncio.run(at_scale(Path(name), options.games))
    print(json.dumps(figures, indent=1))


if __name__ == "__main__":
    main()
