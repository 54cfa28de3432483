"""A figure in the catalogue is the figure in the file, or it is unknown."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from crs.catalog.model import Span
from tests.catalog.conftest import write_csv

reusing_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=20)


@pytest.mark.parametrize(
    ("header", "cells", "unit", "expected"),
    [
        ("Price", ["$399 ", "$1,170", "$12,500.50"], "USD", [399, 1170, 12500.5]),
        ("Price (Euros)", ["1339,69", "575,00", "1.299,00"], "EUR", [1339.69, 575, 1299]),
        ("Preis", ["1.299 €", "2.499 €", "3.999,- €"], "EUR", [1299, 2499, 3999]),
        ("Price", ["1 299,50 zł", "899 zł"], "PLN", [1299.5, 899]),
        ("Price", ["CHF 1'299.00", "CHF 45.50"], "CHF", [1299, 45.5]),
        ("MRP", ["₹1,29,999", "Rs. 54,999"], "INR", [129999, 54999]),
        ("Price", ["?54,999", "?9,999"], "", [54999, 9999]),
        ("Price", ["5.5 Lakh", "1.2 Crore", "95,000"], "", [550000, 12000000, 95000]),
        ("Price", ["12.990.000₫", "9.490.000₫"], "VND", [12990000, 9490000]),
        ("Price_in_thousands", ["21.5", "28.475"], "", [21500, 28475]),
        ("price_usd", ["1.5k", "900"], "USD", [1500, 900]),
        ("Price (CAD)", ["$20", "$35"], "CAD", [20, 35]),
        ("Price", ["0", "-1", "1", "999999", "Call us", "450", "620", "700"], "", [*[None] * 5, 450, 620, 700]),
        ("Price", ["$20/month", "$300-$400", "$250", "$900"], "USD", [None, Span(low=300, high=400), 250, 900]),
        ("Price", ["$10", "$20", "$30", "$40", "$50", "€60"], "USD", [10, 20, 30, 40, 50, None]),
        ("Price", ["899.99", "1049.50", "1.299"], "", [899.99, 1049.5, None]),
        ("Price", ["８９９", "3.3389E+07"], "", [899, 33389000]),
    ],
)
def test_prices(build_column, header, cells, unit, expected):
    built = build_column(header, cells)
    assert (built.column("price"), built.unit("price")) == (expected, unit)


@pytest.mark.parametrize(
    ("header", "cells", "key", "unit", "expected"),
    [
        ("Storage", ["256GB SSD", "1TB HDD", "512 gb", "64GB + 1TB"], "storage", "GB", [256, 1000, 512, None]),
        ("Storage", ["64", "128", "256", "1TB"], "storage", "GB", [64, 128, 256, 1000]),
        ("RAM", ["8 GB", "4 GB", "512 MB", "8 GB / 12 GB"], "ram", "GB", [8, 4, 0.512, None]),
        ("ram_amount", ["16.0", "8.0", "NaN"], "ram_amount", "GB", [16, 8, None]),
        ("Weight", ["1,25 kg", "2 kg", "1,5kg", "1,250 g"], "weight", "kg", [1.25, 2, 1.5, 1.25]),
        ("Weight", ["2 lbs", "3 pounds", "8 oz", "2 lb 3 oz"], "weight", "lb", [2, 3, 0.5, None]),
        ("Weight", ["1.2 kg / 2.6 lb", "1.5 kg (3.3 lb)"], "weight", "kg", [1.2, 1.5]),
        ("Weight", ["1.2 kg", "1.5 kg", "2 kg", "1.4", "1400"], "weight", "kg", [1.2, 1.5, 2, 1.4, None]),
        ("Weight", ["850", "990", "1.200"], "weight", "", [850, 990, 1200]),
        ("Weight", ["1", "2", "1.250"], "weight", "", [1, 2, 1.25]),
        ("Weight(g)", ["0", "357.2", "n/a"], "weight_g", "g", [None, 357.2, None]),
        ("Drop (mm)", ["0", "8", "-1"], "drop_mm", "mm", [0, 8, None]),
        ("Battery Life (days)", ["14", "48 hours", "7", "Unlimited"], "battery_life_days", "day", [14, 2, 7, None]),
        ("Battery", ["3,600mAh", "5,000 mAh"], "battery", "mAh", [3600, 5000]),
        (
            "Playtime",
            ["Up to 30 hours", "6 hrs (24 with case)", "8-10 h"],
            "playtime",
            "hour",
            [30, 6, Span(low=8, high=10)],
        ),
        ("ScreenSize", ['13.3"', "15,6″", "14-inch"], "screen_size", "inch", [13.3, 15.6, 14]),
        ("Optical zoom", ["3x", "Yes", "10x", "Yes"], "optical_zoom", "x", [3, None, 10, None]),
        ("Torque", ["190Nm@ 2000rpm", "250 Nm"], "torque", "Nm", [190, 250]),
        ("0-60 mph", ["3.2", "7.5"], "0_60_mph", "", [3.2, 7.5]),
        ("Sprint KM/H", ["3.2 sec", "7.5 sec"], "sprint_km_h", "s", [3.2, 7.5]),
        ("Lowest temperature", ["-5", "-20", "10"], "lowest_temperature", "", [-5, -20, 10]),
        ("Rating", ["4.5 out of 5 stars", "3 out of 5 stars"], "rating", "", [4.5, 3]),
        ("Lens wide (W)", ["24", "28"], "lens_wide_w", "", [24, 28]),
        ("Power (W)", ["800", "1200"], "power_w", "W", [800, 1200]),
        ("Grams", ["200", "0", "204"], "grams", "g", [200, None, 204]),
        ("Focus distance", ["20", "0", "23"], "focus_distance", "", [20, None, 23]),
        ("Economy", ["14.5 kmpl", "0.0 kmpl"], "economy", "km/l", [14.5, None]),
        ("Weight", ["Adult: 7.0oz", "Adult: 8.1oz"], "weight", "oz", [7, 8.1]),
        ("Weight", ["Men: 10.2oz | Women: 8oz", "Women: 7oz"], "weight_for_women", "oz", [8, 7]),
        (
            "Battery",
            ["4000 mAh cell with 25W charger", "1.8 inch display", "5000 mAh"],
            "battery",
            "mAh",
            [4000, None, 5000],
        ),
        ("Memory", ["12 GB RAM, 256 GB inbuilt", "64 GB inbuilt", "6GB RAM 1TB ROM"], "ram", "GB", [12, None, 6]),
        ("Memory", ["12 GB RAM, 256 GB inbuilt", "64 GB inbuilt", "6GB RAM 1TB ROM"], "storage", "GB", [256, 64, 1000]),
        ("Variant name", ["Nord 4 128GB storage", "Arc 256GB storage"], "storage", "GB", [128, 256]),
        ("Battery", ["4 500 mAh cell + 9W", "Series 2 500 mAh cell + 9W"], "battery", "mAh", [4500, None]),
        ("Doors", ["two", "four"], "doors", "", [2, 4]),
        ("Age", ["8+", "12+", "0"], "age", "year", [8, 12, None]),
        ("Play time (min)", ["60+", "45"], "play_time_min", "minute", [None, 45]),
        ("Number of ports", ["1", "0"], "number_of_ports", "", [1, 0]),
    ],
)
def test_figures_and_units(build_column, header, cells, key, unit, expected):
    built = build_column(header, cells)
    assert (built.column(key), built.unit(key)) == (expected, unit)


def test_ranges_stay_ranges_unless_one_end_is_asked_for(build_column):
    cells = ["20Hz - 20kHz", "5 - 40,000 Hz", "50 Hz", "90 - 10 Hz"]
    spans = [Span(low=20, high=20000), Span(low=5, high=40000)]
    assert build_column("Response", cells).column("response") == [*spans, 50, None]
    assert build_column("Response", cells, "--range", "Response=low").column("response") == [20, 5, 50, None]


@pytest.mark.parametrize("cells", [["4G", "5G"], ["1920 x 1080", "2560x1440"], ["1/2000 sec", "1/4000 sec"]])
def test_text_that_only_starts_with_a_figure_stays_text(build_column, cells):
    assert build_column("Feature", cells).column("feature") == cells


@pytest.mark.parametrize(
    ("header", "cells", "why", "option", "expected"),
    [
        ("Load", ["1,234", "2,100"], "could be 1.234 or 1234", ["--decimal", "Load=,"], [1.234, 2.1]),
        ("Load", ["1.234", "2.100"], "could be 1.234 or 1234", ["--decimal", "load=,"], [1234, 2100]),
        ("Price", ["1.299", "2.499"], "could be 1.299 or 1299", ["--decimal", "Price=,"], [1299, 2499]),
        ("Price", ["$10", "€20"], "mixes units", ["--unit", "Price=EUR"], [None, 20]),
        ("Battery", ["10 h", "5000 mAh"], "mixes units", ["--unit", "Battery=hours"], [10, None]),
        ("Load", ["900", "1200", "2 kg"], "most cells name no unit", ["--unit", "Load=g"], [900, 1200, 2000]),
    ],
)
def test_an_ambiguous_column_is_left_out_until_its_option_settles_it(
    build_column, header, cells, why, option, expected
):
    built = build_column(header, cells)
    assert header.lower() not in built.catalog.spec.attributes
    assert why in built.report["left_out"][header]
    assert f'{option[0]} "{header}=' in built.report["left_out"][header]
    assert build_column(header, cells, *option).column(header.lower()) == expected


def test_unreadable_cells_are_reported(build_column):
    built = build_column("Storage", ["256GB", "512GB", "64GB", "128GB SSD + 1TB HDD"])
    assert "1 cell(s) left unknown, such as '128GB SSD + 1TB HDD'" in built.report["attributes"]["storage"]


def test_the_first_of_several_prices_is_taken_and_another_can_be_named(build):
    rows = [["Name", "Shipping cost", "Price (India)", "Price (USA)"], ["A", "5", "INR 79,999", "USD 799"]]
    built = build(file := write_csv(rows))
    assert (built.column("price"), built.catalog.spec.currency) == ([79999], "INR")
    assert "took 'Price (India)'" in built.report["left_out"]["Price (USA)"]
    assert build(file, "--price", "price (usa)").column("price") == [799]


def test_a_currency_column_names_the_currency(build):
    rows = [["Name", "Price", "Currency", "Size"], ["A", "10", "GBP", "S"], ["B", "20", "GBP", "M"]]
    assert build(write_csv(rows)).unit("price") == "GBP"
    rows[2][2] = "JPY"
    assert "mixes units" in build(write_csv(rows)).report["left_out"]["Price"]


@reusing_fixtures
@given(
    cents=st.lists(st.integers(200, 10**8), min_size=1, max_size=6),
    marks=st.sampled_from([",.", ".,", " ,", "'."]),
    form=st.sampled_from(["{}", "${}", "{} €", "EUR {}"]),
)
def test_prices_come_back_in_any_national_format(build_column, cents, marks, form):
    prices = [cent // 10 / 10 + 0.05 for cent in cents]
    cells = [form.format(f"{price:,.2f}".translate(str.maketrans(",.", marks))) for price in prices]
    assert build_column("Price", cells).column("price") == pytest.approx(prices)


@reusing_fixtures
@given(st.lists(st.text("0123456789.,-+/ $kgxe'\"=|", max_size=9), min_size=1, max_size=6))
def test_any_cells_give_a_catalogue_that_loads(build_column, cells):
    assert len(build_column("Weight", cells).catalog.items) == len(cells)
