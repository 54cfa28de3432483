"""Lists: the shown items side by side, a verdict on them, and the preferences. None of them uses the target."""

from collections.abc import Sequence

from crs.catalog.describe import applies, constraint_words, listed, value_words
from crs.recommender.contrast import failed
from crs.recommender.types import Preference
from crs.recommender.wording.voice import Voice, sentences

COMPARED_ITEMS = 10
COMPARED_ATTRIBUTES = 7
TIE_BREAKERS = 2


def _checkable(voice: Voice) -> list[Preference]:
    return [preference for preference in voice.conversation.preferences if preference.constraints]


def _missed(voice: Voice, item_id: str) -> list[Preference]:
    return [preference for preference in _checkable(voice) if failed(voice.domain, item_id, preference)]


def _entry(voice: Voice, item_id: str, keys: Sequence[str]) -> str:
    spec, item, held = voice.domain.spec, voice.item(item_id), _checkable(voice)
    cells = []
    for key in keys:
        attribute = spec.attributes[key]
        wanted = [c for preference in held for c in preference.constraints if c.attribute == key]
        mark = "•" if not wanted else "✓" if voice.domain.columns.holds(item_id, wanted) else "✗"
        value = value_words(attribute, item.attributes.get(key)) if applies(spec, item, key) else "n/a"
        if attribute.type == "set" and wanted:
            sets = dict.fromkeys(wanted)
            cells += [
                f"{'✓' if voice.domain.columns.holds(item_id, [c]) else '✗'} {constraint_words(spec, c)}" for c in sets
            ]
        else:
            cells.append(f"{mark} {attribute.label}: {value}")
    tally = f" (meets {len(held) - len(_missed(voice, item_id))} of {len(held)})" if held else ""
    return "\n".join([voice.numbered(item_id) + tally, *cells])


def comparison(voice: Voice, items: Sequence[str], topics: Sequence[str] = ()) -> str:
    """The items on the stated needs, with the attributes on which they differ first."""
    earlier, items = items[:-COMPARED_ITEMS], items[-COMPARED_ITEMS:]
    attributes = voice.domain.spec.attributes
    differing = [key for key in attributes if len({voice.item(item).attributes.get(key) for item in items}) > 1]
    stated = [c.attribute for preference in _checkable(voice)[::-1] for c in preference.constraints]
    stated.sort(key=lambda key: key not in differing)
    keys = dict.fromkeys(list(dict.fromkeys([*topics, *stated]))[:COMPARED_ATTRIBUTES])
    if len({tuple(_missed(voice, item)) for item in items}) == 1:  # level on the needs, so show what does differ
        others = [key for key in differing if key not in (*keys, "brand", "price")]
        keys |= dict.fromkeys(sorted(others, key=lambda key: -attributes[key].importance)[:TIE_BREAKERS])
    keys |= dict.fromkeys({"price"} & attributes.keys())
    brief = "\n".join(_entry(voice, item, []) for item in earlier)
    return "\n\n".join([brief, *(_entry(voice, item, list(keys)) for item in items)]).strip()


def verdict(voice: Voice, items: Sequence[str]) -> str:
    def loss(item_id: str) -> float:
        return sum(p.weight * (3 if p.strength == "must" else 1) for p in _missed(voice, item_id))

    least = min(map(loss, items))
    best = [item for item in items if loss(item) == least]
    titles = listed(f"the {voice.item(item).title}" for item in best)
    if len(best) > 1:
        return f"Going only by what you've told me, {titles} are level. What else matters? That could separate them."
    misses = listed(voice.label(preference) for preference in _missed(voice, best[0]))
    return sentences(
        f"Going only by what you've told me, {titles} fits best of those you've seen.",
        f"It still misses on {misses}." if misses else "It meets everything that I can check.",
        "Needs that you haven't mentioned could change that.",
    )


def recap(voice: Voice) -> str:
    conversation = voice.conversation
    if not conversation.preferences and not conversation.parked:
        return "You haven't told me any preferences yet. What are you looking for?"
    lines = [f"• {voice.label(p)} ({p.strength})" for p in conversation.preferences]
    lines += [f"• {voice.label(p)} (parked)" for p in conversation.parked]
    return "\n".join(["Here is what you've told me so far:", *lines, "Tell me if I should drop or change any."])
