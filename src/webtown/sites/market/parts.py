"""What the marketplace offers to tasks that are chains of parts."""

from dataclasses import dataclass
from datetime import datetime, time

from webtown.kit import EPOCH, Orders, Row
from webtown.sites.market import flows
from webtown.sites.market.app.application import application
from webtown.sites.market.app.brand import brand_of
from webtown.sites.market.app.orders import Order
from webtown.sites.market.app.rules import RETURN_METHODS
from webtown.tasks import Part, Scene, added, goal, part

WAYS_BACK = {"drop-off": "I will take it to a parcel shop.", "pickup": "Have it picked up."}


@dataclass(frozen=True)
class Purchase:
    order: Order
    item: Row
    other_order: Order  # of the same member's
    shop: str  # its name
    sender: str  # of its mail

    @property
    def shipped_at(self) -> datetime:
        return datetime.combine(self.order.day("ships_on"), time(), EPOCH.tzinfo)


@part(application)
def returnable_purchase(scene: Scene) -> Part[Purchase] | None:
    orders = [Order(scene.world, row) for row in Orders(scene.world).of_member(scene.user_id)]
    returnable = [(o, item) for o in orders for item, _ in o.items if o.can_return(item)]
    if not returnable:
        return None
    order, item = scene.dice.pick(returnable)
    other = scene.dice.pick([each for each in orders if each is not order])
    brand = brand_of(scene.world.variant)
    return Part(Purchase(order, item, other, brand.name, f"{brand.name} <care@{brand.domain}>"))


@part(application)
def send_back(scene: Scene, bought: Purchase, reason: str, method: str) -> Part[None]:
    item, number = bought.item, bought.order.row["number"]
    return Part(
        words=f"Return the {item['name']} of order {number}: {reason.lower()}. {WAYS_BACK[method]}",
        goals=[
            goal("returned the right item", added("returns", item_id=item["id"]), 3),
            goal("gave the right reason", added("returns", reason=reason)),
            goal("chose the right way back", added("returns", method=method)),
        ],
        oracle=[
            *scene.arrive(flows.auth_flows),
            *flows.open_order(bought.order),
            flows.open_return(item["name"]),
            *flows.start_return(reason, RETURN_METHODS[method]),
        ],
    )
