"""Screens from consent to the instructions."""

from crs.knowledge.estimate import LEVELS
from crs.study.events import Action
from crs.study.screens import Button, Field, Form, Screen
from crs.study.step import Step
from crs.study.texts import expected_minutes

REPORT = Button(label="Report a problem", action=Action.OPEN_FORM, arg=Action.REPORT)

ANSWERS = {2: "Definitely true", 1: "Probably true", 0: "Don't know", -1: "Probably false", -2: "Definitely false"}
# By the number that stands for each in a person's quiz: its words, and the answer that it asks for.
ATTENTION_CHECKS = {
    -1: ("This one checks that you are reading. Please answer “{}”.", -1),
    -2: ("There is nothing to know here. To show that you have read this far, choose “{}”.", 1),
    -3: ("Whatever you may think of this sentence, the answer that we need for it is “{}”.", -2),
    -4: ("Some people hurry through a quiz. Show that you don't by picking “{}”.", 2),
    -5: ("This statement isn't about your topic and isn't scored. Please mark it “{}”.", 0),
}
FORM_FIELDS = 5

WELCOME = Screen(
    title="RecQuest",
    text="Take a short quiz, then find a hidden product by chatting with a recommender.",
    buttons=[[Button(label="Join the study", action=Action.JOIN, look="main")]],
)


def consent(step: Step, then: Action) -> Screen:
    agree = Button(
        label="I am 18 or over and I agree",
        action=Action.AGREE,
        arg=f"{step.study.consent_version}.{then}",
        look="main",
    )
    title = "The terms have changed" if step.state.consent else "Before you take part"
    if not step.study.practice_only and (minutes := expected_minutes(step.settings, step.study.consent)):
        title = f"{title}: the study takes about {minutes} minutes"
    buttons = [agree, Button(label="No thanks", action=Action.DECLINE)]
    return Screen(title=title, text=step.study.consent, buttons=[buttons])


def identify(step: Step) -> Screen:
    name = step.settings.external_id_name
    button = Button(label=f"Enter my {name}", action=Action.OPEN_FORM, arg=Action.IDENTIFY, look="main")
    text = f"Please give your {name}. It is used to pay you, and is kept apart from the research data."
    return Screen(title=f"Your {name}", text=text, buttons=[[button]], typed=True)


def identify_form(step: Step) -> Form:
    name = step.settings.external_id_name
    return Form(title=f"Your {name}", action=Action.IDENTIFY, fields=[Field(key="id", label=name, longest=100)])


def change_id(step: Step) -> list[Button]:
    label = f"Change my {step.settings.external_id_name}"
    return [Button(label=label, action=Action.OPEN_FORM, arg=Action.IDENTIFY)] if step.settings.ask_external_id else []


def unrated(step: Step) -> list[str]:
    return [name for name in step.study.catalogs if name not in step.state.ratings]


def rating(step: Step) -> Screen:
    text = (
        f"{len(unrated(step))} more to rate."
        if step.state.ratings
        else "How much do you know about each kind of product? There is no wrong answer."
    )
    button = Button(label="Rate my knowledge", action=Action.OPEN_FORM, arg=Action.RATE, look="main")
    return Screen(title="Step 1 of 3: about you", text=text, buttons=[[button, *change_id(step)]])


def rating_form(step: Step) -> Form:
    options: dict[str, str] = {level: level.capitalize() for level in LEVELS}
    fields = [Field(key=name, label=step.study.catalogs[name].spec.label, options=options) for name in unrated(step)]
    return Form(title="How much do you know?", action=Action.RATE, fields=fields[:FORM_FIELDS])


def quiz_intro(step: Step) -> Screen:
    state = step.state
    topic = step.study.versions[state.catalog or ""].spec.label.lower()
    text = (
        f"You have answered {state.answered} of {len(state.quiz)} statements."
        if state.answered
        else f"Your topic is {topic}. For each of {len(state.quiz)} statements, say whether it is true and how sure "
        "you are. Please don't look anything up: “Don't know” is a useful answer, and your score affects no payment."
    )
    button = Button(label="Carry on" if state.answered else "Start the quiz", action=Action.QUIZ, look="main")
    return Screen(title="Step 2 of 3: the quiz", text=text, buttons=[[button]])


def statement_text(step: Step) -> str:
    at = step.state.quiz[step.state.answered]
    if at in ATTENTION_CHECKS:
        text, answer = ATTENTION_CHECKS[at]
        return text.format(ANSWERS[answer])
    return step.study.versions[step.state.catalog or ""].quiz.statements[at].text


def statement(step: Step) -> Screen:
    number = step.state.answered + 1
    buttons = [Button(label=label, action=Action.ANSWER, arg=f"{number}.{value}") for value, label in ANSWERS.items()]
    return Screen(
        title=f"Statement {number} of {len(step.state.quiz)}",
        text=statement_text(step),
        buttons=[buttons[:2], buttons[2:3], buttons[3:]],
    )


def instructions(step: Step) -> Screen:
    settings, held_out = step.settings, step.state.held_out
    rules, noun = step.study_rules, step.study.versions[step.state.catalog or ""].spec.noun
    bonus = f"• Finding it earns a bonus of {settings.bonus_currency}{settings.bonus:.2f}." if settings.bonus else ""
    lines = [
        f"You'll read a short story about someone's needs. One {noun} in our catalogue fits it best. "
        "Find it by chatting with the recommender.\n",
        f"• You have {rules.game_minutes:g} minutes, then {rules.grace_minutes:g} more in which you can only choose.",
        bonus,
        f"• Use your own words, up to {rules.max_new_preferences} needs at a time. Pasted words aren't read.",
        "• Ask about any item, or say what is wrong with it.",
        "• Now and then you'll be asked whether a statement is true. The clock stops for that." if held_out else "",
        f"• The first item shown is never the best one. You can choose once you have seen {rules.min_shown} items.",
        "\nThe clock starts when you press the button.",
    ]
    button = Button(label="Show my story", action=Action.BEGIN, look="main")
    return Screen(title="Step 3 of 3: the game", text="\n".join(filter(None, lines)), buttons=[[button]])


def waiting(step: Step) -> Screen:
    place = step.census.waiting(step.state.waiting_since or 0) + 1
    how = "this page will tell you" if step.study.on_a_page else "I'll message you"
    text = f"No game can start just now. You are number {place} in line, and {how} when it is your turn."
    return Screen(
        title="You're in line", text=text, buttons=[[Button(label="Check my place", action=Action.STATUS), REPORT]]
    )


def called(step: Step) -> Screen:
    return Screen(
        title="It's your turn",
        text="A place is being held for you. The game's clock starts when you press the button.",
        buttons=[[Button(label="Show my story", action=Action.BEGIN, look="main")]],
        countdown=("The place is released", step.state.deadline or step.now),
    )
