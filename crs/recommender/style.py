"""The tone of a turn."""

from crs.knowledge.estimate import Estimate
from crs.recommender.conversation import Conversation, Tone
from crs.recommender.reading import Act
from crs.recommender.request import Request
from crs.settings import Style

# One person's estimate is weak, so a switch takes several turns and clear odds, and is undone at lower odds.
MIN_TURNS = 3
ODDS_TO_SWITCH = 2.5
ODDS_TO_STAY = 1.3


def toned(conversation: Conversation, style: Style, estimate: Estimate | None, request: Request) -> Conversation:
    if style != "adaptive":
        return conversation.changed(tone=style)
    if request.does(Act.SIMPLER, Act.TECHNICAL):
        return conversation.changed(tone="guided" if request.does(Act.SIMPLER) else "technical", tone_requested=True)
    if not estimate or conversation.tone_requested or conversation.turn <= MIN_TURNS:
        return conversation
    novice, _, expert = estimate.probabilities
    leaning: Tone = "technical" if expert > novice else "guided"
    needed = ODDS_TO_STAY if leaning == conversation.tone else ODDS_TO_SWITCH
    return conversation.changed(tone=leaning if max(novice, expert) >= needed * min(novice, expert) else "neutral")
