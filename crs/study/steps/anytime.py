"""What a participant can do at any stage."""

from crs.store.writes import alert
from crs.study.events import COMMANDS, Action
from crs.study.screens import Button, Field, Form, Screen, notice
from crs.study.state import Stage
from crs.study.step import Step
from crs.study.views.current import current
from crs.study.views.entry import REPORT

MOST_REPORTS = 10
NOTHING_STORED = "Nothing is stored about you."


def _way_back(step: Step) -> Button:
    return Button(label="Back" if step.study.on_a_page else "Where am I?", action=Action.STATUS, look="main")


def status(step: Step) -> None:
    step.answer = current(step)


def resend(step: Step) -> None:
    if step.study.on_a_page or not step.census.has_mail(step.state.id):  # otherwise it is on its way already
        step.mail.append(current(step))


def show_help(step: Step) -> None:
    commands = (Action.MY_DATA, Action.WITHDRAW) if step.study.on_a_page else COMMANDS
    lines = [
        "RecQuest is a research game. You rate your knowledge, take a quiz, and then read a short story and chat "
        "with a recommender to find the product that fits it best.\n",
        "In a game, just type: say what is needed, ask about an item, ask for something cheaper, or ask for another.\n",
        *(f"{step.study.name_of(command)}: {COMMANDS[command]}" for command in commands),
        f"\nQuestions: {step.settings.contact}" if step.settings.contact else "",
    ]
    buttons = [_way_back(step)] if step.state.stage == Stage.NEW else [_way_back(step), REPORT]
    step.answer = Screen(title="How RecQuest works", text="\n".join(lines).strip(), buttons=[buttons])


def ask_to_withdraw(step: Step) -> None:
    if step.state.stage == Stage.NEW:
        step.answer = notice(NOTHING_STORED)
        return
    unpaid = " A bonus that hasn't been paid yet can't be paid afterwards." if step.settings.bonus else ""
    text = f"This erases your answers, messages and scores for good. You won't be able to join again.{unpaid}"
    buttons = [
        Button(label="Erase my data", action=Action.ERASE, look="danger"),
        Button(label="Keep it", action=Action.STATUS),
    ]
    step.answer = Screen(title="Withdraw?", text=text, buttons=[buttons])


def erase(step: Step) -> None:
    step.erase = step.state.stage != Stage.NEW
    text = "You have withdrawn, and your data is erased. Thank you for your time." if step.erase else NOTHING_STORED
    step.answer = notice(text, in_place=True)


def report_form(step: Step) -> Form:
    return Form(title="Report a problem", action=Action.REPORT, fields=[Field(key="text", label="What went wrong?")])


def report(step: Step) -> None:
    state = step.state
    if state.stage == Stage.NEW:
        step.answer = notice("You haven't joined, so please write to a moderator directly.")
    elif state.reports >= MOST_REPORTS:
        step.answer = notice(
            "The moderators have your earlier reports. Please write to one of them directly.", _way_back(step)
        )
    else:
        state.reports += 1
        text = f"Participant {state.id} ({state.stage}) reports: {step.event.values.get('text', '')[:1000]}"
        step.writes.append(alert(step.now, text, state.id))
        step.answer = notice(
            "Thank you. The moderators have been told, and can give you more time or a new attempt.", _way_back(step)
        )
