"""Commands that import games and estimate knowledge."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.cli.options import Db, Json, print_json, progress_bar, settings_for

if TYPE_CHECKING:
    from sqlite_utils import Database

    from crs.knowledge.scoring import Scores
    from crs.settings import Settings

WORKERS = 8

app = typer.Typer()
estimator = typer.Typer(no_args_is_help=True, help="Fit, train and compare knowledge estimators.")
app.add_typer(estimator, name="estimator")

Workers = Annotated[int, typer.Option(min=1, max=256, help="Games sent to a model server at once.")]
Permission = Annotated[
    bool, typer.Option("--discord-permission", help="State that Discord permits you to train on its messages.")
]


@contextmanager
def _study(context: typer.Context, db: Path | None) -> Iterator[tuple["Settings", "Database"]]:
    """The study's database or an export. Estimates that are made on an export stay in memory."""
    from crs.knowledge.transcripts import keep_estimates_in_memory
    from crs.store.database import storage_errors
    from crs.store.research import is_export, open_research, research_settings

    settings = research_settings(settings_for(context, db))
    with closing(open_research(settings.db)) as database, storage_errors():
        if is_export(settings.db):
            keep_estimates_in_memory(database)
        yield settings, database


def _print_scores(results: Mapping[str, "Scores"], as_json: bool) -> None:
    from crs.knowledge.printing import scores_text

    if as_json:
        print_json({name: asdict(scores) for name, scores in results.items()})
    else:
        print(scores_text(results))


