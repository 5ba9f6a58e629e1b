"""Judge a checkpoint: normalized SSIM, and a gate for the faults that it lets through."""

import io
import math
import zlib
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

import numpy as np
import PIL.Image
from numpy.typing import NDArray

from webtown.browser.targets import fold
from webtown.rebuild.cases.pixels import STRIP, Pixels, over_windows, padded, patches, strips
from webtown.rebuild.cases.ssim import Image, Region, normalized_ssim

PASS_MARK = 0.99
PICTURED = "a picture in place of text"
Box = tuple[float, float, float, float]  # x, y, width, height
Word = tuple[str, float, float, float, float]

_VISIBLY_DIFFERENT = 24  # levels of one channel
_FLAT = 4  # the most that levels vary within `_FLAT_WINDOW` where there is no ink
_FLAT_WINDOW = 7
_BLOT_PIXELS = 24
_WORD_PIXELS = 4
_SAME_PLACE = 8
_ONE_WAY = 0.95
_SLIGHTLY_BOLDER = 0.1  # of a mark's ink
_SMALLEST_MARK, _SPARSEST_MARK = 8, 0.12  # so that an edge that is a pixel off is none
_PICTURED_INK = 0.8
_FEWEST_PICTURED = 3  # fewer may be a logo


@dataclass(frozen=True)
class Shot:
    png: bytes
    words: list[Word]
    # Only a reference's shot has these. No regions means the whole viewport.
    regions: tuple[Box, ...] = ()
    masks: tuple[Box, ...] = ()
    without_type: bytes = b""  # the same view, with the page's type made invisible


@dataclass(frozen=True)
class Likeness:
    area: int
    ssim: float
    objection: str | None = None  # the gate's

    @property
    def passes_ssim(self) -> bool:
        return self.ssim >= PASS_MARK

    @property
    def passes(self) -> bool:
        return self.passes_ssim and self.objection is None


def decode(png: bytes) -> Image:
    picture = PIL.Image.open(io.BytesIO(png))
    return np.asarray(picture if picture.mode == "RGB" else picture.convert("RGB"))


def encode(image: Image) -> bytes:
    return _png(PIL.Image.fromarray(image))


def compare(reference: Shot, candidate: Shot | None) -> Likeness:
    """A checkpoint that was not reached has no candidate."""
    width, height = (int.from_bytes(reference.png[at : at + 4]) for at in (16, 20))
    regions = [_window(box) for box in reference.regions or [(0, 0, width, height)]]
    masked, judged = np.zeros((2, height, width), bool)
    for box in reference.masks:
        masked[_window(box)] = True
    for region in regions:
        judged[region] = ~masked[region]
    area = int(judged.sum())
    if candidate is None:
        return Likeness(area, 0.0)
    if candidate.png == reference.png and candidate.without_type == reference.without_type:
        return Likeness(area, 1.0)
    ours, theirs = decode(reference.png), decode(candidate.png)
    if ours.shape != theirs.shape:
        return Likeness(area, 0.0)
    score = normalized_ssim(ours, theirs, masked, regions) if area else 0.0
    distance = _distance(ours, theirs)
    differs = judged & (distance > _VISIBLY_DIFFERENT)
    objection = (
        _pictured_text(reference, ours, candidate, distance <= _FLAT)
        or _wrong_text(reference.words, candidate.words, differs)
        or _stray_ink(ours, differs)
        or _wrong_color(ours, theirs, differs)
    )
    return Likeness(area, min(1.0, score), objection)


