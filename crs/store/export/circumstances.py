"""What made an export, and what each of its games ran on."""

import json
from datetime import UTC, datetime

from sqlite_utils import Database

from crs.knowledge.methods import method_with
from crs.knowledge.standing_in import STAND_IN
from crs.settings import Settings
from crs.store.provenance import provenance, public_name
from crs.store.writes import Row, apply, insert

_SEEDS = """
SELECT json_extract(state, '$.study_game.id'), json_extract(state, '$.study_game.conversation.seed') FROM progress"""
_ESTIMATOR = "SELECT method FROM estimates GROUP BY method ORDER BY method = ? DESC, count(*) DESC LIMIT 1"
_GAMES = """
SELECT games.id, (SELECT max(id) FROM runs WHERE runs.origin = participants.origin AND started_at <= games.started_at),
       json_extract(games.settings, '$.estimator'), json_extract(games.settings, '$.probes'),
       (SELECT json_group_array(DISTINCT method) FROM estimates WHERE game_id = games.id)
FROM games JOIN participants ON participants.id = participant_id"""


def game_seeds(source: Database) -> dict[str, int]:
    return dict(source.execute(_SEEDS).fetchall())


def add_about(db: Database, settings: Settings, earlier: Row | None) -> None:
    """`earlier` is the row of the export that is being converted, whose origin is not this program's to restate."""
    about = earlier or {
        "exported_at": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
        "estimator": public_name(settings.estimator),
        "novice_percentile": settings.novice_percentile,
        "expert_percentile": settings.expert_percentile,
        **provenance(settings),
    }
    (estimator,) = db.execute(_ESTIMATOR, [about["estimator"]]).fetchone() or [about["estimator"]]
    apply(db, [insert("about", {**about, "estimator": estimator})])
    db.execute("UPDATE about SET settings = public_settings(settings) WHERE settings NOT NULL")


def _shown(own: str | None, probes: int, default: str, stored: list[str]) -> str | None:
    """A game's own method, or what stood in for it throughout. Imported and early games name none."""
    live = [method_with(method, probes) for method in (own, STAND_IN)] if own else []
    return next((method for method in (*live, default) if method in stored), None)


def add_game_runs(db: Database, seeds: dict[str, int]) -> None:
    (default,) = db.execute("SELECT estimator FROM about").fetchone()
    rows = [
        (game, run, _shown(own, probes or 0, default, json.loads(stored)), seeds.get(game))
        for game, run, own, probes, stored in db.execute(_GAMES)
    ]
    db.conn.executemany("INSERT INTO game_runs VALUES (?, ?, ?, ?)", rows)
