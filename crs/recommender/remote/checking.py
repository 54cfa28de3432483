"""A model's reply as the draft that is sent: refused if it is unfit or false, and completed if it leaves out a miss."""

from dataclasses import replace

from crs.llm import ModelError
from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.game import Turn
from crs.recommender.guard import fault_in
from crs.recommender.moves import Show
from crs.recommender.remote.claims import Claim, concepts_named, listed_claims, split
from crs.recommender.remote.closing import parted
from crs.recommender.remote.prose import prose_claims
from crs.recommender.sheet import Sheet
from crs.recommender.wording.facts import failings, lacks
from crs.recommender.wording.pitch import missed_wishes
from crs.recommender.wording.reply import Draft
from crs.recommender.wording.sentences import joined, name, subject_after


def _left_out(sheet: Sheet, show: Show, stated: frozenset[str]) -> str:
    """Every must that the item breaks, and each shortfall of which the reply gives no part."""
    row = sheet.rows[show.item]
    broken = [constraint for constraint in row.failed(sheet.conversation.musts) if constraint.concept not in stated]
    unsaid = [p for p in missed_wishes(sheet, show) if stated.isdisjoint(c.concept for c in row.failed(p.constraints))]
    failed = [*broken, *failings(sheet, row, [preference for preference in unsaid if preference in sheet.held])]
    return f"It does miss something you wanted: {name(row)} {lacks(sheet, row, failed)}." if failed else ""


def claims_in(domain: Domain, conversation: Conversation, answer: str, prompt: str) -> list[Claim]:
    reply, listed = split(answer)
    return [*listed_claims(domain, conversation.shown, listed), *prose_claims(domain, conversation, reply, prompt)]


def checked(domain: Domain, turn: Turn, answer: str, prompt: str) -> Draft:
    sheet, (reply, _) = turn.sheet, split(answer)
    assert sheet is not None
    if fault := fault_in(reply, turn.draft.body, domain, sheet.conversation):
        raise ModelError(fault)
    made = claims_in(domain, sheet.conversation, answer, prompt)
    if not all(claim.true for claim in made):
        raise ModelError("false claim")
    stated = frozenset(claim.concept for claim in made if claim.item == sheet.conversation.current)
    shows = [move for move in turn.moves if isinstance(move, Show) and move.occasion != "picture"]
    musts = "".join(_left_out(sheet, show, stated) for show in shows)
    body, closing = parted(turn.moves, reply, turn.draft.closing)
    spoken, subject = stated | set(concepts_named(domain, turn.text)), subject_after(sheet, joined(body, musts))
    return replace(turn.draft, body=body, musts=musts, closing=closing, spoken=spoken, subject=subject)
