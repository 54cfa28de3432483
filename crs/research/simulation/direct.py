"""A game against the recommender alone: no study, no database and no cards."""

from crs.recommender.core import Game, Recommender
from crs.research.simulation.game import Sight


class Direct:
    def __init__(self, recommender: Recommender, game: Game) -> None:
        self._recommender, self.game = recommender, game

    async def say(self, text: str) -> Sight:
        turn = await self._recommender.respond(self.game, text)
        self.game = turn.game
        return Sight(
            turn.reply, turn.game.catalog.item(turn.item) if turn.item and turn.intent == "recommend" else None
        )
