"""All that a researcher's own policy deals in. Nothing in a View depends on the target.

A policy is a class that takes no arguments and has the method `decide(view)`, which returns one of the two decisions
below, or None to leave the turn to the fixed rules.
"""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from crs.knowledge.estimate import Level
from crs.recommender.conversation import Preference


@dataclass(frozen=True)
class Product:
    id: str
    title: str
    description: str
    attributes: Mapping[str, Any]  # read-only


@dataclass(frozen=True)
class View:
    domain: str
    turn: int  # from 1
    preferences: tuple[Preference, ...]  # with this message's among them
    knowledge: Level | None  # as estimated before this message
    fitting: int  # how many items fit all that has been said, as far as any do
    items: tuple[Product, ...]  # all that may be recommended now, in the catalogue's order
    ranked: tuple[Product, ...]  # the best ten of them by the built-in ranking
    shown: tuple[Product, ...]  # in order of first showing
    questions: tuple[str, ...]  # the attributes that may be asked about, the most telling first
    asked: tuple[str, ...]  # those already asked about or waved away
    rng: random.Random  # the same whenever this turn of this game is played


@dataclass(frozen=True)
class Recommend:
    """Show the first of these that the game allows. Name two or more, since the target can't be the first item."""

    ids: Sequence[str]


@dataclass(frozen=True)
class AskAbout:
    attribute: str
