"""What a build decides, keeps and writes."""

import csv
import json
import random
from pathlib import Path

import pytest

from crs.catalog.build import sampling, selection
from crs.catalog.check import study_problems
from crs.catalog.columns import Columns
from crs.catalog.style import style_warnings
from tests.catalog.conftest import phone_rows, write_csv


def test_an_ordinary_file_needs_no_flags_and_the_decisions_are_printed(recquest):
    rows = [[*row, "URL" if at == 0 else f"https://shop.example/{at}"] for at, row in enumerate(phone_rows(20))]
    result = recquest("catalog", "build", write_csv(rows), "--out", "mine/phones")
    assert result.code == 0
    for line in (
        "title: 'Model'",
        "storage: number in GB, from 'Storage'; converted from TB",
        "URL: about the listing",
    ):
        assert line in result.out
    assert "Reading" in result.err
    assert sorted(path.name for path in Path("mine").iterdir()) == ["phones"]


def test_types_are_inferred_and_can_be_overridden(build):
    rows = [
        ["Name", "GPS", "Radios", "Finish", "Size", "Waterproof"],
        ["A", "Yes", "Wi-Fi, NFC", "Matte black", "1", "1"],
        ["B", "no", "wifi", "matte-black", "2", "0"],
        ["C", "", "", "Gloss", "3", ""],
    ]
    built = build(file := write_csv(rows))
    assert built.column("gps") == built.column("waterproof") == [True, False, None]
    assert built.column("radios") == [("Wi-Fi", "NFC"), ("Wi-Fi",), None]
    assert built.column("finish") == ["Matte black", "Matte black", "Gloss"]
    assert built.column("size") == [1, 2, 3]
    built = build(file, "--type", "Size=choice", "--drop", "gps", "--title", "Finish", "--noun", "running shoes")
    assert (built.column("size"), built.titles[2]) == (["1", "2", "3"], "Gloss")
    assert "gps" not in built.catalog.spec.attributes
    assert built.catalog.spec.noun == "running shoe"


def test_a_blank_is_no_only_in_a_file_that_never_says_no(build):
    rows = [["Name", "Waterproof", "Reflective"], ["A", "Yes", "Yes"], ["B", "", "Yes"]]
    assert build(write_csv(rows)).column("waterproof") == [True, False]
    rows[2][2] = "No"
    assert build(write_csv(rows)).column("waterproof") == [True, None]


def test_columns_pasted_in_from_another_table_are_left_out(build):
    rng = random.Random(0)
    rows = [[f"Watch {n % 20}", 100 + 10 * (n % 20), n % 20, *rng.sample(range(9000), 3)] for n in range(200)]
    built = build(write_csv([["Model", "Price", "Faces", "Steps", "Calories", "Floors"], *rows]), "--keep", "20")
    assert list(built.catalog.spec.attributes) == ["price", "faces"]
    assert built.report["left_out"]["Steps"].startswith("unrelated")


def test_duplicates_go_and_the_fullest_row_stays(build):
    rows = [
        ["Name", "Price", "RAM", "Colour"],
        ["Orvex X100", "", "8 GB", "red"],
        ["ORVEX X-100 (Black)", "310", "8 GB", "black"],
        ["Orvex  X100", "300", "", "red"],
        ["Orvex X100+", "400", "8 GB", "red"],
        ["Orvex X200", "400", "8 GB", "red"],
    ]
    built = build(write_csv(rows))
    assert built.titles == ["ORVEX X-100 (Black)", "Orvex X100+", "Orvex X200"]
    assert "Dropped 2 duplicate(s)" in built.notes


def test_variants_stay_only_to_fill_the_catalogue_and_get_titles_of_their_own(build):
    file = write_csv([["Name", "RAM"], ["Arc", "8 GB"], ["Arc", "16 GB"], ["Halo", "8 GB"]])
    assert build(file).titles == ["Arc (8 GB)", "Arc (16 GB)", "Halo"]
    assert build(file, "--keep", "2").titles == ["Arc", "Halo"]


def test_the_kept_items_span_the_file_and_have_their_values_filled_in(build):
    kinds = ["trail running shoe", "espresso coffee machine", "acoustic guitar"]
    rows = [[f"{kind} {n}", 50 + n if n % 5 == 0 else ""] for kind in kinds for n in range(15)]
    built = build(write_csv([["Name", "Price"], *rows]), "--keep", "3")
    assert [title.rpartition(" ")[0] for title in built.titles] == kinds
    assert None not in built.column("price")


