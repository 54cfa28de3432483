"""The research data in four formats, each written from the same masked snapshot."""

from crs.store.export.files import Format, export, export_in_chunks, export_in_parts, format_of

__all__ = ["Format", "export", "export_in_chunks", "export_in_parts", "format_of"]
