"""`recquest export`: its formats, what they hold, and where they may be written."""

import csv
import io
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import threading
import zipfile
from contextlib import closing
from pathlib import Path

import pandas as pd
import pytest

from crs.settings import Settings
from crs.store.database import open_database, transaction
from crs.store.erasure import erase
from crs.store.export import export_in_parts
from tests.benchmarks.fill import fill

DIALOGUEKIT = os.environ.get("RECQUEST_TEST_DIALOGUEKIT")
GAMES = 25
FIRST = "(SELECT min(id) FROM games)"


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    return fill(tmp_path_factory.mktemp("filled") / "study.db", GAMES, arms=("a", "b"))


@pytest.fixture
def study(filled):
    return Path(shutil.copy(filled, "recquest.db"))


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def say(study, *texts):
    """Replace the first game's first messages."""
    for turn, text in enumerate(texts, 1):
        sql(study, f"UPDATE messages SET text = ? WHERE game_id = {FIRST} AND turn = ? AND kind = 'typed'", text, turn)


def content(path):
    if path.is_dir():
        return b"".join(map(content, path.iterdir()))
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            return b"".join(map(archive.read, archive.namelist()))
    return path.read_bytes()


def test_the_snapshot_copies_every_research_row_and_is_a_plain_private_file(recquest, study):
    assert recquest("export", "out.db", "--json").lines == [{"path": "out.db", "format": "sqlite", "games": GAMES}]
    assert {path.name for path in Path().iterdir()} == {"out.db", "recquest.db", "typed.txt"}
    assert Path("out.db").stat().st_mode & 0o777 == 0o600
    assert sql("out.db", "PRAGMA journal_mode") == [("delete",)]
    assert sql("out.db", "PRAGMA foreign_key_check") == []
    for table in (
        "participants",
        "quiz_answers",
        "games",
        "messages",
        "turns",
        "preferences",
        "candidates",
        "estimates",
    ):
        assert sql("out.db", f"SELECT * FROM {table}") == sql(study, f"SELECT * FROM {table}")


def test_the_codebook_describes_every_table_view_and_column(recquest, study):
    recquest("export", "out.db")
    tables = "sqlite_master AS t WHERE t.type IN ('table', 'view')"
    columns = sql("out.db", f"SELECT t.name, c.name FROM pragma_table_info(t.name) AS c, {tables}")
    described = sql("out.db", "SELECT table_name, column_name FROM codebook WHERE length(description) > 3")
    assert set(described) == {*columns, *sql("out.db", f"SELECT name, NULL FROM {tables}")}
    assert ("turn_summary", "label") in described


def test_the_views_hold_a_row_a_game_and_a_row_a_turn(recquest, study):
    say(study, "something light")
    sql(study, f"UPDATE messages SET kind = 'tap' WHERE game_id = {FIRST} AND turn = 2 AND kind = 'typed'")
    sql(study, f"UPDATE games SET started_at = 86400, ended_at = 86490 WHERE id = {FIRST}")
    sql(study, "INSERT INTO estimates SELECT game_id, turn, 'other', 'expert', 9, 0, 0, 1, '[]' FROM turns")
    recquest("export", "out.db")
    with closing(sqlite3.connect("out.db")) as db:
        games = pd.read_sql("SELECT * FROM game_summary ORDER BY game_id", db)
        turns = pd.read_sql("SELECT * FROM turn_summary ORDER BY game_id, turn", db)
    assert len(games) == GAMES
    assert len(turns) == games.turn_count.sum() == sql(study, "SELECT count(*) FROM turns")[0][0]
    assert (games.started[0], games.seconds[0]) == ("1970-01-02T00:00:00Z", 90)
    assert turns.typed[0] == "something light"
    assert turns.reply[0].startswith("You asked for")
    assert pd.isna(turns.typed[1]) and turns.tapped[1].startswith("I am looking")
    assert turns.estimate_score.between(0, 1).all()
    assert list(games.estimate_score) == list(turns.groupby("game_id").estimate_score.last())
    ranked = games.sort_values("quiz_score").groupby("domain").label
    assert set(ranked.first()) == {"novice"} and set(ranked.last()) == {"expert"}


