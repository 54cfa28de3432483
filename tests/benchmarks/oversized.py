"""Seconds and peak memory until each oversized input is refused. The inputs take up to 2 GB of disk, one at a time."""

import argparse
import gzip
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

CATALOGUE = Path(__file__).parents[2] / "catalogs" / "laptop"
MB = 10**6
BUILD, CHECK = "catalog build {} --out built", "catalog check mine"
CHAT_LINE = b'{"game": "g", "domain": "laptop", "text": "light"}\n'
LISTING, HEADER = b'{"title": "Mini", "price": 3}\n', b"Name,Price\n"
ALIASES = b"a0: &a0 [x]\n" + b"".join(b"a%d: &a%d [*a%d, *a%d]\n" % (n + 1, n + 1, n, n) for n in range(40))


@dataclass(frozen=True)
class Case:
    """A file of `start`, and then `piece` over and over. With no file, the bytes are piped to the command."""

    command: str
    file: str | None
    piece: bytes
    megabytes: int
    start: bytes = b""
    setting: str = "UNUSED"


def listing(lists):
    return b'{"title": "Mini", "parts": [%s[]]}\n' % (b"[]," * lists)


CASES = {
    "gzip, one line of commas": Case(BUILD, "a.csv.gz", b",", 390),
    "gzip, 19 MB JSON lines": Case(BUILD, "a.jsonl.gz", b'{"title": "%s"}\n' % (b"x" * 19 * MB), 7000),
    "gzip, 1.8 MB JSON lines of lists": Case(BUILD, "a.jsonl.gz", listing(600_000), 2000),
    "gzip, 45 KB JSON lines": Case(BUILD, "a.jsonl.gz", b'{"title": "%s"}\n' % (b"x" * 45_000), 2000),
    "a JSON line, then other lines": Case(BUILD, "a.jsonl", b"not JSON\n", 2000, LISTING),
    "a JSON line, then empty lines": Case(BUILD, "a.jsonl.gz", b"\n", 2000, LISTING),
    "CSV, short rows": Case(BUILD, "a.csv.gz", b"a,1\n", 390, HEADER),
    "CSV, rows of commas": Case(BUILD, "a.csv.gz", b"," * 1999 + b"\n", 390, HEADER),
    "CSV, 2,000 full columns": Case(BUILD, "a.csv.gz", b"abc," * 1999 + b"d\n", 190, b"Name," * 1999 + b"Price\n"),
    "CSV, 2 GB": Case(BUILD, "a.csv.gz", b"x" * 997 + b",1\n", 2000, HEADER),
    "CSV, a quotation never closed": Case(BUILD, "a.csv.gz", b"x" * 999 + b"\n", 390, HEADER + b'"'),
    "items.csv": Case(CHECK, "mine/items.csv", b"a,b\n", 1000),
    "YAML, long": Case(CHECK, "mine/quiz.yaml", b"- a\n", 1000),
    "YAML, deep": Case(CHECK, "mine/schema.yaml", b"[", 1),
    "YAML, aliases": Case(CHECK, "mine/stories.yaml", b"\n", 1, ALIASES),
    "YAML, faults": Case(CHECK, "mine/stories.yaml", b"-         {}\n", 1, b"targets:\n"),
    "release": Case("import-recquest release", "release/dialogues/a.json", b" ", 1000),
    "weights": Case("chat", "weights.json", b" ", 1000, setting="RECQUEST_ESTIMATOR_WEIGHTS"),
    "reader's weights": Case("chat", "weights.safetensors", b" ", 1000, setting="RECQUEST_READER_WEIGHTS"),
    "consent": Case("play", "consent.txt", b"x", 1000, setting="RECQUEST_CONSENT_FILE"),
    "study.toml": Case("chat", "study.toml", b"#", 1000),
    "chat, one line": Case("chat", None, b"x", 3000),
    "terminal, one line": Case("play", None, b"x", 3000),
}


def content(case, pack=bytes):
    """Gzip members can be joined, so one block is packed once."""
    block = case.piece * max(1, MB // len(case.piece))
    return [pack(case.start), *[pack(block)] * (case.megabytes * MB // len(block))]


def measure(case, folder):
    shutil.copytree(CATALOGUE, folder / "mine")
    if case.file:
        (folder / case.file).parent.mkdir(parents=True, exist_ok=True)
        with (folder / case.file).open("wb") as file:
            file.writelines(content(case, gzip.compress if case.file.endswith(".gz") else bytes))
    command = [sys.executable, "-m", "bot", *case.command.format(case.file).split()]
    env, started = os.environ | {case.setting: case.file or ""}, time.perf_counter()
    with (folder / "said").open("wb") as said:
        process = subprocess.Popen(command, cwd=folder, env=env, stdin=subprocess.PIPE, stdout=said, stderr=said)
        with process.stdin as typed:
            typed.writelines([CHAT_LINE] if case.file else content(case))
        _, _, usage = os.wait4(process.pid, 0)
    return {
        "seconds": round(time.perf_counter() - started, 1),
        "cpu_seconds": round(usage.ru_utime + usage.ru_stime, 1),
        "peak_mb": usage.ru_maxrss // (MB if sys.platform == "darwin" else 1000),
        "said": (folder / "said").read_text().strip().replace(f"{folder}/", "")[-130:],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="Only cases with these words in their name.")
    only = parser.parse_args().only
    for name in (name for name in CASES if only in name):
        with tempfile.TemporaryDirectory() as folder:
            print(json.dumps({"input": name} | measure(CASES[name], Path(folder))), flush=True)


if __name__ == "__main__":
    main()
