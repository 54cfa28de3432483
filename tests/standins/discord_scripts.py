"""What stand-in players type. A script takes the story on screen and a random generator, and gives endless lines."""

import json
import os
from collections import defaultdict
from pathlib import Path

from crs.catalog.load import Library
from crs.text import words

BESIDE_CHECKOUT = Path(__file__).resolve().parents[3] / "shared" / "data"


class Scripts:
    """Lines from the catalogues' `says`, or with `recorded` those of people in the authors' release, if it is there."""

    def __init__(self, *, recorded=False):
        library, self._recorded = Library(), defaultdict(list)
        self._stories = {
            self._opening(target.story(length)): (name, target)
            for name in library.folders
            for target in library[name].stories.targets
            for length in ("short", "long")
        }
        data = Path(os.environ.get("RECQUEST_TEST_DATA") or BESIDE_CHECKOUT)
        for file in sorted(data.glob("recquest-release/dialogues/*.json")) if recorded else []:
            game = json.loads(file.read_text(encoding="utf-8"))
            if lines := [
                m["content"][:2000] for m in game["messages"] if m["role"] == "human" and m["content"].strip()
            ]:
                self._recorded[game["domain"]].append(lines)
        self.source = "recorded players" if self._recorded else "the catalogues' says"

    @staticmethod
    def _opening(story):
        return tuple(words(story)[:30])

    def __call__(self, story, rng):
        domain, target = self._stories[self._opening(story)]
        while True:
            if self._recorded[domain]:
                # Each game is dealt in turn, and from further on each time, or the bot's caches would flatter it.
                self._recorded[domain].append((lines := self._recorded[domain].pop(0))[4:] + lines[:4])
                yield from lines
            else:
                yield from (rng.choice(need.says) for need in target.needs if need.says)
                yield "show me another one"
