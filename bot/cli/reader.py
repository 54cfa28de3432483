"""The command that trains the reader."""

import os
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Json, print_json, progress_bar, settings_for

app = typer.Typer()
reader = typer.Typer(no_args_is_help=True, help="Train the local engine's reader.")
app.add_typer(reader, name="reader")


@reader.command()
def train(
    context: typer.Context,
    out: Annotated[Path, typer.Option(help="The weights file to write.")] = Path("reader.safetensors"),
    release: Annotated[Path | None, typer.Option(help="Your copy of the authors' release, to learn from too.")] = None,
    catalog: Annotated[
        Path | None, typer.Option(help="Adapt the weights in use to this domain folder, or to the folders in it.")
    ] = None,
    epochs: Annotated[int | None, typer.Option(min=1, help="By default 43, or 2 with --catalog.")] = None,
    seed: Annotated[int, typer.Option(min=0, help="Fixes the made-up examples and their order.")] = 0,
    as_json: Json = False,
) -> None:
    """Make the reader's weights from the example files. It never reads a study's messages."""
    from crs.catalog.load import Library, folders_in
    from crs.errors import UserError
    from crs.recommender.reader import training
    from crs.recommender.reader.weights import BUNDLED, load_weights, save_weights
    from crs.research.release_examples import examples_by_domain, labelled_messages

    if out.is_dir() or not os.access(out.parent, os.W_OK):
        raise UserError(f"{out} can't be written. Give --out a file in a folder that exists.")
    settings = settings_for(context)
    library, new = Library(catalog or settings.catalogs), folders_in(catalog) if catalog else {}
    messages = list(labelled_messages(release)) if release else []
    if release and not messages:
        raise UserError(f"{release} holds none of the dialogues that the authors released.")
    real = examples_by_domain(messages, library)
    known, own = [library[name] for name in library.folders if name not in new], [library[name] for name in new]
    with progress_bar("Training") as progress:

        def report(share: float) -> None:
            progress(round(100 * share), 100)

        if own:
            start = load_weights(settings.reader_weights or BUNDLED)
            network = training.adapted(start, own, known, real, epochs, seed, report)
        else:
            network = training.from_scratch(known, real, epochs, seed, report)
    save_weights(network, out)
    if as_json:
        print_json({"path": str(out), "domains": list(library.folders), "real_messages": len(messages)})
    else:
        print(f"Wrote {out}. To use it, put reader_weights = '{out}' in study.toml.")
