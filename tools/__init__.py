"""Builds, training, shipped data, benchmarks and checks. Run each as `python -m tools.…`."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "backbone"
