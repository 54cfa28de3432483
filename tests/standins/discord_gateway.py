"""The stand-in's gateway: hello, heartbeat, identify, ready, and resume with replay."""

import asyncio
import json
import secrets
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.standins.discord_objects import BOT_ID, GUILD, TOKEN, application_json, guild_json, user_json

HEARTBEAT_SECONDS = 1  # Discord's is 41; a short one makes a blocked event loop show
SILENCE_SECONDS = 7  # discord.py pauses five seconds before it identifies again
PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15
DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11


class Gateway:
    def __init__(self):
        self.online = asyncio.Event()
        self.accepting = True
        self.identifies = self.resumes = self.missed_heartbeats = 0
        self._session = None
        self._events = []  # of the session, as text; an event's sequence number is its position from 1
        self._more = asyncio.Event()
        self._transport = None

    def dispatch(self, name, data):
        """With no session the event is gone for good, as on Discord."""
        if self._session:
            self._events.append(json.dumps({"op": DISPATCH, "t": name, "s": len(self._events) + 1, "d": data}))
            self._more.set()

    def drop(self, *, resumable=True):
        """Cut the connection with no goodbye."""
        self.online.clear()
        if not resumable:
            self._session = None
        if self._transport:
            self._transport.abort()

    async def _pump(self, socket, sent):
        with suppress(ConnectionError):
            while True:
                self._more.clear()
                while sent < len(self._events):
                    await socket.send_str(self._events[sent])
                    sent += 1
                await self._more.wait()

    async def _open_session(self, request, socket, op, data):
        """Returns how many of the session's events the client already has, or None if it is turned away."""
        if data["token"] != TOKEN or data.get("intents", 0) & PRIVILEGED:
            await socket.close(code=4004 if data["token"] != TOKEN else 4014)
        elif op == IDENTIFY:
            self._session, self._events = secrets.token_hex(8), []
            self.identifies += 1
            ready = {"user": user_json(BOT_ID), "application": application_json(), "session_id": self._session}
            where = {"guilds": [{"id": str(GUILD), "unavailable": True}], "resume_gateway_url": str(request.url)}
            self.dispatch("READY", ready | where)
            self.dispatch("GUILD_CREATE", guild_json() | {"unavailable": False})
            return 0
        elif self._session and data["session_id"] == self._session:
            self.resumes += 1
            self.dispatch("RESUMED", {})
            return data["seq"]
        else:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
        return None

    async def serve(self, request):
        if not self.accepting:
            return web.Response(status=503)
        socket, pump, transport = web.WebSocketResponse(), None, request.transport
        await socket.prepare(request)
        self._transport = transport
        try:
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 1000 * HEARTBEAT_SECONDS}})
            while (frame := await socket.receive(SILENCE_SECONDS)).type == WSMsgType.TEXT:
                op, data = frame.json()["op"], frame.json()["d"]
                if op == HEARTBEAT:
                    await socket.send_json({"op": ACK})
                elif op in (IDENTIFY, RESUME):
                    sent = await self._open_session(request, socket, op, data)
                    if sent is not None:
                        pump = asyncio.create_task(self._pump(socket, sent))
                        self.online.set()
        except TimeoutError:
            self.missed_heartbeats += 1
            await socket.close(code=4009)
        except ConnectionError:
            pass
        finally:
            if pump:
                pump.cancel()
            if self._transport is transport:
                self.online.clear()
        return socket
