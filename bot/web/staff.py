"""/staff: signing in, and the moderators' pages."""

import csv
import io
from datetime import UTC, datetime

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from bot.web.admin import COMMANDS, Given
from bot.web.pages import page, parts
from bot.web.roles import Roles
from crs.errors import UserError, first_fault
from crs.study.moderation import Moderator
from crs.study.payment import LARGEST_LIST, check_size_of_list, ids_in
from crs.study.screens import Screen
from crs.study.service import Service

ROWS_SHOWN = 500
_OPEN = ("/staff", "/staff/sign-in", "/staff/sign-out")


async def _fields(request: web.Request) -> dict[str, str]:
    check_size_of_list(request.content_length or 0)
    try:
        form = await request.clone(client_max_size=LARGEST_LIST).post()
    except ValueError:
        raise UserError("That form can't be read.") from None
    files = {name: ids_in(one.file.read()) for name, one in form.items() if isinstance(one, web.FileField)}
    return {name: one for name, one in form.items() if one and isinstance(one, str)} | files


class Staff:
    def __init__(self, service: Service, roles: Roles) -> None:
        self._service, self._roles = service, roles

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/staff", self.home),
            web.post("/staff/sign-in", self.sign_in),
            web.post("/staff/sign-out", self.sign_out),
            web.get("/staff/status", self.status),
            web.get("/staff/roster", self.roster),
            web.post("/staff/admin/{command}", self.command),
        ]

    @web.middleware
    async def gate(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Nothing under /staff answers a stranger, not even to say that it doesn't exist."""
        if request.path.startswith("/staff") and request.path not in _OPEN and not self._roles.held(request):
            raise web.HTTPUnauthorized(text="Sign in at /staff first.")
        return await handler(request)

    def _moderator(self, request: web.Request) -> Moderator:
        return Moderator(self._service, self._roles.need(request, "moderator"))

    def _site(self, request: web.Request) -> str:
        return self._service.study.settings.web_url or f"http://{request.host}"

    async def _live(self, moderator: Moderator, status: Screen) -> str:
        alerts = [(f"{datetime.fromtimestamp(at, UTC):%d %b %H:%M}", text) for at, text in await moderator.alerts()]
        return str(parts("staff_parts.html").status(status, alerts))

    async def home(self, request: web.Request) -> web.Response:
        if not (held := self._roles.held(request)):
            return page("sign_in.html", 401, are_set=self._roles.are_set, refused=False)
        moderator = Moderator(self._service, held["moderator"]) if "moderator" in held else None
        live = await self._live(moderator, await moderator.status()) if moderator else ""
        return page("staff.html", held=held, live=live, site=self._site(request), settings=self._service.study.settings)

    async def sign_in(self, request: web.Request) -> web.Response:
        form, response = await request.post(), web.Response(status=303, headers={"Location": "/staff"})
        if self._roles.sign_in(response, str(form.get("name", "")), str(form.get("secret", ""))):
            return response
        return page("sign_in.html", 401, are_set=self._roles.are_set, refused=True)

    async def sign_out(self, request: web.Request) -> web.Response:
        self._roles.sign_out(response := web.Response(status=303, headers={"Location": "/staff"}))
        return response

    async def status(self, request: web.Request) -> web.Response:
        moderator = self._moderator(request)
        return web.Response(text=await self._live(moderator, await moderator.status_again()), content_type="text/html")

    async def roster(self, request: web.Request) -> web.Response:
        screen = await self._moderator(request).roster()
        assert screen.file
        people = list(csv.DictReader(io.StringIO(screen.file[1].removeprefix("\ufeff"))))
        wanted = request.query.get("find", "").strip()
        found = [one for one in reversed(people) if wanted.lower() in " ".join(one.values()).lower()]
        return page("roster.html", text=screen.text, people=found[:ROWS_SHOWN], found=len(found), wanted=wanted)

    async def command(self, request: web.Request) -> web.Response:
        moderator, name = self._moderator(request), request.match_info["command"]
        if name not in COMMANDS:
            raise web.HTTPNotFound(text="There is no such command.")
        try:
            given = Given.model_validate(await _fields(request) | {"site": self._site(request)})
        except ValidationError as error:
            raise UserError(first_fault(error)) from None
        screen = await COMMANDS[name](moderator, given)
        left = screen.countdown and round((screen.countdown[1] - self._service.clock()) / 60, 1)
        html = str(parts("staff_parts.html").result(screen, left))
        return web.json_response({"text": screen.text, "file": screen.file, "html": html})
