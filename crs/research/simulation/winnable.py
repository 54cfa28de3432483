"""Whether a catalogue's stories can be won, shown by winning them."""

import asyncio

from crs.catalog.model import Catalog, StoryLength, Target
from crs.research.simulation.direct import local_recommender, play_story, stories_of
from crs.research.simulation.players import Diligent
from crs.settings import Settings

ATTEMPTS = 8


def unwinnable_stories(catalog: Catalog, settings: Settings) -> list[tuple[Target, StoryLength]]:
    """The stories that the diligent player loses in every attempt. It plays on the local engine and stores nothing."""
    recommender, rules = local_recommender(settings), settings.overridden({"engine": "local", "policy": "rules"})
    with asyncio.Runner() as runner:
        return [
            (story.target, story.length)
            for story in stories_of(catalog, "study", "practice")
            if not any(runner.run(play_story(recommender, story, Diligent, rules, n)).found for n in range(ATTEMPTS))
        ]
