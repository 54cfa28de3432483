"""An export stands alone: what it says of the study that made it, and what it keeps to itself."""

import json
import random
import shutil
from importlib.metadata import version
from pathlib import Path

import pandas as pd

from crs.catalog.load import BUNDLED
from crs.store.export.codebook import study_tables
from tests.benchmarks.fill import fill
from tests.benchmarks.own_study import QUESTIONNAIRES
from tests.store.test_export import content, sql
from tests.study.conftest import study  # noqa: F401

FORMATS = ["out.db", "out.zip", "out.jsonl", "out.json"]
ACCOUNT, PROLIFIC = "81234567890123456", "5f3a9c0e1b7d" * 2
CODES = {"found": "WONCODE", "missed": "C0DEMISS", "timeout": "LATECODE", "technical": "TECHCODE"}
FIRST_TABLES = {
    *("participants", "consent_texts", "consents", "ratings", "quiz_answers", "games", "messages", "turns"),
    *("preferences", "candidates", "estimates", "about", "codebook", "labels"),
}


def respond(path, person, question, kind, *, text="Well?", options=None, answer=None, number=None, game=None):
    row = [person, game, "q", question, kind, text, options and json.dumps(options), answer, number]
    sql(path, "INSERT INTO responses VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?, NULL, 0)", *row)


def as_first_released(path):
    """Cut an export down to the tables and columns that the first release wrote."""
    for name, kind in sql(path, "SELECT name, type FROM sqlite_master WHERE type != 'index' ORDER BY type DESC"):
        if name not in FIRST_TABLES:
            sql(path, f"DROP {kind} {name}")
    for column in ("version", "settings", "models"):
        sql(path, f"ALTER TABLE about DROP COLUMN {column}")


async def test_a_played_study_is_whole_in_every_format_and_gives_nothing_private_away(study, recquest, tmp_path):  # noqa: F811
    own = shutil.copytree(BUNDLED / "laptop", tmp_path / "private-folder" / "notebook")
    private = {"contact": "Quillon's lab, room 12", "completion_codes": CODES, "guild_id": 70000000000000001}
    settings = private | {"catalogs": str(own), "domains": ["notebook"], "seed": 4242, "ask_external_id": True}
    venue = study(**settings, questionnaires=QUESTIONNAIRES, probes=1)
    person = await venue.person(ACCOUNT).enrol(external_id=PROLIFIC)
    await person.say("34")
    await person.pick("Online", "In town")
    await person.tap("Yes")
    await person.say("=baker, write to zelda@example.org")
    await (await person.take_quiz()).tap("Show my story")
    await venue.moderator.extend(ACCOUNT, 7)
    await (await person.see_two()).finish()
    for answer in ("Strongly agree", "Agree", "Disagree"):
        await person.say(answer)
    await venue.moderator.exclude(ACCOUNT, f"<@{ACCOUNT}> is also {PROLIFIC} and handed in WONCODE")
    await venue.service.estimates.settle()
    Path("study.toml").write_text("[completion_codes]\n" + _toml(CODES))

    for name in FORMATS:
        assert recquest("export", name, "--db", venue.db).code == 0
        data = content(Path(name)).decode(errors="replace")
        secrets = [ACCOUNT, PROLIFIC, "Quillon", "70000000000000001", "zelda", str(tmp_path), *CODES.values()]
        assert [secret for secret in secrets if secret in data] == [], name
        target, probe = venue.rows("SELECT target_id, statement FROM games, probes")[0]
        wanted = ["4242", version("recquest"), "reader_weights", "[mention] is also [id] and handed in [code]"]
        wanted += ["baker, write to [email]", "It tried to mislead me.", target, probe[:20], "ram_gb"]
        assert [fact for fact in wanted if fact not in data] == [], name

    counts = [sql("out.db", f"SELECT count(*) FROM {table}")[0][0] for table in ("items", "quiz_statements")]
    assert counts == [50, 30]
    assert sql("out.db", "SELECT count(*) FROM stories JOIN games USING (catalog_version, target_id, story)") == [(1,)]
    assert sql("out.db", "SELECT counts_in_study, excluded, extra_minutes, run_id FROM game_summary") == [(0, 1, 7, 1)]
    assert sql("out.db", "SELECT DISTINCT estimator, estimate_level NOT NULL FROM turn_summary") == [
        ("transcript+probes", 1)
    ]
    row = "counts_in_study, about_age, about_shops, about_chatbots, trust_q3, round(trust_mean, 2)"
    assert sql("out.db", f"SELECT {row} FROM person_summary") == [(0, 34, '["Online", "In town"]', "Yes", 2, 4.33)]
    ((meaning,),) = sql("out.db", "SELECT description FROM codebook WHERE column_name = 'trust_q3'")
    assert "It tried to mislead me." in meaning and "5 = Strongly agree" in meaning and "reverse" in meaning
    line, (dialogue,) = json.loads(Path("out.jsonl").read_text()), json.loads(Path("out.json").read_text())
    for game in (line, dialogue["metadata"]):
        assert (game["run"]["settings"]["seed"], game["extensions"][0]["minutes"]) == (4242, 7)
        assert [len(game[name]) for name in ("responses", "probes", "held_out")] == [7, 1, 1]

    shutil.rmtree(own)
    assert recquest("report", "report.html", "--db", "out.db").code == 0


