"""Measurements of speed, memory and quality. Run them on a quiet machine."""
