"""What free play learns of a player, and what it does with it."""

import random
from functools import partial
from statistics import fmean

import pytest

from crs.recommender.conversation import Conversation
from crs.recommender.game import Game
from crs.recommender.policy.strategy import Profile, learn, population, wants_question
from crs.research.simulation.direct import local_recommender, play_story, stories_of
from crs.research.simulation.temperaments import Shopper
from crs.research.simulation.training import train
from crs.settings import Rules, Settings

STATE = "stated/many"


@pytest.fixture
def recommender():
    return local_recommender(Settings())


@pytest.fixture
def talk(recommender, library):
    async def run(*messages, profile=None, seed=0):
        catalog = library["laptop"]
        game = Game(catalog, catalog.targets("practice")[0].item, Rules(), Conversation(seed=seed), profile=profile)
        for text in messages:
            turn = await recommender.respond(game, text)
            game = turn.game
        return turn

    return run


def one_move(asked, turns):
    return Conversation(turn=turns, moves=[(1, STATE, asked)])


async def test_the_table_decides_in_free_play_and_the_fixed_rule_in_a_study(talk):
    assert (await talk("a touchscreen")).intent == "elicit"
    assert (await talk("a touchscreen", profile=Profile())).intent == "recommend"
    asker = Profile(values=dict.fromkeys(population(), (-9.0, -1.0)))
    assert (await talk("a touchscreen, 16 GB of RAM and under $1500", profile=asker)).intent == "elicit"


def test_a_player_whom_questions_help_comes_to_be_asked():
    profile, rng, asked = Profile(), random.Random(0), []
    for _ in range(20):
        asked.append(wants_question(profile, STATE, False, rng))
        profile = learn(profile, "laptop", one_move(asked[-1], 4 if asked[-1] else 12), True)
    assert not asked[0]
    assert sum(asked[-10:]) >= 8
    assert not wants_question(Profile(), STATE, False, rng), "the population's table is not theirs to change"


def test_a_clearly_worse_action_is_never_explored_and_a_close_one_less_with_time():
    def share(values, games=0):
        profile, rng = Profile(games=games, values={STATE: values}), random.Random(0)
        return fmean(wants_question(profile, STATE, False, rng) for _ in range(1000))

    assert share((-3.0, -4.0)) == 0
    assert 0 < share((-3.0, -3.1), games=50) < share((-3.0, -3.1)) / 2


def test_giving_up_early_does_not_count_as_a_quick_game():
    won, lost = (learn(Profile(), "laptop", one_move(False, 1), found).values[STATE][0] for found in (True, False))
    assert lost < population()[STATE][0] < won


async def test_learning_reads_actions_and_never_words(talk):
    turns = [await talk(text, profile=Profile()) for text in ("16 GB of RAM", "Zebedee says: 16 GB of RAM")]
    plain, chatty = (learn(Profile(), "laptop", turn.game.conversation, True) for turn in turns)
    assert plain == chatty
    assert plain.habits["laptop"].keys() == {"ram_gb"}


async def test_long_term_weights_tilt_a_game_until_the_player_says_otherwise(talk, library):
    profile = Profile()
    for _ in range(5):
        profile = learn(profile, "laptop", (await talk("long battery life")).game.conversation, True)
    habitual = Profile(habits=profile.habits)

    async def ranking(text, profile):
        return [item for item, _ in (await talk(text, profile=profile)).candidates]

    def battery(items):
        return sum(library["laptop"].item(item).attributes["battery_hours"] / at for at, item in enumerate(items, 1))

    assert battery(await ranking("a touchscreen", habitual)) > battery(await ranking("a touchscreen", Profile()))
    for text in ("a touchscreen, and battery life doesn't matter", "a touchscreen and at least 5 hours of battery"):
        assert await ranking(text, habitual) == await ranking(text, Profile())
    elsewhere = Profile(habits={"bicycle": profile.habits["laptop"]})
    assert await ranking("a touchscreen", elsewhere) == await ranking("a touchscreen", Profile())


def test_a_weight_fades_when_it_is_no_longer_shown():
    faded = learn(Profile(habits={"laptop": {"price": 1.0}}), "laptop", Conversation(), True)
    assert 0 < faded.habits["laptop"]["price"] < 1


async def test_the_learned_strategy_saves_an_unwilling_player_a_fifth_of_the_turns(recommender, library):
    player = partial(Shopper, temperament="unwilling")
    stories = stories_of(library["laptop"], "practice") + stories_of(library["bicycle"], "practice")
    profile, fixed, learned = Profile(), 0, 0
    for seed, story in enumerate(stories * 3):
        fixed += (await play_story(recommender, story, player, Rules(), seed)).conversation.turn
        game = await play_story(recommender, story, player, Rules(), seed, profile)
        learned += game.conversation.turn
        profile = learn(profile, story.catalog.name, game.conversation, game.found)
    assert learned <= 0.8 * fixed


def test_training_finds_that_fewer_candidates_mean_fewer_turns(recommender, library):
    table = train(recommender, stories_of(library["laptop"], "study"), games=100)
    assert max(table["stated/few"]) > max(table["stated/many"])
