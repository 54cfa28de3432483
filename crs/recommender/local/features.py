"""What a clause says outright: the constraints that its names and figures give."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from crs.catalog.constraint import Constraint, Op
from crs.recommender.domain import Domain
from crs.recommender.local import cues, english
from crs.recommender.local.brands import is_name, unlisted_brands
from crs.recommender.local.clauses import Clause
from crs.recommender.local.degrees import everyday, graded, qualifies
from crs.recommender.local.figures import Figure, Measures, bounds, direction_of
from crs.recommender.local.lexicon import Mention, Sense
from crs.recommender.local.stance import about_item, answers_no, denial, negated, strength
from crs.recommender.local.tokens import Span, content
from crs.recommender.types import Conversation, Preference

OLDEST = 100  # a bare figure under this, among other words, may be an age
FEW_WORDS = 5


@dataclass(frozen=True)
class Stated(Span):
    preference: Preference
    weak: bool = False  # only an attribute's name or an everyday adjective, which a need's words may hold by chance


@dataclass
class Features:
    stated: list[Stated] = field(default_factory=list)
    named: list[str] = field(default_factory=list)  # keys of every attribute that the clause names
    bare: list[str] = field(default_factory=list)  # those named with no value and no degree
    tolerated: list[str] = field(default_factory=list)  # those whose bad end "is fine"
    unstocked: list[str] = field(default_factory=list)
    foreign_currency: bool = False


class FeatureReader:
    """Reads one clause."""

    def __init__(self, measures: Measures, conversation: Conversation, clause: Clause, earlier: str | None) -> None:
        """`earlier` is the attribute that the clause before named, if it named one."""
        self.measures, self.conversation, self.clause = measures, conversation, clause
        self.domain: Domain = measures.domain
        self.attributes = self.domain.spec.attributes
        pending = conversation.pending
        self.at_hand = earlier or (pending.attribute if pending else None)
        self.topic = self.at_hand or conversation.topic
        self.describes = conversation.current is not None and about_item(clause)
        self.recalls = clause.says(cues.PAST)
        self.personal: set[str] = set()  # attributes named only to describe the player
        self.found = Features()

    def _state(self, span: Mention | Figure, constraints: Sequence[Constraint], outright: bool) -> None:
        firmness = strength(self.clause, span.start, outright)
        wish = Preference(text="", constraints=tuple(constraints), strength=firmness)
        self.found.stated.append(Stated(span.start, span.end, wish))

    def _figure(self, figure: Figure, since: int, mentions: Sequence[Mention]) -> None:
        clause, words = self.clause, self.clause.words
        nearest = sorted(
            mentions, key=lambda m: m.start - figure.end if m.start >= figure.end else figure.start - m.end + 0.5
        )
        named = [key for mention in nearest for key in mention.attributes]
        if self.measures.money and not english.SPENDING.isdisjoint(words):
            named.append(self.measures.money)
        before, after = " ".join(words[since : figure.start]), " ".join(words[figure.end :])
        inner = words[figure.start : figure.end]
        beside = next((m for m in mentions if figure.end <= m.start <= figure.end + 1), None)
        # "No heavier than" and "don't want to pay over" deny the direction, however far off the "no" stands.
        denied = sum(word in english.NEGATORS for word in words[since + answers_no(words) : figure.start]) % 2 == 1
        direction = ">=" if "+" in inner else direction_of(before, after, denied)
        direction = direction or (direction_of("", " ".join(words[beside.end :]), denied) if beside else None)
        improves = after.startswith(("or better", "or faster"))  # which way that is depends on the attribute
        direction = None if improves else direction
        rough = clause.says(cues.ROUGHLY) and direction is None
        if figure.spelled and not figure.unit and figure.amounts[0] < 100 and not (beside and direction):
            return
        counts = not figure.unit and not beside and content(words[figure.end : figure.end + 1]) and not direction
        alone = (
            not content(words[: figure.start] + words[figure.end :]) and not denied and not clause.says(cues.PERSONAL)
        )
        alone = alone and (figure.amounts[0] >= OLDEST or len(clause.message[:40].split()) == 1)
        measured = self.measures.measure(figure, named, self.topic, bool(direction) or rough or alone)
        if words[0] in ("i", "im", "weigh") and "weigh" in words[:3] and direction is None:
            self.personal.update(named)
            return
        if measured is None or counts or self.recalls:
            return
        key, amounts = measured
        money = key == self.measures.money
        if not (money and figure.unit) and key not in named and clause.says(cues.PERSONAL):
            return
        if (denied or self.describes) and direction is None and not money:
            if self.describes or clause.says(cues.LACKING):  # "8 isn't enough" complains of the attribute
                return
            self._state(figure, [Constraint(attribute=key, op="!=", value=amounts[0])], outright=False)
            return
        foreign = english.CURRENCIES.get(figure.unit, self.domain.spec.currency) != self.domain.spec.currency
        self.found.foreign_currency |= money and foreign
        if self.attributes[key].better == "higher" and direction == "<=" and key not in named:
            direction = None  # "for trips of up to 10 miles" says how much it must manage
        if self.attributes[key].better == "higher" and direction is None:  # more would do no harm
            amounts = amounts[:1] if key in named else amounts[-1:]
        outright = bool(direction) or improves or (not rough and (money or len(amounts) == 2))
        self._state(figure, bounds(key, self.attributes[key], amounts, direction), outright and not figure.rough)

    def _outright(self, mention: Mention, key: str) -> bool:
        """A defining value is a must when it names the product, and a wish when it only sets the scene."""
        words = self.clause.words
        if not self.attributes[key].defining and key != "brand":
            return False
        if any(self.attributes[key].values[sense.value].accepts for sense in mention.of("value") if sense.key == key):
            return True
        remark = self.conversation.shown and self.clause.mood == "statement" and len(words) > FEW_WORDS
        if remark and not (self.clause.says(cues.REQUIRING) or self.clause.says(cues.PERSONAL)):
            return False  # talk about what is on screen names kinds without asking for them
        setting = not english.PREPOSITIONS.isdisjoint(words[max(mention.start - 2, 0) : mention.start])
        setting = setting and not {"looking", "a", "an"} & set(words[max(mention.start - 3, 0) : mention.start])
        if words[mention.end : mention.end + 1] in (["is"], ["are"]):  # a remark on it, which may not be kind
            return False
        return key == "brand" or self.attributes[key].type == "flag" or not setting

    def _refused(self, mention: Mention, key: str) -> bool | None:
        """Whether a value is unwanted; None when the clause only talks about it."""
        distance = denial(self.clause, mention.start, mention.end)
        reach = 1 if self.attributes[key].defining or key == "brand" else 0
        if (self.recalls and distance is None) or (distance or 0) > reach:
            return None
        if self.describes:  # "it has no rack" asks for one, and "it's for the road" corrects what was said
            corrects = self.attributes[key].defining and not self._true_of_item(mention, key)
            return False if distance is not None or corrects else None
        return distance is not None

    def _true_of_item(self, mention: Mention, key: str) -> bool:
        cell = self.domain.catalog.item(self.conversation.current or "").attributes.get(key)
        return cell is True or any(sense.value == cell for sense in mention.of("value"))

    def _flag(self, mention: Mention, sense: Sense) -> None:
        if (denied := self._refused(mention, sense.key)) is None:
            return
        wanted = (sense.kind != "opposite") != denied
        outright = denied or self._outright(mention, sense.key)
        self._state(mention, [Constraint(attribute=sense.key, op="==", value=wanted)], outright)

    def _values(self, mention: Mention, senses: Sequence[Sense]) -> None:
        keys = list(dict.fromkeys(sense.key for sense in senses))
        key = next((key for key in keys if key in self.found.bare or key == self.topic), keys[0])
        attribute, values = self.attributes[key], tuple(dict.fromkeys(s.value for s in senses if s.key == key))
        if (denied := self._refused(mention, key)) is None:
            return
        if key == "brand" and not denied and not is_name(self.clause, mention):
            return
        before, after = " ".join(self.clause.words[: mention.start]), " ".join(self.clause.words[mention.end :])
        op: Op
        if attribute.type == "set":
            op, values = "lacks" if denied else "has", values[:1]
        elif attribute.ordered and not denied and (before.endswith("least") or cues.AT_LEAST_AFTER.match(after)):
            op, values = ">=", values[:1]
        else:
            op = ("!=" if denied else "==") if len(values) == 1 else ("not in" if denied else "in")
        constraint = Constraint(attribute=key, op=op, value=values if op in ("in", "not in") else values[0])
        self._state(mention, [constraint], denied or self._outright(mention, key))

    def _need(self, mention: Mention, key: str) -> None:
        if not negated(self.clause, mention.start, mention.end):
            self.found.stated.append(Stated(mention.start, mention.end, self.domain.need(key, "")))

    def read(self) -> Features:
        clause, found = self.clause, self.found
        mentions = [mention for mention in clause.mentions if qualifies(clause, mention)]
        found.named = list(dict.fromkeys(key for mention in mentions for key in mention.attributes))
        found.bare = [sense.key for mention in mentions for sense in mention.of("attribute")]
        for at, figure in enumerate(clause.figures):
            self._figure(figure, clause.figures[at - 1].end if at else 0, mentions)
        ranked = []
        for mention in mentions:
            flags = [s for s in mention.of("attribute", "opposite") if self.attributes[s.key].type == "flag"]
            short = len(clause.words) <= 4 and not found.named
            loose = [s for s in mention.of("loose") if s.key in found.bare or (s.key == self.topic and short)]
            if flags:
                self._flag(mention, flags[0])
            elif values := mention.of("value") or [s for s in loose if not self.attributes[s.key].ordered]:
                self._values(mention, values)
            elif mention.of("more", "less") or any(self.attributes[s.key].ranked for s in mention.of("attribute")):
                ranked.append(mention)
            elif needs := mention.of("need"):
                self._need(mention, needs[0].key)
            elif (outside := mention.of("outside")) and is_name(self.clause, mention):
                found.unstocked.append(outside[0].key)
        found.unstocked += unlisted_brands(clause) if not found.unstocked else []
        settled = {key for stated in found.stated if not stated.preference.need for key in stated.preference.attributes}
        for degree in graded(
            self.domain, self.conversation, clause, ranked, None if found.stated else self.topic, bool(self.at_hand)
        ):
            if degree.key in settled | self.personal:
                continue
            settled.add(degree.key)
            if degree.preference:
                weak = degree.bare or (degree.end - degree.start == 1 and everyday(clause.words[degree.start]))
                found.stated.append(Stated(degree.start, degree.end, degree.preference, weak))
            elif degree.tolerated:
                found.tolerated.append(degree.key)
            if not degree.bare:
                found.bare = [key for key in found.bare if key != degree.key]
            found.named += [degree.key] * (degree.key not in found.named)
        found.stated.sort(key=lambda stated: stated.start)
        return found
