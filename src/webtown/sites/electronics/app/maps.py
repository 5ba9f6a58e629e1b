"""Place stores on the locator's map."""

from collections.abc import Sequence

from webtown.kit import Spot

_WIDTH, _HEIGHT = 720, 600
_EAST_TO_NORTH = 0.77  # the length of a degree of each, at the stores' latitudes


def plotted(spots: Sequence[Spot]) -> list[tuple[int, int]]:
    """Where each is on a map that holds them all, with north up."""
    xs = [spot.longitude * _EAST_TO_NORTH for spot in spots]
    ys = [-spot.latitude for spot in spots]
    scale = 0.66 * _HEIGHT / max(max(xs) - min(xs), max(ys) - min(ys), 0.05)
    left = _WIDTH / 2 - scale * (min(xs) + max(xs)) / 2
    top = _HEIGHT / 2 - scale * (min(ys) + max(ys)) / 2
    return [(round(left + scale * x), round(top + scale * y)) for x, y in zip(xs, ys, strict=True)]
