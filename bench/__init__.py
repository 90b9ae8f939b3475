"""Benchmarks. Each compares figures taken in one run."""
