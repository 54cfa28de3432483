"""Items that a reply describes without showing, and other trade-offs, through `recquest chat`."""

import re

import pytest

from crs.recommender.hint import OPENERS, without_hint
from tests.recommender.remote_chat import OPENING as REMOTE_OPENING
from tests.recommender.remote_chat import remote_chat  # noqa: F401
from tests.standins.model_answers import understood

BIG = ("at least a 17 inch screen, under $4000, 8 GB of RAM", "the lightest one please")
OPENING = "under $2500, at least 8 GB of RAM, a backlit keyboard"


def price_in(answer):
    return re.search(r"one at (\$[\d,]+\d)", answer["reply"])[1]


def price_of(card):
    return f"${card['item']['attributes']['price']:,.0f}"


@pytest.mark.parametrize("words", ["yes", "show me that one"])
def test_the_item_that_was_described_is_the_one_that_is_brought(chat, words):
    *_, described, card = chat(*BIG, "anything lighter?", words)
    assert described["item"] is None and price_of(card) == price_in(described)


def test_a_described_item_can_be_asked_for_later_by_its_price_and_compared(chat):
    aside = (*BIG, "anything lighter?", "no thanks", "what processor does it have?")
    _, earlier, described, *_ = chat(*aside)
    *_, card = chat(*aside, f"show me the {price_in(described)} one, how does it compare with the last?")
    assert price_of(card) == price_in(described) and card["item"]["misses"] == ["screen_in"]
    assert earlier["item"]["title"].split()[-1] in card["reply"]


def test_its_price_as_a_limit_is_no_request_for_it(chat):
    *_, described = chat(*BIG, "anything lighter?")
    *_, card = chat(*BIG, "anything lighter?", f"my budget is now under {price_in(described)}")
    assert price_in(described) in [f"${p['value']:,.0f}" for p in card["preferences"] if p["attribute"] == "price"]


def test_asking_what_a_feature_would_take_names_what_would_have_to_go(remote_chat):  # noqa: F811
    supposed = ("what would folding cost me?", understood("question", ("whatif", "folding+", "folding")))
    fat = ("fat tyres", understood("search", ("must", "kind=fat", "fat tyres")))
    *_, answer, card = remote_chat(REMOTE_OPENING, fat, supposed, "yes")
    assert "you'd have to compromise on" in answer["reply"] and answer["item"] is None
    assert card["item"]["attributes"]["folding"] and price_of(card) == price_in(answer)


def test_going_back_over_a_fault_gives_the_figures_and_turns_the_other_down(chat):
    first, second, back, *later = chat(
        OPENING, "something with more RAM", "too expensive, go back to the first one", "more storage", "more RAM"
    )
    assert back["item"]["id"] == first["item"]["id"] and f", against {price_of(second)}" in back["reply"]
    assert not any(opener in back["reply"] for opener in OPENERS)
    assert second["item"]["id"] not in [card["item"]["id"] for card in later if card["item"]]


def test_a_critique_that_leads_nowhere_is_answered_beside_other_questions(chat):
    *_, answer = chat(*BIG, "I want something lighter. Does this one have a webcam?")
    assert "nothing that meets your other needs is lighter" in answer["reply"]


def test_a_question_that_is_asked_again_is_told_that_the_listing_says_no_more(chat):
    _, first, second = chat(OPENING, "what processor does it have?", "but which processor exactly?")
    assert "no more detail" in second["reply"] and "no more detail" not in first["reply"]


def test_what_is_lost_beside_another_item_is_a_comparison(chat):
    first, second, answer = chat(OPENING, "something cheaper", "what am I losing versus the earlier one?")
    assert answer["item"] is None and f"is cheaper ({price_of(second)} against {price_of(first)})" in answer["reply"]


def test_a_choice_that_comes_with_a_need_it_misses_says_so_first(chat):
    *_, answer = chat(OPENING, "another", "I'll take the first one. It has to have a disc drive")
    assert answer["intent"] == "choose" and "has no disc drive" in answer["reply"]


@pytest.mark.parametrize("seed", range(3))
def test_a_hint_is_not_given_twice_running(chat, seed):
    cards = chat(OPENING, "another", "next", seed=seed)
    hints = [card["reply"].removeprefix(without_hint(card["reply"])).split(" that ", 1)[1] for card in cards]
    assert len(set(hints)) == len(hints)


def test_dropping_one_feature_of_a_set_keeps_the_others(chat):
    *_, answer = chat(
        "step counting, sleep tracking, under $400", "I have no use for workout detection", domain="smartwatch"
    )
    assert "activity" in {preference["attribute"] for preference in answer["preferences"]}
