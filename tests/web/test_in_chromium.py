"""The real server process and a real browser. Every screen is checked at phone and desktop width on the way."""

import asyncio
import json
import re
import signal
import sqlite3
from contextlib import closing

from tests.standins.web_process import SECRETS, WebProcess
from tests.study.people import NEEDS, PROLIFIC
from tests.web.browser import DESKTOP, PHONE, Tab, chromium, needs_a_browser

pytestmark = needs_a_browser

CODES = {"found": "C-FOUND", "missed": "C-MISSED", "timeout": "C-LATE", "technical": "C-TECH"}
QUESTIONS = [
    "The recommender understood me.",
    {"key": "use", "text": "What do you use one for?", "type": "multiple", "options": ["Work", "Games", "School"]},
    {"key": "why", "text": "Why?", "type": "text", "required": False},
]
STUDY = {"domains": "laptop", "seed": 1, "ask_external_id": True, "bonus": 1, "completion_codes": json.dumps(CODES)}
LINK = f"/?PROLIFIC_PID={PROLIFIC}&STUDY_ID=study1&SESSION_ID=session1"


def typed(site):
    return [text for (text,) in site.rows("SELECT text FROM messages WHERE kind = 'typed' ORDER BY id")]


async def _keyed(tab, label):
    await tab.reach(label)
    await tab.key("Enter")


async def _to_the_story_by_keys(tab):
    await tab.sees("Join the study")
    await tab.check("welcome")
    await _keyed(tab, "Join the study")
    await tab.check("consent")
    await _keyed(tab, "I agree")
    await tab.check("rating")
    for key in ("Tab", "Space", "Enter"):
        await tab.key(key)
    await tab.check("quiz-intro")
    await _keyed(tab, "Start the quiz")
    await tab.key("2")
    await tab.page.reload()
    await tab.sees("Statement 2 of")
    await tab.check("statement")
    while "Statement" in await tab.page.title():
        await tab.key("4")
    await tab.check("instructions")
    await _keyed(tab, "Show my story")
    await tab.check("story")


async def _through_a_restart(site, tab):
    await site.stop(signal.SIGKILL)
    (before,) = site.rows("SELECT deadline FROM progress")[0]
    for text in ("what does it weigh?", "and <b>how</b> long does the battery last?"):
        await tab.page.keyboard.type(text)
        await tab.page.keyboard.press("Enter")
    await tab.sees("The connection is lost")
    await site.start()
    await tab.settle()
    assert site.rows("SELECT deadline FROM progress")[0][0] > before
    assert typed(site) == [NEEDS, "what does it weigh?", "and <b>how</b> long does the battery last?"]
    assert [line[5:] for line in await tab.chat() if line.startswith("You: ") and "true" not in line] == typed(site)


async def _sign_in(browser, site, role):
    staff = await Tab.open(await browser.new_context(viewport=DESKTOP), site.url, "/staff")
    await staff.check("sign-in")
    await staff.page.get_by_label("Your name").fill("Day shift")
    await staff.page.get_by_label("Secret").fill(SECRETS[f"{role}_secret"])
    await staff.press("Sign in")
    return staff


async def _moderate(staff, tab):
    await tab.press("Report a problem")
    await tab.page.keyboard.press("Tab")
    await tab.page.keyboard.type("It was <i>away</i>")
    await tab.check("report")
    await tab.press("Send", "#aside")
    await tab.key("Escape")
    await staff.sees("It was <i>away</i>")
    await staff.page.get_by_role("link", name="Roster").click()
    await staff.check("roster")
    await staff.page.locator("tbody a").click()
    await staff.sees("Stage: playing")
    await staff.press("Extend")
    await tab.sees("A moderator has given you 5 more minutes")
    await tab.sees(re.compile(r"Time is up in (1[5-9]|20):"))
    await staff.press("Transcript")
    await staff.sees("and <b>how</b> long")
    await staff.check("staff")


async def _to_the_end_by_keys(tab):
    await _keyed(tab, "Compare")
    assert await tab.page.locator("#table thead img").count() == 2
    await tab.check("table")
    await _keyed(tab, "Choose this")
    await tab.check("confirmation")
    await _keyed(tab, "Yes, this is my choice")
    await tab.check("reason")
    await tab.page.keyboard.type("the memory")
    await tab.key("Enter")
    await tab.check("survey")
    for key in ("Tab", "Space", "Enter"):
        await tab.key(key)
    await tab.check("scale")
    for key in ("4", "Tab", "Space"):
        await tab.key(key)
    await tab.check("multiple")
    await _keyed(tab, "Send my picks")
    await _keyed(tab, "Skip")
    await tab.check("verdict")


async def _downloaded(tab, role, name):
    async with tab.page.expect_download() as download:
        await tab.page.get_by_role(role, name=name).first.click()
    return await (await download.value).path()


