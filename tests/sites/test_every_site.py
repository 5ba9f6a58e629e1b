"""What every site must pass. Without --sweep, the browser sees a fixed sample."""

from collections import Counter

import pytest

from tests.promises.golden import records
from tests.promises.golden.sites import site_record
from webtown import Observation, instantiate, load_tasks
from webtown.base.variant import Variant
from webtown.browser.actions import Finish
from webtown.browser.steps import Do
from webtown.browser.tab import DESKTOP, PHONE
from webtown.catalog.registry import origin_of
from webtown.catalog.vocabulary import check_vocabulary
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.verify.verifier import verify
from webtown.rebuild.walks.drawing import length_of
from webtown.rebuild.walks.drawn import drawn_walks
from webtown.runs.use_run import UsePlan, run_tasks
from webtown.use.evaluator import questions_in
from webtown.use.history import History

pytestmark = [pytest.mark.anyio, pytest.mark.sites]

LEAST_TASKS = dict.fromkeys(["electronics", "flights", "market", "superstore", "travel"], 200)


@pytest.mark.sites(3)
@pytest.mark.parametrize(("agent", "score", "sample"), [("oracle", 1, 1), ("noop", 0, 1)])
async def test_the_oracle_scores_one_and_noop_zero(site, sweep, tmp_path, agent, score, sample):
    plan = UsePlan([site.name], agent, None if sweep else sample, workers=2)
    run = await run_tasks(plan, tmp_path)
    assert len(run.results) >= (LEAST_TASKS.get(site.name, 120) if sweep else sample)
    assert [result for result in run.results if result.score != score] == []


async def test_the_oracle_also_solves_another_variant(site, sweep, tmp_path):
    plan = UsePlan([f"{site.name}/*/0"], "oracle", None if sweep else 1, workers=2, variant=7)
    assert {result.score for result in (await run_tasks(plan, tmp_path)).results} == {1}


@pytest.mark.parametrize("finish", [Finish(), Finish(impossible=True), Finish(answer="Done.")])
def test_no_task_gives_anything_for_finishing_at_once(site, finish):
    for item in load_tasks(site.name):
        evaluator = instantiate(item.generate_task_config().evaluator)
        evaluator.update(Observation("", site.url), finish)
        assert evaluator.compute() == 0, item.task_id


def test_no_task_gives_anything_for_a_blind_guess_and_every_goal_can_be_read(site):
    with site.application.new_world() as world:
        for item in load_tasks(site.name):
            evaluator = instantiate(item.generate_task_config().evaluator)
            check_vocabulary(evaluator.rubric, site.events, world)
            evaluator.update(Observation("", site.url), item.solution().finish)
            assert evaluator.compute() == 0, item.task_id


def test_every_question_says_what_to_give_and_takes_the_oracles_answer_in_that_form(site):
    for item in load_tasks(site.name):
        config, answer = item.generate_task_config(), item.solution().finish.answer
        for check in questions_in(instantiate(config.evaluator).rubric.goals):
            assert f'"Answer: <{check.question.wanted}>"' in config.task, item.task_id
            finish = Finish(answer=f"I compared 2 pages, and not a third.\nAnswer: {answer}")
            assert check.judge(History(finish=finish, task=config.task)).met, item.task_id


def test_tasks_are_many_and_distinct_and_fit_their_steps(site):
    items = load_tasks(site.name)
    assert len(site.families) >= 10
    assert (
        len({item.generate_task_config().task for item in items})
        == len(items)
        >= LEAST_TASKS.get(site.name, 120)
    )
    assert all(len(item.solution().steps) * 1.5 < item.suggested_max_steps for item in items)
    assert max(len(item.solution().steps) for item in items) >= 25


def test_the_test_split_holds_families_that_training_lacks(site):
    families = {"train": set(), "dev": set(), "test": set()}
    for item in load_tasks(site.name):
        families[item.suggested_split].add(item.l2_category)
    assert len(families["test"] - families["train"] - families["dev"]) >= 2
    assert len(families["train"]) >= 8
    assert families["dev"]
    assert {family.difficulty for family in site.families} == {"easy", "medium", "hard"}


def test_cases_meet_the_standard(site):
    cases = site.subject().written_cases
    signing_in = [
        c for c in cases if any(isinstance(s, Do) and "Password" in str(s.target) for s in c.steps)
    ]
    assert len({repr((case.steps, case.viewport)) for case in cases}) == len(cases) >= 300
    assert max(Counter(case.id.split("/")[1] for case in cases).values()) <= len(cases) / 10
    assert sum(bool(case.checkpoints) for case in cases) >= len(cases) / 5
    assert 0 < len(signing_in) <= len(cases) / 2
    assert {case.level for case in cases} == {"T1", "L1", "L2", "L3", "T3"}
    assert {case.viewport for case in cases} == {DESKTOP, PHONE}


def test_other_variants_have_other_tasks_and_cases(site, sweep):
    def words(variant):
        return {
            i.generate_task_config().task for i in load_tasks(f"{site.name}/*/0", variant=variant)
        }

    for seed in range(1, 30) if sweep else [7]:
        assert not words(seed) & words(0)
        assert len(site.subject(Variant(seed)).written_cases) >= 300


def walks_of(site, sweep):
    """All that are published, or the first of the shortest."""
    if not site.walks:
        pytest.skip("it has no walks")
    subject = site.subject()
    walks = [case for case in subject.cases if case.is_walk]
    shortest = min(walks, key=lambda walk: length_of(subject.walking.dice("walk", walk.walk)))
    return subject, walks if sweep else [shortest]


async def test_walks_meet_no_fault_on_the_reference(site, sweep):
    subject, walks = walks_of(site, sweep)
    drawn = await drawn_walks(subject, walks, Settings())
    assert {name: walk.faults for name, walk in drawn.items() if walk.faults} == {}
    assert all(drawn[walk.id].recording.values for walk in walks)


@pytest.mark.sites(2)
async def test_the_oracle_candidate_passes_walks(site, sweep, tmp_path_factory):
    subject, walks = walks_of(site, sweep)
    candidate, out = map(tmp_path_factory.mktemp, ("candidate", "out"))
    subject.package(candidate)
    outcome = await verify(subject, walks, candidate, out, Settings())
    assert {v.case.id: v.failure for v in outcome.verdicts} == {walk.id: None for walk in walks}


async def test_it_does_what_its_version_stands_for(site):
    if origin_of(site) != "built-in":
        pytest.skip("only the built-in sites have golden outputs")
    if reason := records.objection(site.name, await site_record(site)):
        pytest.fail(reason, pytrace=False)


@pytest.mark.sites(1)
def test_the_audit_is_clean(site, sweep, webtown):
    """Mutants and repeats prove little on a sample, so the planted faults stand in for them."""
    probes = ("use", "disguised", "screenshots", "static", "distinct", "monkey")
    sample = ["--limit=2", *(f"--probe={name}" for name in probes)]
    done = webtown("audit", site.name, *["--exhaustive"] if sweep else sample)
    assert done.returncode == 0, done.stdout + done.stderr
