"""Structural similarity, per pixel and normalized against a flat image, as in WebsiteBench."""

from collections.abc import Iterator, Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.uint8]  # height × width × RGB
Map = NDArray[np.float32]
Pixels = NDArray[np.bool_]
Region = tuple[slice, slice]  # its rows and columns
Sums = NDArray[np.int32]

_WINDOW, _SMALLEST_WINDOW = 7, 3
_MARGIN = _WINDOW // 2
_C1, _C2 = (0.01 * 255) ** 2, (0.03 * 255) ** 2
_STRIP = 32  # rows that stay in the processor's cache
_WHOLE = (slice(None), slice(None))


def ssim_map(a: Image, b: Image) -> Map:
    """As scikit-image's with `full=True`, averaged over the channels."""
    strips = (_Strip(a[rows], _WINDOW).against(b[rows])[own] for rows, own, _ in _strips(a))
    return np.concatenate(list(strips))


def normalized_ssim(
    reference: Image,
    candidate: Image,
    masked: Pixels | None = None,
    regions: Sequence[Region] = (_WHOLE,),
) -> float:
    """1 for an exact copy, and 0 for one no better than each region's median colour.

    The sums run over all the regions together, so a region weighs as much as it has detail.
    """
    if reference.shape != candidate.shape:
        return 0.0
    if masked is None:
        masked = np.zeros(reference.shape[:2], bool)
    if masked.any():
        candidate = np.where(masked[..., None], reference, candidate)
    if all(np.array_equal(reference[region], candidate[region]) for region in regions):
        return 1.0
    gained = room = alike = area = 0.0
    uncounted = ~masked  # a pixel that two regions share counts in the first
    for region in regions:
        for place, found, flat in _maps(reference[region], candidate[region], masked[region]):
            similarity, baseline = found.clip(0, 1), flat.clip(0, 1)
            counts = uncounted[region][place]
            gained += _sum(np.maximum(0, similarity - baseline), counts)
            room += _sum(1 - baseline, counts)
            alike += _sum(similarity, counts)
            area += np.count_nonzero(counts)
        uncounted[region] = False
    return gained / room if room > 1e-12 else alike / area


def _maps(reference: Image, candidate: Image, masked: Pixels) -> Iterator[tuple[slice, Map, Map]]:
    """One region in strips: the rows, the candidate's SSIM there, and the flat image's."""
    if masked.all():
        return
    colour, narrowest = _median(reference, ~masked), min(masked.shape)
    if narrowest < _SMALLEST_WINDOW:
        pixels = reference[~masked]
        others = candidate[~masked], np.broadcast_to(colour, pixels.shape)
        found, flat = (np.full(masked.shape, _overall(pixels, o), np.float32) for o in others)
        yield slice(None), found, flat
        return
    window = min(_WINDOW, narrowest if narrowest % 2 else narrowest - 1)
    for rows, own, place in _strips(reference):
        strip = _Strip(reference[rows], window)
        if masked[rows].any():
            kept = np.where(masked[rows, :, None], reference[rows], colour.astype(np.uint8))
            flat = strip.against(kept)
        else:
            flat = strip.against_flat(colour)
        yield place, strip.against(candidate[rows])[own], flat[own]


def _overall(a: NDArray[Any], b: NDArray[Any]) -> float:
    """SSIM of two lists of pixels, as one window."""
    mean_a, mean_b = a.mean(axis=0), b.mean(axis=0)
    covariance = ((a - mean_a) * (b - mean_b)).mean(axis=0)
    above = (2 * mean_a * mean_b + _C1) * (2 * covariance + _C2)
    below = (mean_a**2 + mean_b**2 + _C1) * (a.var(axis=0) + b.var(axis=0) + _C2)
    return float((above / below).mean())


class _Strip:
    """The usual formula, with each mean as a sum over the window.

    Those sums and their products are whole numbers that fit 32 bits, so variances lose nothing
    to rounding.
    """

    def __init__(self, pixels: Image, window: int) -> None:
        self._pixels, self._window, self._count = pixels, window, window**2
        self._c1, self._c2 = _C1 * self._count**2, _C2 * self._count * (self._count - 1)
        self._sum = self._window_sums(pixels)
        self._square = self._sum * self._sum
        self._variance = self._count * self._window_sums(_times(pixels, pixels)) - self._square

    def against(self, pixels: Image) -> Map:
        if np.array_equal(self._pixels, pixels):
            return np.ones(pixels.shape[:2], np.float32)
        other = _Strip(pixels, self._window)
        product = self._sum * other._sum
        covariance = self._count * self._window_sums(_times(self._pixels, pixels)) - product
        above = _plus(2 * product, self._c1) * _plus(2 * covariance, self._c2)
        below = _plus(self._square + other._square, self._c1)
        return _mean(above / (below * _plus(self._variance + other._variance, self._c2)))

    def against_flat(self, colour: Sums) -> Map:
        flat = np.tile(self._count * colour, (self._sum.shape[1], 1))
        above = _plus(self._sum * (2 * flat), self._c1) * np.float32(self._c2)
        below = _plus(self._square + flat * flat, self._c1) * _plus(self._variance, self._c2)
        return _mean(above / below)

    def _window_sums(self, values: NDArray[Any]) -> Sums:
        size, border = (self._window, self._window), cv2.BORDER_REFLECT
        sums = cv2.boxFilter(values, cv2.CV_32S, size, normalize=False, borderType=border)
        return np.asarray(sums)


def _strips(image: Image) -> Iterator[tuple[slice, slice, slice]]:
    """Each one's rows with their margin; and its own rows, among those and in the image."""
    for top in range(0, len(image), _STRIP):
        above, bottom = min(top, _MARGIN), min(top + _STRIP, len(image))
        rows = slice(top - above, bottom + _MARGIN)
        yield rows, slice(above, above + bottom - top), slice(top, bottom)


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


def _sum(values: Map, counts: Pixels) -> float:
    return float(cv2.sumElems(values * counts)[0])


def _median(image: Image, kept: Pixels) -> Sums:
    """Of each channel, rounded."""
    mask, count = kept.astype(np.uint8), int(kept.sum())
    totals = (
        cv2.calcHist([image], [c], mask, [256], [0, 256]).astype(int).cumsum() for c in range(3)
    )
    middles = [np.searchsorted(each, [(count + 1) // 2, count // 2 + 1]).mean() for each in totals]
    return np.rint(middles).astype(np.int32)
