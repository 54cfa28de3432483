"""A stand-in for Discord on 127.0.0.1 that unmodified discord.py talks to, with faults that a test can inject."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from aiohttp import web

from tests.standins.discord_objects import TOKEN
from tests.standins.discord_routes import MESSAGES, ROUTES
from tests.standins.discord_rules import CHANNEL_SECONDS, ChannelLimit, GlobalLimit, OpeningLimit, Refusal, too_many
from tests.standins.discord_world import World

CUT = 0  # as a fault's status: the connection is cut with no answer


@dataclass
class Call:
    """One request."""

    method: str
    route: str
    path: dict
    query: dict
    body: object = None
    files: dict = field(default_factory=dict)
    status: int = 0
    code: int = 0  # Discord's own, when it refused
    at: float = field(default_factory=time.time)
    injected: bool = False
    banned: bool = False

    @property
    def limited(self):
        """Whether it counts toward the 50 a second. Responses to interactions don't."""
        return not self.route.startswith(("/interactions", "/webhooks"))


def sends(user=None):
    """Picks out new messages, to one person or to anyone."""
    return lambda call: (
        (call.method, call.route) == ("POST", MESSAGES) and (not user or int(call.path["channel_id"]) == user.channel)
    )


def opens(user=None):
    """Picks out requests to open a direct message."""
    return lambda call: call.route == "/users/@me/channels" and (not user or int(call.body["recipient_id"]) == user.id)


@dataclass(eq=False)
class Fault:
    status: int
    match: Callable[[Call], bool] = lambda call: True
    times: float = 1
    after: bool = False  # the request takes effect, and only its answer fails
    then: Callable[[], object] = lambda: None  # runs before the bot hears anything
    code: int = 0  # Discord's own
    banned: bool = False  # a 429 that comes from Cloudflare, with no time to wait


async def _read(request, call):
    if request.content_type == "multipart/form-data":
        async for part in await request.multipart():
            if part.filename:
                call.files[part.filename] = bytes(await part.read())
            else:
                call.body = json.loads(await part.read())
    elif request.can_read_body:
        call.body = await request.json()


class Discord(World):
    """Use as an async context manager. `calls` holds every request; append to `faults` to make some fail."""

    def __init__(self, channel_seconds=CHANNEL_SECONDS):
        super().__init__()
        self.calls, self.faults = [], []
        self.channel_limit = ChannelLimit(channel_seconds)
        self._limit, self._openings = GlobalLimit(), OpeningLimit()

    async def __aenter__(self):
        app = web.Application(client_max_size=2**26)
        app.router.add_get("/gateway", self.gateway.serve)
        for method, route in ROUTES:
            app.router.add_route(method, f"/api/v10{route}", partial(self._serve, route))
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def refused(self, *statuses):
        """Requests that broke one of Discord's rules, as opposed to those that were made to fail."""
        return [call for call in self.calls if call.status in statuses and not call.injected]

    def _answer(self, request, call):
        if call.limited:
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refusal(401, 0, "401: Unauthorized")
            self._limit.count()
        if sends()(call):
            self.channel_limit.count(call.path["channel_id"])
        if opens()(call):
            self._openings.count()
        handle = partial(ROUTES[call.method, call.route], self, call)
        if not (fault := next((f for f in self.faults if f.times > 0 and f.match(call)), None)):
            return handle()
        if fault.after:
            handle()
        fault.times -= 1
        call.injected, call.banned = True, fault.banned
        fault.then()
        raise too_many(0.3, everywhere=False) if fault.status == 429 else Refusal(fault.status, fault.code, "Injected")

    async def _serve(self, route, request):
        call = Call(request.method, route, dict(request.match_info), dict(request.query))
        try:
            await _read(request, call)
        except (ConnectionError, ValueError):  # the bot was killed halfway through the request
            return web.Response(status=400)
        self.calls.append(call)
        try:
            answer = self._answer(request, call)
            call.status = 204 if answer is None else 200
        except Refusal as refusal:
            answer, call.status, call.code = refusal.body, refusal.status, refusal.body["code"]
        if call.status == CUT and request.transport:
            request.transport.abort()
        # discord.py wants the bare content type, and takes a 429 with no Via for a ban.
        headers = {"Content-Type": "application/json", "Via": "1.1 google"} if answer is not None else {}
        headers = {name: value for name, value in headers.items() if not (call.banned and name == "Via")}
        if sends()(call) and not call.injected:
            headers |= self.channel_limit.headers(call.path["channel_id"])
        body = None if answer is None else json.dumps(answer).encode()
        return web.Response(status=call.status or 500, body=body, headers=headers)
