"""Screens of a running game."""

from crs.catalog.describe import applies, lower_first, value_words
from crs.catalog.model import Attribute, Item
from crs.recommender.conversation import Preference
from crs.recommender.game import Turn
from crs.recommender.reading import Act
from crs.recommender.wording.asking import opening
from crs.recommender.wording.sentences import upper_first
from crs.recommender.wording.wishes import wish_words
from crs.store.fronts import DISCORD
from crs.study.events import Action
from crs.study.screens import Button, Card, Menu, Screen
from crs.study.step import Step
from crs.study.views.entry import ANSWERS, REPORT

CARD_SPECS = 8
CRITIQUES = 2


def _button(step: Step, label: str, action: Action, item_id: str) -> Button:
    play = step.state.play
    arg = f"{play.number}.{play.conversation.shown.index(item_id) + 1}"
    return Button(label=label, action=action, arg=arg, look="plain" if action == Action.ANOTHER else "main")


def choose_button(step: Step, item_id: str) -> Button:
    return _button(step, "Choose this", Action.CHOOSE, item_id)


def leaving_buttons(step: Step) -> list[Button]:
    play = step.state.play
    leave = [Button(label="Give up", action=Action.GIVE_UP, arg=str(play.number))] if play.mode == "practice" else []
    return [*leave, REPORT]


def countdown(step: Step) -> tuple[str, float]:
    return "Choosing ends" if step.state.play.overtime else "Time is up", step.state.deadline or step.now


def _about_item(step: Step, item_id: str) -> list[Button]:
    choose = choose_button(step, item_id)
    return [choose] if step.state.play.overtime else [choose, _button(step, "Another one", Action.ANOTHER, item_id)]


def in_game(step: Step, screen: Screen) -> Screen:
    """Add what every screen of a game carries: the clock, and the story and the shown items one tap away."""
    play = step.state.play
    row = [Button(label="Story", action=Action.STORY)]
    if play.conversation.shown:
        row.append(Button(label="Compare", action=Action.COMPARE))
    if play.conversation.preferences and not play.overtime:
        row.append(Button(label="Preferences", action=Action.PREFERENCES))
    return screen.model_copy(update={"buttons": [*screen.buttons, row], "countdown": countdown(step), "typed": True})


def story_text(step: Step) -> str:
    target = step.catalog.target(step.state.play.target)
    assert target
    return target.story(step.state.play.length)


def story(step: Step) -> Screen:
    play = step.state.play
    invitation = "" if play.conversation.turn else f"\n\nRecommender: {opening(step.catalog.spec.plural)}"
    screen = in_game(step, Screen(title="Your story", text=story_text(step) + invitation))
    return screen.model_copy(update={"buttons": [[*screen.buttons[0][1:], *leaving_buttons(step)]]})


def asked_about(step: Step) -> set[str]:
    return {key for preference in step.state.play.conversation.preferences for key in preference.attributes}


def card_keys(step: Step, item: Item) -> list[str]:
    """What the player has asked about, then the attributes that matter most."""
    spec, asked = step.catalog.spec, asked_about(step)
    keys = [key for key in spec.attributes if key != "brand" and applies(spec, item, key)]
    keys = [key for key in keys if not spec.attributes[key].hidden]
    keys.sort(key=lambda key: (key not in ("price", "kind"), key not in asked, -spec.attributes[key].importance))
    return [key for key in keys if item.attributes.get(key) is not None or key in asked][:CARD_SPECS]


def card(step: Step, item_id: str) -> Card:
    attributes, item = step.catalog.spec.attributes, step.catalog.item(item_id)
    shown, keys = step.state.play.conversation.shown, card_keys(step, item)
    return Card(
        title=f"{shown.index(item_id) + 1}. {item.title}" if item_id in shown else item.title,
        picture=step.catalog.picture(item),
        specs=[(attributes[k].label, value_words(attributes[k], item.attributes.get(k))) for k in keys],
    )


def chooser(step: Step) -> Menu | None:
    play = step.state.play
    shown = play.conversation.shown
    options = {str(at): f"{at}. {step.catalog.item(item).title}" for at, item in enumerate(shown, 1)}
    menu = Menu(prompt="Choose one", action=Action.CHOOSE, arg=str(play.number), options=options)
    return menu if len(shown) >= play.rules.min_shown else None


