"""A participant's state in the database: loading it, and committing a step."""

import json
import random
import secrets
from dataclasses import dataclass

from sqlite_utils import Database

from crs.catalog.model import Catalog
from crs.recommender.policy.strategy import Profile
from crs.store import journal
from crs.store.writes import Write, apply, insert, update
from crs.study.state import ON_THE_WAY, Player, Stage, State
from crs.study.step import Step
from crs.study.study import Study
from crs.study.waiting_taps import acted_on

KEYS_KEPT = 40


@dataclass(frozen=True)
class Loaded:
    state: State
    last_message: int


def _with_pictures(study: Study, catalog: Catalog) -> Catalog:
    """A stored catalogue names the folder that it came from, which an upgrade or a move may have taken away."""
    moved = not catalog.folder.is_dir() and catalog.name in study.library.folders
    return catalog.model_copy(update={"folder": study.library.folders[catalog.name]}) if moved else catalog


def pin_arms(db: Database, study: Study) -> None:
    """People who were assigned before their arm's rules were kept with them get those rules as they now stand."""
    sql = """UPDATE progress SET state = json_set(state, '$.arm_rules', json(:rules))
             WHERE participant_id IN (SELECT id FROM participants WHERE origin = :origin AND arm = :arm)
             AND json_extract(state, '$.arm_rules') IS NULL"""
    arms = study.settings.arms.items()
    apply(db, [Write(sql, [{"origin": study.origin, "arm": arm, "rules": json.dumps(rules)} for arm, rules in arms])])


def _new_seed(db: Database, study: Study, account: str) -> int:
    """An export holds the study's seed, so a real account mustn't be traceable by the order of its quiz."""
    if study.settings.seed is None:
        return secrets.randbits(63)
    (joined,) = db.execute("SELECT max(rowid) FROM participants").fetchone()
    whose = account if study.origin in ("terminal", "simulated") else joined
    return random.Random(f"{study.settings.seed}/{whose}").getrandbits(63)


def load(db: Database, study: Study, account: str) -> Loaded:
    """Someone unknown gets a new state, which is stored only if they consent."""
    sql = """SELECT state, deadline, waiting_since, idle_since, last_message,
                 profile, games, wins, points, best, nickname
             FROM identities JOIN progress USING (participant_id) LEFT JOIN players USING (participant_id)
             WHERE origin = ? AND account = ?"""
    row = db.execute(sql, [study.origin, account]).fetchone()
    if row is None:
        return Loaded(State(id=f"p{secrets.token_hex(6)}", seed=_new_seed(db, study, account)), 0)
    state = State.model_validate_json(row[0])
    state.deadline, state.waiting_since, state.idle_since, last_message = row[1:5]
    profile, games, wins, points, best, nickname = row[5:]
    if profile:
        learned = Profile.model_validate_json(profile)
        state.player = Player(profile=learned, games=games, wins=wins, points=points, best=best, nickname=nickname)
    for version in {state.catalog, state.practice_game and state.practice_game.catalog} - {None, *study.versions}:
        (content,) = db.execute("SELECT content FROM catalogs WHERE version = ?", [version]).fetchone()
        study.versions[str(version)] = _with_pictures(study, Catalog.model_validate_json(content))
    return Loaded(state, last_message)


def save(db: Database, step: Step) -> None:
    state = step.state
    if state.stage == Stage.NEW:
        return
    if step.event.key:
        state.taken = [*state.taken, step.event.key][-KEYS_KEPT:]
    key = {"participant_id": state.id}
    idle_since = (state.idle_since or step.now) if state.study_stage in ON_THE_WAY else None
    columns = {"deadline": state.deadline, "waiting_since": state.waiting_since, "idle_since": idle_since}
    stored = state.model_dump_json(exclude={*columns, "player"})
    writes = [
        *step.writes,
        insert("progress", {**key, "state": stored, **columns}, conflict="REPLACE"),
        update("participants", {"id": state.id}, stage=state.study_stage, enrolled=state.enrolled),
    ]
    if step.event.ref:
        writes.append(update("identities", key, last_message=step.event.ref))
    if step.event.tap:
        writes += acted_on(state.id, step.event.tap)
    if player := state.player:
        row = key | player.model_dump() | {"profile": player.profile.model_dump_json()}
        writes.append(insert("players", row, conflict="REPLACE"))
    apply(db, writes)
    if step.lasting:
        journal.record(db, [journal.about(db, state.id, kind, **details) for kind, details in step.lasting])
