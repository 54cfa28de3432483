"""Answers for the stand-in model server that are valid, of realistic length and cheap: `ModelServer(answer)`."""

import json
import re
import zlib


def kind_of(request):
    """understand, pick or speak."""
    name = request.get("response_format", {}).get("json_schema", {}).get("name")
    return {"Understanding": "understand", "Pick": "pick", None: "speak"}[name]


def _asked(request):
    return request["messages"][-1]["content"]


def message_in(request):
    return json.loads(re.search(r"^Message: (.*)$", _asked(request), re.MULTILINE)[1])


def facts_in(request):
    return _asked(request).partition("\nFacts: ")[2]


def candidates_in(request):
    return [json.loads(quoted) for quoted in re.findall(r'^(".*?"): ', _asked(request), re.MULTILINE)]


def understood(ask="search", *notes, items=()):
    """An answer to the understand call. Each note is (do, what, said)."""
    notes = [dict(zip(("do", "what", "said"), note, strict=True)) for note in notes]
    return {"ask": ask, "notes": notes, "items": list(items)}


def _understand(request):
    """A note for each of the first three clauses: a budget if it holds one, or else a need that its words select."""
    message, listed = message_in(request), re.search(r"^Needs: (.*)$", request["messages"][0]["content"], re.MULTILINE)
    needs = listed[1].split() if listed else [""]
    clauses = [" ".join(part.split()[-5:]) for part in re.split(r",\s|[.;!?](?:\s|$)|\band\b", message)]
    clauses = [clause for clause in clauses if re.search(r"\w", clause)][:3]
    if re.search(r"\b(another|next)\b", message, re.IGNORECASE):
        return understood("another")
    if not clauses:
        return understood("unclear")
    if message.rstrip().endswith("?"):
        return understood("question", ("query", "price", clauses[0]))
    notes = []
    for clause in clauses:
        budget = re.search(r"\$\d[\d,]*", clause)
        need = needs[zlib.crc32(clause.encode()) % len(needs)]
        notes.append(("must", f"price <= {budget[0]}", clause) if budget else ("wish", need, clause))
    return understood("search", *notes)


def answer(request):
    kind = kind_of(request)
    if kind == "understand":
        return _understand(request)
    return {"id": candidates_in(request)[0]} if kind == "pick" else f"Right. {facts_in(request)}"


def _what(preference):
    if preference.need or not preference.constraints:
        return preference.need or ""
    first, *others = preference.constraints
    if preference.relative or preference.vague:
        ways = ("less", "more") if preference.relative else ("low", "high")
        return f"{first.attribute} {ways[first.op == '>=']}"
    if others and {first.op, others[0].op} == {"<=", ">="}:
        figures = re.search(r"\d", preference.text)
        return f"{first.attribute} = {first.keys[0]} to {others[0].keys[0]}" if figures else f"{first.attribute} mid"
    op = first.op if first.op in ("<=", ">=") else "!=" if first.excludes else "="
    return f"{first.attribute} {op} {','.join(first.keys)}"


def agreeing_with(reading, conversation, message):
    """The answer of a model that reads a message as `reading` does."""
    held = [("h", conversation.preferences), ("p", conversation.parked)]
    tags = {p.text: f"{letter}{at}" for letter, preferences in held for at, p in enumerate(preferences, 1)}
    gist = " ".join(message.split()[:4])
    edits = {"drop": reading.dropped, "raise": reading.raised, "lower": reading.lowered}
    topics = ["all"] if len(reading.topics) > 8 else reading.topics
    tests = [("mine", gist)] if reading.tests and list(reading.tests) == conversation.preferences else []
    notes = [
        *((p.strength, _what(p), p.text) for p in reading.wanted),
        *((do, tags.get(key, key), gist) for do, keys in edits.items() for key in keys),
        *(("query", what, gist) for what in (*topics, *reading.terms)),
        *(("query", *test) for test in tests or [(_what(p), p.text) for p in reading.tests]),
        *(("unstocked", name, name) for name in reading.unstocked),
        *([("which", "", gist)] if reading.ambiguous else []),
        *([("tone", reading.tone, gist)] if reading.tone else []),
    ]
    items = [conversation.shown.index(item) + 1 for item in reading.items]
    return understood(str(reading.ask), *notes[:12], items=items)