def _toml(values):
    return "".join(f"{name} = {value!r}\n" for name, value in values.items())


async def test_the_seed_that_repeats_a_game_survives_conversion(study, recquest):  # noqa: F811
    venue = study()
    await (await venue.person().begin()).see_two()
    recquest("export", "out.db", "--db", venue.db)
    seed = (await venue.service.state("1001")).play.conversation.seed
    assert sql("out.db", "SELECT seed FROM game_runs") == [(seed,)]
    recquest("export", "again.db", "--db", "out.db")
    assert sql("again.db", "SELECT seed FROM game_runs") == [(seed,)]


async def test_a_seed_that_would_trace_a_discord_account_is_withheld(study, recquest):  # noqa: F811
    venue = study(seed=4242)
    await venue.person(ACCOUNT).enrol()
    drawn = random.Random(f"4242/{ACCOUNT}").getrandbits(63)
    sql(venue.db, "UPDATE progress SET state = json_set(state, '$.seed', ?)", drawn)
    Path("study.toml").write_text("seed = 4242")
    recquest("export", "out.db", "--db", venue.db)
    seeds = "SELECT json_extract(settings, '$.seed') FROM"
    assert sql("out.db", f"{seeds} about UNION ALL {seeds} runs") == [("withheld",)] * 2


def test_a_model_in_a_folder_is_known_by_its_weights_and_not_by_its_path(recquest, tmp_path):
    methods = [f"model:{tmp_path}/{run}/best" for run in ("one", "two")]
    (folder := tmp_path / "one/best").mkdir(parents=True)
    (folder / "model.safetensors").write_bytes(b"")
    Path("mine.py").write_text("")
    Path("study.toml").write_text(
        _toml({"estimator": methods[0], "embedding_model": str(folder), "reader_weights": f"{folder}/r"})
        + f"[arms.a]\n{_toml({'estimator': methods[1], 'policy': 'mine:Policy'})}"
    )
    path = fill(Path("recquest.db"), 2)
    sql(path, "UPDATE games SET settings = json_set(settings, '$.estimator', ?)", methods[1])
    for method in methods:
        sql(path, "INSERT INTO estimates SELECT game_id, turn, ?, 'expert', 1, 0, 0, 1, '[]' FROM turns", method)
    assert recquest("export", "out.db").code == 0
    assert str(tmp_path).encode() not in content(Path("out.db"))
    ((models, settings),) = sql("out.db", "SELECT models, settings FROM about")
    models, settings = json.loads(models), json.loads(settings)
    of_nothing = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
    assert models["model_folders"][settings["estimator"]] == {"model.safetensors": of_nothing}
    assert models["plugins"] == {"mine:Policy": of_nothing}
    assert sql("out.db", "SELECT DISTINCT estimator FROM game_summary") == [(settings["arms"]["a"]["estimator"],)]


