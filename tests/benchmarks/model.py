"""What a turn costs on the openai engine: real messages, the real prompts, and a stand-in with the baseline's delays.

RECQUEST_TEST_DATA=DIR python -m tests.benchmarks.model [--json]
"""

import argparse
import asyncio
import json
import os
import random
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from crs.catalog.load import Library
from crs.recommender.conversation import Conversation
from crs.recommender.engine import compute, context_of
from crs.recommender.game import Game
from crs.recommender.pasting import own_words
from crs.recommender.remote.prompting import understanding
from crs.recommender.turn import Recommender
from crs.settings import Settings
from tests.standins.model_answers import agreeing_with, facts_in, kind_of
from tests.standins.model_server import ModelServer, delay

TOKENIZER = "openai-community/gpt2"
BUTTONS = ("Yes, I want this one.", "Let me think about it.")
# The baseline's figure and the one to reach.
MEASURES = {
    "calls": (4.23, 2),
    "input_tokens": (7956, 2000),
    "output_tokens": (396, 140),
    "card_shown_s": (6.6, 1.5),
    "reply_complete_s": (7.1, 2.8),
    "card_modelled_s": (6.6, 1.5),
    "reply_modelled_s": (7.1, 2.8),
}


def typed_in(dialogue):
    """What the player typed to the recommender, up to their final choice."""
    for message in dialogue["messages"]:
        if message["content"].startswith("Great! Before we finalize"):
            return
        if message["role"] == "human" and message["content"].strip() not in ("", *BUTTONS):
            yield message["content"]


def modelled(usage):
    """The server's delays alone, which is all that the baseline's times hold."""
    return delay(usage.calls, usage.output_tokens)


class Player:
    """Replays dialogues, and gives the stand-in the answers of a model that agrees with the local engine."""

    def __init__(self, reply_words):
        self.reply_words = reply_words
        self.readings = {}
        self.turns = []
        self.reply_lengths = []

    def answer(self, request):
        if kind_of(request) == "understand":
            return self.readings[tuple(message["content"] for message in request["messages"])]
        said = facts_in(request).split()
        said = list(islice(cycle(said), max(len(said), self.reply_words)))
        self.reply_lengths.append(len(said))
        return " ".join(said)

    def _prepare(self, recommender, game, text):
        domain, conversation = recommender.domain(game.catalog), game.conversation
        text = own_words(text, game.story, game.rules.paste_words)
        reading = recommender.local.tagger(domain).read(text, context_of(conversation))
        self.readings[understanding(domain, conversation, text)] = agreeing_with(reading, text)

    async def play(self, recommender, game, messages, seats):
        async with seats:
            for text in messages:
                await compute(lambda text=text, game=game: self._prepare(recommender, game, text))
                start = time.perf_counter()
                turn = await recommender.plan(game, text)
                card, card_modelled = time.perf_counter() - start, modelled(turn.usage)
                turn = await recommender.speak(turn)
                game, usage = turn.game, turn.usage
                figures = (usage.calls, usage.input_tokens, usage.output_tokens)
                if turn.intent != "recommend":
                    card = card_modelled = None
                seconds = (card, time.perf_counter() - start, card_modelled, modelled(usage))
                self.turns.append(
                    dict(zip(MEASURES, (*figures, *seconds), strict=True))
                    | {"domain": game.catalog.name, "fallbacks": usage.fallbacks}
                )


async def replay(player, url, dialogues, at_once):
    settings = Settings(_env_file=None).model_copy(
        update={"engine": "openai", "openai_base_url": url, "openai_api_key": None}
    )
    recommender, library, seats = Recommender(settings), Library(), asyncio.Semaphore(at_once)
    for name in sorted({dialogue["domain"] for dialogue in dialogues}):
        await recommender.warm(library[name])
    games = []
    for seed, dialogue in enumerate(dialogues):
        catalog = library[dialogue["domain"]]
        target = catalog.target((dialogue.get("target") or {}).get("id") or "") or catalog.targets("study")[0]
        game = Game(catalog, target.item, settings.rules(), Conversation(seed=seed))
        games.append(player.play(recommender, game, list(typed_in(dialogue)), seats))
    await asyncio.gather(*games)


def summary(player):
    turns, result = player.turns, {}
    for name, (baseline, reach) in MEASURES.items():
        figures = [turn[name] for turn in turns if turn[name] is not None]
        mean = float(np.mean(figures))
        spread = {"mean": mean, "p95": float(np.percentile(figures, 95)), "times_less": baseline / mean}
        result[name] = {key: round(figure, 2) for key, figure in spread.items()}
        result[name] |= {"baseline": baseline, "reach": reach, "met": mean <= reach}
    by_domain = {
        domain: {
            name: round(np.mean([t[name] for t in turns if t["domain"] == domain])) for name in list(MEASURES)[1:3]
        }
        for domain in sorted({turn["domain"] for turn in turns})
    }
    return result | {
        "by_domain": by_domain,
        "turns": len(turns),
        "fallbacks": Counter(reason for turn in turns for reason in turn["fallbacks"]),
        "reply_words": round(float(np.mean(player.reply_lengths)), 1),
        "tokenizer": TOKENIZER,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.add_argument("--games", type=int, default=100, help="dialogues drawn from the release")
    parser.add_argument("--at-once", type=int, default=10, help="games played at the same time")
    parser.add_argument("--reply-words", type=int, default=0, help="lengthen shorter replies to this many words")
    options = parser.parse_args()
    files = sorted(Path(os.environ.get("RECQUEST_TEST_DATA", "")).glob("recquest-release/dialogues/*.json"))
    if not files:
        parser.error("set RECQUEST_TEST_DATA to the folder that holds recquest-release/")
    drawn = random.Random(0).sample(files, min(options.games, len(files)))
    dialogues = [json.loads(file.read_text(encoding="utf-8")) for file in drawn]
    tokenizer, player = Tokenizer.from_pretrained(TOKENIZER), Player(options.reply_words)
    with ModelServer(player.answer, delayed=True, count=lambda text: len(tokenizer.encode(text))) as server:
        asyncio.run(replay(player, server.url, dialogues, options.at_once))
    print(json.dumps({"games": len(dialogues)} | summary(player), indent=None if options.json else 2))


if __name__ == "__main__":
    main()
