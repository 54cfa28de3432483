"""Tools for researchers: import, report, simulate and replay."""
