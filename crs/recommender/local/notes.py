"""The passages of a message gathered into one Reading."""

from collections.abc import Sequence

from crs.recommender.domain import Domain
from crs.recommender.local import cues, english
from crs.recommender.local.clauses import Clause
from crs.recommender.local.combine import combined, held_by
from crs.recommender.local.degrees import middle
from crs.recommender.local.meanings import SURE
from crs.recommender.local.pieces import Said
from crs.recommender.local.stance import about_item
from crs.recommender.local.tokens import content, frequency, plain_words
from crs.recommender.types import Ask, Conversation, Preference, Reading, Tone

ASKED_ABOUT = 0.5  # a question is answered from a need only at this score, since a wrong answer is worse than none
BESIDE_A_QUESTION = 0.7  # the least weight of a wish that is kept from a message that mainly asks
FREE_TEXT = 0.3  # how near to the schema an unexplained wish must come to be kept
SHORT_MESSAGE = 12  # words; in a longer one, unexplained words are a wish only when they are worded as one
REAL_WORD = 2.0  # on the Zipf scale
ABOUT_ONE = (Ask.QUESTION, Ask.REVISIT, Ask.CHOOSE, Ask.ANOTHER)
NOTHING_MORE = {Ask.YES, Ask.NO, Ask.UNCLEAR, Ask.COURTESY, Ask.OFF_TOPIC}  # a plain yes or no outranks these
# When passages ask for different things, the earliest of these stands.
PRECEDENCE = (
    *(Ask.REVEAL, Ask.COMPARE, Ask.VERDICT, Ask.RECAP, Ask.EXPLAIN, Ask.CHOOSE, Ask.REVISIT, Ask.QUESTION),
    *(Ask.ANOTHER, Ask.SEARCH, Ask.HELP, Ask.PASS, Ask.NO, Ask.YES, Ask.OFF_TOPIC, Ask.UNCLEAR, Ask.GREETING),
    Ask.COURTESY,
)


