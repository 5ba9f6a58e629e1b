"""A task follows from its site, family, variant and number alone."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from webtown import UserError, load_tasks
from webtown.base.dice import Dice
from webtown.base.variant import PUBLIC, Variant
from webtown.catalog.drawing import draw_task
from webtown.catalog.published import published_tasks
from webtown.catalog.registry import site_named, sites_with_tasks
from webtown.catalog.task_files import write_task_file

EVERY_SITE = pytest.mark.parametrize("site", sites_with_tasks(), ids=lambda site: site.name)


@EVERY_SITE
def test_the_frozen_list_is_what_the_families_draw(site):
    drawn = [
        (i.task_id, i.suggested_difficulty, i.suggested_split, i.generate_task_config().task)
        for i in load_tasks(site.name)
    ]
    frozen = [(t.id, t.difficulty, t.split, t.task) for t in published_tasks(site.name).values()]
    assert drawn == frozen, "if that is meant, run `python scripts/publish_tasks.py`"


@EVERY_SITE
def test_a_family_has_a_task_for_any_number_and_none_of_them_is_kept_for_testing(site, sweep):
    dice = Dice("numbers", site.name)
    published = load_tasks(site.name)
    kept_back = [
        i.generate_task_config().evaluator["goals"]
        for i in published
        if i.suggested_split != "train"
    ]
    for family in site.families:
        for _ in range(50 if sweep else 1):
            (item,) = load_tasks(f"{site.name}/{family.name}/{family.count + dice.below(10**9)}")
            goals = item.generate_task_config().evaluator["goals"]
            assert item.suggested_split == ("test" if family.held_out else "train")
            assert family.held_out or goals not in kept_back, item.task_id


def test_the_last_published_task_takes_one_draw():
    site, draws = site_named("market"), []
    family = next(each for each in site.families if each.name == "add-to-cart")

    def counted(world, dice):
        draws.append(dice)
        return family.draw(world, dice)

    task = draw_task(site, replace(family, draw=counted), family.count - 1, PUBLIC)
    assert (task, len(draws)) == (draw_task(site, family, family.count - 1, PUBLIC), 1)


def test_a_high_number_gives_the_same_task_in_another_process_whatever_came_before():
    ids = ["market/add-to-cart/123456", "town/pay-invoice/600", "bank/transfer/77@v3"]
    code = "import sys, webtown\nfor i in webtown.load_tasks(*sys.argv[1:]):"
    code += " print(i.generate_task_config().model_dump_json())"
    said = subprocess.check_output([sys.executable, "-c", code, *reversed(ids)], text=True)
    here = [item.generate_task_config().model_dump_json() for item in load_tasks(*ids)]
    assert said.splitlines() == here[::-1]


def test_half_of_the_high_numbers_of_an_impossible_family_are_twins():
    site = site_named("bank")
    family = next(each for each in site.families if each.twins)
    ids = [f"bank/{family.name}/{number}" for number in range(1000, 1060)]
    assert 18 <= sum(item.solution().finish.impossible for item in load_tasks(*ids)) <= 42


def test_the_published_tasks_of_another_variant_differ_from_each_other_too():
    items = load_tasks("bank/transfer", variant=5)
    assert len({item.generate_task_config().task for item in items}) == len(items)


def test_an_id_names_its_variant_and_selects_it():
    (item,) = load_tasks("market/add-to-cart/3", variant=7)
    assert (item.task_id, item.variant) == ("market/add-to-cart/3@v7", Variant(7))
    assert load_tasks(item.task_id) == load_tasks(item.task_id, variant=7) == [item]
    assert item in load_tasks("market/add-to-cart@v7")
    assert load_tasks("market/add-to-cart/3@v0")[0].task_id == "market/add-to-cart/3"
    with pytest.raises(UserError, match="is of variant 7"):
        load_tasks(item.task_id, variant=8)


def test_exports_of_several_variants_can_be_joined_even_with_ids_that_name_none(tmp_path):
    rows = []
    for variant in (0, 1, 2):
        path = tmp_path / f"{variant}.jsonl"
        write_task_file(path, load_tasks("bank/transfer/0", variant=variant))
        rows.append(path.read_text().replace("@v2", ""))
    (tmp_path / "all.jsonl").write_text("".join(rows))
    ids = [item.task_id for item in load_tasks(tmp_path / "all.jsonl")]
    assert ids == ["bank/transfer/0", "bank/transfer/0@v1", "bank/transfer/0@v2"]


@pytest.mark.parametrize(
    "selector", ["market/add-to-cart/007", "market/add-to-cart/-1", "market/x/1"]
)
def test_what_is_no_id_is_refused(selector):
    with pytest.raises(UserError, match="Unknown"):
        load_tasks(selector)


@pytest.mark.parametrize("ending", ["1,000", "3@7", "9" * 19])
def test_a_wrong_number_or_variant_is_told_the_form_of_an_id(ending):
    with pytest.raises(UserError, match="up to 18 digits, such as /3, or /3@v7"):
        load_tasks(f"bank/transfer/{ending}")


def test_a_task_file_is_told_how_to_get_a_variant():
    with pytest.raises(UserError, match=r"Pass mine\.yaml with --variant 7"):
        load_tasks("mine.yaml@v7")


def test_a_family_that_runs_out_of_tasks_says_what_to_do():
    site = site_named("bank")
    family = replace(site.families[0], name="empty", draw=lambda world, dice: None)
    with pytest.raises(UserError, match=r"'empty' found nothing new.*differ in their goals"):
        draw_task(site, family, 0, PUBLIC)


def test_listing_the_published_tasks_loads_no_site(webtown):
    done = webtown("tasks", "--json", PYTHONPROFILEIMPORTTIME="1")
    assert [row["id"] for row in json.loads(done.stdout)] == [i.task_id for i in load_tasks()]
    assert "webtown.catalog.listing" in done.stderr
    assert "webtown.sites" not in done.stderr
    mixed = json.loads(webtown("tasks", "bank/transfer/0", "bank/transfer/99", "--json").stdout)
    assert mixed[0] in json.loads(done.stdout)
    assert mixed[1]["task"] == load_tasks("bank/transfer/99")[0].generate_task_config().task
