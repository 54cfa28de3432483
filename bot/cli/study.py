"""Commands that run a study."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import Db, Json, print_json, settings_for

if TYPE_CHECKING:
    from bot.rehearsal import Rehearsal

app = typer.Typer()

HEALTHY_SECONDS = 60
PORT, HOST = 8000, "127.0.0.1"

Port = Annotated[int, typer.Option(min=0, max=65535, help="The web front end's port.")]
Host = Annotated[str, typer.Option(help="The address that it listens on. Change it only inside a container.")]


@app.command()
def play(
    context: typer.Context,
    practice: Annotated[
        bool, typer.Option("--practice", help="Free play: no quiz, and as many games as you like.")
    ] = False,
    player: Annotated[str, typer.Option(help="Tells apart people who share this terminal.")] = "player",
    db: Db = None,
) -> None:
    """Play the whole study in this terminal."""
    import asyncio

    from bot.locks import one_terminal
    from bot.terminal import ORIGIN, Terminal
    from crs.study.events import Action
    from crs.study.service import Service
    from crs.study.study import Study

    settings = settings_for(context, db)
    service = Service(Study(settings, ORIGIN, practice_only=practice), account=player)
    with one_terminal(settings.db, player):
        asyncio.run(Terminal(service, player).run(Action.PLAY if practice else Action.JOIN))


@app.command()
def bot(
    context: typer.Context,
    db: Db = None,
    web: Annotated[bool, typer.Option("--web", help="Serve the same study in a browser too.")] = False,
    port: Port = PORT,
    host: Host = HOST,
) -> None:
    """Run the study on Discord."""
    from bot.discord_app.run import run

    if web:
        from bot.web.run import beside

        run(settings_for(context, db), lambda service: beside(service, host, port))
    else:
        run(settings_for(context, db))


@app.command()
def web(context: typer.Context, db: Db = None, port: Port = PORT, host: Host = HOST) -> None:
    """Run the study in a browser. It needs no account or key."""
    from bot.web.run import run

    run(settings_for(context, db), host, port)


@app.command()
def init(
    context: typer.Context,
    paper: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Set up a replication from your copy of the authors' release.")
    ] = None,
    secrets: Annotated[bool, typer.Option("--secrets", help="Only add the secrets for /staff to .env.")] = False,
) -> None:
    """Write a commented study.toml, and a .env for the token and the staff's secrets."""
    from bot.starter import add_staff_secrets, write_starter
    from crs.settings import CONFIG

    if secrets:
        print(f"Added {' and '.join(added)} to .env." if (added := add_staff_secrets()) else ".env has them already.")
        return
    if paper:
        from crs.research.replication.plan import plan_replication

        replication = plan_replication(paper)
        written = write_starter(context.obj or CONFIG, replication.settings, replication.files)
        print(replication.notes, end="\n\n")
    else:
        written = write_starter(context.obj or CONFIG, {}, {})
    print(f"Wrote {', '.join(map(str, written))}.")
    print("Try it with `recquest web` or `recquest play`. The secrets for /staff are in .env. To run it on Discord:")
    print("1. At https://discord.com/developers/applications create an application, open Bot and press Reset Token.")
    print("2. Put the token in .env, after DISCORD_TOKEN=")
    print("3. Run `recquest doctor`. It prints the invite link, and then the ids to put in study.toml.")
    print("4. Set `contact` in study.toml, and run `recquest bot`.")


def _print_rehearsals(results: "dict[str, Rehearsal]", as_json: bool) -> int:
    if as_json:
        print_json({model: asdict(result) for model, result in results.items()})
    else:
        print("\n\n".join(f"{model}\n{result}" for model, result in results.items()))
    return 0 if all(result.will_do for result in results.values()) else 1


@app.command()
def doctor(
    context: typer.Context,
    db: Db = None,
    conversation: Annotated[
        bool, typer.Option("--conversation", help="Instead, play labelled messages against your model server.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Check the token, server, permissions, models, catalogues and database, and print the invite link."""
    import asyncio

    from bot.doctor import WARNINGS, examine, rehearsals

    if conversation:
        results = asyncio.run(rehearsals(settings_for(context, db)))
        raise typer.Exit(_print_rehearsals(results, as_json))

    async def run() -> bool:
        findings = {}
        async for name, fine, detail in examine(settings_for(context, db)):
            findings[name] = {"ok": fine, "detail": detail}
            if not as_json:
                mark = "note" if name == WARNINGS else "ok" if fine else "FIX"
                print(f"{mark:4} {name}: {detail}".replace("\n", "\n     "), flush=True)
        if as_json:
            print_json(findings)
        return all(finding["ok"] for finding in findings.values())

    raise typer.Exit(0 if asyncio.run(run()) else 1)


@app.command()
def health(
    context: typer.Context,
    db: Db = None,
    web: Annotated[bool, typer.Option("--web", help="Check the web server instead.")] = False,
) -> None:
    """Exit with 0 if a bot on this database is connected to Discord and can write."""
    import time
    from contextlib import closing

    from crs.errors import UserError
    from crs.store.controls import control
    from crs.store.database import open_database
    from crs.store.fronts import DISCORD, WEB

    with closing(open_database(settings_for(context, db).db, create=False)) as database:
        silence = time.time() - float(control(database, f"alive/{WEB if web else DISCORD}", "0"))
    if silence > HEALTHY_SECONDS:
        what = "web server has been up" if web else "bot has been connected"
        raise UserError(f"No {what} within the last {HEALTHY_SECONDS} seconds.")
    print("The web server is up." if web else "The bot is connected.")


@app.command()
def backup(context: typer.Context, out: Path, db: Db = None) -> None:
    """Copy the whole database to OUT, also while the bot runs. Unlike an export, it holds account ids."""
    from crs.store.backup import copy_database

    print(f"Copied {copy_database(settings_for(context, db).db, out)} games to {out}.")


@app.command()
def restore(context: typer.Context, file: Path, db: Db = None) -> None:
    """Put a backup in place as the database, which must not exist."""
    from crs.store.restore import restore

    print(restore(file, settings_for(context, db).db))
