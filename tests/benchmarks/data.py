"""Seconds to export 10,000 games in each format and to report on 5,000, with questionnaires, as whole commands."""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.fill import fill
from tests.benchmarks.own_study import add_own_study

EXPORTS = {"sqlite": "out.db", "csv": "out", "csv_zip": "out.zip", "jsonl": "out.jsonl", "dialoguekit": "out.json"}


def timed(name: str, *arguments: object, folder: Path) -> dict[str, float]:
    def cpu() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    wall, used = time.perf_counter(), cpu()
    subprocess.run([sys.executable, "-m", "bot", *map(str, arguments)], cwd=folder, check=True, stdout=sys.stderr)
    return {f"{name}_s": round(time.perf_counter() - wall, 1), f"{name}_cpu_s": round(cpu() - used, 1)}


def study(path: Path, games: int) -> Path:
    return add_own_study(fill(path, games, arms=("first", "second")), "second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--export-games", type=int, default=10_000, help="0 skips the exports.")
    parser.add_argument("--report-games", type=int, default=5_000, help="0 skips the report.")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    figures = {"export_games": options.export_games, "report_games": options.report_games}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if options.export_games:
            db = study(folder / "large.db", options.export_games)
            for format, out in EXPORTS.items():
                figures |= timed(f"export_{format}", "export", out, "--db", db, folder=folder)
        if options.report_games:
            db = study(folder / "study.db", options.report_games)
            figures |= timed("report", "report", "report.html", "--db", db, folder=folder)
    print(json.dumps(figures, indent=None if options.json else 1))


if __name__ == "__main__":
    main()
