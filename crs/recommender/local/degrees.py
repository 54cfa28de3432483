"""Degree without a figure: "light", "a bigger screen", "too heavy", "not too soft"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from crs.catalog.constraint import Constraint
from crs.recommender.domain import Domain
from crs.recommender.local import cues, english
from crs.recommender.local.clauses import Clause
from crs.recommender.local.lexicon import Mention
from crs.recommender.local.stance import about_item, negated, strength
from crs.recommender.local.tokens import Span, content, frequency
from crs.recommender.types import Conversation, Preference

EVERYDAY_ADJECTIVE = 4.4  # on the Zipf scale; one this common, such as "light", describes all sorts of things
_EXCESS = frozenset(("too", "overly", "excessively"))
_GRUMBLES = frozenset(("bit", "tad", "touch", "little", "pretty", "kinda", "rather", "so", "quite", "still"))
_UTMOST = frozenset(("top", "maximum", "extremely", "ultra"))
_SOFTENERS = _EXCESS | {"super", "very", "that", "so", "crazy", "ridiculously", "mega", "really", "extremely"}


@dataclass(frozen=True)
class Degree(Span):
    key: str
    preference: Preference | None = None
    bare: bool = False  # only the attribute was named
    tolerated: bool = False


def _at_share(domain: Domain, key: str, higher: bool, share: float) -> Constraint | None:
    """The bound that leaves this share of the catalogue behind."""
    attribute, figure = domain.spec.attributes[key], domain.columns.quantile(key, share if higher else 1 - share)
    if np.isnan(figure):
        return None
    value = list(attribute.values)[int(figure)] if attribute.ordered else figure
    return Constraint(attribute=key, op=">=" if higher else "<=", value=value)


def short_of(domain: Domain, key: str, higher: bool) -> Constraint | None:
    """The bound that rules out one extreme: what "not too heavy" means."""
    attribute = domain.spec.attributes[key]
    if attribute.ordered and len(steps := list(attribute.values)) > 1:
        return Constraint(attribute=key, op="<=" if higher else ">=", value=steps[-2 if higher else 1])
    return _at_share(domain, key, not higher, 0.5 if attribute.better else 0.25)


def middle(domain: Domain, key: str) -> tuple[Constraint, ...]:
    """Both extremes ruled out; nothing for a scale too short to have a middle."""
    attribute = domain.spec.attributes[key]
    if attribute.ordered:
        ends = [short_of(domain, key, higher) for higher in (False, True) if len(attribute.values) > 2]
    else:
        ends = [_at_share(domain, key, higher, 0.25) for higher in (True, False)]
    return tuple(filter(None, ends))


def everyday(word: str) -> bool:
    return word in english.GRADES or frequency(word) >= EVERYDAY_ADJECTIVE


def qualifies(clause: Clause, mention: Mention) -> bool:
    """False for an everyday adjective that describes something else: "light rain", "a big hill", "I'm heavy"."""
    words, word = clause.words, clause.words[mention.start]
    if mention.end - mention.start > 1 or len(mention.of("more", "less", "loose", "need")) < len(mention.senses):
        return True
    if not mention.of("more", "less"):
        return True
    before = [w for w in words[: mention.start] if w not in _SOFTENERS | {"a", "quite", "pretty", "bit", "fairly"}]
    if before[-1:] == ["im"] or before[-2:] == ["i", "am"]:
        return False
    keys = set(mention.attributes)
    others = [m for m in clause.mentions if m.of("attribute") and keys.isdisjoint(m.attributes)]
    if word in english.GRADES and any(-4 <= m.end - mention.start <= 0 or m.start == mention.end for m in others):
        return any(m.start == mention.end and m.of("product") for m in clause.mentions)
    if not everyday(word):
        return True
    if before[-1:] and before[-1] in english.PREPOSITIONS - {"to", "for", "on"} | english.GOOD | {"the"}:
        return before[-1] == "the" and word.endswith(("er", "est"))
    if words[mention.end : mention.end + 1] == ["up"]:
        return False
    after = next((m for m in clause.mentions if m.start == mention.end), None)
    return after is not None or not content(words[mention.end : mention.end + 1])


def _comparative(word: str) -> bool:
    root = word.removesuffix("er")
    roots = (root, root + "e", root[:-1], root[:-1] + "y")
    regular = word.endswith("er") and len(root) > 2 and any(frequency(r) > frequency(word) for r in roots)
    return regular or word in english.COMPARATIVES


def _grade(clause: Clause, mention: Mention) -> int | None:
    """Where the word stands that grades a named attribute."""
    words = clause.words
    others = {
        at for m in clause.mentions if m != mention and m.of("attribute", "value") for at in range(m.start, m.end)
    }
    for reach in (range(mention.start - 1, max(mention.start - 4, -1), -1), range(mention.end, mention.end + 6)):
        for at in reach:
            if at >= len(words) or at in others:
                break
            describes_another = at >= mention.end and content(words[at + 1 : at + 2])
            hedge = words[at - 1 : at + 1] == ["at", "least"] or words[at + 1 : at + 2] == ["important"]
            hedge |= words[at] in ("most", "much", "more") and "matters" in words
            if words[at] in english.GRADES and not describes_another and not hedge:
                return at
    return None


def _way(word: str, better: str | None) -> bool | None:
    """Whether a grading word points to the high end."""
    if word in english.HIGH or word in english.LOW:
        return word in english.HIGH
    return None if better is None else (better == "higher") != (word in english.BAD)


def _plainly_asked(clause: Clause, span: Degree, relative: bool) -> bool:
    """Few people want an attribute's bad end, so it takes plain asking: "short bursts" doesn't want a slow burst."""
    requested = clause.mood == "question" or len(clause.words) <= 4 or (relative and clause.mood == "request")
    return requested or (span.end - span.start == 1 and clause.says(cues.REQUIRING))


def _degree(domain: Domain, conversation: Conversation, clause: Clause, span: Degree, higher: bool) -> Degree:
    """What is wanted, given that the words in `span` point to one end of an attribute."""
    key, words = span.key, clause.words
    better = domain.spec.attributes[key].better
    said, lead = words[span.start : span.end], words[max(span.start - 2, 0) : span.start]
    if lead[-1:] in (["less"], ["least"]) and lead != ["at", "least"]:
        higher = not higher
    worse = better is not None and higher != (better == "higher")
    if worse and clause.says(cues.TOLERATED):
        return Degree(span.start, span.end, key, tolerated=True)
    anchor = next((r.items[-1] for r in clause.references), conversation.current)
    describes = anchor is not None and about_item(clause)
    denied = negated(clause, span.start, span.end) or not english.NEGATORS.isdisjoint(said[1:-1])
    excess = not _EXCESS.isdisjoint([*lead, *said])
    grumbles = anchor is not None and clause.mood == "statement" and not _GRUMBLES.isdisjoint(lead[-1:])
    grumbles = grumbles and not clause.says(cues.REQUIRING) and not _comparative(said[0])
    lacking = clause.says(cues.LACKING) and not english.NEGATORS.isdisjoint(words)
    relative = not span.bare and any(map(_comparative, [*lead[-1:], *said[:1], *said[-1:]]))
    constraints: Sequence[Constraint | None] | None = None
    if not english.MIDDLE.isdisjoint([*lead[-1:], *said]):
        constraints, relative = middle(domain, key), False
    elif lacking or (denied and describes and not worse and not excess):
        relative = True
    elif denied and lead[-1:] in (["as"], ["so"]) and "as" in words[span.end :]:
        higher, relative = not higher, True
    elif denied and span.bare and better:  # "no pen" needs none, and "no battery worries" is left to its meaning
        return Degree(span.start, span.end, key, tolerated=not content(words[span.end :]) and clause.says(cues.DENIAL))
    elif denied and relative and "than" not in words and not worse:
        return span
    elif denied and (excess or not _SOFTENERS.isdisjoint(lead) or (better is None and not relative)):
        constraints, relative = [short_of(domain, key, higher)], False
    elif denied:
        higher, relative = (not higher if worse or not span.bare else higher), False
    elif excess or ((describes or grumbles) and worse) or not english.BAD.isdisjoint(said):
        higher, relative = not higher, True
    elif (describes and not relative) or (worse and not _plainly_asked(clause, span, relative)):
        return span
    relative = relative and anchor is not None and clause.mood != "question"
    if (
        constraints is None
        and not relative
        and any(w in _UTMOST or w.endswith("est") for w in [*lead[-1:], *said])
        and not denied
    ):
        constraints = [_at_share(domain, key, higher, 0.85)]
    if constraints is None:
        constraints = [domain.beyond(key, higher, anchor) if relative and anchor else domain.towards(key, higher)]
    if not (known := tuple(filter(None, constraints))):
        return span
    firmness = strength(clause, span.start, outright=False) if relative or not span.bare else "wish"
    vague = len(known) == 1 and not relative and not (denied and better is None)
    wish = Preference(text="", constraints=known, strength=firmness, vague=vague, relative=relative)
    return Degree(span.start, span.end, key, wish, span.bare)


def graded(
    domain: Domain,
    conversation: Conversation,
    clause: Clause,
    mentions: Sequence[Mention],
    topic: str | None,
    asked: bool,
) -> Iterator[Degree]:
    """What a clause wants of each ranked attribute that it names, or of `topic` when it only says "bigger".

    A plain "big" goes to the topic only when that was just `asked` about or named.
    """
    attributes, words = domain.spec.attributes, clause.words
    named = [sense.key for mention in mentions for sense in mention.of("attribute")]
    lone = [at for at, word in enumerate(words) if word in english.GRADES - english.GOOD - english.BAD]
    if topic and attributes[topic].ranked and lone and not named and len(content(words)) <= 1:
        word = words[lone[-1]]
        only = all(m.start == lone[-1] for m in mentions) and content(words) in ([], content([word]))
        if only and (asked or (not mentions and word.endswith("er"))) and "as" not in words[lone[-1] + 2 :]:
            yield _degree(domain, conversation, clause, Degree(lone[-1], lone[-1] + 1, topic), word in english.HIGH)
            return
    for mention in sorted(mentions, key=lambda m: not m.of("more", "less")):
        senses = [s for s in mention.of("more", "less") or mention.of("attribute") if attributes[s.key].ranked]
        if not senses:
            continue
        sense = min(senses, key=lambda s: (s.key not in named, s.key != topic, -attributes[s.key].importance))
        attribute, span = attributes[sense.key], Degree(mention.start, mention.end, sense.key)
        higher: bool | None = sense.kind == "more"
        if sense.kind == "attribute":
            at = _grade(clause, mention)
            better = attribute.better or ("higher" if attribute.ordered and not attribute.yes_means else None)
            if better is None and attribute.yes_means and attribute.yes_means.op in ("<=", ">="):
                better = "higher" if attribute.yes_means.op == ">=" else "lower"
            higher = _way("" if at is None else words[at], better)
            if at is None:
                span = Degree(mention.start, mention.end, sense.key, bare=True)
                # "A screen" asks for no size, where size is a minor matter.
                minor = attribute.importance == 1 and attribute.type == "number" and mention.end - mention.start == 1
                higher = None if minor and words[mention.start] != attribute.label.lower() else higher
            else:
                span = Degree(min(at, mention.start), max(at + 1, mention.end), sense.key)
                higher = True if words[at] in english.MIDDLE else higher  # either way leads to the middle
        yield span if higher is None else _degree(domain, conversation, clause, span, higher)
