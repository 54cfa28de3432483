"""What free play learns of a player, and what it does with it."""

import json
from functools import partial

import pytest

from crs.recommender.conversation import Conduct, Conversation, Pending
from crs.recommender.game import Game
from crs.recommender.policy.costs import reading_seconds, typing_seconds
from crs.recommender.policy.experience import Experience, Sequel, population
from crs.recommender.policy.strategy import STATES, Profile, learn
from crs.research.simulation.direct import local_recommender, play_story, stories_of
from crs.research.simulation.temperaments import Shopper
from crs.research.simulation.training import Imposed, train
from crs.settings import Rules, Settings
from tests.study.people import Venue

ASKER = Imposed(choices=dict.fromkeys(STATES, True))


@pytest.fixture(scope="module")
def recommender():
    return local_recommender(Settings(_env_file=None))


@pytest.fixture
def talk(recommender, library):
    async def run(*messages, profile=None, policy="default", **begun):
        catalog, rules = library["laptop"], Rules(policy=policy)
        game = Game(catalog, catalog.targets("practice")[0].item, rules, Conversation(**begun), profile=profile)
        for text in messages:
            turn = await recommender.respond(game, text)
            game = turn.game
        return turn

    return run


def after_games(count, profile=None, *, answered, seconds=9):
    """A profile after games of four messages of that length, and two questions."""
    game = Conversation(conduct=Conduct(messages=4, typing=4 * seconds, asked=2, answered=answered))
    profile = profile or Profile()
    for _ in range(count):
        profile = learn(profile, "laptop", game)
    return profile


def asked_in(profile):
    return {state for state, values in profile.table.items() if values.asks}


@pytest.mark.parametrize(
    ("policy", "profile", "intent"),
    [
        ("default", None, "elicit"),
        ("default", Profile(), "recommend"),
        ("rules", Profile(), "elicit"),
        ("learned", None, "recommend"),
        ("learned", ASKER, "elicit"),
    ],
)
async def test_the_rule_says_who_decides(talk, policy, profile, intent):
    assert (await talk("a touchscreen", profile=profile, policy=policy)).intent == intent


@pytest.mark.parametrize("message", ["Just show me one.", "I don't mind", "the lightest one"])
async def test_no_table_meets_a_request_or_a_declined_question_with_a_question(talk, message):
    assert (await talk("a touchscreen", message, profile=ASKER)).intent == "recommend"


async def test_answers_are_counted_and_an_aside_leaves_the_question_open(talk):
    async def conduct(*messages):
        counted = (
            await talk(*messages, pending=Pending(kind="attribute", attribute="price"))
        ).game.conversation.conduct
        return counted.asked, counted.answered

    assert await conduct("under $1500") == await conduct("what is RAM?", "under $1500") == (1, 1)
    assert await conduct("a backlit keyboard") == (1, 0)
    assert await conduct("what is RAM?") == (0, 0)


def test_a_table_weighs_each_action_by_the_players_answers_and_typing():
    def sequel(typing, other, **onward):
        return Sequel(cases=9, typing=typing, other=other, onward=onward)

    states = {
        "wide": {"shown": sequel(0, 40), "answered": sequel(5, 5, narrow=1), "unanswered": sequel(5, 45)},
        "narrow": {"shown": sequel(0, 20)},
    }
    experience = Experience(willingness=0.5, typing=5, states=states)
    assert experience.shared_table() == {"wide": (40, 40)}
    assert experience.table(willingness=1, typing=5) == {"wide": (40, 30)}
    assert experience.table(willingness=1, typing=20) == {"wide": (40, 45)}


def test_a_player_who_answers_is_asked_and_one_who_does_not_or_who_types_at_length_is_spared():
    willing, unwilling = (after_games(10, answered=answered) for answered in (2, 0))
    assert asked_in(unwilling) < asked_in(willing) > asked_in(after_games(10, answered=2, seconds=90))
    assert Profile().table == population().shared_table()


def test_a_player_who_changes_is_learned_anew():
    spared = after_games(10, answered=0)
    assert asked_in(after_games(60, spared, answered=2)) > asked_in(spared)


