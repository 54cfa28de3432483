"""What moderators read: the study at a glance, one person, and their transcript. None of it shows an estimate."""

from collections import Counter
from datetime import UTC, datetime

from sqlite_utils import Database

from crs.knowledge.estimate import LEVELS
from crs.study.events import StaffAction
from crs.study.screens import Button, Screen
from crs.study.service import Service
from crs.study.state import Stage, State
from crs.study.views.ending import completion_code

_FUNNEL = {
    "Joined": Stage.IDENTIFYING,
    "Rated themselves": Stage.QUIZ,
    "Finished the quiz": Stage.READY,
    "Started a game": Stage.PLAYING,
    "Ended the game": Stage.REASON,
    "Finished": Stage.DONE,
}


def _funnel(db: Database, origin: str) -> list[str]:
    sql = "SELECT stage, count(*) FROM participants WHERE origin = ? AND enrolled = 1 GROUP BY stage"
    at, order = Counter(dict(db.execute(sql, [origin]).fetchall())), list(Stage)
    return [f"{name}: {sum(at[stage] for stage in order[order.index(first) :])}" for name, first in _FUNNEL.items()]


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
    parts = [now, _funnel(db, study.origin), ["People (novice / intermediate / expert)", *cells], _usage(db, service)]
    parts += [["Alerts not posted to a channel", *recent]] if recent else []
    return Screen(title="Study status", text="\n\n".join("\n".join(part) for part in parts))


def person(db: Database, service: Service, state: State, account: str) -> Screen:
    sql = "SELECT failed_attention, external_id FROM participants JOIN identities ON id = participant_id WHERE id = ?"
    failed_attention, external_id = db.execute(sql, [state.id]).fetchone()
    play, blocked = state.study_game, "blocked" in service.census(db).bars(account)
    facts = {
        "Stage": state.study_stage + (" (in free play)" if state.practice_game else ""),
        service.study.settings.external_id_name: external_id,
        "Domain": state.domain and f"{state.domain}, self-rated {state.ratings[state.domain]}",
        "Arm": state.arm,
        "Quiz": state.quiz and f"{state.answered} of {len(state.quiz)} answered",
        "Attention check": failed_attention and "failed",
        "Game": play
        and f"{play.conversation.turn} turns, {len(play.conversation.shown)} items, {play.outcome or 'running'}",
        "Completion code": play and completion_code(service.study.settings, play.outcome, blocked),
        "Free games": state.player and state.player.games,
        "Blocked": blocked and "yes",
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
