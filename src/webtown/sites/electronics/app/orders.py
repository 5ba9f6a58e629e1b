"""Turn a basket into an order, and say where an order stands."""

from dataclasses import asdict, dataclass
from datetime import date

from webtown.kit import Address, Line, Orders, Row, World
from webtown.sites.electronics.app.baskets import Basket

NUMBER = r"\d{4}-\d{6}"
_DELIVERY_STAGES = {"open": "Preparing to ship", "shipped": "Shipped", "received": "Delivered"}
_PICKUP_STAGES = {"open": "Ready for pickup", "received": "Picked up"}


@dataclass(frozen=True)
class Handover:
    """Who gets an order, and how. Each field is a column of `orders`."""

    method: str
    buyer: str
    email: str
    phone: str
    store: str = ""
    pickup_person: str = ""
    address: Address | None = None
    instructions: str = ""


def charges_for(basket: Basket, handover: Handover) -> dict[str, int]:
    address, stores = handover.address, basket.floor.stores
    state = address["state"] if address else stores[handover.store].town.state
    return basket.charges(handover.method, state)


def place(basket: Basket, handover: Handover, card: str, user_id: int | None) -> Row:
    """Raises `SoldOutError` if something is short."""
    floor, world = basket.floor, basket.floor.world
    return Orders(world).place(
        _new_number(world),
        [Line(pick.item, pick.quantity) for pick in basket.picks],
        basket.claims(floor.stores.get(handover.store)),
        charges_for(basket, handover),
        user_id=user_id,
        card=card[-4:],
        due=floor.rules.due(handover.method, world.today),
        **asdict(handover),
    )


def is_open(order: Row) -> bool:
    """Only then can it be canceled, or handed to someone else."""
    return (order["status"], order["progress"]) == ("placed", "open")


def stage_of(order: Row) -> str:
    stages = _PICKUP_STAGES if order["store"] else _DELIVERY_STAGES
    return "Canceled" if order["status"] == "canceled" else stages[order["progress"]]


def day_of(order: Row, column: str) -> date:
    return date.fromisoformat(order[column])


def _new_number(world: World) -> str:
    def draw() -> str:
        dice = world.dice("order number")
        return f"{dice.between(1000, 9999)}-{dice.between(100_000, 999_999)}"

    return world.unused("orders", "number", draw)
