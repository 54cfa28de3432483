"""The three prompts. The fixed part of each is the system message, so that a server can cache it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from string import Template

from crs.catalog.describe import constraint_words
from crs.knowledge.estimate import Exchange
from crs.recommender.conversation import Conversation, Preference, Tone
from crs.recommender.domain import Domain
from crs.recommender.game import Turn
from crs.recommender.guard import without_unshown
from crs.recommender.hint import without_hint
from crs.recommender.pasting import own_words
from crs.recommender.reading import Act, Aim
from crs.recommender.remote.briefing import item_lines, moves_words, stock_line
from crs.recommender.remote.claims import concepts_named
from crs.recommender.remote.closing import closing_line
from crs.recommender.remote.outline import outline
from crs.recommender.wording.sentences import joined
from crs.recommender.wording.wishes import plain_wishes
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
        "parked": "which parked needs matter (all, or want each)",
        "choice": "whether the current item is their final choice",
        "which": "which item they meant",
        "offer": "whether to choose the current item" if pending.about == Act.CHOOSE else "whether to search again",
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


def _earlier(recent: Sequence[Exchange]) -> Iterator[str]:
    """The last reply is given at more length than the one before it."""
    for back, exchange in zip(range(len(recent), 0, -1), recent, strict=True):
        yield f"Shopper: {_quoted(clipped(exchange.typed or '(a button)', 160 // back))}"
        yield f"You: {_quoted(clipped(without_hint(exchange.reply), 200 // back))}"


def speaking(domain: Domain, turn: Turn) -> Prompt:
    game, sheet = turn.game, turn.sheet
    assert sheet is not None
    own = [replace(one, typed=own_words(one.typed, game.story, game.rules.paste_words)) for one in game.recent]
    lines = [
        *_earlier(own),
        f"Message: {_quoted(clipped(own_words(turn.text, game.story, game.rules.paste_words), 400))}",
        f"Needs: {clipped(plain_wishes(sheet.spec, sheet.held[::-1]), 240) or 'none yet'}",
        f"Moves: {'; '.join(moves_words(sheet, turn.moves)) or 'answer'}",
        *stock_line(sheet),
        *item_lines(sheet, turn.moves, [Aim(one).key or one for one in concepts_named(domain, turn.text)]),
        closing_line(turn.moves, turn.draft.closing),
        f"Facts: {joined(turn.draft.body, turn.draft.musts)}",
    ]
    return _system("speak", domain, game.conversation.tone), without_unshown(
        domain, game.conversation, "\n".join(lines)
    )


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
