"""What must hold of a reading, whatever is typed."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crs.recommender.conversation import Conversation, Pending
from crs.recommender.engine import context_of
from crs.recommender.ground.message import ground
from crs.recommender.reading import Act
from crs.recommender.turn import Recommender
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
    Pending(kind="which", about=Act.CHOOSE),
    Pending(kind="attribute", attribute="cpu"),
]
CEILINGS = ["under {}", "no more than {}", "{} max", "<{}", "{} or less", "I can't go over {}"]
FLOORS = ["at least {}", "over {}", "no less than {}", "{} or more", "{} minimum"]


@pytest.fixture(scope="module")
def reader(library):
    recommender = Recommender(Settings(_env_file=None))
    domain = recommender.domain(library["laptop"])

    def read(text, conversation):
        return ground(
            domain, conversation, text, recommender.local.tagger(domain).read(text, context_of(conversation)), None
        )

    return read


def bounds(reader, text):
    return [
        (c.attribute, c.op, c.value, p.strength) for p in reader(text, Conversation()).wanted for c in p.constraints
    ]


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
        ("weight_g", "<=", pytest.approx(typed * unit[1], rel=1e-3), "must")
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
def test_any_text_gives_a_valid_request(reader, library, text, count, pending):
    spec, shown = library["laptop"].spec, [item.id for item in library["laptop"].items[:count]]
    conversation = Conversation(shown=shown, current=shown[-1] if shown else None, pending=pending)
    untouched = conversation.model_copy(deep=True)
    request = reader(text, conversation)
    assert conversation == untouched and set(request.items) <= set(shown)
    for question in request.questions:
        assert set(question.items) <= set(shown) and set(question.terms) <= set(spec.glossary)
        assert question.key in (None, *spec.attributes)
    for preference in (*request.wanted, *(question.test for question in request.questions if question.test)):
        assert preference.text and not any(map(spec.fault, preference.constraints))
        assert preference.strength == "wish" or (preference.constraints and not preference.need)


@given(st.integers(1, 9), st.integers(1, 9), st.sampled_from(["{} hundred and {}", "{} hundred {}"]))
def test_number_words_give_their_amount(reader, hundreds, tens, wording):
    ones = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    tenths = ["ten", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
    text = f"under {wording.format(ones[hundreds - 1], tenths[tens - 1])} dollars"
    assert bounds(reader, text) == [("price", "<=", 100 * hundreds + 10 * tens, "must")]
