"""Product files for the tests, and a way to build from them as a user does."""

import csv
import json
import random
from dataclasses import dataclass
from pathlib import Path

import pytest

from crs.catalog.load import load_catalog
from crs.catalog.model import Catalog


@dataclass
class Built:
    catalog: Catalog
    report: dict

    def column(self, key):
        return [item.attributes[key] for item in self.catalog.items]

    def unit(self, key):
        return self.catalog.spec.attributes[key].unit

    @property
    def titles(self):
        return [item.title for item in self.catalog.items]

    @property
    def notes(self):
        return " ".join(self.report["notes"])


def write_csv(rows, name="products.csv"):
    with Path(name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return Path(name)


def phone_rows(count, seed=1):
    """A header and invented phones, with units in cells and in headers."""
    rng = random.Random(seed)
    columns = {
        "RAM": ["4 GB", "6GB", "8 GB", "12 GB", "16GB"],
        "Storage": ["64 GB", "128 GB", "256 GB", "512 GB", "1 TB"],
        "Weight (g)": range(140, 241),
        "Screen size": ['5.4"', '6.1"', '6.4"', '6.7"'],
        "Battery": ["3,200 mAh", "4,000 mAh", "4,500 mAh", "5,000 mAh"],
        "Camera": ["12 MP", "48 MP", "64MP", "108 MP"],
        "Refresh rate (Hz)": [60, 90, 120, 144],
        "Warranty (months)": [12, 24, 36],
        "Panel": ["OLED", "LCD"],
        "NFC": ["Yes", "No"],
        "Wireless charging": ["Yes", "No"],
    }
    rows = [["Brand", "Model", "Price", "Image", *columns]]
    for number in range(count):
        brand = rng.choice(["Orvex", "Talmo", "Quenby", "Velda"])
        model = f"{rng.choice(['Arc', 'Halo', 'Vista'])} {number}"
        front = [brand, model, f"${rng.randrange(149, 1500):,}", f"https://shop.example/{number}.jpg"]
        rows.append([*front, *map(rng.choice, columns.values())])
    return rows


@pytest.fixture
def build(recquest):
    def run(file, *options, out="phones"):
        result = recquest("catalog", "build", file, "--out", out, "--json", *options)
        assert result.code == 0, result.err
        return Built(load_catalog(Path(out).resolve()), json.loads(result.out))

    return run


@pytest.fixture
def build_column(build):
    """Build from a file in which one column is under test."""

    def run(header, cells, *options):
        rows = [[f"Thing {row}", ("round", "square")[row % 2], cell] for row, cell in enumerate(cells)]
        return build(write_csv([["Name", "Shape", header], *rows]), *options)

    return run


@pytest.fixture
def chat(recquest, monkeypatch):
    """The last answer of a game on the catalogue that was built."""
    monkeypatch.setenv("RECQUEST_CATALOGS", "phones")

    def say(*texts):
        lines = (json.dumps({"game": 1, "domain": "phones", "text": text, "seed": 1}) for text in texts)
        return recquest("chat", typed="\n".join(lines)).lines[-1]

    return say
