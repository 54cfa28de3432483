"""Product files as people save them, and files that can't be used."""

import gzip
import json
from pathlib import Path

import pytest

from tests.catalog.conftest import phone_rows, write_csv

CLEAN = """Name,Brand,Price,Weight (kg),Touch
Aéro 13,Müller,899.99,1.25,yes
"Büro 15, plus",Côté,1249.5,1.9,no
Mini 11,Nørd,349,0.95,yes
"""
EXPECTED = [
    ("Müller Aéro 13", {"price": 899.99, "brand": "Müller", "weight_kg": 1.25, "touch": True}),
    ("Côté Büro 15, plus", {"price": 1249.5, "brand": "Côté", "weight_kg": 1.9, "touch": False}),
    ("Nørd Mini 11", {"price": 349, "brand": "Nørd", "weight_kg": 0.95, "touch": True}),
]


def separated(separator):
    return CLEAN.replace(",", separator).replace(f"15{separator}", "15,")


SAVED = {
    "clean": CLEAN.encode(),
    "marked": CLEAN.encode("utf-8-sig"),
    "latin-1": CLEAN.encode("latin-1"),
    "utf-16 with tabs": separated("\t").encode("utf-16"),
    "semicolons and decimal commas": separated(";").replace(".", ",").encode(),
    "declared separator": f"sep=|\n{separated('|')}".encode(),
    "windows lines": CLEAN.replace("\n", "\r\n").encode(),
    "old mac lines": CLEAN.replace("\n", "\r").encode(),
    "title above": f"Spring list,,,,\nExported by the shop\n\n{CLEAN}".encode(),
    "empty rows": CLEAN.replace("\n", "\n,,,,\n\n").encode(),
    "capitals": CLEAN.replace("Name,Brand,Price", "NAME, BRAND , PRICE").replace("yes", "YES").encode(),
    "total below": f"{CLEAN}Total,,2498.49,4.1,\n".encode(),
    "header twice": (CLEAN + CLEAN).encode(),
    "markup": CLEAN.replace("Aéro 13", "<b>A&eacute;ro</b> 13").encode(),
    "gzipped": gzip.compress(CLEAN.encode()),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_saved_another_way_gives_the_same_items(build, way):
    Path("shop.csv").write_bytes(SAVED[way])
    assert [(item.title, item.attributes) for item in build("shop.csv").catalog.items] == EXPECTED


def test_a_row_with_an_unquoted_separator_is_skipped_rather_than_shifted(build):
    Path("shop.csv").write_text(CLEAN + "Maxi 17,Nørd,1,299,2.5,no\n", encoding="utf-8")
    built = build("shop.csv")
    assert built.column("price") == [899.99, 1249.5, 349]
    assert "more cells than the header, as when a separator isn't quoted: 5." in built.notes


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_an_accent_far_into_a_file_is_read_right(build, encoding):
    filler = f"Plain,5,{'x' * 100_000}\n" * 21
    Path("shop.csv").write_text(f"Name,Price,Description\n{filler}Aéro,7,\n", encoding=encoding)
    assert "Aéro" in build("shop.csv").titles


def test_a_stray_quote_within_a_line_is_harmless(build):
    Path("shop.csv").write_text('Name,Price\n"Air" 13,10\nPro 15",20\n')
    assert build("shop.csv").column("price") == [10, 20]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "holds no rows"),
        (b"Name,Price\n", "holds no products"),
        (b"just one column\nof text\n", "split by , ; | or tabs"),
        (b"Mini,349,0.95\nMaxi,999,2.5\n", "add a header row"),
        (b'Name,Price\nMini,3\n"Maxi,9\nMidi,5\n', "shop.csv:3: a quotation mark"),
        (b"\x89PNG\0\0", "isn't readable text"),
        (b"PK\x03\x04....", "workbook"),
        (gzip.compress(CLEAN.encode())[:-12], "cut short"),
        (b'[{"title": "Mini"},\n{"title": "Maxi"', "shop.csv:2: not valid JSON"),
        (b"<rss><item><title>Mini</title></rss>", "not valid XML"),
        (b"<html><body>Mini</body></html>", "no Google Merchant feed"),
        (b"left,right\n1,2\n3,4\n", "found no title, brand or price"),
        (b"Name,Link\nMini,https://shop.example/1\n", "no column can serve as an attribute"),
    ],
)
def test_a_file_that_cant_be_used_is_refused_with_the_cause(recquest, content, cause):
    Path("shop.csv").write_bytes(content)
    result = recquest("catalog", "build", "shop.csv", "--out", "shop")
    assert result.code == 1
    assert cause in result.err
    assert not Path("shop").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--title", "Nmae"], "There is no column 'Nmae'. The columns are Brand, Model"),
        (["--unit", "Wieght=g"], "There is no column 'Wieght'"),
        (["--type", "RAM=text"], '--type takes "COLUMN=number"'),
        (["--unit", "kg"], '--unit takes "COLUMN=UNIT"'),
        (["--category", "Phones"], "The file names no categories"),
        (["--llm"], "A model server is needed"),
    ],
)
def test_a_wrong_option_is_refused_with_the_cause(recquest, options, cause):
    result = recquest("catalog", "build", write_csv(phone_rows(3)), "--out", "shop", *options)
    assert (result.code, cause in result.err) == (1, True)


