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
    """A pickup task, with what its goals ask for."""

    def __init__(self, floor, item):
        self.floor, self.item, self.steps = floor, item, list(item.solution().steps)
        self.asked = {}
        for goal in self.item.generate_task_config().evaluator["goals"]:
            self.asked |= goal["check"]["where"]
        self.store = floor.stores[self.asked["store"]]
        self.pick = Pick(floor.products[self.asked["product"]], self.asked["quantity"])

    def with_steps_before(self, step, *more):
        at = self.steps.index(step)
        return [*self.steps[:at], *more, *self.steps[at:]]

    def other_stores(self):
        """Those nearby that could also fill the order."""
        basket, method = Basket(self.floor, [self.pick]), self.asked["method"]
        return [s for s in self.floor.stores_near(self.store)[1:] if not basket.obstacle(method, s)]

    def extra(self):
        """Another product that the store has."""
        stocked = scenes.those(self.floor, lambda each: self.floor.left(each, self.store))
        return Pick(next(each for each in stocked if each is not self.pick.product))


@pytest.fixture
def errand(site):
    """A member's, for someone else to pick up."""
    marks = {click("link", "Sign in"), click("radio", "Someone else")}
    with site.application.new_world() as world:
        errands = (Errand(Floor(world), item) for item in load_tasks("electronics/store-pickup"))
        yield next(each for each in errands if marks <= {*each.steps} and each.other_stores())


def missed(explanation):
    return [goal.name for goal in explanation.goals if not goal.met]


async def test_the_wrong_store_fails(errand, attempt):
    other = errand.other_stores()[0]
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
