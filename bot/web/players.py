"""The players' side: the page, what it asks for, and what it sends."""

import asyncio
from contextlib import suppress

from aiohttp import web

from bot.allowance import MESSAGES_A_MINUTE, TAPS_A_MINUTE, Allowance
from bot.web.changes import Changes
from bot.web.drawing import drawn
from bot.web.pages import page
from bot.web.requests import Act, Page, Return, body_of
from bot.web.sessions import TOO_FAST, Sessions
from crs.store.controls import keyed_hash
from crs.study import return_links
from crs.study.events import Action
from crs.study.scene import scene, stamp
from crs.study.screens import Card, Screen
from crs.study.service import FAILED, NOT_SAVED, Service

WAIT_SECONDS = 25  # less than any proxy's patience

LINK_SPENT = "That link has been used, or is too old. Please ask the researchers for a new one."


def picture_address(account: str, card: Card) -> str | None:
    """It tells nothing of the file. A picture on another site isn't shown, since the visitor would be seen there."""
    if not card.picture or card.picture.startswith("https://"):
        return None
    return f"/pictures/{keyed_hash(account, card.picture)[:24]}"


class Players:
    def __init__(self, service: Service) -> None:
        self._service, self._sessions = service, Sessions(service)
        self._messages = Allowance(MESSAGES_A_MINUTE, service.clock)
        self._taps = Allowance(TAPS_A_MINUTE, service.clock)
        self.changes = Changes()
        service.on_mail = self.changes.tell

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self.home),
            web.get("/return", self.returning),
            web.get("/pictures/{name}", self.picture),
            web.get("/api/wait", self.wait),
            web.post("/api/view", self.view),
            web.post("/api/act", self.act),
            web.post("/api/return", self.come_back),
            web.post("/api/forget", self.forget),
        ]

    async def home(self, request: web.Request) -> web.Response:
        account = self._sessions.cookie.read(request) or self._sessions.new_account(request)
        response = page("player.html")
        self._sessions.cookie.write(response, account)
        return response

    async def _drawn(self, account: str, asking: Page, answer: Screen | None = None) -> web.Response:
        service, file = self._service, answer and answer.file
        shown = None if file else answer
        now = await service.store.read(lambda db: scene(db, service, account, shown))
        view = drawn(now, service.study, asking, shown, lambda card: picture_address(account, card))
        return web.json_response(view | {"file": file})

    async def view(self, request: web.Request) -> web.Response:
        return await self._drawn(self._sessions.account(request), await body_of(request, Page))

    async def act(self, request: web.Request) -> web.Response:
        """The page sends an action again until it gets an answer, and the action's key makes that harmless."""
        account, act = self._sessions.account(request), await body_of(request, Act)
        if (self._messages if act.action == Action.SAY else self._taps).excess(account):
            raise web.HTTPTooManyRequests(text=TOO_FAST, headers={"Retry-After": "60"})
        if act.action == Action.STATUS:  # which is what the page shows anyway
            return await self._drawn(account, act)
        answer = await self._service.handle(account, act.event())
        if answer and answer.text in (NOT_SAVED, FAILED):
            return web.Response(text=answer.text, status=503 if answer.text == NOT_SAVED else 500)
        if act.action == Action.ERASE:
            self.changes.tell(account)
        return await self._drawn(account, act, answer)

    async def _stamp(self, account: str) -> str:
        return await self._service.store.read(lambda db: stamp(db, self._service, account))

    async def wait(self, request: web.Request) -> web.Response:
        """Answers with the scene's stamp, as soon as that isn't the one that the page has, or else after a while."""
        account = self._sessions.account(request)
        with self.changes.watching(account) as changed:
            if await self._stamp(account) == request.query.get("stamp"):
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), WAIT_SECONDS)
        return web.json_response({"stamp": await self._stamp(account)})

    async def picture(self, request: web.Request) -> web.StreamResponse:
        account = self._sessions.account(request)
        now = await self._service.store.read(lambda db: scene(db, self._service, account))
        for card in now.cards:
            if card.picture and picture_address(account, card) == request.path:
                return web.FileResponse(card.picture, headers={"Cache-Control": "private, max-age=86400"})
        raise web.HTTPNotFound(text="You haven't been shown an item with that picture.")

    async def returning(self, request: web.Request) -> web.Response:
        """The secret follows a #, so it reaches no log, and a preview of the link doesn't use it up."""
        return page("return.html")

    async def come_back(self, request: web.Request) -> web.Response:
        service, secret = self._service, (await body_of(request, Return)).secret
        self._sessions.new_account(request)  # it counts as a new session
        if not (account := await service.store.write(lambda db: return_links.redeem(db, secret, service.clock()))):
            raise web.HTTPForbidden(text=LINK_SPENT)
        self._sessions.cookie.write(response := web.json_response({}), account)
        return response

    async def forget(self, request: web.Request) -> web.Response:
        self._sessions.cookie.drop(response := web.json_response({}))
        return response