def listing(number, category="Laptops", **fields):
    return {
        "main_category": "Computers",
        "title": f"Orvex Book {number}",
        "price": 100.0 * number,
        "store": "Orvex Store",
        "features": ["Thin."],
        "description": ["Made for travel."],
        "images": [{"thumb": "https://shop.example/t.jpg", "large": f"https://shop.example/{number}.jpg"}],
        "categories": ["Electronics", category],
        "details": {"Brand": "Orvex", "Item Weight": f"{number} Pounds", "Best Sellers Rank": {"Laptops": 7}},
        "parent_asin": f"B{number:09}",
    } | fields


def write_listings(rows):
    lines = (row if isinstance(row, str) else json.dumps(row) for row in rows)
    Path("meta.jsonl.gz").write_bytes(gzip.compress("\n".join(lines).encode()))
    return "meta.jsonl.gz"


def test_amazon_listings_in_both_shapes(build):
    loaded = listing(
        3,
        price="None",
        details=json.dumps({"item weight": "8 ounces"}),
        images={"hi_res": [None], "large": ["https://shop.example/3.jpg"]},
    )
    rows = [listing(1), listing(2, price=19.995), loaded, listing(4, "Laptop Accessories"), '{"title": "cut sh']
    built = build(write_listings(rows), "--category", "laptops")
    assert [item.id for item in built.catalog.items] == ["B000000001", "B000000002", "B000000003"]
    assert (built.column("price"), built.unit("price")) == ([100, 19.995, None], "USD")
    assert (built.column("item_weight"), built.unit("item_weight")) == ([1, 2, 0.5], "lb")
    assert built.column("brand") == ["Orvex", "Orvex", "Orvex Store"]
    assert [item.picture for item in built.catalog.items] == [f"https://shop.example/{n}.jpg" for n in (1, 2, 3)]
    assert built.catalog.items[0].description == "Thin. Made for travel."
    assert "Skipped 1 line(s) that hold no JSON object: 5." in built.notes


def test_the_main_category_counts_only_where_a_listing_has_no_other(build, recquest):
    file = write_listings([listing(1), listing(2, categories=[])])
    assert build(file, "--category", "Computers").titles == ["Orvex Book 2"]
    assert "The nearest are Laptops" in recquest("catalog", "build", file, "--out", "x", "--category", "Laptop").err


def test_a_table_is_filtered_by_its_category_column(build):
    rows = [["Name", "Price", "Category"], ["A", "5", "Audio|Headphones"], ["B", "7", "Audio|Headphones cases"]]
    assert build(write_csv(rows), "--category", "Headphones").titles == ["A"]
