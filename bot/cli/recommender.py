"""The recommender alone."""

import sys

import typer

from bot.cli.options import print_json, settings_for

app = typer.Typer()


@app.command()
def chat(context: typer.Context) -> None:
    """Talk to the recommender in JSON lines. Stores nothing.

    Each line is like {"game": "g1", "domain": "NAME", "text": "light, under $900"}; `target` and `seed` are optional.
    """
    import asyncio

    from bot.chat import Chat
    from crs.limits import MAX_TYPED, cut_lines

    session = Chat(settings_for(context))
    with asyncio.Runner() as runner:
        for line in cut_lines(sys.stdin.buffer, MAX_TYPED):
            if line.strip() or len(line) > MAX_TYPED:
                print_json(runner.run(session.answer(line)))
