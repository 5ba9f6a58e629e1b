"""Intervals and tests for scores between 0 and 1 that come in related groups."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from statistics import NormalDist, fmean
from typing import NamedTuple

import numpy as np

from webtown.runs import student

LEVEL = 0.05
_FEWEST_FAMILIES = 5
_MOST_TO_PERMUTE, _PERMUTATIONS = 300, 4999


class Trial(NamedTuple):
    family: str
    task: str
    value: float


@dataclass(frozen=True)
class Estimate:
    """A mean and its 95% interval, which takes each `unit` as one independent observation."""

    mean: float
    low: float
    high: float
    unit: str


@dataclass(frozen=True)
class Difference:
    mean: float
    low: float
    high: float
    p: float


def task_means(trials: Iterable[Trial]) -> list[Trial]:
    repeats = defaultdict(list)
    for family, task, value in trials:
        repeats[family, task].append(value)
    return [Trial(*key, fmean(values)) for key, values in repeats.items()]


def estimate(trials: Sequence[Trial]) -> Estimate:
    """The mean over tasks. Tasks of one family rise and fall together, and so do a task's repeats.

    The jackknife over the groups gives a variance, that gives the number of independent attempts
    which would be as precise, and that number goes into Wilson's interval with Student's t.
    """
    tasks = task_means(trials)
    unit, groups = "family", _by_family(tasks)
    if len(groups) < _FEWEST_FAMILIES:
        unit, groups = "task", [[task.value] for task in tasks]
    if len(groups) == 1:
        unit, groups = "attempt", [[trial.value] for trial in trials]
    mean, count = fmean(task.value for task in tasks), len(groups)
    if count == 1:
        return Estimate(mean, 0, 1, unit)
    variance = _jackknife(groups)
    if variance < 1e-12:  # no spread was seen, which does not show that there is none
        return Estimate(mean, *_wilson(mean, count, NormalDist().inv_cdf(1 - LEVEL / 2)), unit)
    return Estimate(mean, *_wilson(mean, mean * (1 - mean) / variance, _student(count)), unit)


def paired_difference(groups: Sequence[Sequence[float]]) -> Difference:
    """Each group holds differences between two runs, and is independent of the others.

    The test flips the sign of whole groups at random, so it assumes no distribution. The interval
    has two made-up groups, one up and one down, which keeps it honest when few differ.
    """
    sums, count = [math.fsum(group) for group in groups], sum(map(len, groups))
    largest, size = max(map(abs, sums)) or count / len(groups), round(count / len(groups))
    padded = [*groups, *([sign * largest / size] * size for sign in (1, -1))]
    mean, centre = math.fsum(sums) / count, math.fsum(sums) / (count + 2 * size)
    margin = _student(len(padded)) * math.sqrt(_jackknife(padded))
    low, high = min(mean, centre - margin), max(mean, centre + margin)
    return Difference(mean, max(-1, low), min(1, high), _sign_flip_p(sums))


def unpaired_p(first: Sequence[float], second: Sequence[float]) -> float:
    """Welch's test."""
    if np.ptp(first) + np.ptp(second) < 1e-12:
        return float(math.isclose(first[0], second[0]))
    errors = [(float(np.var(each, ddof=1)) / len(each), len(each)) for each in (first, second)]
    variance = sum(error for error, _ in errors)
    freedom = variance**2 / sum(error**2 / (count - 1) for error, count in errors)
    return student.both_tails((fmean(first) - fmean(second)) / math.sqrt(variance), freedom)


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusted, so that the chance of any false alarm among them all stays at the level."""
    adjusted, highest = list(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        adjusted[index] = highest = max(highest, min(1, (len(p_values) - rank) * p_values[index]))
    return adjusted


def pass_at_k(attempts: int, successes: int, k: int) -> float:
    """The chance that any of k attempts, drawn from these, succeeds."""
    return 1 - pass_all_k(attempts, attempts - successes, k)


def pass_all_k(attempts: int, successes: int, k: int) -> float:
    """The chance that all k do."""
    return math.comb(successes, k) / math.comb(attempts, k)


def _by_family(tasks: Iterable[Trial]) -> list[list[float]]:
    families = defaultdict(list)
    for task in tasks:
        families[task.family].append(task.value)
    return list(families.values())


def _jackknife(groups: Sequence[Sequence[float]]) -> float:
    sums, sizes = np.array([(math.fsum(group), len(group)) for group in groups]).T
    without_each = (sums.sum() - sums) / (sizes.sum() - sizes)
    return float((len(groups) - 1) * without_each.var())


def _student(groups: int) -> float:
    return student.critical_value(LEVEL, groups - 1)


def _wilson(mean: float, count: float, quantile: float) -> tuple[float, float]:
    weight = quantile**2 / count
    margin = math.sqrt(weight * mean * (1 - mean) + weight**2 / 4)
    low, high = ((mean + weight / 2 + sign * margin) / (1 + weight) for sign in (-1, 1))
    return float(max(0, min(mean, low))), float(min(1, max(mean, high)))


def _sign_flip_p(sums: Sequence[float]) -> float:
    changed = np.array([each for each in sums if abs(each) > 1e-12])
    if len(changed) < 2:
        return 1.0
    if len(changed) > _MOST_TO_PERMUTE:
        excess = abs(changed.sum()) - np.abs(changed).min()  # the correction for continuity
        return min(1, 2 * NormalDist().cdf(-excess / np.linalg.norm(changed)))
    if 2 ** len(changed) <= _PERMUTATIONS:
        flips = np.array(list(product((0, 1), repeat=len(changed))))
    else:  # a sample of them, and the one that was seen
        pairs = np.tile([0, 1], (_PERMUTATIONS, len(changed), 1))
        drawn = np.random.default_rng(0).permuted(pairs, axis=-1)[..., 0]
        flips = np.vstack([drawn, np.zeros(len(changed), int)])
    excesses = (-2 * flips * changed).sum(axis=1)  # over the sum that was seen
    return float(min(1, 2 * min(np.mean(excesses <= 1e-12), np.mean(excesses >= -1e-12))))
