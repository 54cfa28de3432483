"""What moderators read: the study at a glance, one person, and their transcript. None of it shows an estimate."""

import json
from collections import Counter
from datetime import UTC, datetime
from typing import NamedTuple, get_args
from weakref import WeakKeyDictionary

from sqlite_utils import Database

from crs.knowledge.estimate import LEVELS
from crs.settings import Outcome
from crs.store.census import AMONG
from crs.store.fronts import same_study
from crs.study import exclusions, payment
from crs.study.events import StaffAction
from crs.study.flags import MEANINGS, flags_by_person
from crs.study.screens import Button, Screen
from crs.study.service import Service
from crs.study.state import Stage, State
from crs.study.views.ending import completion_code
from crs.text import clipped

ARMS_SHOWN, ARM_NAME = 12, 40  # so that the status fits one message

_PEOPLE = f"""SELECT people.id, games.id, people.arm, people.domain NOT NULL, quiz_score NOT NULL,
                 iif(games.id IS NULL, NULL, coalesce(outcome, 'running')), stage,
                 people.id IN (SELECT participant_id FROM exclusions)
             FROM participants AS people
             LEFT JOIN games ON participant_id = people.id AND +mode = 'study' AND NOT voided
             WHERE {AMONG} AND enrolled = 1"""


class _Person(NamedTuple):
    id: str
    game: str | None
    arm: str | None
    rated: bool
    quizzed: bool
    outcome: str | None  # or "running"; None before their game
    stage: str
    excluded: bool


# The flags of people who have finished can't change, so a service works them out once for its status.
_settled: WeakKeyDictionary[Service, dict[_Person, list[str]]] = WeakKeyDictionary()


def _funnel(people: list[_Person]) -> list[str]:
    reached = {
        "Joined": people,
        "Rated themselves": [one for one in people if one.rated],
        "Finished the quiz": [one for one in people if one.quizzed],
        "Started a game": [one for one in people if one.outcome],
        "Ended the game": [one for one in people if one.outcome not in (None, "running")],
        "Finished": [one for one in people if one.stage == Stage.DONE],
        "Excluded": [one for one in people if one.excluded],
    }
    return [f"{name}: {len(those):,}" for name, those in reached.items()]


def _outcomes(people: list[_Person]) -> str:
    counts = Counter(one.outcome for one in people if not one.excluded)
    return (
        ", ".join(f"{counts[name]:,} {name}" for name in (*get_args(Outcome), "running") if counts[name]) or "no game"
    )


def _arms(people: list[_Person], named: list[str]) -> dict[str, str]:
    """A summary of each arm that the study has now, or that anyone was once assigned to."""
    members: dict[str, list[_Person]] = {arm: [] for arm in named}
    for one in people:
        if one.arm and not one.excluded:
            members.setdefault(one.arm, []).append(one)
    return {arm: f"{len(those):,} assigned; {_outcomes(those)}" for arm, those in members.items()}


def _first_arms(arms: dict[str, str]) -> list[str]:
    lines = [f"{clipped(arm, ARM_NAME)}: {summary}" for arm, summary in list(arms.items())[:ARMS_SHOWN]]
    rest = [f"The file has all {len(arms)} arms."] if len(arms) > ARMS_SHOWN else []
    return ["Arms", *lines, *rest] if arms else []


def _flags(db: Database, service: Service, people: list[_Person]) -> list[str]:
    known = _settled.get(service, {})
    fresh = flags_by_person(db, [one.id for one in people if one not in known])
    by_person = {one: known.get(one) or fresh.get(one.id, []) for one in people}
    _settled[service] = {one: names for one, names in by_person.items() if one.stage == Stage.DONE}
    flagged = [names for one, names in by_person.items() if names and not one.excluded]
    counts = Counter(name for names in flagged for name in names)
    return [
        f"People with a flag: {len(flagged):,}",
        *(f"{name}: {counts[name]:,}" for name in MEANINGS if counts[name]),
    ]


def _usage(db: Database, service: Service) -> list[str]:
    sql = """SELECT total(turns), total(fallbacks), total(errors), total(input_tokens), total(output_tokens),
             total(cost) FROM daily"""
    turns, fallbacks, errors, read, written, cost = db.execute(sql).fetchone()
    cap, trouble = service.study.settings.max_daily_spend, service.recommender.trouble
    today = f"${service.census(db).spent(service.clock()):.2f} today" + (f" of ${cap:.2f}" if cap is not None else "")
    return [
        f"Turns: {turns:,.0f}",
        f"Errors: {errors + service.errors:,.0f}",
        f"Fallback rate: {fallbacks / max(turns, 1):.1%}",
        f"Tokens: {read:,.0f} in, {written:,.0f} out",
        f"Spend: {today}, ${cost:.2f} in all",
        *([f"Model server: failing ({trouble})"] if trouble else []),
    ]


