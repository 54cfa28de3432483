"""What a message really holds. The model's claims about it are checked here."""

import math
import re
from dataclasses import dataclass, replace
from functools import cached_property

from rapidfuzz import fuzz

from crs.recommender.domain import Domain
from crs.recommender.engine import reader_for
from crs.recommender.local import english
from crs.recommender.local.figures import Figure, find_figures
from crs.recommender.local.lexicon import Kind, Sense
from crs.recommender.local.tokens import plain_words, tokenise
from crs.recommender.types import Conversation, Preference, Reading
from crs.text import words

ALIKE = 80  # out of 100: a quotation may put a typing slip right, and no more
ROUNDING = 0.02  # allowed when a model converts a figure although it was told not to
LONGEST_QUOTE = 200


@dataclass(frozen=True)
class Measured:
    amounts: tuple[float, ...]  # in the attribute's unit
    foreign_currency: bool


class Evidence:
    def __init__(self, domain: Domain, conversation: Conversation, text: str) -> None:
        self.domain, self.conversation, self.text = domain, conversation, text
        self._reader = reader_for(domain)

    @cached_property
    def second_opinion(self) -> Reading:
        return self._reader.read(self.text, self.conversation)

    def quote(self, said: str) -> str | None:
        """The player's own words that the model quotes, if the message has them."""
        said, text = said.strip()[:LONGEST_QUOTE], self.text
        if not words(said):
            return None
        if exact := re.search(rf"(?<!\w){re.escape(said)}(?!\w)", text, re.IGNORECASE):
            return exact[0]
        lowered = "".join(letter.lower()[0] for letter in text)  # of the same length, which lower() may not be
        near = fuzz.partial_ratio_alignment(said.lower(), lowered, score_cutoff=ALIKE)
        if near is None:
            return None
        touched = [m for m in re.finditer(r"\S+", text) if m.end() > near.dest_start and m.start() < near.dest_end]
        found = text[touched[0].start() : touched[-1].end()].strip(",.;:!?") if touched else ""
        return found if fuzz.ratio(said.lower(), found.lower()) >= ALIKE - 10 else None

    def senses(self, name: str, kind: Kind) -> list[Sense]:
        """What the schema calls by this name."""
        return [sense for mention in self._reader.lexicon.find(plain_words(name)) for sense in mention.of(kind)]

    def _figures(self, text: str) -> list[Figure]:
        return find_figures([token.word for token in tokenise(text)], self._reader.measures.own_units, set())

    def measured(self, key: str, claim: str) -> Measured | None:
        """A claimed figure or range in an attribute's unit. The amounts and the unit are taken from the message."""
        claimed = [amount for figure in self._figures(claim)[:2] for amount in figure.amounts][:2]
        found = [self._amount(key, amount) for amount in claimed]
        known = [part for part in found if part]
        if not known or len(known) < len(found):
            return None
        return Measured(tuple(sorted(part.amounts[0] for part in known)), known[0].foreign_currency)

    def _amount(self, key: str, claimed: float) -> Measured | None:
        measures, currency = self._reader.measures, self.domain.spec.currency
        for figure in self._figures(self.text):
            for typed in figure.amounts:
                measure = measures.measure(replace(figure, amounts=(typed,)), [key], key, True)
                if measure is None or measure[0] != key:
                    continue
                if claimed == typed or math.isclose(claimed, measure[1][0], rel_tol=ROUNDING):
                    foreign = key == measures.money and english.CURRENCIES.get(figure.unit, currency) != currency
                    return Measured(measure[1], foreign)
        return None

    def insists(self, preference: Preference) -> bool:
        """Whether the local reader too finds this a must. A must rules items out, so one reader's word won't do."""
        musts = [c for p in self.second_opinion.wanted if p.strength == "must" for c in p.constraints]
        columns = self.domain.columns
        for constraint in preference.constraints:
            alike = [must for must in musts if must.attribute == constraint.attribute]
            if not alike or (columns.meet_all(alike) & ~columns.meets(constraint)).any():
                return False
        return bool(preference.constraints)
