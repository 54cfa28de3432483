"""Plain stories from templates. They state their needs outright, so they serve practice until someone rewrites them."""

from itertools import cycle

from crs.catalog.build.targets import Pick
from crs.catalog.constraint import Constraint
from crs.catalog.describe import constraint_words, lower_first, value_words
from crs.catalog.model import NEEDS_IN_STORY, Schema, StoryLength, StoryNeed, Target
from crs.catalog.style import STORY_WORDS

_LEADS = ("You want", "You also want", "Next on your list is", "Then there is", "You have also noted")
_ASIDES = (
    "You have put this off for months, and you would like to settle it today.",
    "A friend bought in a hurry last year and has regretted it ever since.",
    "You expect to keep it for years, so a near miss won't do.",
    "Nothing that is missing from your list matters much to you.",
    "The shop has many that seem alike, but just one suits you fully.",
    "You would rather ask one question too many than send a parcel back.",
    "Advertisements have not helped, as each praises something different.",
    "Someone who knows the range is ready to talk it through with you.",
    "Take your time, and compare whatever you are shown with your notes.",
    "If something falls short, say what is wrong and ask for another.",
    "Use your own words.",
)


def _label(schema: Schema, need: Constraint) -> str:
    attribute = schema.attributes[need.attribute]
    if attribute.values:
        link = "listed under" if attribute.type == "set" else "for the"
        return f"{attribute.values[need.keys[0]].label} {link} {lower_first(attribute.label)}"
    return constraint_words(schema, need)


def _says(schema: Schema, need: Constraint) -> tuple[str, ...]:
    attribute = schema.attributes[need.attribute]
    name = lower_first(attribute.label)
    if isinstance(need.value, bool):
        return f"I need one that {attribute.phrase}", f"{name} is a must"
    if isinstance(need.value, float):
        figure = value_words(attribute, need.value)
        side, end = ("at most", "or less") if need.op == "<=" else ("at least", "or more")
        return f"{name} of {side} {figure}", f"the {name} must be {figure} {end}"
    value = attribute.values[need.keys[0]].label
    return f"I need {value} {name}", f"it must have {name} {value}"


def _story(schema: Schema, needs: list[StoryNeed], length: StoryLength) -> str:
    sentences = [f"You are shopping for a new {schema.noun}, and you have made a list."]
    sentences += [f"{lead} {need.label}." for lead, need in zip(cycle(_LEADS), needs[: NEEDS_IN_STORY[length]])]
    for aside in _ASIDES:
        if len(" ".join(sentences).split()) < STORY_WORDS[length][0]:
            sentences.append(aside)
    return " ".join(sentences)


def plain_target(schema: Schema, pick: Pick) -> Target:
    needs = [StoryNeed(label=_label(schema, n), wants=(n,), says=_says(schema, n)) for n in pick.needs]
    short, long = _story(schema, needs, "short"), _story(schema, needs, "long")
    return Target(item=pick.item, use=pick.use, short=short, long=long, needs=tuple(needs))
