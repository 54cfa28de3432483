"""The hint step: one sentence that names a real drawback of a shown item. No other step reads the target's attributes.

For another item the drawback is where it falls behind the target, first on the story's needs. The target has none of
those, so it takes one on which most of the shop does better, in the form of sentence that one of its rivals would get.
"""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from crs.catalog.columns import Mask
from crs.catalog.constraint import Constraint
from crs.catalog.describe import applies, comparative, fact, plural
from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.exact.tokens import DENIALS
from crs.recommender.game import Game
from crs.recommender.policy.retrieve import remaining
from crs.recommender.reading import Aim, Way
from crs.recommender.wording.reply import Draft
from crs.text import words

OPENERS = (
    "Bear in mind that",
    "One thing to weigh up is that",
    "You should know that",
)  # each can follow another catch
_HINT = re.compile(rf"\s*(?:{'|'.join(OPENERS)}) .*?\.(?=\s|$)")
CLEAR_GAP = 0.25  # in percentiles of the catalogue
COMMON = 0.2  # the share of items of the same sort that must have a feature, for its lack to be a drawback
CHEAP = 0.4  # a percentile of price
STOPGAP = 2  # times as common
PEERS = 10


@dataclass(frozen=True)
class Drawback:
    key: str
    higher: bool | None = None  # which way others go further; None for a feature that the item lacks
    member: str | None = None  # of a set

    @property
    def concept(self) -> str:
        return f"{self.key}={self.member}" if self.member else self.key

    @property
    def is_lack(self) -> bool:
        return self.higher is None


def _missed(domain: Domain, item_id: str, want: Constraint) -> Drawback | None:
    """A need of the story that the item misses, unless that is only a matter of taste."""
    key, columns = want.attribute, domain.columns
    lacks = not DENIALS.isdisjoint(words(domain.spec.attributes[key].phrase_no))  # "has a zoom lens" is no lack
    if want.op == "has" or (want.value is True and lacks):
        return Drawback(key, member=want.member)
    if domain.spec.attributes[key].ranked and want.op in ("<=", ">=", "=="):
        figure = domain.figure(item_id, key)
        higher = columns.figure(want) > figure
        taste = not higher and not domain.spec.attributes[key].better  # "others have less" is then no drawback
        return None if np.isnan(figure) or taste else Drawback(key, higher=higher)
    return None


def _worse(domain: Domain, key: str) -> Drawback:
    attribute = domain.spec.attributes[key]
    return Drawback(key, higher=attribute.better == "higher" if attribute.ranked else None)


def _missed_needs(domain: Domain, item_id: str, target_id: str) -> Iterator[Drawback]:
    target = domain.catalog.target(target_id)
    wants = [want for need in (target.needs if target else ()) for want in need.wants]
    return filter(None, (_missed(domain, item_id, one) for one in wants if not domain.columns.holds(item_id, [one])))


def _behind(domain: Domain, item_id: str, target_id: str) -> list[Drawback]:
    columns, attributes = domain.columns, domain.spec.attributes
    keys = [key for key, attribute in attributes.items() if attribute.better]
    gaps = {key: columns.goodness(key, target_id) - columns.goodness(key, item_id) for key in keys}
    behind = [key for key in keys if gaps[key] >= CLEAR_GAP]
    return [_worse(domain, key) for key in sorted(behind, key=lambda key: -gaps[key] * attributes[key].importance)]


def _is_a_saving(domain: Domain, having: Mask) -> bool:
    """Whether a feature is found mostly on cheap items, in place of something better."""
    money, columns = domain.scanner.measures.money, domain.columns
    if money is None or not columns.extent(money, having):
        return False
    return bool(np.nanmean(columns.standings(money)[having]) < CHEAP)


