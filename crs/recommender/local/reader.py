"""A message read from end to end: words, names and figures, clauses, then what it asks and what it wants."""

from collections.abc import Iterator

from crs.recommender.domain import Domain
from crs.recommender.local import english
from crs.recommender.local.classifier import classifier_for
from crs.recommender.local.clauses import Clause, Passage, split
from crs.recommender.local.features import FeatureReader
from crs.recommender.local.figures import Measures, find_figures
from crs.recommender.local.lexicon import Lexicon
from crs.recommender.local.meanings import Meanings
from crs.recommender.local.notes import Notes
from crs.recommender.local.pieces import Pieces, with_last_guess
from crs.recommender.local.purpose import purpose
from crs.recommender.local.references import Finder
from crs.recommender.local.rephrase import rephrased
from crs.recommender.local.tokens import Speller, Token, is_number, plain_words, tokenise
from crs.recommender.types import Ask, Conversation, Reading

FEW = 3  # preferences


class Reader:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.lexicon = Lexicon(domain.spec)
        self.measures = Measures(domain)
        self.meanings = Meanings(domain)
        self.asks = classifier_for(domain.embedder, "asks.yaml")
        self.stances = classifier_for(domain.embedder, "stances.yaml")
        self.speller = Speller(self.lexicon.vocabulary | self.meanings.vocabulary, self.asks.vocabulary)

    def _marked(self, text: str, conversation: Conversation) -> Clause:
        """The whole message with its names, figures and references found. No word belongs to two of them."""
        titles = [word for item in conversation.shown for word in plain_words(self.domain.catalog.item(item).title)]
        tokens = rephrased(self.speller.correct(tokenise(text), titles))
        words = [token.word for token in tokens]
        mentions = self.lexicon.find(words)
        initials = [m for m in mentions if m.end - m.start == 1 and len(words[m.start]) == 1]
        mentions = [m for m in mentions if m not in initials or text[tokens[m.start].start].isupper()]
        references = Finder(self.domain, conversation, words, mentions).find()
        taken = {at for reference in references for at in range(reference.start, reference.end)}
        mentions = [mention for mention in mentions if taken.isdisjoint(range(mention.start, mention.end))]
        for mention in mentions:
            if mention.of("outside"):
                taken.update(_rest_of_name(text, tokens, mention.end))
        mentions = [mention for mention in mentions if mention.of("outside") or mention.start not in taken]
        for mention in mentions:
            if mention.of("value", "attribute", "need", "outside", "term"):
                taken.update(range(mention.start, mention.end))
        figures = find_figures(words, self.measures.own_units, taken)
        return Clause(text, tuple(tokens), tuple(mentions), tuple(figures), tuple(references))

    def _pieces(self, passages: list[Passage], conversation: Conversation) -> Iterator[list[Pieces]]:
        earlier = None
        for passage in passages:
            cut = []
            for clause in passage.clauses:
                features = FeatureReader(self.measures, conversation, clause, earlier).read()
                earlier = features.named[-1] if features.named else None
                cut.append(Pieces(clause, features, self.meanings, self.stances))
            yield cut

    def read(self, text: str, conversation: Conversation) -> Reading:
        message = self._marked(text, conversation)
        passages = split(message)
        cut = list(self._pieces(passages, conversation))
        texts = [passage.head for passage in passages]
        texts += [text for clauses in cut for pieces in clauses for text in pieces.texts]
        # Ranking is about to need these, and here they share a batch. More than a few will be parked instead.
        quoted = [
            t for clauses in cut for pieces in clauses if pieces.clause.mood != "question" for t in pieces.own_texts
        ]
        texts += quoted if len(quoted) <= FEW else []
        vectors = dict(zip(texts, self.domain.embedder.encode(texts), strict=True)) if texts else {}
        notes = Notes(self.domain, conversation, message)
        for passage, clauses in zip(passages, cut, strict=True):
            said, masked = [pieces.said(vectors) for pieces in clauses], passage.whole.masked
            ask = purpose(passage.whole, said, self.asks.scores(masked, vectors[passage.head]), conversation)
            if ask == Ask.SEARCH and len(passages) == 1:
                said = with_last_guess(said, masked, vectors[passage.head], self.meanings)
            notes.take(ask, said)
        return notes.reading()


def _rest_of_name(text: str, tokens: list[Token], start: int) -> range:
    """The model's name after an unstocked brand, such as "Bip S Fitness" or "a7": its words ask for nothing."""
    end = start
    for token, after in zip(tokens[start : start + 8], [*tokens[start + 1 : start + 9], tokens[0]], strict=False):
        code = is_number(token.word) or (is_number(after.word) and after.start == token.end)
        capital = text[token.start].isupper() and token.word not in english.PRONOUNS
        if not (code or capital) or after.word in english.UNITS.keys() - {"in"} or not token.word.isalnum():
            break
        end += 1
    return range(start, end)
