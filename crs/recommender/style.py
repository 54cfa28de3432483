"""The tone of a turn."""

from crs.knowledge.estimate import Estimate
from crs.recommender.types import Conversation, Tone
from crs.settings import Style

# One person's estimate is weak, so a switch takes several turns and clear odds, and is undone at lower odds.
MIN_TURNS = 3
ODDS_TO_SWITCH = 2.5
ODDS_TO_STAY = 1.3


def set_tone(conversation: Conversation, style: Style, estimate: Estimate | None, requested: Tone | None) -> None:
    if style != "adaptive":
        conversation.tone = style
    elif requested:
        conversation.tone, conversation.tone_requested = requested, True
    elif estimate and not conversation.tone_requested and conversation.turn > MIN_TURNS:
        novice, _, expert = estimate.probabilities
        leaning: Tone = "technical" if expert > novice else "guided"
        needed = ODDS_TO_STAY if leaning == conversation.tone else ODDS_TO_SWITCH
        conversation.tone = leaning if max(novice, expert) >= needed * min(novice, expert) else "neutral"
