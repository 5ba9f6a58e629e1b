"""How a person does things in the marketplace, for oracles and cases alike."""

from collections.abc import Mapping

from webtown.kit import CARD_CODE, CARD_EXPIRY, states
from webtown.sites.market.app.goods import Product
from webtown.sites.market.app.orders import Order
from webtown.sites.market.app.pages.account import auth
from webtown.sites.market.app.picks import Pick
from webtown.tasks import AuthFlows, Do, Flow, Target, click, fill, goto, press, select

auth_flows = AuthFlows(
    auth.paths,
    register_button="Join",
    confirm_button="Verify",
    resend_button="Send another code",
    forgot_button="Continue",
    password_button="Save password",
    profile_button="Save details",
    profile_path="/your-account/profile",
)
SEARCH_BOX = Target("search").find("combobox", "Search")
RESULTS = Target("region", "Results")
BUY_BOX = Target("region", "Buy")
TO_CHECKOUT = click("link", "Proceed to checkout")
PLACE_ORDER = click("button", "Place your order")


def search(words: str) -> Flow:
    return [fill(SEARCH_BOX, words), press("Enter")]


def narrow(facet: str, value: str) -> Do:
    """A value's link also says how many products have it."""
    counted = {"Size": value, "Customer rating": f"{value} stars"}.get(facet, f"{value} (")
    return click(Target("region", facet).find("link", counted))


def open_result(product: Product) -> Do:
    return click(RESULTS.find("link", product.title))


def find(product: Product) -> Flow:
    return [*search(product.title), open_result(product)]


def choose(pick: Pick) -> Flow:
    color = click(Target("group", "Color").find("link", pick.color.name))
    return [color, click(size_link(pick.size))] if pick.size else [color]


def size_link(size: str) -> Target:
    return Target("group", "Size").find("link", size)


def add(quantity: int = 1) -> Flow:
    """From a product's page, on which color and size are chosen."""
    amount = [select("Quantity", str(quantity))] if quantity > 1 else []
    return [*amount, click(BUY_BOX.find("button", "Add to cart"))]


def add_offer(pick: Pick) -> Flow:
    row = Target("list", "Offers").find("listitem").with_text(f"Sold by {pick.offer.seller.name}")
    return [click("link", "Compare"), click(row.find("button", "Add to cart"))]


def put_in_cart(pick: Pick, quantity: int = 1) -> Flow:
    return [*find(pick.product), *choose(pick), *add(quantity)]


def enter_address(address: Mapping[str, str]) -> Flow:
    company = address.get("company")
    return [
        *([click("radio", "Business"), fill("Company", company)] if company else []),
        fill("Full name", address["name"]),
        fill("Street address", address["street"]),
        *([fill("Apartment or suite", address["unit"])] if address["unit"] else []),
        fill("City", address["city"]),
        select("State", states()[address["state"]]),
        fill("ZIP code", address["zip"]),
    ]


def deliver_to_new(address: Mapping[str, str]) -> Flow:
    saving = click("button", "Save address")
    return [click("link", "Add a new address"), *enter_address(address), saving]


def instruct(drop_off: str, note: str) -> Flow:
    opening = click("", "Add delivery instructions")
    return [opening, select("Where to leave it", drop_off), fill("Note for the driver", note)]


def make_a_gift(message: str) -> Flow:
    return [
        click("", "This is a gift"),
        click("checkbox", "Gift wrap"),
        fill("Gift message", message),
    ]


def apply_coupon(code: str) -> Flow:
    return [fill("Coupon code", code), click("button", "Apply")]


def enter_card(holder: str, number: str, expiry: str = CARD_EXPIRY) -> Flow:
    return [
        fill("Name on card", holder),
        fill("Card number", number),
        fill("Expiration date", expiry),
        fill("Security code", CARD_CODE),
    ]


def pay_with_new(holder: str, number: str) -> Flow:
    return [click("radio", "Use another card"), *enter_card(holder, number)]


def open_order(order: Order) -> Flow:
    card = Target("article", f"Order {order.row['number']}")
    return [goto("/orders"), click(card.find("link", "View order details"))]


def redirect_to(address: Mapping[str, str]) -> Flow:
    choosing = [click("link", "Change address"), click("radio", address["street"])]
    return [*choosing, click("button", "Use this address")]


def cancel() -> Flow:
    return [click("button", "Cancel order"), click("button", "Yes, cancel it")]


def open_return(item_name: str) -> Do:
    line = Target("list", "Items").find("listitem").with_text(item_name)
    return click(line.find("link", "Return item"))


def start_return(reason: str, method: str) -> Flow:
    return [select("Reason", reason), click("radio", method), click("button", "Start the return")]


def create_list(name: str) -> Flow:
    return [goto("/lists"), fill("New list", name), click("button", "Create list")]


def wish(name: str) -> Flow:
    return [select(BUY_BOX.find("combobox", "List"), name), click("button", "Add to list")]


def review(stars: int, headline: str, text: str) -> Flow:
    return [
        click("radio", f"{stars} star"),
        fill("Headline", headline),
        fill("What should other shoppers know?", text),
        click("button", "Submit review"),
    ]
