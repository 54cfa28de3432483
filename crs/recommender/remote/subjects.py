"""Which shown items each word of a reply is said of, and whether it is denied of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.exact.tokens import DENIALS, STOPS, plain_words

Items = tuple[str, ...]


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


PRONOUNS = vocabulary("it its itll this these they theyre their")
PAIRS = vocabulary("both neither each either")
# What follows one of these is a wish, a supposition or general knowledge, until an item is spoken of again.
ASIDES = vocabulary(
    "want wanted wants need needed needs asked after noted added adding prefer youd would usually typically generally "
    "often most many some others other another nothing none anything any look looking listing listed which so means "
    "we our stock one ones theres id ill should can could may might"
)
CONDITIONS = vocabulary("if unless whether when cover mention confirm")  # what follows isn't asserted, up to a comma
BESIDE = vocabulary("than against unlike versus vs like from over beats besides")  # an item after one isn't the subject
LACKS = DENIALS | vocabulary("lack lacks lacking missing misses lose loses losing neither skips omits non minus")
TURNS = vocabulary("and but while whereas though although so which because yet only just instead with plus")
LINKS = vocabulary("have has come comes with get offer include is a an the any")


@dataclass(frozen=True)
class Stance:
    items: Items  # none where the word isn't said of an item
    denied: bool
    named: Items = ()  # the items that the word itself names


def _names(domain: Domain, shown: Sequence[str], words: Sequence[str]) -> list[Items]:
    """For each word, the one shown item that has it in its title, unless it is a plain word."""
    titles = {item: set(plain_words(domain.catalog.item(item).title)) for item in shown}
    own = domain.scanner.model_names
    bare = [word if word in own else word.removesuffix("s") for word in words]
    found = [tuple(item for item in shown if word in own and word in titles[item]) for word in bare]
    return [items if len(items) == 1 else () for items in found]


def _is_beside(words: Sequence[str], at: int) -> bool:
    before = [word for word in words[max(at - 3, 0) : at] if word != "the"]
    return not BESIDE.isdisjoint(before[-2:]) and "," not in before[-1:]


def _turns_away(words: Sequence[str], at: int, names: Sequence[Items]) -> bool:
    """Not in "this one", "the rack you want", "it should last" or "the Zindle, which has"."""
    word, before = words[at], words[max(at - 1, 0) : at]
    relative = before in (["you"], ["youre"]) and at > 1 and words[at - 2] not in {*STOPS, ",", "and", "if", "so"}
    carried = word in ("should", "can", "could", "may", "might") and before != ["you"]
    return (
        word in ASIDES
        and before != ["this"]
        and not (relative or carried or (word == "which" and any(names[max(at - 2, 0) : at])))
    )


def _subjects(words: Sequence[str], names: Sequence[Items], conversation: Conversation) -> Iterator[Items]:
    focus = current = tuple(filter(None, [conversation.current]))
    pair = tuple(dict.fromkeys(item for items in names for item in items))
    pair = pair if len(pair) > 1 else tuple(filter(None, [conversation.previous, conversation.current]))
    subject: Items = ()
    last = focus
    supposing = False
    for at, word in enumerate(words):
        opening, after = at == 0 or words[at - 1] in STOPS, words[at + 1 : at + 2]
        supposing = word in CONDITIONS or (supposing and word not in {*STOPS, ","})
        if opening:
            focus = focus or last
            subject = focus if word in ("the", "at") and focus == current else ()
        if names[at] and not _is_beside(words, at):
            joined = "and" in words[max(at - 3, 0) : at] and any(names[max(at - 4, 0) : at])
            subject = focus = last = (*focus, *names[at]) if joined else names[at]
        elif supposing or _turns_away(words, at, names):
            subject, focus = (), () if word in ("one", "another", "theres") and not supposing else focus
        elif word in PAIRS and (opening or words[at - 1] in (",", "they", "and", "but")):
            subject = pair
        elif (word in PRONOUNS or (word == "get" and not subject)) and after and after[0] not in {*STOPS, ","}:
            subject = focus if focus == current or len(focus) > 1 else ()  # which of two is meant can't be told
        yield subject


def _denials(words: Sequence[str]) -> Iterator[bool]:
    """A denial runs to the next turn in the sentence, and through a list that ends in "or"."""
    denied, linking = False, False
    for at, word in enumerate(words):
        rest = words[at + 1 : at + 9]
        listing = "or" in rest and not (TURNS | STOPS | PRONOUNS).intersection(rest[: rest.index("or")])
        also = (
            word == "and"
            and not {"lacks", "lack", "lacking"}.isdisjoint(words[max(at - 4, 0) : at])
            and not set(rest[:1]) & (LINKS | PRONOUNS)
        )
        answering = word in ("no", "not") and "," in rest[:2] and (at == 0 or words[at - 1] in STOPS)
        if word in LACKS and not answering:
            denied = linking = True
        elif not (linking and word in LINKS):
            linking = False
            denied &= also or (word not in TURNS | STOPS and (word != "," or listing))
        yield denied


def stances(domain: Domain, conversation: Conversation, words: Sequence[str]) -> list[Stance]:
    names = _names(domain, conversation.shown, words)
    return [Stance(*one) for one in zip(_subjects(words, names, conversation), _denials(words), names, strict=True)]