def _is_a_stopgap(domain: Domain, item_id: str, having: Mask) -> bool:
    """Whether a feature is found mostly on items that lack something which this one has, and so stands in for that."""
    flags = [key for key, cell in domain.catalog.item(item_id).attributes.items() if cell is True]
    sorts = [domain.columns.values[key] == 1 for key in flags if domain.spec.attributes[key].better]
    return any(having[~alike].mean() > STOPGAP * having[alike].mean() for alike in sorts if not alike.all())


def _common_lacks(domain: Domain, item_id: str) -> Iterator[Drawback]:
    """Features that the item lacks, and that a fair share of its own sort have."""
    columns, attributes = domain.columns, domain.spec.attributes
    sort = [key for key, attribute in attributes.items() if attribute.defining and attribute.type != "set"]
    peers = np.all(
        [np.ones(columns.size), *(columns.values[key] == domain.figure(item_id, key) for key in sort)], axis=0
    )
    for key, cell in domain.catalog.item(item_id).attributes.items():
        for value in (value for value in attributes[key].values if isinstance(cell, tuple) and value not in cell):
            having = columns.meets(Constraint(attribute=key, op="has", value=value))
            common = (having & peers).sum() > COMMON * peers.sum()
            if common and not (_is_a_saving(domain, having) or _is_a_stopgap(domain, item_id, having)):
                yield Drawback(key, member=value)


def _below_typical(domain: Domain, item_id: str, rng: random.Random) -> list[Drawback]:
    """In a random order that favours what people care about."""
    found = [*(_worse(domain, key) for key in domain.columns.drawbacks(item_id)), *_common_lacks(domain, item_id)]
    return sorted(found, key=lambda one: (1 + rng.random()) / domain.spec.attributes[one.key].importance)


def _peers(domain: Domain, conversation: Conversation) -> list[int]:
    """The rows of the items that best fit what has been said."""
    fitting = remaining(domain, conversation) * 2.0 + sum(map(domain.meeting, conversation.preferences))
    return [int(row) for row in np.argsort(-fitting, kind="stable")[:PEERS]]


def _is_real(domain: Domain, conversation: Conversation, peers: list[int], item_id: str, drawback: Drawback) -> bool:
    """Whether a fair share of its rivals do better there, and some of those keep the features that were asked for."""
    columns, own = domain.columns, domain.figure(item_id, drawback.key)
    better = columns.values[drawback.key] < own if drawback.higher is False else columns.values[drawback.key] > own
    if drawback.member:
        better = columns.meets(Constraint(attribute=drawback.key, op="has", value=drawback.member))
    held = [c for preference in conversation.preferences for c in preference.constraints if c.op == "==" or c.excludes]
    alike = columns.meet_all(constraint for constraint in held if columns.holds(item_id, [constraint]))
    return bool((better & alike)[peers].mean() >= COMMON)


def _spoken_of(domain: Domain, conversation: Conversation, item_id: str) -> set[str]:
    """The concepts that the reply covers: what was last asked for or about, and what the item misses."""
    missed = [p for p in conversation.preferences if not domain.columns.holds(item_id, p.constraints)]
    asked = [question.test for question in conversation.questions if question.test]
    return {constraint.concept for p in (*conversation.latest, *asked, *missed) for constraint in p.constraints}


def _sayable(domain: Domain, conversation: Conversation, item_id: str, drawback: Drawback) -> bool:
    """Not what the player has waved away, or wants the other way."""
    spec, key = domain.spec, drawback.key
    held = [c for preference in conversation.preferences for c in preference.constraints if c.attribute == key]
    opposed = any(c.op == ("<=" if drawback.higher else ">=") or c.op == "==" for c in held if not drawback.is_lack)
    unwanted = any(c.value is False or (c.op == "lacks" and c.value == drawback.member) for c in held)
    item = domain.catalog.item(item_id)
    known = applies(spec, item, key) and item.attributes.get(key) is not None and not spec.attributes[key].incidental
    return known and not (opposed or unwanted or {key, drawback.concept} & set(conversation.waved))


