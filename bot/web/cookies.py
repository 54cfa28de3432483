"""Signed cookies. The server keeps no list of sessions, so a visitor leaves nothing behind until they consent."""

import hmac
import time

from aiohttp import web

from crs.store.controls import keyed_hash


class SignedCookie:
    def __init__(self, purpose: str, key: str, site: str | None, hours: float, same_site: str) -> None:
        """Its name depends on the key, since a browser doesn't keep apart two studies on one host."""
        self._key, self._seconds, self._same_site = keyed_hash(key, purpose), round(3600 * hours), same_site
        self._secure = bool(site and site.startswith("https:"))
        self._name = f"recquest-{purpose}-{keyed_hash(self._key, 'name')[:6]}"

    def _signed(self, until: str, value: str) -> str:
        return f"{until}.{value}.{keyed_hash(self._key, f'{until}.{value}')}"

    def read(self, request: web.Request) -> str | None:
        sent = request.cookies.get(self._name, "")
        until, value, *_ = f"{sent}.".split(".")
        genuine = sent.isascii() and hmac.compare_digest(sent, self._signed(until, value))
        return value if genuine and int(until) > time.time() else None

    def write(self, response: web.StreamResponse, value: str) -> None:
        """`value` must be letters and digits."""
        signed = self._signed(f"{time.time() + self._seconds:.0f}", value)
        response.set_cookie(
            self._name, signed, max_age=self._seconds, httponly=True, secure=self._secure, samesite=self._same_site
        )

    def drop(self, response: web.StreamResponse) -> None:
        response.del_cookie(self._name, httponly=True, secure=self._secure, samesite=self._same_site)
