import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from skimage.metrics import structural_similarity

from webtown.rebuild.cases.ssim import _maps, normalized_ssim
from webtown.rebuild.cases.visual import Shot, compare, encode


@st.composite
def image_pairs(draw):
    """Noise or flat blocks, and a copy that differs in a box, as two screenshots do."""
    height, width = draw(st.integers(7, 110)), draw(st.integers(7, 60))
    random = np.random.default_rng(draw(st.integers(0, 2**32)))
    block, low = draw(st.sampled_from([1, 5, 200])), draw(st.sampled_from([0, 250]))
    coarse = random.integers(low, 256, (height // block + 1, width // block + 1, 3), np.uint8)
    a = coarse.repeat(block, 0).repeat(block, 1)[:height, :width].copy()
    b = a.copy()
    box = b[draw(st.slices(height)), draw(st.slices(width))]
    box[:] = random.integers(low, 256, box.shape, np.uint8)
    return a, b


def scikit_map(a, b):
    window = max(side for side in (3, 5, 7) if side <= min(a.shape[:2]))
    _, full = structural_similarity(
        a, b, win_size=window, data_range=255, channel_axis=2, full=True
    )
    return full.mean(axis=2)


@given(image_pairs())
def test_the_map_agrees_with_scikit_image(pair):
    strips = [found for _, found, _ in _maps(*pair, np.zeros(pair[0].shape[:2], bool))]
    assert np.abs(np.concatenate(strips) - scikit_map(*pair)).max() < 1e-5


@given(image_pairs())
def test_the_normalized_score_follows_its_definition(pair):
    reference, candidate = pair
    flat = np.broadcast_to(np.rint(np.median(reference, axis=(0, 1))), reference.shape).astype(
        np.uint8
    )
    s, b = (scikit_map(each, reference).clip(0, 1) for each in (candidate, flat))
    expected = s.mean() if (1 - b).sum() <= 1e-9 else np.maximum(0, s - b).sum() / (1 - b).sum()
    assert normalized_ssim(reference, candidate) == pytest.approx(expected, abs=1e-5)


@given(image_pairs(), st.data())
def test_masks_and_regions_follow_the_definition(pair, data):
    reference, candidate = pair
    height, width = reference.shape[:2]
    cut = data.draw(st.integers(3, height - 3))
    regions = [np.s_[:cut, :], np.s_[cut:, : data.draw(st.integers(3, width))]]
    masked = np.zeros((height, width), bool)
    masked[data.draw(st.slices(height)), data.draw(st.slices(width))] = True
    masked[:, 0] = False
    s, b = [], []
    for region in regions:
        ours, kept = reference[region], ~masked[region]
        theirs, flat = ours.copy(), ours.copy()
        theirs[kept], flat[kept] = candidate[region][kept], np.rint(np.median(ours[kept], axis=0))
        s += [*scikit_map(ours, theirs)[kept].clip(0, 1)]
        b += [*scikit_map(ours, flat)[kept].clip(0, 1)]
    s, b = np.array(s), np.array(b)
    expected = s.mean() if (1 - b).sum() <= 1e-9 else np.maximum(0, s - b).sum() / (1 - b).sum()
    score = normalized_ssim(reference, candidate, masked, regions)
    assert score == pytest.approx(expected, abs=1e-4)


def test_a_region_too_thin_for_a_window_is_one_window():
    line = np.repeat(np.array([[0, 0, 0, 200]] * 2, np.uint8)[..., None], 3, axis=2)
    # By hand: the half as bright line has an SSIM of 0.6412, and the black one of 0.00002.
    assert normalized_ssim(line, line // 2) == pytest.approx(0.6412, abs=1e-3)


def test_a_region_given_twice_counts_once():
    page = np.random.default_rng(0).integers(0, 256, (40, 20, 3), np.uint8)
    top, bottom, copy = np.s_[:20, :], np.s_[20:, :], page.copy()
    copy[bottom] = 0
    once = normalized_ssim(page, copy, regions=[top, bottom])
    assert normalized_ssim(page, copy, regions=[top, bottom, top]) == once < 0.6


def test_regions_and_masks_decide_which_pixels_count():
    page = np.full((60, 80, 3), 255, np.uint8)
    page[::6, ::2] = 0
    marked = page.copy()
    marked[10:20, 10:30] = 90

    def likeness(candidate, **boxes):
        return compare(Shot(encode(page), [], **boxes), Shot(encode(candidate), []))

    assert not likeness(marked).passes
    assert likeness(marked, masks=((10, 10, 20, 10),)).ssim == 1
    assert likeness(marked, masks=((10, 10, 20, 10),)).area == 60 * 80 - 200
    assert likeness(marked, regions=((0, 30, 80, 30),)).passes
    assert likeness(np.full_like(page, 255)).ssim == 0
    assert likeness(page[:59]).ssim == 0
