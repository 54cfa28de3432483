"""What a chat completion says, in the forms that compatible servers really send. The SDK checks none of them."""

from dataclasses import dataclass
from typing import Any

CHARS_A_TOKEN = 3.5  # a little under the usual four, so that an estimate of spending errs on the high side


@dataclass(frozen=True)
class Completion:
    text: str  # without any reasoning; empty if there is no whole answer
    reasoned: bool
    cut_short: bool
    input_tokens: int
    output_tokens: int


def _content(message: Any) -> str:
    content = message.content
    if isinstance(content, list):
        return "".join(str(block["text"]) for block in content if block.get("type") in ("text", "output_text"))
    return content if isinstance(content, str) else ""


def _count(counts: Any, name: str, text: str) -> int:
    """The server's own, or else an estimate."""
    count = getattr(counts, name, None)
    return count if isinstance(count, int) and 0 < count < 10**9 else round(len(text) / CHARS_A_TOKEN)


def read_completion(raw: Any, prompt: str) -> Completion:
    """Raises ValueError for what is no completion at all, such as a page of HTML."""
    try:
        choice = raw.choices[0]
        content, ending = _content(choice.message), choice.finish_reason
    except (AttributeError, LookupError, TypeError) as error:
        raise ValueError("what it sent is not a chat completion") from error
    aside = str(getattr(choice.message, "reasoning_content", None) or getattr(choice.message, "reasoning", None) or "")
    hidden = getattr(getattr(raw.usage, "completion_tokens_details", None), "reasoning_tokens", None)
    answer = content.rpartition("</think>")[2]
    whole = ending not in ("length", "content_filter", "error") and "<think>" not in answer
    return Completion(
        answer.strip() if whole else "",
        reasoned=bool(aside or hidden) or "think>" in content,
        cut_short=ending == "length",
        input_tokens=_count(raw.usage, "prompt_tokens", prompt),
        output_tokens=_count(raw.usage, "completion_tokens", aside + content),
    )


def json_in(text: str) -> str:
    """Without the code fence or the words around it."""
    return text[text.find("{") : text.rfind("}") + 1]
