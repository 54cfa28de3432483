"""The limits that Discord holds a bot to."""

from collections import deque
from time import monotonic, time

ACK_SECONDS = 3
TOKEN_SECONDS = 15 * 60
NONCE_SECONDS = 120
REQUESTS_A_SECOND = 50
CHANNEL_MESSAGES, CHANNEL_SECONDS = 5, 5.0
OPENINGS, OPENING_SECONDS = 30, 5.0  # Discord gives no figure; one bot was stopped after about 29
UPLOAD_BYTES = 10 * 2**20


class Refusal(Exception):
    def __init__(self, status, code, message, **more):
        super().__init__(message)
        self.status, self.body = status, {"code": code, "message": message, **more}


def too_many(seconds, everywhere):
    return Refusal(429, 0, "You are being rate limited.", retry_after=seconds, **{"global": everywhere})


class GlobalLimit:
    """A sliding window, which is stricter than one that resets each second."""

    def __init__(self):
        self._times = deque(maxlen=REQUESTS_A_SECOND)

    def count(self):
        now = monotonic()
        if len(self._times) == REQUESTS_A_SECOND and (wait := self._times[0] + 1 - now) > 0:
            raise too_many(wait, everywhere=True)
        self._times.append(now)


class OpeningLimit:
    def __init__(self):
        self._times = deque(maxlen=OPENINGS)

    def count(self):
        if len(self._times) == OPENINGS and monotonic() - self._times[0] < OPENING_SECONDS:
            raise Refusal(400, 40003, "You are opening direct messages too fast")
        self._times.append(monotonic())


class ChannelLimit:
    """Five new messages to a channel in a window, which opens with the first of them."""

    def __init__(self, seconds=CHANNEL_SECONDS):
        self.seconds, self._windows = seconds, {}

    def headers(self, channel):
        """What tells a client how to keep within it."""
        ends, used = self._windows.get(channel, (0, 0))
        left = {"Limit": CHANNEL_MESSAGES, "Remaining": CHANNEL_MESSAGES - used, "Bucket": "messages"}
        left |= {"Reset-After": f"{max(ends - monotonic(), 0):.3f}", "Reset": f"{time() + ends - monotonic():.3f}"}
        return {f"X-RateLimit-{name}": str(value) for name, value in left.items()}

    def count(self, channel):
        ends, used = self._windows.get(channel, (0, 0))
        if ends <= monotonic():
            ends, used = monotonic() + self.seconds, 0
        if used == CHANNEL_MESSAGES:
            raise too_many(ends - monotonic(), everywhere=False)
        self._windows[channel] = ends, used + 1


def _within(name, value, most, least=0):
    if not least <= len(value or "") <= most:
        raise Refusal(400, 50035, f"Invalid Form Body: {name} must be between {least} and {most} in length")
    return len(value or "")


def _check_embed(embed):
    size = _within("title", embed.get("title"), 256) + _within("description", embed.get("description"), 4096)
    _within("fields", embed.get("fields"), 25)
    for field in embed.get("fields", []):
        size += _within("field name", field["name"], 256, 1) + _within("field value", field["value"], 1024, 1)
    return size


def _check_controls(parts):
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    if len(set(ids)) < len(ids):
        raise Refusal(400, 50035, "Invalid Form Body: a custom id is duplicated")
    for custom_id in ids:
        _within("custom_id", custom_id, 100, 1)
    for part in parts:
        if part["type"] == 2:
            _within("button label", part.get("label"), 80, 1)
        if "options" in part:
            _within("options", part["options"], 25, part.get("max_values", 1))
            _within("placeholder", part.get("placeholder"), 150)
            for option in part["options"]:
                _within("option label", option["label"], 100, 1)


def check_message(body, files):
    _within("content", body.get("content"), 2000)
    _within("nonce", str(body.get("nonce", "")), 25)
    _within("embeds", body.get("embeds"), 10)
    if sum(map(_check_embed, body.get("embeds") or [])) > 6000:
        raise Refusal(400, 50035, "Invalid Form Body: embed size exceeds 6000")
    _within("rows", rows := body.get("components") or [], 5)
    for row in rows:
        _within("row", row["components"], 5 if all(part["type"] == 2 for part in row["components"]) else 1, 1)
    _check_controls([part for row in rows for part in row["components"]])
    if any(len(content) > UPLOAD_BYTES for content in files.values()):
        raise Refusal(413, 40005, "Request entity too large")
    if not ((body.get("content") or "").strip() or body.get("embeds") or files):
        raise Refusal(400, 50006, "Cannot send an empty message")


def check_modal(modal):
    _within("title", modal["title"], 45, 1)
    _within("custom_id", modal["custom_id"], 100, 1)
    _within("components", modal["components"], 5, 1)
    for label in modal["components"]:
        _within("label", label["label"], 45, 1)
    _check_controls([label["component"] for label in modal["components"]])
