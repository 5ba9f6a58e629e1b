"""Structural similarity, per pixel and normalized against a flat image."""

from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.uint8]  # height × width × RGB
Map = NDArray[np.float32]

_WINDOW = 7
_MARGIN = _WINDOW // 2
_PIXELS = _WINDOW**2
# The usual formula, with each mean as a sum over the window. Those sums and their products are
# whole numbers that fit 32 bits, so variances lose nothing to rounding.
_C1 = (0.01 * 255) ** 2 * _PIXELS**2
_C2 = (0.03 * 255) ** 2 * _PIXELS * (_PIXELS - 1)
_STRIP = 32  # rows that stay in the processor's cache
Sums = NDArray[np.int32]


def ssim_map(a: Image, b: Image) -> Map:
    """As scikit-image's with `full=True`, averaged over the channels."""
    return np.concatenate([_Strip(a[rows]).against(b[rows])[own] for rows, own, _ in _strips(a)])


def normalized_ssim(
    reference: Image, candidate: Image, masked: NDArray[np.bool_] | None = None
) -> float:
    """Of one region: 1 for an exact copy, and 0 for one no better than its median colour."""
    if reference.shape != candidate.shape:
        return 0.0
    kept = np.ones(reference.shape[:2], bool) if masked is None else ~masked
    if not kept.all():
        candidate = np.where(kept[..., None], candidate, reference)
    if np.array_equal(reference, candidate):
        return 1.0
    colour = _median(reference, kept)
    gained = room = alike = 0.0
    for rows, own, place in _strips(reference):
        strip, counts = _Strip(reference[rows]), kept[place]
        baseline = strip.against_flat(colour)[own].clip(0, 1)
        similarity = strip.against(candidate[rows])[own].clip(0, 1)
        gained += _sum(np.maximum(0, similarity - baseline), counts)
        room += _sum(1 - baseline, counts)
        alike += _sum(similarity, counts)
    return gained / room if room > 1e-12 else alike / int(kept.sum())


class _Strip:
    def __init__(self, pixels: Image) -> None:
        self._pixels = pixels
        self._sum = _window_sums(pixels)
        self._square = self._sum * self._sum
        self._variance = _PIXELS * _window_sums(_times(pixels, pixels)) - self._square

    def against(self, pixels: Image) -> Map:
        if np.array_equal(self._pixels, pixels):
            return np.ones(pixels.shape[:2], np.float32)
        other = _Strip(pixels)
        product = self._sum * other._sum
        covariance = _PIXELS * _window_sums(_times(self._pixels, pixels)) - product
        above = _plus(2 * product, _C1) * _plus(2 * covariance, _C2)
        below = _plus(self._square + other._square, _C1)
        return _mean(above / (below * _plus(self._variance + other._variance, _C2)))

    def against_flat(self, colour: Sums) -> Map:
        flat = np.tile(_PIXELS * colour, (self._sum.shape[1], 1))
        above = _plus(self._sum * (2 * flat), _C1) * np.float32(_C2)
        return _mean(above / (_plus(self._square + flat * flat, _C1) * _plus(self._variance, _C2)))


def _strips(image: Image) -> Iterator[tuple[slice, slice, slice]]:
    """Each one's rows with their margin; and its own rows, among those and in the image."""
    for top in range(0, len(image), _STRIP):
        above, bottom = min(top, _MARGIN), min(top + _STRIP, len(image))
        rows = slice(top - above, bottom + _MARGIN)
        yield rows, slice(above, above + bottom - top), slice(top, bottom)


def _window_sums(values: NDArray[Any]) -> Sums:
    size, border = (_WINDOW, _WINDOW), cv2.BORDER_REFLECT
    return np.asarray(cv2.boxFilter(values, cv2.CV_32S, size, normalize=False, borderType=border))


def _times(a: Image, b: Image) -> NDArray[np.uint16]:
    return np.multiply(a, b, dtype=np.uint16)


def _plus(sums: Sums, constant: float) -> Map:
    values = sums.astype(np.float32)
    values += constant
    return values


def _mean(channels: Map) -> Map:
    total: Map = channels[..., 0] + channels[..., 1] + channels[..., 2]
    total /= 3
    return total


def _sum(values: Map, counts: NDArray[np.bool_]) -> float:
    return float(cv2.sumElems(values * counts)[0])


def _median(image: Image, kept: NDArray[np.bool_]) -> Sums:
    """Of each channel, rounded."""
    mask, count = kept.astype(np.uint8), int(kept.sum())
    totals = (
        cv2.calcHist([image], [c], mask, [256], [0, 256]).astype(int).cumsum() for c in range(3)
    )
    middles = [np.searchsorted(each, [(count + 1) // 2, count // 2 + 1]).mean() for each in totals]
    return np.rint(middles).astype(np.int32)
