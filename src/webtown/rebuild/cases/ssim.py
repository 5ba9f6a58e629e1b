"""Structural similarity, per pixel and normalized against a flat image, as in WebsiteBench."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL.Image import fromarray

from webtown.rebuild.cases.pixels import STRIP, Pixels, Planes, over_windows, padded, strips

Image = NDArray[np.uint8]  # height × width × RGB
Map = NDArray[np.float32]
Region = tuple[slice, slice]  # its rows and columns
Sums = NDArray[np.int32]

_WINDOW, _SMALLEST_WINDOW = 7, 3
_C1, _C2 = (0.01 * 255) ** 2, (0.03 * 255) ** 2
_WHOLE = (slice(None), slice(None))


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
    edges = padded(masked, window)
    pairs = zip(strips(reference, window), strips(candidate, window), strict=True)
    for top, (ours, theirs) in zip(range(0, len(masked), STRIP), pairs, strict=True):
        strip, hidden = _Strip(ours, window), edges[top : top + ours.shape[1]]
        if hidden.any():
            flat = strip.against(np.where(hidden, ours, colour.astype(np.uint8)[:, None, None]))
        else:
            flat = strip.against_flat(colour)
        yield slice(top, top + STRIP), strip.against(theirs), flat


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

    def __init__(self, pixels: Planes, window: int) -> None:
        self._pixels, self._window, self._count = pixels, window, window**2
        self._c1, self._c2 = _C1 * self._count**2, _C2 * self._count * (self._count - 1)
        self._sum = self._window_sums(pixels)
        self._square = self._sum * self._sum
        self._variance = self._count * self._sums_of_products(pixels, pixels) - self._square

    def against(self, pixels: Planes) -> Map:
        similarity, reach = np.ones(self._sum.shape[1:], np.float32), self._window - 1
        changed = np.flatnonzero((self._pixels != pixels).any(axis=(0, 1)))
        if not changed.size:
            return similarity
        left, right = max(0, changed[0] - reach), changed[-1] + 1
        seen, own = np.s_[..., left : right + reach], np.s_[..., left:right]
        other = _Strip(pixels[seen], self._window)
        product = self._sum[own] * other._sum
        covariance = self._count * self._sums_of_products(self._pixels[seen], pixels[seen])
        covariance -= product
        above = _plus(2 * product, self._c1) * _plus(2 * covariance, self._c2)
        below = _plus(self._square[own] + other._square, self._c1)
        below *= _plus(self._variance[own] + other._variance, self._c2)
        similarity[own] = _mean(above / below)
        return similarity

    def against_flat(self, colour: Sums) -> Map:
        flat = self._count * colour[:, None, None]
        above = _plus(self._sum * (2 * flat), self._c1) * np.float32(self._c2)
        below = _plus(self._square + flat * flat, self._c1) * _plus(self._variance, self._c2)
        return _mean(above / below)

    def _window_sums(self, pixels: Planes) -> Sums:
        return over_windows(np.add, pixels.astype(np.uint16), self._window).astype(np.int32)

    def _sums_of_products(self, a: Planes, b: Planes) -> Sums:
        products = np.multiply(a, b, dtype=np.uint16).astype(np.int32)
        return over_windows(np.add, products, self._window)


def _plus(sums: Sums, constant: float) -> Map:
    values = sums.astype(np.float32)
    values += constant
    return values


def _mean(channels: Map) -> Map:
    total: Map = channels[0] + channels[1] + channels[2]
    total /= 3
    return total


def _sum(values: Map, counts: Pixels) -> float:
    return float((values * counts).sum(dtype=np.float64))


def _median(image: Image, kept: Pixels) -> Sums:
    """Of each channel, rounded."""
    count = np.count_nonzero(kept)
    totals = np.reshape(fromarray(image).histogram(fromarray(kept)), (3, 256)).cumsum(axis=1)
    middles = [np.searchsorted(each, [(count + 1) // 2, count // 2 + 1]).mean() for each in totals]
    return np.rint(middles).astype(np.int32)