async def test_a_whole_game_by_keyboard_through_a_restart_with_a_moderator(tmp_path):
    questionnaires = json.dumps({"experience": {"when": "after", "items": QUESTIONS}})
    async with WebProcess(tmp_path, **STUDY, probes=1, questionnaires=questionnaires) as site, chromium() as browser:
        tab = await Tab.open(await browser.new_context(viewport=DESKTOP), site.url, LINK)
        await _to_the_story_by_keys(tab)
        await tab.page.keyboard.type(NEEDS)
        await tab.key("Enter")
        await tab.sees("Stopped at")
        await tab.check("probe")
        await _keyed(tab, "Probably true")
        await _through_a_restart(site, tab)
        await tab.say("show me another one")
        await tab.check("game")
        assert await tab.page.evaluate("[...document.images].every(one => one.naturalWidth)")
        staff = await _sign_in(browser, site, "moderator")
        await _moderate(staff, tab)
        await _to_the_end_by_keys(tab)

        ((outcome, rating),) = site.rows("SELECT outcome, rating FROM games")
        handing_in = await tab.page.get_by_role("link", name="Hand in my code").get_attribute("href")
        assert (handing_in, rating) == (f"https://app.prolific.com/submissions/complete?cc={CODES[outcome]}", 5)
        assert site.rows("SELECT answer, count(*) FROM quiz_answers GROUP BY 1") == [(-1, 28), (1, 1)]
        assert site.rows("SELECT answer FROM responses ORDER BY id")[1] == ('["Work"]',)
        assert NEEDS in (await _downloaded(tab, "button", "My data")).read_text()

        site.rows("UPDATE games SET outcome = 'found'")
        assert (await _downloaded(staff, "button", "Get the bonus file")).read_text() == f"{PROLIFIC},1.00\n"
        researcher = await _sign_in(browser, site, "researcher")
        with closing(sqlite3.connect(await _downloaded(researcher, "link", "Export as SQLite"))) as export:
            assert export.execute("SELECT count(*) FROM estimates").fetchone() == (4,)
        assert await site.stop() == 0 and "ERROR" not in site.log


async def _begin_by_taps(tab):
    for label in ("Join the study", "I am 18"):
        await tab.press(label)
    await tab.page.get_by_label("Expert").tap()
    for label in ("Continue", "Start the quiz"):
        await tab.press(label)
    await tab.page.get_by_role("button", name="Don't know").dblclick(delay=150)
    await tab.settle()
    await tab.sees("Statement 2 of")
    while "Statement" in await tab.page.title():
        await tab.press("Don't know")
    await tab.press("Show my story")


async def _lose_the_answer(route):
    await route.fetch()
    await route.abort()


async def test_on_a_phone_with_two_tabs_a_bad_connection_and_a_lost_cookie(tmp_path):
    async with WebProcess(tmp_path, **STUDY) as site, chromium() as browser:
        phone = await browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True)
        tab = await Tab.open(phone, site.url, LINK)
        await _begin_by_taps(tab)
        other = await Tab.open(phone, site.url)

        await tab.page.route("**/api/act", _lose_the_answer)
        await tab.page.locator("#message").fill(NEEDS)
        await tab.page.get_by_role("button", name="Send").tap()
        await tab.sees("The connection is lost")
        await tab.page.locator("#message").fill("half a thou")
        await tab.page.unroute_all(behavior="ignoreErrors")
        await tab.page.reload()
        await tab.sees("Another one")
        await tab.settle()
        assert await tab.page.locator("#message").input_value() == "half a thou"

        await asyncio.gather(tab.say("what does it weigh?"), other.say("what does it cost?"))
        for each in (tab, other):
            await each.page.locator("#log .line").nth(6).wait_for()
        assert await tab.chat() == await other.chat() and len(typed(site)) == 3

        await tab.say("a" * 4001)
        await tab.sees("That has 4,001 characters")
        assert await tab.page.locator("#message").input_value() == "a" * 4001

        staff = await _sign_in(browser, site, "moderator")
        await staff.page.get_by_label("Participant id").fill(PROLIFIC)
        await staff.press("Link back")
        await staff.sees("/return#")
        link = re.search(r"/return#\w+", await staff.page.locator(".result").first.inner_text())[0]
        returner = await Tab.open(await browser.new_context(viewport=PHONE), site.url, link)
        await returner.check("return")
        await returner.press("Go on in this browser")
        await returner.sees("what does it cost?")

        await staff.press("End game")
        await tab.sees("C-TECH")
        await staff.press("Free play on")
        await staff.sees("Free play is on")
        await tab.page.reload()
        await tab.press("Free play")
        await tab.say(NEEDS)
        await tab.check("free-play")
        await tab.press("Give up")
        await tab.check("reveal")
        await tab.press("Withdraw")
        await tab.check("withdraw")
        await tab.press("Erase my data")
        await other.sees("Join the study")
        assert not site.rows("SELECT * FROM participants") and not other.faults
