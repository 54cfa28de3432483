"""How well the local engine reads messages: hard ones written by a model, and real players' questions."""

import argparse
import asyncio
import json
import os
from collections import Counter
from pathlib import Path

from crs.catalog.load import Library
from crs.recommender.conversation import Conversation
from crs.recommender.game import Game
from crs.recommender.reading import Act
from crs.recommender.turn import Recommender
from crs.settings import Settings
from tests.benchmarks.hard_cases import FOLDER, cases_in, play

QUESTIONS = ("Answer", "Question_About_Recommendation")
SEARCHES = ("Recommend", "Elicit")
BUTTONS = ("Yes, I want this one.", "Let me think about it.")
ASKING = (Act.QUESTION, Act.EXPLAIN, Act.COMPARE, Act.VERDICT, Act.ADVICE, Act.SPECS, Act.WHY, Act.DOWNSIDES)


def new_game(library: Library, domain: str, settings: Settings) -> Game:
    catalog = library[domain]
    return Game(catalog, catalog.targets("study")[0].item, settings.rules(), Conversation(seed=1))


async def hard_messages(recommender, library, settings, batch, verbose):
    cases, missed = cases_in(batch), Counter()
    for case in cases:
        failed, turn = await play(recommender, new_game(library, case.domain, settings), case)
        missed[case.kind] += bool(failed)
        if failed and verbose:
            print(f"{case.kind}, {case.domain}: {case.line}\n    fails {failed} as {turn.act}: {turn.reply[:200]}")
    handled = round(1 - missed.total() / len(cases), 3)
    return {"cases": len(cases), "handled": handled, "missed_by_kind": dict(+missed)}


def recorded_decisions(dialogue):
    """Each typed message, and whether the authors' system took it for a question; None when it did neither."""
    typed = []
    for message in dialogue["messages"]:
        text = message["content"]
        if message["role"] == "human":
            typed.append([text, None])
        elif message["role"] == "system" and typed and typed[-1][1] is None and text.startswith(QUESTIONS + SEARCHES):
            typed[-1][1] = text.startswith(QUESTIONS)
    return [(text, question) for text, question in typed if text not in BUTTONS]


async def questions(recommender, library, settings, files, verbose):
    """A turn counts as a question when it is answered, with or without a new item after the answer."""
    agreed = Counter()
    for file in files:
        dialogue = json.loads(file.read_text(encoding="utf-8"))
        game = new_game(library, dialogue["domain"], settings)
        for text, question in recorded_decisions(dialogue):
            turn = await recommender.respond(game, text)
            game = turn.game
            if question is not None and turn.intent != "choose":
                agreed["intent", (turn.intent == "answer") == question] += 1
                agreed["ask", (turn.act in ASKING) == question] += 1
                if verbose and (turn.intent == "answer") != question:
                    print(f"{'question' if question else 'search'} read as {turn.act}, {turn.intent}: {text[:200]}")
    turns = agreed.total() // 2
    return {"turns": turns, **{f"by_{way}": round(agreed[way, True] / turns, 3) for way in ("intent", "ask")}}


async def measure(options):
    settings, library = Settings(), Library()
    tools = (Recommender(settings), library, settings)
    batches = options.batch or sorted(file.stem for file in FOLDER.glob("*.yaml"))
    figures = {batch: await hard_messages(*tools, batch, options.misses) for batch in batches}
    if (data := os.environ.get("RECQUEST_TEST_DATA")) and not options.batch:
        files = sorted(Path(data, "recquest-release", "dialogues").rglob("*.json"))
        tuning = [file for at, file in enumerate(files) if at % 3]
        figures["questions_tuning"] = await questions(*tools, tuning, options.misses)
        figures["questions_held_out"] = await questions(*tools, files[::3], verbose=False)
    return figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--batch", action="append", help="score only this file of hard_messages/")
    parser.add_argument("--misses", action="store_true", help="print each miss, except in the held-out dialogues")
    options = parser.parse_args()
    print(json.dumps(asyncio.run(measure(options)), indent=None if options.json else 2))
