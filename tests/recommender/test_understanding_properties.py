"""What must hold of a reading, whatever is typed."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crs.recommender.core import Recommender
from crs.recommender.engine import reader_for
from crs.recommender.types import Ask, Conversation, Pending
from crs.settings import Settings

PIECES = (
    "no not too very than under over between and or but the first last one both 0 1 2 14 16 1.5k 999999999999 "
    '$ £ - + # GB kg inch " ? . , ! \n light lighter screen RAM touchscreen Dell gaming beats is it what a '
    "without half İ ß ² please nor at all forget again"
)
TEXTS = st.one_of(st.text(max_size=60), st.lists(st.sampled_from(PIECES.split(" ")), max_size=14).map(" ".join))
PENDING = [
    None,
    Pending(kind="priority"),
    Pending(kind="which", about=Ask.CHOOSE),
    Pending(kind="attribute", attribute="cpu"),
]
CEILINGS = ["under {}", "no more than {}", "{} max", "<{}", "{} or less", "I can't go over {}"]
FLOORS = ["at least {}", "over {}", "no less than {}", "{} or more", "{} minimum"]


@pytest.fixture(scope="module")
def reader(library):
    return reader_for(Recommender(Settings(_env_file=None)).domain(library["laptop"]))


def bounds(reader, text):
    reading = reader.read(text, Conversation())
    return [(c.attribute, c.op, c.value, p.strength) for p in reading.wanted for c in p.constraints]


@given(
    st.integers(100, 9999),
    st.sampled_from(["${}", "${:,}", "{} dollars", "{}$", "{:,} USD"]),
    st.sampled_from(CEILINGS + FLOORS),
)
def test_a_price_keeps_its_amount_and_direction(reader, amount, money, wording):
    op = "<=" if wording in CEILINGS else ">="
    assert bounds(reader, wording.format(money.format(amount))) == [("price", op, amount, "must")]


@given(
    st.integers(900, 4000),
    st.sampled_from([("kg", 1000), (" lb", 453.592), (" oz", 28.3495), (" grams", 1)]),
    st.sampled_from(CEILINGS),
)
def test_a_weight_is_converted(reader, grams, unit, wording):
    typed = round(grams / unit[1], 2)
    assert bounds(reader, wording.format(f"{typed:g}{unit[0]}")) == [
        ("weight_g", "<=", pytest.approx(typed * unit[1], rel=1e-4), "must")
    ]


@given(
    st.integers(11, 14), st.integers(15, 18), st.sampled_from(["{}-{} inch", "between {} and {} inches", '{}" to {}"'])
)
def test_a_range_gives_both_ends(reader, low, high, wording):
    assert bounds(reader, wording.format(low, high)) == [
        ("screen_in", ">=", low, "must"),
        ("screen_in", "<=", high, "must"),
    ]


@settings(max_examples=200)
@given(TEXTS, st.integers(0, 3), st.sampled_from(PENDING))
def test_any_text_gives_a_valid_reading(reader, text, count, pending):
    spec, shown = reader.domain.spec, [item.id for item in reader.domain.catalog.items[:count]]
    conversation = Conversation(shown=shown, current=shown[-1] if shown else None, pending=pending)
    untouched = conversation.model_copy(deep=True)
    reading = reader.read(text, conversation)
    assert conversation == untouched
    assert set(reading.items) <= set(shown) and set(reading.topics) <= set(spec.attributes)
    assert set(reading.terms) <= set(spec.glossary)
    for preference in (*reading.wanted, *reading.tests):
        assert preference.text and not any(map(spec.fault, preference.constraints))
        assert preference.strength == "wish" or (preference.constraints and not preference.need)
