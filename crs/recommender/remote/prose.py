"""Claims found in a reply's own words, whether or not the model listed them: figures, and features by their names."""

import math
from collections.abc import Iterator, Sequence

from crs.catalog.constraint import Constraint
from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.exact.figures import Figure
from crs.recommender.exact.lexicon import Mention, longest
from crs.recommender.exact.scan import Scan
from crs.recommender.exact.tokens import DENIALS
from crs.recommender.reading import Aim, Way
from crs.recommender.remote.claims import Claim, concept_of, is_near
from crs.recommender.remote.subjects import Items, Stance, stances, vocabulary

HAVING = vocabulary("has have with is its are theyre offers get gets includes no not isnt lacks without")
FILLERS = vocabulary("a an the also fully completely even still built in")
# A figure after one of these is a limit, an estimate, or some other item's.
LOOSE = vocabulary(
    "under over within below above your least than beyond past short against versus vs from compared "
    "save saves extra by"
)


def _before(scan: Scan, at: int, count: int) -> list[str]:
    return scan.words(range(max(at - count, 0), at))


def _meanings(domain: Domain, mention: Mention) -> list[Aim | None]:
    """None for a sense that says nothing that can be checked."""
    found: list[Aim | None] = []
    for sense in (sense for sense in mention.senses if sense.kind in ("attribute", "more", "less", "value")):
        flag = sense.kind != "value" and domain.spec.attributes[sense.key].type == "flag"
        way = Way.LOW if sense.kind == "less" else Way.HIGH
        found.append(Aim(sense.key, way) if flag or sense.kind == "value" else None)
    return found


def _has(domain: Domain, item: str, aim: Aim) -> bool:
    """Loosely, since prose may call a unisex shoe one for women."""
    key = aim.key or ""
    if not aim.value:
        return domain.catalog.item(item).attributes[key] == (aim.way == Way.HIGH)
    member = domain.spec.attributes[key].type == "set"
    return domain.columns.holds(item, [Constraint(attribute=key, op="has" if member else "==", value=aim.value)])


def _named(domain: Domain, scan: Scan, mention: Mention, stance: Stance) -> Iterator[Claim]:
    """Only straight after a word of having: in "it digs into soft ground", "soft" says nothing of the item."""
    aims = _meanings(domain, mention)
    lead = [word for word in _before(scan, mention.start, 4) if word not in FILLERS][-1:]
    denied = stance.denied and scan.tokens[mention.start].bare not in DENIALS  # as in the name "no suspension"
    denied ^= scan.words(range(mention.end, mention.end + 1)) == ["free"]
    for item in stance.items:
        cells = domain.catalog.item(item).attributes
        known = [aim for aim in aims if aim and cells.get(aim.key or "") is not None]
        held = [_has(domain, item, aim) for aim in known]
        true = any(one != denied for one in held)
        if true or (len(known) == len(aims) and not HAVING.isdisjoint(lead)):
            yield from (Claim(item, concept_of(domain, aim), true) for aim in known)


def _owners(scan: Scan, figure: Figure, about: Sequence[Stance]) -> Items:
    """In "1.2 kg, against 1.5 kg for the other", the second figure isn't the subject's."""
    after = next((stance.named for stance in about[figure.end : figure.end + 5] if stance.named), ())
    if after and scan.tokens[figure.end].word in ("for", "on", "of", "in"):
        return after
    return about[max(figure.start - 1, 0)].named or about[figure.start].items


def _figured(domain: Domain, scan: Scan, figure: Figure, about: Sequence[Stance], given: set[float]) -> Iterator[Claim]:
    """A figure said of an item that hasn't got it is false, unless it is no price and comes from the prompt."""
    beside = {key for one in scan.mentions_in(range(figure.end, figure.end + 1)) for key in one.keys("attribute")}
    measures = domain.scanner.measures.all_of(figure, math.inf)
    amounts = {one.key: one.amounts[-1] for one in measures if figure.unit or one.key in beside}
    after = scan.words(range(figure.end, figure.end + 1))
    gap = any(word.endswith("er") or word in ("more", "less", "a", "per") for word in after)
    loose = gap or len(figure.amounts) > 1 or not LOOSE.isdisjoint(_before(scan, figure.start, 3))
    measuring = bool(amounts or beside) or (bool(figure.unit) and _before(scan, figure.start, 1) == ["lasts"])
    for item in _owners(scan, figure, about):
        matched = [
            key for key, amount in amounts.items() if any(is_near(amount, end) for end in domain.ends(item, key))
        ]
        yield from (Claim(item, key, True) for key in matched)
        if measuring and not (
            matched or loose or (figure.amounts[-1] in given and domain.scanner.measures.money not in amounts)
        ):
            yield Claim(item, next(iter(amounts), ""), False)


def prose_claims(domain: Domain, conversation: Conversation, reply: str, prompt: str) -> list[Claim]:
    scan = domain.scanner.scan(reply)
    about = stances(domain, conversation, scan.words(range(len(scan.tokens))))
    given = {amount for figure in domain.scanner.scan(prompt).figures for amount in figure.amounts}
    units = {at for figure in scan.figures for at in range(figure.start + 1, figure.end)}
    mentions = [mention for mention in longest(scan.mentions) if mention.start not in units]
    in_names = {at for one in mentions if one.keys("value") for at in range(one.start, one.end)}
    figures = [figure for figure in scan.figures if not figure.rough and figure.start not in in_names]
    return [
        *(claim for mention in mentions for claim in _named(domain, scan, mention, about[mention.start])),
        *(claim for figure in figures for claim in _figured(domain, scan, figure, about, given)),
    ]
