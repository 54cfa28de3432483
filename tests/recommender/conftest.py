import json

import pytest


@pytest.fixture
def chat(recquest):
    """Plays one game through `recquest chat`. Further keywords go on each line, such as `seed` or `target`."""

    def talk(*texts, domain="laptop", **first):
        lines = [json.dumps({"game": "g", "domain": domain, "seed": 1, "text": text} | first) for text in texts]
        return recquest("chat", typed="\n".join(lines)).lines

    return talk
