"""A phrase as a preference."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from crs.catalog.constraint import Constraint
from crs.english import frequency
from crs.recommender.conversation import Preference
from crs.recommender.domain import Domain
from crs.recommender.exact.lexicon import GRAMMAR_WORD, longest
from crs.recommender.exact.tokens import DENIALS
from crs.recommender.ground import bounds
from crs.recommender.ground.amounts import (
    checked_critique,
    checked_way,
    counts_unknown,
    has_stray_figure,
    limits,
    measured,
)
from crs.recommender.ground.phrase import Phrase
from crs.recommender.reading import Aim, Do, Way

MILD, FREE_TEXT, STRESSED = 0.6, 0.6, 1.5  # weights
SAME = frozenset(("same", "similar", "equal", "identical"))


def _preference(text: str, constraints: Iterable[Constraint | None], **marks: bool) -> Preference | None:
    kept = tuple(filter(None, constraints))
    return Preference(text=text, constraints=kept).model_copy(update=marks) if kept else None


def one_of(key: str, values: Sequence[str], wanted: bool) -> Constraint:
    if len(values) == 1:
        return Constraint(attribute=key, op="==" if wanted else "!=", value=values[0])
    return Constraint(attribute=key, op="in" if wanted else "not in", value=tuple(values))


def _from_denial(phrase: Phrase) -> Phrase:
    """In "roads, not trails", only what follows the "not" is ruled out."""
    start = next((at for at in phrase.places if phrase.scan.tokens[at].word in DENIALS), phrase.places.start)
    return replace(phrase, places=range(start, phrase.places.stop))


def _named_values(phrase: Phrase, key: str) -> list[str]:
    return [aim.value for aim in map(Aim, phrase.names("value")) if aim.key == key and aim.value]


def _is_only_a_name(phrase: Phrase) -> bool:
    named = {at for mention in phrase.scan.mentions_in(phrase.places) for at in range(mention.start, mention.end)}
    return all(at in named or frequency(phrase.scan.tokens[at].word) > GRAMMAR_WORD for at in phrase.places)


def _values(domain: Domain, phrase: Phrase, key: str) -> list[str]:
    """Those of an attribute that the phrase means.

    An exact name comes before the reader's guess, unless the reader is sure and has more words than that to go on.
    """
    aim, attribute, denied = phrase.aim, domain.spec.attributes[key], not DENIALS.isdisjoint(phrase.words)
    named = _named_values(_from_denial(phrase) if aim.way.higher is False else phrase, key)
    if (
        aim.value
        and aim.value not in named
        and phrase.sure
        and (denied or not _is_only_a_name(phrase) or aim.way == Way.LOW)
    ):
        return [aim.value]
    if not aim.value and attribute.ordered and aim.way != Way.NONE:  # "nothing stiff" names what it gets away from
        named = (
            []
            if denied or aim.way not in (Way.HIGH, Way.ABOUT, Way.MIDDLE)
            else [one for one in named if aim.way != Way.HIGH or one != next(iter(attribute.values))]
        )
    return named or list(filter(None, [aim.value]))


def _valued(domain: Domain, key: str, values: Sequence[str], way: Way) -> list[Constraint | None]:
    attribute, wanted = domain.spec.attributes[key], way.higher is not False
    if attribute.type == "set":
        return [Constraint(attribute=key, op="has" if wanted else "lacks", value=value) for value in values]
    places = sorted(list(attribute.values).index(value) for value in values)
    if attribute.ordered and way in (Way.MORE, Way.LESS):
        return [bounds.beyond(domain.columns, key, wanted, places[-1] if wanted else places[0])]
    if attribute.ordered and wanted and attribute.better == "higher" and places[0] > 0:
        return [bounds.bound(domain.columns, key, True, places[0])]
    return [one_of(key, values, wanted)]


def _any_will_do(domain: Domain, phrase: Phrase, key: str) -> bool:
    """Of a set's members: in "navy or green", and where one name such as "green" stands for several."""
    one_name = len(longest([m for m in phrase.scan.mentions_in(phrase.places) if m.keys("value")])) == 1
    wanted = domain.spec.attributes[key].type == "set" and phrase.aim.way.higher is not False
    return wanted and ("or" in phrase.words or one_name)


def _as_on(domain: Domain, key: str, item_id: str) -> list[Constraint | None]:
    """What keeps an attribute as it is on an item, or better."""
    attribute, cell = domain.spec.attributes[key], domain.catalog.item(item_id).attributes.get(key)
    if isinstance(cell, tuple):
        return [Constraint(attribute=key, op="has", value=value) for value in cell]
    if attribute.ranked and attribute.better:
        return [bounds.bound(domain.columns, key, attribute.better == "higher", domain.figure(item_id, key))]
    return [] if cell is None else [Constraint(attribute=key, op="==", value=cell)]


def _graded(domain: Domain, phrase: Phrase, key: str, anchor: str | None) -> Preference | None:
    way, better, columns = checked_critique(domain, phrase, key), domain.spec.attributes[key].better, domain.columns
    if way == Way.MIDDLE:
        return _preference(phrase.text, bounds.middle(columns, key), vague=True)
    higher = way.higher if way.higher is not None else better and better == "higher"
    if higher is None:
        return None
    if way in (Way.MORE, Way.LESS) and anchor:
        past = bounds.beyond(columns, key, higher, domain.figure(anchor, key))
        return _preference(phrase.text, [past], relative=True)
    return _preference(phrase.text, [bounds.towards(columns, key, higher)], vague=True)


