"""From picked flights to a paid booking: fare, travelers, seats, payment."""

from datetime import date, datetime, timedelta

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Form, Pages, Redirect, Visit, read_card, short_dollars
from webtown.sites.flights.app.bookings import book
from webtown.sites.flights.app.filters import day_part
from webtown.sites.flights.app.offers import Selection, read_selection
from webtown.sites.flights.app.orders import Details, Order, is_of_age
from webtown.sites.flights.app.pages.results import selection_in_url
from webtown.sites.flights.app.pages.seat_form import read_seats
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import read_search
from webtown.sites.flights.app.seats import seat_map

pages = Pages()
_CARD_MESSAGES = {
    "holder": "Enter the name on the card.",
    "card": "Enter a valid card number.",
    "expiry": "Enter a future date as MM/YY.",
    "code": "Enter the 3 or 4 digit code.",
    "declined": "Your card was declined. Try another card.",
}
_CHANGED = "Your trip has changed since this page was opened. Check it, and try again."
_WRONG_AGE = {
    "adult": "An adult must be 12 or older on the day of travel.",
    "child": "A child must be 2 to 11 on the day of travel.",
    "infant": "An infant must be under 2 on the day of travel.",
}


@pages.form("/fares")
def choose_fare(visit: Visit) -> Response:
    selection = selection_in_url(visit)
    if not selection.complete:
        return visit.redirect(selection.url())
    fares = rules_of(visit.world.variant).fares
    orders = {name: _order(visit, selection, Details(name)) for name in fares}
    if visit.form.get("fare") in fares:
        order = orders[visit.form.get("fare")]
        lapses = visit.world.now + timedelta(minutes=order.rules.checkout_minutes)
        visit.session.data["order"] = {"lapses": lapses.isoformat()}
        _keep(visit, order)
        _log_checkout(visit, order)
        return visit.redirect("/checkout/travelers")
    return visit.render("checkout/fares.html", selection=selection, orders=orders)


@pages.form("/checkout/travelers")
def enter_travelers(visit: Visit) -> Response:
    order = _current_order(visit)
    search, details, form = order.selection.search, order.details, visit.form
    if not visit.posted:
        visit.form = Form(_traveler_fields(visit, details))
    elif form.unchanged(order.terms, _CHANGED):
        details.travelers = [
            read_traveler(form, index, kind, visit.world.today, search.legs[0].day)
            for index, kind in enumerate(search.party.kinds)
        ]
        details.email = form.email("email", "Enter a valid email address.")
        details.phone = form.phone("phone", "Enter a 10-digit phone number.")
        details.bags = [
            form.number(f"bags{index}", 0, order.rules.max_bags, "Choose a number of bags.")
            for index in range(search.party.seated)
        ]
        details.insured = form.checked("insured")
        if form.valid:
            _keep(visit, order)
            return visit.redirect("/checkout/seats/1")
    user = visit.user
    saved = visit.world.all("saved_travelers", user_id=user["id"]) if user else []
    return visit.render("checkout/travelers.html", order=_current_order(visit), saved=saved)


@pages.form("/checkout/seats/{number:int}")
def choose_seats(visit: Visit, number: int) -> Response:
    order = _order_with_travelers(visit)
    if visit.posted and not visit.form.unchanged(order.terms, _CHANGED):
        return visit.redirect("/checkout/seats/1", _CHANGED)  # this flight may be gone
    if not 1 <= number <= len(order.flights):
        raise HTTPException(404)
    flight, search = order.flights[number - 1], order.selection.search
    seats = seat_map(visit.world, flight, search.cabin, order.fare)
    if visit.posted:
        chosen = read_seats(visit.form, seats, search.party.seated)
        if visit.form.valid:
            order.details.seats[flight.id] = chosen
            _keep(visit, order)
            if number == len(order.flights):
                return visit.redirect("/checkout/payment")
            return visit.redirect(f"/checkout/seats/{number + 1}")
    return visit.render(
        "checkout/seats.html", order=order, number=number, flight=flight, seats=seats
    )


@pages.get("/checkout/seats/none")
def skip_seats(visit: Visit) -> Response:
    order = _order_with_travelers(visit)
    order.details.seats = {}
    _keep(visit, order)
    return visit.redirect("/checkout/payment")


@pages.post("/checkout/promo")
def apply_promo_code(visit: Visit) -> Response:
    order, form = _order_with_travelers(visit), visit.form
    rules, code = order.rules, form.get("promo_code").upper()
    if not form.checked("remove"):
        form.require("promo_code", code == rules.promo_code, "We do not recognize that code.")
        needs = f"That code needs tickets of {short_dollars(rules.promo_minimum)} or more."
        form.require("promo_code", order.tickets_price >= rules.promo_minimum, needs)
    if not form.valid:
        return visit.render("checkout/payment.html", order=order)
    order.details.promo_code = "" if form.checked("remove") else code
    _keep(visit, order)
    done = "applied" if order.details.promo_code else "removed"
    return visit.redirect("/checkout/payment", f"Promo code {done}.")


