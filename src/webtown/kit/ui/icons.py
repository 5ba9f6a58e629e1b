"""Icons as inline SVG: the kit's, from Lucide, and those that a site adds."""

import json
from functools import cache
from pathlib import Path

from markupsafe import Markup

from webtown.base.errors import unknown

_ICON = (
    '<svg class="icon" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2"'
    ' stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">{}</svg>'
)


@cache
def icon(name: str, folder: Path | None = None) -> Markup:
    """`folder` is an application's. Its `data/icons.json`, if it has one, adds to the kit's."""
    shapes = _shapes(Path(__file__).with_suffix(".json"))
    if folder:
        shapes = shapes | _shapes(folder / "data" / "icons.json")
    if name not in shapes:
        raise unknown("icon", name, shapes)
    return Markup(_ICON.format(shapes[name]))


@cache
def _shapes(index: Path) -> dict[str, str]:
    return json.loads(index.read_bytes()) if index.exists() else {}
