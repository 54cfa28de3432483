"""How well real players' messages are read, against the model-made labels of the authors' release.

The bundled weights have seen every one of these messages, so a fair figure takes weights of its own: `--train FILE`
makes them without a fifth of the dialogues, and `--without DOMAIN` leaves a whole domain out as well.

A labelled need is found when the preferences after the message hold any of its alternatives, in the right direction.
A constraint is right when a labelled need accounts for it. A message is entirely right when all its needs are found,
all its constraints are right, and the turn does what its acts call for.
"""

import argparse
import asyncio
import json
import os
import shutil
import tempfile
import zlib
from collections import Counter
from pathlib import Path

from crs.catalog.load import Library, load_catalog
from crs.recommender.conversation import Conversation
from crs.recommender.game import Game
from crs.recommender.reading import Act, Aim, Do, Way, fits
from crs.recommender.turn import Recommender
from crs.research.release_examples import examples_by_domain, labelled_messages
from crs.settings import Settings

ANSWERED = {Act.QUESTION, Act.SPECS, Act.EXPLAIN, Act.ADVICE, Act.COMPARE, Act.VERDICT, Act.RECAP, Act.HELP}


def held_out(message):
    return zlib.crc32(message.labels.source.encode()) % 5 == 0


def direction(constraint):
    if constraint.op in ("<=", ">="):
        return constraint.op == ">="
    if isinstance(constraint.value, float) or (constraint.op == "not in" and len(constraint.keys) > 2):
        return None
    return not constraint.excludes and constraint.value is not False


def accounts_for(spec, aim, constraint):
    if aim.need:
        wants = spec.needs[aim.need].wants
        return any(w.attribute == constraint.attribute and direction(constraint) in (direction(w), None) for w in wants)
    if aim.key != constraint.attribute:
        return False
    attribute = spec.attributes[aim.key]
    if aim.value and attribute.type == "choice" and aim.way == Way.HIGH:
        return not constraint.excludes and (aim.value in attribute.allowed(constraint) or attribute.ordered)
    if aim.value and aim.value not in constraint.keys:
        return False
    return (
        aim.way.higher is None
        or direction(constraint) in (aim.way.higher, None)
        or (constraint.op in ("==", "in") and attribute.ordered)
    )


def acted(acts, turn, needs):
    if Act.CHOOSE in acts:
        return turn.intent == "choose" or len(acts) > 1
    if turn.intent == "choose":
        return Act.YES in acts
    if acts & {Act.SEARCH, Act.ANOTHER, Act.LIST, Act.REVISIT} or needs:
        return (
            turn.intent in ("recommend", "elicit") or bool(acts & ANSWERED) or (turn.intent == "answer" and bool(needs))
        )
    return (
        turn.intent == "answer"
        if acts & ANSWERED
        else turn.intent != "redirect" or bool(acts & {Act.OFF_TOPIC, Act.UNCLEAR})
    )


async def judge(recommender, game, message):
    """Each message is read with two items on screen and no preference held."""
    spec, turn = game.catalog.spec, await recommender.plan(game, message.text)
    after = turn.game.conversation
    constraints = [c for p in (*after.preferences, *after.parked) for c in p.constraints]
    constraints = [c for c in constraints if not spec.attributes[c.attribute].incidental]
    notes = [note for note in message.labels.notes if note.do in (Do.WANT, Do.MUST, Do.RAISE)]
    options = [[aim for what in note.what if fits(spec, aim := Aim.parse(what, note.do))] for note in notes]
    options = [[aim for aim in aims if aim.need or aim.key] for aims in options]
    needs = [
        aims for aims, note in zip(options, notes, strict=True) if aims and note.do != Do.RAISE and "?" not in note.what
    ]
    found = [any(accounts_for(spec, aim, c) for aim in aims for c in constraints) for aims in needs]
    right = [any(accounts_for(spec, aim, c) for aims in options for aim in aims) for c in constraints]
    whole = all(found) and all(right) and acted(set(message.labels.acts), turn, notes)
    return Counter(
        messages=1, whole=whole, needs=len(found), found=sum(found), constraints=len(right), right=sum(right)
    ), turn


def opening(catalog, settings):
    target = catalog.targets("study")[0].item
    first, second = [item.id for item in catalog.items if item.id != target][:2]
    conversation = Conversation(
        seed=1, turn=2, shown=[first, second], current=second, previous=first, last_intent="recommend"
    )
    return Game(catalog, target, settings.rules(), conversation)


async def measure(messages, weights, verbose):
    settings, library, tally = Settings(reader_weights=weights), Library(), Counter()
    recommender = Recommender(settings)
    for message in messages:
        counts, turn = await judge(recommender, opening(library[message.labels.domain], settings), message)
        tally += counts
        if verbose and not counts["whole"]:
            labels = [(n.do.value, message.text[n.start : n.end], *n.what) for n in message.labels.notes]
            held = [*turn.game.conversation.preferences, *turn.game.conversation.parked]
            got = [(p.text, p.need or ", ".join(map(str, p.constraints))) for p in held]
            print(message.text, f"labelled {' '.join(message.labels.acts)} {labels}", sep="\n    ")
            print(f"    read {turn.act}, {turn.intent} {got}")
    shares = {
        "entirely_right": ("whole", "messages"),
        "needs_found": ("found", "needs"),
        "constraints_right": ("right", "constraints"),
    }
    return {"messages": tally["messages"], **{name: round(tally[a] / tally[b], 3) for name, (a, b) in shares.items()}}


def bare(catalog):
    """A catalogue as a researcher's own would be: with no examples."""
    folder = Path(tempfile.mkdtemp(), catalog.name)
    return load_catalog(shutil.copytree(catalog.folder, folder, ignore=shutil.ignore_patterns("examples")))


def train(messages, options):
    from crs.recommender.reader import training
    from crs.recommender.reader.weights import load_weights, save_weights

    library = Library()
    known = [library[name] for name in library.folders if name != options.without]
    real = examples_by_domain([message for message in messages if not held_out(message)], library)
    if options.adapt and options.without:
        start, new = load_weights(options.adapt), [bare(library[options.without])]
        network = training.adapted(start, new, known, {}, options.epochs, 0, lambda share: None)
    elif options.adapt:
        network = training.adapted(load_weights(options.adapt), known, [], real, options.epochs, 1, lambda share: None)
    else:
        network = training.from_scratch(known, real, options.epochs, 0, lambda share: None)
    save_weights(network, options.train)


def main(options):
    messages = list(labelled_messages(Path(os.environ["RECQUEST_TEST_DATA"], "recquest-release")))
    if options.train:
        return train(messages, options)
    scored = [m for m in messages if (m.labels.domain == options.without if options.without else held_out(m))]
    scored = [m for m in scored if m.labels.domain in (options.domain or [m.labels.domain])]
    return print(json.dumps(asyncio.run(measure(scored, options.weights, options.misses))))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--train", type=Path, help="write weights to this file, and score nothing")
    parser.add_argument("--adapt", type=Path, help="with --train: go on from these weights, or adapt them to --without")
    parser.add_argument("--weights", type=Path, help="score these weights")
    parser.add_argument("--without", help="the domain that is left out of training, and scored in full")
    parser.add_argument("--domain", action="append", help="score only this domain")
    parser.add_argument("--epochs", type=int)
    parser.add_argument("--misses", action="store_true")
    main(parser.parse_args())
