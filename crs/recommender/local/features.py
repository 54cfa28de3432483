"""What a clause says outright: the constraints that its names and figures give."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from crs.catalog.constraint import Constraint, Op
from crs.recommender.domain import Domain
from crs.recommender.local import english
from crs.recommender.local.clauses import Clause
from crs.recommender.local.degrees import graded, qualifies
from crs.recommender.local.figures import Figure, Measures, bounds, direction_of
from crs.recommender.local.lexicon import Mention, Sense
from crs.recommender.local.stance import about_item, negated, strength
from crs.recommender.local.tokens import content, frequency
from crs.recommender.types import Conversation, Preference

COMMON_BRAND = 4.2  # a brand that is also this frequent a word, as Giant is, needs some sign of being a name


@dataclass(frozen=True)
class Stated:
    start: int  # in the clause's words
    end: int
    preference: Preference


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

    def __init__(self, measures: Measures, conversation: Conversation, clause: Clause) -> None:
        self.measures, self.conversation, self.clause = measures, conversation, clause
        self.domain: Domain = measures.domain
        self.attributes = self.domain.spec.attributes
        pending = conversation.pending
        self.topic = pending.attribute if pending and pending.attribute else conversation.topic
        self.describes = conversation.current is not None and about_item(clause)
        self.found = Features()

    def _state(self, span: Mention | Figure, constraints: Sequence[Constraint], outright: bool) -> None:
        firmness = strength(self.clause, outright)
        wish = Preference(text="", constraints=tuple(constraints), strength=firmness)
        self.found.stated.append(Stated(span.start, span.end, wish))

    def _figure(self, figure: Figure, since: int, mentions: Sequence[Mention]) -> None:
        clause, words = self.clause, self.clause.words
        nearest = sorted(
            mentions, key=lambda m: m.start - figure.end if m.start >= figure.end else figure.start - m.end + 0.5
        )
        named = [key for mention in nearest for key in mention.attributes]
        if self.measures.money and clause.says(english.SPENDING):
            named.append(self.measures.money)
        before, after = " ".join(words[since : figure.start]), " ".join(words[figure.end :])
        inner = " ".join(words[figure.start : figure.end]).split()
        beside = next((m for m in mentions if figure.end <= m.start <= figure.end + 1), None)
        denied = negated(clause, figure.start, figure.end)
        direction = ">=" if "+" in inner else direction_of(before, after, denied)
        direction = direction or (direction_of("", " ".join(words[beside.end :]), denied) if beside else None)
        rough = clause.says(english.ROUGHLY) and direction is None
        if figure.spelled and not figure.unit and figure.amounts[0] < 100 and not (beside and direction):
            return
        counts = not figure.unit and not beside and content(words[figure.end : figure.end + 1]) and not direction
        alone = len(content(words)) <= 1 and not clause.says(english.PERSONAL)
        measured = self.measures.measure(figure, named, self.topic, bool(direction) or rough or alone)
        if measured is None or counts:
            return
        key, amounts = measured
        money = key == self.measures.money
        if not (money and figure.unit) and key not in named and clause.says(english.PERSONAL):
            return
        if words[0] in ("i", "im") and "weigh" in words[:3]:
            return
        if (denied or self.describes) and direction is None and not money:
            if self.describes or clause.says(english.LACKING):  # "8 isn't enough" complains of the attribute
                return
            self._state(figure, [Constraint(attribute=key, op="!=", value=amounts[0])], outright=False)
            return
        foreign = english.CURRENCIES.get(figure.unit, self.domain.spec.currency) != self.domain.spec.currency
        self.found.foreign_currency |= money and foreign
        outright = bool(direction) or (not rough and (money or len(amounts) == 2))
        self._state(figure, bounds(key, self.attributes[key], amounts, direction), outright)

    def _is_name(self, mention: Mention) -> bool:
        words, token = self.clause.words, self.clause.tokens[mention.start]
        if mention.end - mention.start > 1 or frequency(token.word) < COMMON_BRAND:
            return True
        capital = self.clause.message[token.start].isupper() and (mention.start > 0 or len(words) == 1)
        after = words[mention.end : mention.end + 1]
        product = any(m.start == mention.end and m.of("product") for m in self.clause.mentions)
        introduced = words[mention.start - 1] in ("by", "from", "any", "got", "a", "an", "no", "not", "like", "but")
        return capital or (introduced and not content(after)) or (product and token.word not in english.GRADES)

    def _outright(self, mention: Mention, key: str) -> bool:
        """A defining value is a must when it names the product, and a wish when it only sets the scene."""
        words = self.clause.words
        if not self.attributes[key].defining and key != "brand":
            return False
        if any(self.attributes[key].values[sense.value].accepts for sense in mention.of("value") if sense.key == key):
            return True
        setting = not english.PREPOSITIONS.isdisjoint(words[max(mention.start - 2, 0) : mention.start])
        setting = setting and not {"looking", "a", "an"} & set(words[max(mention.start - 3, 0) : mention.start])
        return key == "brand" or self.attributes[key].type == "flag" or not setting

    def _flag(self, mention: Mention, sense: Sense) -> None:
        denied = negated(self.clause, mention.start, mention.end)
        if self.describes and not denied and not self.clause.says(english.HEDGED):
            return
        wanted = (sense.kind != "opposite") != (denied and not self.describes)
        outright = not self.describes and (denied or self._outright(mention, sense.key))
        self._state(mention, [Constraint(attribute=sense.key, op="==", value=wanted)], outright)

    def _values(self, mention: Mention, senses: Sequence[Sense]) -> None:
        keys = list(dict.fromkeys(sense.key for sense in senses))
        key = next((key for key in keys if key in self.found.bare or key == self.topic), keys[0])
        attribute, values = self.attributes[key], tuple(dict.fromkeys(s.value for s in senses if s.key == key))
        denied = negated(self.clause, mention.start, mention.end)
        if self.describes and not denied:
            return
        denied = denied and not self.describes
        if key == "brand" and not denied and not self._is_name(mention):
            return
        before, after = " ".join(self.clause.words[: mention.start]), " ".join(self.clause.words[mention.end :])
        op: Op
        if attribute.type == "set":
            op, values = "lacks" if denied else "has", values[:1]
        elif attribute.ordered and not denied and (before.endswith("least") or english.AT_LEAST_AFTER.match(after)):
            op, values = ">=", values[:1]
        else:
            op = ("!=" if denied else "==") if len(values) == 1 else ("not in" if denied else "in")
        constraint = Constraint(attribute=key, op=op, value=values if op in ("in", "not in") else values[0])
        self._state(mention, [constraint], denied or (not self.describes and self._outright(mention, key)))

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
            elif (outside := mention.of("outside")) and self._is_name(mention):
                found.unstocked.append(outside[0].key)
        settled = {key for stated in found.stated if not stated.preference.need for key in stated.preference.attributes}
        for degree in graded(self.domain, self.conversation, clause, ranked, self.topic if not found.stated else None):
            if degree.key in settled:
                continue
            settled.add(degree.key)
            if degree.preference:
                found.stated.append(Stated(degree.start, degree.end, degree.preference))
            elif degree.tolerated:
                found.tolerated.append(degree.key)
            if not degree.bare:
                found.bare = [key for key in found.bare if key != degree.key]
            found.named += [degree.key] * (degree.key not in found.named)
        found.stated.sort(key=lambda stated: stated.start)
        return found
