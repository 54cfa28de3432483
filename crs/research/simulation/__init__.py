"""Simulated players. `winnable` checks a catalogue's stories, and `run` plays whole games through the study."""
