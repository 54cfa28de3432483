"""Other people's product files: the values that are built are the values in the file."""

import csv
import json

import pytest

from crs.catalog.model import Span


@pytest.fixture
def whole(build, shared_data):
    """Build with every distinct product kept, so that every row is compared and nothing is embedded."""
    return lambda name, *options: build(shared_data / "products" / name, "--keep", "10000", *options)


@pytest.fixture
def pairs(shared_data):
    """Each built item's attributes with its source row."""

    def read(built, name, encoding="utf-8-sig", separator=","):
        with (shared_data / "products" / name).open(encoding=encoding, newline="") as file:
            reader = csv.DictReader(file, delimiter=separator)
            rows = {row.get("id") or f"line-{reader.line_num}": row for row in reader}
        assert len(built.catalog.items) >= 50
        return [(item.attributes, rows[item.id]) for item in built.catalog.items]

    return read


def number(text):
    return float(text) if text else None


def test_latin_1_with_decimal_commas_and_units_in_cells(whole, pairs):
    built = whole(name := "laptops_37degrees.csv")
    assert [built.unit(key) for key in ("price", "weight", "ram", "storage")] == ["EUR", "kg", "GB", "GB"]
    for item, row in pairs(built, name, "latin-1"):
        assert item["price"] == float(row["Price (Euros)"].replace(",", "."))
        assert item["weight"] == float(row["Weight"].rstrip("kgs"))
        assert item["screen_size"] == float(row["Screen Size"].rstrip('"'))
        assert item["ram"] == float(row["RAM"].removesuffix("GB"))
        size = row[" Storage"].split()[0]
        assert item["storage"] == (None if "+" in row[" Storage"] else float(size[:-2]) * (1000 if "TB" in size else 1))


def test_bare_figures_and_a_price_with_no_currency(whole, pairs):
    built = whole(name := "laptop_specs_vn_2024.csv")
    assert [built.unit(key) for key in ("price", "weight", "ram_amount")] == ["", "", "GB"]
    for item, row in pairs(built, name):
        for key in ("price", "weight", "ram_amount", "screen_size", "battery_capacity", "number_hdmi_ports"):
            assert item[key] == number(row[key])


def test_no_prices_and_columns_of_ranges(whole, pairs):
    built = whole(name := "camera_data.csv")
    assert "price" not in built.catalog.spec.attributes
    for item, row in pairs(built, name):
        assert item["weight"] == number(row["Weight"].removesuffix(" g"))
        assert item["optical_zoom"] == (float(row["Optical zoom"][:-1]) if "x" in row["Optical zoom"] else None)
        if row["Focal length (35mm equiv.)"] == "35 - 105 mm":
            assert item["focal_length_35mm_equiv"] == Span(low=35, high=105)


def test_semicolons_and_a_row_a_size(whole, pairs):
    built = whole(name := "geometry.csv")
    for item, row in pairs(built, name, separator=";"):
        assert (item["reach"], item["motorized"]) == (number(row["Reach"]), row["Motorized"] == "true")
        assert item["wheel_size"] == 27.5 or not row["Wheel Size"].startswith("27,5")


def test_units_in_headers_and_blank_flags(whole, pairs):
    built = whole(name := "brooks_shoes.csv")
    assert (len(built.titles), built.unit("weight_g"), built.unit("midsole_drop_mm")) == (50, "g", "mm")
    for item, row in pairs(built, name):
        assert (item["price"], item["weight_g"]) == (float(row["Price"]), number(row["Weight(g)"]))
        assert item["flat_arch"] == (row["Flat Arch"] == "Yes")


def test_currency_signs_and_fourteen_unrelated_columns(whole, pairs):
    built = whole(name := "smart_watch_prices.csv")
    assert (len(built.catalog.spec.attributes.keys() - {"keywords"}), len(built.report["left_out"])) == (12, 14)
    for item, row in pairs(built, name):
        assert item["price"] == number(row["Price (USD)"].strip("$ ").replace(",", ""))
        assert item["battery_life_days"] == 2 or row["Battery Life (days)"] != "48 hours"


def test_amazon_rows_with_few_fields(whole, shared_data):
    built = whole(name := "amazon_partial_rows.jsonl", "--category", "All Beauty")
    rows = map(json.loads, (shared_data / "products" / name).read_bytes().splitlines())
    prices = {row["parent_asin"]: row["price"] or None for row in rows if row["main_category"] == "All Beauty"}
    assert len(built.titles) > 200
    assert all(item.attributes["price"] == prices[item.id] for item in built.catalog.items)


def test_amazon_rows_in_both_shapes(whole):
    raw = whole("amazon_raw_rows.jsonl", "--category", "Video Glasses").catalog.items
    assert [(item.id, item.attributes["brand"]) for item in raw] == [("B00MCW7G9M", "Fat Shark")]
    (loaded,) = whole("amazon_hf_shape.jsonl").catalog.items
    assert (loaded.id, loaded.attributes.get("price"), loaded.attributes["average_rating"]) == ("B01CUPMQZE", None, 4.8)
    assert loaded.picture.endswith("41qfjSfqNyL.jpg")
