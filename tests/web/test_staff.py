"""/staff: who gets in, and that it does what /admin and /export do."""

import io
import json
import zipfile
from pathlib import Path

import pytest
from dotenv import dotenv_values

from bot.discord_app.staff import Admin
from bot.web.admin import COMMANDS
from tests.standins.web_process import SECRETS
from tests.standins.web_visitor import Refused, plain
from tests.study.people import NEEDS, PROLIFIC

MODERATORS = [("GET", "/staff/status"), ("GET", "/staff/roster"), *(("POST", f"/staff/admin/{n}") for n in COMMANDS)]
RESEARCHERS = [("GET", "/staff/export"), ("GET", "/staff/report")]


async def _statuses(visitor, routes):
    statuses = set()
    for method, path in routes:
        async with visitor.http.request(method, path) as response:
            statuses.add(response.status)
    return statuses


async def _sign_in(study, secret, name="Night shift"):
    visitor = await study.visitor()
    await visitor.request("POST", "/staff/sign-in", data={"name": name, "secret": secret})
    return visitor


async def test_without_the_right_secret_nothing_answers(site):
    study = await site()
    everything = [("GET", "/staff"), ("GET", "/staff/"), ("GET", "/staff/else"), *MODERATORS, *RESEARCHERS]
    player = await (await study.visitor()).consent()
    guessers = [await study.visitor(headers={"Authorization": f"Bearer {guess}"}) for guess in ("", "x" * 26, "é")]
    for stranger in (player, *guessers):
        assert await _statuses(stranger, everything) <= {401, 403}
    assert await _statuses(await study.staff("researcher"), MODERATORS) == {403}
    assert await _statuses(await study.staff("moderator"), RESEARCHERS) == {403}
    with pytest.raises(Refused, match="401"):
        await _sign_in(study, "not the secret at all, though long")
    assert not study.rows("SELECT * FROM audit")


async def test_with_no_secret_set_an_empty_one_opens_nothing(site, monkeypatch):
    for name in SECRETS:
        monkeypatch.setenv(f"RECQUEST_{name.upper()}", "")
    study = await site()
    with pytest.raises(Refused, match=r"(?s)401.*init --secrets"):
        await _sign_in(study, "")
    assert await _statuses(await study.visitor(headers={"Authorization": "Bearer  "}), RESEARCHERS) == {401}


async def test_a_cookie_of_one_role_cant_pass_for_the_other_and_signing_out_ends_it(site):
    study = await site()
    member = await _sign_in(study, SECRETS["researcher_secret"])
    (cookie,) = [one for one in member.cookies if "researcher" in one.key]
    other = await _sign_in(study, SECRETS["moderator_secret"])
    (name,) = [one.key for one in other.cookies if "moderator" in one.key]
    async with member.http.get("/staff/status", cookies={name: cookie.value}) as response:
        assert response.status == 403

    with pytest.raises(Refused, match="401"):
        await other.request("POST", "/staff/sign-out")
    assert await _statuses(other, MODERATORS) == {401}


async def test_every_admin_command_is_on_the_page_and_lands_in_the_audit_log(site):
    study = await site(ask_external_id=True)
    player = await (await (await study.visitor(PROLIFIC_PID=PROLIFIC)).begin()).say(NEEDS)
    who, member = study.newest, await _sign_in(study, SECRETS["moderator_secret"], "Night\nshift")
    on_discord = {command.name for command in Admin(None).commands} - {"post-join", "status"}
    page = member.received[-1].decode()
    assert all(f'"/staff/admin/{name}"' in page for name in on_discord)

    fields = {"who": who, "minutes": "5", "reason": "a trial", "new_id": "c" * 24, "state": "paused", "on": "true"}
    answers = {}
    for name in [*(name for name in COMMANDS if name in on_discord), "staff-erase"]:
        answers[name] = await member.request("POST", f"/staff/admin/{name}", data=fields)

    assert NEEDS in answers["transcript"]["file"][1] and PROLIFIC in answers["roster"]["file"][1]
    assert "Erase for good" in answers["erase"]["html"] and "Join the study" in (await player.look()).text
    assert set(study.column("SELECT moderator FROM audit")) == {"web moderator Nightshift"}
    assert study.column("SELECT action FROM audit") == [
        *("status", "roster", "audit", "enrolment", "free play", "look up", "transcript", "link", "extend", "end"),
        *("new_attempt", "block", "unblock", "exclude", "include", "correct id", "bonuses", "erase"),
    ]


@pytest.mark.parametrize(
    ("command", "fields", "cause"),
    [
        ("lookup", {"who": "nobody"}, "No participant matches"),
        ("extend", {"minutes": "soon"}, "minutes"),
        ("extend", {"minutes": "nan"}, "minutes"),
        ("enrolment", {}, "state"),
        ("bonuses", {"batch": "9" * 30}, "There is no batch"),
    ],
)
async def test_a_mistake_names_its_cause(site, command, fields, cause):
    with pytest.raises(Refused, match=f"400: .*{cause}"):
        await (await site()).admin(command, **fields)


async def test_the_live_status_and_the_roster_show_players_text_as_text(site):
    study, nasty = await site(), "<script>alert(1)</script>"
    player = await (await study.visitor()).enrol()
    await player.act("report", values={"text": nasty})
    await study.admin("exclude", who=study.newest, reason=nasty)
    member = await study.staff()

    for path in ("/staff", "/staff/status", "/staff/roster?find=ALERT"):
        page = (await member.request("GET", path)).decode()
        assert nasty not in page and nasty in plain(page) and study.newest in page
    assert study.newest.encode() not in await member.request("GET", "/staff/roster?find=nobody")
    assert study.column("SELECT count(*) FROM audit WHERE action = 'status'") == [1]


async def test_researchers_get_the_report_and_each_format(site):
    study = await site()
    player = await (await (await study.visitor()).begin()).say(NEEDS)
    await (await player.tap("Another one")).finish()
    member = await study.staff("researcher")

    assert b"In a browser: 1." in await member.request("GET", "/staff/report")
    zipped = zipfile.ZipFile(io.BytesIO(await member.request("GET", "/staff/export?format=csv")))
    assert NEEDS.encode() in zipped.read("messages.csv")
    assert NEEDS in json.dumps(json.loads(await member.request("GET", "/staff/export?format=dialoguekit")))
    with pytest.raises(Refused, match="400: The formats are sqlite"):
        await member.request("GET", "/staff/export?format=xls")
    assert study.rows("SELECT action, detail FROM audit") == [
        ("report", ""),
        ("export", "csv"),
        ("export", "dialoguekit"),
    ]


def test_init_writes_two_secrets_and_keeps_what_env_holds(recquest):
    Path(".env").write_text("DISCORD_TOKEN=mine")
    assert recquest("init").code == 0
    written = dotenv_values(".env")
    assert written["DISCORD_TOKEN"] == "mine" and Path(".env").stat().st_mode & 0o077 == 0
    assert len({written[f"RECQUEST_{name.upper()}"] for name in SECRETS}) == 2

    assert "already" in recquest("init", "--secrets").out and dotenv_values(".env") == written


def test_a_short_secret_stops_the_start(recquest, monkeypatch):
    monkeypatch.setenv("RECQUEST_MODERATOR_SECRET", "letmein")
    run = recquest("web")
    assert run.code == 1 and "too easy to guess" in run.err and "letmein" not in run.err
