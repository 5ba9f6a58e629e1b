"""Draw each control's number from the tree on the screenshot."""

import cv2
import numpy as np

from webtown.browser.tree import CONTROLS, parse_tree
from webtown.use.trajectory import Observation

_COLORS = ((180, 60, 20), (40, 40, 200), (30, 120, 20), (150, 30, 140))  # blue, green, red
_FONT, _SCALE = cv2.FONT_HERSHEY_SIMPLEX, 0.42


def with_marks(seen: Observation) -> bytes:
    image = (
        cv2.imdecode(np.frombuffer(seen.screenshot, np.uint8), cv2.IMREAD_COLOR)
        if seen.screenshot
        else None
    )
    if image is None:
        return b""
    controls = {node.ref for node in parse_tree(seen.tree).descendants() if node.role in CONTROLS}
    for ref, x, y, width, height in (box for box in seen.boxes if box[0] in controls):
        color = _COLORS[ref % len(_COLORS)]
        (wide, high), _ = cv2.getTextSize(str(ref), _FONT, _SCALE, 1)
        left, bottom = (
            max(x + width - wide - 3, 0),
            max(y + 4, high + 3),
        )  # labels start at the left
        cv2.rectangle(image, (x, y), (x + width, y + height), color, 1)
        cv2.rectangle(
            image, (left, bottom - high - 3), (left + wide + 3, bottom), color, cv2.FILLED
        )
        cv2.putText(
            image, str(ref), (left + 2, bottom - 2), _FONT, _SCALE, (255,) * 3, 1, cv2.LINE_AA
        )
    return cv2.imencode(".png", image)[1].tobytes()
