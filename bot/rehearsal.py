"""Real turns against the operator's own model server, so that they know before a study whether it will do."""

import random
import time
from collections import Counter
from dataclasses import dataclass
from statistics import fmean

from crs.catalog.model import Catalog
from crs.recommender.conversation import Conversation
from crs.recommender.game import Game, Turn
from crs.recommender.reader.examples import Example, read_examples
from crs.recommender.reading import ASKING, WANTING, Aim, Do, Note, Reading
from crs.recommender.session import Session
from crs.recommender.turn import Recommender
from crs.settings import Rules

GAMES, MESSAGES = 3, 12
TURNS_A_GAME = 10  # as in the paper
LEAST_RIGHT, MOST_FALLBACKS = 0.6, 0.25


@dataclass(frozen=True)
class Tried:
    turn: Turn
    seconds: float
    right: bool


@dataclass(frozen=True)
class Rehearsal:
    messages: int
    read_right: float
    fallbacks: dict[str, int]  # by reason
    seconds_a_turn: float
    cost_a_game: float
    last_error: str | None

    @property
    def will_do(self) -> bool:
        return self.read_right >= LEAST_RIGHT and sum(self.fallbacks.values()) <= MOST_FALLBACKS * self.messages

    def __str__(self) -> str:
        reasons = ", ".join(f"{count} {reason}" for reason, count in self.fallbacks.items())
        lines = [
            f"Read right: {self.read_right:.0%} of {self.messages} model-labelled messages",
            f"Fallbacks: {reasons or 'none'}",
            *([f"The last error: {self.last_error}"] if self.last_error else []),
            f"Seconds: {self.seconds_a_turn:.1f} a turn, {TURNS_A_GAME * self.seconds_a_turn:.0f} a game",
            f"Cost: ${self.cost_a_game:.4f} a game of {TURNS_A_GAME} turns",
            "This model will do."
            if self.will_do
            else "This model won't do: the local engine would serve players better.",
        ]
        return "\n".join(lines)


def _sort(do: Do) -> str:
    return "wants" if do in (*WANTING, Do.RAISE) else "asks" if do in ASKING else do


def _agrees(note: Note, does: tuple[Do, ...], aims: tuple[Aim, ...]) -> bool:
    ways = [aim.way.higher for aim in aims if aim.concept == note.aim.concept]
    opposed = note.do in WANTING and None not in ways and note.aim.way.higher not in (None, *ways)
    return bool(ways) and not opposed and _sort(note.do) in map(_sort, does)


def is_right(example: Example, reading: Reading | None) -> bool:
    """Whether a reading has each labelled note, and wants nothing that the label doesn't."""
    if reading is None:
        return False
    labelled = [part for _, _, part in example.notes() if Do.ITEM not in part.does]
    matches = [[note for note in reading.notes if _agrees(note, part.does, part.aims)] for part in labelled]
    wishes = [note for note in reading.notes if note.do in WANTING]
    return all(matches) and all(any(note in found for found in matches) for note in wishes)


def _is_plain(example: Example) -> bool:
    """Whether it can be read without the game that it was written for, and names each thing outright."""
    return bool(example.aims) and not example.context.topic and all(aim.key or aim.need for aim in example.aims)


def messages_for(catalog: Catalog, seed: int) -> list[Example]:
    """Needs first, so that an item is on show for the questions that follow."""
    examples = [one for one in read_examples(catalog.folder / "examples", catalog.spec) if _is_plain(one)]
    drawn = random.Random(seed).sample(examples, min(MESSAGES, len(examples)))
    return sorted(drawn, key=lambda one: not all(part.does[0] in WANTING for _, _, part in one.notes()))


def new_session(recommender: Recommender, catalog: Catalog, rules: Rules, seed: int = 0) -> Session:
    return Session(recommender, Game(catalog, catalog.items[0].id, rules, Conversation(seed=seed)))


async def rehearse(recommender: Recommender, catalogs: list[Catalog], rules: Rules) -> Rehearsal:
    tried: list[Tried] = []
    for seed in range(GAMES):
        catalog = catalogs[seed % len(catalogs)]
        await recommender.warm(catalog)
        session = new_session(recommender, catalog, rules, seed)
        for example in messages_for(catalog, seed):
            started = time.perf_counter()
            turn = await session.plan(example.text)
            read = not turn.usage.fallbacks and is_right(example, turn.reading)
            tried.append(Tried(await session.finish(turn), time.perf_counter() - started, read))
    usages = [one.turn.usage for one in tried]
    return Rehearsal(
        messages=len(tried),
        read_right=round(fmean(one.right for one in tried), 3),
        fallbacks=dict(Counter(usage.fallbacks[0] for usage in usages if usage.fallbacks)),
        seconds_a_turn=round(fmean(one.seconds for one in tried), 2),
        cost_a_game=round(TURNS_A_GAME * fmean(usage.cost for usage in usages), 4),
        last_error=next((usage.detail for usage in usages[::-1] if usage.detail), None),
    )
