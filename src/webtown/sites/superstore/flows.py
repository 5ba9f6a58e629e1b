"""How a person does things on the site, for oracles and cases alike."""

from collections.abc import Iterable, Mapping

from webtown.cases import MAIN
from webtown.kit import (
    CARD_CODE,
    CARD_EXPIRY,
    GOOD_CARDS,
    Address,
    Person,
    Row,
    one_line,
    short_day,
    states,
)
from webtown.sites.superstore.app.goods import Product
from webtown.sites.superstore.app.pricing import Pick
from webtown.sites.superstore.app.screens import auth
from webtown.sites.superstore.app.stores import Slot, Store
from webtown.tasks import AuthFlows, Flow, Target, click, fill, press, select

ACCOUNT_MENU = click("button", "Account of")
OPEN_CART = click("button", "Open cart")
PLACE_ORDER = click("button", "Place order")
TO_SUBSTITUTIONS = click("link", "Continue to substitutions")
TO_PAYMENT = click("link", "Continue to payment")
CHECK_OUT = (OPEN_CART, click("link", "Check out"))
SEARCH_BOX = Target("combobox", "Search products")
DIALOG = Target("dialog")

auth_flows = AuthFlows(
    auth.paths,
    confirm_button="Verify",
    resend_button="Mail me another code",
    forgot_button="Mail me a code",
    password_button="Save password",
    sign_out=(ACCOUNT_MENU, click("button", "Sign out")),
)


def sign_in(member: Person) -> Flow:
    """From any screen, and back to it."""
    return [click(Target("banner").find("link", "Sign in")), *auth_flows.enter_credentials(member)]


def shortcut(name: str) -> Flow:
    return [click(Target("navigation", "Shortcuts").find("link", name))]


def account_page(name: str) -> Flow:
    return [ACCOUNT_MENU, click(Target("group", "Account of").find("link", name))]


def search(words: str) -> Flow:
    return [fill(SEARCH_BOX, words), press("Enter")]


def open_product(product: Product) -> Flow:
    return [*search(product.title), click("link", product.title)]


def open_aisle(product: Product) -> Flow:
    return [
        click(Target("navigation", "Departments").find("link", product.department.name)),
        click(Target("navigation", "Aisles").find("link", product.aisle)),
    ]


def tick(facet: str, *values: str) -> Flow:
    toggle = click(MAIN.find("button", facet))
    return [toggle, *(click("checkbox", value) for value in values), toggle]


def quantity_field(product: Product) -> Target:
    return Target("textbox", f"{'Pounds' if product.by_weight else 'Quantity'} of {product.title}")


def set_quantity(pick: Pick) -> Flow:
    """Where its stepper shows."""
    return [fill(quantity_field(pick.product), f"{pick.quantity:g}")]


def add(pick: Pick) -> Flow:
    """Where its tile or its own screen shows."""
    adding = click("button", f"Add {pick.product.title}")
    return [adding] if pick.quantity == 1 else [adding, *set_quantity(pick)]


def shop_for(picks: Iterable[Pick]) -> Flow:
    return [step for pick in picks for step in (*search(pick.product.title), *add(pick))]


def take_out(product: Product) -> Flow:
    return [click("button", f"Take out {product.title}")]


def fill_in(fields: Mapping[str, str]) -> Flow:
    return [fill(label, text) for label, text in fields.items()]


def choose_store(store: Store) -> Flow:
    return [fill("Town, store or ZIP", store.town.name), click("button", f"Choose {store.name}")]


def enter_address(address: Address) -> Flow:
    labels = {"name": "Recipient", "street": "Street address", "city": "City", "zip": "ZIP code"}
    typed = fill_in({label: address[field] for field, label in labels.items()})
    return [*typed, select("State", states()[address["state"]])]


def deliver_to(address: Address, *, is_saved: bool = False) -> Flow:
    delivery = click("radio", "Delivery")
    if is_saved:
        return [delivery, click("button", f"Choose {one_line(address)}")]
    return [delivery, *enter_address(address), click("button", "Deliver here")]


def choose_slot(slot: Slot) -> Flow:
    window = Target("tabpanel").find("button", slot.window)
    return [click("tab", short_day(slot.day)), click(window)]


def refuse_substitute(product: Product) -> Flow:
    return [click(Target("group", product.title).find("radio", "Don't substitute"))]


def choose_backup(product: Product, backup: Product) -> Flow:
    opening = click(Target("group", product.title).find("button", "Choose a backup"))
    return [opening, click(DIALOG.find("button", backup.title))]


def enter_contact(person: Person) -> Flow:
    return fill_in({"Full name": person.name, "Email": person.email, "Mobile number": person.phone})


def enter_card(holder: str, number: str = GOOD_CARDS[0], expiry: str = CARD_EXPIRY) -> Flow:
    labels = ("Name on card", "Card number", "Expiration", "Security code")
    return fill_in(dict(zip(labels, (holder, number, expiry, CARD_CODE), strict=True)))


def use_card(ending: str) -> Flow:
    return [click("radio", f"Card ending in {ending}")]


def open_order(order: Row) -> Flow:
    return [*shortcut("Orders"), click("link", f"Order {order['number']}")]


def reschedule(slot: Slot) -> Flow:
    return [click("link", "Reschedule"), *choose_slot(slot), click("button", "Confirm new time")]


def confirm(button: str) -> Flow:
    """Press a button that asks first."""
    return [click("button", button), click(DIALOG.find("button", "Yes,"))]


def create_list(name: str) -> Flow:
    """From the screen of lists."""
    return [click("button", "New list"), fill("List name", name), click("button", "Create list")]


def save_to_list(name: str) -> Flow:
    return [click("button", "Save to a list"), click(DIALOG.find("button", name))]
