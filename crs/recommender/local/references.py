"""Which shown items a message means: by place, by name, by nickname, or several at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from crs.catalog.constraint import Constraint
from crs.recommender.domain import Domain
from crs.recommender.local import cues, english
from crs.recommender.local.cues import spans
from crs.recommender.local.lexicon import Mention, Sense
from crs.recommender.local.tokens import PAUSE, STOPS, Span, content, frequency, is_number, plain_words
from crs.recommender.types import Conversation

COMMON = 4.0  # a title's word that is this frequent in English needs "the", or another of its words, beside it
_SINGULAR = english.STAND_INS - {"something", "anything", "thing", "type", "kind"} | english.NUMBERED
_NO_NICKNAME = frozenset(("correct", "right", "secret", "hidden", "target", "winning", "intended", "perfect", "next"))
_PICKING = frozenset(("with", "take", "pick", "choose", "select", "buy", "see", "show", "to"))
_LINKS = english.FUNCTION_WORDS | STOPS | {PAUSE, "please", "looks", "sounds", "seems", "better", "back", "versus"}


@dataclass(frozen=True)
class Reference(Span):
    items: tuple[str, ...]
    ambiguous: bool = False


class Finder:
    def __init__(self, domain: Domain, conversation: Conversation, words: list[str], mentions: list[Mention]) -> None:
        self.domain, self.conversation, self.shown = domain, conversation, conversation.shown
        self.words = [*words, ".", ".", "."]  # so that looking either way never runs off the end
        self.starts = {mention.start: mention for mention in mentions}
        self.named = {at for m in mentions if not m.of("outside") for at in range(m.start, m.end)}
        self.nouns = {word for name in (domain.spec.noun, domain.spec.plural) for word in plain_words(name)[-1:]}
        self.nouns |= _SINGULAR
        self.answering = conversation.pending is not None and conversation.pending.kind == "which"

    def _placed(self, start: int, end: int, place: int) -> Iterator[Reference]:
        end += self.words[end] in self.nouns
        if -len(self.shown) <= place < len(self.shown):
            yield Reference(start, end, (self.shown[place],))
        else:
            yield Reference(start, end, tuple(self.shown), ambiguous=True)

    def _by_place(self) -> Iterator[Reference]:
        words = self.words
        short = len(words) <= 6
        for at, word in enumerate(words[:-3]):
            before, after = words[at - 1], words[at + 1]
            number = float(word) if is_number(word) else english.NUMBER_WORDS.get(word, 0)
            suffixed = is_number(word) and after in ("st", "nd", "rd", "th")
            if at in self.named:
                continue
            if word in english.ORDINALS or suffixed:
                end = at + 1 + suffixed
                if words[end + 1] in english.UNITS and words[end + 1] != "in":  # "last two weeks"
                    continue
                if words[end] in ("two", "2", "three", "3") and word in ("first", "last"):
                    count = 2 if words[end] in ("two", "2") else 3
                    yield Reference(at, end + 1, tuple(self.shown[:count] if word == "first" else self.shown[-count:]))
                elif words[end] in self.nouns or (
                    words[end] in _LINKS
                    and (before in ("the", "your", "versus") or (word != "last" and (short or before in ("and", "or"))))
                ):
                    yield from self._placed(at - (before == "the"), end, english.ORDINALS.get(word, int(number) - 1))
            elif 1 <= number <= 20 and number % 1 == 0 and (after in _LINKS or after == "#" or len(content([after]))):
                paired = {before, after} & {"and", "or", "versus", "with"} and number <= len(self.shown)
                paired = (
                    paired and after in _LINKS and self._numbered(at + (2 if after in ("and", "or", "versus") else -2))
                )
                labelled = before in english.NUMBERED - {"no"} or (before == "no" and is_number(word))
                picked = before in _PICKING and after in STOPS and number <= len(self.shown) and is_number(word)
                if after not in english.UNITS and (
                    labelled or picked or (is_number(word) and paired) or (self.answering and short)
                ):
                    yield from self._placed(at - labelled, at + 1, int(number) - 1)

    def _numbered(self, at: int) -> bool:
        return at < len(self.words) and is_number(self.words[at]) and float(self.words[at]) <= len(self.shown)

    def _by_title(self) -> Iterator[Reference]:
        titles = {item: set(plain_words(self.domain.catalog.item(item).title)) for item in self.shown}
        words, at = self.words, 0
        while at < len(words) - 3:
            matching = [item for item, title in titles.items() if words[at] in title]
            if not matching or not words[at].isalpha() or words[at] in english.FUNCTION_WORDS:
                at += 1
                continue
            end = at + 1
            while narrower := [item for item in matching if words[end] in titles[item]]:
                matching, end = narrower, end + 1
            definite = words[at - 1] in ("the", "that", "this", "those", "these")
            own = [word for place, word in enumerate(words[at:end], at) if place not in self.named]
            if end - at > 1:
                meant = bool(own) or definite
            elif own:
                meant = len(own[0]) > 2 and (frequency(own[0]) < COMMON or (definite and words[end] in _LINKS))
            else:  # a brand alone asks for that brand, unless it is pointed at
                pointed = definite or self.answering or words[at - 1] in ("does", "is", "on", "take", "choose")
                meant = pointed and any(s.key == "brand" for s in self.starts.get(at, Mention(0, 0, ())).senses)
            if meant:
                yield self._one_of(at - definite, end + (words[end] in self.nouns), matching)
            at = end

    @staticmethod
    def _one_of(start: int, end: int, items: Sequence[str]) -> Reference:
        return Reference(start, end, tuple(items), ambiguous=len(items) > 1)

    def _having(self, sense: Sense, items: list[str]) -> list[str]:
        attribute, columns = self.domain.spec.attributes[sense.key], self.domain.columns
        if sense.kind in ("more", "less"):
            figures = columns.values[sense.key][[self.domain.catalog.rows[item] for item in items]]
            if len(items) < 2 or np.isnan(figures).all():
                return []
            extreme = np.nanmax(figures) if sense.kind == "more" else np.nanmin(figures)
            return [item for item, figure in zip(items, figures, strict=True) if figure == extreme]
        if attribute.type == "flag":
            test = Constraint(attribute=sense.key, op="==", value=sense.kind != "opposite")
        elif sense.kind == "value":
            test = Constraint(attribute=sense.key, op="has" if attribute.type == "set" else "==", value=sense.value)
        else:
            return []
        return [item for item in items if columns.holds(item, [test])]

    def _described(self, start: int, end: int) -> list[str] | None:
        """The shown items that fit some describing words; None when the words describe nothing."""
        items, at, described = list(self.shown), start, False
        while at < end and items:
            mention = self.starts.get(at)
            senses = mention.of("attribute", "more", "less", "opposite", "value") if mention else []
            if senses and self.words[at - 1] in english.HIGH | english.LOW and senses[0].kind == "attribute":
                senses = [Sense("more" if self.words[at - 1] in english.HIGH else "less", senses[0].key)]
            if (mention and mention.of("outside")) or self.words[at] in _NO_NICKNAME:
                return None
            if senses:
                fitting = {item for sense in senses for item in self._having(sense, items)}
                items, described = [item for item in items if item in fitting], True
            elif (stems := content([self.words[at]])) and self.words[at] not in english.GRADES | self.nouns:
                texts = {item: self.domain.catalog.item(item).description for item in items}
                items = [item for item in items if stems[0] in content(plain_words(texts[item]))] or items
                described = described or self.words[end] == "one"
            at = mention.end if mention else at + 1
        return items if described else None

    def _by_nickname(self) -> Iterator[Reference]:
        words = self.words
        for at, word in enumerate(words[:-3]):
            if word not in ("the", "that", "those"):
                continue
            nouns = self.nouns - english.NUMBERED - {"options", "alternative"}
            if words[at + 1] in nouns and words[at + 2] in ("with", "that", "which"):
                mention = next((self.starts[to] for to in range(at + 3, at + 7) if to in self.starts), None)
                first, last, end = at + 3, mention.end if mention else 0, mention.end if mention else 0
            else:
                last = next((to for to in range(at + 2, min(at + 5, len(words))) if words[to] in nouns), 0)
                if word != "the" and words[last] not in ("one", "ones"):
                    continue
                first, end = at + 1, last + 1
                if not _LINKS.difference(("more", "most", "less", "least")).isdisjoint(words[first:last]):
                    continue
            anywhere = words[end : end + 2] in (["you", "have"], ["you", "sell"], ["youve", "got"], ["you", "got"])
            anywhere |= words[first].endswith("est") and words[last] not in ("one", "ones")
            if last and not anywhere and (items := self._described(first, last)):
                yield self._one_of(at, end, items)

    def _by_cue(self) -> Iterator[Reference]:
        shown, current = self.shown, self.conversation.current
        for start, end in spans(cues.PLURAL, self.words):
            if self.words[end] in ("things", "features", "requirements", "needs"):
                continue
            pair = not {"either", "both", "two", "2", "neither"}.isdisjoint(self.words[start:end])
            if self.words[start:end] == ["both"] and "and" in self.words[end : end + 5]:  # "both road and trail"
                continue
            start += self.words[start] in english.AUXILIARIES | english.PREPOSITIONS | {"about", "between", "which"}
            yield Reference(start, end, tuple(shown[-2:] if pair else shown))
        for start, end in spans(cues.EARLIER, self.words):
            if len(shown) > 1 and self.words[end] in _LINKS | self.nouns:
                place = shown.index(current) if current in shown else -1
                yield Reference(start, end + (self.words[end] in self.nouns), (shown[place - 1],))

    def find(self) -> list[Reference]:
        if not self.shown:
            return []
        taken: set[int] = set()
        kept = []
        for reference in (*self._by_place(), *self._by_title(), *self._by_cue(), *self._by_nickname()):
            if taken.isdisjoint(span := range(reference.start, reference.end)):
                taken.update(span)
                kept.append(reference)
        return sorted(kept, key=lambda reference: reference.start)