@lru_cache(maxsize=8)  # a failed checkpoint is shown twice
def difference_image(reference: bytes, candidate: bytes) -> bytes:
    """The reference, faded, with red wherever the candidate differs."""
    ours, theirs = decode(reference), decode(candidate)
    if ours.shape != theirs.shape:
        return candidate
    heat = PIL.Image.fromarray(_distance(ours, theirs)).point(lambda level: min(255, 4 * level))
    faded = PIL.Image.fromarray(ours).convert("L").point(lambda level: 190 + level // 4)
    picture = faded.convert("RGB")
    picture.paste((220, 0, 30), mask=heat)
    return _png(picture)


def _png(picture: PIL.Image.Image) -> bytes:
    picture.save(file := io.BytesIO(), "PNG", compress_level=1, compress_type=zlib.Z_RLE)
    return file.getvalue()


def _window(box: Box) -> Region:
    x, y, width, height = box
    return (
        slice(max(0, math.floor(y)), max(0, math.ceil(y + height))),
        slice(max(0, math.floor(x)), max(0, math.ceil(x + width))),
    )


def _distance(a: Image, b: Image) -> NDArray[np.uint8]:
    distance = np.zeros(a.shape[:2], np.uint8)
    for top in range(0, len(a), STRIP):
        rows = slice(top, top + STRIP)
        if (levels := np.maximum(a[rows], b[rows]) - np.minimum(a[rows], b[rows])).any():
            # Over every three bytes in a row, which is quicker than taking the channels apart.
            line = levels.ravel()
            distance[rows].ravel()[:] = np.maximum(np.maximum(line[:-2], line[1:-1]), line[2:])[::3]
    return distance


def _pictured_text(reference: Shot, ours: Image, candidate: Shot, alike: Pixels) -> str | None:
    """Real type goes when type is made invisible. A picture of it stays.

    It looks at the whole viewport, since a region may hold too few words to tell by.
    """
    if not reference.without_type or not candidate.without_type:
        return None
    ink = _distance(ours, decode(reference.without_type)) > _VISIBLY_DIFFERENT
    stays = ink & alike & (_distance(ours, decode(candidate.without_type)) <= _FLAT)
    words = [_window(word[1:]) for word in reference.words if ink[_window(word[1:])].any()]
    pictured = sum(stays[word].sum() > _PICTURED_INK * ink[word].sum() for word in words)
    if pictured < max(_FEWEST_PICTURED, len(words) / 2):
        return None
    return f"{PICTURED}: {pictured} of {len(words)} words"


def _wrong_text(ours: list[Word], theirs: list[Word], differs: Pixels) -> str | None:
    """A word counts only if the pixels there differ too, so hidden text never does."""
    ours, theirs = _joined(ours), _joined(theirs)

    def unmatched(words: list[Word], others: list[Word]) -> list[Word]:
        places: dict[str, list[Word]] = {}
        for other in others:
            places.setdefault(fold(other[0]), []).append(other)
        return [
            word
            for word in words
            if not any(
                _overlap(word, other, _SAME_PLACE) for other in places.get(fold(word[0]), [])
            )
            and differs[_window(word[1:])].sum() >= _WORD_PIXELS
        ]

    missing, extra = unmatched(ours, theirs), unmatched(theirs, ours)
    if missing:
        instead = next((repr(w[0][:40]) for w in extra if _overlap(w, missing[0], 0)), "nothing")
        return f"wrong text: {instead} where the reference has {missing[0][0][:40]!r}"
    return f"wrong text: {extra[0][0][:40]!r} where the reference has none" if extra else None


def _joined(words: list[Word]) -> list[Word]:
    """Pieces that touch are one word, however the markup cuts it."""
    joined: list[Word] = []
    for word in words:
        text, x, y, width, height = word
        if joined and abs(joined[-1][1] + joined[-1][3] - x) < 1 and _overlap(joined[-1], word, 1):
            start, left, top, _, tall = joined.pop()
            word = (start + text, left, min(top, y), x + width - left, max(tall, height))
        joined.append(word)
    return joined


def _overlap(a: Word, b: Word, slack: float) -> bool:
    (_, ax, ay, aw, ah), (_, bx, by, bw, bh) = a, b
    return (
        ax - slack < bx + bw
        and bx - slack < ax + aw
        and ay - slack < by + bh
        and by - slack < ay + ah
    )


def _stray_ink(reference: Image, differs: Pixels) -> str | None:
    if np.count_nonzero(differs) < _BLOT_PIXELS:
        return None
    stray = differs.copy()
    for top, planes in zip(count(0, STRIP), strips(reference, _FLAT_WINDOW)):
        if (rows := stray[top : top + STRIP]).any():
            most, least = (over_windows(f, planes, _FLAT_WINDOW) for f in (np.maximum, np.minimum))
            rows &= (most - least).max(axis=0) <= _FLAT
    blots = patches(stray)
    x, y, width, height, area = max(blots, key=lambda blot: blot[-1], default=(0,) * 5)
    if area < _BLOT_PIXELS:
        return None
    return f"ink where the reference has none: {width}×{height} pixels at {x}, {y}"


def _wrong_color(ours: Image, theirs: Image, differs: Pixels) -> str | None:
    """A word or an icon that has moved is lighter here and darker there. This differs one way."""
    near = over_windows(np.logical_or, padded(differs, _FLAT_WINDOW), _FLAT_WINDOW)
    for x, y, width, height, _ in patches(near):
        changed = differs[place := _window((x, y, width, height))]
        width, height = width - _FLAT_WINDOW + 1, height - _FLAT_WINDOW + 1
        fewest = max(_BLOT_PIXELS, _SPARSEST_MARK * width * height)
        if min(width, height) >= _SMALLEST_MARK and changed.sum() >= fewest:
            shifts = theirs[place][changed].astype(int) - ours[place][changed]
            is_one_way = np.abs(shifts.sum(axis=0)).sum() >= _ONE_WAY * np.abs(shifts).sum()
            if is_one_way and not _differs_in_stroke(ours[place], theirs[place]):
                return f"wrong color: {width}×{height} pixels at {x}, {y}"
    return None


def _differs_in_stroke(ours: Image, theirs: Image) -> bool:
    """A stroke that is a little wider has a little more of the same ink, and only at its edges."""
    a, b = (mark.astype(int) for mark in (ours, theirs))
    ink = np.abs(a - np.median(a, axis=(0, 1))).sum()
    if np.abs((a - b).sum(axis=(0, 1))).sum() > _SLIGHTLY_BOLDER * ink:
        return False
    return _new_colors(ours, theirs) + _new_colors(theirs, ours) < _BLOT_PIXELS


def _new_colors(before: Image, after: Image) -> int:
    """How many pixels are visibly outside the range of those that were around them."""
    planes = padded(before.transpose(2, 0, 1), 3)
    most, least = (over_windows(f, planes, 3).astype(int) for f in (np.maximum, np.minimum))
    now = after.transpose(2, 0, 1)
    return int((np.maximum(now - most, least - now).max(axis=0) > _VISIBLY_DIFFERENT).sum())