@app.command()
def import_recquest(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Holds dialogues, tasks and questionnaires.")],
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Load the RecQuest authors' released dialogues as games."""
    from crs.research.release import import_release

    done = import_release(folder, settings_for(context, db))
    if as_json:
        print_json(asdict(done))
    else:
        print(f"Games imported: {done.imported}. Already there: {done.already_there}.")
        if done.unverified_targets:
            print(f"Imported with a target that can't be trusted, and marked so: {done.unverified_targets}.")


@app.command()
def estimate(
    context: typer.Context,
    method: Annotated[
        str | None,
        typer.Option(
            help="transcript or transcript+rating, either with +probes; your own module:Name; model:DIR; or a prompt, "
            "which sends the games to your model server: holistic, evidence or incremental, then -zero-shot or "
            "-few-shot. By default the `estimator` setting of each game's arm, with its probes if it had any."
        ),
    ] = None,
    redo: Annotated[bool, typer.Option("--redo", help="Replace stored estimates, as after a new fit.")] = False,
    workers: Workers = WORKERS,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Estimate the knowledge of each stored game's player. A stopped run goes on where it was."""
    import asyncio

    from crs.knowledge.batch import Batch, Job, games_by_method
    from crs.knowledge.estimate import LEVELS, Estimate, Estimator
    from crs.knowledge.methods import build_estimator
    from crs.store.research import ResearchLibrary, is_export

    def run(chosen: Estimator, jobs: list[Job]) -> None:
        levels, name = Counter[str](), chosen.name
        with progress_bar("Estimating") as progress:

            def report(job: Job, made: Estimate) -> None:
                levels[made.level] += 1
                progress(levels.total(), len(jobs))
                if as_json:
                    print_json({"game": job.game_id, "source": job.source, "method": name} | asdict(made))

            asyncio.run(Batch(database, chosen, redo=redo).run(jobs, report, workers))
        if not as_json:
            print(f"Games with an estimate by {name}: {len(jobs)} ({', '.join(f'{levels[n]} {n}' for n in LEVELS)}).")

    with _study(context, db) as (settings, database):
        library, games = ResearchLibrary(database, settings.catalogs), games_by_method(database, settings, method)
        built = [build_estimator(m, settings, library, database, {job.domain for job in games[m]}) for m in games]
        if is_export(settings.db):
            typer.echo("An export is never changed, so new estimates aren't stored. --json prints them.", err=True)
        for chosen in built:
            run(chosen, games[chosen.name])


@estimator.command()
def fit(
    context: typer.Context,
    out: Annotated[Path, typer.Option(help="The weights file to write.")] = Path("estimator.json"),
    permission: Permission = False,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Fit the transcript methods, with and without probes, to the study games in the database."""
    from crs.knowledge.corpus import load_corpus
    from crs.knowledge.fitting import fit_all
    from crs.knowledge.weights import save_weights
    from crs.store.research import ResearchLibrary

    with _study(context, db) as (settings, database):
        corpus = load_corpus(database, settings, with_discord=permission)
        library = ResearchLibrary(database, settings.catalogs)
    games = corpus.require("fit")
    save_weights(fit_all(games, library, settings), out)
    if as_json:
        print_json({"path": str(out), "games": len(games), "discord_games_left_out": corpus.withheld})
    else:
        print(f"Fitted on {len(games)} games and wrote {out}.{corpus.note}")
        print(f"To use it, put estimator_weights = '{out}' in study.toml. Then run `recquest estimate --redo`.")


@estimator.command()
def evaluate(
    context: typer.Context,
    methods: Annotated[
        list[str] | None,
        typer.Option("--method", help="Also score this module:Name, prompt or model:DIR. May be repeated."),
    ] = None,
    split: Annotated[
        Literal["folds", "domains", "none"],
        typer.Option(help="Five folds; leave one domain out; or none, which scores the weights in use as they are."),
    ] = "folds",
    repeats: Annotated[int, typer.Option(min=1, max=100, help="Times that the games are dealt into folds.")] = 5,
    probes: Annotated[
        int, typer.Option(min=0, max=10, help="Also score the methods when they are given this many probes a game.")
    ] = 0,
    permission: Permission = False,
    workers: Workers = WORKERS,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Compare methods with the quiz by cross-validation, beside chance and the majority."""
    from crs.errors import UserError
    from crs.knowledge.comparison import Design, compare, score_method
    from crs.knowledge.corpus import load_corpus
    from crs.knowledge.methods import build_estimator, plugins_among, study_methods
    from crs.knowledge.reader import PROBED_READERS, READERS
    from crs.store.research import ResearchLibrary

    named = methods or []
    if not probes and PROBED_READERS.keys() & named:
        raise UserError("A +probes method is scored with --probes N, for example --probes 3.")
    with _study(context, db) as (settings, database):
        library = ResearchLibrary(database, settings.catalogs)
        plugins = plugins_among([*study_methods(settings), *named])
        corpus = load_corpus(database, settings, with_discord=permission or split == "none")
        domains, in_folds = {game.transcript.domain for game in corpus.games}, {*READERS, *PROBED_READERS, *plugins}
        others = [build_estimator(m, settings, library, database, domains) for m in named if m not in in_folds]
        results = compare(
            corpus, library, settings, Design(None if split == "none" else split, repeats, probes, plugins)
        )
        for other in others:
            with progress_bar("Estimating") as progress:
                results[other.name] = score_method(database, corpus, other, workers, progress)
    if corpus.note:
        typer.echo(f"{corpus.note.strip()} `--split none` scores those too, since it fits nothing.", err=True)
    _print_scores(results, as_json)


@estimator.command()
def train(
    context: typer.Context,
    base: Annotated[str, typer.Argument(metavar="MODEL", help="A Hugging Face model's name or folder.")],
    out: Annotated[Path, typer.Option(help="A new folder for the trained model.")],
    lora: Annotated[bool, typer.Option("--lora", help="Train small adapters only, as suits a causal model.")] = False,
    epochs: Annotated[int, typer.Option(min=1, help="Passes over the games.")] = 4,
    learning_rate: Annotated[float | None, typer.Option(min=1e-9, help="By default 3e-5, or 3e-4 with LoRA.")] = None,
    max_tokens: Annotated[int, typer.Option(min=8, help="Tokens read of each game's typed text.")] = 256,
    seed: Annotated[int, typer.Option(min=0, help="Fixes the games held out and the order of training.")] = 0,
    permission: Permission = False,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Fine-tune a model on two thirds of the games, and score it on the rest."""
    from crs.knowledge import training
    from crs.knowledge.comparison import score_method
    from crs.knowledge.corpus import load_corpus
    from crs.knowledge.evaluation import baselines_of
    from crs.knowledge.folds import deal
    from crs.knowledge.methods import TUNED
    from crs.knowledge.tuned import Tuned

    name = f"{TUNED}{out}"
    with _study(context, db) as (settings, database):
        corpus = load_corpus(database, settings, with_discord=permission)
        games = corpus.require("train")
        taught = [game for game, fold in zip(games, deal(games, 3, seed), strict=True) if fold]
        held_out = corpus.without({game.id for game in taught}).require("score a model on the third that is held out")
        with progress_bar("Training") as progress:
            training.train(taught, training.Recipe(base, lora, epochs, learning_rate, max_tokens, seed), out, progress)
        with progress_bar("Scoring") as progress:
            scores = score_method(database, corpus, Tuned(name, out), 1, progress)
    typer.echo(f"Trained on {len(taught)} games.{corpus.note} Its name as a method is {name}", err=True)
    _print_scores({name: scores} | baselines_of(held_out), as_json)