def _rival(domain: Domain, peers: list[int], target_id: str, rng: random.Random) -> str | None:
    """An item that might have been shown in the target's place."""
    rivals = [item for row in peers if (item := domain.catalog.items[row].id) != target_id]
    return rng.choice(rivals) if rivals else None


def _found(domain: Domain, item_id: str, target_id: str, rng: random.Random) -> list[Drawback]:
    missed, behind = _missed_needs(domain, item_id, target_id), _behind(domain, item_id, target_id)
    return list(dict.fromkeys([*missed, *behind, *_below_typical(domain, item_id, rng)]))


def _gist(domain: Domain, item_id: str, drawback: Drawback) -> str:
    if drawback.higher is None:
        return fact(domain.spec, domain.catalog.item(item_id), drawback.key, drawback.member)
    return f"some others {plural(comparative(domain.spec.attributes[drawback.key], drawback.higher))}"


def _is_boasted(domain: Domain, drawback: Drawback, reply: str) -> bool:
    """After "it is cheaper", that others are cheaper still would sound like a contradiction."""
    further = comparative(domain.spec.attributes[drawback.key], bool(drawback.higher))
    return not drawback.is_lack and further.removeprefix("is ") in reply


def _drawback(domain: Domain, game: Game, item_id: str, draft: Draft) -> Drawback | None:
    """One that the last few hints haven't named, if there is one."""
    conversation, target_id = game.conversation, game.target
    rng = random.Random(f"{conversation.seed}/{conversation.turn}/hint")
    said, peers = _spoken_of(domain, conversation, item_id) | draft.spoken, _peers(domain, conversation)
    missed, lately = list(_missed_needs(domain, item_id, target_id)), " ".join(_hint_in(e.reply) for e in game.recent)
    found = [one for one in _found(domain, item_id, target_id, rng) if one.concept not in said]
    found = [one for one in found if not _is_boasted(domain, one, draft.body)]
    sayable = [one for one in found if _sayable(domain, conversation, item_id, one)]
    real = [one for one in sayable if one in missed or _is_real(domain, conversation, peers, item_id, one)] or sayable
    new = [one for one in real if _gist(domain, item_id, one) not in lately] or real
    if item_id != target_id:
        earned = [one for one in new if one in missed and not conversation.rejections]  # "another" alone earns less
        return rng.choice((earned or new)[:2]) if new else None
    rival = _rival(domain, peers, target_id, rng)
    model = _drawback(domain, game, rival, draft) if rival else None
    return min(new, key=lambda one: model is not None and one.is_lack != model.is_lack, default=None)


def hint(domain: Domain, game: Game, item_id: str, draft: Draft) -> str:
    if not (drawback := _drawback(domain, game, item_id, draft)):
        return ""
    opener = OPENERS[(game.conversation.seed + game.conversation.turn) % len(OPENERS)]
    gist = _gist(domain, item_id, drawback)
    if drawback.is_lack:
        return f"{opener} {draft.subject} {gist}."
    return f"{opener} {gist}{'' if draft.subject == 'it' else f' than {draft.subject}'}."


def _hint_in(reply: str) -> str:
    return "".join(_HINT.findall(reply))


def without_hint(reply: str) -> str:
    return _HINT.sub("", reply)


def last_hinted(domain: Domain, game: Game) -> Aim | None:
    """What "I need that" asks for, when the last reply ended on a hint."""
    item_id = game.conversation.current
    if not game.recent or game.conversation.pending or not item_id:
        return None
    said, ways = _hint_in(game.recent[-1].reply), {None: Way.HIGH, True: Way.MORE, False: Way.LESS}
    found = [
        one for one in _found(domain, item_id, game.target, random.Random(0)) if _gist(domain, item_id, one) in said
    ]
    drawback = max(found, key=lambda one: len(_gist(domain, item_id, one)), default=None)
    return Aim(drawback.concept, ways[drawback.higher]) if drawback else None
