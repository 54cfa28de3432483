"""The tone of a turn."""

from crs.knowledge.estimate import Estimate
from crs.recommender.conversation import Conversation, Tone
from crs.recommender.reading import Act
from crs.recommender.request import Request
from crs.settings import Style

# One person's estimate is weak, so a switch takes several turns and clear odds, and is undone at lower odds.
MIN_TURNS = 3  # an answered probe counts as one
ODDS_TO_SWITCH = 2.5
ODDS_TO_STAY = 1.3
# Probes give most intermediates clear odds too, by ruling out one end. So the other end must also be likely enough.
CHANCE_TO_SWITCH = 0.3
CHANCE_TO_STAY = 0.25


def _suited(estimate: Estimate, present: Tone) -> Tone:
    novice, _, expert = estimate.probabilities
    leaning: Tone = "technical" if expert > novice else "guided"
    odds, chance = (ODDS_TO_STAY, CHANCE_TO_STAY) if leaning == present else (ODDS_TO_SWITCH, CHANCE_TO_SWITCH)
    likelier, other = max(novice, expert), min(novice, expert)
    return leaning if likelier >= odds * other and (likelier >= chance or not estimate.probes) else "neutral"


def toned(conversation: Conversation, style: Style, estimate: Estimate | None, request: Request) -> Conversation:
    if style != "adaptive":
        return conversation.changed(tone=style)
    if request.does(Act.SIMPLER, Act.TECHNICAL):
        return conversation.changed(tone="guided" if request.does(Act.SIMPLER) else "technical", tone_requested=True)
    if not estimate or conversation.tone_requested or conversation.turn + estimate.probes <= MIN_TURNS:
        return conversation
    return conversation.changed(tone=_suited(estimate, conversation.tone))
