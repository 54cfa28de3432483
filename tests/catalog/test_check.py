"""`catalog check` passes the bundled catalogues, and names each kind of fault with its file and line."""

import csv
import json
import re
import shutil
import unicodedata
from pathlib import Path

import pytest
import yaml

from crs.catalog.check import study_problems
from crs.catalog.load import BUNDLED, load_catalog
from crs.catalog.style import style_warnings
from tests.catalog.conftest import write_csv

KEYS = {
    "bicycle": {"electric": "flag", "folding": "flag"},
    "laptop": {"ram_gb": "number", "screen_in": "number", "touchscreen": "flag"},
    "digital_camera": {"optical_zoom": "number", "interchangeable_lens": "flag"},
    "running_shoes": {"gender": "choice", "terrain": "choice"},
    "smartwatch": {"battery_days": "number", "gps": "flag"},
}
COMMON = {"price": "number", "brand": "choice", "kind": "choice", "weight_g": "number"}


def test_the_bundled_catalogues_have_no_problem_and_no_warning(recquest):
    result = recquest("catalog", "check", "--no-simulate")
    assert result.out.splitlines() == [f"{name}: no problem(s)" for name in sorted(KEYS)]
    assert result.code == 0


@pytest.mark.parametrize("name", KEYS)
def test_a_bundled_catalogue_holds_what_others_rely_on(library, name):
    catalog = library[name]
    assert {key: a.type for key, a in catalog.spec.attributes.items()}.items() >= (COMMON | KEYS[name]).items()
    assert (len(catalog.items), catalog.spec.attributes["price"].unit) == (50, "USD")
    assert all(target.aliases for target in catalog.targets("study"))
    # Its three practice targets are fair enough to serve in a study.
    promoted = tuple(target.model_copy(update={"use": "study"}) for target in catalog.targets("practice"))
    stories = catalog.stories.model_copy(update={"targets": promoted})
    with_them = catalog.model_copy(update={"stories": stories})
    assert study_problems(with_them) + style_warnings(with_them) == []


def test_the_shoes_have_the_agreed_values(library):
    attributes = library["running_shoes"].spec.attributes
    assert set(attributes["gender"].values) == {"men", "women", "unisex"}
    assert set(attributes["terrain"].values) == {"road", "trail", "track"}


@pytest.mark.parametrize("name", KEYS)
def test_each_recorded_target_has_a_counterpart(library, shared_data, name):
    tasks = (shared_data / "recquest-release" / "tasks" / f"{name}.json").read_text(encoding="utf-8")
    assert all(any(f'"{alias}"' in tasks for alias in target.aliases) for target in library[name].targets("study"))


@pytest.fixture
def folder():
    return Path(shutil.copytree(BUNDLED / "bicycle", "mine/bikes"))


def edit_yaml(file, change):
    data = yaml.load(file.read_bytes(), yaml.CSafeLoader)
    change(data)
    file.write_text(yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False), encoding="utf-8")


