"""Screens from the reason for a choice to the verdict."""

from urllib.parse import quote

from crs.study.events import Action
from crs.study.screens import Button, Field, Form, Screen
from crs.study.step import Step
from crs.study.views.entry import REPORT

RATINGS = {"5": "5, very good", "4": "4, good", "3": "3, fair", "2": "2, poor", "1": "1, very poor"}


def reason(step: Step) -> Screen:
    title = step.catalog.item(step.state.play.choice or "").title
    text = (
        f"You chose the {title}, and the clock has stopped. Which of its features decided it? Type a sentence or two."
    )
    return Screen(title="Why this one?", text=text, typed=True)


def survey(step: Step) -> Screen:
    button = Button(label="Rate the conversation", action=Action.OPEN_FORM, arg=Action.REVIEW, look="main")
    return Screen(
        title="One last thing", text="Rate the conversation, and then you'll see your result.", buttons=[[button]]
    )


def survey_form(step: Step) -> Form:
    fields = [
        Field(key="rating", label="How was the conversation?", options=RATINGS),
        Field(key="comment", label="Anything to add?", required=False),
    ]
    return Form(title="Your rating", action=Action.REVIEW, fields=fields)


def verdict(step: Step) -> Screen:
    """It never names a missed target, since players share a server."""
    play, settings = step.state.play, step.settings
    assert play.outcome
    chosen = step.catalog.item(play.choice).title if play.choice else ""
    bonus = f" You have earned the bonus of {settings.bonus_currency}{settings.bonus:.2f}." if settings.bonus else ""
    title, result = {
        "found": ("You found it!", f"The {chosen} is the best fit for the story.{bonus}"),
        "missed": (
            "Not quite",
            f"Another item fits the story better than the {chosen}. Your game is just as useful to us.",
        ),
        "timeout": ("Time ran out", "The game ended without a choice. It is just as useful to us."),
        "technical": ("Your game was ended", "A moderator ended your game. It is recorded as a technical failure."),
    }[play.outcome]
    code = settings.completion_codes.get(play.outcome)
    buttons = [Button(label="Play for fun", action=Action.PLAY)] if step.census.control("free_play") == "on" else []
    parts = [
        result,
        f"Your completion code is {code}" if code else "",
        step.study.debrief,
        "Thank you for taking part.",
    ]
    address = settings.completion_url.replace("{code}", quote(code or ""))
    return Screen(
        title=title,
        text="\n\n".join(filter(None, parts)),
        link=("Hand in my code", address) if code and address else None,
        buttons=[[*buttons, Button(label="Download my data", action=Action.MY_DATA), REPORT]],
    )
