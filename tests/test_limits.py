"""Inputs just over each limit get one clear line. tests/benchmarks/oversized.py measures huge ones."""

import gzip
import io
import json
import shutil
from pathlib import Path

import pytest

from crs.catalog.build import sampling, source
from crs.catalog.load import BUNDLED, MAX_SCHEMA
from crs.catalog.survey import MAX_ROW, Limits
from crs.errors import UserError
from crs.limits import MAX_DOCUMENT, MAX_TYPED, cut_lines
from crs.settings import Settings
from crs.study.texts import consent_text, debrief_text

HEADER, LISTING = b"Name,Price\n", b'{"title": "Mini", "price": 3}\n'


def refusal(run):
    assert run.code == 1 and "\n" not in run.err.strip()
    return run.err


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize(
    ("start", "piece", "times", "cause"),
    [
        (b"", b",", MAX_ROW + 1, "shop:1: the line is over 2 MB"),
        (HEADER, b"x", MAX_ROW + 1, "shop:2: the line is over 2 MB"),
        (HEADER, b",", 20_000, "shop:2: the row has over 20,000 cells"),
        (HEADER + b'"', b'many lines","' + b"x" * 99 + b"\n", 20_000, "shop:2: a quotation mark"),
        (HEADER, b"\n", 5_000_000, "5,000,000 lines"),
        (LISTING + b"{", b" ", MAX_ROW, "shop:2: the line is over 2 MB"),
        (b"", b'{"title": "%s"}\n' % (b"x" * 1_900_000), 11, "shop:11: the lines take over 50 KB a product"),
        (LISTING * 2, b"\n", 10_020, "nearly every line is empty"),
    ],
    ids=range(8),
)
def test_an_oversized_product_file_is_refused(recquest, pack, start, piece, times, cause):
    Path("shop").write_bytes(pack(start + piece * times))
    assert cause in refusal(recquest("catalog", "build", "shop", "--out", "built"))


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [(LISTING, b"no\n", "shop:2: not JSON Lines"), (HEADER + b"Mini,3\n" * 60, b"a,b,c\n", "most rows have more")],
    ids=["json", "csv"],
)
def test_reading_stops_once_bad_lines_prevail(recquest, good, bad, cause):
    Path("shop").write_bytes(good + bad * 2_500 + good * 5_000)
    assert cause in refusal(recquest("catalog", "build", "shop", "--out", "built"))


@pytest.mark.parametrize(
    ("name", "lowered", "cause"),
    [
        ("LIMITS", Limits(size=1000, lines=999, cells=999), "may hold 1 KB"),
        ("LIMITS", Limits(size=9999, lines=999, cells=200), "200 cells"),
        ("ROW_MEMORY", 1, "over 20 KB of memory"),
    ],
)
def test_limits_on_the_whole_of_a_product_file_hold(recquest, monkeypatch, name, lowered, cause):
    monkeypatch.setattr(source if name == "LIMITS" else sampling, name, lowered)
    Path("shop").write_bytes(HEADER + b"Mini,3\n" * 200)
    assert cause in refusal(recquest("catalog", "build", "shop", "--out", "built"))


ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(20))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("schema.yaml", "#" * (MAX_SCHEMA + 1), "schema.yaml: the file is over 6 MB"),
        ("quiz.yaml", "#" * (MAX_DOCUMENT + 1), "quiz.yaml: the file is over 2 MB"),
        ("stories.yaml", ALIASES, "too many entries"),
        ("stories.yaml", "targets: &all [*all]", "too many entries"),
        ("schema.yaml", "[" * 51 + "]" * 51, "50 levels"),
        ("quiz.yaml", f"draft: {'1' * 5000}", "a number is too long"),
        ("items.csv", "id,title\n" * 200_001, "200,000 lines"),
    ],
    ids=range(7),
)
def test_an_oversized_catalogue_file_is_refused(recquest, name, text, cause):
    shutil.copytree(BUNDLED / "laptop", "mine", ignore=shutil.ignore_patterns("pictures"))
    Path("mine", name).write_text(text)
    run = recquest("catalog", "check", "mine")
    assert run.code == 1 and cause in run.out + run.err


def test_an_oversized_file_in_a_release_is_refused(recquest):
    Path("release/dialogues").mkdir(parents=True)
    Path("release/dialogues/one.json").write_text(" " * (MAX_DOCUMENT + 1))
    assert "one.json: the file is over 2 MB" in refusal(recquest("import-recquest", "release"))


@pytest.mark.parametrize(
    ("setting", "read"), [("consent_file", lambda s: consent_text(s, False)), ("debrief_file", debrief_text)]
)
def test_an_oversized_text_for_participants_is_refused(setting, read):
    Path("text").write_text("x" * (MAX_DOCUMENT + 1))
    with pytest.raises(UserError, match="over 2 MB"):
        read(Settings(**{setting: "text"}))


def test_chat_answers_an_overlong_line_once_and_goes_on(recquest):
    line = json.dumps({"game": "g", "domain": "laptop", "text": "light"})
    first, second = recquest("chat", typed=f"{'x' * 3 * MAX_TYPED}\n{line}\n").lines
    assert first == {"game": None, "error": "The line is over 100 KB."}
    assert second["game"] == "g" and second["reply"]


def test_the_line_after_an_overlong_one_is_whole():
    assert list(cut_lines(io.StringIO("ab\nabc\nabcdefg\nz\nabcdefgh"), 3)) == ["ab\n", "abc\n", "abcd", "z\n", "abcd"]


def test_the_terminal_refuses_an_overlong_line_and_goes_on(recquest):
    run = recquest("play", typed=f"{'x' * 3 * MAX_TYPED}\n/help\n")
    assert run.code == 0 and run.out.count("over 100 KB") == 1 and "> /help" in run.out


def test_oversized_settings_and_weights_are_refused(recquest, monkeypatch):
    Path("big").write_text("#" * (MAX_DOCUMENT + 1))
    assert "big: the file is over 100 KB" in refusal(recquest("--config", "big", "chat"))
    monkeypatch.setenv("RECQUEST_ESTIMATOR_WEIGHTS", "big")
    assert "big: the file is over 2 MB" in refusal(recquest("chat"))
