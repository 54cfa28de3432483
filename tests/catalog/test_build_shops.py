"""Shops' own exports, and files that aren't CSV."""

import json
import zipfile
from pathlib import Path

import openpyxl
import pytest

from crs.catalog.build import workbook
from crs.catalog.model import Span
from tests.catalog.conftest import write_csv

SHOPIFY = """\
Handle,Title,Body (HTML),Vendor,Type,Published,Option1 Name,Option1 Value,Variant Grams,Variant Inventory Qty,\
Variant Price,Variant Compare At Price,Variant Weight Unit,Image Src,Fit (product.metafields.custom.fit)
arc,Arc,<style>p {}</style><p>Soft <b>and</b> warm.</p><p>Made &amp; sewn here.</p>,Orvex,Jumper,\
true,Size,8,300,4,40,60,kg,https://shop.example/1.jpg,Slim
arc,,,,,,,10,340,0,44,60,kg,https://shop.example/2.jpg,
arc,,,,,,,,,,,,,https://shop.example/3.jpg,
halo,Halo,Plain.,Talmo,Scarf,true,Title,Default Title,0,2,15,,lb,,Loose
"""
WOOCOMMERCE = """\
ID,Type,SKU,Name,Published,Tax class,Stock,Sale price,Regular price,Categories,Parent,Attribute 1 name,\
Attribute 1 value(s)
3,variation,arc-r,Arc - Red,1,parent,5,30,45,,arc,Color,Red
1,variable,arc,Arc,1,,,,,Clothing > Hats,,Color,"Red, Blue"
2,simple,halo,Halo,1,,9,,20,Clothing > Bags,,Colour,Sand
4,variation,arc-b,Arc - Blue,1,parent,7,,45,,id:1,Color,Blue
"""
MERCHANT = [
    ["id", "item_group_id", "title", "price", "sale_price", "color", "google_product_category", "product_detail"],
    ["a1", "a", "Arc Sofa - Grey", "700.00 GBP", "650.00 GBP", "Grey", "460", ":Width:180 cm, :Legs:Oak"],
    ["a2", "a", "Arc Sofa - Navy", "700.00 GBP", "", "Navy", "460", ":Width:180 cm, :Legs:Oak"],
    ["h1", "", "Halo Chair", "90.00 GBP", "", "Grey", "443", "Size:Width:55 cm"],
]
PLAIN = [["Name", "Price", "Weight (kg)"], ["Arc", 1299.5, 1.125], ["Halo", 349, 2]]


def test_shopify_variants_fold_and_bookkeeping_is_left_out(build):
    Path("shop.csv").write_text(SHOPIFY)
    arc, halo = build("shop.csv").catalog.items
    assert (arc.id, arc.title, arc.picture) == ("arc", "Orvex Arc", "https://shop.example/1.jpg")
    assert arc.description == "Soft and warm. Made & sewn here."
    assert arc.attributes == {
        "price": Span(low=40, high=44),
        "brand": "Orvex",
        "type": "Jumper",
        "weight_g": Span(low=300, high=340),
        "fit": "Slim",
        "size": ("8", "10"),
        "keywords": ("arc", "soft", "sewn"),
    }
    assert (halo.attributes["weight_g"], halo.attributes["size"]) == (None, None)


def test_a_category_keeps_a_products_variants(build):
    Path("shop.csv").write_text(SHOPIFY)
    assert build("shop.csv", "--category", "jumper").column("price") == [Span(low=40, high=44)]


def test_woocommerce_variations_find_their_parent_anywhere_and_a_sale_price_counts(build):
    Path("shop.csv").write_text(WOOCOMMERCE)
    assert [(item.title, item.attributes) for item in build("shop.csv").catalog.items] == [
        ("Arc", {"price": Span(low=30, high=45), "category": "Hats", "colour": ("Red", "Blue")}),
        ("Halo", {"price": 20, "category": "Bags", "colour": ("Sand",)}),
    ]


def as_feed(rows):
    def field(name, text):
        if name != "product_detail":
            return f"<g:{name}>{text}</g:{name}>"
        details = (detail.split(":")[1:] for detail in text.split(", "))
        parts = (
            f"<g:attribute_name>{a}</g:attribute_name><g:attribute_value>{b}</g:attribute_value>" for a, b in details
        )
        return "".join(f"<g:{name}>{part}</g:{name}>" for part in parts)

    items = "".join(f"<item>{''.join(map(field, rows[0], row))}</item>" for row in rows[1:])
    Path("feed.xml").write_text(f'<rss xmlns:g="urn:g"><channel><title>Shop</title>{items}</channel></rss>')
    return "feed.xml"


