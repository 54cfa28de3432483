"""Learn the population's table from simulated players: `python -m crs.research.simulation.training`."""

import asyncio
import json
import random
from collections import Counter
from collections.abc import Sequence
from functools import partial

from crs.catalog.load import Library
from crs.recommender.policy.strategy import POPULATION, Profile, Values, q_update
from crs.recommender.turn import Recommender
from crs.research.simulation.direct import Played, Story, local_recommender, play_story, stories_of
from crs.research.simulation.temperaments import TEMPERAMENTS, Shopper
from crs.settings import Rules, Settings

GAMES = 3000
RATES = (0.2, 0.1, 0.05, 0.02, 0.01, 0.005)  # one pass over the games at each
ASKING = 0.4  # the share of situations in which a game's trial policy asks
ENOUGH = 10  # tries of each action before a situation is in the table


async def _trials(recommender: Recommender, stories: Sequence[Story], games: int) -> list[Played]:
    """Games under random policies. Q-learning is off-policy, so it finds the best one from these."""
    rng, played = random.Random(0), list[Played]()
    states: dict[str, None] = {}
    for number in range(games):
        policy = {state: (0.0, 1.0) if rng.random() < ASKING else (1.0, 0.0) for state in states}
        player = partial(Shopper, temperament=rng.choice(list(TEMPERAMENTS)))
        story = stories[number % len(stories)]
        played.append(await play_story(recommender, story, player, Rules(), number, Profile(values=policy)))
        states |= {state: None for _, state, _ in played[-1].conversation.moves}
    return played


def train(recommender: Recommender, stories: Sequence[Story], games: int = GAMES) -> dict[str, Values]:
    played = asyncio.run(_trials(recommender, stories, games))
    table: dict[str, Values] = {}
    for rate in RATES:
        for game in played:
            table |= q_update(table, game.conversation, game.found, rate, shared=0)
    tries = Counter((state, asked) for game in played for _, state, asked in game.conversation.moves)
    known = sorted(state for state in table if min(tries[state, False], tries[state, True]) >= ENOUGH)
    return {state: (round(table[state][0], 2), round(table[state][1], 2)) for state in known}


def main() -> None:
    library = Library()
    # The study's stories, so that those of free play stay unseen.
    stories = [story for name in library.folders for story in stories_of(library[name], "study")]
    table = train(local_recommender(Settings()), stories)
    rows = ",\n".join(f"  {json.dumps(state)}: {json.dumps(values)}" for state, values in table.items())
    POPULATION.write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")
    print(f"Wrote {len(table)} situations to {POPULATION}.")


if __name__ == "__main__":
    main()