def edit_items(folder, change):
    with (folder / "items.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    change(rows)
    write_csv([rows[0], *(row.values() for row in rows)], folder / "items.csv")


def found(recquest, fault, kind="problems", *, simulate=False):
    """The file's name and the line's text where `catalog check` reports a fault."""
    result = recquest("catalog", "check", "mine", "--json", "--simulate" if simulate else "--no-simulate")
    assert result.code == {"problems": 1, "warnings": 0}[kind], result.out
    problems = [problem for problem in json.loads(result.out)["bikes"][kind] if fault in problem["message"]]
    assert problems, result.out
    file = Path(problems[0]["file"])
    return file.name, file.read_text(encoding="utf-8").splitlines()[problems[0]["line"] - 1].strip(" -")


def first(stories):
    return stories["targets"][0]


def want(condition, count=1):
    return lambda stories: [need.update(wants=[condition]) for need in first(stories)["needs"][:count]]


def with_rivals(count):
    return lambda stories: (want("price >= 1", count)(stories), first(stories).update(allow_rivals=True))


@pytest.mark.parametrize(
    ("file", "change", "fault", "line"),
    [
        ("schema.yaml", lambda d: d["attributes"]["price"].update(type="money"), "price.type", "type: money"),
        ("schema.yaml", lambda d: d["attributes"]["price"].update(phrase="costs"), "needs {}", "phrase: costs"),
        ("schema.yaml", lambda d: d["attributes"]["price"].update(means={"low": "so"}), "'low' is not", "means:"),
        ("schema.yaml", lambda d: d.update(unlisted={"x": {"phrases": ["x"], "nearest": "y"}}), "'y'", "nearest: y"),
        ("stories.yaml", lambda d: d.update(draft=True), "are drafts", "draft:"),
        ("stories.yaml", lambda d: first(d).update(item="nothing"), "no item 'nothing'", "item: nothing"),
        ("stories.yaml", lambda d: d["targets"].append(dict(first(d))), "a target twice", "item:"),
        ("stories.yaml", want("price <= 1"), "its target doesn't meet", "short:"),
        ("stories.yaml", want("price >= 1", 5), "also met in full", "short:"),
        ("stories.yaml", want("wings == true"), "no attribute 'wings'", "wants:"),
        ("quiz.yaml", lambda d: d.update(draft=True), "is a draft", "draft:"),
        ("stories.yaml", lambda d: [t.update(use="practice") for t in d["targets"]], "no study target", "targets:"),
        ("stories.yaml", lambda d: first(d).update(long=" "), "the long story is empty", "long:"),
        ("stories.yaml", lambda d: [n.update(implied_by=["long"]) for n in first(d)["needs"]], "the short", "item:"),
        ("quiz.yaml", lambda d: d.update(statements=[]), "at least one", "statements:"),
    ],
)
def test_a_fault_in_a_yaml_file_is_placed(recquest, folder, file, change, fault, line):
    edit_yaml(folder / file, change)
    name, text = found(recquest, fault)
    assert (name, text[: len(line)]) == (file, line)


@pytest.mark.parametrize(
    ("file", "change", "fault", "line"),
    [
        ("schema.yaml", lambda d: d.update(needs={}), "no everyday needs", "needs:"),
        ("schema.yaml", lambda d: d.update(glossary={}), "the glossary is empty", "glossary:"),
        ("stories.yaml", lambda d: first(d).update(use="practice"), "2 study targets", "targets:"),
        ("stories.yaml", lambda d: first(d)["needs"].pop(), "9 needs, not 10", "needs:"),
        ("stories.yaml", lambda d: first(d).update(short="Too short."), "has 2 words", "short: Too short."),
        ("stories.yaml", lambda d: first(d).update(long="A derailleur."), "names a feature", "long: A derailleur."),
        ("stories.yaml", lambda d: first(d)["needs"][0].update(says=[]), "needs `says`", "label:"),
        ("quiz.yaml", lambda d: d["statements"].pop(), "29 statements", "statements:"),
        (
            "quiz.yaml",
            lambda d: [s.update(answer=True) for s in d["statements"]],
            "30 of 30",
            "statements:",
        ),
        ("quiz.yaml", lambda d: [s.update(difficulty=2) for s in d["statements"]], "from easy", "statements:"),
        ("stories.yaml", with_rivals(5), "also met in full", "short:"),
        ("stories.yaml", with_rivals(3), "near misses on", "short:"),
        (
            "quiz.yaml",
            lambda d: d["statements"].append({"text": d["statements"][0]["text"], "answer": True}),
            "repeated",
            "text:",
        ),
    ],
)
def test_a_breach_of_style_is_placed_and_only_warned_of(recquest, folder, file, change, fault, line):
    edit_yaml(folder / file, change)
    name, text = found(recquest, fault, "warnings")
    assert (name, text[: len(line)]) == (file, line)


@pytest.mark.parametrize(
    ("change", "fault", "kind"),
    [
        (lambda rows: rows[7].update(title=rows[0]["title"].upper()), "the same title", "warnings"),
        (lambda rows: rows[7].update(rows[0], id=rows[7]["id"], title="Twin"), "the same specifications", "warnings"),
        (lambda rows: rows[7].update(picture="gone.png"), "pictures/gone.png is missing", "warnings"),
        (lambda rows: [row.update(picture="") for row in rows[7:]], "no picture, nor have 42 more", "warnings"),
        (lambda rows: rows[7].update(price="1,299"), "not a plain number", "problems"),
        (lambda rows: rows[7].update(price="899,50", weight_g="9.500"), "unclear beside decimal commas", "problems"),
        (lambda rows: rows[7].update(folding="maybe"), "neither yes nor no", "problems"),
        (lambda rows: rows[7].update(kind="unicycle"), "is not one of", "problems"),
    ],
)
def test_a_fault_in_an_item_is_placed(recquest, folder, change, fault, kind):
    item = load_catalog(folder).items[7]
    edit_items(folder, change)
    name, text = found(recquest, fault, kind)
    assert (name, text.split(",")[0]) == ("items.csv", item.id)


@pytest.mark.parametrize(
    ("change", "fault"),
    [({"description": "word " * 90}, "description is longer"), ({"picture": "own.png"}, "a picture to itself")],
)
def test_a_target_that_stands_out_is_named(recquest, folder, change, fault):
    target = load_catalog(folder).targets("study")[0].item
    edit_items(folder, lambda rows: [row.update(change if row["id"] == target else {"picture": ""}) for row in rows])
    assert found(recquest, fault, "warnings") == ("stories.yaml", f"item: {target}")


def test_items_saved_by_a_spreadsheet_elsewhere_are_the_same_items(build):
    built = build(write_csv([["Name", "Brand", "Price"], ["Aéro", "Côté", "899.99"], ["Büro", "Müller", "1200"]]))
    file = built.catalog.folder / "items.csv"
    text = file.read_text(encoding="utf-8-sig").replace(",", ";").replace(".", ",").replace("1200", "1,2E+03")
    file.write_text(unicodedata.normalize("NFD", f"Our items\n\n{text}"), encoding="utf-16")
    assert load_catalog(file.parent).items == built.catalog.items


def test_a_target_with_no_drawback_is_named(recquest, folder):
    edit_yaml(folder / "schema.yaml", lambda d: [a.pop("better", None) for a in d["attributes"].values()])
    assert found(recquest, "no drawback", "warnings")[0] == "stories.yaml"


def test_a_small_catalogue_is_warned_of(recquest, build):
    build(write_csv([["Name", "Price"], ["A", "5"], ["B", "7"]]), out="mine/bikes")
    warnings = recquest("catalog", "check", "mine", "--no-simulate").out
    assert re.search(r"schema.yaml:\d+: warning: 1 attributes", warnings)
    assert "items.csv:2: warning: 2 items" in warnings


def test_one_item_is_no_game(recquest, build):
    build(write_csv([["Name", "Price"], ["A", "5"], ["B", "7"]]), out="mine/bikes")
    edit_items(Path("mine/bikes"), lambda rows: rows.pop())
    Path("mine/bikes/stories.yaml").unlink()
    assert found(recquest, "1 item; a study needs at least 2")[0] == "items.csv"


def test_a_story_that_cant_be_won_is_named(recquest, folder):
    def spoil(stories):
        stories["targets"] = [first(stories)]
        for need in first(stories)["needs"]:
            need["says"] = ["hello"]

    edit_yaml(folder / "stories.yaml", spoil)
    assert found(recquest, "no simulated player won the short story", simulate=True)[1].startswith("short:")


def test_catalogues_on_offer_are_checked_without_being_named(recquest, folder, monkeypatch):
    (folder / "quiz.yaml").write_text("statements: [\n")
    monkeypatch.setenv("RECQUEST_CATALOGS", "mine")
    result = recquest("catalog", "check", "--no-simulate")
    assert result.code == 1
    assert "quiz.yaml:2: not valid YAML" in result.out
    assert "laptop: no problem(s)" in result.out
