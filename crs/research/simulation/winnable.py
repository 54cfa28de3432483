"""Whether a catalogue's stories can be won, shown by winning them."""

import asyncio

from crs.catalog.model import NEEDS_IN_STORY, Catalog, StoryLength, Target
from crs.recommender.core import Game, Recommender
from crs.recommender.types import Conversation
from crs.research.simulation.direct import Direct
from crs.research.simulation.game import Brief, play
from crs.research.simulation.players import Diligent
from crs.settings import Settings

ATTEMPTS = 8


def unwinnable_stories(catalog: Catalog, settings: Settings) -> list[tuple[Target, StoryLength]]:
    """The stories that the diligent player loses in every attempt. It plays on the local engine and stores nothing."""
    settings = settings.model_copy(update={"engine": "local", "arms": {}})
    recommender, rules = Recommender(settings), settings.rules()

    async def won(target: Target, length: StoryLength, seed: int) -> bool:
        table = Direct(recommender, Game(catalog, target.item, rules, Conversation(seed=seed)))
        brief = Brief.of(recommender.domain(catalog).columns, target, length, rules, seed)
        choice = await play(Diligent(brief), table, rules)
        return choice is not None and choice.id == target.item

    with asyncio.Runner() as runner:
        return [
            (target, length)
            for target in catalog.stories.targets
            for length in NEEDS_IN_STORY
            if not any(runner.run(won(target, length, seed)) for seed in range(ATTEMPTS))
        ]