def _branded(domain: Domain, phrase: Phrase) -> Preference | None:
    if (stocked := phrase.names("brand")) and (phrase.do != Do.LIKE or not phrase.names("outside")):
        return _preference(phrase.text, [one_of("brand", stocked, phrase.aim.way.higher is not False)])
    return lookalike(domain, phrase) if phrase.do == Do.LIKE else None


def lookalike(domain: Domain, phrase: Phrase) -> Preference | None:
    """The sort of thing that a real product in the phrase is."""
    outside = set(phrase.names("outside"))
    alike = [one.wants for one in domain.spec.lookalikes.values() if outside & set(one.names)]
    return _preference(phrase.text, alike[0]) if alike else None


def need(domain: Domain, key: str, text: str) -> Preference:
    """One of the schema's everyday needs as a wish."""
    return Preference(text=text, constraints=domain.spec.needs[key].wants, need=key)


def condition(domain: Domain, phrase: Phrase, anchor: str | None) -> Preference | None:
    """What an item has to be to answer to the phrase. `anchor` is the shown item that "more" is measured from."""
    aim, key = phrase.aim, phrase.aim.key
    if aim.need:
        return need(domain, aim.need, phrase.text)
    if found := measured(domain, phrase):
        way = next((one.way for one in phrase.aims if one.key == found[1].key), aim.way)
        way = checked_way(domain, phrase, found[1].key, way)
        return _preference(phrase.text, limits(domain, found[1], way), relative=way in (Way.MORE, Way.LESS))
    if key is None or has_stray_figure(domain, phrase):
        return None
    attribute = domain.spec.attributes[key]
    if attribute.ranked and not aim.value and counts_unknown(phrase):
        return None
    keeping = aim.way == Way.NONE and "keep" in phrase.scan.words(phrase.sentence) and not attribute.better
    if anchor and not aim.value and (keeping or not SAME.isdisjoint(phrase.words)):
        return _preference(phrase.text, _as_on(domain, key, anchor))
    if key == "brand":
        return _branded(domain, phrase)
    if attribute.type == "flag":
        return _preference(phrase.text, [Constraint(attribute=key, op="==", value=aim.way.higher is not False)])
    if values := _values(domain, phrase, key):
        either = len(values) > 1 and _any_will_do(domain, phrase, key)
        return _preference(
            phrase.text, [one_of(key, values, True)] if either else _valued(domain, key, values, aim.way)
        )
    return _graded(domain, phrase, key, anchor) if attribute.ranked else None


def _is_limit(domain: Domain, phrase: Phrase) -> bool:
    """A sum of money, a range, or a figure with words that say which way it bounds."""
    if not (found := measured(domain, phrase)) or found[0].rough:
        return False
    figure, measure = found
    named = {at for m in phrase.scan.mentions_in(phrase.places) if m.keys("attribute") for at in range(m.start, m.end)}
    rest = [phrase.scan.tokens[at].word for at in set(phrase.places) - named - set(range(figure.start, figure.end))]
    bounded = phrase.aim.way in (Way.HIGH, Way.LOW) and bool(set(rest) - {"of", "a"})
    return bounded or len(measure.amounts) == 2 or measure.key == domain.scanner.measures.money


def _says_what_it_is(domain: Domain, phrase: Phrase) -> bool:
    """A defining flag or set, by the schema's own name for it: "one that folds", "I have an iPhone"."""
    attribute = domain.spec.attributes.get(phrase.aim.key or "")
    named = phrase.aim.concept in phrase.names("attribute", "less", "value")
    return attribute is not None and attribute.defining and attribute.type in ("flag", "set") and named


def wish(domain: Domain, phrase: Phrase, anchor: str | None) -> Preference | None:
    """With its strength. Only a bound that the player set can be a must: ours might rule out what they are after."""
    if (preference := condition(domain, phrase, anchor)) is None:
        return None
    if phrase.do == Do.MAYBE:
        return preference.model_copy(update={"weight": MILD})
    theirs = not preference.need and not preference.vague
    limit = _is_limit(domain, phrase) and not preference.relative
    if theirs and phrase.sure and (phrase.do == Do.MUST or limit or _says_what_it_is(domain, phrase)):
        return preference.model_copy(update={"strength": "must"})
    defining = theirs and any(domain.spec.attributes[key].defining for key in preference.attributes)
    stressed = defining or phrase.do in (Do.MUST, Do.RAISE)
    return preference.model_copy(update={"weight": STRESSED}) if stressed else preference


def free_text(phrase: Phrase) -> Preference:
    """A figure keeps the word for what it counts, even where the note stops short of it."""
    end = max([phrase.places.stop, *(figure.end + 1 for figure in phrase.figures if counts_unknown(phrase))])
    return Preference(text=phrase.scan.typed(range(phrase.places.start, end)), weight=FREE_TEXT)
