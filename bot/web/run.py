"""The web front end as a process of its own, or beside the bot."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.process import get_ready, running, stop_signal
from bot.web.roles import Roles
from bot.web.server import serving
from crs.settings import Settings
from crs.store.fronts import WEB
from crs.study.service import Service
from crs.study.study import Study

log = logging.getLogger(__name__)


def remarks(study: Study) -> list[str]:
    """What whoever runs it should know. Secrets that won't do raise UserError."""
    no_staff = "/staff is closed, since .env has no secrets for it. `recquest init --secrets` adds them."
    linked = [
        f"{name}: pictures on other sites aren't shown in a browser. Save them in the catalogue's pictures folder."
        for name, catalog in study.catalogs.items()
        if any((catalog.picture(item) or "").startswith("https://") for item in catalog.items)
    ]
    return linked if Roles(study.settings).are_set else [no_staff, *linked]


@asynccontextmanager
async def announced(service: Service, host: str, port: int) -> AsyncIterator[None]:
    async with serving(service, host, port) as bound:
        for remark in remarks(service.study):
            log.warning("%s", remark)
        site = service.study.settings.web_url
        log.info("The study is at %s", f"{site}/ (port {bound} here)" if site else f"http://127.0.0.1:{bound}/")
        yield


@asynccontextmanager
async def beside(service: Service, host: str, port: int) -> AsyncIterator[None]:
    """Serve in a browser the study that `service` serves elsewhere."""
    (own := service.of(WEB)).open()
    async with announced(own, host, port):
        yield


async def _serve(study: Study, host: str, port: int) -> None:
    service = Service(study)
    try:
        await get_ready(service)
        stop = stop_signal()
        async with announced(service, host, port):
            await stop.wait()
    finally:
        await service.close()


def run(settings: Settings, host: str, port: int) -> None:
    Roles(settings)  # so that a weak secret is refused at once
    study = Study(settings, WEB)
    with running(study):
        asyncio.run(_serve(study, host, port))
