"""Read a Google Merchant feed, in RSS or Atom, as a table."""

import io
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, iterparse

from crs.catalog.build.listings import read_whole, start_of
from crs.catalog.table import Table
from crs.errors import UserError

MOST_COLUMNS = 150


def is_feed(path: Path) -> bool:
    return start_of(path).startswith(b"<")


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _text(element: Element) -> str:
    """A field with parts is written as the feed's tabular form writes it, with colons between them."""
    parts = {_name(part): (part.text or "").strip() for part in element}
    if "attribute_name" in parts:
        return f":{parts['attribute_name']}:{parts.get('attribute_value', '')}"
    return " ".join(element.itertext()).strip()


def _products(content: bytes) -> Iterator[dict[str, str]]:
    for _, element in iterparse(io.BytesIO(content)):  # it fetches no outside entity, and limits those inside
        if _name(element) in ("item", "entry", "product"):
            fields: dict[str, list[str]] = {}
            for field in element:
                fields.setdefault(_name(field), []).append(_text(field))
            yield {name: ", ".join(texts) for name, texts in fields.items()}
            element.clear()


def read_feed(path: Path) -> Table:
    try:
        products = list(_products(read_whole(path, b"<")))
    except (ParseError, ValueError, LookupError) as error:
        raise UserError(f"{path}: not valid XML: {error}") from error
    if not products:
        raise UserError(f"{path}: the XML holds no <item> or <entry>, so it is no Google Merchant feed")
    header = [name for name, _ in Counter(name for one in products for name in one).most_common(MOST_COLUMNS)]
    return Table(header, 0, ((at, [one.get(name, "") for name in header]) for at, one in enumerate(products, 1)))
