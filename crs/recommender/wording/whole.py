"""Questions on a shown item as a whole: its specifications, why it fits, and what is wrong with it."""

from crs.catalog.describe import applies, listed, value_words
from crs.recommender.rows import Row
from crs.recommender.sheet import Sheet
from crs.recommender.wording.facts import merits, shortfalls
from crs.recommender.wording.sentences import joined, name, quoted, upper_first

MOST_MERITS = 5


def specifications(sheet: Sheet, row: Row) -> str:
    spec, item = sheet.spec, row.item
    keys = [key for key in spec.attributes if applies(spec, item, key) and item.attributes.get(key) is not None]
    keys = [key for key in keys if not spec.attributes[key].hidden]
    lines = [
        f"• {spec.attributes[key].label}: {value_words(spec.attributes[key], item.attributes[key])}" for key in keys
    ]
    return "\n".join([joined(f"Here's everything on {name(row)}.", item.description), *lines])


def why(sheet: Sheet, row: Row) -> str:
    checkable, missed = [preference for preference in sheet.held if preference.constraints], sheet.missed(row)
    met = [preference for preference in checkable if preference not in missed]
    if not checkable:
        return joined(f"You haven't given me anything that I can check {name(row)} against yet.", row.item.description)
    loose = [quoted(preference.text) for preference in sheet.held if not preference.constraints]
    tally = f"meets {len(met)} of your {len(checkable)} needs" if missed else "meets everything you've asked for"
    return joined(
        f"{upper_first(name(row))} {tally}{' that I can check' if loose and not missed else ''}.",
        merits(sheet, row, met[-MOST_MERITS:]),
        shortfalls(sheet, row, missed),
        f"The listing doesn't settle {listed(loose)}." if loose else "",
    )


def downsides(sheet: Sheet, row: Row) -> str:
    if not (missed := sheet.missed(row)):
        return f"{upper_first(name(row))} doesn't miss anything you've asked for."
    return joined(f"{upper_first(name(row))} doesn't give you everything.", shortfalls(sheet, row, missed))
