"""A member's profile, saved items, addresses and cards."""

from pathlib import Path

from starlette.responses import Response

from webtown.kit import AuthPages, Pages, Visit, address_in, adopt_guest_cart, read_address
from webtown.sites.electronics.app.events import log_shown
from webtown.sites.electronics.app.floor import floor_of
from webtown.sites.electronics.app.pages.card_frame import redeem_card
from webtown.sites.electronics.app.pages.guards import leave_if_removed

BAD_PHONE = "Please enter a 10-digit phone number."
ADDRESS_REMOVED = "That address is no longer in your account."
CARD_REMOVED = "That card is no longer in your account."
_CHANGED = "This was changed after you opened the page. Save again to replace it."
ADDRESS_SAYS = {
    "name": "Please enter the recipient's name.",
    "street": "Please enter a street address.",
    "city": "Please enter a city.",
    "state": "Please choose a state.",
    "zip": "Please enter a 5-digit ZIP code.",
}


def _on_sign_in(visit: Visit) -> None:
    adopt_guest_cart(visit)
    visit.session.data.pop("checkout", None)  # it holds someone's contact details
    visit.session.data.pop("placed", None)


auth = AuthPages(Path(__file__).parent.parent, _on_sign_in)
pages = Pages(auth.pages)


@pages.form("/my")
def profile(visit: Visit) -> Response:
    user, form = auth.member(visit), visit.form
    details = {field: user[field] for field in ("first_name", "last_name", "phone")}
    if visit.posted:
        form.unchanged(details, _CHANGED)
        names = auth.read_names(visit)
        phone = form.get("phone") and form.phone("phone", BAD_PHONE)
        if form.valid:
            visit.world.update("users", user["id"], phone=phone, **names)
            return visit.redirect("/my", "Your details are saved.")
    else:
        form.values = details
    return visit.render("account/profile.html", details=details)


@pages.get("/my/saved")
def saved_items(visit: Visit) -> Response:
    rows = visit.world.all("saved_items", user_id=auth.member(visit)["id"])
    products = [floor_of(visit).products[row["product"]] for row in reversed(rows)]
    log_shown(visit.world, products)
    return visit.render("account/saved.html", products=products)


@pages.post("/my/saved/{sku}")
def save(visit: Visit, sku: str) -> Response:
    world, product = visit.world, floor_of(visit).product(sku)
    user, back = auth.member(visit, product.url), visit.form.get("back")
    row = world.find("saved_items", user_id=user["id"], product=sku)
    if visit.form.checked("remove"):
        if row:
            world.delete("saved_items", row["id"])
        return visit.redirect(back, "Removed from your saved items.")
    if not row:
        world.insert("saved_items", user_id=user["id"], product=sku, name=product.name)
    return visit.redirect(back, "Added to your saved items.")


@pages.get("/my/addresses")
def addresses(visit: Visit) -> Response:
    rows = visit.world.all("addresses", user_id=auth.member(visit)["id"])
    return visit.render("account/addresses.html", addresses=rows)


@pages.form("/my/addresses/new")
@pages.form("/my/addresses/{row_id:int}")
def edit_address(visit: Visit, row_id: int | None = None) -> Response:
    world, form, user = visit.world, visit.form, auth.member(visit)
    if visit.posted and row_id is not None:
        leave_if_removed(visit, "addresses", row_id, "/my/addresses", ADDRESS_REMOVED)
    row = None if row_id is None else visit.owned("addresses", row_id)
    if visit.posted:
        form.unchanged(row, _CHANGED)
        address = read_address(form, ADDRESS_SAYS)
        if form.valid:
            if row:
                world.update("addresses", row["id"], **address)
            else:
                world.insert("addresses", user_id=user["id"], **address)
            return visit.redirect("/my/addresses", "Address saved.")
    elif row:
        form.values = address_in(row)
    return visit.render("account/address.html", saved=row)


@pages.post("/my/addresses/{row_id:int}/remove")
def remove_address(visit: Visit, row_id: int) -> Response:
    leave_if_removed(visit, "addresses", row_id, "/my/addresses", ADDRESS_REMOVED)
    visit.world.delete("addresses", visit.owned("addresses", row_id)["id"])
    return visit.redirect("/my/addresses", "Address removed.")


@pages.form("/my/cards")
def cards(visit: Visit) -> Response:
    world, user = visit.world, auth.member(visit)
    if visit.posted and (card := redeem_card(visit)):
        if world.find("cards", user_id=user["id"], ending=card["ending"], expiry=card["expiry"]):
            return visit.redirect("/my/cards", "You've already saved that card.")
        world.insert("cards", user_id=user["id"], **card)
        return visit.redirect("/my/cards", "Card saved.")
    return visit.render("account/cards.html", saved_cards=world.all("cards", user_id=user["id"]))


@pages.post("/my/cards/{row_id:int}/remove")
def remove_card(visit: Visit, row_id: int) -> Response:
    leave_if_removed(visit, "cards", row_id, "/my/cards", CARD_REMOVED)
    visit.world.delete("cards", visit.owned("cards", row_id)["id"])
    return visit.redirect("/my/cards", "Card removed.")
