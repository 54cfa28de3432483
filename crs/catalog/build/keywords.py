"""Where a file has long titles and little else, the titles' words give players something to ask for."""

from collections import Counter

from wordfreq import zipf_frequency

from crs.catalog.build.attributes import with_added
from crs.catalog.build.fields import Field
from crs.catalog.model import Item
from crs.text import words

MOST = 150
EACH = 5
RARE, COMMON = 2.5, 5.35  # on the Zipf scale: rarer words are names or codes, and commoner ones say nothing


def _telling(item: Item) -> list[str]:
    brand = words(str(item.attributes.get("brand") or ""))
    found = (
        word for word in dict.fromkeys(words(item.title)) if word.isalpha() and len(word) > 3 and word not in brand
    )
    return [word for word in found if RARE < zipf_frequency(word, "en") < COMMON]


def with_keywords(items: list[Item], fields: list[Field]) -> tuple[list[Item], list[Field]]:
    titles = list(map(_telling, items))
    counts = Counter(word for title in titles for word in title[:EACH])
    used = {word for word, _ in counts.most_common(MOST)}
    cells = [tuple(word for word in title if word in used) or None for title in titles]
    notes = ["words of the titles, as the file has few attributes"]
    return with_added(items, fields, [Field("keywords", "the titles", "keywords", "set", cells, notes=notes)])
