"""How a person does things on the site, for oracles and cases alike."""

from webtown.cases import MAIN
from webtown.kit import CARD_CODE, CARD_EXPIRY, GOOD_CARDS, Address, Person, Row, states
from webtown.sites.electronics.app.baskets import Pick
from webtown.sites.electronics.app.categories import Category
from webtown.sites.electronics.app.orders import Handover
from webtown.sites.electronics.app.pages.account import auth
from webtown.sites.electronics.app.products import Product
from webtown.sites.electronics.app.rules import SPEEDS
from webtown.sites.electronics.app.stores import Store
from webtown.tasks import AuthFlows, Flow, Target, click, fill, press, select

OPEN_ACCOUNT_MENU = click("button", "Account:")
auth_flows = AuthFlows(
    auth.paths,
    register_button="Create my account",
    confirm_button="Verify",
    resend_button="Resend code",
    forgot_button="Email me a code",
    password_button="Update password",
    profile_button="Save details",
    sign_out=(OPEN_ACCOUNT_MENU, click("button", "Sign out")),
)

SEARCH_BOX = Target("combobox", "Search")
PRODUCTS = Target("list", "Products")
BUY_BOX = Target("region", "Buy")
DIALOG = Target("dialog")
OPEN_BOXES = Target("list", "Open-box units")
GO_TO_CART = click("link", "Go to cart")
KEEP_SHOPPING = click("button", "Continue shopping")
CHECK_OTHER_STORES = click("button", "Check other stores")
TO_PAYMENT = click("button", "Continue to payment")
PLACE_ORDER = click("button", "Place order")
AS_GUEST: Flow = [click("link", "Checkout"), click("link", "Continue as guest")]


def sign_in(member: Person) -> Flow:
    return [click("link", "Sign in"), *auth_flows.enter_credentials(member)]


def open_account(page: str) -> Flow:
    return [OPEN_ACCOUNT_MENU, click(Target("navigation", "Your account").find("link", page))]


def search(words: str) -> Flow:
    return [fill(SEARCH_BOX, words), press("Enter")]


def browse(category: Category) -> Flow:
    departments = Target("navigation", "Departments")
    return [click("button", "Shop"), click(departments.find("link", category.name))]


def tick(facet: str, value: str) -> Flow:
    return [click(Target("group", facet).find("checkbox", value))]


def set_price(low: str = "", high: str = "") -> Flow:
    bounds = {"Minimum price": low, "Maximum price": high}
    return [*(fill(k, v) for k, v in bounds.items() if v), click("button", "Set price")]


def card_of(product: Product) -> Target:
    return PRODUCTS.find("listitem").with_text(f"SKU {product.sku}")


def open_product(product: Product) -> Flow:
    return [*search(product.series), click(PRODUCTS.find("link", product.name))]


def add(pick: Pick) -> Flow:
    """One of it, from its product's page. The drawer is then open."""
    if pick.unit:
        return [click(OPEN_BOXES.find("listitem").with_text(pick.unit.sku).find("button"))]
    plan = [click(BUY_BOX.find("radio", f"{pick.plan}-year"))] if pick.plan else []
    return [*plan, click(BUY_BOX.find("button", "Add to cart"))]


def line_of(product: Product) -> Target:
    return Target("list", "Cart").find("listitem").with_text(product.name)


def set_quantity(pick: Pick) -> Flow:
    """In a cart that has one of it."""
    field = line_of(pick.product).find("combobox", "Quantity")
    return [select(field, str(pick.quantity))] if pick.quantity > 1 else []


def find_stores(near: str) -> Flow:
    """In the store picker, or on the locator."""
    return [fill("ZIP code or city", near), click("button", "Find stores")]


def entry_of(store: Store, listing: str = "Stores") -> Target:
    return Target("list", listing).find("listitem").with_text(store.name)


def choose_store(store: Store) -> Flow:
    """In the open store picker."""
    return [*find_stores(store.town.zip), click(entry_of(store).find("button"))]


def type_address(address: Address) -> Flow:
    labels = {"name": "Recipient", "street": "Street address", "unit": "Apt", "city": "City"}
    return [
        *(fill(label, address[key]) for key, label in labels.items() if address[key]),
        select("State", states()[address["state"]]),
        fill("ZIP code", address["zip"]),
    ]


def arrange(handover: Handover, *, saved_address: bool = False) -> Flow:
    """The upper part of the fulfillment form. A pickup is at the store that it has chosen."""
    steps: Flow = []
    if address := handover.address:
        steps.append(click("radio", "Home delivery"))
        steps += [click("radio", address["street"])] if saved_address else type_address(address)
    if handover.method in ("express", "curbside"):
        steps.append(click("radio", SPEEDS.get(handover.method, "Curbside")))
    if handover.instructions:
        steps.append(fill("Delivery instructions", handover.instructions))
    if handover.pickup_person not in ("", handover.buyer):
        steps += [click("radio", "Someone else"), fill("Pickup person", handover.pickup_person)]
    return steps


def type_contact(handover: Handover) -> Flow:
    return [
        fill("Your full name", handover.buyer),
        fill("Email address", handover.email),
        fill("Phone number", handover.phone),
    ]


def type_card(
    holder: str, number: str = GOOD_CARDS[0], expiry: str = CARD_EXPIRY, code: str = CARD_CODE
) -> Flow:
    return [
        fill("Name on card", holder),
        fill("Card number", number),
        fill("Expiration date", expiry),
        fill("Security code", code),
    ]


def find_order(number: str, email: str) -> Flow:
    """On the page for guests' orders."""
    return [
        fill("Order number", number),
        fill("Email address", email),
        click("button", "Find order"),
    ]


def open_purchase(order: Row) -> Flow:
    """From a member's list of them."""
    return [click(MAIN.find("article").with_text(order["number"]).find("link", "See details"))]


def cancel() -> Flow:
    return [click("button", "Cancel order"), click("button", "Yes, cancel it")]


def change_pickup_person(name: str) -> Flow:
    return [
        click("link", "Change pickup person"),
        fill("Pickup person", name),
        click("button", "Save pickup person"),
    ]


def review(stars: int, title: str, text: str) -> Flow:
    """On the form; no stars leaves the rating out."""
    rating = [click("radio", f"{stars} star")] if stars else []
    return [
        *rating,
        fill("Headline", title),
        fill("Your review", text),
        click("button", "Post review"),
    ]
