"""Holds all that players did and saw on the stand-in Discord against the bot's database."""

import asyncio
import sqlite3
import time
from collections import Counter, defaultdict
from contextlib import closing

from tests.standins.audit_ending import ENDING
from tests.standins.audit_entry import ENTRY
from tests.standins.audit_record import read_record
from tests.standins.audit_talk import TALK
from tests.standins.audit_tally import COUNTS

GAME = TALK | ENDING
EVERYTHING = ENTRY | GAME
CLEAN = dict.fromkeys(COUNTS, 0) | {"by_kind": {}}

_BACKWARDS = """SELECT (SELECT count(*) FROM games WHERE ended_at < started_at)
                     + (SELECT count(*) FROM quiz_answers WHERE seconds < 0)
                     + (SELECT count(*) FROM turns WHERE latency_ms < 0)
                     + (SELECT count(*) FROM messages JOIN games ON games.id = game_id WHERE sent_at < started_at)"""


def _findings(person, record, checks):
    farewell = next((m for m in person.user.seen if m.text.startswith("You have withdrawn, and")), None)
    if farewell is None:
        return {kind: check(person, record) for kind, check in checks.items()}
    written_to = [m for m in person.user.seen if m.posted and m.at > (farewell.edited_at or farewell.at)]
    return {"withdrawal": Counter(wrong=sum(map(len, record.values())) + len(written_to))}


def audit(bot, people, checks=EVERYTHING):
    """How much is `lost`, `duplicated` and stored `wrong`, in all and `by_kind`."""
    by_kind = defaultdict(Counter)
    with closing(sqlite3.connect(bot.db, timeout=30)) as db:
        db.row_factory = sqlite3.Row
        db.execute("BEGIN")
        for person in people:
            for kind, found in _findings(person, read_record(db, person), checks).items():
                by_kind[kind] += found
    totals = {count: sum(found[count] for found in by_kind.values()) for count in COUNTS}
    return totals | {"by_kind": {kind: dict(found) for kind, found in by_kind.items() if found}}


def stuck(bot, players):
    """Players with no verdict on screen, no finished game in the database, or mail that never left."""
    sql = """SELECT account FROM identities JOIN participants ON id = participant_id
             WHERE stage = 'done' AND id NOT IN (SELECT participant_id FROM outbox)"""
    done = {int(account) for (account,) in bot.rows(sql)}
    return sum(not (player.finished and player.user.id in done) for player in players)


def lost_time(bot):
    """Games that ran out of time, which no stand-in player is slow enough for, and durations below zero."""
    return {
        "timeouts": bot.rows("SELECT count(*) FROM games WHERE outcome = 'timeout'")[0][0],
        "negative_durations": bot.rows(_BACKWARDS)[0][0],
    }


async def settled(bot, people, seconds=30, checks=EVERYTHING):
    """The audit, once messages and estimates that are still on their way have had time to arrive."""
    accounts = {(str(person.user.id),) for person in people}
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        waiting = bot.rows("SELECT account FROM outbox JOIN identities USING (participant_id)")
        if accounts.isdisjoint(waiting) and (found := await asyncio.to_thread(audit, bot, people, checks)) == CLEAN:
            return found
        await asyncio.sleep(0.1 + len(people) / 200)
    return audit(bot, people, checks)
