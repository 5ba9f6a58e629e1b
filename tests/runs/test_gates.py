"""A gate can always fail, and a run is labelled with what its tasks really were."""

import json

import pytest

from tests.runs.test_compare import rebuilds
from webtown import UserError, load_tasks
from webtown.base.versions import ENGINE_VERSION
from webtown.catalog.registry import site_named
from webtown.catalog.task_files import write_task_file
from webtown.runs.comparison import compare, read_contender
from webtown.runs.folder import RunFolder
from webtown.runs.gates import Gates
from webtown.runs.report import write_reports


@pytest.mark.parametrize("scores", [[[1]] * 3, [[1] * 9] * 5, [[1]] * 5 + [[0]] * 50, [[None]]])
def test_a_baseline_that_no_run_could_fail_against_is_refused(stored_run, scores):
    with pytest.raises(UserError, match=r"could never fail.*6 or more tasks"):
        Gates.checked("use", None, stored_run("base", scores))


def test_the_smallest_baseline_that_is_taken_does_fail(stored_run):
    gates = Gates.checked("use", None, stored_run("base", [[1]] * 6))
    assert gates.objections(0, gates.against_baseline(stored_run("new", [[0]] * 6)))


def test_a_run_that_shares_too_little_with_its_baseline_is_refused(stored_run):
    gates = Gates.checked("use", None, base := stored_run("base", [[1]] * 20))
    for ids in (["shop/family-0/0", "shop/family-1/1"], ["other/task/0"]):
        with pytest.raises(UserError, match="could never fail"):
            gates.check_selection(ids, [])
    for run in (stored_run("new", [[0]] * 3), base):
        with pytest.raises(UserError, match="could never fail"):
            gates.against_baseline(run)


def test_so_is_one_of_rebuilds_with_few_families_or_unsteady_repeats(stored_run):
    with pytest.raises(UserError, match="6 or more families"):
        Gates.checked("rebuild", None, rebuilds(stored_run, "few", [5]))
    gates = Gates.checked("rebuild", None, rebuilds(stored_run, "unsteady", [2, 28]))
    assert gates.objections(0, gates.against_baseline(rebuilds(stored_run, "once", [0])))
    with pytest.raises(UserError, match="could never fail"):
        gates.against_baseline(rebuilds(stored_run, "twice", [0, 0]))


@pytest.mark.parametrize(
    ("unlike", "said"),
    [({"engine": 2}, r"the engine differs \(1 and 2"), ({"sites": {"shop": 3}}, "shop differs")],
)
def test_a_baseline_of_another_version_is_refused(stored_run, unlike, said):
    gates = Gates.checked("use", None, stored_run("base", [[1]] * 6))
    with pytest.raises(UserError, match=said):
        gates.against_baseline(stored_run("new", [[1]] * 6, **unlike))


def test_it_is_refused_before_the_run_but_only_for_the_sites_that_the_run_has(stored_run):
    base = stored_run("base", [[1]] * 6, engine=ENGINE_VERSION, sites={"flights": "0a1b2c3d4e5f"})
    gates, ids = Gates.checked("use", None, base), [f"shop/family-{n}/{n}" for n in range(6)]
    gates.check_selection(ids, [site_named("bank")])
    with pytest.raises(UserError, match=r"flights differs \(0a1b2c3d4e5f and \d+\)"):
        gates.check_selection(ids, [site_named("flights")])


def test_a_site_with_only_a_hash_gets_a_warning_and_its_gate_still_works(stored_run):
    gates = Gates.checked("use", None, stored_run("base", [[1]] * 6, sites={"shop": "abc"}))
    comparison = gates.against_baseline(stored_run("new", [[0]] * 6, sites={"shop": "def"}))
    assert comparison.warnings == ["the version of shop differs (abc and def)"]
    assert gates.objections(0, comparison)


@pytest.mark.parametrize("limit", [0, float("nan")])
def test_a_limit_that_no_score_is_under_is_refused(limit):
    with pytest.raises(UserError, match="could never fail"):
        Gates.checked("use", limit, None)


def tasks_of(*targets):
    return [
        {"task_id": f"shop/family-{n}/{n}", "task_generation_config_json": json.dumps(target)}
        for n, target in enumerate(targets)
    ]


def test_a_run_of_mixed_variants_names_them_all_and_is_compared_task_by_task(stored_run):
    slow = {"variant": 3, "config": {"conditions": ["slow"]}}
    mixed = stored_run("a", [[1]] * 2, variant=3, tasks=tasks_of({"variant": 0}, slow))
    write_reports(RunFolder(mixed))
    for name in ("summary.md", "report.html"):
        assert "ariants 0, 3 · slow (some tasks)" in (mixed / name).read_text()
    plain = stored_run("b", [[1]] * 2, variant=3, tasks=tasks_of(*[{"variant": 3}] * 2))
    assert compare(read_contender(mixed), read_contender(plain)).warnings == [
        "the samples differ: 2 tasks not in every run, left out",  # one id in two variants
        "the conditions differ",
    ]


def test_a_gate_that_could_never_fail_is_refused_before_any_work(webtown, stored_run, tmp_path):
    use, rebuild = stored_run("use", [[1]] * 20), rebuilds(stored_run, "rebuild", [28])
    (tmp_path / "copy").mkdir()
    for call in (
        ["run", "flights/one-way", "--agent=noop", "--baseline", use],
        ["rebuild", "flights", "--agent=noop", "--limit=3", "--baseline", rebuild],
        ["verify", "flights", "copy", "--limit=3", "--baseline", rebuild],
    ):
        done = webtown(*call, "--out=new")
        assert (done.returncode, "could never fail" in done.stderr) == (2, True), done.stderr
        assert not (tmp_path / "new").exists()


def test_a_real_run_of_mixed_variants_is_labelled_resumed_and_regraded(webtown, tmp_path):
    rows = [*load_tasks("flights/one-way/0"), *load_tasks("flights/one-way/1", variant=3)]
    write_task_file(tmp_path / "mixed.jsonl", rows)
    assert webtown("run", "mixed.jsonl", "--agent=noop", "--workers=1", "--out=run").returncode == 0
    (tmp_path / "run" / "results.jsonl").write_text("")
    for call in (["resume", "run"], ["regrade", "run", "--tasks=mixed.jsonl"]):
        done = webtown(*call)
        assert done.returncode == 0, done.stderr
    run = RunFolder(tmp_path / "run")
    assert (run.settings["variant"], len(run.results)) == (None, 2)
    assert "Variants 0, 3." in (run.path / "summary.md").read_text()


def test_attempts_that_a_baseline_lost_do_not_hide_a_fall(stored_run):
    gates = Gates.checked("use", None, stored_run("base", [[1]] * 10 + [[None]] * 10))
    comparison = gates.against_baseline(stored_run("new", [[0]] * 10 + [[1]] * 10))
    assert comparison.shared == 10
    assert gates.objections(0.5, comparison)


def test_the_baseline_is_read_once_so_the_one_that_was_checked_decides(stored_run):
    gates = Gates.checked("use", None, base := stored_run("base", [[1]] * 20))
    (base / "results.jsonl").write_text("")
    gates.check_selection([f"shop/family-{number}/{number}" for number in range(20)], [])
    assert gates.against_baseline(stored_run("worse", [[0]] * 20)).score.mean == -1
