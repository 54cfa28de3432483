"""The consent and debrief texts. A study can put its own files in their place."""

import math
import re
from pathlib import Path

from crs.errors import UserError
from crs.limits import read_text
from crs.questionnaire import questions_for
from crs.settings import Settings
from crs.study.events import ON_A_PAGE, Action

LONGEST = 3000
OTHER_MINUTES, TAPPED_MINUTES, TYPED_MINUTES = 8, 0.2, 1.0  # all but the game and the questionnaires; a question

CONSENT = """\
This is a research study of how people talk about products. You rate your own knowledge, take a short quiz, and then \
chat with a recommender to find a hidden product.

What is stored: your ratings and answers, your messages and taps with their times, and your choice. They are kept \
under a random id, apart from your account id, which is used only to reach you. Your name is not stored.

Your knowledge is estimated from what you type in each game. The estimate is for research. Other members never see it, \
and it never affects payment.

Taking part is voluntary. Use /withdraw at any time to erase your data, and /mydata to download it."""

DEBRIEF = """\
We study whether the way people describe their needs shows how much they know about a product, so that recommenders \
can one day adapt to that. Please don't tell other members about your story or the items: they may get the same one."""

_FREE_PLAY = """\
In free play, the bot also learns from your actions, not your words, when to ask you questions and which features you \
tend to care about. That is erased with the rest."""

_COOKIE = """\
You need no account: a cookie in this browser stands for one, so that you can come back. Your IP address is not \
stored. If your link holds your {name}, that is kept to pay you, apart from the research data."""

_COMMAND = re.compile(rf"(?<![\w/.:-])/({'|'.join(ON_A_PAGE)})(?![\w/-])")
_MEMBERS = re.compile(r"\b([Oo]ther) members\b")


def for_a_page(text: str) -> str:
    """A study has one consent text and one debrief, which may have been written for Discord."""
    return _MEMBERS.sub(r"\1 players", _COMMAND.sub(lambda found: f"“{ON_A_PAGE[Action(found[1])]}”", text))


def _own(file: Path | None) -> str | None:
    if file is None:
        return None
    text = read_text(file).strip()
    if not 0 < len(text) <= LONGEST:
        raise UserError(f"{file}: the text has {len(text):,} characters; it must have from 1 to {LONGEST:,}")
    return text


def _minutes(settings: Settings, arm: str | None) -> float:
    questions = [one for part in questions_for(settings.questionnaires, arm).values() for one in part]
    answering = sum(TYPED_MINUTES if one.type == "text" else TAPPED_MINUTES for one in questions)
    return OTHER_MINUTES + answering + settings.rules(arm).game_minutes


def expected_minutes(settings: Settings, text: str) -> int | None:
    """For the longest arm, unless the text says so itself. It is no term, so a change asks nobody to agree again."""
    longest = max(_minutes(settings, arm) for arm in settings.arms or [None])
    said = re.search(r"\b(minutes?|mins?|hours?)\b", text, re.IGNORECASE)
    return None if said else 5 * math.ceil(longest / 5)


def consent_text(settings: Settings, on_a_page: bool) -> str:
    """What depends on the settings is added to a study's own text too, so that it can't fall out of date."""
    sent_out = settings.uses_model or any(
        "-shot" in str(settings.rules(arm).estimator) for arm in [None, *settings.arms]
    )
    receivers = "Who receives your messages: the study's moderators and researchers" + (
        f", and {settings.model_provider}, whose language model processes them. "
        "It may keep them for a time under its own terms, even after we erase them."
        if sent_out
        else ". No outside AI service gets them."
    )
    contact = f"Questions: {settings.contact}" if settings.contact else ""
    cookie = _COOKIE.format(name=settings.external_id_name) if on_a_page else ""
    parts = [_own(settings.consent_file) or CONSENT, cookie, receivers, _FREE_PLAY, contact, "You must be 18 or over."]
    return "\n\n".join(filter(None, parts))


def debrief_text(settings: Settings) -> str:
    return _own(settings.debrief_file) or DEBRIEF
