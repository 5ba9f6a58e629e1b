import json

import pytest

from webtown import UserError
from webtown.runs.comparison import compare, leaderboard, read_contender
from webtown.runs.folder import RunFolder
from webtown.runs.summary import summarize

HALF = [[1]] * 50 + [[0]] * 50


def compared(*folders):
    return compare(*map(read_contender, folders))


def test_it_names_what_was_fixed_and_what_broke_and_calls_little_noise(stored_run):
    found = compared(stored_run("a", HALF), stored_run("b", [[0], *HALF[1:-2], [1], [1]]))
    assert (found.broke, found.fixed) == (
        ["shop/family-0/0"],
        ["shop/family-18/98", "shop/family-19/99"],
    )
    assert (found.score.mean, found.warnings) == (0.01, [])
    assert found.verdict.startswith("The difference is no more than noise")


def test_it_warns_of_each_way_in_which_runs_are_unlike(stored_run):
    unlike = {"variant": 3, "browser": "B/2", "engine": 2, "sites": {"shop": 2}}
    found = compared(stored_run("a", HALF), stored_run("b", [[None], *HALF[1:60]], **unlike))
    assert found.shared == 60
    versions = "version of shop differs (1 and 2)", "version of the engine differs (1 and 2)"
    for cause in ("counted as 0", "samples differ: 40", *versions, "browser", "variant"):
        assert cause in " ".join(found.warnings)


def test_a_leaderboard_ranks_on_shared_tasks_and_says_who_is_really_behind(stored_run):
    scores = {
        "weak": [[0]] * 200,
        "best": [[1]] * 70 + [[0]] * 30,
        "close": [[1]] * 68 + [[0]] * 32,
    }
    standings, _ = leaderboard([read_contender(stored_run(*each)) for each in scores.items()])
    assert [standing.score.mean for standing in standings] == [0.7, 0.68, 0]
    assert standings[1].p_against_leader > 0.05 > standings[2].p_against_leader


def rebuilds(stored_run, name, passing):
    """A run with one attempt for each number of families, of 30, whose cases pass."""
    run = stored_run(name, [[count / 30 for count in passing]], benchmark="rebuild")
    for repeat, count in enumerate(passing):
        cases = (
            {"case_id": f"shop/f{f}/{n}", "passed": f < count} for f in range(30) for n in "012"
        )
        (run / f"attempts/0.{repeat}").mkdir(parents=True)
        (run / f"attempts/0.{repeat}/events.jsonl").write_text("\n".join(map(json.dumps, cases)))
    return run


@pytest.mark.parametrize(
    ("first", "second", "significant"),
    [([10], [20], True), ([2, 18, 10], [28, 9, 20], False), ([9, 10, 11], [19, 20, 21], True)],
)
def test_rebuilds_differ_only_if_an_agents_own_copies_differ_less(
    stored_run, first, second, significant
):
    found = compared(rebuilds(stored_run, "a", first), rebuilds(stored_run, "b", second))
    assert (found.unit, found.shared, found.is_significant) == ("case", 90, significant)
    assert ("compares two copies" in str(found.warnings)) == (len(first) == 1)


@pytest.mark.parametrize(("family", "significant"), [("walk", True), ("search", False)])
def test_each_walk_is_evidence_of_its_own_but_a_family_is_one_piece(
    stored_run, family, significant
):
    runs = [rebuilds(stored_run, name, [20]) for name in "ab"]
    for run, passing in zip(runs, (30, 15), strict=True):
        cases = ({"case_id": f"shop/{family}/{n}", "passed": n < passing} for n in range(30))
        (run / "attempts/0.0/events.jsonl").write_text("\n".join(map(json.dumps, cases)))
    assert compared(*runs).is_significant == significant


@pytest.mark.parametrize("scored", [[], [9]])
def test_a_rebuild_with_no_score_fails_every_case(stored_run, scored):
    first, second = rebuilds(stored_run, "a", [9]), rebuilds(stored_run, "b", [*scored, 9])
    *kept, last = map(json.loads, (second / "results.jsonl").read_text().splitlines())
    rows = [*kept, last | {"score": None, "status": "error"}]
    (second / "results.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    before, after = compared(first, second).scores
    assert before > 0
    assert after == pytest.approx(before * len(scored) / len(rows))


def test_runs_of_different_benchmarks_are_refused(stored_run):
    with pytest.raises(UserError, match="different benchmarks"):
        compared(stored_run("a", HALF), rebuilds(stored_run, "b", [3]))


def test_a_summary_counts_errors_in_the_open_and_finds_the_tasks_that_flip(stored_run):
    summary = summarize(RunFolder(stored_run("a", [[1, 1], [1, 0.5], [0, 0], [None, None]])))
    assert (summary["attempts"], summary["errors"], summary["successes"]) == (8, 2, 3)
    assert summary["mean_score"] == pytest.approx(1.75 / 4)
    assert summary["mean_score_without_errors"] == pytest.approx(1.75 / 3)
    assert summary["success"]["mean"] == pytest.approx(3 / 8)
    assert summary["mean_score_if_errors_fail"] == 1.75 / 4
    assert summary["repeats"]["pass_at_k"] == pytest.approx({"1": 3 / 8, "2": 1 / 2})
    assert summary["repeats"]["pass_all_k"]["2"] == pytest.approx(1 / 4)
    assert [task["task_id"] for task in summary["repeats"]["flipping"]] == ["shop/family-1/1"]
    assert summary["by"]["difficulty"]["hard"]["errors"] == 2


@pytest.mark.parametrize(
    ("scores", "gate", "status"),
    [
        (HALF, "--fail-under 0.5", 0),
        (HALF, "--fail-under 0.51", 1),
        ([[0]] * 3 + HALF[3:], "--baseline base", 0),
        ([[0]] * 12 + HALF[12:], "--baseline base", 1),
        ([[1]] * 99 + [[None]], "--fail-under 0.5", 1),
    ],
)
def test_a_gate_fails_on_a_low_score_a_real_regression_or_a_missing_score(
    webtown, stored_run, scores, gate, status
):
    stored_run("base", HALF)
    done = webtown("report", stored_run("new", scores), *gate.split())
    assert (done.returncode, "Traceback" in done.stderr) == (status, False), done.stderr


def test_the_command_prints_a_sentence_json_and_markdown(webtown, stored_run):
    runs = stored_run("a", HALF), stored_run("b", [[1]] * 100), stored_run("c|<i>", HALF)
    assert "is better than" in webtown("compare", *runs[:2]).stdout
    assert json.loads(webtown("compare", *runs[:2], "--json").stdout)["score"]["mean"] == 0.5
    assert r"(c\|\<i\>) | 0.500" in webtown("compare", *runs, "--markdown").stdout
