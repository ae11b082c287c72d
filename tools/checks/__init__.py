"""Checks that are not tests, and installing what the tests need."""
