"""The policy step: what a turn does. It is pure, and sees the target only as an item that can't be shown first."""
