"""The figure in a phrase, as a bound on the attribute that it measures."""

import math
from dataclasses import replace

from crs.catalog.constraint import Constraint
from crs.english import frequency
from crs.recommender.domain import Domain
from crs.recommender.exact.figures import Figure
from crs.recommender.exact.lexicon import GRAMMAR_WORD
from crs.recommender.exact.measures import Measure
from crs.recommender.exact.tokens import DENIALS, TOWARDS
from crs.recommender.exact.units import CURRENCIES
from crs.recommender.ground.bounds import beyond
from crs.recommender.ground.phrase import Phrase
from crs.recommender.reading import IT, Way

# How many times outside the catalogue's span a figure may lie, and still be taken as an amount of an attribute.
WITH_UNIT, WITHOUT_UNIT, UNNAMED = 200.0, 8.0, 2.0
ASIDES = ("tops", "cheers", "pls", "thnks")
REFUSALS = DENIALS | {"too", "anything", "avoid", "overkill", "waste"}  # beside which a bound names what isn't wanted
COMMON_WORD = 5.2  # on the Zipf scale: "is", "plus" and "less" end in s, and count nothing


def _counts_something_else(phrase: Phrase, figure: Figure, key: str) -> bool:
    """As in "300 songs" or "300 different songs": a plural follows that is no unit and no name of the attribute."""
    scan, after = phrase.scan, range(figure.end, figure.end + 1)
    adjective = any(word.isalpha() and frequency(word) < GRAMMAR_WORD for word in scan.words(after))
    after = range(figure.end, figure.end + 2) if adjective and figure.end + 1 in phrase.places else after
    plural = any(w.endswith("s") and frequency(w) < COMMON_WORD and w not in ASIDES for w in scan.words(after))
    named = any(key in mention.keys("attribute") for mention in scan.mentions_in(after))
    return plural and not (figure.unit or figure.spelled or named or _in_a_name(phrase, figure))


def _in_a_name(phrase: Phrase, figure: Figure) -> bool:
    """As in "Wi-Fi 6" or "all day"."""
    mentions = phrase.scan.mentions_in(range(figure.start, figure.end))
    return any(m.keys("value", "outside") and m.end - m.start > figure.end - figure.start for m in mentions)


def _as(domain: Domain, phrase: Phrase, key: str) -> tuple[Figure, Measure] | None:
    counts = domain.scanner.measures.is_a_count(key) and phrase.sure  # "260 photos" may well be 260 shots
    figures = [f for f in phrase.figures if counts or not _counts_something_else(phrase, f, key)]
    figures = [figure for figure in figures if not _in_a_name(phrase, figure)]
    for figure in sorted(figures, key=lambda figure: (figure.rough, not figure.unit)):
        measure = domain.scanner.measures.of(figure, key)
        allowed = UNNAMED if figure.rough else WITH_UNIT if figure.unit else WITHOUT_UNIT
        if measure and measure.strangeness <= allowed:
            return figure, measure
    return None


def _is_about_a_number(domain: Domain, phrase: Phrase) -> bool:
    return phrase.aim.key is not None and domain.spec.attributes[phrase.aim.key].type == "number"


def _other_keys(domain: Domain, phrase: Phrase, figure: Figure) -> list[str | None]:
    """What else a figure may measure. With no unit that can only be the last topic, and never by default the price."""
    if figure.unit:
        return [*(aim.key for aim in phrase.aims), phrase.topic]
    unnamed = _is_about_a_number(domain, phrase) and not phrase.names("attribute")
    return [phrase.topic] if unnamed and phrase.topic != domain.scanner.measures.money else []


def measured(domain: Domain, phrase: Phrase) -> tuple[Figure, Measure] | None:
    """The phrase's figure. Where its unit or size rules out the reader's first choice, the next that fits stands."""
    if not phrase.figures or phrase.aim.need or phrase.aim.value:
        return None
    if phrase.aim.key and (found := _as(domain, phrase, phrase.aim.key)):
        return found
    figure = next(iter(phrase.scan.figures_in(phrase.places)), None)
    if figure is None or figure.rough or counts_unknown(phrase) or _in_a_name(phrase, figure):
        return None
    fitting = {measure.key: measure for measure in domain.scanner.measures.all_of(figure, UNNAMED)}
    return next(((figure, fitting[key]) for key in _other_keys(domain, phrase, figure) if key and key in fitting), None)


