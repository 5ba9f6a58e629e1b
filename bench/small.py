"""What needs no peer's browser: commands, worlds and SSIM."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from statistics import median

import numpy as np
import psutil
from skimage.metrics import structural_similarity

from bench.figures import Figure, ratio
from bench.steps import FLIGHTS, START, browsing
from webtown.catalog.registry import all_sites
from webtown.hosting.town import open_town
from webtown.rebuild.cases.ssim import Image, normalized_ssim
from webtown.rebuild.cases.visual import decode

WORLDS = 1000


def _seconds(work: Callable[[], object], times: int = 5) -> float:
    def once() -> float:
        started = time.perf_counter()
        work()
        return time.perf_counter() - started

    return median(once() for _ in range(times))


async def commands() -> list[Figure]:
    with tempfile.TemporaryDirectory() as cache:
        variables = os.environ | {"WEBTOWN_CACHE": cache}

        def webtown(argument: str) -> None:
            command = [sys.executable, "-m", "webtown", argument]
            subprocess.run(command, env=variables, capture_output=True, check=True)

        return [
            Figure("webtown --help", _seconds(partial(webtown, "--help")), "s", at_most=0.3),
            Figure("webtown tasks, the first time", _seconds(partial(webtown, "tasks"), 1), "s"),
            Figure("webtown tasks", _seconds(partial(webtown, "tasks")), "s", at_most=1),
        ]


async def worlds() -> list[Figure]:
    """Of the site whose world is largest."""
    applications = [site.application for site in all_sites()]
    largest = max(applications, key=lambda each: len(each.new_world().snapshot()))
    before = psutil.Process().memory_info().rss
    with ExitStack() as held:
        for _ in range(WORLDS):
            held.enter_context(largest.new_world()).all("users")
        grown = (psutil.Process().memory_info().rss - before) / 2**20
    fork = _seconds(lambda: largest.new_world().close(), 200)
    return [
        Figure(f"fork a world of {largest.name}", 1000 * fork, "ms", at_most=5),
        Figure(f"{WORLDS} idle worlds of {largest.name}", grown, "MB", at_most=4096),
    ]


def _by_scikit_image(reference: Image, candidate: Image) -> float:
    def similarity(image: Image) -> np.ndarray:
        _, full = structural_similarity(image, reference, channel_axis=2, data_range=255, full=True)
        return full.mean(axis=2).clip(0, 1)

    flat = np.empty_like(reference)
    flat[:] = np.rint(np.median(reference, axis=(0, 1)))
    found, baseline = similarity(candidate), similarity(flat)
    return np.maximum(0, found - baseline).sum() / (1 - baseline).sum()


async def ssim() -> list[Figure]:
    async with open_town() as town, browsing(town, FLIGHTS, START) as episode:
        page = decode(episode.observation.screenshot)
        focused = decode((await episode.step("keyboard_press('Tab')")).screenshot)
    figures = []
    for name, other in [("in one place", focused), ("all over", np.roll(page, 1, axis=1))]:
        if abs(normalized_ssim(page, other) - _by_scikit_image(page, other)) > 1e-5:
            sys.exit("The two scores differ.")
        theirs, ours = (
            _seconds(partial(f, page, other)) for f in (_by_scikit_image, normalized_ssim)
        )
        sides = ("theirs ms", 1000 * theirs), ("ours ms", 1000 * ours)
        figures.append(
            ratio(f"SSIM of pages that differ {name}, against scikit-image", *sides, at_least=8)
        )
    return figures