@pytest.mark.parametrize("saved", [write_csv, as_feed])
def test_a_merchant_feed_as_a_table_or_as_xml(build, saved):
    built = build(saved(MERCHANT))
    assert (built.titles, built.unit("price")) == (["Arc Sofa", "Halo Chair"], "GBP")
    assert [item.attributes for item in built.catalog.items] == [
        {"price": Span(low=650, high=700), "color": ("Grey", "Navy"), "width": 180, "legs": "Oak"},
        {"price": 90, "color": ("Grey",), "width": 55, "legs": None},
    ]
    assert built.report["left_out"]["Category"].startswith("codes")


def test_a_feed_cannot_pull_in_another_file(recquest):
    Path("private.txt").write_text("private")
    entity = f'<!DOCTYPE rss [<!ENTITY x SYSTEM "{Path("private.txt").resolve().as_uri()}">]>'
    Path("feed.xml").write_text(f"{entity}<rss><item><title>&x;</title><price>5</price></item></rss>")
    assert "not valid XML" in recquest("catalog", "build", "feed.xml", "--out", "shop").err


def saved_workbook():
    book = openpyxl.Workbook()
    book.active.append(["Notes for the buyer"])
    sheet = book.create_sheet("Range")
    for row in (["Spring list"], [], [*PLAIN[0], "Wool"], [*PLAIN[1], 0.8], [*PLAIN[2], 0.355]):
        sheet.append(row)
    for line in (4, 5):
        sheet.cell(line, 2).number_format, sheet.cell(line, 4).number_format = "#,##0.00 [$€-407]", "0%"
    book.save("shop.xlsx")
    return "shop.xlsx"


def test_a_workbook_is_read_as_it_is_shown(build):
    built = build(saved_workbook())
    assert (built.column("price"), built.unit("price")) == ([1299.5, 349], "EUR")
    assert (built.column("weight_kg"), built.column("wool"), built.unit("wool")) == ([1.125, 2], [80, 35.5], "%")
    assert "the sheet 'Range'" in built.notes


def test_a_workbook_that_is_damaged_or_too_large_is_refused(recquest, monkeypatch):
    with zipfile.ZipFile("bad.xlsx", "w") as archive:
        archive.writestr("xl/workbook.xml", "<")
    assert "the workbook is damaged" in recquest("catalog", "build", "bad.xlsx", "--out", "shop").err
    monkeypatch.setattr(workbook, "MAX_UNPACKED", 1000)
    assert "it unpacks to over" in recquest("catalog", "build", saved_workbook(), "--out", "shop").err


@pytest.mark.parametrize("wrapped", [lambda products: products, lambda products: {"data": {"products": products}}])
@pytest.mark.parametrize("indent", [None, 1])
def test_a_json_array_with_nested_fields(build, wrapped, indent):
    products = [
        {
            "name": name,
            "brand": {"id": 7, "name": "Orvex"},
            "price": {"amount": price, "currency": "EUR"},
            "specs": {"weight": {"value": weight, "unit": "kg"}, "screen": {"size": "6.1 in"}},
            "attributes": [{"name": "Finish", "value": name.lower()}],
        }
        for name, price, weight in PLAIN[1:]
    ]
    Path("shop.json").write_text(json.dumps(wrapped(products), indent=indent))
    built = build("shop.json")
    labels = [attribute.label for attribute in built.catalog.spec.attributes.values()]
    assert labels == ["Price", "Brand", "Weight", "Screen size", "Finish"]
    assert list(built.catalog.items[0].attributes.values()) == [1299.5, "Orvex", 1.125, 6.1, "arc"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Krzesło dębowe", "Żółta łódź", "Stół składany"]),
        ("cp1251", ["Чайник стальной", "Стол дубовый"]),
        ("shift_jis", ["電気ケトル", "木製テーブル"]),
        ("cp1252", ["Café crème", "Größe für Männer", "Intel® Core™"]),
        ("cp1252", ["Gift for £5", "Gift for £10"]),
    ],
)
def test_other_code_pages_are_decoded_and_named(build, encoding, names):
    Path("shop.csv").write_bytes(
        "".join(["Name,Price\n", *(f"{name},{len(name)}\n" for name in names)]).encode(encoding)
    )
    built = build("shop.csv")
    assert (built.titles, "The text was read as" in built.notes) == (names, True)
