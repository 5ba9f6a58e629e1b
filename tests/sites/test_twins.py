"""Nothing but the pages says whether a task can be done, or what its answer is."""

import tomllib
from collections import Counter, defaultdict

import pytest

from webtown import Observation, instantiate, load_tasks
from webtown.audit.scope import Reasons
from webtown.audit.use.audited_task import AuditedTask
from webtown.audit.use.on_paper import goals_have_words
from webtown.base.variant import PUBLIC, Variant
from webtown.browser.actions import Finish, Wait
from webtown.kit.domains.members import members
from webtown.kit.world.events import Event

pytestmark = pytest.mark.sites


def test_each_split_of_a_family_has_as_many_twins_as_impossible_tasks(site):
    kinds = defaultdict(Counter)
    for item in load_tasks(site.name):
        kinds[item.l2_category, item.suggested_split][item.solution().finish.impossible] += 1
    with_impossible = [each for each in kinds.values() if each[True]]
    assert with_impossible
    assert all(each[True] == each[False] for each in with_impossible)


def test_numbers_keep_their_errands_in_the_public_variant_and_say_nothing_in_others(site):
    for family in (each for each in site.families if each.twins):
        numbers = list(range(family.count))
        assert [family.place_of(n, PUBLIC) for n in numbers] == numbers
        orders = [[family.place_of(n, Variant(seed)) for n in numbers] for seed in range(1, 201)]
        assert all(sorted(order) == numbers for order in orders)
        for n in numbers:
            assert 70 < sum(order[n] < family.count // 2 for order in orders) < 130


def test_a_twin_has_the_steps_of_the_family_that_it_is_drawn_like(site):
    for family in site.families:
        for like in (each for each in site.families if each.draw in family.twins):
            assert family.max_steps >= like.max_steps, family.name


def test_signing_in_earns_nothing(site):
    with site.application.new_world() as world:
        events = tuple(Event("sign_in", {"email": each.email}) for each in members(world))
    for item in load_tasks(site.name):
        for finish in (Finish(), Finish(impossible=True)):
            evaluator = instantiate(item.generate_task_config().evaluator)
            evaluator.update(Observation("", site.url, events=events), Wait())
            evaluator.update(Observation("", site.url), finish)
            assert evaluator.compute() == 0, item.task_id


def test_no_answer_is_that_of_more_than_two_tasks_or_a_quarter_of_its_family(site):
    for family in site.families:
        answers = Counter(
            i.solution().finish.answer for i in load_tasks(f"{site.name}/{family.name}")
        )
        del answers[""]
        assert max(answers.values(), default=0) <= max(2, family.count // 4), family.name


def test_the_words_of_twins_and_all_others_give_what_their_goals_want(site):
    """The audit's sample is too small to tell, and this probe needs no play."""
    reasons = tomllib.loads((site.application.folder.parent / "audit.toml").read_text())
    items = load_tasks(site.name)
    errands = [AuditedTask(i.task_id, i.generate_task_config(), i.solution(), None) for i in items]
    assert goals_have_words(errands, Reasons(**reasons)).faults == []
