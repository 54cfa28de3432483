"""Commands that simulate and replay games."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import closing, redirect_stdout
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import typer

from bot.cli.options import Db, Json, print_json, settings_for

T = TypeVar("T")

SIMULATED = Path("simulated.db")

app = typer.Typer()

Domains = Annotated[list[str] | None, typer.Option("--domain", help="Only this domain. May be repeated.")]


def _progress(work: Sequence[T], doing: str) -> Iterable[T]:
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    return track(work, doing, console=console, transient=True, disable=not console.is_terminal)


def _print_table(columns: dict[str, dict[str, str]]) -> None:
    """Columns by heading, each with its cells by the row's name."""
    from rich.console import Console
    from rich.table import Column, Table

    table = Table("", *(Column(heading, justify="right", overflow="fold") for heading in columns), box=None)
    for row in dict.fromkeys(row for cells in columns.values() for row in cells):
        table.add_row(row, *(cells.get(row, "") for cells in columns.values()))
    Console(highlight=False, markup=False).print(table)


def _policy_failures(figures: dict[str, Any]) -> dict[str, str]:
    failures = figures.get("policy_failures")
    return {"Turns on which the policy failed": str(failures)} if failures else {}


def _replay_column(figures: dict[str, Any]) -> dict[str, str]:
    return {
        "Target shown": f"{figures['target_shown']:.1%}",
        **{f"  {name}": f"{part['target_shown']:.1%}" for name, part in figures["by_domain"].items()},
        "Turns until it is shown": str(figures["turns_to_target"] or "-"),
        "Recommendations": str(figures["recommendations"]),
        "  that break a must": str(figures["musts_broken"]),
        "  that do so silently": str(figures["silently_broken"]),
        "  that repeat an item": str(figures["repeats"]),
        "Turns": str(figures["turns"]),
        **{f"  {intent}": str(count) for intent, count in figures["intents"].items()},
        **({"  on which the model failed": str(figures["fallbacks"])} if figures["fallbacks"] else {}),
        **_policy_failures(figures),
    }


@app.command()
def replay(
    context: typer.Context,
    variants: Annotated[
        list[str] | None,
        typer.Option(
            "--variant",
            help="A query form, an arm, or rules as rule=value,rule=value. May be repeated. "
            "By default the three query forms.",
        ),
    ] = None,
    common: Annotated[
        list[str] | None, typer.Option("--set", help="rule=value for every variant. May be repeated.")
    ] = None,
    split: Annotated[
        Literal["all", "tuning", "held-out"], typer.Option(help="Every third game is held out; the rest are tuning.")
    ] = "all",
    domains: Domains = None,
    unverified: Annotated[
        bool, typer.Option("--unverified", help="Include imported games whose target can't be trusted.")
    ] = False,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Run recorded players' turns against variants of the recommender. Stores nothing."""
    import asyncio

    from crs.errors import UserError
    from crs.research.replay import replay as run
    from crs.research.replay import with_variants
    from crs.research.replay_games import load_scripts
    from crs.store.database import storage_errors
    from crs.store.research import ResearchLibrary, open_research

    settings = with_variants(settings_for(context, db), variants or [], common or [])
    with closing(open_research(settings.db)) as database, storage_errors():
        library = ResearchLibrary(database, settings.catalogs)
        wanted = [library[name].name for name in domains or []]
        scripts, skipped = load_scripts(database, library, split=split, domains=wanted, unverified=unverified)
    left_out = "".join(f" Left out {count}: {why}." for why, count in skipped.items())
    if not scripts:
        raise UserError(f"{settings.db} holds no game to replay.{left_out}")
    with redirect_stdout(sys.stderr):  # what a plug-in prints is kept apart from the figures
        results = asyncio.run(run(settings, _progress(scripts, "Replaying")))
    if as_json:
        print_json({"games": len(scripts), "skipped": skipped, "variants": results})
    else:
        print(f"Games replayed: {len(scripts)}.{left_out}")
        _print_table({name: _replay_column(figures) for name, figures in results.items()})


def _tones(figures: dict[str, Any]) -> dict[str, str]:
    return {
        f"{tone.capitalize()} tone, {level}": _count(part, tone)
        for tone in ("guided", "technical")
        for level, part in figures.get("by_knowledge", {}).items()
    }


def _count(part: dict[str, Any], share: str) -> str:
    return f"{round(part[share] * part['games'])} of {part['games']}"


def _simulation_column(figures: dict[str, Any], adaptive: bool) -> dict[str, str]:
    shares = {"Found the target": "success", "Was shown the target": "target_shown"}
    means = {f"{name.capitalize()} a game": name for name in ("turns", "preferences", "recommendations")}
    stories = figures.get("by_story", {})
    return {
        **{row: f"{figures[name]:.1%}" for row, name in shares.items() if name in figures},
        **{row: f"{figures[name]:.1f}" for row, name in means.items()},
        **_policy_failures(figures),
        **(_tones(figures) if adaptive else {}),
        **{story: _count(part, "success") for story, part in stories.items()},
    }


@app.command()
def simulate(
    context: typer.Context,
    games: Annotated[int, typer.Option(min=1, help="Games for each kind of player.")] = 30,
    players: Annotated[
        list[str] | None,
        typer.Option(
            "--player",
            help="diligent, careless, lazy or llm in the study; willing, moderate, unwilling or population in free "
            "play. May be repeated. By default the first three.",
        ),
    ] = None,
    domains: Domains = None,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games into a new database.")] = 0,
    db: Annotated[Path, typer.Option("--db", help="A database for simulated games only. Runs add to it.")] = SIMULATED,
    as_json: Json = False,
) -> None:
    """Play whole games with simulated players, into a database of their own."""
    import asyncio

    from crs.research.simulation import run
    from crs.research.simulation.summary import PAPER

    settings = settings_for(context)
    settings = settings.model_copy(update={"db": db, "seed": seed, "domains": domains or settings.domains})
    with redirect_stdout(sys.stderr):
        results = asyncio.run(run.simulate(settings, players or list(run.FAIRNESS), games, _progress))
    if as_json:
        print_json({"db": str(db), "seed": seed, "paper": PAPER, "players": results})
    else:
        print(f"Games added to {db}: {games * len(results)}. Each story's row counts the games won.")
        adaptive = any(settings.rules(arm).style == "adaptive" for arm in (None, *settings.arms))
        columns = results | {"paper": PAPER}
        _print_table({name: _simulation_column(figures, adaptive) for name, figures in columns.items()})
