"""What a study ran on: the software's version, the settings and the models."""

import hashlib
import json
from importlib.metadata import version
from pathlib import Path

from sqlite_utils import Database

from crs.embeddings import BASE_MODEL, BASE_REVISION
from crs.settings import PUBLIC, Settings
from crs.store.writes import apply, insert

_PACKAGE = Path(__file__).parents[1]
_PATHS = {"db", "catalogs", "estimator_weights", "reader_weights", "consent_file", "debrief_file"}
_PRIVATE = {"guild_id", "moderator_roles", "researcher_roles", "alert_channel", "contact", "completion_codes"}


def _sha256(file: Path) -> str | None:
    return hashlib.sha256(file.read_bytes()).hexdigest() if file.is_file() else None


def provenance(settings: Settings) -> dict[str, str]:
    """The columns of `runs` that say what is running."""
    models = {
        "reader_base": f"{BASE_MODEL}@{BASE_REVISION}",
        "reader_weights": _sha256(settings.reader_weights or _PACKAGE / "recommender/reader/weights.safetensors"),
        "estimator_weights": _sha256(settings.estimator_weights or _PACKAGE / "knowledge/weights.json"),
        "embedding_model": settings.embedding_model,
    }
    shown = settings.model_dump_json(include=PUBLIC.keys() - _PATHS - _PRIVATE - {"completion_url"})
    return {"version": version("recquest"), "settings": shown, "models": json.dumps(models)}


def note_run(db: Database, settings: Settings, origin: str, now: float) -> None:
    running = provenance(settings)
    sql = "SELECT version, settings, models FROM runs WHERE origin = ? ORDER BY id DESC LIMIT 1"
    if db.execute(sql, [origin]).fetchone() != tuple(running.values()):
        apply(db, [insert("runs", {"started_at": now, "origin": origin, **running})])
