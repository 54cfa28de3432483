"""Politeness taken off and roundabout wordings made plain, so that later steps meet one form of each."""

from dataclasses import replace

from crs.recommender.local.cues import cue, spans
from crs.recommender.local.tokens import Token

_IF = "(i was |im |i am |just )?(wondering|wonder|wondered) (if|whether)"
_ANY = r"(an?|one|any\w*|some\w*)"
_PLAINER = {
    "do you have": rf"((i )?dont suppose|{_IF}|any chance) you(ve| have| had)?( got)?(?= {_ANY})",
    "is there": rf"((i )?dont suppose|{_IF}) (theres|there (is|are|was|were|might be))|(might|would|could) there be",
    "please": rf"""
        ({_IF}|id be \w+ if|id appreciate it if|it would be \w+ if) you (could|would|can)
        (would it be|is it) possible to(?= (stay|keep|go))|(can|could) (we|you)(?= (stay|keep|stick|make|limit|cap))
    """,
    "can you": r"would you mind|would you be able to|is there any way (that )?you (can|could)",
    "can i": r"((would it be|is it) possible|is there a way) to(?= (see|get|have|try|find) (a|an|one|some\w*))",
    "": r"""
        happen to|by any chance|if i may|if you dont mind|im afraid|to be honest|just out of \w+|on reflection|m 8
        thinking about it|in your opinion|at all|i (should|ought to|forgot to) (\w+ )?(say|mention|add)( that)?
    """,
    "except": r"with the exception of|except for|excepting|barring",
    "not": r"reluctant|loath|unwilling|no longer(?! than)",
    "dont want": r"(refuse|dont want|wont|cant be bothered)( to)? (faff|mess|fiddle|bother)( about| around)?( with)?",
    "i dont care about": r"im (easy|flexible|relaxed) (on|about)",
    "do any of": r"^any of(?= (them|these|those) (got|have|come|do))",
    "sacrifice money": r"(pay|spend) (a bit |a little )?(more|extra)(?= (for|to get))",
    "compare": r"weigh up",
    "seems": r"(strikes?|struck) me as( being)?|comes? across as",
    "a bit": r"on the(?= \w+ side)",
    "medium": r"(in|of|on) the middle|happy medium|middle of the road|middle ground|in between",
    "cad": r"(canadian|australian|aussie|nz|singapore) (dollars|bucks)",
    "dollars": r"(us|american) dollars",
    "explain": r"eli 5",
    "out of": r"outta",
}
PLAINER = [(cue(pattern), plain.split()) for plain, pattern in _PLAINER.items()]


def rephrased(tokens: list[Token]) -> list[Token]:
    """New words stand where the old ones did, so a preference still quotes the player."""
    for pattern, plain in PLAINER:
        for start, end in reversed(list(spans(pattern, [token.word for token in tokens]))):
            first, last = tokens[start], tokens[end - 1]
            new = [Token(word, last.end, last.end) for word in plain]
            tokens[start:end] = [replace(token, start=first.start) for token in new[:1]] + new[1:]
    return tokens
