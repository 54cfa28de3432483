"""The same screens in a terminal."""

import asyncio
import itertools
import sys
import threading
from contextlib import suppress
from pathlib import Path

from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from crs.limits import MAX_TYPED, cut_lines, size_in_words
from crs.recommender.engine import compute
from crs.study.events import COMMANDS, Action, Event
from crs.study.screens import Form, Screen
from crs.study.service import Service
from crs.study.state import Stage
from crs.study.timers import TICK_SECONDS, Timers

ORIGIN = "terminal"
WIDTH = 100


def _numbers(labels: list[str]) -> list[str]:
    """What to type for each choice. On a scale of figures, such as 0 to 10, a point goes by its own."""
    own = [label.split()[0] if label.split()[0].isdecimal() else "" for label in labels]
    if not any(label.isdecimal() for label in labels):
        own = [""] * len(labels)
    spare = (str(number) for number in itertools.count(1) if str(number) not in own)
    return [number if number and own.count(number) == 1 else next(spare) for number in own]


def _unnumbered(label: str, key: str) -> str:
    return "" if label == key else label.removeprefix(f"{key}. ")


class Terminal:
    """Buttons are numbered. Where the next step is to type, a number would be ambiguous, so it takes a slash."""

    def __init__(self, service: Service, account: str) -> None:
        self._service, self._account = service, account
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._console.width = min(self._console.width, WIDTH)
        self._screen = Screen()
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        self._room = threading.Semaphore(100)  # lines read ahead
        self._drawing = asyncio.Lock()
        self._chores: set[asyncio.Task[None]] = set()

    def _keys(self) -> dict[str, tuple[str, Event]]:
        screen, menu = self._screen, self._screen.menu
        choices = (
            [(label, Event(menu.action, menu.arg, (value,))) for value, label in menu.options.items()] if menu else []
        )
        choices += [
            (button.label, Event(Action(button.action), button.arg)) for row in screen.buttons for button in row
        ]
        return dict(zip(_numbers([label for label, _ in choices]), choices, strict=True))

    def _draw(self, screen: Screen) -> None:
        self._screen = screen
        parts: list[RenderableType] = [Text(screen.text)] if screen.text else []
        if screen.card:
            specs = Table.grid(padding=(0, 2))
            for label, value in screen.card.specs:
                specs.add_row(Text(label, "dim"), Text(value))
            parts += [Text(), *([Text(screen.card.title, "bold")] if screen.title else []), specs]
        if screen.link:
            parts.append(Text(f"\n{screen.link[0]}: {screen.link[1]}"))
        if screen.file:
            (path := Path(screen.file[0])).touch(0o600)
            path.write_text(screen.file[1], encoding="utf-8")
            parts.append(Text(f"\nSaved as {path}"))
        title = Text(screen.title or (screen.card.title if screen.card else ""), "bold")
        left = round(screen.countdown[1] - self._service.clock()) if screen.countdown else 0
        clock = f"{screen.countdown[0]} in {left // 60}:{left % 60:02}" if screen.countdown else None
        self._console.print(
            Panel(Group(*parts), title=title or None, title_align="left", subtitle=clock, subtitle_align="right")
        )
        if screen.aside:
            self._console.print(Panel(Text(screen.aside[1]), title=Text(screen.aside[0], "bold"), title_align="left"))
        self._draw_keys()

    def _draw_keys(self) -> None:
        screen = self._screen
        keys = [
            Text.assemble((f"{'/' * screen.typed}{key}", "bold cyan"), f" {_unnumbered(label, key)}")
            for key, (label, _) in self._keys().items()
        ]
        in_menu = len(screen.menu.options) if screen.menu else 0
        if screen.menu:
            self._console.print(f"{screen.menu.prompt}:", *keys[:in_menu], sep="\n  ")
        if keys[in_menu:]:
            self._console.print(Columns(keys[in_menu:], padding=(0, 3)))

    async def _deliver(self) -> None:
        async with self._drawing:
            for letter in await self._service.letters(self._account):
                self._draw(letter.screen.model_copy(update={"card": None}) if letter.completes else letter.screen)
                await self._service.delivered(letter)

    def _on_mail(self, account: str) -> None:
        if account == self._account:
            self._chores.add(task := asyncio.create_task(self._deliver()))
            task.add_done_callback(self._chores.discard)

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        """On a thread of its own, so that the clock runs while the player thinks."""
        with suppress(RuntimeError), open(sys.stdin.fileno(), errors="replace", closefd=False) as keyboard:
            for line in cut_lines(keyboard, MAX_TYPED):
                self._room.acquire()
                loop.call_soon_threadsafe(self._lines.put_nowait, line)
            loop.call_soon_threadsafe(self._lines.put_nowait, None)

    async def _read(self, prompt: str = "> ") -> str:
        self._console.print(prompt, end="")
        line = await self._lines.get()
        self._room.release()
        while line and len(line) > MAX_TYPED:
            self._console.print(f"That line is over {size_in_words(MAX_TYPED)}, so it wasn't read.")
            self._console.print(prompt, end="")
            line = await self._lines.get()
            self._room.release()
        if line is None or line.strip().lower() in ("/quit", "/exit"):
            raise EOFError
        if not sys.stdin.isatty():
            self._console.print(line.strip())
        return line.strip()

    async def _fill(self, form: Form) -> Event:
        values = {}
        for field in form.fields:
            options = {value: value for value in field.options}
            if not all(value.isdecimal() for value in options):
                options |= {str(number): value for number, value in enumerate(field.options, 1)}
            keys = {value: key for key, value in options.items()}
            hints = [label if label.startswith(keys[v]) else f"{keys[v]} {label}" for v, label in field.options.items()]
            hint = f" ({' / '.join(hints)})" if hints else "" if field.required else " (Enter to skip)"
            while field.key not in values:
                typed = await self._read(f"{field.label}{hint} > ")
                if typed.lower() in options or (not options and (typed or not field.required)):
                    values[field.key] = options.get(typed.lower(), typed[: field.longest])
        return Event(form.action, values=values)

    def _event(self, line: str) -> Event | None:
        screen, keys = self._screen, self._keys()
        word = line.lower().removeprefix("/")
        if line.startswith("/") and word in COMMANDS:
            return Event(Action(word))
        if screen.typed and not line.startswith("/"):
            return Event(Action.SAY, line)
        numbers = word.replace(",", " ").replace("/", " ").split()
        if not line and len(keys) == 1:
            numbers = ["1"]
        if word and word not in keys:
            whole = [key for key, (label, _) in keys.items() if word == label.lower()]
            numbers = whole or [key for key, (label, _) in keys.items() if word == label.lower().split()[0]] or numbers
        if not numbers or not set(numbers) <= keys.keys():
            return None
        events = [keys[number][1] for number in numbers]
        if len(events) == 1:
            return events[0]
        picked = tuple(value for event in events for value in event.picked)
        return (
            Event(events[0].action, events[0].arg, picked)
            if screen.menu and len(picked) == len(events) <= screen.menu.most
            else None
        )

    async def _send(self, event: Event) -> None:
        answer = await self._service.handle(self._account, event)
        await self._deliver()
        if answer and answer.form:
            await self._send(await self._fill(answer.form))
        elif answer:
            self._draw(answer)

    async def _load_models(self) -> None:
        """Behind the first screens: the model, and then this player's domain as soon as it is known."""
        service, version = self._service, None
        while version is None:
            await asyncio.sleep(TICK_SECONDS / 4)
            await compute(service.recommender.embedder.load)
            state = await service.state(self._account)
            version = state.practice_game.catalog if state.practice_game else state.catalog
        await service.recommender.warm(service.study.versions[version])

    async def _converse(self, first: Action) -> None:
        state = await self._service.state(self._account)
        under_way = state.practice_game or (first == Action.JOIN and state.enrolled and state.stage != Stage.DONE)
        await self._send(Event(Action.STATUS if under_way else first))
        self._chores.add(loading := asyncio.create_task(self._load_models()))
        while self._screen.typed or self._keys() or (await self._service.state(self._account)).deadline:
            if first == Action.JOIN and (await self._service.state(self._account)).stage == Stage.DONE:
                self._console.print("To play again: `recquest play --practice`, or `--player NAME` for someone else.")
                return
            while (event := self._event(await self._read())) is None:
                self._console.print("Type one of the numbers above, a command such as /help, or /quit.")
            if loading.done():
                loading.result()  # a model that can't be fetched stops the game here, with the reason
            await self._send(event)
            if self._screen.file:
                await self._send(Event(Action.STATUS))

    async def run(self, first: Action) -> None:
        timers = Timers(self._service)
        self._service.on_mail = self._on_mail
        await timers.resume()

        async def keep_time() -> None:
            while True:
                await asyncio.sleep(TICK_SECONDS)
                await timers.tick()

        self._chores.add(asyncio.create_task(keep_time()))
        threading.Thread(target=self._listen, args=[asyncio.get_running_loop()], daemon=True).start()
        try:
            await self._converse(first)
        except (EOFError, asyncio.CancelledError):
            self._console.print("\nStopped. Run the same command to carry on; the clock waits for you.")
        finally:
            for chore in self._chores:
                chore.cancel()
            await timers.tick()
            await self._service.close()