def as_budget(domain: Domain, phrase: Phrase) -> Phrase:
    """A ceiling with no unit and no name, such as "under 900", is a price if the reader can't place it and it fits."""
    measures, figure = domain.scanner.measures, next(iter(phrase.figures), None)
    unplaced = phrase.aim.concept == IT or not (phrase.sure or phrase.names("attribute") or phrase.topic)
    if figure is None or figure.unit or not unplaced or phrase.aim.way != Way.LOW or counts_unknown(phrase):
        return phrase
    fits = any(measure.key == measures.money for measure in measures.all_of(figure, UNNAMED))
    price = tuple(aim for aim in phrase.aims if aim.key == measures.money)
    return replace(phrase, aims=price, sure=True) if fits and price else phrase


def counts_unknown(phrase: Phrase) -> bool:
    key = phrase.aim.key or ""
    return any(_counts_something_else(phrase, figure, key) for figure in phrase.figures)


def has_stray_figure(domain: Domain, phrase: Phrase) -> bool:
    """Whether the phrase is about a number, and holds a figure that can't be an amount of it."""
    figures = [f for f in phrase.scan.figures_in(phrase.places) if not f.spelled and not _in_a_name(phrase, f)]
    if phrase.sure and phrase.aim.way != Way.NONE:  # "longer than 3 months", where nothing is measured in months
        figures = [f for f in figures if not f.unit or domain.scanner.measures.all_of(f, math.inf)]
    return (
        _is_about_a_number(domain, phrase)
        and bool(figures)
        and not phrase.names("more", "less")
        and measured(domain, phrase) is None
    )


def is_foreign(domain: Domain, figure: Figure, key: str) -> bool:
    currency = domain.spec.currency
    return key == domain.scanner.measures.money and CURRENCIES.get(figure.unit, currency) != currency


def checked_way(domain: Domain, phrase: Phrase, key: str, way: Way) -> Way:
    """A limit on an attribute's better side, such as a least price, is so rare that plain words have to ask for it."""
    better = domain.spec.attributes[key].better
    if not better or way not in (Way.HIGH, Way.LOW) or way.higher == (better == "higher"):
        return way
    words = phrase.scan.words(phrase.clause)
    worse = "lower" if better == "higher" else "higher"
    cues = TOWARDS[worse] if REFUSALS.isdisjoint(words) else TOWARDS[better] | {"than"}
    open_ended = phrase.words[-2:-1] in (["and"], ["or"]) and phrase.words[-1] not in TOWARDS[better] - {"up"}
    contrary = REFUSALS.isdisjoint(words) and not (TOWARDS[better] - {"most", "least", "up"}).isdisjoint(phrase.words)
    asked = open_ended or not (contrary or cues.isdisjoint(words))
    return way if asked else Way.HIGH if better == "higher" else Way.LOW


def checked_critique(domain: Domain, phrase: Phrase, key: str) -> Way:
    """Nor does anyone ask for less of a good thing without saying so: "half the storage" is a complaint."""
    better, way = domain.spec.attributes[key].better, phrase.aim.way
    if not better or way not in (Way.MORE, Way.LESS) or way.higher == (better == "higher"):
        return way
    cues = TOWARDS["higher" if way.higher else "lower"] | REFUSALS
    said = phrase.names("more", "less", "value") or not cues.isdisjoint(phrase.words)
    return way if said or any(word.endswith("er") for word in phrase.words) else Way.LESS if way.higher else Way.MORE


def limits(domain: Domain, measure: Measure, way: Way) -> list[Constraint | None]:
    """Without a direction, a figure is the worst that will do, or a size to match where neither way is better."""
    key, amounts, better = measure.key, measure.amounts, domain.spec.attributes[measure.key].better
    if len(amounts) == 2 and (way.higher is None or better is None):
        return [
            Constraint(attribute=key, op=">=", value=amounts[0]),
            Constraint(attribute=key, op="<=", value=amounts[1]),
        ]
    higher = way.higher if way.higher is not None else better and better == "higher"
    if higher is None:
        return [Constraint(attribute=key, op="==", value=amounts[0])]
    if way in (Way.MORE, Way.LESS):
        return [beyond(domain.columns, key, higher, amounts[0])]
    return [Constraint(attribute=key, op=">=" if higher else "<=", value=amounts[0] if higher else amounts[-1])]
