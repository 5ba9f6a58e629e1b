"""Almost doing a pickup task, in a real browser, fails it, and the explanation says why."""

import pytest

from webtown import load_tasks
from webtown.browser.steps import click, goto
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.baskets import Basket, Pick
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.cases import scenes

pytestmark = pytest.mark.anyio


class Errand:
    """A member's pickup by someone else, with what its goals ask for."""

    def __init__(self, floor):
        self.floor = floor
        self.item = next(
            item
            for item in load_tasks("electronics/store-pickup")
            if {click("link", "Sign in"), click("radio", "Someone else")}
            <= {*item.solution().steps}
        )
        self.steps = list(self.item.solution().steps)
        self.asked = {}
        for goal in self.item.generate_task_config().evaluator["goals"]:
            self.asked |= goal["check"]["where"]
        self.store = floor.stores[self.asked["store"]]
        self.pick = Pick(floor.products[self.asked["product"]], self.asked["quantity"])

    def with_steps_before(self, step, *more):
        at = self.steps.index(step)
        return [*self.steps[:at], *more, *self.steps[at:]]

    def extra(self):
        """Another product that the store has."""
        stocked = scenes.those(self.floor, lambda each: self.floor.left(each, self.store))
        return Pick(next(each for each in stocked if each is not self.pick.product))


@pytest.fixture
def errand(site):
    with site.application.new_world() as world:
        yield Errand(Floor(world))


def missed(explanation):
    return [goal.name for goal in explanation.goals if not goal.met]


async def test_the_wrong_store_fails(errand, attempt):
    basket = Basket(errand.floor, [errand.pick])
    others = errand.floor.stores_near(errand.store)[1:]
    other = next(store for store in others if not basket.obstacle(errand.asked["method"], store))
    result = await attempt(
        errand.item, errand.with_steps_before(flows.TO_PAYMENT, click("radio", other.name))
    )
    assert missed(result) == ["the right store on the order"]
    assert f"found store {other.slug}" in str(result)
    assert result.stopped
    assert not result.success


async def test_an_extra_item_fails(errand, attempt):
    extra = errand.extra()
    result = await attempt(
        errand.item, errand.with_steps_before(flows.GO_TO_CART, *scenes.adding(extra))
    )
    (fault,) = result.faults
    assert "added the extra row" in fault
    assert f"of order_items ({extra.product.name})" in fault
    assert (missed(result), result.success) == ([], False)


async def test_a_second_order_fails(errand, attempt):
    again = [*scenes.adding(errand.extra()), goto("/checkout"), flows.TO_PAYMENT, flows.PLACE_ORDER]
    result = await attempt(errand.item, [*errand.steps, *again])
    assert any("added the extra row" in fault and "of orders" in fault for fault in result.faults)
    assert (missed(result), result.success) == ([], False)


async def test_a_forgotten_pickup_person_can_be_named_after_ordering(errand, attempt):
    forgetting = errand.with_steps_before(flows.TO_PAYMENT, click("radio", "I am"))
    mending = [
        click("link", "Manage order"),
        *flows.change_pickup_person(errand.asked["pickup_person"]),
    ]
    assert (await attempt(errand.item, [*forgetting, *mending])).success
