"""What a message's notes do to the preferences: add, drop, raise or lower, or leave a doubt."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from crs.catalog.model import Schema
from crs.english import frequency, stem
from crs.recommender.concerns import contradict, restates, touches
from crs.recommender.conversation import Conversation, Pending, Preference
from crs.recommender.domain import Domain
from crs.recommender.exact.lexicon import PLAIN_WORD
from crs.recommender.ground.amounts import UNNAMED, WITHOUT_UNIT, counts_unknown, is_foreign, limits, measured
from crs.recommender.ground.forms import is_bare_name
from crs.recommender.ground.phrase import Phrase
from crs.recommender.ground.sorts import outgrown
from crs.recommender.ground.wishes import free_text, lookalike, wish
from crs.recommender.reading import IT, UNKNOWN, WANTING, Aim, Do, Way
from crs.text import words


@dataclass
class Edits:
    wanted: list[Preference] = field(default_factory=list)
    extreme: Preference | None = None
    named: dict[Do, list[str]] = field(default_factory=lambda: {Do.DROP: [], Do.RAISE: [], Do.LOWER: []})
    unstocked: list[str] = field(default_factory=list)
    doubt: Pending | None = None
    foreign_currency: bool = False


def outside_names(phrase: Phrase) -> list[str]:
    """The brands and products in a phrase that aren't stocked, as the schema spells them or else as they were typed."""
    if listed := phrase.names("outside"):
        return listed[:1] if "or" not in phrase.words and "and" not in phrase.words else listed
    rare = [at for at in phrase.places if frequency(phrase.scan.tokens[at].word) < PLAIN_WORD - 0.5]
    known = phrase.names("brand", "attribute", "value", "product")
    typed = phrase.scan.typed(range(rare[0], rare[-1] + 1)) if rare and not known else ""
    return [name for name in re.split(r" (?:or|and) (?:an? |the )?", typed) if name]


def _bears_on(spec: Schema, aim: Aim) -> set[str | None]:
    return {want.attribute for want in spec.needs[aim.need].wants} if aim.need else {aim.key}


def _held_concepts(domain: Domain, conversation: Conversation, phrase: Phrase) -> list[str]:
    """What the phrase names among the preferences: by its concept or a kindred one, or by their own words."""
    held, spec = [*conversation.preferences, *conversation.parked], domain.spec
    if phrase.aim.concept == IT:
        return [preference.text for preference in conversation.latest]
    keys = _bears_on(spec, phrase.aim)
    wholes = [aim for aim in phrase.aims if not aim.value and not (aim.key and spec.attributes[aim.key].type == "set")]
    kindred = [phrase.aim, *(aim for aim in wholes if _bears_on(spec, aim) & keys)]
    named = [aim.concept for aim in kindred if any(touches(spec, preference, aim.concept) for preference in held)]
    if phrase.aim.need and not named:
        named = [preference.text for preference in held if preference.attributes and preference.attributes <= keys]
    said = {stem(word) for word in phrase.words if frequency(word) < PLAIN_WORD + 1}
    loose = [preference.text for preference in held if preference.need or not preference.constraints]
    return [*named[:1], *(text for text in loose if said and said <= set(map(stem, words(text))))]


def _figure_doubt(domain: Domain, phrase: Phrase) -> Pending | None:
    """A figure whose attribute isn't clear is asked about, with the likeliest on offer."""
    figure = next((figure for figure in phrase.scan.figures_in(phrase.places) if not figure.rough), None)
    if figure is None or counts_unknown(phrase) or phrase.names("value"):
        return None
    fitting = {measure.key: measure for measure in domain.scanner.measures.all_of(figure, UNNAMED)}
    key = next((aim.key for aim in phrase.aims if aim.key in fitting), next(iter(fitting), None))
    bounds = tuple(filter(None, limits(domain, fitting[key], phrase.aim.way))) if key else ()
    wanted = (Preference(text=phrase.text, constraints=bounds),) if bounds else ()
    return Pending(kind="doubt", attribute=key, wanted=wanted, words=phrase.text)


def _with_doubted_figure(domain: Domain, conversation: Conversation, phrase: Phrase) -> Phrase:
    """After "32 of what?", the answer "memory" is read as "32 memory". "Something light" is a new wish."""
    pending = conversation.pending
    if not pending or pending.kind != "doubt" or phrase.scan.figures or not phrase.aim.key:
        return phrase
    if phrase.names("more", "less") and not phrase.names("attribute"):
        return phrase
    scan = domain.scanner.scan(f"{pending.words} {phrase.text}")
    way = Way.ABOUT if phrase.aim.way == Way.NONE else phrase.aim.way
    aims, places = (Aim(phrase.aim.concept, way),), range(len(scan.tokens))
    whole = replace(phrase, do=Do.WANT, aims=aims, scan=scan, places=places, figures=tuple(scan.figures))
    return whole if measured(domain, whole) else phrase


def _is_doubtful(domain: Domain, phrase: Phrase) -> bool:
    """A unit settles what a figure measures. With no word beside it and no topic, only its size would."""
    if not (found := measured(domain, phrase)):
        return not (phrase.sure or is_bare_name(phrase))
    figure, measure = found
    beside = phrase.scan.words(range(max(phrase.places.start - 1, 0), phrase.places.stop))
    alone = not any(word.isalpha() for word in beside)
    return not figure.unit and measure.key != phrase.topic and (alone or not phrase.sure)


