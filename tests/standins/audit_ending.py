"""The audit's checks from the choice to the verdict."""

import re
from collections import Counter

from tests.standins.audit_record import title_of, transcript
from tests.standins.audit_talk import excused, item_named
from tests.standins.audit_tally import compare, compare_tries
from tests.standins.discord_players import CONFIRM, REASON

OUTCOMES = {
    "You found it!": "found",
    "Not quite": "missed",
    "Time ran out": "timeout",
    "Your game was ended": "technical",
}


def _saw(person, *titles):
    return [message for message in person.user.seen if message.title in titles]


def choice(person, record):
    """It is the item that they were told they chose, and that they pressed the button for."""
    told = {re.search("You chose the (.*), and the clock", message.text)[1] for message in _saw(person, REASON)}
    pressed = {item_named(tap.title) for tap in person.taps if tap.label == CONFIRM}
    chosen = [game for game in record["games"] if game["choice_id"]]
    stored = [(game["choice_title"], title_of(game["domain"], game["choice_id"])) for game in chosen]
    return compare([(title, title) for title in told], stored) + Counter(wrong=len(told - pressed) if pressed else 0)


def reason(person, record):
    """It is the last message that the bot took, and is stored with the game as well as in the transcript."""
    spared, tries = excused(person), []
    for message, text in person.typed:
        tries = [*tries, text] if message in spared else [text]
    asked = _saw(person, REASON)
    taken = bool(asked and _saw(person, "One last thing"))
    copies = [game["reason"] for game in record["games"] if game["reason"]]
    logged = [row["text"] for row in transcript(record, "reason")]
    tries = tries if asked else []
    return compare_tries(tries, copies, taken=taken) | compare_tries(tries, logged, taken=taken)


def _reviewed(person, record, field):
    given = [values[field] for form, values in person.forms if form == "review" and values[field]]
    stored = [str(game[field]) for game in record["games"] if game[field] is not None]
    return compare_tries(given, stored, taken=bool(_saw(person, *OUTCOMES)))


def rating(person, record):
    return _reviewed(person, record, "rating")


def comment(person, record):
    return _reviewed(person, record, "comment")


def outcome(person, record):
    """It is the verdict that they saw, and follows from their choice."""
    ended = [game for game in record["games"] if game["outcome"]]
    verdicts, stored = {OUTCOMES[m.title] for m in _saw(person, *OUTCOMES)}, [game["outcome"] for game in ended]
    unearned = sum((game["outcome"] == "found") != (game["choice_id"] == game["target_id"]) for game in ended)
    return compare(verdicts, stored, [] if verdicts else stored) | Counter(wrong=unearned)


ENDING = {check.__name__: check for check in (choice, reason, rating, comment, outcome)}
