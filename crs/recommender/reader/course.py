"""What the tagger is shown of one domain in an epoch."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from crs.catalog.columns import Columns
from crs.catalog.model import Catalog
from crs.embeddings import BASE_MODEL, shared_embedder
from crs.recommender.exact.scan import Scanner
from crs.recommender.exact.tokens import DENIALS
from crs.recommender.reader.blanks import Blanks, is_frame
from crs.recommender.reader.concepts import Concepts
from crs.recommender.reader.examples import Example, Part, read_examples
from crs.recommender.reader.lessons import Lesson, lesson
from crs.recommender.reader.variety import Variety
from crs.recommender.reading import IT, Act, Do
from crs.text import words

JOINABLE = {Act.SEARCH, Act.QUESTION, Act.EXPLAIN, Act.ADVICE, Act.COMPARE, Act.PRAISE, Act.ANOTHER, Act.COURTESY}


@dataclass(frozen=True)
class Diet:
    """How many examples of each sort a domain gets in an epoch."""

    own: int = 2100
    real: float = 0.9  # times that it sees each real message
    general: int = 400
    frames: int = 600
    moved: int = 200
    phrases: int = 150
    lists: int = 90


NEW_DOMAIN = Diet(own=300, real=1.2, general=300, frames=900, moved=800, phrases=900, lists=200)
REMINDER = Diet(own=150, real=0.3, general=30, frames=30, moved=0, phrases=0, lists=0)  # so that it isn't forgotten
WELL_STOCKED = 1000  # examples of its own, with which a domain isn't new
MOST_REPEATS = 5  # of one example in an epoch
JOINED = 0.4  # the share of the examples that stand alone well, and are run together in twos and threes


class Course:
    """One domain's examples."""

    def __init__(self, catalog: Catalog, real: Sequence[Example], rng: random.Random, diet: Diet | None = None) -> None:
        self.scanner, self.real, self.rng = Scanner(Columns(catalog)), list(real), rng
        self.own = read_examples(catalog.folder / "examples", catalog.spec)
        self.diet = diet or (Diet() if len(self.own) >= WELL_STOCKED else NEW_DOMAIN)
        self.concepts = Concepts(self.scanner, shared_embedder(BASE_MODEL))
        self.variety = Variety(self.scanner, rng)
        self._blanks = Blanks(self.variety, rng)
        self._phrases = list(self.variety.phrases())
        self._unseen: list[Example] = []

    def _some(self, examples: Sequence[Example], count: float) -> list[Example]:
        whole, rest = divmod(int(count), len(examples)) if examples else (0, 0)
        return [*examples] * min(whole, MOST_REPEATS) + self.rng.sample(examples, rest)

    def _next_own(self) -> list[Example]:
        """Each comes round once before any comes again."""
        count = min(self.diet.own, MOST_REPEATS * len(self.own))
        while len(self._unseen) < count:
            self._unseen += self.rng.sample(self.own, len(self.own))
        taken, self._unseen = self._unseen[:count], self._unseen[count:]
        return taken

    def _run_together(self, examples: Sequence[Example]) -> list[Example]:
        alone: list[Example] = []
        joining: list[Example] = []
        for example in examples:
            (joining if _stands_alone(example) and self.rng.random() < JOINED else alone).append(example)
        self.rng.shuffle(joining)
        while joining:
            alone.append(self.variety.joined([joining.pop() for _ in range(min(self.rng.randint(2, 3), len(joining)))]))
        return alone

    def _moved(self, courses: Sequence["Course"]) -> Iterator[Example]:
        sources = [(one, course.scanner) for course in courses for one in (*course.own, *course.real)]
        noted = [(one, scanner) for one, scanner in sources if any(aim.key or aim.need for aim in one.aims)]
        for example, scanner in self.rng.sample(noted, len(noted)):
            if moved := self.variety.moved(example, scanner):
                yield moved

    def epoch(self, courses: Sequence["Course"], general: Sequence[Example]) -> list[Lesson]:
        diet, variety = self.diet, self.variety
        frames = [one for one in general if is_frame(one)]
        plain = [one for one in general if not is_frame(one)]
        written = [
            *self._next_own(),
            *filter(
                None, map(self._blanks.filled, [*self._some(plain, diet.general), *self._some(frames, diet.frames)])
            ),
            *islice(self._moved(courses), diet.moved),
        ]
        examples = [*self._some(self.real, diet.real * len(self.real)), *self._some(self._phrases, diet.phrases)]
        sources = [one for one in (*examples, *self.own) if _is_positive(one)]
        wishes = [part for one in sources for part in one.parts if _is_plain_wish(part)]
        lengths = self.rng.choices((2, 3, 4, 5), k=diet.lists if len(wishes) > 5 else 0)
        examples += [*self._run_together(written), *(variety.listed(self.rng.sample(wishes, n)) for n in lengths)]
        return [one for example in examples if (one := lesson(self.concepts, variety.roughened(example), self.rng))]


def _stands_alone(example: Example) -> bool:
    """Whether it means the same after any other message."""
    refers = example.context.topic is not None or any(aim.concept == IT for aim in example.aims)
    return example.acts <= JOINABLE and not refers and len(example.text) < 110


def _is_positive(example: Example) -> bool:
    """Whether its notes mean the same out of their sentence, which "lights" in "shame it has no lights" may not."""
    return {*DENIALS, "too", "hate"}.isdisjoint(words(example.text))


def _is_plain_wish(part: Part) -> bool:
    return Do.WANT in part.does and len(part.text.split()) <= 4 and part.aims[0].concept[0] != "#"
