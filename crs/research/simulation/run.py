"""Whole games through the study service, into a database that holds only simulated players."""

import random
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import partial
from typing import Any

from crs.catalog.columns import Columns
from crs.errors import UserError
from crs.knowledge.estimate import LEVELS, Level
from crs.llm import Model
from crs.recommender.policy.plugged import Plugins
from crs.research.simulation.game import Brief, Player, play
from crs.research.simulation.model_player import ModelPlayer
from crs.research.simulation.players import Careless, Diligent, Lazy
from crs.research.simulation.respondent import Respondent
from crs.research.simulation.seat import Clock, Seat
from crs.research.simulation.summary import summarise
from crs.research.simulation.temperaments import TEMPERAMENTS, Shopper
from crs.settings import Settings
from crs.store.database import open_database, storage_errors
from crs.study.service import Service
from crs.study.study import Study

ORIGIN = "simulated"
FAIRNESS: dict[str, Callable[[Brief], Player]] = {"diligent": Diligent, "careless": Careless, "lazy": Lazy}
PLAYERS = (*FAIRNESS, "llm", *TEMPERAMENTS)

# What limits or pays real participants has no bearing on a game.
_UNRESTRICTED = {"max_participants": None, "max_live_games": 10**9, "ask_external_id": False, "bonus": 0}

Progress = Callable[[Sequence[int], str], Iterable[int]]


def _maker(name: str, settings: Settings) -> Callable[[Brief], Player]:
    if name not in PLAYERS:
        raise UserError(f"There is no simulated player '{name}'. The players are {', '.join(PLAYERS)}.")
    if name == "llm":
        return partial(ModelPlayer, model=Model(settings))
    return FAIRNESS.get(name) or partial(Shopper, temperament=name)


def _earlier_players(settings: Settings) -> int:
    """How many simulated players the database already holds. Refuses one that holds anybody else."""
    with closing(open_database(settings.db)) as db, storage_errors():
        counts = dict(db.execute("SELECT origin, count(*) FROM participants GROUP BY origin").fetchall())
    if others := sorted(counts.keys() - {ORIGIN}):
        raise UserError(
            f"{settings.db} holds real participants ({', '.join(others)}). Give simulated games a --db of their own."
        )
    return int(counts.get(ORIGIN, 0))


async def _series(
    study: Study, name: str, maker: Callable[[Brief], Player], numbers: Iterable[int], clock: Clock
) -> dict[str, Any]:
    """One kind of player's games. In free play they are one person's, who is learned from game to game."""
    settings, domains = study.settings, list(study.catalogs)
    run = f"{name}/{settings.seed}/{_earlier_players(settings)}"
    service, levels = Service(study, clock), dict[str, Level]()
    regular = Respondent.rated("intermediate", random.Random(run))
    columns = {catalog.version: Columns(catalog) for catalog in study.catalogs.values()}
    try:
        await service.warm()
        for number in numbers:
            seed = f"{run}/{number}"
            seat = Seat(service, clock, run if study.practice_only else seed)
            if study.practice_only:
                await seat.begin_free_play(domains[number % len(domains)], regular)
            else:  # a round of players at one level is spread over all the domains
                await seat.begin_study(LEVELS[number // len(domains) % len(LEVELS)], random.Random(seed))
            game = seat.play
            target = study.versions[game.catalog].target(game.target)
            assert target
            player = maker(Brief.of(columns[game.catalog], target, game.length, game.rules, seed))
            await seat.finish(await play(player, seat, game.rules))
            levels[game.id] = seat.respondent.level
        return await service.store.read(lambda db: summarise(db, levels))
    finally:
        await service.close()


async def simulate(settings: Settings, players: Sequence[str], games: int, progress: Progress) -> dict[str, Any]:
    """Play `games` games with each kind of player, and return each one's figures for those games."""
    settings = settings.model_copy(update=_UNRESTRICTED)
    Plugins(settings)  # a wrong name is refused before a database is made
    makers = {name: _maker(name, settings) for name in players}
    studies = {name: Study(settings, ORIGIN, practice_only=name in TEMPERAMENTS) for name in makers}
    clock = Clock(time.time())
    return {
        name: await _series(studies[name], name, maker, progress(range(games), name), clock)
        for name, maker in makers.items()
    }
