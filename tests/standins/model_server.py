"""An OpenAI-compatible server on loopback that answers as a test tells it to."""

import asyncio
import json
import threading

from aiohttp import web


def rough_tokens(text):
    return max(1, round(len(text) / 4))


def delay(calls, output_tokens):
    return 0.5 * calls + output_tokens / 80


class ModelServer:
    """Use as a context manager. It runs on a thread of its own, so sync and async tests can both call it.

    `answer(request)` gives the content (a string, or a dict for JSON) or an aiohttp response to send as it is.
    `fault` overrides it: hang, error, refuse, rubbish, html, empty or no_credit.
    `delayed` adds the baseline's time: 0.5 s a call and 80 output tokens a second.
    """

    def __init__(self, answer=lambda request: "", *, delayed=False, count=rough_tokens):
        self.answer, self.delayed, self.count = answer, delayed, count
        self.fault = None
        self.requests = []

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        app = web.Application()
        app.router.add_post("/v1/chat/completions", self._complete)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        self._loop.run_until_complete(self._runner.setup())
        self._loop.run_until_complete(web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start())
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _complete(self, http):
        request = await http.json()
        self.requests.append(request)
        if self.fault == "hang":
            await asyncio.sleep(60)
        if self.fault == "error":
            return web.json_response({"error": {"message": "down", "type": "server_error"}}, status=500)
        if self.fault == "no_credit":
            error = {"message": "no credit", "type": "insufficient_quota", "code": "insufficient_quota"}
            return web.json_response({"error": error}, status=429)
        if self.fault == "html":
            return web.Response(text="<html>Sign in</html>", content_type="text/html")
        faults = {"refuse": None, "rubbish": '}{ "ask": 7', "empty": ""}
        content = faults[self.fault] if self.fault in faults else self.answer(request)
        if isinstance(content, web.StreamResponse):
            return content
        if isinstance(content, dict):
            content = json.dumps(content, separators=(",", ":"), ensure_ascii=False)
        sent = "".join(message["content"] for message in request["messages"])
        schema = json.dumps(request["response_format"], separators=(",", ":")) if "response_format" in request else ""
        read, written = self.count(sent + schema), self.count(content or "")
        if self.delayed:
            await asyncio.sleep(delay(1, written))
        message = {"role": "assistant", "content": content, "refusal": "No." if content is None else None}
        return web.json_response(
            {
                "id": "stand-in",
                "object": "chat.completion",
                "created": 0,
                "model": request["model"],
                "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
                "usage": {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written},
            }
        )
