"""What was understood of a message, and what of it wasn't used."""

from collections.abc import Sequence
from dataclasses import replace

from crs.catalog.constraint import Constraint, Op
from crs.catalog.describe import constraint_words, listed, predicates
from crs.recommender.concerns import touches
from crs.recommender.conversation import Preference
from crs.recommender.moves import Acknowledge
from crs.recommender.reading import Act, Aim, fits
from crs.recommender.request import Request
from crs.recommender.sheet import Sheet
from crs.recommender.wording.sentences import joined, label_of, quoted, vary
from crs.recommender.wording.wishes import as_nouns, plain_wishes, wish_met, wishes_words
from crs.text import clipped

CURRENCIES = {"USD": "US dollars", "EUR": "euros", "GBP": "pounds", "INR": "rupees"}
APOLOGY = "Sorry, my mistake."


def _concept_words(sheet: Sheet, name: str) -> str:
    aim, spec = Aim(name), sheet.spec
    if aim.need in spec.needs:
        return spec.needs[aim.need].label
    if aim.key is None or not fits(spec, aim):
        return quoted(name)
    attribute = spec.attributes[aim.key]
    if aim.value and not attribute.ordered:
        op: Op = "has" if attribute.type == "set" else "=="
        return constraint_words(spec, Constraint(attribute=aim.key, op=op, value=aim.value))
    return attribute.wanted if attribute.type == "flag" and attribute.wanted else label_of(sheet, aim.key)


def _subject(preference: Preference) -> str:
    """Its use, its feature or its attribute, or else its own words."""
    if preference.need:
        return f"@{preference.need}"
    return preference.constraints[0].concept if preference.constraints else preference.text


def _subjects(sheet: Sheet, preferences: Sequence[Preference]) -> str:
    return listed(dict.fromkeys(_concept_words(sheet, _subject(preference)) for preference in preferences))


def _dropped(sheet: Sheet, move: Acknowledge) -> str:
    change, request = move.change, move.request
    named = [one for one in request.dropped if Aim(one).key in sheet.spec.attributes or Aim(one).need]
    about = (
        listed(dict.fromkeys(_concept_words(sheet, one) for one in named))
        if named
        else _subjects(sheet, change.dropped)
    )
    if request.does(Act.PROTEST):
        unknown = "" if request.wanted else "Tell me what I got wrong, and I'll drop it."
        return joined(APOLOGY, f"I'll leave {about} out of it." if about else unknown)
    if request.does(Act.RESTART):
        return "All right, I've cleared everything you told me."
    if not about:
        return ""
    if change.added:
        return f"I won't worry about {about}."
    return vary(sheet, f"Fine, I'll leave {about} out of it.", f"All right, I won't worry about {about}.")


def _understood(sheet: Sheet, added: Sequence[Preference], enquiry: bool, midway: bool) -> str:
    """A request that was put as a question gets its yes, if one item can do all that is wanted."""
    if not added:
        return ""
    wanted = wishes_words(sheet.spec, added)
    if all(preference.weight < 1 for preference in added):
        return f"I'll count {wanted} as a bonus."
    on_show = sheet.rows.get(sheet.conversation.current or "")
    if enquiry and sheet.fitting and not (on_show and on_show.missed(added)) and not sheet.conflict:
        return f"Yes, I can find you {wishes_words(sheet.spec, added, head='one')}."
    if midway:
        return vary(sheet, f"I've noted that you want {wanted}.", f"You're also after {wanted}.")
    return vary(sheet, f"Got it: {wanted}.", f"Right, so you want {wanted}.", f"OK, you're after {wanted}.")


def _added(sheet: Sheet, move: Acknowledge, midway: bool) -> str:
    change = move.change
    checkable = [preference for preference in change.added if preference.constraints]
    loose = [quoted(preference.text) for preference in change.added if not preference.constraints]
    stays = sheet.before.current is not None and sheet.before.current == sheet.conversation.current
    if move.request.does(Act.INSIST) and (firm := [*checkable, *change.stressed]):
        musts = "these as musts:" if len(firm) > 1 else "this as a must:"
        return f"Understood, I'll treat {musts} {wishes_words(sheet.spec, firm)}."
    return joined(
        _understood(sheet, checkable, move.request.enquiry and not (change.blocked or stays), midway),
        f"I'm also counting {plain_wishes(sheet.spec, change.resumed)}, from earlier." if change.resumed else "",
        f"The listings don't cover {listed(loose)}, so I can't check that, but I'll keep it in mind." if loose else "",
    )


def _reweighed(sheet: Sheet, move: Acknowledge) -> str:
    change, request = move.change, move.request
    raised = [p for p in change.stressed if any(touches(sheet.spec, p, one) for one in request.raised)]
    raised = [preference for preference in raised if preference not in change.added]
    more = "" if request.does(Act.INSIST) else as_nouns(sheet.spec, [p for p in raised if not p.need] or raised)
    lowered = [one for one in request.lowered if one not in request.dropped]
    less = _subjects(sheet, change.lowered) or listed(_concept_words(sheet, one) for one in lowered)
    if more and less:
        return f"I'll put {more} ahead of {less}."
    if more:
        favoured = predicates(wish_met(sheet.spec, one) for one in raised if one.constraints)
        return f"I'll favour one that {favoured}." if favoured else f"I'll make {more} a priority."
    return f"I'll worry less about {less}." if less else ""


def _firmed(sheet: Sheet, move: Acknowledge) -> str:
    """Saying a wish again changes nothing that a player would notice, unless it has now become a must."""
    wishes = {preference.constraints for preference in sheet.before.preferences if preference.strength == "wish"}
    firm = [one for one in move.change.stressed if one.strength == "must" and one.constraints in wishes]
    if not firm or move.request.does(Act.INSIST):
        return ""
    return f"I'll treat {as_nouns(sheet.spec, firm)} as essential."


def unused(sheet: Sheet, request: Request) -> str:
    currency = CURRENCIES.get(sheet.spec.currency, sheet.spec.currency)
    priced = f"Prices here are in {currency}" if currency else "The listings name no currency"
    taken = any(sheet.money in one.attributes for one in request.wanted)
    converted = (
        "so I've taken your figure as it stands" if taken else "and I can't convert your figure, so I've left it out"
    )
    names = listed((clipped(name, 40) for name in request.unstocked[:3]), "or")
    compared = request.does(Act.COMPARE, Act.QUESTION, Act.VERDICT) and not request.wanted
    regret = "so I have no details to go on" if compared else "I'm afraid"
    return joined(
        "Sorry about that."
        if request.does(Act.IGNORED) and (request.edits or request.questions or request.items)
        else "",
        f"We don't stock {names}, {regret}." if names else "",
        "I haven't shown you that one, so I can't speak for it." if request.unseen else "",
        f"{priced}, {converted}." if request.foreign_currency else "",
        "I've skipped the part copied from the story: please put that in your own words."
        if request.pasted and (request.edits or request.questions)
        else "",
        "That was a lot at once, so tell me again anything that I've missed." if request.cut_short else "",
    )


def acknowledgement(sheet: Sheet, move: Acknowledge, midway: bool, said: Sequence[Preference]) -> str:
    """`midway` is when it follows the answers to questions. The rest of the reply names what is in `said`."""
    move = replace(move, change=replace(move.change, added=tuple(p for p in move.change.added if p not in said)))
    changes = [_added(sheet, move, midway), _dropped(sheet, move)]
    ordered = changes[::-1] if move.request.does(Act.PROTEST, Act.RESTART) else changes
    return joined(*ordered, _reweighed(sheet, move) or _firmed(sheet, move))