@pages.form("/checkout/payment")
def pay(visit: Visit) -> Response:
    order, form, world = _order_with_travelers(visit), visit.form, visit.world
    _release_seats_taken_meanwhile(visit, order)
    if visit.posted and form.unchanged(order.terms, _CHANGED):
        form.require("terms", form.checked("terms"), "Accept the fare rules to continue.")
        card = read_card(form, world.today, _CARD_MESSAGES)["ending"]
        if form.valid:
            booking = book(world, order, visit.session.user_id, card)
            del visit.session.data["order"]
            visit.session.unlock(booking.reference)
            visit.mail(order.details.email, "mail/booked.txt", booking=booking)
            return visit.redirect(f"{booking.url}/confirmation")
    return visit.render("checkout/payment.html", order=order)


def _order(visit: Visit, selection: Selection, details: Details) -> Order:
    return Order(selection, details, rules_of(visit.world.variant), visit.user is not None)


def _keep(visit: Visit, order: Order) -> None:
    kept = {"url": order.selection.params(), "details": vars(order.details)}
    visit.session.data["order"] = visit.session.data["order"] | kept


def _current_order(visit: Visit) -> Order:
    """Read afresh on every page, so that a flight that has sold out is never paid for."""
    kept = visit.session.data.get("order")
    if kept and visit.world.now >= datetime.fromisoformat(kept["lapses"]):
        del visit.session.data["order"]
        visit.flash("Your checkout has timed out. Choose your flights again.")
        raise Redirect("/")
    search = kept and read_search(visit.world, Form(kept["url"]))
    if not kept or not search:
        visit.flash("Choose your flights first.")
        raise Redirect("/")
    selection = read_selection(visit.world, search, kept["url"])
    if not selection.complete:
        visit.flash("That flight has just sold out. Choose another.")
        raise Redirect(selection.url())
    return _order(visit, selection, Details(**kept["details"]))


def _order_with_travelers(visit: Visit) -> Order:
    order = _current_order(visit)
    if not order.details.travelers:
        raise Redirect("/checkout/travelers")
    return order


def _release_seats_taken_meanwhile(visit: Visit, order: Order) -> None:
    for number, flight in enumerate(order.flights, start=1):
        seats = seat_map(visit.world, flight, order.selection.search.cabin, order.fare)
        if any(seats[name].taken for name in order.details.seats.get(flight.id, []) if name):
            del order.details.seats[flight.id]
            _keep(visit, order)
            visit.flash("Someone has just taken your seat. Choose another.")
            raise Redirect(f"/checkout/seats/{number}")


def _log_checkout(visit: Visit, order: Order) -> None:
    trips = [offer.itinerary for offer in order.selection.picked]
    visit.world.emit(
        "checkout",
        **order.selection.search.facts(),
        fare=order.details.fare,
        flights=[trip.key for trip in trips],
        airlines=sorted({airline.name for trip in trips for airline in trip.airlines}),
        stops=max(len(trip.stops) for trip in trips),
        leaves=day_part(trips[0].departs.hour),
        lands=day_part(trips[0].arrives.hour),
        bags=max(order.fare.bags, min(offer.bags for offer in order.selection.picked)),
        dollars=order.adult_price // 100,
    )


def _traveler_fields(visit: Visit, details: Details) -> dict[str, str]:
    user = visit.user or {}
    fields = {
        "email": details.email or user.get("email", ""),
        "phone": details.phone or user.get("phone", ""),
        "insured": "on" if details.insured else "",
    }
    for index, traveler in enumerate(details.travelers):
        born = f"{date.fromisoformat(traveler['born']):%m/%d/%Y}"
        fields |= {f"{name}{index}": value for name, value in (traveler | {"born": born}).items()}
    return fields | {f"bags{index}": str(bags) for index, bags in enumerate(details.bags)}


def read_traveler(
    form: Form, index: int | str, kind: str, today: date, flying: date
) -> dict[str, str]:
    first_name = form.name(f"first_name{index}", "Enter a first name, in letters.")
    last_name = form.name(f"last_name{index}", "Enter a last name, in letters.")
    born = form.day(f"born{index}", "Enter a date of birth as MM/DD/YYYY.")
    if born:
        form.require(f"born{index}", born <= today, "A date of birth cannot be in the future.")
        form.require(f"born{index}", is_of_age(kind, born, flying), _WRONG_AGE[kind])
    return {"kind": kind, "first_name": first_name, "last_name": last_name, "born": str(born)}