def test_games_that_are_not_study_data_are_exported_and_marked(recquest, study):
    practice, voided, simulated, *_ = (game for (game,) in sql(study, "SELECT id FROM games"))
    sql(study, "UPDATE games SET mode = 'practice', domain = 'elsewhere' WHERE id = ?", practice)
    sql(study, "UPDATE games SET voided = 1 WHERE id = ?", voided)
    sql(study, "UPDATE participants SET origin = 'simulated' WHERE id || '-1' = ?", simulated)
    recquest("export", "out.db")
    for view in ("game_summary", "turn_summary"):
        left_out = sql("out.db", f"SELECT DISTINCT game_id FROM {view} WHERE NOT counts_in_study")
        assert sorted(left_out) == sorted([(practice,), (voided,), (simulated,)])
    assert sql("out.db", "SELECT quiz_score, label FROM game_summary WHERE game_id = ?", practice) == [(None, None)]


@pytest.mark.parametrize("name", ["out.db", "out.csv", "out.zip", "out", "out.jsonl", "out.json"])
def test_no_format_holds_an_identity_or_a_withdrawn_person(recquest, study, name):
    (leaver, gone), (_, stayer) = sql(study, "SELECT participant_id, id FROM games ORDER BY id DESC LIMIT 2")
    sql(study, "UPDATE messages SET text = 'words of the leaver' WHERE game_id = ?", gone)
    secrets = [value for row in sql(study, "SELECT account, external_id FROM identities") for value in row]
    sql(study, "INSERT INTO players (participant_id, profile, nickname) SELECT id, '', 'NightOwl7' FROM participants")
    sql(study, "INSERT INTO consent_texts VALUES ('v', ?)", f"Ask <@{secrets[0]}>")
    told = f"I am {secrets[0]}, {secrets[1]}, zelda@example.org, 415-555-0132"
    say(study, told)
    sql(study, "UPDATE games SET reason = ?1, comment = ?1", told)
    sql(study, "UPDATE preferences SET text = ?1, value = ?1 WHERE game_id = ?2", told, stayer)
    sql(study, "UPDATE estimates SET evidence = ? WHERE game_id = ?", json.dumps([f"a\n{told}"]), stayer)
    sql(study, "UPDATE messages SET text = ? WHERE game_id = ? AND kind = 'reply'", f"You said {told}", stayer)
    with closing(open_database(study)) as db, transaction(db):
        erase(db, leaver)
    assert recquest("export", name).code == 0
    data = content(Path(name))
    assert b"I am [id], [id], [email], [phone]" in data
    private = [*secrets, leaver, "of the leaver", "NightOwl7", "zelda", "555-0132", "hash_key"]
    assert [secret for secret in private if secret.encode() in data] == []


