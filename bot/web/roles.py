"""Who may use /staff: whoever has the moderators' secret or the researchers'."""

import hmac
from typing import Literal

from aiohttp import web
from pydantic import SecretStr

from bot.web.cookies import SignedCookie
from crs.errors import UserError
from crs.settings import Settings

Role = Literal["moderator", "researcher"]

SHORTEST_SECRET, LONGEST_NAME, SIGNED_IN_HOURS = 20, 40, 12


def _bytes(text: str) -> bytes:
    return text.encode(errors="replace")


class Roles:
    def __init__(self, settings: Settings) -> None:
        given: dict[Role, SecretStr | None] = {
            "moderator": settings.moderator_secret,
            "researcher": settings.researcher_secret,
        }
        self._secrets = {role: one.get_secret_value().strip() for role, one in given.items() if one}
        for role, secret in self._secrets.items():
            if len(secret) < SHORTEST_SECRET:
                raise UserError(
                    f"RECQUEST_{role.upper()}_SECRET is too easy to guess: it needs {SHORTEST_SECRET} characters. "
                    "Delete its line from .env, and run `recquest init --secrets`."
                )
        # Signed with the secret itself, so that changing a secret signs out everyone who had it.
        self._cookies = {
            role: SignedCookie(role, secret, settings.web_url, SIGNED_IN_HOURS, "Strict")
            for role, secret in self._secrets.items()
        }

    @property
    def are_set(self) -> bool:
        return bool(self._secrets)

    def _opened_by(self, tried: str) -> list[Role]:
        return [role for role, one in self._secrets.items() if hmac.compare_digest(_bytes(one), _bytes(tried.strip()))]

    def held(self, request: web.Request) -> dict[Role, str]:
        """Each role that the request has, with the name that the audit log gives its holder."""
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        if scheme == "Bearer":
            return {role: f"web {role}" for role in self._opened_by(secret)}
        names = {role: cookie.read(request) for role, cookie in self._cookies.items()}
        return {role: f"web {role} {bytes.fromhex(name).decode()}".strip() for role, name in names.items() if name}

    def need(self, request: web.Request, role: Role) -> str:
        if role in (held := self.held(request)):
            return held[role]
        refusal = web.HTTPForbidden if held else web.HTTPUnauthorized
        raise refusal(text=f"That is only for the study's {role}s. Sign in at /staff with their secret.")

    def sign_in(self, response: web.StreamResponse, name: str, secret: str) -> bool:
        plain = " ".join("".join(filter(str.isprintable, name)).split())[:LONGEST_NAME]
        for role in (roles := self._opened_by(secret)):
            self._cookies[role].write(response, (plain or " ").encode().hex())
        return bool(roles)

    def sign_out(self, response: web.StreamResponse) -> None:
        for cookie in self._cookies.values():
            cookie.drop(response)
