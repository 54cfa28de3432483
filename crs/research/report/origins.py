"""The software, settings and models behind the data."""

import json
from collections.abc import Iterator, Mapping
from importlib.metadata import version
from itertools import pairwise
from typing import Any

from sqlite_utils import Database

from crs.research.report.measures import NONE
from crs.research.report.page import Table

_ABOUT = "SELECT exported_at, version, settings, models FROM about"
_RUNS = """
SELECT id, strftime('%Y-%m-%d %H:%M', started_at, 'unixepoch') AS started, origin, version, settings, models,
       (SELECT count(*) FROM game_runs WHERE run_id = id) AS games FROM runs ORDER BY id"""


def _parsed(row: dict[str, Any]) -> dict[str, Any]:
    return row | {key: json.loads(row[key] or "{}") for key in ("settings", "models")}


def load_origins(db: Database) -> dict[str, Any]:
    about, runs = _parsed(next(db.query(_ABOUT))), list(map(_parsed, db.query(_RUNS)))
    return {"report_version": version("recquest"), "export": about, "runs": runs}


def declared_arms(origins: Mapping[str, Any]) -> list[str]:
    """In the order in which the study last listed them."""
    newest_first = [*reversed(origins["runs"]), origins["export"]]
    return [arm for record in newest_first for arm in record["settings"].get("arms", {})]


def _flattened(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in values.items():
        if isinstance(value, dict) and value:
            yield from _flattened(value, f"{prefix}{name}.")
        elif value is not None:
            yield prefix + name, value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _facts(record: Mapping[str, Any]) -> dict[str, str]:
    """Questionnaires have sections of their own."""
    settings = {name: value for name, value in record["settings"].items() if name != "questionnaires"}
    return dict(_flattened({"version": record["version"], "models": record["models"], **settings}))


def _changes(runs: list[dict[str, Any]]) -> Iterator[list[object]]:
    for before, run in pairwise(runs):
        old, new = _facts(before), _facts(run)
        changed = [name for name in old | new if old.get(name) != new.get(name)]
        yield from ([run["id"], name, old.get(name, NONE), new.get(name, NONE)] for name in changed)


def origin_tables(origins: Mapping[str, Any]) -> list[Table]:
    runs, export = origins["runs"], origins["export"]
    versions = [["This report", origins["report_version"]], ["The data's export", export["version"] or "not recorded"]]
    starts = [
        [
            run["id"],
            run["started"],
            run["origin"],
            run["version"],
            NONE if (seed := run["settings"].get("seed")) is None else seed,
            f"{run['games']:,}",
        ]
        for run in runs
    ]
    caption = "Settings and models of the first run" if runs else "Settings and models when the data was exported"
    return [
        Table("RecQuest's version", ["Made", "Version"], versions, 2),
        Table("Starts of the study", ["Run", "Started, UTC", "Front end", "Version", "Seed", "Games"], starts, 4),
        Table(caption, ["Name", "Value"], list(_facts(runs[0] if runs else export).items()), 2, folded=True),
        Table("What later runs changed", ["Run", "Name", "Before", "After"], list(_changes(runs)), 4, folded=True),
    ]
