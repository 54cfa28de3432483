"""The three prompts. The fixed part of each is the system message, so that a server can cache it."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from string import Template

from crs.catalog.describe import constraint_words
from crs.recommender.conversation import Conversation, Preference, Tone
from crs.recommender.domain import Domain
from crs.recommender.guard import without_unshown
from crs.recommender.remote.outline import outline
from crs.text import clipped

Prompt = tuple[str, str]  # the system message and the user message

MOST_HELD = 20
MOST_SHOWN = 15
MOST_FACTS = 6  # about each item
TONES: dict[Tone, str] = {
    "neutral": "Be friendly and direct.",
    "guided": "Use everyday words, for a beginner.",
    "technical": "Be terse and technical, for an expert.",
}


@cache
def _system(name: str, domain: Domain, tone: Tone = "neutral") -> str:
    template = Template((files(__package__) / "prompts" / f"{name}.txt").read_text(encoding="utf-8"))
    return template.substitute(plural=domain.spec.plural, schema=outline(domain.spec), tone=TONES[tone]).strip()


def _quoted(text: str) -> str:
    """On one line and in quotes, so that a player's words can't pass for a part of the prompt."""
    return json.dumps(text, ensure_ascii=False)


def _preference(preference: Preference) -> str:
    if preference.vague and len(preference.constraints) == 1:
        (bound,) = preference.constraints
        what = f"{bound.attribute} {'low' if bound.op == '<=' else 'high'}"
    else:
        what = preference.need or ", ".join(map(str, preference.constraints))
    return clipped(what, 80) or _quoted(clipped(preference.text, 60))


def _question(domain: Domain, conversation: Conversation) -> str:
    pending = conversation.pending
    if pending is None:
        return f"Topic: {conversation.topic}" if conversation.topic else ""
    yes = f" (yes means {constraint_words(domain.spec, pending.yes_means)})" if pending.yes_means else ""
    questions = {
        "attribute": f"about {pending.attribute}{yes}",
        "priority": "which parked needs matter most (raise them)",
        "parked": "which parked needs matter (raise them)",
        "choice": "whether the current item is their final choice",
        "which": "which item they meant",
        "offer": "whether to go ahead with something",
        "doubt": "what they meant",
    }
    return f"You asked {questions[pending.kind]}"


def understanding(domain: Domain, conversation: Conversation, text: str) -> Prompt:
    shown = list(enumerate(conversation.shown, 1))[-MOST_SHOWN:]
    lists = {
        "Held": "; ".join(map(_preference, conversation.preferences[-MOST_HELD:])),
        "Parked": "; ".join(map(_preference, conversation.parked)),
        "Shown": "; ".join(f"{at}. {clipped(domain.catalog.item(item).title, 60)}" for at, item in shown),
    }
    lines = [*(f"{name}: {entries}" for name, entries in lists.items() if entries), _question(domain, conversation)]
    state = without_unshown(domain, conversation, "".join(f"{line}\n" for line in lines if line))
    return _system("understand", domain), f"{state}Message: {_quoted(without_unshown(domain, conversation, text))}"


def speaking(domain: Domain, conversation: Conversation, text: str, facts: str) -> Prompt:
    text, facts = (without_unshown(domain, conversation, part) for part in (clipped(text, 400), facts))
    return _system("speak", domain, conversation.tone), f"Message: {_quoted(text)}\nFacts: {facts}"


def picking(domain: Domain, conversation: Conversation, candidates: Sequence[str]) -> Prompt:
    held = conversation.preferences[-MOST_HELD:]
    wanted = "; ".join(f"{p.strength} {_preference(p)}" for p in held)
    lines = []
    for item_id in candidates:
        unmet = [p for p in held if p.constraints and not domain.columns.holds(item_id, p.constraints)]
        item = domain.catalog.item(item_id)
        misses = "; ".join(map(_preference, unmet[:MOST_FACTS])) or "nothing"
        lines.append(f"{_quoted(item_id)}: {clipped(item.description or item.title, 160)} Misses {misses}.")
    return _system("pick", domain), "\n".join([f"Preferences: {wanted}", "Candidates:", *lines])