def test_each_game_shows_the_estimates_of_its_own_method(recquest):
    path = fill(Path("recquest.db"), 15, arms=("own", "failed", "older"))
    sql(path, "UPDATE games SET settings = json_set(settings, '$.estimator', 'mine:Guess') WHERE arm != 'older'")
    copied = "SELECT game_id, turn, 'mine:Guess', 'expert', 1, 0, 0, 1, '[]' FROM turns JOIN games ON id = game_id"
    sql(path, f"INSERT INTO estimates {copied} WHERE arm != 'failed'")
    recquest("export", "out.db")
    for view in ("game_summary", "turn_summary"):
        shown = sql("out.db", f"SELECT arm, estimator, min(estimate_score) = 1 FROM {view} GROUP BY 1, 2")
        assert shown == [("failed", "transcript", 0), ("older", "transcript", 0), ("own", "mine:Guess", 1)]


def test_only_typed_answers_are_masked_and_an_edited_question_gets_a_column_of_its_own(recquest):
    path = fill(Path("recquest.db"), 2)
    (one, game), (other, voided) = sql(path, "SELECT participant_id, id FROM games ORDER BY id")
    sql(path, "UPDATE games SET voided = 1 WHERE id = ?", voided)
    sql(path, "UPDATE games SET comment = 'my name is Zorblat Kowalczyk' WHERE id = ?", game)
    asked, option = "Did Dr Maria Lopez (m@example.org) help?", "Ask Maria Lopez on 415-555-0132"
    respond(path, one, "who", "single", text=asked, options=[option, "No"], answer=option)
    respond(path, one, "job", "text", answer="=zorblat bakes")
    respond(path, one, "n", "number", number=-3)
    respond(path, other, "n", "number", text="Another question", number=5)
    respond(path, other, "late", "text", answer="before my new attempt", game=voided)
    for number in range(130):
        respond(path, one, f"many-{number}", "number", number=number)
    recquest("export", "tables")
    people = pd.read_csv("tables/person_summary.csv", index_col="participant_id")
    assert list(people.loc[one, ["q_who", "q_job", "q_n", "q_many_129"]]) == [option, "'=[hidden] bakes", -3, 129]
    assert people.q_n_2[other] == 5 and people.loc[other, ["q_n", "q_late"]].isna().all()
    responses = pd.read_csv("tables/responses.csv")
    assert (responses.text[0], responses.answer[0]) == (asked, option)
    codebook = pd.read_csv("tables/codebook.csv").query("table_name == 'person_summary'")
    assert set(codebook.column_name.dropna()) == {"participant_id", *people.columns}


def test_converting_an_export_keeps_what_made_it_and_its_labels(recquest):
    path = fill(Path("recquest.db"), 30)
    sql(path, "UPDATE turns SET pasted = 1")
    Path("study.toml").write_text("seed = 5\nnovice_percentile = 45\nexpert_percentile = 55")
    recquest("export", "first.db")
    sql("first.db", "UPDATE about SET version = '0.0.9', exported_at = '2020-01-02T03:04:00Z'")
    Path("study.toml").write_text("seed = 6")
    recquest("export", "second.db", "--db", "first.db")
    for table in ("about", "labels", "flags", "game_runs", "game_summary"):
        assert sql("second.db", f"SELECT * FROM {table}") == sql("first.db", f"SELECT * FROM {table}") != []
    assert sql("second.db", "SELECT count(*) FROM labels WHERE label = 'intermediate'")[0][0] < 6


def test_an_export_of_the_first_release_opens_whole_and_is_left_as_it_was(recquest):
    path = fill(Path("recquest.db"), 4)
    sql(path, "UPDATE turns SET pasted = 1")
    recquest("export", "old.db")
    as_first_released("old.db")
    before = Path("old.db").read_bytes()
    assert recquest("export", "new.db", "--db", "old.db").code == 0
    assert Path("old.db").read_bytes() == before
    for table in study_tables():
        assert sql("new.db", f"SELECT * FROM {table}") == sql(path, f"SELECT * FROM {table}")
    assert sql("new.db", "SELECT version, settings FROM about") == [(None, None)]
    assert sql("new.db", "SELECT count(*) FROM flags WHERE flag = 'pasted_story'") == [(4,)]


def test_the_version_is_printed(recquest):
    run = recquest("--version")
    assert (run.code, run.out) == (0, f"recquest {version('recquest')}\n")
