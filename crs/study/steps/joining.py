"""From /join to an assigned domain."""

import re

from crs.knowledge.estimate import LEVELS
from crs.store.writes import insert, update
from crs.study.assignment import assign_arm, assign_domain
from crs.study.capacity import enrolment_refusal
from crs.study.events import Action
from crs.study.screens import notice, prefaced
from crs.study.state import Stage
from crs.study.step import Step
from crs.study.steps.quiz import shuffled_quiz
from crs.study.views import entry
from crs.study.views.current import current


def consent_holds(step: Step, then: Action) -> bool:
    """Ask for consent unless the person has agreed to today's text. `then` is what agreeing goes on to do."""
    if step.state.consent != step.study.consent_version:
        step.answer = entry.consent(step, then)
    return step.state.consent == step.study.consent_version


def record_consent(step: Step) -> None:
    state, study = step.state, step.study
    if state.stage == Stage.NEW:
        state.stage = Stage.IDLE
        person = {"id": state.id, "origin": study.origin, "joined_at": step.now, "stage": state.stage}
        identity = {"participant_id": state.id, "origin": study.origin, "account": step.account}
        step.writes += [insert("participants", person), insert("identities", identity)]
    state.consent = study.consent_version
    agreement = {"participant_id": state.id, "version": state.consent, "agreed_at": step.now}
    step.writes += [
        insert("consent_texts", {"version": state.consent, "text": study.consent}, conflict="IGNORE"),
        insert("consents", agreement, conflict="IGNORE"),
    ]


def refusal(step: Step) -> str | None:
    """Why this person can't enrol, if they can't."""
    if step.study.practice_only:
        return "This is free play. To take part in the study, run `recquest play` without --practice."
    if "withdrawn" in step.census.bars(step.account):
        return "You have withdrawn from this study, so you can't join it again."
    return enrolment_refusal(step.settings, step.census)


def join(step: Step) -> None:
    if why := refusal(step):
        step.answer = notice(why)
    elif consent_holds(step, Action.JOIN):
        step.state.stage = Stage.IDENTIFYING if step.settings.ask_external_id else Stage.RATING
        step.note_participant(played_freely_first=step.state.player is not None)
        step.mail.append(current(step))


def decline(step: Step) -> None:
    kept = "Use /withdraw to erase what is already stored." if step.state.consent else "Nothing has been stored."
    step.answer = notice(f"No problem. {kept} You can use /join if you change your mind.", in_place=True)


def identify(step: Step) -> None:
    settings, name = step.settings, step.settings.external_id_name
    given = step.event.values.get("id", step.event.arg).strip().lower().removesuffix("@email.prolific.com")
    if len(given) > 100 or not re.fullmatch(settings.external_id_pattern, given):
        step.answer = prefaced(f"That doesn't look like a {name}. Please copy and paste it.", current(step))
    elif step.census.external_id_used(given):
        step.answer = prefaced(f"That {name} has already been used in this study.", current(step))
    else:
        step.writes.append(update("identities", {"participant_id": step.state.id}, external_id=given))
        step.state.stage = Stage.RATING
        step.mail.append(current(step))


def rate(step: Step) -> None:
    state = step.state
    given = {name: level for name in entry.unrated(step) for level in LEVELS if step.event.values.get(name) == level}
    state.ratings |= given
    rows = [{"participant_id": state.id, "domain": name, "level": level} for name, level in given.items()]
    step.writes.append(insert("ratings", *rows))
    if entry.unrated(step):
        step.answer = current(step)
        return
    rng = state.rng("assignment")
    state.domain = assign_domain({name: state.ratings[name] for name in step.study.catalogs}, step.census, rng)
    level, catalog = state.ratings[state.domain], step.study.catalogs[state.domain]
    state.arm = assign_arm(step.settings.arms, state.domain, level, step.census, rng)
    state.catalog = step.pin(catalog)
    state.quiz = shuffled_quiz(len(catalog.quiz.statements), step.settings.attention_checks, rng)
    state.stage = Stage.QUIZ
    step.note_participant(domain=state.domain, self_rating=level, arm=state.arm)
    step.mail.append(current(step))
