"""The researchers' downloads. Each is made in another process, so that no game slows."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import aclosing
from functools import partial
from typing import get_args

from aiohttp import web

from bot.child import in_child
from bot.web.roles import Roles
from crs.errors import UserError
from crs.settings import Settings
from crs.store.export import Format, export_in_chunks
from crs.study.moderation import Moderator
from crs.study.service import Service

Chunks = Callable[[], Iterable[tuple[str, bytes]]]  # each with the name of the whole file

_REPORT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox"


def _report(settings: Settings) -> Iterator[tuple[str, bytes]]:
    from crs.research.report.build import report_page  # pandas and matplotlib stay out of the server's memory

    yield "report.html", report_page(settings)


class Research:
    def __init__(self, service: Service, roles: Roles) -> None:
        self._service, self._roles = service, roles
        self._one_at_a_time = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/staff/export", self.export, allow_head=False),
            web.get("/staff/report", self.report, allow_head=False),
        ]

    async def _send(self, request: web.Request, job: Chunks, headers: dict[str, str], way: str) -> web.StreamResponse:
        response = web.StreamResponse(headers=headers)
        async with self._one_at_a_time, aclosing(in_child(job)) as chunks:
            await self._service.estimates.settle()
            async for name, chunk in chunks:
                if not response.prepared:
                    response.headers["Content-Disposition"] = f'{way}; filename="{name}"'
                    await response.prepare(request)
                await response.write(chunk)
        return response

    async def export(self, request: web.Request) -> web.StreamResponse:
        researcher = Moderator(self._service, self._roles.need(request, "researcher"))
        formats: dict[str, Format] = {one: one for one in get_args(Format)}
        if not (format := formats.get(request.query.get("format", "sqlite").lower())):
            raise UserError(f"The formats are {', '.join(formats)}.")
        await researcher.record("export", format)
        job = partial(export_in_chunks, self._service.study.settings, format)
        return await self._send(request, job, {"Content-Type": "application/octet-stream"}, "attachment")

    async def report(self, request: web.Request) -> web.StreamResponse:
        await Moderator(self._service, self._roles.need(request, "researcher")).record("report")
        headers = {"Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": _REPORT_POLICY}
        return await self._send(request, partial(_report, self._service.study.settings), headers, "inline")
