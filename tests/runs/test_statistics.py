"""Seeded simulations, in which the truth is known."""

import numpy as np
import pytest
from scipy import stats

from webtown.runs.statistics import (
    Trial,
    estimate,
    holm,
    paired_difference,
    pass_all_k,
    pass_at_k,
    unpaired_p,
)
from webtown.runs.student import both_tails, critical_value


def chances(random, rate, families, spread):
    """Each family's tasks, each with its chance of success. Their expected value is `rate`."""

    def around(mean, size=None):
        return random.beta(mean * spread + 1e-9, (1 - mean) * spread + 1e-9, size)

    return [around(around(rate), random.integers(6, 17)) for _ in range(families)]


@pytest.mark.parametrize(
    ("rate", "families", "repeats", "spread", "partial_credit"),
    [
        (0.5, 23, 1, 2, False),
        (0.2, 23, 3, 2, False),
        (0.9, 60, 1, 4, False),
        (0.6, 10, 3, 1000, False),
        (0.4, 23, 2, 2, True),
    ],
)
def test_an_interval_covers_the_true_rate_about_95_times_in_100(
    rate, families, repeats, spread, partial_credit, sweep, record_property
):
    random, covered, parts = np.random.default_rng(1), [], 4 if partial_credit else 1
    for _ in range(4000 if sweep else 600):
        trials = [
            Trial(str(family), str(task), points / parts)
            for family, tasks in enumerate(chances(random, rate, families, spread))
            for task, draws in enumerate(random.binomial(parts, tasks, (repeats, len(tasks))).T)
            for points in draws
        ]
        found = estimate(trials)
        covered.append(found.low <= rate <= found.high)
    record_property("coverage", float(np.mean(covered)))
    assert 0.93 <= np.mean(covered) <= 0.98


@pytest.mark.parametrize(("families", "repeats"), [(3, 1), (23, 1), (10, 3), (120, 1)])
def test_two_runs_of_one_agent_are_called_different_5_times_in_100_at_most(
    families, repeats, sweep, record_property
):
    random, alarms, misses = np.random.default_rng(2), [], []
    for _ in range(runs := 6000 if sweep else 200):
        tasks = np.concatenate(chances(random, 0.5, families, 3))
        first, second = random.binomial(repeats, tasks, (2, len(tasks))) / repeats
        found = paired_difference([[change] for change in second - first])
        alarms.append(found.p < 0.05)
        misses.append(not found.low <= 0 <= found.high)
    record_property("false alarms", float(np.mean(alarms)))
    for wrong in (alarms, misses):
        assert stats.binomtest(sum(wrong), runs, 0.05, alternative="greater").pvalue > 0.01


@pytest.mark.parametrize(("broke", "fixed"), [(4, 0), (6, 0), (9, 2)])
def test_for_successes_the_test_is_mcnemars_exact_one(broke, fixed):
    found = paired_difference([[-1]] * broke + [[1]] * fixed + [[0]] * 90)
    assert found.p == pytest.approx(stats.binomtest(broke, broke + fixed).pvalue)
    assert found.mean == (fixed - broke) / (broke + fixed + 90)


def test_repeats_that_agree_do_not_narrow_the_interval():
    once = [Trial(str(task % 8), str(task), task % 3 == 0) for task in range(40)]
    assert estimate(once * 10) == estimate(once)


def test_a_perfect_score_on_a_few_tasks_has_a_wide_interval():
    found = estimate([Trial("one", str(task), 1) for task in range(10)])
    wilson = stats.binomtest(10, 10).proportion_ci(method="wilson")
    assert (found.low, found.high, found.unit) == (pytest.approx(wilson.low), 1, "task")


def test_two_successes_in_four_attempts_pass_at_2_five_times_in_six():
    assert (pass_at_k(4, 2, 2), pass_all_k(4, 2, 2)) == pytest.approx((5 / 6, 1 / 6))


def test_holm_multiplies_the_smallest_most_and_keeps_the_order():
    assert holm([0.03, 0.01, 0.04]) == pytest.approx([0.06, 0.03, 0.06])


@pytest.mark.parametrize("freedom", [1, 2, 3.7, 22, 500, 100_000])
def test_students_distribution_agrees_with_scipy(freedom):
    for t in (0, 1e-9, -0.4, 1.7, 1.8, 5, 40, 1e6):
        assert both_tails(t, freedom) == pytest.approx(
            2 * stats.t.sf(abs(t), freedom), 1e-7, 1e-300
        )
    assert critical_value(0.05, freedom) == pytest.approx(stats.t.isf(0.025, freedom), 1e-8)


def test_welchs_test_agrees_with_scipy():
    first, second = [0.2, 0.5, 0.4], [0.6, 0.9, 0.5, 1, 0.7]
    expected = stats.ttest_ind(first, second, equal_var=False).pvalue
    assert unpaired_p(first, second) == pytest.approx(expected)


@pytest.mark.parametrize(("groups", "within"), [(12, 1e-9), (13, 1e-9), (80, 1e-9), (400, 0.03)])
def test_flipping_signs_agrees_with_scipy(groups, within):
    changes = np.random.default_rng(groups).choice([-1, -0.5, 0.5, 1], groups)
    expected = stats.permutation_test(
        (changes,), np.sum, permutation_type="samples", n_resamples=4999, rng=0
    )
    found = paired_difference([[change] for change in changes])
    assert found.p == pytest.approx(expected.pvalue, abs=within)
