"""What a study ran on: the software's version, the settings and the models. All of it may be published."""

import hashlib
import json
import re
import sys
from importlib.metadata import version
from pathlib import Path, PureWindowsPath
from typing import Any, get_args

from sqlite_utils import Database

from crs.embeddings import BASE_MODEL, BASE_REVISION
from crs.knowledge.methods import TUNED, plugins_among
from crs.settings import PUBLIC, Settings
from crs.store.writes import apply, insert

_PACKAGE = Path(__file__).parents[1]
_PATHS = {name for name, field in PUBLIC.items() if Path in (field.annotation, *get_args(field.annotation))}
_DISCORD_IDS = {"guild_id", "moderator_roles", "researcher_roles", "alert_channel"}
_PRIVATE = _PATHS | _DISCORD_IDS | {"contact", "web_url", "completion_codes", "completion_url"}
_MAY_NAME_A_PATH = {"estimator", "embedding_model", "model"}
_OUTSIDE_PATH = re.compile(rf"({TUNED})?((?:[/\\~]|\.\.|[A-Za-z]:[/\\]).*)", re.DOTALL)
_WEIGHTS = (".safetensors", ".bin")


def public_name(name: str) -> str:
    """A path that leads outside the study's folder keeps its last part, and a mark that tells it from a namesake."""
    if not (found := _OUTSIDE_PATH.fullmatch(name)):
        return name
    prefix, path = found.groups("")
    return f"{prefix}{PureWindowsPath(path).name}#{hashlib.sha256(path.encode()).hexdigest()[:4]}"


def without_paths(settings: dict[str, Any]) -> dict[str, Any]:
    """A study's settings, an arm's or a game's."""
    named = {key: public_name(name) for key in _MAY_NAME_A_PATH if isinstance(name := settings.get(key), str)}
    arms = {arm: without_paths(rules) for arm, rules in settings.get("arms", {}).items()}
    return settings | named | ({"arms": arms} if arms else {})


def _sha256(file: Path) -> str | None:
    try:
        with file.open("rb") as content:
            return hashlib.file_digest(content, "sha256").hexdigest()
    except OSError:
        return None


def _weights_in(folder: Path) -> dict[str, str | None]:
    return {file.name: _sha256(file) for file in sorted(folder.glob("*")) if file.suffix in _WEIGHTS}


def _source_of(plugin: str) -> str | None:
    """The hash of its module, which is looked for without being run."""
    module = plugin.partition(":")[0].replace(".", "/")
    files = (Path(folder, module + end) for folder in (*sys.path, ".") for end in ("/__init__.py", ".py"))
    return next(filter(None, map(_sha256, files)), None)


def _models(settings: Settings) -> dict[str, object]:
    base, embedding = f"{BASE_MODEL}@{BASE_REVISION}", settings.embedding_model
    rules = [settings.rules(arm) for arm in (None, *settings.arms)]
    named = sorted({name for rule in rules for name in (rule.estimator, rule.policy) if name})
    tuned = {name: name.removeprefix(TUNED) for name in named if name.startswith(TUNED)}
    folders = {name: Path(folder).expanduser() for name, folder in ({embedding: embedding} | tuned).items()}
    return {
        "reader_base": base,
        "reader_weights": _sha256(settings.reader_weights or _PACKAGE / "recommender/reader/weights.safetensors"),
        "estimator_weights": _sha256(settings.estimator_weights or _PACKAGE / "knowledge/weights.json"),
        "embedding_model": base if embedding == BASE_MODEL else public_name(embedding),
        "chat_models": sorted({public_name(rule.model or "") for rule in rules if rule.engine == "openai"}),
        "model_folders": {public_name(name): _weights_in(path) for name, path in folders.items() if path.is_dir()},
        "plugins": {name: _source_of(name) for name in plugins_among(named)},
    }


def provenance(settings: Settings) -> dict[str, str]:
    """The columns of `runs` that say what is running."""
    shown = without_paths(settings.model_dump(mode="json", include=PUBLIC.keys() - _PRIVATE))
    return {"version": version("recquest"), "settings": json.dumps(shown), "models": json.dumps(_models(settings))}


def note_run(db: Database, settings: Settings, origin: str, now: float) -> None:
    running = provenance(settings)
    sql = "SELECT version, settings, models FROM runs WHERE origin = ? ORDER BY id DESC LIMIT 1"
    if db.execute(sql, [origin]).fetchone() != tuple(running.values()):
        apply(db, [insert("runs", {"started_at": now, "origin": origin, **running})])
