"""Benchmarks on synthetic data. `python -m benchmarks --help` lists them."""
