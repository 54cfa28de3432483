"""Behind the proxies that the manual shows, with its own configurations; and beside Discord in one process."""

import asyncio
import re
import signal
import subprocess
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from textwrap import dedent

import pytest

from tests.standins.discord_bot import BotProcess
from tests.standins.discord_objects import MODERATOR
from tests.standins.discord_players import Player
from tests.standins.discord_scripts import Scripts
from tests.standins.discord_server import Discord
from tests.standins.web_process import SECRETS, WebProcess, free_port
from tests.standins.web_visitor import Visitor
from tests.study.people import NEEDS
from tests.web.browser import Tab, chromium, needs_a_browser

MANUAL = (Path(__file__).parents[2] / "docs" / "web.md").read_text(encoding="utf-8")
NAME = "study.example.org"


def _from_the_manual(language, site):
    text = dedent(re.search(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1])
    return text.replace("127.0.0.1:8000", f"127.0.0.1:{site.port}")


def _caddy(folder, site, port):
    """With our own certificate and on loopback alone, so that it asks nobody for anything."""
    text = _from_the_manual("caddyfile", site).replace("{\n", "{\nadmin off\nauto_https off\n", 1)
    own = f"{NAME}:{port} {{\nbind 127.0.0.1\ntls {folder}/study.crt {folder}/study.key"
    (folder / "Caddyfile").write_text(text.replace(f"{NAME} {{", own))
    return ["env", f"HOME={folder}", "caddy", "run", "--config", folder / "Caddyfile"]


def _nginx(folder, site, port):
    server = _from_the_manual("nginx", site).replace("443", f"127.0.0.1:{port}").replace("/etc/ssl", str(folder))
    temporary = "".join(f"{use}_temp_path {folder};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}} http {{ {temporary} {server} }}"
    (folder / "nginx.conf").write_text(main)
    return ["nginx", "-e", "stderr", "-c", folder / "nginx.conf"]


@asynccontextmanager
async def _running(command, port, log):
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(*command, stdout=output, stderr=output)
    try:
        while process.returncode is None:
            with suppress(ConnectionError):
                (await asyncio.open_connection("127.0.0.1", port))[1].close()
                break
            await asyncio.sleep(0.1)
        assert process.returncode is None, log.read_text()
        yield
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


@needs_a_browser
@pytest.mark.parametrize("proxy", [_caddy, _nginx])
async def test_behind_a_proxy_with_https(tmp_path, proxy):
    certificate = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
    subprocess.run(["openssl", *certificate.split(), "-keyout", "study.key", "-out", "study.crt"], check=True)
    port, log = free_port(), tmp_path / "proxy.log"
    url = f"https://{NAME}:{port}"
    async with (
        WebProcess(tmp_path, web_url=url, domains="laptop") as site,
        _running(proxy(tmp_path, site, port), port, log),
        chromium(f"--host-resolver-rules=MAP {NAME} 127.0.0.1", "--no-proxy-server") as browser,
    ):
        context = await browser.new_context(ignore_https_errors=True)
        tab = await Tab.open(context, url)
        for label in ("Join the study", "I am 18"):
            await tab.press(label)
        await tab.page.get_by_label("Novice").check()
        await site.stop(signal.SIGKILL)
        await tab.page.get_by_role("button", name="Continue").click()
        await tab.sees("The connection is lost")
        await site.start()
        await tab.sees("Start the quiz")

        staff = await Tab.open(context, url, "/staff")
        await staff.page.get_by_label("Your name").fill("Day shift")
        await staff.page.get_by_label("Secret").fill(SECRETS["moderator_secret"])
        await staff.press("Sign in")
        await staff.page.get_by_label("Participant id").fill(site.rows("SELECT id FROM participants")[0][0])
        await staff.press("Link back")
        await staff.sees(f"{url}/return#")
        assert [(one["secure"], one["httpOnly"]) for one in await context.cookies()] == [(True, True)] * 2
        assert not tab.faults + staff.faults and not re.search("remote_ip|client:", log.read_text())


async def test_one_process_serves_discord_and_browsers_as_one_study(tmp_path):
    port = free_port()
    url, arguments = f"http://127.0.0.1:{port}", ("bot", "--web", "--port", str(port))
    async with (
        Discord() as discord,
        BotProcess(discord, tmp_path, arguments=arguments, domains="laptop", web_url=url) as bot,
        Visitor(url) as visitor,
    ):
        await (await visitor.begin()).say(NEEDS)
        (who,) = bot.rows("SELECT id FROM participants")[0]
        moderator = await Player(discord, Scripts(), roles=(MODERATOR,)).finish()

        await moderator.command("admin extend", who=who, minutes=7)
        await visitor.until("7 more minutes")
        await moderator.command("admin link", who=who)
        await moderator.sees(f"{url}/return#")
        await moderator.command("admin status")
        await moderator.sees("Joined: 2")
        assert [(await bot.run("health", *option))[0] for option in ((), ("--web",))] == [0, 0]
        status, said = await bot.run("web", "--port", str(free_port()))
        assert status == 1 and "bot --web" in said

        assert await bot.stop() == 0
        assert sorted(bot.rows("SELECT origin FROM participants")) == [("discord",), ("web",)]
        assert bot.rows("SELECT count(*) FROM turns") == bot.rows("SELECT count(*) FROM estimates")


async def test_a_port_that_is_taken_is_named(tmp_path):
    async with await asyncio.start_server(lambda *_: None, "127.0.0.1", 0) as other:
        port = other.sockets[0].getsockname()[1]
        status, said = await WebProcess(tmp_path, domains="laptop").run("web", "--port", str(port))
    assert status == 1 and f"{port}: another program has that port" in said and "Traceback" not in said
