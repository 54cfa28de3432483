"""Screens from the reason for a choice to the verdict."""

from urllib.parse import quote

from crs.settings import Outcome, Settings
from crs.study.events import Action
from crs.study.screens import Button, Field, Form, Screen
from crs.study.step import Step
from crs.study.views.entry import REPORT, change_id

CODE_LEAD = "Your completion code is "
RATINGS = {"5": "5, very good", "4": "4, good", "3": "3, fair", "2": "2, poor", "1": "1, very poor"}


def reason(step: Step) -> Screen:
    title = step.catalog.item(step.state.play.choice or "").title
    text = (
        f"You chose the {title}, and the clock has stopped. Which of its features decided it? Type a sentence or two."
    )
    return Screen(title="Why this one?", text=text, typed=True)


def survey(step: Step) -> Screen:
    button = Button(label="Rate the conversation", action=Action.OPEN_FORM, arg=Action.REVIEW, look="main")
    if (step.state.questions or {}).get("after"):
        text = "Rate the conversation and answer a few questions, and then you'll see your result."
        return Screen(title="Nearly done", text=text, buttons=[[button]])
    text = "Rate the conversation, and then you'll see your result."
    return Screen(title="One last thing", text=text, buttons=[[button]])


def survey_form(step: Step) -> Form:
    fields = [
        Field(key="rating", label="How was the conversation?", options=RATINGS),
        Field(key="comment", label="Anything to add?", required=False),
    ]
    return Form(title="Your rating", action=Action.REVIEW, fields=fields)


def completion_code(settings: Settings, outcome: Outcome | None, blocked: bool) -> str | None:
    """The code for a technical failure is for those whom we let down, and not for someone who was put out."""
    return settings.completion_codes.get(outcome) if outcome and not (blocked and outcome == "technical") else None


def _with_code(step: Step, screen: Screen, outcome: Outcome | None, closing: str) -> Screen:
    code = completion_code(step.settings, outcome, "blocked" in step.census.bars(step.account))
    address = step.settings.completion_url.replace("{code}", quote(code or ""))
    text = "\n\n".join(filter(None, [screen.text, CODE_LEAD + code if code else "", closing]))
    return screen.model_copy(update={"text": text, "link": ("Hand in my code", address) if code and address else None})


def turned_away(step: Step) -> Screen:
    """For someone who comes back after their place has lapsed, to a study that has closed or filled."""
    why = "closed" if step.census.enrolment == "closed" else "filled up"
    screen = Screen(title="No place is left", text=f"The study {why} while you were away, so there is no game for you.")
    return _with_code(step, screen, "technical" if step.state.ratings else None, "Thank you for your time.")


def _bonus(step: Step) -> str:
    state = step.state
    if not state.play.bonus:
        return ""
    if step.census.is_excluded(state.id) and not step.census.in_a_batch(state.id):
        return f" A moderator has withheld the bonus. {step.study.name_of(Action.MY_DATA)} has their reason."
    return f" You have earned the bonus of {step.settings.bonus_currency}{state.play.bonus:.2f}."


def verdict(step: Step) -> Screen:
    """It never names a missed target, since players share a server."""
    play = step.state.play
    assert play.outcome
    chosen = step.catalog.item(play.choice).title if play.choice else ""
    bonus = _bonus(step)
    ended = "" if "blocked" in step.census.bars(step.account) else " It is recorded as a technical failure."
    title, result = {
        "found": ("You found it!", f"The {chosen} is the best fit for the story.{bonus}"),
        "missed": (
            "Not quite",
            f"Another item fits the story better than the {chosen}. Your game is just as useful to us.",
        ),
        "timeout": ("Time ran out", "The game ended without a choice. It is just as useful to us."),
        "technical": ("Your game was ended", f"A moderator ended your game.{ended}"),
    }[play.outcome]
    buttons = [Button(label="Play for fun", action=Action.PLAY)] if step.census.control("free_play") == "on" else []
    buttons += [Button(label="Download my data", action=Action.MY_DATA), *change_id(step), REPORT]
    closing = "\n\n".join(filter(None, [step.study.debrief, "Thank you for taking part."]))
    return _with_code(step, Screen(title=title, text=result, buttons=[buttons]), play.outcome, closing)