def _doubt(domain: Domain, phrase: Phrase, guess: Preference | None) -> Pending | None:
    """What to ask about a wish that can't be recorded as it stands; None where it is free text."""
    aim = phrase.aim
    if aim.concept != UNKNOWN and (about_a_figure := _figure_doubt(domain, phrase)):
        return about_a_figure
    if guess or aim.concept == IT:
        return Pending(kind="doubt", wanted=(guess,) if guess else (), words=phrase.text)
    return Pending(kind="attribute", attribute=aim.key) if aim.key and not counts_unknown(phrase) else None


def _note_unstocked(domain: Domain, phrase: Phrase, edits: Edits) -> bool:
    """Whether the phrase names a brand that isn't stocked. The nearest sort of thing is then offered."""
    names = outside_names(phrase)
    edits.unstocked += names
    if names and phrase.aim.way != Way.LOW and (alike := lookalike(domain, phrase)):
        edits.doubt = Pending(kind="doubt", wanted=(alike,))
    return bool(names)


def _want(domain: Domain, phrase: Phrase, anchor: str | None, edits: Edits) -> None:
    preference, aim = wish(domain, phrase, anchor), phrase.aim
    if (found := measured(domain, phrase)) and is_foreign(domain, found[0], found[1].key):
        edits.foreign_currency = True
        if found[1].strangeness > WITHOUT_UNIT and domain.spec.currency:  # no price is anywhere near it
            return
    described = phrase.do == Do.LIKE and preference is not None
    if aim.key == "brand" and not described and _note_unstocked(domain, phrase, edits) and not preference:
        return
    if preference and not _is_doubtful(domain, phrase):
        edits.wanted.append(preference)
        edits.extreme = preference if aim.way in (Way.MOST, Way.LEAST) and preference.vague else edits.extreme
    elif doubt := _doubt(domain, phrase, preference):
        edits.doubt = doubt
    else:
        edits.wanted.append(free_text(phrase))


def _as_correction(domain: Domain, conversation: Conversation, wanted: list[Preference]) -> list[Preference]:
    """A type that a message names alone takes the place of the type that was asked for before."""
    if len(wanted) != 1 or wanted[0].need or wanted[0].vague or wanted[0].weight < 1:
        return wanted
    types = [c for c in wanted[0].constraints if domain.spec.attributes[c.attribute].defining]
    clash = any(contradict(domain.spec, new, old) for new in types for old in conversation.musts)
    return [wanted[0].model_copy(update={"strength": "must"})] if clash else wanted


def _is_needless(doubt: Pending, wanted: Sequence[Preference], phrases: Sequence[Phrase]) -> bool:
    """Beside other notes, one unsure word is most often nothing, and unsure words that echo a wish are that wish."""
    unsure = words(doubt.words)
    telling = {stem(word) for word in unsure if frequency(word) < PLAIN_WORD + 1}
    echoes = bool(telling) and any(telling <= set(map(stem, words(one.text))) for one in wanted)
    described = not doubt.words and bool(doubt.wanted) and len(wanted) > 1  # so a lookalike needn't be offered
    echoes |= any(guess.attributes & one.attributes for guess in doubt.wanted for one in wanted)
    return echoes or described or (len(unsure) == 1 and len(phrases) > 1)


def _settled_for(domain: Domain, conversation: Conversation, phrase: Phrase) -> Preference | None:
    """A lower step that will do, as in "read-only is fine". It lowers the bar, and doesn't take it away."""
    key, attribute = phrase.aim.key, domain.spec.attributes.get(phrase.aim.key or "")
    values = [aim.value for aim in map(Aim, phrase.names("value")) if aim.key == key and aim.value]
    if not attribute or not attribute.ordered or attribute.better != "higher" or not values:
        return None
    order = list(attribute.values)
    floors = [c.keys[0] for p in conversation.preferences for c in p.constraints if (c.attribute, c.op) == (key, ">=")]
    lower = bool(floors) and 0 < order.index(values[0]) < max(map(order.index, floors))
    return (
        wish(domain, replace(phrase, do=Do.WANT, aims=(Aim(f"{key}={values[0]}", Way.HIGH),)), None) if lower else None
    )


def edits_in(domain: Domain, conversation: Conversation, phrases: Sequence[Phrase], anchor: str | None) -> Edits:
    edits = Edits()
    for phrase in (_with_doubted_figure(domain, conversation, one) for one in phrases):
        held = _held_concepts(domain, conversation, phrase) if phrase.do in edits.named else []
        if phrase.do == Do.LIKE and not wish(domain, phrase, anchor) and len(phrases) > 1:
            continue  # a brand that only illustrates the other wishes
        if phrase.do in WANTING or (phrase.do == Do.RAISE and not held):
            _want(domain, phrase, anchor, edits)
        elif phrase.do == Do.DROP and held and (lesser := _settled_for(domain, conversation, phrase)):
            edits.wanted.append(lesser)
        elif phrase.do in edits.named:
            named = phrase.names("attribute", "more", "less", "value", "need") or len(phrases) == 1
            unheld = [phrase.aim.concept] if (phrase.aim.key or phrase.aim.need) and phrase.sure and named else []
            edits.named[phrase.do] += held or unheld
    guesses = edits.doubt.wanted if edits.doubt else ()
    implied = {constraint for preference in conversation.preferences for constraint in preference.constraints}
    if guesses and all(implied.issuperset(guess.constraints) for guess in guesses) and len(phrases) > 1:
        edits.doubt = None
    elif any(restates(guess, old) for guess in guesses for old in (*conversation.preferences, *conversation.parked)):
        edits.wanted, edits.doubt = [*edits.wanted, *guesses], None
    edits.named[Do.DROP] += outgrown(domain, conversation, edits.wanted)
    edits.wanted = _as_correction(domain, conversation, edits.wanted)
    return replace(edits, doubt=None) if edits.doubt and _is_needless(edits.doubt, edits.wanted, phrases) else edits
