"""A message with all that is exact in it found."""

from dataclasses import dataclass
from functools import lru_cache

from crs.catalog.columns import Columns
from crs.english import frequency
from crs.recommender.exact.figures import Figure, find_figures
from crs.recommender.exact.lexicon import PLAIN_WORD, Lexicon, Mention
from crs.recommender.exact.measures import Measures
from crs.recommender.exact.tokens import PARTINGS, STOPS, Speller, Token, plain_words, tokenise
from crs.recommender.exact.units import CURRENCIES, UNITS


@dataclass(frozen=True)
class Scan:
    text: str
    tokens: list[Token]
    mentions: list[Mention]
    figures: list[Figure]

    def places(self, start: int, end: int) -> range:
        """The words that a stretch of the text touches."""
        touched = [at for at, token in enumerate(self.tokens) if token.start < end and token.end > start]
        return range(touched[0], touched[-1] + 1) if touched else range(0)

    def words(self, places: range) -> list[str]:
        return [token.bare for token in self.tokens[places.start : places.stop]]

    def typed(self, places: range) -> str:
        return self.text[self.tokens[places[0]].start : self.tokens[places[-1]].end]

    def corrected(self, places: range) -> str:
        """As typed, but for slips."""
        parts, since = [], self.tokens[places[0]].start
        for token in self.tokens[places.start : places.stop]:
            typed = self.text[token.start : token.end]
            slip = typed.isalpha() and typed.lower() != token.word
            parts += [self.text[since : token.start], token.word if slip else typed]
            since = token.end
        return "".join(parts)

    def widened(self, places: range, room: range | None = None, ends: frozenset[str] = PARTINGS) -> range:
        """The words around `places`, within `room`, that none of `ends` parts from them."""
        room = range(len(self.tokens)) if room is None else room
        stops = [at for at in room if self.tokens[at].word in ends]
        start = max((at + 1 for at in stops if at < places.start), default=min(room.start, places.start))
        return range(start, min((at for at in stops if at >= places.stop), default=max(room.stop, places.stop)))

    def in_a_question(self, places: range) -> bool:
        end = self.widened(places, ends=STOPS).stop
        return self.words(range(end, end + 1)) == ["?"]

    def mentions_in(self, places: range) -> list[Mention]:
        return [mention for mention in self.mentions if mention.start < places.stop and mention.end > places.start]

    def figures_in(self, places: range) -> list[Figure]:
        return [figure for figure in self.figures if figure.start < places.stop and figure.end > places.start]


class Scanner:
    def __init__(self, columns: Columns) -> None:
        self.columns = columns
        self.lexicon, self.measures = Lexicon(columns.catalog.spec), Measures(columns)
        in_titles = {word for item in columns.catalog.items for word in plain_words(item.title)}
        self.model_names = {
            word for word in in_titles - self.lexicon.vocabulary if word.isalpha() and frequency(word) < PLAIN_WORD
        }
        self._speller = Speller(self.lexicon.vocabulary, [*in_titles, *UNITS, *CURRENCIES])
        self.scan = lru_cache(64)(self._scan)  # the reader and the grounder ask for the same message in turn

    def _scan(self, text: str) -> Scan:
        tokens = self._speller.correct(tokenise(text))
        words = [token.bare for token in tokens]
        return Scan(text, tokens, self.lexicon.find(words), find_figures(words, self.measures.own_units))
