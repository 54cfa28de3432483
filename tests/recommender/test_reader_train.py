"""`recquest reader train`, and the example files that it reads."""

import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crs.recommender.reader.examples import GENERAL_EXAMPLES, parse_example, read_examples
from crs.recommender.reader.weights import BUNDLED
from crs.research.release_examples import labelled_messages

DIALECT = ["it has to be proper snazzwick", "something snazzwick please", "I want it snazzwick", "snazzwick"]


@pytest.fixture
def own(library, tmp_path, monkeypatch):
    """A researcher's own domain, with an empty folder for examples."""
    folder = shutil.copytree(
        library["laptop"].folder, tmp_path / "own" / "slate", ignore=shutil.ignore_patterns("*.txt")
    )
    monkeypatch.setenv("RECQUEST_CATALOGS", str(folder.parent))
    return folder


def wanted(recquest, text):
    (line,) = recquest("chat", typed=json.dumps({"game": 1, "domain": "slate", "text": text})).lines
    return [preference["attribute"] for preference in line["preferences"]]


def test_a_misreading_is_mended_by_examples(recquest, own, monkeypatch):
    lines = [f"search: {text.replace('snazzwick', '[snazzwick](want extras=fanless)')}" for text in DIALECT]
    (own / "examples" / "dialect.txt").write_text("\n".join(lines * 5))
    assert wanted(recquest, "I'd like a snazzwick one") != ["extras"]
    run = recquest("reader", "train", "--catalog", own, "--epochs", 1, "--out", "own.safetensors")
    assert run.code == 0, run.err
    monkeypatch.setenv("RECQUEST_READER_WEIGHTS", str(own.parents[1] / "own.safetensors"))
    assert wanted(recquest, "I'd like a snazzwick one") == ["extras"]
    assert wanted(recquest, "under $900") == ["price"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("search: [light](want heft-)", "the schema has no 'heft'"),
        ("browse: hello", "'browse' is not an act"),
        ("search: [light](wish weight_g-)", "must be one of"),
        ("search: [light] please", "[words](do what)"),
        ("just words", "a colon"),
    ],
)
def test_a_faulty_example_is_named_with_its_line(recquest, own, line, cause):
    (own / "examples" / "mine.txt").write_text(f"# mine\n\n{line}\n")
    run = recquest("reader", "train", "--catalog", own)
    assert run.code == 1 and "mine.txt:3: " in run.err and cause in run.err


def test_mistakes_in_paths_are_named_before_any_training(recquest, tmp_path, monkeypatch):
    assert "can't be written" in recquest("reader", "train", "--out", "nowhere/reader.safetensors").err
    assert "dialogues" in recquest("reader", "train", "--release", tmp_path).err
    (tmp_path / "notes.safetensors").write_text("not weights")
    monkeypatch.setenv("RECQUEST_READER_WEIGHTS", str(tmp_path / "notes.safetensors"))
    (line,) = recquest("chat", typed=json.dumps({"game": 1, "domain": "laptop", "text": "light"})).lines
    assert "notes.safetensors wasn't written by" in line["error"]


def test_the_bundled_examples_fit_their_schemas_and_the_weights_are_small(library):
    assert len(read_examples(GENERAL_EXAMPLES)) > 2000
    assert all(
        len(read_examples(library[name].folder / "examples", library[name].spec)) > 1000 for name in library.folders
    )
    assert BUNDLED.stat().st_size < 25_000_000


@given(st.text("search ?~:[]()want price-+=@ x", max_size=60))
def test_a_line_parses_or_is_refused(line):
    try:
        example = parse_example(line)
    except ValueError:
        return
    assert example.acts and all(example.text[start:end] == part.text for start, end, part in example.notes())


def test_the_labels_find_their_messages_in_the_release(shared_data):
    labelled = [
        json.loads(line)["text"] for line in (shared_data / "labels" / "messages.jsonl").read_bytes().splitlines()
    ]
    assert [message.text for message in labelled_messages(shared_data / "recquest-release")] == labelled
