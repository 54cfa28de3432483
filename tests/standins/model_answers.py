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


def understood(acts="search", *notes):
    """An answer to the understand call. Each note is (do, what, said)."""
    return {"acts": acts, "notes": ["|".join(note) for note in notes]}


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
        return understood("question", ("ask", "price", clauses[0]))
    notes = []
    for clause in clauses:
        budget = re.search(r"\$\d[\d,]*", clause)
        need = needs[zlib.crc32(clause.encode()) % len(needs)]
        notes.append(("must", "price-", clause) if budget else ("want", need, clause))
    return understood("search", *notes)


def answer(request):
    kind = kind_of(request)
    if kind == "understand":
        return _understand(request)
    return {"id": candidates_in(request)[0]} if kind == "pick" else f"Right. {facts_in(request)}"


def written(aim):
    if aim.value:
        return aim.concept if aim.way.higher is not False else aim.concept.replace("=", "!=")
    return aim.concept.removeprefix("#") + aim.way


def agreeing_with(reading, message):
    """The answer of a model that reads a message as `reading` does."""
    notes = [(str(note.do), written(note.aim), message[note.start : note.end]) for note in reading.notes]
    return understood(" ".join(sorted(reading.acts)), *notes[:12])
