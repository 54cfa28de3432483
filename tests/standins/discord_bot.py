"""The real `recquest bot` as a process of its own, pointed at the stand-in Discord."""

import asyncio
import os
import signal
import sqlite3
import sys
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil

from tests.standins.discord_objects import ALERTS, GUILD, MODERATOR, RESEARCHER, TOKEN

LAUNCHER = Path(__file__).with_name("discord_launcher.py")
START_SECONDS = 240
SERVER = {"guild_id": GUILD, "moderator_roles": MODERATOR, "researcher_roles": RESEARCHER, "alert_channel": ALERTS}


class BotProcess:
    """Use as an async context manager. It runs in `folder`, and takes no setting or secret from the caller's shell."""

    ready = b"Connected to Discord"

    def __init__(self, discord, folder, *, model=None, python=sys.executable, arguments=("bot",), **settings):
        self.arguments = arguments
        self.discord, self.folder, self.python = discord, Path(folder), python
        self.db = self.folder / "recquest.db"
        self.log = ""
        self.process = None
        ours = ("RECQUEST_", "OPENAI_", "DISCORD_")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.env |= {f"RECQUEST_{name.upper()}": str(value) for name, value in (SERVER | settings).items()}
        self.env |= {"DISCORD_TOKEN": TOKEN, "NO_PROXY": "127.0.0.1"}
        if model:
            self.env |= {"OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": "stand-in-model-key"}

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.stop(signal.SIGKILL)
            raise
        return self

    async def __aexit__(self, *_):
        await self.stop(signal.SIGKILL)

    async def _spawn(self, *arguments):
        launcher = [LAUNCHER, str(self.discord.port)] if self.discord else ["-m", "bot"]
        command = [self.python, *launcher, *arguments]
        return await asyncio.create_subprocess_exec(
            *command, cwd=self.folder, env=self.env, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.STDOUT
        )

    async def run(self, *arguments):
        """Another `recquest` command with the same settings. Returns its exit status and all that it printed."""
        process = await self._spawn(*arguments)
        try:
            output, _ = await asyncio.wait_for(process.communicate(), START_SECONDS)
        finally:
            if process.returncode is None:
                process.kill()
        return process.returncode, output.decode()

    async def _keep_log(self, connected):
        async for line in self.process.stdout:
            self.log += line.decode()
            if self.ready in line:
                connected.set()
        connected.set()

    async def start(self):
        self.process, connected, self.started = await self._spawn(*self.arguments), asyncio.Event(), time.time()
        self._logging = asyncio.create_task(self._keep_log(connected))
        await asyncio.wait_for(connected.wait(), START_SECONDS)
        assert not self._logging.done(), f"The bot didn't start:\n{self.log[-3000:]}"

    def kill(self, number=signal.SIGKILL):
        with suppress(ProcessLookupError):
            self.process.send_signal(number)

    async def stop(self, number=signal.SIGTERM):
        self.kill(number)
        status = await asyncio.wait_for(self.process.wait(), 60)
        await asyncio.wait([self._logging], timeout=5)
        return status

    def rows(self, sql, *values):
        with closing(sqlite3.connect(self.db, timeout=30)) as db, db:
            return db.execute(sql, values).fetchall()

    def deadline(self, person):
        sql = "SELECT deadline FROM progress JOIN identities USING (participant_id) WHERE account = ?"
        return self.rows(sql, str(person.user.id))[0][0]

    def leave_seconds(self, person, seconds):
        """Wind a running game's clock forward, which spares a test the fifteen minutes."""
        sql = """UPDATE progress SET deadline = ? WHERE deadline IS NOT NULL
                 AND participant_id = (SELECT participant_id FROM identities WHERE account = ?)"""
        self.rows(sql, time.time() + seconds, str(person.user.id))

    @contextmanager
    def full_disk(self):
        """The kernel lets the journal grow by a few pages, fewer than a turn needs, and then fails the write."""
        process = psutil.Process(self.process.pid)
        before = process.rlimit(psutil.RLIMIT_FSIZE)
        self.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        process.rlimit(psutil.RLIMIT_FSIZE, (20_000, before[1]))
        try:
            yield
        finally:
            process.rlimit(psutil.RLIMIT_FSIZE, before)

    @contextmanager
    def locked_database(self):
        with closing(sqlite3.connect(self.db, timeout=30)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield
