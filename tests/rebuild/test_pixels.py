import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from webtown.rebuild.cases.pixels import over_windows, padded, patches
from webtown.rebuild.cases.visual import Shot, compare, decode, difference_image, encode

sides = st.integers(1, 60)


@given(sides, sides, st.sampled_from([0, 0.1, 0.3, 0.45, 0.6, 1]), st.integers(0, 2**32))
def test_patches_agree_with_scipy(height, width, density, seed):
    marked = np.random.default_rng(seed).random((height, width)) < density
    labels, _ = ndimage.label(marked, np.ones((3, 3)))
    expected = [
        (x.start, y.start, x.stop - x.start, y.stop - y.start, (labels == label).sum())
        for label, (y, x) in enumerate(ndimage.find_objects(labels), 1)
    ]
    assert patches(marked) == expected


@given(sides, sides, st.sampled_from([3, 5, 7]), st.integers(0, 2**32))
def test_the_most_in_each_window_agrees_with_scipy(height, width, window, seed):
    planes = np.random.default_rng(seed).integers(0, 256, (3, height, width), np.uint8)
    found = over_windows(np.maximum, padded(planes, window), window)
    assert np.array_equal(found, ndimage.maximum_filter(planes, (1, window, window)))


@pytest.mark.parametrize(
    ("place", "objection"),
    [
        (np.s_[28:38, 50:55], "ink where the reference has none: 5×10 pixels at 50, 28"),
        (np.s_[10:20, 10:16], None),  # too narrow for a mark, and on ink
        (np.s_[10:20, 10:20], "wrong color: 10×10 pixels at 7, 7"),
    ],
)
def test_the_gate_says_where_a_copy_differs(place, objection):
    page = np.full((70, 80, 3), 255, np.uint8)
    page[10:20:2, 10:20] = 200
    copy = page.copy()
    copy[place] = (255, 0, 0)
    assert compare(Shot(encode(page), []), Shot(encode(copy), [])).objection == objection


def test_a_difference_is_red_on_the_faded_reference():
    page, copy = np.array([[[0, 0, 0], [0, 0, 0]]], np.uint8), np.zeros((1, 2, 3), np.uint8)
    copy[0, 1, 2] = 64
    shown = decode(difference_image(encode(page), encode(copy)))
    assert shown.tolist() == [[[190, 190, 190], [220, 0, 30]]]
