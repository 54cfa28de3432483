"""A domain's schema in few tokens, and in a bounded number however large the catalogue is."""

from collections.abc import Iterator, Sequence

from crs.catalog.model import Attribute, Schema

MOST_CHARS = 2600
VALUES_LISTED = (30, 16, 8, 4)  # tried in turn; a value left out is still understood, from the player's word for it


def _some(keys: Sequence[str], most: int) -> str:
    joiner = ", " if any(" " in key for key in keys) else " "
    return joiner.join(keys[:most]) + (" etc." if len(keys) > most else "")


def _line(key: str, attribute: Attribute, most: int) -> str:
    kind = " (several)" if attribute.type == "set" else " (rising)" if attribute.ordered else ""
    return f"{key}{kind}: {_some(list(attribute.values), most)}"


def _lines(spec: Schema, most: int) -> Iterator[str]:
    attributes = sorted(spec.attributes.items(), key=lambda pair: -pair[1].importance)
    if numbers := [key for key, attribute in attributes if attribute.type == "number"]:
        yield f"Number keys: {_some(numbers, 8 * most)}"
    if flags := [key for key, attribute in attributes if attribute.type == "flag"]:
        yield f"Flag keys: {_some(flags, 8 * most)}"
    if spec.needs:
        yield f"Needs: {_some([f'@{key}' for key in spec.needs], 8 * most)}"
    yield "Keys with values:"
    for key, attribute in (pair for pair in attributes if pair[1].values):
        yield _line(key, attribute, min(most, VALUES_LISTED[-1]) if attribute.incidental or key == "brand" else most)


def outline(spec: Schema) -> str:
    for most in VALUES_LISTED:
        if len(text := "\n".join(_lines(spec, most))) <= MOST_CHARS:
            return text
    return text[:MOST_CHARS].rpartition("\n")[0] or text[:MOST_CHARS]
