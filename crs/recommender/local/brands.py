"""Telling a brand's name from an ordinary word."""

from crs.recommender.local import english
from crs.recommender.local.clauses import Clause
from crs.recommender.local.lexicon import Mention
from crs.recommender.local.tokens import Token, content, frequency, is_number

COMMON = 4.2  # a brand that is also this frequent a word, as Giant is, needs some sign of being a name
RARE = 4.1  # and a word that no schema lists is taken for a brand only when it is rarer than this
_ASKS_FOR = frozenset(("by", "sell", "stock", "carry", "versus"))
_MAY_ASK_FOR = _ASKS_FOR | {"any", "got", "have", "than", "do"}
_INTRODUCES = _MAY_ASK_FOR | {"from", "a", "an", "no", "not", "like", "but", "only"}


def _capitalised(clause: Clause, token: Token) -> bool:
    before = clause.message[max(token.start - 3, 0) : token.start].strip()
    return clause.message[token.start].isupper() and before[-1:] not in ("", ".", "!", "?")


def is_name(clause: Clause, mention: Mention) -> bool:
    """Whether words that spell a listed brand are meant as one."""
    words, token = clause.words, clause.tokens[mention.start]
    if mention.end - mention.start > 1 or frequency(token.word) < COMMON or len(words) == 1:
        return True
    product = any(m.start == mention.end and m.of("product") for m in clause.mentions)
    introduced = words[mention.start - 1] in _INTRODUCES and not content(words[mention.end : mention.end + 1])
    return _capitalised(clause, token) or introduced or (product and token.word not in english.GRADES)


def unlisted_brands(clause: Clause) -> list[str]:
    """Rare words that are asked for as a brand is, and that the schema doesn't know."""
    known = {
        at for span in (*clause.mentions, *clause.figures, *clause.references) for at in range(span.start, span.end)
    }
    found = []
    for at, token in enumerate(clause.tokens[1:], 1):
        if at in known or token.corrected or is_number(token.word) or not content([token.word]):
            continue
        lead = [word for word in clause.words[max(at - 2, 0) : at] if word not in ("a", "an", "the")][-1:]
        asking = clause.mood != "statement" or lead in (["by"], ["versus"])
        typed = clause.message[token.start : token.end]
        introduced = _MAY_ASK_FOR if _capitalised(clause, token) and not typed.isupper() else _ASKS_FOR - {"carry"}
        about_item = clause.mood == "question" and lead in (["have"], ["got"], ["do"], ["carry"], ["any"])
        if asking and not about_item and introduced.intersection(lead) and frequency(token.word) < RARE:
            found.append(typed)
    return found
