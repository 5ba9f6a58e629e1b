"""The one page on which a stay, flights or a package is paid for."""

from starlette.responses import Response

from webtown.kit import Form, Pages, Visit, card_to_charge
from webtown.sites.travel.app.baskets import read_basket
from webtown.sites.travel.app.bookings import Contact, book
from webtown.sites.travel.app.pages.guests import announce, read_name, read_wishes
from webtown.sites.travel.app.rules import rules_of
from webtown.sites.travel.app.search import Search, read_search
from webtown.sites.travel.app.words import words

pages = Pages()
_STALE = "This page was out of date, so nothing is booked. Check the price, policy and card again."


def _name_labels(search: Search) -> list[str]:
    """A hotel needs one name, and an airline everyone's."""
    if not search.origin:
        return ["Lead guest's full name"]
    kinds = ["adult"] * sum(party.adults for party in search.parties)
    kinds += [f"age {age}" for party in search.parties for age in party.children]
    return [f"Traveler {n} full name ({kind})" for n, kind in enumerate(kinds, start=1)]


def _read_contact(visit: Visit, search: Search) -> Contact:
    form = visit.form
    return Contact(
        [read_name(form, f"name{n}") for n in range(1, len(_name_labels(search)) + 1)],
        form.email("email", "Give an email address for your confirmation."),
        form.phone("phone", "Give a mobile number with 10 digits."),
        **(read_wishes(visit) if search.has_stay else {}),
    )


@pages.form("/checkout")
def checkout(visit: Visit) -> Response:
    world, form, user, picked = visit.world, visit.form, visit.user, Form(visit.query)
    if not (search := read_search(world, picked)):
        return visit.redirect("/", "Start with a search, then pick what you would like to book.")
    if not (basket := read_basket(world, picked, search, member=bool(user))):
        return visit.render("gone.html", status=409 if visit.posted else 200, search=search)
    if basket.lacks_flights:
        return visit.redirect(basket.url)
    cards = world.all("cards", user_id=visit.session.user_id)
    charges = basket.charges(rules_of(world.variant))
    # The day is in it because a deadline may have passed overnight.
    shown = charges, world.today, [card["id"] for card in cards]
    if visit.posted and not form.unchanged(shown, _STALE):
        if form.get("saved_card") not in [str(card["id"]) for card in cards]:
            form.values["saved_card"] = ""
    elif visit.posted:
        contact, card = _read_contact(visit, search), card_to_charge(visit, words("checkout"))
        if form.valid:
            booking = book(world, basket, contact, card, visit.session.user_id, world.today)
            visit.session.unlock(booking.reference)
            announce(visit, booking, "confirmed")
            return visit.redirect(f"{booking.url}/confirmation")
    elif user:
        form.values = {
            "name1": f"{user['first_name']} {user['last_name']}",
            "email": user["email"],
            "phone": user["phone"],
            "saved_card": str(cards[0]["id"]) if cards else "",
        }
    world.emit("checkout", **basket.facts())
    return visit.render(
        "checkout.html",
        basket=basket,
        charges=charges,
        shown=shown,
        name_labels=_name_labels(search),
        cards=cards,
    )
