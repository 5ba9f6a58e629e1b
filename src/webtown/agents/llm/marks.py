"""Draw each control's number from the tree on the screenshot."""

import io

from PIL import Image, ImageDraw, ImageFont

from webtown.browser.tree import CONTROLS, parse_tree
from webtown.use.trajectory import Observation

_COLORS = ((20, 60, 180), (200, 40, 40), (20, 120, 30), (140, 30, 150))
_TYPE_PIXELS = 13


def with_marks(seen: Observation) -> bytes:
    if not seen.screenshot:
        return b""
    image = Image.open(io.BytesIO(seen.screenshot)).convert("RGB")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(_TYPE_PIXELS)
    controls = {node.ref for node in parse_tree(seen.tree).descendants() if node.role in CONTROLS}
    for ref, x, y, width, height in (box for box in seen.boxes if box[0] in controls):
        color = _COLORS[ref % len(_COLORS)]
        wide = round(font.getlength(str(ref))) + 3
        # At the right, since a control's own label starts at the left.
        left, bottom = max(x + width - wide, 0), max(y + 4, _TYPE_PIXELS)
        draw.rectangle((x, y, x + width, y + height), outline=color)
        draw.rectangle((left, bottom - _TYPE_PIXELS, left + wide, bottom), fill=color)
        draw.text((left + 2, bottom - 1), str(ref), "white", font, anchor="ls")
    image.save(file := io.BytesIO(), "PNG", compress_level=1)
    return file.getvalue()
