"""The words beside a recommended item: why it fits, and where it falls short."""

from crs.catalog.describe import predicates, value_words
from crs.recommender.contrast import Contrast, Point
from crs.recommender.wording.voice import Draft, Voice, sentences

REASONS = 3


def _lead(voice: Voice, item_id: str, returning: bool) -> str:
    title = voice.item(item_id).title
    if voice.conversation.tone == "technical":
        return f"{title}{', again' if returning else ''}."
    if returning:
        return f"{voice.vary('Back to', 'Have another look at')} the {title}."
    lead = voice.vary("Take a look at", "How about", "Here's", "Try", "Consider")
    return f"{lead} the {title}{'?' if lead == 'How about' else '.'}"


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
        f"It {predicates(stated)}." if stated else "",
        *(f"For {voice.topic(point)}, it {voice.fact(item_id, point)}." for point in inferred),
    )


def _shortfalls(voice: Voice, item_id: str, short: list[Point]) -> str:
    topics: dict[str, str] = {}
    for point in short:
        topics.setdefault(voice.fact(item_id, point), voice.topic(point))
    leads = (voice.vary("It falls short on", "It is weaker on", "It is less of a match on"), "The same goes for")
    return sentences(*(f"{lead} {topics[fact]}: it {fact}." for lead, fact in zip(leads, topics, strict=False)))


def broken_musts(voice: Voice, item_id: str, broken: list[Point]) -> str:
    """Says what was relaxed. It never says that nothing fits, since the target may be the item held back."""
    if not broken:
        return ""
    labels = dict.fromkeys(voice.label(point.preference) for point in broken)
    facts = [voice.fact(item_id, point) for point in broken]
    musts = "a must" if len(labels) == 1 else "some musts"
    return f"It misses {musts} of yours ({'; '.join(labels)}), which I relaxed to show it: it {predicates(facts)}."


def pitch(voice: Voice, item_id: str, contrast: Contrast, returning: bool) -> Draft:
    remark = ""
    if contrast.remark:
        drawback = voice.domain.spec.attributes[contrast.remark.key].better or contrast.remark.member
        openers = ("A possible drawback: it", "On the other hand, it") if drawback else ("Check that it suits you: it",)
        opener = voice.vary("One thing to weigh: it", *openers)
        remark = f"{opener} {voice.fact(item_id, contrast.remark)}."
        voice.conversation.remarked.append(contrast.remark.key)
    cited = [point.constraint.attribute for point in [*contrast.fits[:REASONS], *contrast.short[:1]]]
    body = sentences(
        _lead(voice, item_id, returning),
        _reasons(voice, item_id, contrast.fits),
        _shortfalls(voice, item_id, contrast.short),
        remark,
        voice.teach([key for key in cited if key not in ("price", "brand", "kind")]),
    )
    return Draft(body, broken_musts(voice, item_id, contrast.broken))
