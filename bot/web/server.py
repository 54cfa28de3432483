"""The web server, from its first request to its last."""

import asyncio
import errno
import logging
import resource
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiohttp import web

from bot.web import guards
from bot.web.players import Players
from bot.web.requests import LARGEST_BODY
from bot.web.research import Research
from bot.web.roles import Roles
from bot.web.staff import Staff
from crs.errors import UserError
from crs.logs import log_failure
from crs.study.service import Service
from crs.study.timers import TICK_SECONDS, Timers

STOP_SECONDS = 4.0  # on top of a turn's own deadline
OPEN_FILES = 65_536  # each tab keeps a connection or two, and a process usually starts with room for 1,024

log = logging.getLogger(__name__)


def application(service: Service) -> web.Application:
    settings = service.study.settings
    roles, players = Roles(settings), Players(service)
    staff = Staff(service, roles)
    middlewares = [guards.explaining(service), guards.only_from(settings.web_url), staff.gate]
    app = web.Application(middlewares=middlewares, client_max_size=LARGEST_BODY)
    static = web.static("/static", Path(__file__).with_name("static"))
    app.add_routes([*players.routes(), *staff.routes(), *Research(service, roles).routes(), static])
    app.on_response_prepare.append(guards.add_headers)

    async def let_tabs_go(_: web.Application) -> None:
        players.changes.end()

    app.on_shutdown.append(let_tabs_go)
    return app


async def _keep_time(timers: Timers) -> None:
    while True:
        await asyncio.sleep(TICK_SECONDS)
        try:
            await timers.tick()
        except Exception as error:
            log_failure(log, "The timers", error)


def _allow_many_connections() -> None:
    now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, min(most, OPEN_FILES)), most))


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port, backlog=4096).start()
    except OSError as error:
        cause = "another program has that port" if error.errno == errno.EADDRINUSE else error.strerror
        raise UserError(f"The study can't be served on {host}:{port}: {cause}. Pass --port with another.") from None


@asynccontextmanager
async def serving(service: Service, host: str, port: int) -> AsyncIterator[int]:
    """Yields the port. On the way out, the turns in flight are finished."""
    _allow_many_connections()
    silent = logging.getLogger(f"{__name__}.connections")
    silent.disabled = True  # aiohttp names the visitor's address when a request is malformed
    patience = service.study.settings.model_deadline_s + STOP_SECONDS
    runner = web.AppRunner(application(service), access_log=None, logger=silent, shutdown_timeout=patience)
    timers = Timers(service)
    await runner.setup()
    await timers.resume()
    clock = asyncio.create_task(_keep_time(timers))
    try:
        await _listen(runner, host, port)
        yield runner.addresses[0][1]
    finally:
        clock.cancel()
        await runner.cleanup()
