"""Screens as Discord payloads. Every size limit and all escaping is here, and a screen is always one message."""

import io
import re
import secrets
from pathlib import Path
from typing import Any

import discord
from discord import ui

from crs.study.screens import Card, Form, Menu, Screen
from crs.text import clipped

CONTENT, TITLE, DESCRIPTION, FIELD = 2000, 256, 3700, 1024  # with an aside, still under the embeds' total of 6,000
BUTTON_LABEL, OPTION_LABEL, MODAL_LABEL = 80, 100, 45
ROWS, MENU_OPTIONS = 5, 25
COLOUR = 0x3B82C4

_LOOKS = {
    "plain": discord.ButtonStyle.secondary,
    "main": discord.ButtonStyle.primary,
    "danger": discord.ButtonStyle.danger,
}


def escaped(text: str) -> str:
    """Also `<`, which opens mentions, timestamps and emoji, and "1.", which Discord would renumber as a list."""
    text = discord.utils.escape_mentions(discord.utils.escape_markdown(text, ignore_links=False))
    return re.sub(r"(?m)^(\s*\d+)\.(?= )", r"\1\\.", text.replace("<", "\\<"))


def custom_id(action: str, arg: str, key: str, position: int = 0) -> str:
    """The letter's key makes a sent message recognisable in history; the position keeps ids apart within it."""
    return f"{action}:{arg}:{key}:{position}"


def parse_custom_id(text: str) -> tuple[str, str, str]:
    action, arg, key, *_ = [*text.split(":"), "", ""]
    return action, arg, key


def _menus(menu: Menu, key: str, rows: int) -> list[ui.Select[ui.View]]:
    options = [discord.SelectOption(label=clipped(label, OPTION_LABEL), value=v) for v, label in menu.options.items()]
    options = options[-rows * MENU_OPTIONS :]
    return [
        ui.Select(
            custom_id=custom_id(menu.action, menu.arg, key, at),
            placeholder=menu.prompt,
            options=options[at : at + MENU_OPTIONS],
            max_values=menu.most,
            row=at // MENU_OPTIONS,
        )
        for at in range(0, len(options), MENU_OPTIONS)
    ]


def _view(screen: Screen, key: str) -> ui.View:
    view, rows = ui.View(timeout=None), [row for row in screen.buttons if row]
    menus = _menus(screen.menu, key, ROWS - len(rows)) if screen.menu else []
    for menu in menus:
        view.add_item(menu)
    if screen.link:
        view.add_item(ui.Button(label=screen.link[0], url=screen.link[1], row=len(menus)))
    for at, row in enumerate(rows, len(menus) + bool(screen.link)):
        for button in row:
            identifier = custom_id(button.action, button.arg, key, len(view.children))
            label = clipped(button.label, BUTTON_LABEL)
            view.add_item(ui.Button(label=label, style=_LOOKS[button.look], custom_id=identifier, row=at))
    view.stop()  # a stopped view isn't kept in memory; taps are routed by custom id, which outlives a restart
    return view


def _add_card(embed: discord.Embed, card: Card, titled: bool, files: list[discord.File]) -> None:
    lines = "\n".join(f"**{escaped(label)}:** {escaped(value)}" for label, value in card.specs)
    heading = clipped(escaped(card.title), TITLE) if titled else "Key specifications"
    embed.add_field(name=heading, value=clipped(lines, FIELD) or "None listed", inline=False)
    if card.picture and card.picture.startswith("https://"):
        embed.set_image(url=card.picture)
    elif card.picture and (path := Path(card.picture)).is_file():
        files.append(discord.File(path, f"picture{path.suffix}"))
        embed.set_image(url=f"attachment://{files[-1].filename}")


def payload(screen: Screen, key: str = "") -> dict[str, Any]:
    """Keyword arguments for sending a screen. Text too long for one message is attached whole as a file."""
    files = [discord.File(io.BytesIO(screen.file[1].encode()), screen.file[0])] if screen.file else []
    clock = f"\n\n⏳ {screen.countdown[0]} <t:{int(screen.countdown[1])}:R>" if screen.countdown else ""
    # Some clients close up a blank line unless it holds something.
    text, clock = (part.replace("\n\n", "\n\u200b\n") for part in (escaped(screen.text) or "…", clock))
    if len(text + clock) > DESCRIPTION:
        files.append(discord.File(io.BytesIO(screen.text.encode()), "in-full.txt"))
        text = clipped(text, DESCRIPTION - len(clock))
    message: dict[str, Any] = {"content": text + clock, "embeds": [], "view": _view(screen, key), "files": files}
    if screen.title or screen.card or len(text + clock) > CONTENT:
        title = discord.utils.escape_markdown(screen.title or (screen.card.title if screen.card else ""))
        embed = discord.Embed(title=clipped(title, TITLE) or None, description=text + clock, colour=COLOUR)
        if screen.card:
            _add_card(embed, screen.card, bool(screen.title), files)
        message |= {"content": None, "embeds": [embed]}
    if screen.aside:
        message["embeds"].append(discord.Embed(title=screen.aside[0], description=escaped(screen.aside[1])))
    return message


def keys_in(message: discord.Message) -> set[str]:
    """The key of the letter that a message delivered, as its buttons carry it."""
    controls = (child for row in message.components for child in getattr(row, "children", ()))
    return {parse_custom_id(control.custom_id or "")[2] for control in controls} - {""}


def edit_payload(screen: Screen, key: str = "") -> dict[str, Any]:
    """The same for an edit, which keeps the picture that the message already has."""
    message = payload(screen, key)
    for file in message.pop("files"):
        file.close()
    return message


def modal(form: Form) -> ui.Modal:
    # A reused id loses submits and shows stale input on phones, so each modal gets its own.
    dialog = ui.Modal(
        title=clipped(form.title, MODAL_LABEL), custom_id=custom_id(form.action, "", secrets.token_hex(8))
    )
    for field in form.fields:
        component: ui.Item[ui.Modal]
        if field.options:
            options = [discord.RadioGroupOption(label=label, value=value) for value, label in field.options.items()]
            component = ui.RadioGroup(custom_id=field.key, options=options, required=field.required)
        else:
            style = discord.TextStyle.paragraph if field.longest > 100 else discord.TextStyle.short
            component = ui.TextInput(
                custom_id=field.key, style=style, required=field.required, max_length=field.longest
            )
        dialog.add_item(ui.Label(text=clipped(field.label, MODAL_LABEL), component=component))
    dialog.stop()
    return dialog


def form_values(data: Any) -> dict[str, str]:
    """The answers in a modal's submit, by field."""
    parts = [part for row in data.get("components", []) for part in row.get("components") or [row.get("component", {})]]
    return {part["custom_id"]: str(part.get("value") or "") for part in parts if "custom_id" in part}
