"""What a player's page sends, checked and turned into events."""

from typing import Annotated, TypeVar

from aiohttp import web
from pydantic import BaseModel, Field, StringConstraints, ValidationError

from crs.errors import UserError, first_fault
from crs.study.events import Action, Event, Referral

LONGEST_MESSAGE = 4000  # as on Discord
LARGEST_BODY = 64 * 1024

Short = Annotated[str, StringConstraints(max_length=200)]
Body = TypeVar("Body", bound=BaseModel)


class Page(BaseModel):
    """What the page has already, and the link that it was opened by."""

    game: int = 0
    lines: int = Field(0, ge=0)
    link: dict[Short, Short] = Field({}, max_length=20)

    @property
    def referral(self) -> Referral:
        given = {name.upper(): value for name, value in self.link.items()}
        return Referral(*(given.get(name, "") for name in ("PROLIFIC_PID", "STUDY_ID", "SESSION_ID")))


class Act(Page):
    key: str = Field(pattern=r"^[A-Za-z0-9-]{8,40}$")
    action: Action
    arg: str = ""
    picked: tuple[Short, ...] = Field((), max_length=100)
    values: dict[Short, Annotated[str, StringConstraints(max_length=1000)]] = Field({}, max_length=20)

    def event(self) -> Event:
        if len(self.arg) > LONGEST_MESSAGE:
            raise UserError(f"That has {len(self.arg):,} characters, and a message can have {LONGEST_MESSAGE:,}.")
        return Event(self.action, self.arg, self.picked, self.values, key=self.key, referral=self.referral)


class Return(BaseModel):
    secret: Short


async def body_of(request: web.Request, shape: type[Body]) -> Body:
    try:
        return shape.model_validate_json(await request.read())
    except web.HTTPRequestEntityTooLarge as error:
        error.text = f"That is far too long. A message can have {LONGEST_MESSAGE:,} characters."
        raise
    except ValidationError as error:
        raise UserError(f"That request can't be read: {first_fault(error)}") from None
