"""The bundled `transcript` methods, as a live game calls them."""

import asyncio
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crs.knowledge.estimate import Exchange, Transcript
from crs.knowledge.methods import build_estimator
from crs.settings import Settings
from tests.knowledge.conftest import PLAIN, TECHNICAL
from tests.research.invented_release import STORY


def game(*typed, domain="laptop", story=STORY, reply="What else?"):
    return Transcript(domain, story, tuple(Exchange(text, reply) for text in typed))


@pytest.fixture(scope="module")
def estimate(library):
    methods = {name: build_estimator(name, Settings(), library) for name in ("transcript", "transcript+rating")}
    return lambda transcript, method="transcript": asyncio.run(methods[method].estimate(transcript))


@pytest.mark.parametrize("domain", ["laptop", "a_domain_with_no_catalogue"])
def test_technical_talk_reads_as_expert_and_plain_talk_as_novice(estimate, domain):
    assert estimate(game(*TECHNICAL, domain=domain)).level == "expert"
    assert estimate(game(*PLAIN, domain=domain)).level == "novice"


def test_with_no_words_of_ones_own_the_estimate_is_the_prior(estimate):
    prior = estimate(game())
    assert prior.level == "intermediate"
    assert prior.probabilities == pytest.approx((0.2, 0.6, 0.2), abs=0.04)
    assert estimate(game("", STORY, "👍")) == prior


def test_a_tap_changes_nothing(estimate):
    assert estimate(game(*TECHNICAL, "")) == estimate(game(*TECHNICAL))


def test_terms_count_for_more_when_the_player_is_first_to_use_them(estimate):
    typed, terms = ("hello", TECHNICAL[0]), "Thunderbolt, upgradeable memory"
    first = estimate(game(*typed)).score
    assert estimate(game(*typed, reply=terms)).score < first
    assert estimate(game(*typed, story=terms)).score < first


def test_evidence_quotes_the_players_terms_and_nothing_personal(estimate):
    evidence = estimate(game("I'm Zebediah, zeb@example.org. It needs an OLED screen.")).evidence
    assert "OLED screen" in evidence
    assert "zeb" not in str(evidence).lower()


def test_only_the_rating_method_reads_the_rating(estimate):
    unrated = game(*PLAIN)
    low, high = (replace(unrated, self_rating=level) for level in ("novice", "expert"))
    assert estimate(low) == estimate(high) == estimate(unrated, "transcript+rating")
    assert estimate(low, "transcript+rating").score < estimate(high, "transcript+rating").score


@given(typed=st.lists(st.text() | st.sampled_from([*TECHNICAL, STORY]), max_size=6))
def test_any_text_gives_probabilities_and_evidence_that_was_typed(estimate, typed):
    made = estimate(game(*typed))
    assert sum(made.probabilities) == pytest.approx(1) and min(made.probabilities) > 0
    assert 0 < made.score < 1
    assert all(any(phrase in text for text in typed) for phrase in made.evidence)


def test_estimating_loads_no_heavy_library(sql):
    script = (
        "import sys; from bot.cli import app; app(['estimate'], standalone_mode=False);"
        "print(sorted({'torch', 'sklearn', 'scipy', 'openai'} & set(sys.modules)))"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.splitlines()[-1] == "[]"
