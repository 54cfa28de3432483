"""Turns to the target in free play, under the fixed rule and the learned strategy.

Each kind of player is several learners, who play their own games and are tested on others with learning switched off.
The fixed rule plays the same test games. The stories are free play's; the population's table comes from the study's.
"""

import argparse
import asyncio
import json
import random
from functools import partial
from statistics import fmean, stdev

from crs.catalog.load import Library
from crs.recommender.policy.strategy import Profile, learn, population
from crs.research.simulation.direct import local_recommender, play_story, stories_of
from crs.research.simulation.game import TURN_SECONDS
from crs.research.simulation.players import Diligent
from crs.research.simulation.temperaments import TEMPERAMENTS, Shopper
from crs.settings import Rules, Settings

CHECKPOINTS = (0, 5, 10, 20, 60)
TESTS = 30  # games for each learner at each checkpoint
TEST_SEEDS, LEARNING_SEEDS = 1_000_000, 2_000_000
RULES = Rules()
# The diligent player is a stranger to the population's table: it also spends turns on questions about an item.
PLAYERS = {name: partial(Shopper, temperament=name) for name in TEMPERAMENTS} | {"diligent": Diligent}


class Bench:
    def __init__(self, player):
        library = Library()
        self.player, self.recommender = player, local_recommender(Settings())
        self.stories = [story for name in library.folders for story in stories_of(library[name], "practice")]

    async def game(self, story, seed, profile):
        return await play_story(self.recommender, story, self.player, RULES, seed, profile)

    async def test(self, learner, profile):
        """The turns of a learner's test games. A game that doesn't find the target counts as all the time allowed."""
        numbers = range(learner * TESTS, (learner + 1) * TESTS)
        games = [await self.game(self.stories[n % len(self.stories)], TEST_SEEDS + n, profile) for n in numbers]
        return [g.conversation.turn if g.found else 60 * RULES.game_minutes // TURN_SECONDS for g in games]

    async def curve(self, learners, start, checkpoints):
        turns = {games: [] for games in checkpoints}
        for learner in range(learners):
            profile, rng = start, random.Random(learner)
            for games in checkpoints:
                while profile.games < games:
                    story = rng.choice(self.stories)
                    played = await self.game(story, LEARNING_SEEDS + 1000 * learner + profile.games, profile)
                    profile = learn(profile, story.catalog.name, played.conversation, played.found)
                turns[games] += await self.test(learner, profile)
        return turns


async def measure(player, learners):
    bench = Bench(player)
    fixed = [turns for learner in range(learners) for turns in await bench.test(learner, None)]
    curve = await bench.curve(learners, Profile(), CHECKPOINTS)
    # With both values equal everywhere, a player starts on the fixed rule, and all gain is their own learning.
    alone = await bench.curve(learners, Profile(values=dict.fromkeys(population(), (-3.0, -3.0))), CHECKPOINTS[-2:])
    learned = curve[CHECKPOINTS[-1]]
    saved = [before - after for before, after in zip(fixed, learned, strict=True)]
    return {
        "fixed": round(fmean(fixed), 3),
        "learned": round(fmean(learned), 3),
        "learned_after_20": round(fmean(curve[20]), 3),
        "gain": round(fmean(saved) / fmean(fixed), 3),
        "gain_standard_error": round(stdev(saved) / len(saved) ** 0.5 / fmean(fixed), 3),
        "test_games": len(fixed),
        "curve": {games: round(fmean(turns), 3) for games, turns in curve.items()},
        "curve_without_population": {games: round(fmean(turns), 3) for games, turns in alone.items()},
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="end with the figures as one line of JSON")
    parser.add_argument("--learners", type=int, default=6, help="players of each kind")
    parser.add_argument("--player", action="append", choices=PLAYERS, help="by default all but diligent")
    options = parser.parse_args()
    results = {}
    for name in options.player or TEMPERAMENTS:
        figures = results[name] = asyncio.run(measure(PLAYERS[name], options.learners))
        print(f"{name}: fixed {figures['fixed']}, learned {figures['curve']}, gain {figures['gain']:.1%}", flush=True)
    if options.json:
        print(json.dumps(results))


if __name__ == "__main__":
    main()
