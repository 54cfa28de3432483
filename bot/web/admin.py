"""The /admin commands, by their names on Discord, from the fields of a form."""

from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, StringConstraints

from crs.errors import UserError
from crs.study.events import StaffAction
from crs.study.moderation import Enrolment, Moderator
from crs.study.screens import Screen

T = TypeVar("T")


class Given(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    who: Annotated[str, StringConstraints(max_length=200)] = ""
    reason: str = ""
    new_id: str = ""
    minutes: float = 0
    state: Enrolment | None = None
    on: bool | None = None
    batch: int | None = None
    submissions: str | None = None
    site: str


def _needed(name: str, value: T | None) -> T:
    if value is None:
        raise UserError(f"That needs the field '{name}'.")
    return value


def _button(action: StaffAction) -> "Command":
    return lambda moderator, given: moderator.tapped(action, given.who)


Command = Callable[[Moderator, Given], Awaitable[Screen]]

COMMANDS: dict[str, Command] = {
    "status": lambda moderator, given: moderator.status(),
    "roster": lambda moderator, given: moderator.roster(),
    "audit": lambda moderator, given: moderator.audit(),
    "enrolment": lambda moderator, given: moderator.set_enrolment(_needed("state", given.state)),
    "free-play": lambda moderator, given: moderator.set_free_play(_needed("on", given.on)),
    "lookup": lambda moderator, given: moderator.look_up(given.who),
    "transcript": lambda moderator, given: moderator.transcript(given.who),
    "link": lambda moderator, given: moderator.return_link(given.who, given.site),
    "extend": lambda moderator, given: moderator.extend(given.who, given.minutes),
    "end": lambda moderator, given: moderator.end(given.who),
    "new-attempt": lambda moderator, given: moderator.new_attempt(given.who),
    "block": lambda moderator, given: moderator.set_blocked(given.who, True),
    "unblock": lambda moderator, given: moderator.set_blocked(given.who, False),
    "exclude": lambda moderator, given: moderator.exclude(given.who, given.reason),
    "include": lambda moderator, given: moderator.include(given.who, given.reason),
    "correct-id": lambda moderator, given: moderator.correct_id(given.who, given.new_id),
    "erase": lambda moderator, given: moderator.ask_to_erase(given.who),
    "bonuses": lambda moderator, given: moderator.bonuses(given.batch, given.submissions),
    **{action: _button(action) for action in StaffAction},
}
