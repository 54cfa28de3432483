"""A player's seconds in free play: under the fixed rule, the population's table (`shared`) and their own (`learned`).

Each kind of player is several learners, who play their own games and are tested on others with learning switched off.
All three play the same test games. The stories are free play's; the population's table comes from the study's.
Long-term attribute weights are left out of the tests, so that a difference is the table's alone.
"""

import argparse
import asyncio
import json
import random
from collections import defaultdict
from functools import partial
from statistics import fmean, stdev

from crs.catalog.load import Library
from crs.recommender.policy.experience import population
from crs.recommender.policy.strategy import Profile, learn
from crs.research.simulation.direct import local_recommender, play_story, stories_of
from crs.research.simulation.players import Diligent
from crs.research.simulation.temperaments import TEMPERAMENTS, Shopper
from crs.research.simulation.training import RULES, Imposed, experience_of, trial
from crs.settings import Settings

CHECKPOINTS = (0, 5, 10, 20, 60)
TESTS = 60  # games for each learner at each checkpoint
TEST_SEEDS, LEARNING_SEEDS = 1_000_000, 2_000_000
# The diligent player is a stranger to the population's table: it also spends turns on questions about an item.
PLAYERS = {name: partial(Shopper, temperament=name) for name in TEMPERAMENTS} | {"diligent": Diligent}


def choices_of(table):
    return {state: values.asks for state, values in table.items()}


class Bench:
    def __init__(self, recommender, player):
        library = Library()
        self.player, self.recommender = player, recommender
        self.stories = [story for name in library.folders for story in stories_of(library[name], "practice")]
        self._played = defaultdict(list)

    async def game(self, story, seed, profile):
        return await play_story(self.recommender, story, self.player, RULES, seed, profile)

    async def _test_game(self, number, choices):
        """Tables that agree on every state that a game meets play it alike, so it is played once for them all."""
        story = self.stories[number % len(self.stories)]
        if choices is None:
            return await self.game(story, TEST_SEEDS + number, None)
        for earlier, game in self._played[number]:
            if all(earlier.get(one.state) == choices.get(one.state) for one in game.rounds):
                return game
        game = await self.game(story, TEST_SEEDS + number, Imposed(choices=choices))
        self._played[number].append((choices, game))
        return game

    async def test(self, learner, table):
        """With no table, under the fixed rule."""
        choices = None if table is None else choices_of(table)
        return [await self._test_game(n, choices) for n in range(learner * TESTS, (learner + 1) * TESTS)]

    def _lessons(self, learner):
        rng = random.Random(learner)
        return [(rng.choice(self.stories), LEARNING_SEEDS + 1000 * learner + n) for n in range(CHECKPOINTS[-1])]

    async def own_tables(self, learner):
        """As free play learns them, by the number of games played."""
        profiles = [Profile()]
        for story, seed in self._lessons(learner):
            played = await self.game(story, seed, profiles[-1])
            profiles.append(learn(profiles[-1], story.catalog.name, played.conversation))
        return {games: profiles[games].table for games in CHECKPOINTS}

    async def lone_tables(self, learner):
        """From the player's own games under random tables, with no population to start from."""
        trials = [await trial(self.recommender, story, self.player, seed) for story, seed in self._lessons(learner)]
        return {games: experience_of(trials[:games]).shared_table() for games in CHECKPOINTS[-2:]}

    async def curve(self, tables):
        """The test games of all learners at each checkpoint."""
        tested = defaultdict(list)
        for learner, own in enumerate(tables):
            for games, table in own.items():
                tested[games] += await self.test(learner, table)
        return tested


def seconds(games):
    return round(fmean(game.seconds for game in games), 1)


def gain(name, before, after):
    """The share of time saved, and its standard error over the pairs of games."""
    saved = [one.seconds - other.seconds for one, other in zip(before, after, strict=True)]
    error = stdev(saved) / len(saved) ** 0.5
    return {name: round(fmean(saved) / seconds(before), 3), f"{name}_standard_error": round(error / seconds(before), 3)}


def details(games):
    return {
        "turns": round(fmean(len(game.rounds) for game in games), 2),
        "questions": round(fmean(game.conversation.conduct.asked for game in games), 2),
        "lost": sum(not game.found for game in games),
    }


async def measure(bench, count):
    learners = range(count)
    fixed = [game for learner in learners for game in await bench.test(learner, None)]
    shared = [game for learner in learners for game in await bench.test(learner, population().shared_table())]
    tables = [await bench.own_tables(learner) for learner in learners]
    curve = await bench.curve(tables)
    alone = await bench.curve([await bench.lone_tables(learner) for learner in learners])
    learned, finals = curve[CHECKPOINTS[-1]], [choices_of(own[CHECKPOINTS[-1]]) for own in tables]
    return {
        "fixed": seconds(fixed),
        "shared": seconds(shared),
        "learned": seconds(learned),
        "learned_after_20": seconds(curve[20]),
        **gain("gain", fixed, learned),
        **gain("gain_over_shared", shared, learned),
        "test_games": len(fixed),
        "curve": {games: seconds(tested) for games, tested in curve.items()},
        "curve_without_population": {games: seconds(tested) for games, tested in alone.items()},
        "details": {"fixed": details(fixed), "shared": details(shared), "learned": details(learned)},
        "learners_asked": {state: sum(own[state] for own in finals) for state in finals[0]},
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="end with the figures as one line of JSON")
    parser.add_argument("--learners", type=int, default=3, help="players of each kind")
    parser.add_argument("--player", action="append", choices=PLAYERS, help="by default all but diligent")
    options = parser.parse_args()
    recommender, results = local_recommender(Settings()), {}
    for name in options.player or TEMPERAMENTS:
        found = results[name] = asyncio.run(measure(Bench(recommender, PLAYERS[name]), options.learners))
        saved = f"{found['gain_over_shared']:.1%} ± {found['gain_over_shared_standard_error']:.1%} below shared"
        print(f"{name}: fixed {found['fixed']}, shared {found['shared']}, own {found['curve']}; {saved}", flush=True)
    if options.json:
        print(json.dumps(results))


if __name__ == "__main__":
    main()