def test_csv_keeps_text_as_text_and_numbers_as_numbers(recquest, study):
    formulas = ['=HYPERLINK("x")', "+1+1", "-2+3", " =1", "\t=1"]
    plain = 'a "fine", 13" one\r\n=with ünï 100%s'
    say(study, *formulas)
    sql(study, f"UPDATE games SET comment = ?, reason = ? WHERE id = {FIRST}", plain, "before\0after")
    sql(study, "UPDATE participants SET quiz_score = -7")
    recquest("export", "tables")
    with Path("tables/turn_summary.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = sorted(csv.DictReader(file), key=lambda row: (row["game_id"], int(row["turn"])))
    assert [row["typed"] for row in rows[:5]] == [f"'{formula}" for formula in formulas]
    assert {row["quiz_score"] for row in rows} == {"-7"}
    game = pd.read_csv("tables/game_summary.csv").sort_values("game_id").iloc[0]
    assert (game.comment, game.reason, game.quiz_score) == (plain, "before after", -7)
    assert pd.isna(game.source)


def test_a_zip_a_folder_and_a_single_csv_agree(recquest, study):
    Path("tables").mkdir()
    Path("tables/notes.txt").write_text("mine")
    for name in ("tables", "out.zip"):
        recquest("export", name)
    assert "a row a turn" in recquest("export", "turns.csv").out
    with zipfile.ZipFile("out.zip") as archive:
        assert {*archive.namelist(), "notes.txt"} == {path.name for path in Path("tables").iterdir()}
        assert (
            archive.read("turn_summary.csv") == content(Path("turns.csv")) == content(Path("tables/turn_summary.csv"))
        )


def test_json_lines_hold_a_whole_game_a_line(recquest, study):
    say(study, awkward := 'one\u2028two\n"three" \\ \x85 😀')
    sql(study, "DELETE FROM candidates")
    recquest("export", "out.txt", "--format", "jsonl")
    games = [json.loads(line) for line in Path("out.txt").read_text(encoding="utf-8").splitlines()]
    first = min(games, key=lambda game: game["game_id"])
    assert len(games) == GAMES
    assert first["messages"][0]["text"] == awkward
    assert [turn["turn"] for turn in first["turns"]] == list(range(1, first["turn_count"] + 1))
    assert sum(answer["points"] for answer in first["quiz_answers"]) == first["quiz_score"]
    assert isinstance(first["estimates"][0]["evidence"], list)
    assert (first["settings"]["engine"], first["candidates"]) == ("local", [])


def test_dialoguekit_json_has_every_message_in_order(recquest, study):
    recquest("export", "out.json")
    dialogues = json.loads(Path("out.json").read_text(encoding="utf-8"))
    said = [(d["conversation_id"], u["utterance"]) for d in dialogues for u in d["conversation"]]
    assert said == sql(study, "SELECT game_id, text FROM messages ORDER BY id")


@pytest.mark.skipif(not DIALOGUEKIT, reason="set RECQUEST_TEST_DIALOGUEKIT to a Python that has dialoguekit")
def test_dialoguekits_own_reader_loads_the_values(recquest, study):
    say(study, "ünïcode, please")
    sql(study, "UPDATE turns SET intent = 'recommend', item_id = 'x-1', item_title = 'The X'")
    recquest("export", "out.json")
    script = """
import json
from dialoguekit.utils.dialogue_reader import json_to_dialogues
dialogues = json_to_dialogues("out.json")
first = min(dialogues, key=lambda dialogue: dialogue.conversation_id)
said, reply = first.utterances[:2]
(act,) = reply.dialogue_acts
print(json.dumps([len(dialogues), first.user_id, first.metadata["quiz_score"], said.participant.name, said.text,
    reply.participant.name, act.intent.label, [[slot.slot, slot.value] for slot in act.annotations]]))
"""
    loaded = json.loads(subprocess.run([DIALOGUEKIT, "-c", script], check=True, capture_output=True).stdout)
    ((person, score),) = sql(study, "SELECT id, quiz_score FROM participants ORDER BY id LIMIT 1")
    slots = [["item_id", "x-1"], ["item_title", "The X"]]
    assert loaded == [GAMES, person, score, "USER", "ünïcode, please", "AGENT", "RECOMMEND", slots]


def test_an_empty_study_exports_valid_files(recquest):
    open_database(Path("recquest.db")).close()
    assert [recquest("export", name).code for name in ("out.json", "out.jsonl", "out.csv")] == [0, 0, 0]
    assert json.loads(Path("out.json").read_text()) == []
    assert pd.read_csv("out.csv").empty


def test_an_export_can_be_replaced_or_turned_into_another_format(recquest, study):
    for arguments in (["out.db"], ["out.db"], ["direct.jsonl"], ["converted.jsonl", "--db", "out.db"]):
        assert recquest("export", *arguments).code == 0
    assert content(Path("converted.jsonl")) == content(Path("direct.jsonl"))


@pytest.mark.parametrize("name", ["recquest.db", "recquest.db-wal", "link.db", "hard.db", "backup.db"])
@pytest.mark.parametrize("command", [["export", "--format", "sqlite"], ["export", "--format", "jsonl"], ["report"]])
def test_a_study_database_is_never_written_over(recquest, study, name, command):
    Path("link.db").symlink_to(study)
    Path("hard.db").hardlink_to(study)
    before = Path(shutil.copy(study, "backup.db")).read_bytes()
    run = recquest(*command, name)
    assert run.code == 1 and "another name" in run.err
    assert study.read_bytes() == Path("backup.db").read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["out.xlsx"], "which format"),
        (["out.db", "--db", "missing.db"], "no database at missing.db"),
        (["out.db", "--db", "notes"], "not a database"),
        (["notes"], "notes is a file"),
        ([".", "--format", "jsonl"], "is a folder"),
        (["notes/out.db"], "notes"),
    ],
)
def test_a_mistake_gets_one_line_and_leaves_nothing_behind(recquest, study, arguments, cause):
    Path("notes").write_text("Some notes, long enough to be taken for a header. " * 20)
    run = recquest("export", *arguments)
    assert run.code == 1 and cause in run.err and "\n" not in run.err.strip()
    assert {path.name for path in Path().iterdir()} == {"notes", "recquest.db", "typed.txt"}


