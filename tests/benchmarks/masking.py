"""How many invented details an export hides, what else it alters, and how long 10,000 games take.

RECQUEST_TEST_DATA=DIR python -m tests.benchmarks.masking [--games 10000] [--show] [--json]

The cases in masking_cases/ are model-written and invented. {Braces} mark a detail, which counts as masked only when
none of its words or numbers is left. A line without braces names products, and must come through unchanged.
"""

import argparse
import json
import os
import random
import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from crs.catalog.load import Library
from crs.research.release import import_release
from crs.settings import Settings
from crs.store.export.snapshot import snapshot
from tests.benchmarks.data import timed
from tests.benchmarks.fill import fill

CASES = Path(__file__).with_name("masking_cases")
DETAIL = re.compile(r"\{(.+?)\}")
TYPED = "SELECT text FROM messages WHERE kind IN ('typed', 'reason') ORDER BY id"
REPLIES = "SELECT text FROM messages WHERE kind = 'reply' ORDER BY id"
TITLE_TALK = ("Is the {} any good?", "thanks, {} it is", "I'll go with {}", "{} sounds right", "it's {} for me")


def before_and_after(path, query):
    with (
        closing(sqlite3.connect(path)) as db,
        TemporaryDirectory() as folder,
        snapshot(Settings(db=path), Path(folder)) as (out, _),
    ):
        return [(old, new) for (old,), (new,) in zip(db.execute(query), out.execute(query), strict=True)]


def exported(texts):
    """Each text as the comment of a game of its own."""
    with TemporaryDirectory() as folder, closing(sqlite3.connect(path := fill(Path(folder) / "study.db", 1))) as db:
        with db:
            db.executemany(
                "INSERT INTO games (id, participant_id, mode, domain, comment) "
                "SELECT ?, id, 'practice', 'laptop', ? FROM participants",
                [(f"{number:06}", text) for number, text in enumerate(texts)],
            )
        return [
            new for _, new in before_and_after(path, "SELECT comment FROM games WHERE mode = 'practice' ORDER BY id")
        ]


def words(text):
    return set(re.findall(r"[^\W_]+", text.lower()))


def faults(lines):
    """The details that were left, and the lines about products that were altered."""
    left, altered = [], []
    for line, out in zip(lines, exported([DETAIL.sub(r"\1", line) for line in lines]), strict=True):
        shown = words(re.sub(r"\[[a-z]+\]", " ", out)) - words(DETAIL.sub(" ", line))
        left += [f"{detail} -> {out}" for detail in DETAIL.findall(line) if words(detail) & shown]
        if not DETAIL.search(line) and out != line:
            altered.append(f"{line} -> {out}")
    return left, altered


def title_lines():
    library = Library()
    titles = [item.title for name in library.folders for item in library[name].items]
    return [talk.format(form) for title in titles for form in (title, title.lower()) for talk in TITLE_TALK]


def make_distinct(path, release):
    """Give every message a real message's words and a figure, so that none repeats."""
    rng = random.Random(0)
    with closing(sqlite3.connect(release)) as real, closing(sqlite3.connect(path)) as db, db:
        texts = {kind: real.execute(query).fetchall() for kind, query in (("typed", TYPED), ("reply", REPLIES))}
        rows = db.execute("SELECT id, kind FROM messages").fetchall()
        changes = [(f"{rng.choice(texts[kind])[0]} ${key:,}", key) for key, kind in rows]
        db.executemany("UPDATE messages SET text = ? WHERE id = ?", changes)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=10_000, help="0 skips the timing.")
    parser.add_argument("--show", action="store_true", help="Also list each fault.")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if not (data := os.environ.get("RECQUEST_TEST_DATA")):
        sys.exit("Set RECQUEST_TEST_DATA to the folder that holds recquest-release/.")
    figures, listed = {}, []
    sets = {file.stem: file.read_text(encoding="utf-8").splitlines() for file in sorted(CASES.glob("*.txt"))}
    for name, lines in (sets | {"catalogue_titles": title_lines()}).items():
        left, altered = faults(lines)
        if details := len(DETAIL.findall("\n".join(lines))):
            figures[f"{name}_details_masked"] = f"{details - len(left)} of {details}"
        figures[f"{name}_product_lines_altered"] = f"{len(altered)} of {sum('{' not in line for line in lines)}"
        listed += left + altered
    with TemporaryDirectory() as name:
        folder = Path(name)
        import_release(Path(data) / "recquest-release", Settings(db=folder / "release.db"))
        for kind, query in (("messages", TYPED), ("replies", REPLIES)):
            pairs = before_and_after(folder / "release.db", query)
            altered = [new for old, new in pairs if old != new]
            figures[f"release_{kind}_altered"] = f"{len(altered)} of {len(pairs)}"
            listed += altered
        if options.games:
            db = fill(folder / "large.db", options.games)
            figures |= timed("export_filled", "export", "filled.db", "--db", db, folder=folder)
            make_distinct(db, folder / "release.db")
            figures |= timed("export_distinct", "export", "distinct.db", "--db", db, folder=folder)
    if options.show:
        print("\n".join(listed), file=sys.stderr)
    print(json.dumps(figures, indent=None if options.json else 1))


if __name__ == "__main__":
    main()