def study_status(db: Database, service: Service) -> Screen:
    study, census = service.study, service.census(db)
    cap = study.settings.max_participants
    now = [
        f"Enrolment: {census.enrolment}" + (f", {census.enrolled()} of {cap} places held" if cap is not None else ""),
        f"Free play: {census.control('free_play', 'off')}",
        f"Live games: {census.places_taken()} of {study.settings.max_live_games}",
        f"In line: {census.waiting()}",
    ]
    cells = [
        f"{catalog.spec.label}: {' / '.join(str(census.arms_in(name, level).total()) for level in LEVELS)}"
        for name, catalog in study.catalogs.items()
    ]
    recent = [text for (text,) in db.execute("SELECT text FROM alerts WHERE sent = 0 ORDER BY id DESC LIMIT 3")]
    people = [_Person(*row) for row in db.execute(_PEOPLE, [json.dumps(same_study(study.origin))])]
    arms = _arms(people, list(study.settings.arms))
    parts = [
        now,
        _funnel(people),
        ["People (novice / intermediate / expert)", *cells],
        [f"Outcomes: {_outcomes(people)}"],
        _first_arms(arms),
        _flags(db, service, people),
        _usage(db, service),
        ["Alerts not posted to a channel", *recent] if recent else [],
    ]
    every_arm = "\n".join(f"{arm}: {summary}" for arm, summary in arms.items())
    text = "\n\n".join("\n".join(part) for part in parts if part)
    return Screen(title="Study status", text=text, file=("arms.txt", every_arm) if len(arms) > ARMS_SHOWN else None)


def person(db: Database, service: Service, state: State, account: str) -> Screen:
    flags, bonus = flags_by_person(db, [state.id]).get(state.id, []), payment.bonuses(db, state.id).get(state.id)
    play, blocked = state.study_game, "blocked" in service.census(db).bars(account)
    facts = {
        "Stage": state.study_stage + (" (in free play)" if state.practice_game else ""),
        service.study.settings.external_id_name: service.census(db).external_id(state.id),
        "Domain": state.domain and f"{state.domain}, self-rated {state.ratings[state.domain]}",
        "Arm": state.arm,
        "Quiz": state.quiz and f"{state.answered} of {len(state.quiz)} answered",
        "Game": play
        and f"{play.conversation.turn} turns, {len(play.conversation.shown)} items, {play.outcome or 'running'}",
        "Completion code": play and completion_code(service.study.settings, play.outcome, blocked),
        "Free games": state.player and state.player.games,
        "Blocked": blocked and "yes",
        "Excluded": exclusions.reason_of(db, state.id),
        "Bonus": bonus and f"{service.study.settings.bonus_currency}{bonus.amount:.2f}, {bonus.status}",
        **{f"Flag {name}": MEANINGS[name] for name in flags},
    }
    text = "\n".join(f"{name}: {value}" for name, value in facts.items() if value)
    read = Button(label="Transcript", action=StaffAction.TRANSCRIPT, arg=state.id)
    countdown = ("Their clock runs out", state.deadline) if state.deadline else None
    return Screen(title=f"Participant {state.id}", text=text, countdown=countdown, buttons=[[read]])


def transcript(db: Database, participant_id: str) -> Screen:
    lines = []
    sql = "SELECT id, mode, domain, outcome, story FROM games WHERE participant_id = ? ORDER BY started_at"
    for game_id, mode, domain, outcome, story in db.execute(sql, [participant_id]).fetchall():
        lines += [f"== {mode} game {game_id}, {domain}, {outcome or 'running'} ==", story, ""]
        messages = db.execute("SELECT sent_at, role, kind, text FROM messages WHERE game_id = ? ORDER BY id", [game_id])
        for at, role, kind, text in messages:
            indented = "\n    ".join(text.splitlines())  # so that typed text can't pose as another line of the log
            lines.append(f"{datetime.fromtimestamp(at, UTC):%H:%M:%S} {role} ({kind}): {indented}")
        lines.append("")
    if not lines:
        return Screen(text=f"{participant_id} hasn't started a game.")
    return Screen(
        text=f"The transcript of {participant_id}. Times are UTC.", file=(f"{participant_id}.txt", "\n".join(lines))
    )
