"""Starting a game, or waiting in line for a place."""

import json

from crs.catalog.model import Catalog, Use
from crs.recommender.conversation import Conversation
from crs.recommender.wording.asking import opening
from crs.store.writes import insert
from crs.study.assignment import assign_story
from crs.study.capacity import free_places
from crs.study.state import Play, Stage
from crs.study.step import Exit, Step
from crs.study.steps.probing import probes_for
from crs.study.views import game

HELD_SECONDS = 300


def has_room(step: Step) -> bool:
    return free_places(step.settings, step.census, step.now) > step.census.waiting()


def start_game(step: Step, catalog: Catalog, mode: Use) -> None:
    state, settings = step.state, step.settings
    arm = state.arm if mode == "study" else None
    rules = step.study_rules if mode == "study" else settings.rules()
    probes = probes_for(step, catalog, mode)
    rules = rules.model_copy(update={"probes": len(probes)})
    played = step.census.stories_in(catalog.name, arm) if mode == "study" else {}
    rng = state.rng("game")
    target, length = assign_story(catalog.targets(mode) or catalog.targets("study"), rules, played, state.met, rng)
    state.games += 1
    state.met = [*state.met[-30:], target.item]
    play = Play(
        id=f"{state.id}-{state.games}",
        number=state.games,
        mode=mode,
        catalog=step.pin(catalog),
        target=target.item,
        length=length,
        rules=rules,
        bonus=settings.bonus,
        probes=probes,
        conversation=Conversation(seed=rng.getrandbits(32)),
    )
    if mode == "study":
        state.study_game = play
        step.note_participant(played_freely_first=state.player is not None)
    else:
        state.practice_game, state.resume = play, state.stage
    state.deadline = step.now + 60 * rules.game_minutes
    context = {"embedding_model", "bonus", *(["model"] if rules.engine == "openai" else [])}
    row = {
        "id": play.id,
        "participant_id": state.id,
        "mode": mode,
        "domain": catalog.name,
        "catalog_version": catalog.version,
        "arm": arm,
        "settings": json.dumps(rules.model_dump() | settings.model_dump(include=context)),
        "story_length": length,
        "story": target.story(length),
        "target_id": target.item,
        "target_title": catalog.item(target.item).title,
        "started_at": step.now,
    }
    step.writes.append(insert("games", row))
    step.log("notice", opening(catalog.spec.plural))
    step.mail.append(game.story(step))
    step.leave(shown="not")


def begin(step: Step) -> None:
    state = step.state
    if state.stage == Stage.CALLED or has_room(step):
        start_game(step, step.study.versions[state.catalog or ""], "study")
    else:
        state.waiting_since = step.now
        step.leave(Exit.NO_ROOM)


def call(step: Step) -> None:
    step.state.waiting_since, step.state.deadline = None, step.now + HELD_SECONDS
    step.leave()


def release_place(step: Step) -> None:
    step.state.deadline = None
    step.leave(lead="Your place was released. Start again whenever you are ready.")
