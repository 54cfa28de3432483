"""init, backup, restore and the handling of broken settings."""

import re
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from crs.settings import PUBLIC, load_settings
from tests.study.people import Venue


def test_init_writes_every_setting_and_each_line_works_when_uncommented(recquest):
    assert recquest("init").code == 0
    config = Path("study.toml")
    assert load_settings().discord_token is None
    config.write_text(re.sub(r"(?m)^# (\w+ = )", r"\1", config.read_text()))
    assert load_settings().model_fields_set >= PUBLIC.keys()
    again = recquest("init")
    assert again.code and "already exists" in again.err


def test_the_example_questionnaire_works_when_uncommented(recquest):
    recquest("init")
    settings, table = Path("study.toml").read_text().split("# [questionnaires.")
    Path("study.toml").write_text(f"{settings}[questionnaires.{table.replace('#', '')}")
    assert [item.type for item in load_settings().questionnaires["experience"].items][1:] == ["scale", "single", "text"]


@pytest.mark.parametrize(
    ("config", "fine"),
    [
        ("", True),
        ("guild_id = 5", False),
        ('ask_external_id = true\ncontact = " "', False),
        ('guild_id = 5\ncontact = "lab@example.org"', True),
    ],
)
def test_doctor_asks_for_a_contact_once_a_study_is_for_real_people(recquest, config, fine):
    Path("study.toml").write_text(f'domains = ["laptop"]\n{config}')
    assert recquest("doctor", "--json").lines[0]["contact"]["ok"] == fine


@pytest.mark.parametrize("table", ["", "[arms.other]"])
@pytest.mark.parametrize(("setting", "method"), [("estimator", "estimate"), ("policy", "decide")])
def test_doctor_loads_the_plug_ins_of_the_study_and_its_arms(recquest, monkeypatch, setting, method, table):
    module = f"doctored_{setting}_{len(table)}"
    Path(f"{module}.py").write_text(f"class Sound:\n    def {method}(self, given): ...\nclass Hollow: ...")
    monkeypatch.syspath_prepend(Path.cwd())

    def finding(name):
        Path("study.toml").write_text(f'domains = ["laptop"]\n{table}\n{setting} = "{name}"')
        return recquest("doctor", "--json").lines[0][setting]

    sound = finding(f"{module}:Sound")
    assert sound["ok"] and f"{module}:Sound" in sound["detail"]
    for name, cause in ((f"{module}:Hollow", f"no method `{method}`"), ("nowhere:Name", "No module named 'nowhere'")):
        broken = finding(name)
        assert not broken["ok"] and cause in broken["detail"]


def test_the_environment_overrides_the_file(monkeypatch):
    Path("study.toml").write_text("game_minutes = 10\nmin_shown = 3")
    Path(".env").write_text("RECQUEST_MODERATOR_ROLES=1,2\nDISCORD_TOKEN=hush\nUNRELATED=1")
    monkeypatch.setenv("RECQUEST_GAME_MINUTES", "5")
    settings = load_settings()
    assert (settings.game_minutes, settings.min_shown, settings.moderator_roles) == (5, 3, [1, 2])
    assert "hush" not in repr(settings)


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ("game_minutes = ", "line 1"),
        ("game_minuts = 5", "did you mean game_minutes"),
        ("game_minutes = -1", "game_minutes"),
        ('engine = "gpt"', "'local' or 'openai'"),
        ('engine = "openai"', "OPENAI_API_KEY"),
        ('discord_token = "abc"', ".env"),
        ("[arms.a]\nstile = 1", "arms.a.stile"),
        ('domains = ["boats"]', "no domain 'boats'"),
        ('consent_file = "missing.txt"', "missing.txt"),
        ('catalogs = "nowhere"', "nowhere"),
        ('external_id_pattern = "["', "external_id_pattern"),
        ('estimator = "guess"', "guess"),
        ('db = "study.toml"', "not a database"),
        ("bonus = 1", "ask_external_id"),
    ],
)
def test_a_broken_setting_gets_one_line_that_names_it(recquest, config, cause):
    Path("study.toml").write_text(config + "\n")
    run = recquest("play")
    assert run.code and cause in run.err and "\n" not in run.err.strip()


def test_the_bot_says_how_to_get_a_token(recquest):
    run = recquest("bot")
    assert run.code and "discord.com/developers" in run.err


def test_doctor_goes_on_past_a_missing_token(recquest):
    run = recquest("doctor", "--json")
    (findings,) = run.lines
    assert run.code and [name for name, finding in findings.items() if not finding["ok"]] == ["token"]
    assert "laptop" in findings["catalogues and texts"]["detail"]


def test_help_imports_nothing_slow():
    code = "import sys, bot.cli; print(*sorted({'numpy', 'pydantic', 'discord', 'torch', 'openai'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "\n"


async def test_a_game_goes_on_from_a_backup_taken_while_it_ran(recquest, tmp_path):
    venue = Venue(tmp_path)
    person = await (await venue.person().begin()).see_two()
    assert "1 games" in recquest("backup", "copy.db", "--db", venue.db).out
    assert "already exists" in recquest("restore", "copy.db", "--db", venue.db).err
    assert recquest("restore", "copy.db", "--db", "restored.db").code == 0
    await venue.restart(db=tmp_path / "restored.db")
    await person.finish()
    await venue.service.close()
    assert "Thank you for taking part" in person.text


def test_a_database_from_a_newer_version_or_another_program_is_left_alone(recquest):
    recquest("play")
    with sqlite3.connect("recquest.db") as db:
        db.execute("INSERT INTO _sqlite_migrations (migration_set, name, applied_at) VALUES ('recquest', 'm999', '')")
    assert "newer RecQuest" in recquest("play").err
    sqlite3.connect("other.db").execute("CREATE TABLE recipes (name)")
    assert "not a RecQuest" in recquest("play", "--db", "other.db").err
