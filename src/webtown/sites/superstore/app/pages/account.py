"""A member's profile, addresses and cards."""

from webtown.kit import Address, Visit, read_address, read_card
from webtown.sites.superstore.app import views
from webtown.sites.superstore.app.screens import Screens, as_shown, auth, member
from webtown.sites.superstore.app.stores import store_delivering_to
from webtown.sites.superstore.app.views import Json

pages = Screens(auth.pages)

CARD_ERRORS = {
    "holder": "Enter the name as it is on the card.",
    "card": "Check the card number.",
    "expiry": "Enter a month that has not passed, as MM/YY.",
    "code": "The security code has 3 or 4 digits.",
    "declined": "Your bank declined this card. Try another.",
    "saved_card": "That card has expired. Choose another.",
}
_ADDRESS_ERRORS = {
    "name": "Enter the recipient's name, using letters.",
    "street": "Enter a street address.",
    "city": "Enter a city.",
    "state": "Choose a state.",
    "zip": "A ZIP code has 5 digits.",
}


def read_deliverable_address(visit: Visit) -> Address:
    form = visit.form
    address = read_address(form, _ADDRESS_ERRORS)
    if form.valid:
        store = store_delivering_to(visit.world, address)
        form.require("zip", store, "We don't deliver to that ZIP code and state yet.")
    return address


@pages.screen("/account", "profile")
def profile(visit: Visit) -> Json:
    member(visit)
    return {"title": "Your profile"}


@pages.action("/profile")
def save_profile(visit: Visit) -> None:
    user, names = member(visit), auth.read_names(visit)
    phone = visit.form.get("phone") and visit.form.phone("phone", "Enter a 10-digit mobile number.")
    as_shown(visit, "profile", "Your profile was changed elsewhere. Check it, then save again.")
    if visit.form.valid:
        visit.world.update("users", user["id"], phone=phone, **names)
        visit.flash("Your profile is up to date.")


@pages.screen("/account/addresses", "addresses")
def addresses(visit: Visit) -> Json:
    return {"title": "Delivery addresses", **views.wallet(visit.world, member(visit)["id"])}


@pages.action("/addresses")
def add_address(visit: Visit) -> None:
    user, address = member(visit), read_deliverable_address(visit)
    if visit.form.valid:
        visit.world.insert("addresses", user_id=user["id"], **address)
        visit.flash("Address saved.")


@pages.action("/addresses/{row_id}/remove")
def remove_address(visit: Visit, row_id: str) -> None:
    visit.world.delete("addresses", visit.owned("addresses", row_id)["id"])
    visit.flash("Address removed.")


@pages.screen("/account/cards", "cards")
def cards(visit: Visit) -> Json:
    return {"title": "Payment cards", **views.wallet(visit.world, member(visit)["id"])}


@pages.action("/cards")
def add_card(visit: Visit) -> None:
    user, card = member(visit), read_card(visit.form, visit.world.today, CARD_ERRORS)
    if visit.form.valid:
        visit.world.insert("cards", user_id=user["id"], **card)
        visit.flash("Card saved.")


@pages.action("/cards/{row_id}/remove")
def remove_card(visit: Visit, row_id: str) -> None:
    visit.world.delete("cards", visit.owned("cards", row_id)["id"])
    visit.flash("Card removed.")
