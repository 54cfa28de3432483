"""Writes docs/commands.md and docs/settings.md from the code: `make docs`."""

from pathlib import Path

import discord
import typer

from bot.cli import app
from bot.discord_app.export import export_command
from bot.discord_app.staff import Admin
from bot.starter import EXAMPLES, default_of
from crs.settings import PUBLIC, Rules
from crs.study.events import COMMANDS

DOCS = Path(__file__).parents[1] / "docs"
GENERATED = "Generated from the code by `make docs`."


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def shell_commands(group, path):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from shell_commands(command, f"{path} {name}")
            continue
        arguments = "".join(
            f" {p.name.upper()}" if p.required else f" [{p.name.upper()}]"
            for p in command.params
            if p.param_type_name == "argument"
        )
        options = [[f"`{p.opts[0]}`", p.help or ""] for p in command.params if p.param_type_name == "option"]
        yield f"### `{path} {name}{arguments}`\n\n{command.help}" + (
            f"\n\n{table(['Option', 'Meaning'], options)}" if options else ""
        )


def slash_command(command: discord.app_commands.Command):
    parameters = "".join(f" {p.name}" if p.required else f" [{p.name}]" for p in command.parameters)
    return [f"`/{command.qualified_name}{parameters}`", command.description]


def commands_page():
    participants = [[f"`/{name}`", purpose] for name, purpose in COMMANDS.items()]
    staff = [slash_command(command) for command in (*Admin(None).commands, export_command(None))]
    return [
        "# Commands",
        GENERATED,
        "## Participants",
        "These work in the server, in direct messages and in `recquest play`.",
        table(["Command", "Does"], participants),
        "## Moderators and researchers",
        "`/admin` needs one of `moderator_roles`, and `/export` one of `researcher_roles`, in the server `guild_id`. "
        "`who` is a mention, an account id, a participant id or a Prolific id.",
        table(["Command", "Does"], staff),
        "## Shell",
        "`recquest --config FILE COMMAND` reads FILE in place of `study.toml`.",
        *shell_commands(typer.main.get_command(app), "recquest"),
    ]


def settings_page():
    def rows(names):
        defaults = {
            name: f"none; for example `{EXAMPLES[name]}`" if name in EXAMPLES else f"`{default_of(name)}`"
            for name in names
        }
        return table(["Setting", "Default", "Meaning"], [[f"`{n}`", defaults[n], PUBLIC[n].description] for n in names])

    return [
        "# Settings",
        GENERATED,
        "Settings come from `study.toml`. `RECQUEST_<NAME>`, in the environment or `.env`, overrides any of them: a "
        "list as `a,b`, a table as JSON. Paths are relative to the working folder. The secrets `DISCORD_TOKEN`, "
        "`OPENAI_API_KEY` and `OPENAI_BASE_URL` come only from the environment or `.env`. A change takes a restart.",
        "## Rules of a game",
        "Each game stores these and keeps them to its end. An arm can override any of them.",
        rows(list(Rules.model_fields)),
        "## The study",
        rows([name for name in PUBLIC if name not in Rules.model_fields]),
    ]


def pages():
    return {
        DOCS / "commands.md": "\n\n".join(commands_page()) + "\n",
        DOCS / "settings.md": "\n\n".join(settings_page()) + "\n",
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
