"""A game with the recommender alone, kept in memory. `chat`, `replay` and the simulator all play through this."""

from dataclasses import replace

from crs.knowledge.estimate import Estimator, Exchange, Transcript
from crs.recommender.game import RECENT, Game, Turn
from crs.recommender.request import Request
from crs.recommender.turn import Recommender


class Session:
    def __init__(self, recommender: Recommender, game: Game, estimator: Estimator | None = None) -> None:
        """With an estimator, the game carries an estimate of the player's knowledge after each typed message."""
        self._recommender, self._estimator, self.game = recommender, estimator, game
        target = game.catalog.target(game.target)
        self._transcript = Transcript(game.catalog.name, target.story("long") if target else "", ())

    async def say(self, message: str | Request, *, reworded: bool = True) -> Turn:
        """Without `reworded`, no model is asked to word the reply."""
        return await self.finish(await self.plan(message), reworded=reworded)

    async def plan(self, message: str | Request) -> Turn:
        return await self._recommender.plan(self.game, message)

    async def finish(self, turn: Turn, *, reworded: bool = True) -> Turn:
        turn = await self._recommender.speak(turn) if reworded else turn
        self.game = replace(turn.game, recent=(*turn.game.recent, Exchange(turn.text, turn.reply))[-RECENT:])
        if self._estimator and turn.text:
            exchanges = (*self._transcript.exchanges, Exchange(turn.text, turn.reply))
            self._transcript = replace(self._transcript, exchanges=exchanges)
            self.game = replace(
                self.game, estimate=await self._estimator.estimate(self._transcript, self.game.estimate)
            )
        return turn
