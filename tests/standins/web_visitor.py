"""A player who speaks to the web front end as its page does, and acts only on what the page would show."""

import asyncio
import html
import re
import secrets

import aiohttp

BUTTON = re.compile(r"<button([^>]*)>(.*?)</button>", re.DOTALL)


def plain(markup):
    return " ".join(html.unescape(re.sub(r"<kbd.*?</kbd>|<[^>]*>", " ", markup)).split())


def _attribute(attributes, name):
    found = re.search(f'data-{name}="([^"]*)"', attributes)
    return html.unescape(found[1]) if found else ""


class Refused(Exception):
    def __init__(self, status, text):
        super().__init__(f"{status}: {text}")
        self.status, self.text = status, text


class Visitor:
    """Use as an async context manager. `received` holds everything that the server has sent."""

    def __init__(self, url, cookies=None, headers=(), **link):
        self.url, self.link, self.view, self.lines, self.received = url, link, {"game": 0}, [], []
        self.cookies = aiohttp.CookieJar(unsafe=True) if cookies is None else cookies
        headers, kept_open = {"Origin": url, **dict(headers)}, aiohttp.TCPConnector(keepalive_timeout=300)
        self.http = aiohttp.ClientSession(url, cookie_jar=self.cookies, headers=headers, connector=kept_open)

    async def __aenter__(self):
        return await self.open()

    async def __aexit__(self, *_):
        await self.http.close()

    async def request(self, method, path, **options):
        async with self.http.request(method, path, **options) as response:
            body = await response.read()
            self.received.append(body)
            if response.status >= 400:
                raise Refused(response.status, body.decode())
            return await response.json() if response.content_type == "application/json" else body

    async def open(self):
        await self.request("GET", "/", params=self.link)
        self.lines = []
        return await self.look()

    async def _post(self, path, **body):
        known = {"game": self.view["game"], "lines": len(self.lines), "link": self.link}
        self.view = await self.request("POST", path, json=known | body)
        self.lines = self.lines[: self.view.get("known", 0)] + self.view.get("lines", [])
        return self

    async def look(self):
        return await self._post("/api/view")

    async def act(self, action, arg="", key=None, **more):
        return await self._post("/api/act", action=action, arg=arg, key=key or secrets.token_hex(8), **more)

    async def say(self, text, **more):
        return await self.act("say", text, **more)

    async def wait(self):
        return (await self.request("GET", "/api/wait", params={"stamp": self.view["stamp"]}))["stamp"]

    async def until(self, text, seconds=20):
        async with asyncio.timeout(seconds):
            while text not in (await self.look()).text:
                await self.wait()
        return self

    @property
    def markup(self):
        regions = self.view["regions"]
        parts = [self.view.get("dialog") or "", regions.get("controls", ""), *regions.values(), *self.lines]
        return "".join([*parts, *self.view["frame"].values()])

    @property
    def text(self):
        return plain(self.markup)

    @property
    def chat(self):
        return [plain(line) for line in self.lines]

    @property
    def pictures(self):
        return re.findall(r'src="(/pictures/[^"]*)"', self.markup)

    def button(self, label):
        for attributes, inner in BUTTON.findall(self.markup):
            if label in plain(inner) and (action := _attribute(attributes, "action")):
                return action, _attribute(attributes, "arg")
        raise AssertionError(f"no button '{label}' in: {self.text}")

    async def tap(self, label):
        return await self.act(*self.button(label))

    async def fill(self, default="", **values):
        action, fields = re.search(r'<form class="fields" data-action="(\w+)">(.*?)</form>', self.markup, re.S).groups()
        return await self.act(
            action, values=dict.fromkeys(re.findall(r'name="value\.([^"]+)"', fields), default) | values
        )

    async def consent(self):
        await self.tap("Join the study")
        return await self.tap("I agree")

    async def enrol(self, level="novice"):
        await self.consent()
        return await self.fill(level)

    async def take_quiz(self):
        await self.act("quiz")
        while "Statement" in self.text:
            await self.tap("Probably true")
        return self

    async def begin(self, level="novice"):
        await self.enrol(level)
        await self.take_quiz()
        return await self.tap("Show my story")

    async def finish(self):
        await self.tap("Choose this")
        await self.tap("Yes, this is my choice")
        await self.say("the memory and the price")
        return await self.fill(rating="4", comment="fine")