def _shortcuts(step: Step, turn: Turn, stamp: str) -> list[Button]:
    """Critiques and answers to tap. Only free play has them: a study collects people's own words."""
    attributes, pending = step.catalog.spec.attributes, turn.game.conversation.pending
    if pending and (pending.yes_means or pending.wanted or pending.kind == "offer"):
        return [Button(label=word, action=Action.YES_OR_NO, arg=f"{stamp}.{word}") for word in ("Yes", "No")]
    if turn.intent != "recommend":
        return []
    keys = [key for key, attribute in attributes.items() if attribute.ranked and attribute.better]
    keys = sorted(keys, key=lambda key: -attributes[key].importance)[:CRITIQUES]
    return [
        Button(label=_critique(attribute), action=Action.CRITIQUE, arg=f"{stamp}.{at}")
        for at, (key, attribute) in enumerate(attributes.items())
        if key in keys
    ]


def _critique(attribute: Attribute) -> str:
    way = "Better" if attribute.ordered else "Lower" if attribute.better == "lower" else "More"
    return f"{way} {lower_first(attribute.label)}"


def _options(step: Step, preferences: list[Preference]) -> dict[str, str]:
    return {str(at): upper_first(wish_words(step.catalog.spec, one)) for at, one in enumerate(preferences)}


def reply(step: Step, turn: Turn) -> Screen:
    play, conversation = step.state.play, turn.game.conversation
    stamp, pending = f"{play.number}.{conversation.turn}", conversation.pending
    shown, menu, rows, stated = None, None, [], [*conversation.preferences, *conversation.parked]
    if turn.intent == "recommend" and turn.item:
        shown = card(step, turn.item)
        rows.append(_about_item(step, turn.item))
    if pending and pending.kind in ("parked", "priority") and conversation.parked and not play.overtime:
        options = _options(step, conversation.parked)
        most = min(play.rules.max_new_preferences, len(options))
        menu = Menu(prompt=f"Pick up to {most}", action=Action.PRIORITISE, arg=stamp, options=options, most=most)
    elif turn.act == Act.RECAP and stated and not (play.overtime or shown):
        options = _options(step, stated)
        menu = Menu(prompt="Drop one", action=Action.DROP, arg=stamp, options=options)
    elif turn.act in (Act.COMPARE, Act.VERDICT) and not shown:
        menu = chooser(step)
    if play.mode == "practice" and not play.overtime and (shortcuts := _shortcuts(step, turn, stamp)):
        rows.append(shortcuts)
    return in_game(step, Screen(text=turn.reply, card=shown, menu=menu, buttons=rows))


def with_probe(step: Step, screen: Screen, position: int, statement: str) -> Screen:
    stamp = f"{step.state.play.number}.{position}"
    buttons = [Button(label=label, action=Action.PROBE, arg=f"{stamp}.{value}") for value, label in ANSWERS.items()]
    aside = ("A quick one, with the clock stopped: true or false?", statement)
    return screen.model_copy(update={"aside": aside, "buttons": [*screen.buttons, buttons], "countdown": None})


def after_probe(step: Step) -> Screen:
    """It doesn't say whether the answer was right, since other players get the same statements."""
    conversation = step.state.play.conversation
    item = conversation.current if conversation.last_intent == "recommend" else None
    text = f"Thank you. Back to the {step.catalog.item(item).title if item else step.catalog.spec.plural}."
    return in_game(step, Screen(text=text, buttons=[_about_item(step, item)] if item else []))


def playing(step: Step) -> Screen:
    play = step.state.play
    if play.overtime:
        text = "The time for chatting is over. Choose one of the items that you have seen."
        return in_game(step, Screen(title="Time to choose", text=text, menu=chooser(step)))
    text = "Your game is running. Type to the recommender in our direct messages."
    screen = in_game(
        step, Screen(text=text if step.study.origin == DISCORD else "Your game is running.", menu=chooser(step))
    )
    return screen.model_copy(update={"buttons": [*screen.buttons, [REPORT]]})


def confirmation(step: Step) -> Screen:
    choice = step.state.play.choice
    assert choice
    buttons = [
        _button(step, "Yes, this is my choice", Action.CONFIRM, choice),
        Button(label="Not yet", action=Action.GO_BACK),
    ]
    text = f"Is the {step.catalog.item(choice).title} your final choice? You can't change it afterwards."
    return in_game(step, Screen(text=text, card=card(step, choice), buttons=[buttons]))
