"""What a simulated player is given, what it can do, and the loop of one game."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from crs.catalog.columns import Columns
from crs.catalog.model import Item, StoryLength, StoryNeed, Target
from crs.settings import Rules

TURN_SECONDS = 40  # to read a reply and type the next message


@dataclass(frozen=True)
class Brief:
    """The story as a reader understands it. It doesn't say which item is the target."""

    columns: Columns
    story: str
    needs: tuple[StoryNeed, ...]
    rules: Rules
    rng: random.Random

    @classmethod
    def of(cls, columns: Columns, target: Target, length: StoryLength, rules: Rules, seed: object) -> "Brief":
        return cls(columns, target.story(length), target.needs_of(length), rules, random.Random(f"player/{seed}"))


@dataclass(frozen=True)
class Sight:
    """The screen that answers a message."""

    text: str = ""
    item: Item | None = None  # recommended on it
    card: Mapping[str, str] = field(default_factory=dict)  # the values on that item's card, by label


class Player(Protocol):
    async def say(self, sight: Sight) -> str | None:
        """The next message; None when the player is ready to choose."""

    def choose(self) -> Item | None:
        """One of the items seen, if any has been."""


class Table(Protocol):
    """The other side of a game."""

    async def say(self, text: str) -> Sight | None:
        """None when the game has ended."""


async def play(player: Player, table: Table, rules: Rules) -> Item | None:
    """Talk until the player is ready or the time is used up. Returns the choice."""
    sight = Sight()
    turns = int(60 * rules.game_minutes // TURN_SECONDS)
    while (text := await player.say(sight)) is not None and turns and (answer := await table.say(text)):
        sight, turns = answer, turns - 1
    return player.choose()
