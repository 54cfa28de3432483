"""The words beside a recommended item: why it fits, and where it falls short."""

from crs.catalog.describe import listed, value_words
from crs.recommender.contrast import Contrast, Point
from crs.recommender.wording.voice import Draft, Voice, sentences

REASONS = 3
SHORTFALLS = 2


def _lead(voice: Voice, item_id: str, returning: bool) -> str:
    title = voice.item(item_id).title
    if voice.conversation.tone == "technical":
        return f"{title}{', again' if returning else ''}."
    if returning:
        return voice.vary(f"Back to the {title}.", f"Have another look at the {title}.")
    return voice.vary(
        f"Take a look at the {title}.",
        f"How about the {title}?",
        f"Here's the {title}.",
        f"Try the {title}.",
        f"The {title} is worth a look.",
    )


def _reasons(voice: Voice, item_id: str, fits: list[Point]) -> str:
    if not fits:
        return voice.item(item_id).description
    if voice.conversation.tone == "technical":
        attributes, cells = voice.domain.spec.attributes, voice.item(item_id).attributes
        keys = sorted((p.constraint.attribute for p in fits), key=lambda key: attributes[key].type != "number")
        return " ".join(f"{attributes[k].label}: {value_words(attributes[k], cells[k])}." for k in keys[: REASONS + 1])
    stated = [voice.fact(item_id, point) for point in fits[:REASONS] if not point.preference.need]
    inferred = [point for point in fits[:REASONS] if point.preference.need]
    return sentences(
        f"It {listed(stated)}." if stated else "",
        *(f"For {voice.topic(point)}, it {voice.fact(item_id, point)}." for point in inferred),
    )


def _shortfalls(voice: Voice, item_id: str, short: list[Point]) -> str:
    points = list({voice.fact(item_id, point): point for point in short[::-1]}.items())[::-1][:SHORTFALLS]
    if not points:
        return ""
    topics, facts = listed(dict.fromkeys(voice.topic(point) for _, point in points)), listed(f for f, _ in points)
    return f"{voice.vary('It falls short on', 'It is weaker on', 'It is less of a match on')} {topics}: it {facts}."


def broken_musts(voice: Voice, item_id: str, broken: list[Point]) -> str:
    """Says what was relaxed. It never says that nothing fits, since the target may be the item held back."""
    if not broken:
        return ""
    labels = dict.fromkeys(voice.label(point.preference) for point in broken)
    facts = dict.fromkeys(voice.fact(item_id, point) for point in broken)
    musts = "a must" if len(labels) == 1 else "some musts"
    return f"It misses {musts} of yours ({'; '.join(labels)}), which I relaxed to show it: it {listed(facts)}."


def pitch(voice: Voice, item_id: str, contrast: Contrast, returning: bool) -> Draft:
    remark = ""
    if contrast.remark:
        opener = voice.vary("A possible drawback: it", "On the other hand, it", "One thing to weigh: it")
        remark = f"{opener} {voice.fact(item_id, contrast.remark)}."
        voice.conversation.remarked.append(contrast.remark.key)
    cited = [point.constraint.attribute for point in [*contrast.fits[:REASONS], *contrast.short[:SHORTFALLS]]]
    body = sentences(
        _lead(voice, item_id, returning),
        _reasons(voice, item_id, contrast.fits),
        _shortfalls(voice, item_id, contrast.short),
        remark,
        voice.teach([key for key in cited if key not in ("price", "brand", "kind")]),
    )
    return Draft(body, broken_musts(voice, item_id, contrast.broken))
