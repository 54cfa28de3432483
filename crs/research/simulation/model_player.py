"""A player driven by a language model, which sees the story and the screens and nothing else."""

import re

from crs.catalog.model import Item
from crs.llm import Model, Usage
from crs.research.simulation.game import Brief, Sight

TOKENS = 120
_CHOICE = re.compile(r"\W*CHOOSE\W*(\d{1,3})\b")

_ROLE = """You are playing a shopping game. One {noun} in a catalogue fits this story best:

{story}

Find it by chatting with a recommender. Write only your next message: a sentence or two in your own words.
Give at most {cap} needs at a time. You may ask about an item, say what is wrong with it, or ask for another.
The first item shown is never the best one.
Once you have seen {least} items and one fits the whole story, answer CHOOSE and its number, as in CHOOSE 2."""


class ModelPlayer:
    def __init__(self, brief: Brief, model: Model) -> None:
        self._model, self._rules = model, brief.rules
        self._role = _ROLE.format(
            noun=brief.columns.catalog.spec.noun,
            story=brief.story,
            cap=brief.rules.max_new_preferences,
            least=brief.rules.min_shown,
        )
        self._lines: list[str] = []
        self._seen: list[Item] = []
        self._choice: Item | None = None

    def _read(self, sight: Sight) -> None:
        self._lines.append(f"Recommender: {sight.text or 'What are you looking for?'}")
        if sight.item:
            self._seen += [sight.item] if sight.item not in self._seen else []
            specs = "; ".join(f"{label}: {value}" for label, value in sight.card.items())
            self._lines.append(f"Item {self._seen.index(sight.item) + 1}, {sight.item.title}. {specs}")

    async def say(self, sight: Sight) -> str | None:
        self._read(sight)
        text = await self._model.text(self._role, "\n".join([*self._lines, "You:"]), limit=TOKENS, usage=Usage())
        named = _CHOICE.match(text)
        if named and len(self._seen) >= self._rules.min_shown and 1 <= int(named[1]) <= len(self._seen):
            self._choice = self._seen[int(named[1]) - 1]
            return None
        self._lines.append(f"You: {text}")
        return text

    def choose(self) -> Item | None:
        """Out of time, it takes the last item shown."""
        return self._choice or next(reversed(self._seen), None)
