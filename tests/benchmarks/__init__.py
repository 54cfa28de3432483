"""Measurements. Each module runs as `python -m tests.benchmarks.NAME`."""
