"""Catalogues: their model, loading, checking and building."""
