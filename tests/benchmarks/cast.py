"""The people of the faults benchmark."""

import asyncio
from contextlib import asynccontextmanager

from tests.standins.discord_players import Player
from tests.standins.discord_scripts import Scripts


class Cast:
    """Everyone is audited. `players` are those who play on their own, and must get to a verdict."""

    def __init__(self, discord, rng):
        self._discord, self._rng, self._scripts = discord, rng, Scripts()
        self.everyone, self.players, self.tasks = [], [], []

    def _add(self, **habits):
        self.everyone.append(Player(self._discord, self._scripts, self._rng.random(), **habits))
        return self.everyone[-1]

    def bystander(self):
        return self._add()

    def player(self):
        return self._add(turns=8, think=lambda: self._rng.uniform(0.2, 2), read=lambda: 0.02)

    def set_going(self, player):
        self.players.append(player)
        self.tasks.append(asyncio.create_task(player.finish(None)))

    @asynccontextmanager
    async def extra(self):
        """One more player, who does only what an outage has them do until it is over."""
        player = self.player()
        try:
            yield player
        finally:
            self.set_going(player)
