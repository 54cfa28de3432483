"""Hiding what identifies a person in text that players typed, or that repeats what they typed."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from crs.errors import UserError
from crs.settings import Settings
from crs.store.export.masking.account_numbers import NUMBERS
from crs.store.export.masking.accounts import ACCOUNTS
from crs.store.export.masking.addresses import addresses
from crs.store.export.masking.echoes import Echoes
from crs.store.export.masking.names import names
from crs.store.export.masking.patterns import Passage, Span
from crs.store.export.masking.phones import phone_numbers
from crs.store.export.masking.products import Products

_PROLIFIC = Settings.model_fields["external_id_pattern"].default
_RATE = r"(?!\d+(?:\.\d+)?[a-z]{0,4}\b(?![\w-]*\.(?-i:[a-z]{2})))"  # "4K@60fps" and "@120Hz" name nobody
# A pattern that opens with a repeat looks behind first, so that a long word is tried once and not at each letter.
_MARKED = re.compile(
    rf"""(?P<mention><(?:@[!&]?|\#)\d+> | (?<![\w.+%'-])@{_RATE}\w(?:[\w.]*\w)? | (?<![\w.])[\w.]{{2,32}}\#\d{{4}}\b)
      | (?P<email>(?<![\w.+%'-])[\w.+%'-]+(?:
            @{_RATE}[\w.-]*\w
          | \ ?(?:@\ |[(\[]at[)\]])\ ?[\w-]+(?:(?:\.|\ ?[(\[]dot[)\]]\ ?|\ dot\ )[a-z]{{2,}})+
          | \ at\ [\w-]+(?:\ dot\ [a-z]{{2,}})+))""",
    re.IGNORECASE | re.VERBOSE,
)
_LONG_ID = re.compile(r"[0-9a-f]{24,}|(?<!\d\.)(?<!\d)\d{17,}", re.IGNORECASE)  # Prolific's and Discord's
_ID_TOKEN = re.compile(r"[^\W_]+(?:[-_][^\W_]+)*")
_ORDINARY = ("1200", "1920x1080", "rtx4060", "1000-1500")

# Nearly all text holds nothing to hide. Its outline shows that many times faster than the patterns can.
_DIGITS_ALIKE = bytes.maketrans(b"123456789", b"0" * 9)
_HEX_ALIKE = bytes.maketrans(b"123456789abcdefABCDEF", b"0" * 21)
_GAPS = b" ./()-" + bytes(range(128, 256))
_OTHER_DIGITS = re.compile(r"[^\D0-9]")


def _distinctive(token: str) -> bool:
    """Whether an id can be told from a word or a price, whoever types it."""
    return 6 <= len(token) <= 100 and bool(_ID_TOKEN.fullmatch(token)) and any(map(str.isdigit, token))


def _covered(text: str, spans: Iterable[Span]) -> str:
    parts, done = [], 0
    for start, end, kind in sorted(spans, key=lambda span: (span[0], -span[1])):
        if start >= done:
            parts += [text[done:start], f"[{kind}]"]
        done = max(done, end)
    return "".join([*parts, text[done:]])


class Masker:
    """Call `learn` with everything typed in a game before masking the rest of it."""

    def __init__(self, id_pattern: str, ids: Iterable[tuple[str | None, str]], products: Products) -> None:
        """`ids` are the stored accounts and external ids, each with a game of its owner."""
        try:
            shape = re.compile(id_pattern)
        except re.error as error:
            raise UserError(f"external_id_pattern is not a regular expression: {error}") from error
        telling = id_pattern != _PROLIFIC and not any(map(shape.fullmatch, _ORDINARY))
        self._shape = shape if telling else None
        self._ids: set[str] = set()
        self._own_ids: dict[str | None, list[str]] = defaultdict(list)
        self._echoes: dict[str | None, Echoes] = {}
        self._products = products
        self._clean: set[str] = set()  # typed texts that hold nothing to hide
        for game, value in ids:
            if not _LONG_ID.fullmatch(value):
                self._own_ids[game].append(rf"(?<![^\W_]){re.escape(value)}(?![^\W_])")
                if _distinctive(value):
                    self._ids.add(value.lower())
        self._spans = lru_cache(4096)(self._find)  # a preference is stored again after every turn

    def _is_id(self, token: str) -> bool:
        return token in self._ids or bool(self._shape and self._shape.fullmatch(token) and _distinctive(token))

    def _study_ids(self, text: str) -> Iterator[Span]:
        for match in _ID_TOKEN.finditer(text):
            token = match[0].lower()
            if (
                6 <= len(token) <= 200
                and not token.isalpha()
                and any(map(self._is_id, [token, *re.split("[-_]", token)]))
            ):
                yield (*match.span(), "id")

    def _by_shape(self, text: str) -> list[Span]:
        """Mentions and e-mail addresses."""
        spans: list[Span] = []
        if "@" in text or "#" in text or "at)" in text or "at]" in text or " dot " in text:
            spans += [(*match.span(), match.lastgroup or "") for match in _MARKED.finditer(text)]
        return spans

    def _by_figures(self, text: str) -> list[Span]:
        spans: list[Span] = []
        data = text.encode()
        digits = b"0" * 7 in data.translate(_DIGITS_ALIKE, _GAPS) or (not text.isascii() and _OTHER_DIGITS.search(text))
        if digits or b"0" * 24 in data.translate(_HEX_ALIKE):
            ids = [(*match.span(), "id") for match in _LONG_ID.finditer(text)]
            rest = _LONG_ID.sub(lambda match: "_" * len(match[0]), text)
            spans += [*ids, *((start, end, "phone") for start, end in phone_numbers(rest))]
        if self._ids or self._shape:
            spans += self._study_ids(text)
        return spans

    def _by_words(self, text: str) -> list[Span]:
        """Names, addresses, handles and accounts. These take nearly all the time."""
        passage = Passage(text)
        spans = [span for pattern in (*NUMBERS, *ACCOUNTS) for span in pattern.find(passage, self._products)]
        return [*spans, *addresses(passage, self._products), *names(passage, self._products)]

    def _find(self, text: str) -> tuple[Span, ...]:
        if text in self._clean:
            return ()
        return (*self._by_shape(text), *self._by_words(text), *self._by_figures(text))

    def _found(self, text: str, game: str | None) -> tuple[Span, ...]:
        if game is None or game not in self._own_ids:
            return self._spans(text)
        own = re.finditer("|".join(self._own_ids[game]), text, re.IGNORECASE)
        return (*self._spans(text), *((*match.span(), "id") for match in own))

    def learn(self, game: str, typed: list[str]) -> None:
        """Note what is hidden, since a reply, a preference or evidence may quote a part of it."""
        found = [(text, self._found(text, game)) for text in typed]
        self._clean.update(text for text, spans in found if not spans)
        if hidden := [(text[start:end], kind) for text, spans in found for start, end, kind in spans]:
            said_openly = " ".join(_covered(text, spans) for text, spans in found)
            self._echoes[game] = Echoes(hidden, said_openly, self._products)

    def text(self, text: str | None, game: str | None) -> str | None:
        if not text:
            return text
        if "\0" in text:  # many readers take it for the end of the text
            text = text.replace("\0", " ")
        spans = self._found(text, game)
        if echoes := self._echoes.get(game):
            spans = (*spans, *echoes.find(text))
        return _covered(text, spans) if spans else text

    def template(self, text: str, game: str) -> str | None:
        """A reply of the local engine, whose only personal words are the player's. Most games have none to quote."""
        suspect = game in self._echoes or "\0" in text or self._by_shape(text) or self._by_figures(text)
        return self.text(text, game) if suspect else text

    def phrases(self, listed: str, game: str) -> str:
        """A JSON list of texts."""
        phrases = json.loads(listed)
        masked = [self.text(phrase, game) for phrase in phrases]
        return listed if masked == phrases else json.dumps(masked, ensure_ascii=False)

    def number(self, number: float | None, game: str) -> float | None:
        """Null for a number that was read out of something hidden."""
        echoes = self._echoes.get(game)
        return None if echoes and number is not None and echoes.has_number(number) else number