def test_a_full_disk_leaves_the_earlier_export_whole(study):
    Path("out.jsonl").write_text("earlier")
    small_disk = (
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100_000,) * 2); import bot.cli as c; c.main()"
    )
    run = subprocess.run([sys.executable, "-c", small_disk, "export", "out.jsonl"], capture_output=True, text=True)
    assert run.returncode == 1 and run.stderr.count("\n") == 1 and "disk has room" in run.stderr
    assert Path("out.jsonl").read_text() == "earlier"
    assert {path.name for path in Path().iterdir()} == {"out.jsonl", "recquest.db"}


def test_an_export_under_load_shows_one_moment(recquest, study):
    stop, started = threading.Event(), threading.Event()

    def play():
        with closing(open_database(study)) as db:
            while not stop.is_set():
                with transaction(db):  # the first table to be copied and the last always change together
                    db.execute("UPDATE participants SET quiz_score = quiz_score + 1")
                    db.execute("UPDATE estimates SET score = (SELECT sum(quiz_score) FROM participants)")
                started.set()

    (player := threading.Thread(target=play)).start()
    try:
        assert started.wait(30)
        codes = [recquest("export", f"{number}.db").code for number in range(3)]
    finally:
        stop.set()
        player.join()
    assert codes == [0, 0, 0]
    for number in range(3):
        totals = sql(f"{number}.db", "SELECT sum(quiz_score) FROM participants")
        assert sql(f"{number}.db", "SELECT DISTINCT score FROM estimates") == totals


@pytest.mark.parametrize(
    ("format", "limit", "first", "inside"),
    [
        ("sqlite", 10**8, "recquest.db", None),
        ("csv", 10**8, "recquest.zip", "games.csv"),
        ("jsonl", 400_000, "recquest.zip", "recquest.jsonl"),
        ("sqlite", 30_000, "recquest.zip.001", "recquest.db"),
        ("csv", 30_000, "recquest.zip.001", "games.csv"),
    ],
)
def test_an_export_of_any_size_fits_an_upload_limit(study, format, limit, first, inside):
    parts = dict(export_in_parts(Settings(), format, limit))
    assert list(parts) == sorted(parts) and min(parts) == first
    assert all(len(content) <= limit for content in parts.values())
    whole = b"".join(parts.values())
    if inside:
        whole = zipfile.ZipFile(io.BytesIO(whole)).read(inside)
    assert sql(study, "SELECT max(id) FROM games")[0][0].encode() in whole


def test_the_bot_can_import_exports_without_the_analysis_libraries():
    script = "import sys, crs.store.export; print({'scipy', 'matplotlib', 'torch', 'sklearn'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"
