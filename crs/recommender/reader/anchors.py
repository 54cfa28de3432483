"""What a message says in the schema's own words: values and brands by name, and figures by unit or by a name nearby."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from crs.english import frequency, stem
from crs.recommender.exact.figures import Figure
from crs.recommender.exact.lexicon import GRAMMAR_WORD, Mention, longest
from crs.recommender.exact.scan import Scan, Scanner
from crs.recommender.exact.tokens import PARTINGS, STOPS, TOWARDS, plain_words
from crs.recommender.exact.units import CURRENCIES
from crs.recommender.reading import UNKNOWN, Aim

EVERYDAY = 4.9  # on the Zipf scale: a brand as common as "nothing" may be meant in its plain sense
RARE = 4.2
BEFORE, AFTER = 4, 2  # words between a figure and a name that says what it measures
PLAUSIBLE, POSSIBLE = 2.5, 8.0  # times outside the catalogue's span


@dataclass(frozen=True)
class Anchor:
    places: range
    concepts: tuple[str, ...]  # the likeliest first
    figure: Figure | None = None
    doubtful: bool = False  # so it counts only where the network has marked it too

    @property
    def core(self) -> range:
        """Without the name that stands beside a figure."""
        return range(self.figure.start, self.figure.end) if self.figure else self.places

    @property
    def key(self) -> str | None:
        return Aim(self.concepts[0]).key


def best_named(scanner: Scanner, scan: Scan, keys: Sequence[str], places: range) -> list[str]:
    """Of the attributes that some words name, those that the sentence says most of, the most important first."""
    attributes = scanner.columns.catalog.spec.attributes
    said = set(map(stem, scan.words(scan.widened(places, ends=STOPS)))) - {"for", "of", "to"}
    said |= {"type"} if said & {"kind", "sort"} else set()
    scores = {key: keys.count(key) + len(said & set(map(stem, plain_words(attributes[key].label)))) for key in keys}
    best = [key for key, score in scores.items() if score == max(scores.values())]
    return sorted(best, key=lambda key: -attributes[key].importance)


def _of_mention(scanner: Scanner, scan: Scan, mention: Mention) -> Anchor | None:
    """A word of the listings' free text yields to any attribute, and is doubtful unless it is rare."""
    attributes, places = scanner.columns.catalog.spec.attributes, range(mention.start, mention.end)
    named = mention.keys("attribute", "more", "less")
    flags = [key for key in named if attributes[key].type == "flag"]
    concepts = ["brand"] if mention.keys("brand") else flags or mention.keys("value")
    concepts.sort(key=lambda concept: (attributes[key := Aim(concept).key or ""].hidden, -attributes[key].importance))
    if not concepts or mention.keys("product"):
        return None
    hidden, commonness = attributes[Aim(concepts[0]).key or ""].hidden, min(map(frequency, scan.words(places)))
    coded = not all(map(str.isalpha, scan.words(places)))
    if hidden and (named or (commonness > GRAMMAR_WORD - 0.5 and not coded)):
        return None
    doubtful = commonness > RARE and not coded if hidden else concepts == ["brand"] and commonness > EVERYDAY
    return Anchor(places, tuple(concepts), doubtful=doubtful)


def _gap(scan: Scan, figure: Figure, mention: Mention) -> int | None:
    """How far a name is from a figure, if it is near enough and nothing parts them."""
    after = mention.start >= figure.start and mention.end >= figure.end
    between = range(figure.end, mention.start) if after else range(mention.end, figure.start)
    parted = not PARTINGS.isdisjoint(scan.words(between)) or scan.figures_in(between)
    if (between and parted) or len(between) > (AFTER if after else BEFORE):
        return None
    return 2 * len(between) + (not after)


def _year(scanner: Scanner, scan: Scan, figure: Figure) -> str:
    """The attribute that holds years, if the figure is written as one and no word makes it a budget."""
    clause = set(scan.words(scan.widened(range(figure.start, figure.end))))
    dated = re.fullmatch(r"19[5-9]\d|20[0-3]\d", scan.tokens[figure.start].word) and clause.isdisjoint(TOWARDS["lower"])
    return next(
        (key for key, one in scanner.columns.catalog.spec.attributes.items() if dated and "year" in one.names), ""
    )


def _headcount(scanner: Scanner, scan: Scan, figure: Figure) -> str:
    """The attribute that counts people, if the figure stands as in "for two" or "a family of 5"."""
    before, after = (
        scan.words(range(max(figure.start - 1, 0), figure.start)),
        scan.words(range(figure.end, figure.end + 1)),
    )
    alone = before in (["for"], ["of"]) and all(not word.isalpha() or frequency(word) > GRAMMAR_WORD for word in after)
    alone |= scan.words(range(max(figure.start - 2, 0), figure.start)) in (["family", "of"], ["group", "of"])
    return next(
        (key for key, one in scanner.columns.catalog.spec.attributes.items() if alone and "people" in one.names), ""
    )


def _of_figure(scanner: Scanner, scan: Scan, figure: Figure, names: Sequence[Mention]) -> Anchor | None:
    measures, places = scanner.measures, range(figure.start, figure.end)
    possible = {measure.key for measure in measures.all_of(figure, POSSIBLE)}
    near = sorted((gap, at) for at, name in enumerate(names) if (gap := _gap(scan, figure, name)) is not None)
    for name in (names[at] for _, at in near):
        if keys := [key for key in name.keys("attribute", "more", "less") if key in possible]:
            both = range(min(name.start, figure.start), max(name.end, figure.end))
            return Anchor(both, tuple(best_named(scanner, scan, keys, both)), figure)
    if not figure.unit and (key := _year(scanner, scan, figure) or _headcount(scanner, scan, figure)) in possible:
        return Anchor(places, (key,), figure)
    if not figure.unit or (figure.rough and not possible):
        return None
    fitting = [one.key for one in measures.all_of(figure, POSSIBLE**3 if figure.unit in CURRENCIES else PLAUSIBLE)]
    fitting = best_named(scanner, scan, fitting, places)
    return Anchor(places, tuple(fitting or [UNKNOWN]), figure, doubtful=figure.rough or figure.unit == "in")


def _joined(scan: Scan, anchors: Sequence[Anchor]) -> Iterator[Anchor]:
    """Values of one attribute with "or" between them are one wish."""
    last: Anchor | None = None
    for anchor in anchors:
        between = set(scan.words(range(last.places.stop, anchor.places.start))) - {"a", "an"} if last else set()
        if last and not (last.figure or anchor.figure) and last.key == anchor.key and between == {"or"}:
            last = replace(last, places=range(last.places.start, anchor.places.stop))
            continue
        yield from [last] if last else []
        last = anchor
    yield from [last] if last else []


def anchors_in(scanner: Scanner, scan: Scan) -> list[Anchor]:
    """In the order of the message. A figure that is part of a name, as in "4K", is that name."""
    mentions = longest(
        [one for one in scan.mentions if one.keys("attribute", "more", "less", "value", "brand", "product")]
    )
    values = [anchor for mention in mentions if (anchor := _of_mention(scanner, scan, mention))]
    taken = {at for anchor in values for at in anchor.places}
    figures = [figure for figure in scan.figures if not taken.issuperset(range(figure.start, figure.end))]
    measured = [anchor for figure in figures if (anchor := _of_figure(scanner, scan, figure, mentions))]
    values = [one for one in values if not any(set(one.places) & set(other.places) for other in measured)]
    return list(_joined(scan, sorted([*values, *measured], key=lambda anchor: anchor.places.start)))