def test_a_long_file_is_sampled_by_the_seed_and_says_so(build, monkeypatch):
    monkeypatch.setattr(sampling, "HELD_ROWS", 100)
    monkeypatch.setattr(selection, "EMBEDDED", 30)
    file = write_csv(phone_rows(300))
    first, again, other = (build(file, "--keep", "10", "--seed", s, out=f"{n}/phones") for n, s in enumerate("112"))
    assert first.catalog.version == again.catalog.version
    assert first.titles != other.titles
    assert len(first.titles) == 10
    assert max(int(item.id.removeprefix("line-")) for item in first.catalog.items) > 101
    assert "a sample of 100 rows" in first.notes
    assert "Embedded a sample of 30 of 100" in first.notes


def test_targets_are_singled_out_and_only_human_work_is_left_for_a_study(build):
    catalog = build(write_csv(phone_rows(50))).catalog
    assert (len(catalog.targets("study")), len(catalog.targets("practice"))) == (3, 3)
    columns = Columns(catalog)
    for target in catalog.stories.targets:
        for length, count in (("short", 5), ("long", 10)):
            needs = target.needs_of(length)
            misses = {i.id: [n.label for n in needs if not columns.holds(i.id, n.wants)] for i in catalog.items}
            assert len(needs) == count
            assert [item for item, missed in misses.items() if not missed] == [target.item]
            assert len({missed[0] for missed in misses.values() if len(missed) == 1}) >= 3
    assert [(problem.file.name, problem.message[:16]) for problem in study_problems(catalog)] == [
        ("stories.yaml", "the stories are "),
        ("quiz.yaml", "the quiz is a dr"),
        ("quiz.yaml", "0 statements; a "),
    ]
    assert {warning.message[:9] for warning in style_warnings(catalog)} == {"no everyd", "the short", "the long "}


def test_too_few_attributes_are_named_and_practice_still_has_targets(build):
    built = build(write_csv([row[:3] for row in phone_rows(20)]))
    assert "too few attributes" in built.notes
    assert (len(built.catalog.targets("study")), len(built.catalog.targets("practice"))) == (0, 3)


def test_text_stays_text_in_a_spreadsheet(build):
    rows = [["Name", "Grade", "Low"], ["=1+1 Special", "@home", "-5"], ["'=A2 quoted", "+plus", "-7"]]
    built = build(write_csv(rows))
    assert (built.titles, built.column("grade")) == (["=1+1 Special", "'=A2 quoted"], ["@home", "+plus"])
    with Path("phones/items.csv").open(encoding="utf-8-sig") as file:
        assert list(csv.reader(file))[1] == ["line-2", "'=1+1 Special", "", "", "'@home", "-5"]


def test_pictures_beside_the_file_are_copied_and_no_others(build):
    Path("shop/img").mkdir(parents=True)
    Path("shop/img/a.png").write_bytes(b"picture")
    Path("private.png").write_bytes(b"private")
    pictures = ["img/a.png", "../private.png", "img/gone.png", "https://shop.example/a.jpg|https://shop.example/b.jpg"]
    rows = [[f"Thing {n}", n + 5, picture] for n, picture in enumerate(pictures)]
    built = build(write_csv([["Name", "Price", "Photo"], *rows], "shop/list.csv"))
    assert [item.picture for item in built.catalog.items] == ["1.png", "", "", "https://shop.example/a.jpg"]
    assert [file.read_bytes() for file in Path("phones/pictures").iterdir()] == [b"picture"]


def test_edits_are_replaced_only_with_force_and_other_files_are_kept(build, recquest):
    build(file := write_csv(phone_rows(5)))
    Path("phones/notes.txt").write_text("mine")
    Path("phones/quiz.yaml").write_text("statements: []\n")
    refused = recquest("catalog", "build", file, "--out", "phones")
    assert (refused.code, "holds edits (quiz.yaml)" in refused.err) == (1, True)
    assert Path("phones/quiz.yaml").read_text() == "statements: []\n"
    assert build(file, "--force").catalog.quiz.draft
    assert Path("phones/notes.txt").read_text() == "mine"


@pytest.mark.parametrize(("file", "out"), [("products.csv", "."), ("phones/items.csv", "phones")])
def test_force_never_replaces_the_source_or_a_folder_that_is_no_catalogue(build, recquest, file, out):
    build(write_csv(phone_rows(5)))
    before = Path(file).read_bytes()
    assert recquest("catalog", "build", file, "--out", out, "--force").code == 1
    assert Path(file).read_bytes() == before


def test_a_build_that_fails_while_writing_leaves_the_old_folder(build, recquest, monkeypatch):
    before = build(write_csv(phone_rows(5))).catalog.version

    def full(path, *_):
        raise OSError(28, "No space left on device", str(path))

    with monkeypatch.context() as patch:
        patch.setattr("crs.catalog.build.folder.write_items", full)
        assert "No space left" in recquest("catalog", "build", write_csv(phone_rows(6)), "--out", "phones").err
    assert json.loads(Path("phones/build.json").read_text())["items"] == 5
    assert not list(Path().glob(".building-*"))
    assert build(write_csv(phone_rows(5))).catalog.version == before
