"""From /join to an assigned domain."""

from crs.knowledge.estimate import LEVELS
from crs.store.writes import insert, update
from crs.study import external_ids
from crs.study.assignment import assign_arm, assign_domain
from crs.study.capacity import enrolment_refusal, is_shut
from crs.study.events import Action
from crs.study.screens import notice, prefaced
from crs.study.state import Stage
from crs.study.step import Step
from crs.study.steps.probing import hold_out
from crs.study.steps.quiz import shuffled_quiz
from crs.study.views import ending, entry
from crs.study.views.current import current

PLAYED = "You have already played the study game. If you need your completion code again, please ask a moderator."
ID_USED = (
    "This {name} has already been used in this study. If that was you, go on in the browser where you began, or ask "
    "the researchers for a link back to your game."
)


def consent_holds(step: Step, then: Action) -> bool:
    """Ask for consent unless the person has agreed to today's text. `then` is what agreeing goes on to do."""
    if step.state.consent != step.study.consent_version:
        step.answer = entry.consent(step, then)
    return step.state.consent == step.study.consent_version


def record_consent(step: Step) -> None:
    state, study = step.state, step.study
    if state.stage == Stage.NEW:
        step.leave(shown="not")
        person = {"id": state.id, "origin": study.origin, "joined_at": step.now, "stage": state.stage}
        identity = {"participant_id": state.id, "origin": study.origin, "account": step.account}
        step.writes += [insert("participants", person), insert("identities", identity)]
    state.consent = study.consent_version
    agreement = {"participant_id": state.id, "version": state.consent, "agreed_at": step.now}
    step.writes += [
        insert("consent_texts", {"version": state.consent, "text": study.consent}, conflict="IGNORE"),
        insert("consents", agreement, conflict="IGNORE"),
    ]


def _referred_id(step: Step) -> str | None:
    return external_ids.referred(step.settings, step.event.referral)["external_id"]


def refusal(step: Step) -> str | None:
    """Why this person can't enrol, if they can't."""
    if step.study.practice_only:
        return "This is free play. To take part in the study, run `recquest play` without --practice."
    if "withdrawn" in step.census.bars(step.account):
        return "You have withdrawn from this study, so you can't join it again."
    referred = _referred_id(step)
    if referred and external_ids.fault(step.settings, step.census, step.state.id, referred):
        return ID_USED.format(name=step.settings.external_id_name)
    return PLAYED if "played" in step.census.bars(step.account) else enrolment_refusal(step.settings, step.census)


def is_left_out(step: Step) -> bool:
    """Whether their place has lapsed, and there is no other for them."""
    idle_since = step.state.idle_since
    return idle_since is not None and idle_since < step.census.lapsed_before and is_shut(step.settings, step.census)


def place_holds(step: Step) -> bool:
    """A step toward the game keeps a place, or takes a new one if there is room."""
    if "played" in step.census.bars(step.account):
        step.answer = notice(PLAYED)
    elif is_left_out(step):
        step.answer = ending.turned_away(step)
    else:
        step.state.idle_since = step.now
    return step.answer is None


def join(step: Step) -> None:
    if why := refusal(step):
        step.answer = notice(why)
    elif consent_holds(step, Action.JOIN):
        step.note_participant(played_freely_first=step.state.player is not None)
        referred = external_ids.referred(step.settings, step.event.referral)
        if any(referred.values()):
            step.writes.append(update("identities", {"participant_id": step.state.id}, **referred))
        step.leave()


def decline(step: Step) -> None:
    withdraw, join = step.study.name_of(Action.WITHDRAW), step.study.name_of(Action.JOIN)
    kept = f"Use {withdraw} to erase what is already stored." if step.state.consent else "Nothing has been stored."
    step.answer = notice(f"No problem. {kept} You can use {join} if you change your mind.", in_place=True)


def asks_for_id(step: Step) -> bool:
    return step.settings.ask_external_id and not _referred_id(step)


def identify(step: Step) -> None:
    """Also to correct it, up to when a bonus is issued to it."""
    state, name = step.state, step.settings.external_id_name
    given = external_ids.tidied(step.event.values.get("id", step.event.arg))
    fault = external_ids.fault(step.settings, step.census, state.id, given)
    if step.census.in_a_batch(state.id):
        fault = f"Your bonus has been issued, so only a moderator can change your {name} now."
    if fault:
        step.answer = prefaced(fault, current(step))
        return
    step.writes.append(update("identities", {"participant_id": state.id}, external_id=given))
    step.leave(lead=f"Your {name} is stored as {given}.")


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
    state.arm_rules = step.settings.arms.get(state.arm or "", {})
    state.catalog = step.pin(catalog)
    hold_out(step, catalog)
    asked = [at for at in range(len(catalog.quiz.statements)) if at not in state.held_out]
    state.quiz = shuffled_quiz(asked, step.settings.attention_checks, rng)
    step.note_participant(domain=state.domain, self_rating=level, arm=state.arm)
    step.leave()