class Notes:
    def __init__(self, domain: Domain, conversation: Conversation, message: Clause) -> None:
        self.domain, self.conversation, self.message = domain, conversation, message
        self.asks: list[Ask] = []
        self.wanted: list[Preference] = []
        self.tests: list[Preference] = []
        self.edits: dict[str, list[str]] = {"drops": [], "raises": [], "lowers": []}
        self.topics: list[str] = []
        self.terms: list[str] = []
        self.unstocked: list[str] = []
        self.foreign_currency = False

    def take(self, ask: Ask, said: Sequence[Said]) -> None:
        before = self._size()
        for part in said:
            self.unstocked += part.features.unstocked
            if ask in (Ask.QUESTION, Ask.EXPLAIN, Ask.COMPARE, Ask.VERDICT):
                self._asked(ask, part)
            elif ask in (Ask.SEARCH, Ask.ANOTHER):
                self._wished(ask, part)
        telling = any(part.unexplained or part.features.named or part.clause.figures for part in said)
        if ask == Ask.SEARCH and self._size() == before and not any(part.features.unstocked for part in said):
            ask = Ask.UNCLEAR if telling and said[0].clause.mood != "request" else ask
            praise = about_item(said[0].clause) and not english.GOOD.isdisjoint(said[0].clause.words)
            ask = Ask.COURTESY if praise and english.NEGATORS.isdisjoint(said[0].clause.words) else ask
            self.topics += [key for part in said for key in part.features.named]
        self.asks.append(ask)

    def _size(self) -> int:
        return len(self.wanted) + sum(map(len, self.edits.values()))

    def _asked(self, ask: Ask, part: Said) -> None:
        clause, features, attributes = part.clause, part.features, self.domain.spec.attributes
        terms = [sense.key for mention in clause.mentions for sense in mention.of("term")[:1]]
        self.terms += terms if ask == Ask.EXPLAIN or not (part.named or features.named) else []
        open_question = ask != Ask.QUESTION or clause.says(cues.ASKS_AMOUNT)
        guessed = [match.preference for match in part.guessed if match.score >= ASKED_ABOUT and not terms]
        for preference in (*part.named, *guessed):
            key = preference.constraints[0].attribute
            amount = attributes[key].type not in ("flag", "set") and (key in features.bare or open_question)
            if preference.relative or ((amount or ask == Ask.EXPLAIN) and not preference.need):
                self.topics.append(key)
            else:
                self.tests.append(preference)
        tested = {key for test in self.tests for key in test.attributes}
        incidental = features.bare if guessed and not part.named else []  # the "screen" of "can I write on the screen?"
        self.topics += [key for key in features.named if key not in tested and key not in incidental]
        if not (part.named or features.named or guessed):
            if clause.says(cues.ASKS_PRICE) and "price" in attributes:
                self.topics.append("price")
            elif clause.says(cues.ASKS_OVERVIEW) and not part.unexplained and ask == Ask.QUESTION:
                self.topics += attributes
            elif clause.says(cues.ASKS_FIT) and ask == Ask.QUESTION:
                self.tests += self.conversation.preferences

    def _wished(self, ask: Ask, part: Said) -> None:
        clause, conversation = part.clause, self.conversation
        held = [*conversation.preferences, *conversation.parked]
        remark = conversation.current is not None and about_item(clause) and english.NEGATORS.isdisjoint(clause.words)
        remark = remark and "too" not in clause.words and not english.POINTERS.isdisjoint(clause.words[:3])
        guessed = [match.preference for match in part.guessed if not remark]
        self.foreign_currency |= part.features.foreign_currency
        self.edits["drops"] += [*part.features.tolerated, *(p.need for p in part.denied if p.need)]
        if clause.role != "wants":
            keys = held_by(self.domain, held, part)
            if not keys and clause.role == "drops" and not part.unexplained and conversation.pending is None:
                keys = [conversation.topic] if conversation.topic and "that" in clause.words else []
            self.edits[clause.role] += keys
            if clause.role != "raises":
                self.wanted += [p for p in part.named if clause.figures and not p.vague and clause.role == "lowers"]
                return
        if bounded := self._bounded(part):
            self.wanted[-1] = bounded
            return
        self.wanted += [*part.named, *guessed]
        if conversation.pending and conversation.pending.kind == "priority":
            self.edits["raises"] += [key for key in held_by(self.domain, conversation.parked, part) if not part.named]
        if ask == Ask.SEARCH and not remark and part.on_topic >= FREE_TEXT and clause.role == "wants":
            plain = len(self.message.words) <= SHORT_MESSAGE or clause.says(cues.WISHING)
            loose = [text for text in part.unexplained if plain and _is_wish(text) and not clause.references]
            self.wanted += [Preference(text=text, weight=0.6) for text in loose if not self.unstocked]

    def _bounded(self, part: Said) -> Preference | None:
        """The wish before, held to a middle range, if this clause is the "but not too much" that follows it."""
        last, words = self.wanted[-1] if self.wanted else None, part.clause.words
        if not last or not last.vague or part.named or words[0] not in english.NEGATORS or "for" in words:
            return None
        key = last.constraints[0].attribute
        elsewhere = any(key not in match.preference.attributes and match.score >= SURE for match in part.guessed)
        taste = self.domain.spec.attributes[key].better is None
        if elsewhere or part.features.named or not (taste or {"too", "overly", "super"} & set(words)):
            return None
        update = {"text": f"{last.text}, {part.clause.text()}", "constraints": middle(self.domain, key), "vague": False}
        return last.model_copy(update=update) if update["constraints"] else None

    def _by_place(self) -> list[str]:
        """The parked preferences that "the first two" or "1 and 3" picks."""
        parked, words = self.conversation.parked, self.message.words
        places = [english.ORDINALS[word] for word in words if word in english.ORDINALS]
        places += [int(word) - 1 for word in words if word in tuple("123456789")]
        count = next((int(english.NUMBER_WORDS[word]) for word in words if word in ("two", "three")), 0)
        if count and places[:1] in ([0], [-1]):
            places = list(range(count) if places[0] == 0 else range(-count, 0))
        plain = all(word in english.EMPTY_WORDS or word in english.ORDINALS or len(word) < 6 for word in words)
        return [parked[at].text for at in places if plain and -len(parked) <= at < len(parked)]

    def _ask(self, items: Sequence[str]) -> Ask:
        pending, asks = self.conversation.pending, set(self.asks)
        if pending and pending.kind == "which" and pending.about and items and not self.wanted:
            return (
                pending.about
                if asks <= {Ask.REVISIT, Ask.SEARCH, Ask.UNCLEAR, Ask.CHOOSE}
                else min(asks, key=PRECEDENCE.index)
            )
        ends = {*self.message.words[:1], *self.message.words[-2:]}
        given = {ask for ask, words in ((Ask.YES, english.YES), (Ask.NO, english.NO)) if ends & words}
        if pending and len(given) == 1 and not self._size() and asks <= NOTHING_MORE:
            return given.pop()
        if self._size():
            asks -= {Ask.CHOOSE, Ask.REVISIT} if self.wanted else set()
        elif len(asks) > 1:
            asks -= {Ask.SEARCH} if asks & {Ask.YES, Ask.NO, Ask.PASS, Ask.GREETING} and not self.unstocked else set()
        if Ask.ANOTHER in asks and not (self.tests or self.topics):
            asks -= {Ask.QUESTION}
        if Ask.COURTESY in asks and Ask.YES in asks and pending is None:
            asks -= {Ask.YES}
        return min(asks, key=PRECEDENCE.index, default=Ask.UNCLEAR)

    def _tone(self) -> Tone | None:
        if self.message.says(cues.SIMPLER):
            return "guided"
        return "technical" if self.message.says(cues.MORE_TECHNICAL) else None

    def reading(self) -> Reading:
        conversation, references = self.conversation, self.message.references
        pending = conversation.pending
        if pending and pending.kind == "priority" and not self.message.mentions and (picked := self._by_place()):
            return Reading(Ask.SEARCH, raised=tuple(picked))
        items = list(dict.fromkeys(item for reference in references for item in reference.items))
        ask, tone = self._ask(items), self._tone()
        if tone and not self.message.mentions:
            return Reading(Ask.EXPLAIN if tone == "guided" else Ask.COURTESY, tone=tone)
        if ask == Ask.COMPARE and len(items) == 1 and conversation.current:
            items = list(dict.fromkeys([*items, conversation.current])) if items != [conversation.current] else []
        if ask == Ask.REVISIT and not items and len(conversation.shown) > 1:
            items = [conversation.shown[-2]]
        if ask == Ask.QUESTION and pending and pending.kind == "which" and not (self.topics or self.tests):
            self.topics += filter(None, [conversation.topic])  # what was asked before the item was settled
        if ask == Ask.EXPLAIN and not (self.terms or self.topics or self.tests) and not content(self.message.words)[1:]:
            self.topics += filter(None, [pending.attribute if pending else conversation.topic])
        dropped = set(self.edits["drops"])
        wanted = combined(self.domain, [p for p in self.wanted if p.weight == 1 or dropped.isdisjoint(p.attributes)])
        if ask not in (Ask.SEARCH, Ask.ANOTHER):  # the talk around a question shouldn't change the item on a guess
            wanted = [
                p
                for p in wanted
                if p.weight >= BESIDE_A_QUESTION or (not p.constraints and self.message.says(cues.WISHING))
            ]
        return Reading(
            ask,
            wanted=tuple(wanted),
            dropped=_once(self.edits["drops"]),
            raised=_once(self.edits["raises"]),
            lowered=_once(self.edits["lowers"]),
            items=tuple(items),
            ambiguous=len(references) == 1 and references[0].ambiguous and len(items) > 1 and ask in ABOUT_ONE,
            topics=_once(self.topics),
            tests=tuple(dict.fromkeys(self.tests)),
            terms=_once(self.terms),
            unstocked=_once(self.unstocked),
            foreign_currency=self.foreign_currency,
            tone=tone,
        )


def _once(keys: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(keys))


def _is_wish(text: str) -> bool:
    words = plain_words(text)
    real = [word for word in words if content([word]) and frequency(word) >= REAL_WORD]
    return 0 < len(real) <= 4 and len(words) <= 9 and english.NEGATORS.isdisjoint(words[:3])
