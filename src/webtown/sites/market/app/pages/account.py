"""A member's way in, profile, address book and cards."""

from functools import partial
from pathlib import Path
from urllib.parse import urlencode

from starlette.responses import Response

from webtown.kit import (
    AuthPages,
    Form,
    Pages,
    Row,
    Visit,
    adopt_guest_cart,
    read_address,
    read_card,
)
from webtown.sites.market.app.pages.guards import still_there

auth = AuthPages(
    Path(__file__).parents[1], on_sign_in=partial(adopt_guest_cart, parts_by=["saved"])
)
pages = Pages(auth.pages)
_BOOK, _WALLET = "/your-account/addresses", "/your-account/wallet"
_EDITED_MEANWHILE = "This address was changed in the meantime. Save again to replace that."

ADDRESS_MESSAGES = {
    "name": "Tell us who receives the parcel.",
    "street": "Add a street address.",
    "city": "Add a city.",
    "state": "Choose a state.",
    "zip": "A ZIP code has five digits.",
}
CARD_MESSAGES = {
    "holder": "Add the name as it is on the card.",
    "card": "Check the card number.",
    "expiry": "Use MM/YY, for a card that has not expired.",
    "code": "The security code has 3 or 4 digits.",
    "declined": "The bank declined this card.",
    "saved_card": "This card has expired. Choose another.",
}


@pages.get("/your-account")
def overview(visit: Visit) -> Response:
    auth.member(visit)
    return visit.render("account/overview.html")


@pages.form("/your-account/profile")
def profile(visit: Visit) -> Response:
    user, form = auth.member(visit), visit.form
    if visit.posted:
        names = auth.read_names(visit)
        phone = form.get("phone") and form.phone("phone", "A mobile number has ten digits.")
        if form.valid:
            visit.world.update("users", user["id"], **names, phone=phone)
            return visit.redirect("/your-account", "Your details are updated.")
    else:
        form.values = user
    return visit.render("account/profile.html")


@pages.get(_BOOK)
def address_book(visit: Visit) -> Response:
    addresses = visit.world.all("addresses", user_id=auth.member(visit)["id"])
    return visit.render("account/addresses.html", addresses=addresses)


@pages.form(f"{_BOOK}/new")
def add_address(visit: Visit) -> Response:
    user, world, form = auth.member(visit), visit.world, visit.form
    if visit.posted and (address := _read_address(form)):
        address_id = world.insert("addresses", user_id=user["id"], **address)
        if form.checked("default") or not user["default_address"]:
            world.update("users", user["id"], default_address=address_id)
        choices = {**visit.query, "address": address_id}  # that the checkout has handed on
        is_buying = choices.pop("for", "") == "checkout"
        after = f"/checkout?{urlencode(choices)}" if is_buying else _BOOK
        return visit.redirect(after, "Address saved.")
    return visit.render("account/address.html", is_new=True)


@pages.form(f"{_BOOK}/{{row_id:int}}")
def edit_address(visit: Visit, row_id: int) -> Response:
    user, world, form = auth.member(visit), visit.world, visit.form
    still_there(visit, "addresses", row_id, _BOOK)
    row = visit.owned("addresses", row_id)
    if not visit.posted:
        form.values = row
    elif form.get("do") == "default":
        world.update("users", user["id"], default_address=row_id)
        return visit.redirect(_BOOK, "Your default address is changed.")
    elif form.get("do") == "remove":
        if row_id == user["default_address"]:
            return visit.redirect(_BOOK, "Make another address the default first.")
        world.delete("addresses", row_id)
        return visit.redirect(_BOOK, "Address removed.")
    elif form.unchanged(row, _EDITED_MEANWHILE) and (address := _read_address(form)):
        world.update("addresses", row_id, **address)
        return visit.redirect(_BOOK, "Address saved.")
    return visit.render("account/address.html", is_new=False, stored=row)


@pages.form(_WALLET)
def wallet(visit: Visit) -> Response:
    user, world = auth.member(visit), visit.world
    if visit.posted:
        card = read_card(visit.form, world.today, CARD_MESSAGES)
        if visit.form.valid:
            world.insert("cards", user_id=user["id"], **card)
            return visit.redirect(_WALLET, "Card added.")
    return visit.render("account/wallet.html", cards=world.all("cards", user_id=user["id"]))


@pages.post(f"{_WALLET}/{{row_id:int}}/remove")
def remove_card(visit: Visit, row_id: int) -> Response:
    still_there(visit, "cards", row_id, _WALLET)
    visit.world.delete("cards", visit.owned("cards", row_id)["id"])
    return visit.redirect(_WALLET, "Card removed.")


def _read_address(form: Form) -> Row | None:
    address = read_address(form, ADDRESS_MESSAGES)
    kind = "business" if form.get("kind") == "business" else "home"
    company = ""
    if kind == "business":
        company = form.text("company", "A business address needs a company.")
    return {**address, "kind": kind, "company": company} if form.valid else None
