"""What the web front end refuses, keeps to itself, and never stores."""

import asyncio
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from aiohttp import ClientSession

from bot.web.players import picture_address
from crs.study.screens import Card
from tests.standins.web_visitor import Refused
from tests.study.people import NEEDS

SITE = "https://study.example.org"


def _dump(study):
    with closing(sqlite3.connect(study.db)) as db:
        return [line for line in db.iterdump() if "alive/" not in line and '"daily"' not in line]


async def _status(visitor, method="POST", path="/api/view", **headers):
    async with visitor.http.request(method, path, json={}, headers=headers) as response:
        return response.status


async def test_the_cookie_and_the_headers(site):
    study = await site(web_url=SITE.upper() + ":443/")
    async with ClientSession(study.url) as http, http.get("/") as response, http.get("/nowhere") as missing:
        cookie, policy = response.headers["Set-Cookie"], response.headers["Content-Security-Policy"]
    assert all(mark in cookie for mark in ("HttpOnly", "SameSite=Lax", "Secure"))
    assert re.search(r"\.w[0-9a-f]{40}\.[0-9a-f]{64};", cookie)
    assert "default-src 'none'" in policy and "unsafe" not in policy and "frame-ancestors 'none'" in policy
    assert missing.status == 404 and missing.headers["Content-Security-Policy"] == policy


async def test_another_site_and_another_name_are_refused(site):
    study = await site(web_url="http://study.example.org")
    visitor = await study.visitor()
    for origin in ("https://evil.example", "null", "", "http://127.0.0.1:1", "http://study.example.org.evil.example"):
        assert await _status(visitor, Origin=origin) == 403
    for host in ("evil.example", "127.0.0.1.evil.example", "study.example.org@evil.example"):
        assert await _status(visitor, "GET", "/", Host=host) == 403
    assert await _status(visitor, Origin="http://study.example.org", Host="study.example.org") == 200
    assert await _status(visitor, Origin="http://study.example.org") == 200


async def test_an_account_without_its_signature_is_no_session(site):
    study = await site()
    (cookie,) = (await (await study.visitor()).consent()).cookies
    until, account, signature = cookie.value.split(".")
    stranger = await study.visitor()
    (own,) = stranger.cookies
    stranger.cookies.clear()
    forged = [account, f"{until}.{account}.", f"{until}.{account}.{own.value.split('.')[2]}", "x.y.z", "", "é"]
    for value in [*forged, f"9{until}.{account}.{signature}"]:
        assert await _status(stranger, Cookie=f"{cookie.key}={value}") == 401
    assert await _status(stranger, Cookie=f"{cookie.key}={cookie.value}") == 200


async def test_nothing_is_stored_before_consent_and_no_address_ever(site, caplog):
    study, address = await site(), "198.51.100.77"
    before = _dump(study)
    visitor = await study.visitor(headers={"X-Forwarded-For": address}, PROLIFIC_PID="d" * 24)
    for action in ("help", "join", "decline", "say", "report", "mydata", "withdraw", "erase", "resume", "answer"):
        await visitor.act(action, "some words", values={"text": "more words"})
    assert _dump(study) == before

    await (await (await visitor.open()).begin()).say(NEEDS)
    reader, writer = await asyncio.open_connection("127.0.0.1", study.url.rpartition(":")[2])
    writer.write(b"GET /\x00 nonsense\r\n\r\n")
    assert b"400" in await reader.readline()
    writer.close()
    assert not re.search(rf"{address}|127\.0\.0\.1", "".join(_dump(study)) + caplog.text)


async def test_a_players_text_stays_text(site):
    player = await (await (await site()).visitor()).begin()
    nasty = '<img src=x onerror="alert(1)"> {{ 7*7 }} &amp; \u202e'
    await player.say(f"I want {nasty}")
    assert "<img src=x" not in player.markup and player.chat[1] == f"You: I want {nasty}"


async def test_only_the_pictures_of_shown_items_are_served(site):
    study = await site()
    player = await (await (await study.visitor()).begin()).say(NEEDS)
    catalog, (account,) = study.service.study.catalogs["laptop"], study.column("SELECT account FROM identities")
    shown = catalog.picture(catalog.item(study.column("SELECT item_id FROM turns")[0]))
    assert await player.request("GET", player.pictures[0]) == Path(shown).read_bytes()

    others = {catalog.picture(item) for item in catalog.items} - {shown}
    guesses = [picture_address(account, Card(title="", picture=one, specs=[])) for one in others]
    for path in (*guesses, f"/pictures/{Path(shown).name}", "/static/%2e%2e/server.py", "/static/"):
        assert await _status(player, "GET", path) in (403, 404)
    assert await _status(await study.visitor(), "GET", player.pictures[0]) == 404


async def test_nothing_sent_tells_the_target_or_the_quiz_key(site):
    study = await site(probes=1)
    player = await (await study.visitor()).enrol()
    await player.act("quiz")
    shapes = set()
    while "Statement" in player.text:
        shapes.add(
            re.sub(r"\d+|<p>.*?</p>|<progress.*", "", player.view["regions"]["screen"])
            .replace(" ", "")
            .replace("\n", "")
        )
        await player.tap("Probably true")
    await player.tap("Show my story")
    await (await player.say(NEEDS)).tap("Don't know")
    await player.tap("My data")

    assert len(shapes) == 1
    sent = b"".join(player.received).decode()
    catalog, shown = study.service.study.catalogs["laptop"], study.column("SELECT item_id FROM turns")
    assert study.column("SELECT target_id FROM games")[0] not in shown
    assert not [item.id for item in catalog.items if item.id not in shown and (item.title in sent or item.id in sent)]
    assert not re.findall(r'(truth|points|quiz_score|seed)\\?"', sent)


async def test_limits_of_size(site):
    study = await site()
    player = await (await study.visitor()).begin()
    for text, refusal in (("a" * 4001, "400: That has 4,001"), ("a" * 70_000, "413: That is far too long")):
        with pytest.raises(Refused, match=refusal):
            await player.say(text)
    for body in (b"", b"[]", b"\xff", b"[" * 5000, json.dumps({"action": "time_up", "key": "k" * 9}).encode()):
        with pytest.raises(Refused, match="400: That request can't be read"):
            await player.request("POST", "/api/act", data=body)
    assert not study.rows("SELECT * FROM turns")
    assert "too long for me" in (await player.say("😀" * 4000)).chat[-1]


async def test_limits_of_rate(site):
    study = await site(web_sessions_an_hour=3)
    player, other = await (await study.visitor()).consent(), await study.visitor()
    with pytest.raises(Refused, match="429"):
        for _ in range(41):
            await player.say("again")
    await other.say("hello")
    study.now += 60
    await player.say("again")

    async def arrives(forwarded):
        other.cookies.clear()
        return await _status(other, "GET", "/", **{"X-Forwarded-For": forwarded})

    assert [await arrives(f"10.0.0.{n}, 198.51.100.7") for n in range(4)] == [200, 200, 200, 429]
    assert [await arrives(f"2001:db8::{n}") for n in range(4)] == [200, 200, 200, 429]
    assert await arrives("198.51.100.8") == 200
    assert await _status(player, "GET", "/", **{"X-Forwarded-For": "198.51.100.7"}) == 200
