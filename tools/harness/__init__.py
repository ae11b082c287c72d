"""Runs the real server, site and page, for the benchmarks and the tests."""
