"""The audit's checks of a game's conversation."""

import math
from collections import Counter
from functools import lru_cache

from tests.standins.audit_record import catalog, title_of, transcript
from tests.standins.audit_tally import bare, compare, out_of_order
from tests.standins.discord_person import WORDS_TO_COME
from tests.standins.discord_players import CONFIRM, STORY
from tests.standins.discord_routes import DEFER, THINK

# Replies to words typed outside a game, which no transcript holds.
OFF_THE_RECORD = ("There is nothing to type", "You have finished the study", "Please put it in a few words")
OPENING = "Recommender: "
AS_LABELLED = ("Another one", CONFIRM, "Not yet", "Story", "Compare", "Preferences")


def item_named(heading):
    """A card's heading or a menu's option is the item's title after its number."""
    return heading.partition(". ")[2]


def _notices(person):
    """A notice about a typed message has that message's id as its nonce."""
    return {message.nonce: message.text for message in person.user.seen if message.posted}


def refused(person):
    """Their messages that the bot told them it hadn't taken."""
    notices, found, skipping_until = _notices(person), [], 0
    for message, _ in person.typed:
        told = notices.get(str(message.id), "")
        if told.startswith("That's more messages than I can answer"):
            skipping_until = message.at + 60
        if told.startswith("I couldn't save that") or message.at < skipping_until:
            found.append(message)
    for letter in _letters(person):
        if letter.text.startswith(OFF_THE_RECORD):
            found += [message for message, _ in person.typed if message.at < letter.at and message not in found][-1:]
    return found


def excused(person):
    """Their messages that needn't be stored."""
    return {*refused(person), *(message for message, _ in person.typed if message.deleted)}


def _letters(person):
    """The bot's messages, each once. One that is sent again after its card was deleted has a + on its nonce."""
    worded = (message for message in person.user.seen if message.posted and message.text != WORDS_TO_COME)
    return list({message.nonce.removesuffix("+"): message for message in worded}.values())


def _spoken(person):
    """What the recommender said to them, as opposed to screens that only say where they are."""
    about_typing = {str(message.id) for message, _ in person.typed}
    for letter in _letters(person):
        text = letter.files.get("in-full.txt", b"").decode() or letter.text
        in_game = letter.countdown and "Story" in letter.controls and not text.startswith("Your game is running")
        if letter.title == STORY:
            yield bare(text.partition(OPENING)[2])
        elif letter.nonce not in about_typing and (in_game or text.startswith("Time is up")):
            yield bare(text)


def story(person, record):
    shown = [bare(letter.text.partition(OPENING)[0]) for letter in _letters(person) if letter.title == STORY]
    found = compare(shown, [bare(game["story"]) for game in record["games"] if game["story"]])
    for game in record["games"]:
        target = catalog(game["domain"]).target(game["target_id"])
        found["wrong"] += not target or bare(target.story(game["story_length"])) not in shown
    return found


def typed(person, record):
    stored, spared = [bare(row["text"]) for row in transcript(record, "typed", "reason")], excused(person)
    owed = [bare(text) for message, text in person.typed if message not in spared]
    optional = [bare(text) for message, text in person.typed if message in spared]
    return +compare(owed, stored, optional) or out_of_order([bare(text) for _, text in person.typed], stored)


def _as_stored(tap):
    if tap.label in ("Choose this", "Choose one"):
        return f"Choose: {item_named(tap.picked or tap.title)}"
    return tap.label if tap.label in AS_LABELLED else None


@lru_cache(maxsize=1)
def _answered(discord, calls):
    """The tokens of the interactions that got words of their own in the first so many calls."""
    worded = (call for call in discord.calls[:calls] if not call.limited and call.body)
    paths = (call.path for call in worded if call.body.get("type") not in (THINK, DEFER))
    return {path.get("interaction_token") or path["webhook_token"] for path in paths}


def taps(person, record):
    """A tap is owed once Discord shows it as taken and the bot has no objection. Its repeats on one card aren't."""
    made = [(words, tap) for tap in person.taps if (words := _as_stored(tap))]
    objected = _answered(person.discord, len(person.discord.calls)) if made else set()
    unopposed = [(words, tap) for words, tap in made if tap.interaction.token not in objected]
    told = _notices(person)  # of a tap that was acted on after a restart
    unopposed = [(words, tap) for words, tap in unopposed if f"t{tap.interaction.id}" not in told]
    taken = {(words, tap.title) for words, tap in unopposed if tap.interaction.acknowledged}
    owed = Counter(words for words, _ in taken)
    optional = Counter(words for words, _ in made) - owed
    return compare([*owed.elements()], [row["text"] for row in transcript(record, "tap")], optional.elements())


def replies(person, record):
    """In both directions: a reply is lost if only one side has it, and duplicated if one side has it more often."""
    shown, stored = list(_spoken(person)), [bare(row["text"]) for row in transcript(record, "reply", "notice")]
    unshown, unstored = compare(shown, stored), compare(stored, shown)
    rewritten = min(unshown["wrong"], unstored["wrong"])
    standing = [message.nonce for message in person.shown if message.posted]
    found = Counter(
        lost=unshown["wrong"] + unstored["wrong"] - 2 * rewritten,
        duplicated=unshown["duplicated"] + unstored["duplicated"] + len(standing) - len(set(standing)),
        wrong=rewritten,
    )
    return +found or out_of_order(shown, stored)


def _numbers(rows):
    return [(row["game_id"], row["turn"]) for row in rows if row["turn"] is not None]


def turns(person, record):
    """Each reply, which `replies` holds against the screen, has its turn and the message or tap that opened it."""
    answered = sorted(set(_numbers(transcript(record, "reply"))))
    opened = _numbers(transcript(record, "typed", "tap"))
    return compare(answered, _numbers(record["turns"])) | compare(answered, opened)


def estimates(person, record):
    """Players never see one, so only its presence and its arithmetic can be checked."""
    found = compare(sorted(set(_numbers(transcript(record, "reply")))), _numbers(record["estimates"]))
    totals = [row["p_novice"] + row["p_intermediate"] + row["p_expert"] for row in record["estimates"]]
    return found + Counter(wrong=sum(not math.isclose(total, 1, abs_tol=0.01) for total in totals))


def cards(person, record):
    titles = [item_named(letter.title) for letter in _letters(person) if "Choose this" in letter.controls]
    shown = [(title, title) for title in titles]
    stored = [(row["item_title"], title_of(row["domain"], row["item_id"])) for row in record["turns"] if row["item_id"]]
    return +compare(shown, stored) or out_of_order(shown, stored)


TALK = {check.__name__: check for check in (story, typed, taps, replies, turns, estimates, cards)}
