"""Near misses in a real browser: each fails its task, and the explanation says why."""

from dataclasses import replace

import pytest

from webtown import load_tasks
from webtown.browser.steps import Do
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.goods import PLENTY
from webtown.sites.superstore.app.pricing import Pick
from webtown.sites.superstore.app.stores import slot_at, stores

pytestmark = pytest.mark.anyio


@pytest.fixture
def world(site):
    with site.application.new_world() as full:
        yield full


def pickups():
    """Each task, with all that its goals ask of the new rows."""
    for item in sorted(
        load_tasks("superstore/store-pickup"), key=lambda i: len(i.solution().steps)
    ):
        goals = item.generate_task_config().evaluator["goals"]
        yield item, {key: value for goal in goals for key, value in goal["check"]["where"].items()}


def swapped(item, old, new):
    def swap(step: Do):
        target = step.target and replace(step.target, name=step.target.name.replace(old, new))
        return replace(step, target=target, text=step.text.replace(old, new))

    return [*map(swap, item.solution().steps)]


def missed(explanation):
    return [goal for goal in explanation.goals if not goal.met]


async def test_the_other_store_in_town_fails_the_task(world, attempt):
    item, right, wrong = next(
        (item, right, other)
        for item, asked in pickups()
        for right in [stores(world)[asked["store"]]]
        for other in stores(world).values()
        if other != right and other.town == right.town
        if slot_at(world, other, "pickup", asked["due"], str(asked["hour"])).places
    )
    explanation = await attempt(item, swapped(item, right.name, wrong.name))
    (goal,) = missed(explanation)
    assert not explanation.success
    assert (goal.name, goal.found) == ("the right store on the order", f"store {wrong.key}")


async def test_a_bigger_pack_fails_the_task(world, attempt):
    item, right, wrong = next(
        (item, right, other)
        for item, asked in pickups()
        for sizes in [[p for p in catalog(world).values() if p.family == asked["product"]]]
        for right in sizes
        for other in sizes
        if right.size == asked.get("options", {}).get("size")
        if other.amount > right.amount and other.supply == PLENTY
    )
    explanation = await attempt(item, swapped(item, right.title, wrong.title))
    (goal,) = missed(explanation)
    assert not explanation.success
    assert goal.name == f"the right size for the {right.goods.lower()}"
    assert wrong.size in goal.found


async def test_an_extra_item_fails_the_task(world, attempt):
    item, _ = next(pickups())
    extra = catalog(world)["sunfurrow-persian-lime-each"]
    explanation = await attempt(item, [*flows.shop_for([Pick(extra)]), *item.solution().steps])
    (fault,) = explanation.faults
    assert (explanation.success, missed(explanation)) == (False, [])
    assert "extra" in fault
    assert extra.title in fault
