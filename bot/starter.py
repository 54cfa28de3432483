"""The files that `recquest init` writes, generated from the settings so that they can't drift."""

import json
from pathlib import Path

from crs.errors import UserError
from crs.settings import PUBLIC
from crs.study.texts import CONSENT, DEBRIEF

# What to show for a setting whose default is "none".
EXAMPLES = {
    "catalogs": '"my-catalogues"',
    "seed": "1",
    "probes": "3",
    "questionnaires": '{ trust = { when = "after", items = ["I trusted the recommender.", "It understood me."] } }',
    "arms": '{ control = {}, adapted = { style = "adaptive" } }',
    "estimator_weights": '"estimator.json"',
    "reader_weights": '"reader.safetensors"',
    "guild_id": "123456789012345678",
    "moderator_roles": "[123456789012345678]",
    "researcher_roles": "[123456789012345678]",
    "alert_channel": "123456789012345678",
    "max_participants": "500",
    "max_daily_spend": "5.0",
    "consent_file": '"consent.txt"',
    "debrief_file": '"debrief.txt"',
    "completion_codes": '{ found = "C1", missed = "C2", timeout = "C3", technical = "C4" }',
    "temperature": "0.7",
}
FIRST = ("guild_id", "moderator_roles", "researcher_roles", "alert_channel", "contact")

SECRETS = """\
# Secrets. Keep this file out of version control.
DISCORD_TOKEN=
# Only for engine = "openai":
OPENAI_API_KEY=
OPENAI_BASE_URL=
"""


def default_of(name: str) -> str:
    default = PUBLIC[name].default
    return json.dumps(str(default) if isinstance(default, Path) else default, ensure_ascii=False)


def _study_toml() -> str:
    lines = [
        "# RecQuest's settings. Remove the # before a line to change it; RECQUEST_<NAME> overrides any of them.",
        "# A value is the default unless it is marked as an example. `recquest doctor` lists the ids that you need.",
    ]
    for name in dict.fromkeys([*FIRST, *PUBLIC]):
        example = " Example:" if name in EXAMPLES else ""
        lines += ["", f"# {PUBLIC[name].description}{example}", f"# {name} = {EXAMPLES.get(name) or default_of(name)}"]
    return "\n".join(lines) + "\n"


def write_starter(config: Path) -> list[Path]:
    """Returns the files written. Nothing is overwritten."""
    if config.exists():
        raise UserError(f"{config} already exists. Edit it, or move it away to start again.")
    files = {config: _study_toml(), Path(".env"): SECRETS, Path("consent.txt"): CONSENT, Path("debrief.txt"): DEBRIEF}
    new = [path for path in files if not path.exists()]
    for path in new:
        path.touch(0o600 if path.name == ".env" else 0o666)
        path.write_text(files[path].rstrip() + "\n", encoding="utf-8")
    return new
