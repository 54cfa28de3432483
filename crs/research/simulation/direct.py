"""A game against the recommender alone: no study, no database and no cards."""

from collections.abc import Callable
from dataclasses import dataclass

from crs.catalog.model import NEEDS_IN_STORY, Catalog, StoryLength, Target, Use
from crs.recommender.conversation import Conversation
from crs.recommender.game import Game
from crs.recommender.policy.strategy import Profile
from crs.recommender.session import Session
from crs.recommender.turn import Recommender
from crs.research.simulation.game import Brief, Player, Sight, play
from crs.settings import Rules, Settings


@dataclass(frozen=True)
class Story:
    catalog: Catalog
    target: Target
    length: StoryLength


@dataclass(frozen=True)
class Played:
    conversation: Conversation
    found: bool


def stories_of(catalog: Catalog, *uses: Use) -> list[Story]:
    return [Story(catalog, t, length) for use in uses for t in catalog.targets(use) for length in NEEDS_IN_STORY]


def local_recommender(settings: Settings) -> Recommender:
    """One that calls no server, whatever engine the study uses."""
    return Recommender(settings.model_copy(update={"engine": "local", "arms": {}}))


class _SessionTable:
    def __init__(self, session: Session) -> None:
        self._session = session

    async def say(self, text: str) -> Sight:
        turn = await self._session.say(text)
        shown = turn.item if turn.intent == "recommend" else None
        return Sight(turn.reply, turn.game.catalog.item(shown) if shown else None)


async def play_story(
    recommender: Recommender,
    story: Story,
    player: Callable[[Brief], Player],
    rules: Rules,
    seed: int,
    profile: Profile | None = None,
) -> Played:
    catalog, target = story.catalog, story.target
    session = Session(recommender, Game(catalog, target.item, rules, Conversation(seed=seed), profile=profile))
    brief = Brief.of(recommender.domain(catalog).columns, target, story.length, rules, seed)
    choice = await play(player(brief), _SessionTable(session), rules)
    return Played(session.game.conversation, choice is not None and choice.id == target.item)
