"""Give a gray drawing of a product its color."""

from markupsafe import Markup

_LUMA = (0.299, 0.587, 0.114)
MIDDLE_GRAY = 0.6  # of a drawing that `extract_assets.py --gray` has made
_PAINT = (
    '<filter id="paint" color-interpolation-filters="sRGB"><feColorMatrix values="{}"/></filter>'
)


def paint(color: str) -> Markup:
    """The filter `#paint`, which gives a gray drawing a color such as `#1d5fc2`."""
    numbers: list[float] = []
    for level in (channel / 255 for channel in bytes.fromhex(color[1:])):
        contrast = 0.45 + 0.4 * level
        numbers += [*(contrast * weight for weight in _LUMA), 0, level - contrast * MIDDLE_GRAY]
    numbers += [0, 0, 0, 1, 0]  # the opacity stays
    return Markup(_PAINT.format(" ".join(f"{number:.3f}" for number in numbers)))
