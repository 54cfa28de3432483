"""Tabs in a real Chromium, and the checks that every screen must pass."""

import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
AXE = os.environ.get("RECQUEST_TEST_AXE")  # axe.min.js
PICTURES = os.environ.get("RECQUEST_TEST_SCREENSHOTS")  # a folder, for looking at every screen
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PHONE, DESKTOP = {"width": 360, "height": 700}, {"width": 1280, "height": 800}

needs_a_browser = pytest.mark.skipif(not AXE, reason="install Chromium, and set RECQUEST_TEST_AXE to axe.min.js")

_FINDINGS = """async () => (await axe.run()).violations.filter(one => ['serious', 'critical'].includes(one.impact))
    .map(one => `${one.id}: ${one.nodes.map(node => node.html.slice(0, 120))}`)"""
_FOCUSED = "document.activeElement.matches('button, a') ? document.activeElement.innerText : ''"
_TOO_WIDE = "document.documentElement.scrollWidth > document.documentElement.clientWidth"


@asynccontextmanager
async def chromium(*flags):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=[*QUIET, *flags])
        yield browser
        await browser.close()


class Tab:
    """`faults` collects script errors, breaches of the content security policy, and requests to other sites."""

    def __init__(self, page, site):
        self.page, self.faults = page, []
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda said: "Content Security" in said.text and self.faults.append(said.text))
        page.on("request", lambda sent: site in sent.url or self.faults.append(sent.url))
        page.on("dialog", lambda question: question.accept())

    @classmethod
    async def open(cls, context, site, path="/"):
        tab = cls(await context.new_page(), site)
        await tab.page.goto(site + path)
        return tab

    async def settle(self):
        await self.page.locator("body:not([data-busy])").wait_for()

    async def sees(self, text):
        await self.page.get_by_text(text).locator("visible=true").first.wait_for()

    async def press(self, label, within="body"):
        await self.page.locator(within).get_by_role("button", name=label).first.click()
        await self.settle()

    async def key(self, key):
        await self.page.keyboard.press(key)
        await self.settle()

    async def reach(self, label):
        """Move to a control by the Tab key alone."""
        for _ in range(60):
            await self.page.keyboard.press("Tab")
            if label in await self.page.evaluate(_FOCUSED):
                return
        raise AssertionError(f"Tab doesn't reach '{label}'")

    async def say(self, text):
        await self.page.locator("[name=text]:visible").fill(text)
        await self.key("Enter")

    async def chat(self):
        return [" ".join(line.split()) for line in await self.page.locator("#log .bubble").all_text_contents()]

    async def check(self, name):
        """At both widths and in both colour schemes: nothing sticks out, and axe-core finds nothing serious."""
        before = self.page.viewport_size
        await self.page.evaluate(Path(AXE).read_text(encoding="utf-8"))
        for size, scheme in ((PHONE, "dark"), (PHONE, "light"), (DESKTOP, "dark"), (DESKTOP, "light")):
            await self.page.set_viewport_size(size)
            await self.page.emulate_media(color_scheme=scheme)
            if PICTURES:
                await self.page.screenshot(path=f"{PICTURES}/{name}-{size['width']}-{scheme}.png", full_page=True)
            assert not await self.page.evaluate(_TOO_WIDE), f"{name} is wider than {size['width']} px"
            assert not await self.page.evaluate(_FINDINGS), name
        await self.page.set_viewport_size(before)
        assert not self.faults, name
