"""The files that `recquest init` writes, generated from the settings so that they can't drift."""

import json
import secrets
from collections.abc import Mapping
from pathlib import Path

from dotenv import dotenv_values

from bot.new_files import write_new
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
    "web_url": '"https://study.example.org"',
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
QUESTIONNAIRE = """\
# A longer questionnaire is easier to write as a table, here at the end, in place of the line `questionnaires` above.
# `when` is before (the quiz) or after (the game). docs/questionnaires.md has every type of question.
#
# [questionnaires.experience]
#   when = "after"
#   items = [
#     "The recommender understood me.",
#     { text = "I had to repeat myself.", reverse = true },
#     { key = "again", text = "Would you use it again?", type = "single", options = ["Yes", "No"] },
#     { key = "why", text = "Why, or why not?", type = "text", required = false },
#   ]
"""
ENV = Path(".env")
STAFF_SECRETS = ("RECQUEST_MODERATOR_SECRET", "RECQUEST_RESEARCHER_SECRET")


def _toml(value: object) -> str:
    return json.dumps(str(value) if isinstance(value, Path) else value, ensure_ascii=False)


def default_of(name: str) -> str:
    return _toml(PUBLIC[name].default)


def _entry(name: str, chosen: Mapping[str, object]) -> str:
    description = f"# {PUBLIC[name].description}"
    if name in chosen:
        return f"{description}\n{name} = {_toml(chosen[name])}"
    if name == "engine" and chosen.get("model_picks"):
        return f'{description} model_picks needs this line, which sends messages to the model.\n# engine = "openai"'
    if name in EXAMPLES:
        return f"{description} Example:\n# {name} = {EXAMPLES[name]}"
    return f"{description}\n# {name} = {default_of(name)}"


def _study_toml(chosen: Mapping[str, object]) -> str:
    head = (
        "# RecQuest's settings. Remove the # before a line to change it; RECQUEST_<NAME> overrides any of them.\n"
        "# A value is the default unless it is marked as an example. `recquest doctor` lists the ids that you need."
    )
    entries = [_entry(name, chosen) for name in dict.fromkeys([*FIRST, *PUBLIC])]
    return "\n\n".join([head, *entries, QUESTIONNAIRE])


def add_staff_secrets() -> list[str]:
    """Those that .env lacks. Returns their names."""
    present = {name.upper() for name, value in dotenv_values(ENV).items() if value}
    if missing := [name for name in STAFF_SECRETS if name not in present]:
        ENV.touch(0o600)
        ENV.chmod(0o600)
        with ENV.open("a", encoding="utf-8") as file:
            file.write("\n# For /staff, in a browser:\n")
            file.writelines(f"{name}={secrets.token_hex(24)}\n" for name in missing)
    return missing


def write_starter(config: Path, chosen: Mapping[str, object], materials: Mapping[Path, str]) -> list[Path]:
    """Returns the files and folders written. Secrets and texts that exist are kept, and nothing is overwritten."""
    tops = list(dict.fromkeys(Path(path.parts[0]) for path in materials))
    for path in (config, *tops):
        if path.exists():
            raise UserError(f"{path} already exists. Edit it, or move it away to start again.")
    texts = {ENV: SECRETS, Path("consent.txt"): CONSENT, Path("debrief.txt"): DEBRIEF}
    files = {config: _study_toml(chosen)} | {path: text for path, text in texts.items() if not path.exists()}
    write_new({**files, **materials}, private=ENV)
    add_staff_secrets()
    return [*files, *tops]