async def test_a_profile_and_a_running_game_that_count_turns_load_and_are_not_read_as_seconds(tmp_path):
    old = {"games": 7, "values": {"stated/many": [-9.0, -1.0]}, "habits": {"laptop": {"price": 0.5}}}
    venue = Venue(tmp_path)
    player = await (await (await venue.person().begin()).see_two()).finish()
    await venue.moderator.set_free_play(True)
    await player.command("play")
    moves = """json_set(state, '$.practice_game.conversation.moves', json('[[1, "stated/many", true]]'))"""
    await venue.service.store.write(lambda db: db.execute(f"UPDATE progress SET state = {moves}"))
    await venue.service.store.write(lambda db: db.execute("UPDATE players SET profile = ?", [json.dumps(old)]))
    assert (await venue.service.state("1001")).player.profile.table == Profile().table
    await player.say("a touchscreen")
    await player.tap("Give up")
    stored = json.loads(venue.column("SELECT profile FROM players")[0])
    assert (stored["games"], stored["values"]) == (8, old["values"])
    assert stored["conduct"] == {"messages": 1, "typing": 3, "asked": 0, "answered": 0}
    assert stored["habits"]["laptop"]["price"] > 0


async def test_learning_reads_counts_and_never_words(talk):
    turns = [await talk(f"{name} says: 16 GB of RAM", profile=Profile()) for name in ("Maria", "Zebedee")]
    one, other = (learn(Profile(), "laptop", turn.game.conversation) for turn in turns)
    assert one == other
    assert one.habits["laptop"].keys() == {"ram_gb"}


async def test_long_term_weights_tilt_a_game_until_the_player_says_otherwise(talk, library):
    profile = Profile()
    for _ in range(5):
        profile = learn(profile, "laptop", (await talk("long battery life")).game.conversation)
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
    faded = learn(Profile(habits={"laptop": {"price": 1.0}}), "laptop", Conversation())
    assert 0 < faded.habits["laptop"]["price"] < 1


async def test_the_four_players_differ_in_how_many_questions_they_answer(recommender, library):
    async def share(temperament):
        player, total = partial(Shopper, temperament=temperament), Conduct()
        for seed, story in enumerate(stories_of(library["laptop"], "study") * 2):
            total += (await play_story(recommender, story, player, Rules(), seed, ASKER)).conversation.conduct
        return total.answered / total.asked

    assert await share("willing") > 0.8 > await share("population") > await share("unwilling")
    assert await share("unwilling") < await share("moderate") < 0.6


async def test_a_game_costs_its_words_and_a_lost_one_all_the_time_allowed(recommender, library):
    assert (typing_seconds("word " * 40), reading_seconds("word " * 210, card=True)) == (60, 60)
    player, story = partial(Shopper, temperament="unwilling"), stories_of(library["laptop"], "study")[0]
    won, lost = [await play_story(recommender, story, player, Rules(game_minutes=time), 0) for time in (15, 1)]
    assert won.found and won.seconds == sum(one.typing + one.reading for one in won.rounds)
    assert not lost.found and lost.seconds == pytest.approx(60)


async def test_the_learned_strategy_saves_an_unwilling_player_time(recommender, library):
    player, profile, fixed, learned = partial(Shopper, temperament="unwilling"), Profile(), 0, 0
    stories = stories_of(library["laptop"], "practice") + stories_of(library["bicycle"], "practice")
    for seed, story in enumerate(stories * 2):
        fixed += (await play_story(recommender, story, player, Rules(), seed)).seconds
        game = await play_story(recommender, story, player, Rules(), seed, profile)
        learned += game.seconds
        profile = learn(profile, story.catalog.name, game.conversation)
    assert learned < fixed


async def test_training_finds_that_a_card_takes_longer_to_read_and_fewer_candidates_end_sooner(recommender, library):
    states = (await train(recommender, stories_of(library["laptop"], "study"), games=60)).states
    assert states["first/many"]["shown"].other > 2 * states["first/many"]["answered"].other
    assert sum(states["later/few"]["shown"].onward.values()) < sum(states["first/many"]["shown"].onward.values())
