"""Draws the home screen's icons from the page's own."""

import re

import resvg_py

from tools import PACKAGE


def icon(pixels: int, *, to_the_edge: bool = False) -> bytes:
    """A system that cuts its own shape needs the colour to reach the edge, and a margin."""
    drawing = (PACKAGE / "page" / "icon.svg").read_text(encoding="utf-8")
    if to_the_edge:
        square = 'x="-8" y="-8" width="80" height="80"'
        drawing = drawing.replace('viewBox="0 0 64 64"', 'viewBox="-8 -8 80 80"')
        drawing = re.sub(r'width="64" height="64" rx="\d+"', square, drawing)
    return bytes(resvg_py.svg_to_bytes(svg_string=drawing, width=pixels, height=pixels))
