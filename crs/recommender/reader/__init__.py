"""The local engine's reader: a small tagger learned from examples. docs/understanding.md describes it."""
