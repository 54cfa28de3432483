"""Learn the population's experience from simulated players: `python -m crs.research.simulation.training`."""

import asyncio
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean

from crs.catalog.load import Library
from crs.recommender.conversation import Conduct
from crs.recommender.policy.experience import POPULATION, Experience, Outcome, Sequel, Values
from crs.recommender.policy.strategy import STATES, Profile
from crs.recommender.turn import Recommender
from crs.research.simulation.direct import Played, Story, local_recommender, play_story, stories_of
from crs.research.simulation.game import Brief, Player
from crs.research.simulation.temperaments import TEMPERAMENTS, Shopper
from crs.settings import Rules, Settings

GAMES = 2400
RULES = Rules(probes=0)


class Imposed(Profile):
    """A profile with a given table."""

    choices: dict[str, bool]  # by state: whether to ask

    @property
    def table(self) -> dict[str, Values]:
        return {state: Values(1, 0) if asks else Values(0, 1) for state, asks in self.choices.items()}


@dataclass(frozen=True)
class Case:
    """One choice, and what followed until the next."""

    state: str
    outcome: Outcome
    typing: float
    other: float
    onward: str | None


async def trial(recommender: Recommender, story: Story, player: Callable[[Brief], Player], seed: int) -> Played:
    """A game under a random table. What is counted in such games holds for any table."""
    rng = random.Random(f"trial/{seed}")
    profile = Imposed(choices={state: rng.random() < 0.5 for state in STATES})
    return await play_story(recommender, story, player, RULES, seed, profile)


def _cases(game: Played) -> Iterator[Case]:
    rounds = game.rounds
    choices = [(at, one.state) for at, one in enumerate(rounds) if one.state]
    for (at, state), (until, onward) in zip(choices, [*choices[1:], (len(rounds), None)], strict=False):
        messages = rounds[at + 1 : until + 1]
        answered: Outcome = "answered" if messages and messages[0].answers else "unanswered"
        other = sum(one.reading for one in rounds[at:until]) + (0 if onward else game.forfeit)
        yield Case(state, "shown" if rounds[at].card else answered, sum(one.typing for one in messages), other, onward)


def _sequel(cases: Sequence[Case]) -> Sequel:
    onward = Counter(case.onward for case in cases if case.onward)
    return Sequel(
        cases=len(cases),
        typing=round(fmean(case.typing for case in cases), 2),
        other=round(fmean(case.other for case in cases), 2),
        onward={state: round(onward[state] / len(cases), 4) for state in sorted(onward)},
    )


def experience_of(games: Sequence[Played]) -> Experience:
    cases: dict[str, dict[Outcome, list[Case]]] = defaultdict(lambda: defaultdict(list))
    for case in (case for game in games for case in _cases(game)):
        cases[case.state][case.outcome].append(case)
    conduct = sum((game.conversation.conduct for game in games), Conduct())
    return Experience(
        willingness=round(conduct.answered / max(conduct.asked, 1), 3),
        typing=round(conduct.typing / conduct.messages, 2),
        states={state: {one: _sequel(found) for one, found in sorted(cases[state].items())} for state in sorted(cases)},
    )


async def train(recommender: Recommender, stories: Sequence[Story], games: int = GAMES) -> Experience:
    rng, players = random.Random(0), [partial(Shopper, temperament=name) for name in TEMPERAMENTS]
    played = [await trial(recommender, stories[n % len(stories)], rng.choice(players), n) for n in range(games)]
    return experience_of(played)


def main() -> None:
    library = Library()
    # The study's stories, so that those of free play stay unseen.
    stories = [story for name in library.folders for story in stories_of(library[name], "study")]
    experience = asyncio.run(train(local_recommender(Settings()), stories))
    POPULATION.write_text(f"{experience.model_dump_json(indent=1)}\n", encoding="utf-8")
    print(f"Wrote {len(experience.states)} states to {POPULATION}.")


if __name__ == "__main__":
    main()
