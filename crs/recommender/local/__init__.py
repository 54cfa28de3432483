"""The local engine's reading of a message. docs/understanding.md describes the steps."""
