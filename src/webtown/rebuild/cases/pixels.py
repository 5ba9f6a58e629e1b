"""Windows that slide over an image, and the patches that its marked pixels form."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.bool_]
Planes = NDArray[np.uint8]  # RGB × height × width, with a margin of half a window

STRIP = 32  # rows that stay in the processor's cache


class Patch(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    area: int


def padded(planes: NDArray[Any], window: int) -> NDArray[Any]:
    """Mirrored at the edges of the last two axes, so that each pixel has a whole window."""
    margins = [(0, 0)] * (planes.ndim - 2) + [(window // 2, window // 2)] * 2
    return np.pad(planes, margins, "symmetric")


def strips(image: NDArray[np.uint8], window: int) -> Iterator[Planes]:
    planes = padded(image.transpose(2, 0, 1), window)
    for top in range(0, len(image), STRIP):
        yield planes[:, top : top + STRIP + window - 1]


def over_windows(join: np.ufunc, planes: NDArray[Any], window: int) -> NDArray[Any]:
    """The sum, or the most or least, of each square of 3, 5 or 7 that fits the last two axes."""
    planes = np.ascontiguousarray(planes)
    height, width = planes.shape[-2:]
    line = planes.ravel()  # the quickest; the squares that wrap around are left out at the end
    for step in (width, 1):
        count = len(line) - (window - 1) * step
        pairs = join(line[:-step], line[step:])
        line = join(pairs[:count], line[-count:])
        for start in range(2 * step, (window - 1) * step, 2 * step):
            join(line, pairs[start : start + count], out=line)
    shape = (*planes.shape[:-2], height - window + 1, width - window + 1)
    return np.ndarray(shape, line.dtype, line, strides=planes.strides)


def patches(marked: Pixels) -> list[Patch]:
    """The groups of marked pixels that touch, if only at a corner, from the top."""
    stride = marked.shape[1] + 2  # with a gap, so that no run goes on into the next row
    line = np.pad(marked, [(0, 0), (1, 1)]).ravel()
    starts, ends = np.flatnonzero(line[1:] != line[:-1]).reshape(-1, 2).T
    runs = np.arange(len(starts))
    # Of two runs that touch, one is the first that the other touches in that row.
    links = []
    for shift in (-stride, stride):
        other = np.searchsorted(ends, starts + shift).clip(max=len(runs) - 1)
        touches = (ends[other] >= starts + shift) & (starts[other] <= ends + shift)
        links.append(np.stack([runs[touches], other[touches]]))
    firsts = _firsts_linked(len(runs), np.hstack(links))
    order = np.argsort(firsts, kind="stable")
    cuts = np.flatnonzero(np.diff(firsts[order], prepend=-1))
    (rows, columns), lengths = np.divmod(starts[order], stride), (ends - starts)[order]
    x, y = np.minimum.reduceat(columns, cuts), rows[cuts]
    width = np.maximum.reduceat(columns + lengths, cuts) - x
    height = np.maximum.reduceat(rows + 1, cuts) - y
    table = np.stack([x, y, width, height, np.add.reduceat(lengths, cuts)], axis=1)
    return list(map(Patch._make, table.tolist()))


def _firsts_linked(count: int, links: NDArray[np.intp]) -> NDArray[np.intp]:
    """For each of so many things, the first that a chain of links joins it to."""
    firsts = np.arange(count)
    while (links := links[:, links[0] != links[1]]).size:
        np.minimum.at(firsts, links.max(axis=0), links.min(axis=0))
        while not np.array_equal(firsts, further := firsts[firsts]):
            firsts = further
        links = firsts[links]
    return firsts
