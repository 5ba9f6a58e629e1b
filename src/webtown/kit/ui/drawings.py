"""Shaded drawings of things, to put into a site's SVG pictures."""

from base64 import b64encode
from functools import cache
from pathlib import Path


@cache
def drawing(path: Path) -> str:
    """A WebP file as a URL, since an SVG that is shown as an image loads no other file."""
    return f"data:image/webp;base64,{b64encode(path.read_bytes()).decode()}"
