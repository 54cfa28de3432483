from contextlib import AsyncExitStack

import pytest

from bot.web.server import serving
from tests.standins.web_process import SECRETS
from tests.standins.web_visitor import Visitor
from tests.study.people import Venue


class Site(Venue):
    """A study served in this process, with a clock that tests move."""

    async def serve(self, stack):
        self.stack, self.web = stack, self.service.of("web")
        if self.web is not self.service:
            self.web.open()
        stack.push_async_callback(self.service.close)
        self.url = f"http://127.0.0.1:{await stack.enter_async_context(serving(self.web, '127.0.0.1', 0))}"
        return self

    async def visitor(self, **options):
        return await self.stack.enter_async_context(Visitor(self.url, **options))

    async def staff(self, role="moderator"):
        return await self.visitor(headers={"Authorization": f"Bearer {SECRETS[f'{role}_secret']}"})

    async def admin(self, command, **fields):
        return await (await self.staff()).request("POST", f"/staff/admin/{command}", data=fields)

    @property
    def newest(self):
        return self.column("SELECT id FROM participants ORDER BY rowid")[-1]


@pytest.fixture
async def site(tmp_path, monkeypatch):
    """Serve a study with the given settings. With origin="discord", the web front end runs beside that one."""
    for name, secret in SECRETS.items():
        monkeypatch.setenv(f"RECQUEST_{name.upper()}", secret)
    async with AsyncExitStack() as stack:
        yield lambda origin="web", **settings: Site(tmp_path, origin, **settings).serve(stack)
