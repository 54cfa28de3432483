"""The grammar around a note: whether it is a question, whether a yes or a no answers it, and what it qualifies."""

from dataclasses import replace

from crs.english import frequency
from crs.recommender.exact.lexicon import PLAIN_WORD
from crs.recommender.exact.tokens import DENIALS
from crs.recommender.ground.phrase import Phrase
from crs.recommender.reading import WANTING, Aim, Do, Way

OPEN_WORDS = frozenset(("what", "whats", "which", "how", "hows", "where", "when", "who", "why", "wat", "wot", "tell"))
KEEPING = frozenset(("same", "everything", "otherwise", "keeps", "keeping"))
# Words that ask whether something will do. Without one, "is it too big?" or "will that ruin it?" may be the question.
ADEQUACY = frozenset((
    "enough", "enuf", "enuff", "ok", "okay", "alright", "fine", "good", "great", "decent", "plenty", "sufficient",
    "adequate", "suitable", "suit", "right", "work", "cope", "handle", "manage", "survive", "last", "can", "could",
    "comfortable", "comfy", "safe", "easy",
))  # fmt: skip
AUXILIARIES = frozenset(
    ("is", "are", "do", "does", "have", "has", "can", "could", "would", "will", "any", "anything", "got")
)


def _opening(phrase: Phrase) -> list[str]:
    return phrase.scan.words(range(phrase.clause.start, phrase.places.stop))


def _asks_yes_or_no(phrase: Phrase) -> bool:
    """In "is the video cropped?", the word after the note is the real question, and a yes would answer that."""
    opening, rest = _opening(phrase), range(phrase.places.stop, phrase.clause.stop)
    unknown = (
        len(rest) == 1
        and frequency(phrase.scan.tokens[rest[0]].word) < PLAIN_WORD - 0.5
        and not phrase.scan.mentions_in(rest)
    )
    statement = phrase.scan.words(range(phrase.sentence.stop, phrase.sentence.stop + 1)) in (["."], ["!"])
    return OPEN_WORDS.isdisjoint(opening) and not unknown and (not statement or opening[0] in AUXILIARIES)


def is_polar(phrase: Phrase, two_sided: bool) -> bool:
    """Whether a yes or a no would be safe. What can be asked either way round needs the schema's own word."""
    named = phrase.aim.concept in phrase.names("attribute", "more", "less", "value") or bool(phrase.figures)
    known = named or phrase.do == Do.ENOUGH or bool(phrase.aim.need) or (phrase.sure and not two_sided)
    turned = not DENIALS.isdisjoint(phrase.scan.words(range(phrase.clause.start, phrase.sentence.stop)))
    clause = phrase.scan.words(phrase.clause)
    unclear = (phrase.do == Do.ENOUGH or bool(phrase.aim.need)) and ADEQUACY.isdisjoint(clause)
    return known and _asks_yes_or_no(phrase) and not (turned or unclear or "or" in clause[:-2])


def as_worded(phrase: Phrase) -> Phrase:
    """In "does it run hot?", the schema's word for a high or a low value says which is asked about."""
    ways = [
        way
        for way, keys in ((Way.HIGH, phrase.names("more")), (Way.LOW, phrase.names("less")))
        if phrase.aim.key in keys
    ]
    plain = phrase.do in (Do.ASK, Do.WHICH) and len(ways) == 1 and not phrase.figures and "less" not in phrase.words
    return (
        replace(phrase, aims=(Aim(phrase.aim.concept, ways[0]),))
        if plain and phrase.aim.way.higher != ways[0].higher
        else phrase
    )


def is_bare_name(phrase: Phrase) -> bool:
    """Whether a message is little more than the schema's name for a feature: "and a kickstand"."""
    everything = phrase.scan.words(range(len(phrase.scan.tokens)))
    short = len(everything) <= len(phrase.places) + 1 and "?" not in everything and DENIALS.isdisjoint(everything)
    return short and phrase.aim.way == Way.HIGH and phrase.aim.concept in phrase.names("value")


def is_keeping(phrase: Phrase) -> bool:
    further = phrase.do in WANTING and phrase.aim.way in (Way.MORE, Way.LESS)
    return further and not KEEPING.isdisjoint(phrase.scan.words(phrase.sentence))


def is_enquiry(phrase: Phrase) -> bool:
    """Whether a wish is put as a question, as in "is there a lighter one?"."""
    opening = _opening(phrase)
    asks = not AUXILIARIES.isdisjoint(opening[:2]) and (
        phrase.in_a_question or opening[0] in ("any", "anything") or opening[1:2] in (["you"], ["there"], ["u"])
    )
    return phrase.do in WANTING and asks and OPEN_WORDS.isdisjoint(opening)
