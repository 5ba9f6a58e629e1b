"""Structural similarity, per pixel and normalized against a flat image."""

import cv2
import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.uint8]  # height × width × RGB
Map = NDArray[np.float64]

_WINDOW = 7
_MARGIN = _WINDOW // 2
_PIXELS = _WINDOW**2
_C1, _C2 = (0.01 * 255) ** 2, (0.03 * 255) ** 2
_STRIP = 32


def ssim_map(a: Image, b: Image) -> Map:
    """As scikit-image's with `full=True`, averaged over the channels.

    It works in strips, which stay in the processor's cache and can be skipped where equal.
    """
    similarity = np.ones(a.shape[:2])
    for top in range(0, len(a), _STRIP):
        above = min(top, _MARGIN)
        rows = slice(top - above, top + _STRIP + _MARGIN)
        if not np.array_equal(a[rows], b[rows]):
            similarity[top : top + _STRIP] = _whole_map(a[rows], b[rows])[above : above + _STRIP]
    return similarity


def _whole_map(a: Image, b: Image) -> Map:
    def mean(values: Map) -> Map:
        blurred = cv2.blur(values, (_WINDOW, _WINDOW), borderType=cv2.BORDER_REFLECT)
        return np.asarray(blurred, np.float64)

    x, y = a.astype(np.float64), b.astype(np.float64)
    mean_x, mean_y = mean(x), mean(y)
    product, squares = mean_x * mean_y, mean_x * mean_x + mean_y * mean_y
    sample = _PIXELS / (_PIXELS - 1)
    covariance = sample * (mean(x * y) - product)
    variances = sample * (mean(x * x + y * y) - squares)
    channels = (2 * product + _C1) * (2 * covariance + _C2) / ((squares + _C1) * (variances + _C2))
    return (channels[..., 0] + channels[..., 1] + channels[..., 2]) / 3


def normalized_ssim(
    reference: Image, candidate: Image, masked: NDArray[np.bool_] | None = None
) -> float:
    """Of one region: 1 for an exact copy, and 0 for one no better than its median colour."""
    if reference.shape != candidate.shape:
        return 0.0
    kept = np.ones(reference.shape[:2], bool) if masked is None else ~masked
    candidate = np.where(kept[..., None], candidate, reference)
    if np.array_equal(reference, candidate):
        return 1.0
    flat = np.empty_like(reference)
    flat[:] = np.rint(np.median(reference[kept], axis=0))
    similarity = ssim_map(candidate, reference)[kept].clip(0, 1)
    baseline = ssim_map(flat, reference)[kept].clip(0, 1)
    room = (1 - baseline).sum()
    if room <= 1e-12:
        return float(similarity.mean())
    return float(np.maximum(0, similarity - baseline).sum() / room)
