"""Holds what the stand-in Discord saw against the bot's database."""

import asyncio
import time
from collections import Counter

# Replies to words typed outside a game, which no transcript holds.
OFF_THE_RECORD = ("There is nothing to type", "You have finished the study", "Please put it in a few words")
_TRANSCRIPT = """SELECT kind, text FROM identities JOIN games USING (participant_id)
                 JOIN messages ON game_id = games.id WHERE account = ?"""


def _bare(text):
    return "".join(filter(str.isalnum, text))


def refused(person):
    """Their messages that the bot told them it hadn't taken. Such a notice has the message's id as its nonce."""
    notices = {message.nonce: message.text for message in person.user.seen if message.posted}
    found, skipping_until = [], 0
    for message, _ in person.typed:
        told = notices.get(str(message.id), "")
        if told.startswith("That's more messages than I can answer"):
            skipping_until = message.at + 60
        if told.startswith("I couldn't save that") or message.at < skipping_until:
            found.append(message)
    return found


def audit(bot, people):
    """Counts messages `lost` and `duplicated`, both those that people typed and the bot's replies."""
    lost = duplicated = 0
    for person in people:
        rows = bot.rows(_TRANSCRIPT, str(person.user.id))
        posted = [message for message in person.user.seen if message.posted]

        stored = Counter(_bare(text) for kind, text in rows if kind in ("typed", "reason"))
        typed = Counter(_bare(text) for _, text in person.typed)
        excused = refused(person)
        owed = Counter(_bare(text) for m, text in person.typed if not m.deleted and m not in excused)
        lost += max(0, (owed - stored).total() - sum(m.text.startswith(OFF_THE_RECORD) for m in posted))
        duplicated += (stored - typed).total()

        replies = Counter(_bare(text) for kind, text in rows if kind == "reply")
        said = replies + Counter(_bare(text) for kind, text in rows if kind == "notice")
        shown = [_bare(message.files.get("in-full.txt", b"").decode() or message.text) for message in posted]
        # The opening question is the end of the story's message.
        lost += sum(max(0, count - sum(seen.endswith(text) for seen in shown)) for text, count in said.items())

        standing = [message for message in posted if not message.deleted]
        distinct = {message.nonce or message.id: _bare(message.text) for message in standing}
        duplicated += len(standing) - len(distinct)
        duplicated += (Counter(text for text in distinct.values() if text in replies) - said).total()
    return {"lost": lost, "duplicated": duplicated}


def stuck(bot, players):
    """Players with no verdict on screen, no finished game in the database, or mail that never left."""
    sql = """SELECT account FROM identities JOIN participants ON id = participant_id
             WHERE stage = 'done' AND id NOT IN (SELECT participant_id FROM outbox)"""
    done = {int(account) for (account,) in bot.rows(sql)}
    return sum(not (player.finished and player.user.id in done) for player in players)


async def settled(bot, people, seconds=30):
    """The audit, once messages that are still on their way have had time to arrive."""
    accounts = {(str(person.user.id),) for person in people}
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        waiting = bot.rows("SELECT account FROM outbox JOIN identities USING (participant_id)")
        if accounts.isdisjoint(waiting) and not (await asyncio.to_thread(audit, bot, people))["lost"]:
            break
        await asyncio.sleep(0.1 + len(people) / 200)
    return audit(bot, people)
