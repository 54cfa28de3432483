"""A questionnaire's screens, one question each."""

from crs.questionnaire import Question
from crs.store.fronts import DISCORD
from crs.study.events import Action
from crs.study.screens import Button, Menu, Screen
from crs.study.state import Stage, State
from crs.study.step import Step

ROW, MOST_BUTTONS = 5, 5
SKIP = "skip"


def questions(state: State) -> list[Question]:
    """Those of the present stage."""
    return (state.questions or {}).get("before" if state.stage == Stage.BEFORE_QUIZ else "after", [])


def stamp(state: State) -> str:
    """Buttons carry it, so that a stale or double tap answers nothing."""
    return f"{state.stage}.{state.games}.{state.responded}"


def wanted(question: Question) -> str:
    """What to type for a number."""
    low, high = question.min, question.max
    if low is not None and high is not None:
        return f"a number from {low:.12g} to {high:.12g}"
    if low is not None:
        return f"a number, at least {low:.12g}"
    return "a number" if high is None else f"a number, at most {high:.12g}"


def _instruction(step: Step, question: Question) -> str:
    where = " in our direct messages" if step.study.origin == DISCORD else ""
    return {
        "multiple": "Pick all that apply.",
        "number": f"Type {wanted(question)}{where}.",
        "text": f"Type your answer{where}, as one message.",
    }.get(question.type, "")


def _choices(question: Question, arg: str) -> tuple[list[list[Button]], Menu | None]:
    if question.type == "multiple" or (question.type == "single" and len(question.options) > MOST_BUTTONS):
        options = {str(point): label for point, label in enumerate(question.options, 1)}
        most = len(options) if question.type == "multiple" else 1
        return [], Menu(prompt="Your answer", action=Action.RESPOND, arg=arg, options=options, most=most)
    buttons = [
        Button(label=one, action=Action.RESPOND, arg=f"{arg}.{at}") for at, one in enumerate(question.options, 1)
    ]
    return [buttons[at : at + ROW] for at in range(0, len(buttons), ROW)], None


def question(step: Step) -> Screen:
    state = step.state
    asked, arg = questions(state)[state.responded], stamp(state)
    rows, menu = _choices(asked, arg)
    others = [] if asked.required else [Button(label="Skip this question", action=Action.RESPOND, arg=f"{arg}.{SKIP}")]
    if state.responded:
        others.append(Button(label="Previous question", action=Action.PREVIOUS, arg=arg))
    return Screen(
        title=f"{asked.title} ({state.responded + 1} of {len(questions(state))})",
        text="\n\n".join(filter(None, [asked.intro, asked.text, _instruction(step, asked)])),
        buttons=[row for row in (*rows, others) if row],
        menu=menu,
        typed=not asked.options,
    )
