"""What was understood of a message, and what of it wasn't used."""

from collections.abc import Sequence

from crs.catalog.describe import listed
from crs.recommender.concerns import touches
from crs.recommender.conversation import Preference
from crs.recommender.moves import Acknowledge
from crs.recommender.reading import Act, Aim, fits
from crs.recommender.request import Request
from crs.recommender.sheet import Sheet
from crs.recommender.wording.facts import concept
from crs.recommender.wording.sentences import joined, label_of, quoted, vary
from crs.recommender.wording.wishes import uses_words, wishes_words
from crs.text import clipped

CURRENCIES = {"USD": "US dollars", "": "the catalogue's own currency"}
APOLOGY = "Sorry, my mistake."


def _concept_words(sheet: Sheet, name: str) -> str:
    aim, spec = Aim(name), sheet.spec
    if aim.need in spec.needs:
        return spec.needs[aim.need].label
    if aim.key is None or not fits(spec, aim):
        return quoted(name)
    attribute = spec.attributes[aim.key]
    if aim.value and not attribute.ordered:
        return attribute.values[aim.value].label
    return attribute.wanted if attribute.type == "flag" and attribute.wanted else label_of(sheet, aim.key)


def _subject(preference: Preference) -> str:
    """Its use, its feature or its attribute, or else its own words."""
    if preference.need:
        return f"@{preference.need}"
    return concept(preference.constraints[0]) if preference.constraints else preference.text


def _subjects(sheet: Sheet, preferences: tuple[Preference, ...]) -> str:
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
        return f"I'll leave {about} out of it."
    return vary(sheet, f"Fine, I'll leave {about} out of it.", f"All right, I won't worry about {about}.")


def _understood(sheet: Sheet, added: Sequence[Preference], beside_an_item: bool) -> str:
    """Beside an item, the pitch itself names each use."""
    spec, stated = sheet.spec, [preference for preference in added if not preference.need]
    uses = "" if beside_an_item else uses_words(spec, [one.need for one in added if one.need])
    wanted, lead = wishes_words(spec, stated), vary(sheet, "Got it:", "Right, so you want", "OK, you're after")
    mild = all(preference.weight < 1 for preference in stated)
    return joined(
        (f"I'll count {wanted} as a bonus." if mild else f"{lead} {wanted}.") if stated else "",
        f"{'And' if stated else 'Got it:'} it needs to be good for {uses}." if uses else "",
    )


def _added(sheet: Sheet, move: Acknowledge, beside_an_item: bool) -> str:
    change = move.change
    checkable = [preference for preference in change.added if preference.constraints]
    loose = [quoted(preference.text) for preference in change.added if not preference.constraints]
    if move.request.does(Act.INSIST) and (firm := [*checkable, *change.stressed]):
        musts = "these as musts:" if len(firm) > 1 else "this as a must:"
        return f"Understood, I'll treat {musts} {wishes_words(sheet.spec, firm)}."
    resumed = [preference for preference in change.resumed if not (preference.need and beside_an_item)]
    return joined(
        _understood(sheet, checkable, beside_an_item),
        f"I'm also counting {wishes_words(sheet.spec, resumed)}, from earlier." if resumed else "",
        f"The listings don't cover {listed(loose)}, so I can't check that, but I'll keep it in mind." if loose else "",
    )


def _reweighed(sheet: Sheet, move: Acknowledge) -> str:
    change, request = move.change, move.request
    raised = tuple(p for p in change.stressed if any(touches(sheet.spec, p, one) for one in request.raised))
    more = "" if request.does(Act.INSIST) else _subjects(sheet, raised)
    less = _subjects(sheet, change.lowered) or listed(_concept_words(sheet, one) for one in request.lowered)
    if more and less:
        return f"I'll put {more} ahead of {less}."
    if more:
        return vary(sheet, f"I'll put more weight on {more}.", f"I'll give {more} more priority.")
    if change.stressed and not (
        change.added or change.blocked or less or request.questions or request.does(Act.INSIST)
    ):
        return f"I have you down for {wishes_words(sheet.spec, change.stressed)}."
    return f"I'll worry less about {less}." if less else ""


def unused(sheet: Sheet, request: Request) -> str:
    currency = CURRENCIES.get(sheet.spec.currency, sheet.spec.currency)
    names = listed((clipped(name, 40) for name in request.unstocked[:3]), "or")
    compared = request.does(Act.COMPARE, Act.QUESTION, Act.VERDICT) and not request.wanted
    regret = "so I have no details to go on" if compared else "I'm afraid"
    return joined(
        "Sorry about that."
        if request.does(Act.IGNORED) and (request.edits or request.questions or request.items)
        else "",
        f"We don't stock {names}, {regret}." if names else "",
        "I haven't shown you that one, so I can't speak for it." if request.unseen else "",
        f"Prices here are in {currency}, so I've taken your figure as it stands." if request.foreign_currency else "",
        "I've skipped the part copied from the story: please put that in your own words."
        if request.pasted and (request.edits or request.questions)
        else "",
        "That was a lot at once, so tell me again anything that I've missed." if request.cut_short else "",
    )


def acknowledgement(sheet: Sheet, move: Acknowledge, beside_an_item: bool) -> str:
    changes = [_added(sheet, move, beside_an_item), _dropped(sheet, move)]
    return joined(*(changes[::-1] if move.request.does(Act.PROTEST, Act.RESTART) else changes), _reweighed(sheet, move))
