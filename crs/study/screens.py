"""What front ends draw. All text is plain: a front end escapes it, and adds no rule of its own."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from crs.study.events import Action, StaffAction


class Drawn(BaseModel):
    model_config = ConfigDict(frozen=True)


class Button(Drawn):
    label: str
    action: Action | StaffAction
    arg: str = ""
    look: Literal["plain", "main", "danger"] = "plain"


class Menu(Drawn):
    prompt: str
    action: Action
    arg: str = ""
    options: dict[str, str]  # labels by the value that is sent back
    most: int = 1  # how many may be picked


class Field(Drawn):
    key: str
    label: str
    options: dict[str, str] = {}  # with none, the answer is typed
    required: bool = True
    longest: int = 1000


class Form(Drawn):
    title: str
    action: Action
    fields: list[Field]  # at most five


class Card(Drawn):
    title: str
    picture: str | None  # a file's path or an https address
    specs: list[tuple[str, str]]


class Screen(Drawn):
    title: str = ""
    text: str = ""
    card: Card | None = None
    aside: tuple[str, str] | None = None  # a heading and its text, set apart after the rest
    buttons: list[list[Button]] = []  # in rows
    menu: Menu | None = None
    form: Form | None = None  # a screen with a form is only that form
    link: tuple[str, str] | None = None  # label and address
    file: tuple[str, str] | None = None  # name and text
    countdown: tuple[str, float] | None = None  # what ends, and when in Unix seconds
    in_place: bool = False  # it replaces the screen whose button was pressed
    typed: bool = False  # the next step is to type


class Letter(Drawn):
    """A screen that is committed, and stays in the outbox until a front end reports it delivered."""

    id: int
    key: str  # unique and at most 25 characters, but shared by a card and the letter that completes it
    screen: Screen
    completes: bool  # the card was sent ahead without its words: edit that message, don't send another


def notice(text: str, *buttons: Button, in_place: bool = False) -> Screen:
    return Screen(text=text, buttons=[list(buttons)] if buttons else [], in_place=in_place)


def prefaced(lead: str, screen: Screen) -> Screen:
    return screen.model_copy(update={"text": f"{lead}\n\n{screen.text}".strip()})
