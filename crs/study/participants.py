"""A participant's state in the database: loading it, and committing a step."""

import random
import secrets
from dataclasses import dataclass

from sqlite_utils import Database

from crs.catalog.model import Catalog
from crs.recommender.policy.strategy import Profile
from crs.store.writes import apply, insert, update
from crs.study.state import Player, Stage, State
from crs.study.step import Step
from crs.study.study import Study


@dataclass(frozen=True)
class Loaded:
    state: State
    last_message: int


def load(db: Database, study: Study, account: str) -> Loaded:
    """Someone unknown gets a new state, which is stored only if they consent."""
    sql = """SELECT state, deadline, waiting_since, last_message, profile, games, wins, points, best, nickname
             FROM identities JOIN progress USING (participant_id) LEFT JOIN players USING (participant_id)
             WHERE origin = ? AND account = ?"""
    row = db.execute(sql, [study.origin, account]).fetchone()
    if row is None:
        seed = study.settings.seed
        rng = random.Random(None if seed is None else f"{seed}/{account}")
        return Loaded(State(id=f"p{secrets.token_hex(6)}", seed=rng.getrandbits(63)), 0)
    state = State.model_validate_json(row[0])
    state.deadline, state.waiting_since, last_message, profile, games, wins, points, best, nickname = row[1:]
    if profile:
        learned = Profile.model_validate_json(profile)
        state.player = Player(profile=learned, games=games, wins=wins, points=points, best=best, nickname=nickname)
    for version in {state.catalog, state.practice_game and state.practice_game.catalog} - {None, *study.versions}:
        (content,) = db.execute("SELECT content FROM catalogs WHERE version = ?", [version]).fetchone()
        study.versions[str(version)] = Catalog.model_validate_json(content)
    return Loaded(state, last_message)


def save(db: Database, step: Step) -> None:
    state = step.state
    if state.stage == Stage.NEW:
        return
    key = {"participant_id": state.id}
    columns = {"deadline": state.deadline, "waiting_since": state.waiting_since}
    stored = state.model_dump_json(exclude={*columns, "player"})
    writes = [
        *step.writes,
        insert("progress", {**key, "state": stored, **columns}, conflict="REPLACE"),
        update("participants", {"id": state.id}, stage=state.study_stage, enrolled=state.enrolled),
    ]
    if step.event.ref:
        writes.append(update("identities", key, last_message=step.event.ref))
    if player := state.player:
        row = key | player.model_dump() | {"profile": player.profile.model_dump_json()}
        writes.append(insert("players", row, conflict="REPLACE"))
    apply(db, writes)
