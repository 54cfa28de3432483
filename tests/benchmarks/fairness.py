"""Whether the game gives its answer away: to pasting the story, or by how the target's hint is worded."""

import asyncio
import json
import random
import re
from collections import Counter

from crs.catalog.load import Library
from crs.recommender import taps
from crs.recommender.conversation import Conversation, Preference
from crs.recommender.game import Game
from crs.recommender.hint import OPENERS
from crs.recommender.session import Session
from crs.recommender.turn import Recommender
from crs.research.simulation.direct import stories_of
from crs.settings import Rules, Settings


def study_stories(library):
    return [story for name in library.folders for story in stories_of(library[name], "study")]


async def shown_by_pasting(recommender, stories):
    """In how many stories the target is shown to someone who pastes a sentence at a time, and then asks for more."""
    shown = 0
    for story in stories:
        session = Session(recommender, Game(story.catalog, story.target.item, Rules(), Conversation(seed=1)))
        for text in [
            *re.split(r"(?<=[.!?])\s+", story.target.story(story.length)),
            "show me one",
            "another",
            "another",
        ]:
            await session.say(text)
        shown += story.target.item in session.game.conversation.shown
    return shown


async def hints(recommender, stories, games):
    """Each card's hint, with whether the card is the target's. The story's needs are given one or two at a time."""
    found = []
    for seed, story in enumerate(story for story in stories for _ in range(games)):
        rng, needs = random.Random(seed), list(story.target.needs_of(story.length))
        session = Session(recommender, Game(story.catalog, story.target.item, Rules(), Conversation(seed=seed)))
        rng.shuffle(needs)
        while needs and story.target.item not in session.game.conversation.shown:
            told = [needs.pop() for _ in range(min(rng.randint(1, 2), len(needs)))]
            turn = await session.say(taps.taking([Preference(text=n.label, constraints=n.wants) for n in told]))
            found += [(turn.item == story.target.item, turn.draft.hint)] if turn.intent == "recommend" else []
    return found


def wording_rates(found):
    """The share of the target's cards, and of the others, whose hint has each form."""
    cards, forms = Counter(target for target, _ in found), Counter()
    for target, hint in found:
        used = [form for form in (*OPENERS, "some others") if form in hint]
        forms.update((form, target) for form in [*used, *(["any hint"] if hint else [])])
    names = sorted({form for form, _ in forms})
    return {form: [round(forms[form, target] / cards[target], 3) for target in (True, False)] for form in names}


async def measure():
    recommender, stories = Recommender(Settings()), study_stories(Library())
    found = await hints(recommender, stories, games=20)
    return {
        "stories": len(stories),
        "target_shown_by_pasting": await shown_by_pasting(recommender, stories),
        "target_cards": sum(target for target, _ in found),
        "other_cards": sum(not target for target, _ in found),
        "hint_forms_on_target_and_others": wording_rates(found),
    }


if __name__ == "__main__":
    print(json.dumps(asyncio.run(measure()), indent=2))
