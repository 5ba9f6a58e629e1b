"""HTTP routes and the listed API (T1); the contract and business laws under stress (T3)."""

from collections.abc import Iterator

from webtown.cases import (
    HEADING,
    JSON,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Race,
    Request,
    Restart,
    case,
    charged_once,
    click,
    goto,
    never_oversold,
    read,
    redirect,
    reload,
    route,
)
from webtown.kit import DECLINED_CARD, World
from webtown.sites.flights import flows
from webtown.sites.flights.app.offers import Selection, offers
from webtown.sites.flights.app.search import Party, simple_search
from webtown.sites.flights.app.seats import seat_map
from webtown.sites.flights.cases import scenes
from webtown.sites.flights.cases.scenes import PAYMENTS, api_booking, api_listing

families = CaseFamilies()


@families.add("routes", "T1", "http")
def routes(world: World) -> Iterator[Case]:
    for real, unreal in [
        ("/", "/nowhere"),
        ("/explore/JFK", "/explore/XXX"),
        ("/airlines/BC", "/airlines/XX"),
        ("/help/baggage", "/help/pets"),
        ("/status", "/status/today"),
        ("/trips", "/trip"),
        ("/sign-in", "/login"),
        ("/register", "/register/now"),
    ]:
        yield route(real, unreal)


@families.add("redirects", "T1", "http")
def redirects(world: World) -> Iterator[Case]:
    _, booking = scenes.seeded_trips(world)[0]
    paths = ["/account", "/account/alerts", "/checkout/payment", "/confirm", "/reset-password"]
    for path in [*paths, booking.url, f"{booking.url}/receipt.csv"]:
        yield redirect(path)


@families.add("api", "T1", "api")
def api(world: World) -> Iterator[Case]:
    found = [offers(world, leg)[0] for leg in scenes.legs(world, 3, "api")]
    yield from (case(api_listing(offer)) for offer in found)
    yield case(Request("/api/flights?from=SFO&to=SFO&depart=2026-01-20", read=JSON))
    yield case(api_booking(world, found[0]))
    yield case(api_booking(world, found[0], card=DECLINED_CARD))
    yield case(api_booking(world, found[0], email="nobody"))
    yield case(api_booking(world, found[0], flights="XX1"))


@families.add("fresh-data", "T3", "cicd")
def fresh_data(world: World) -> Iterator[Case]:
    for owner, booking in scenes.seeded_trips(world, "flex"):
        visit = scenes.opened(owner, booking)
        yield case(*visit, *flows.cancel(), Restart(fresh_data=True), *visit, PAYMENTS)


@families.add("no-double-charge", "T3", "api")
def no_double_charge(world: World) -> Iterator[Case]:
    (person,), (leg,) = scenes.people(world, "api"), scenes.legs(world, 1, "repeats")
    looking = [*flows.look_up("{reference}", person.last_name), PAYMENTS]
    yield from charged_once(api_booking(world, offers(world, leg)[0]), *looking)


@families.add("no-overselling", "T3", "api")
def no_overselling(world: World) -> Iterator[Case]:
    search, offer = scenes.scarce_offer(world)
    looking = (api_listing(offer), goto(search.url), scenes.DEPARTURES)
    yield from never_oversold(api_booking(world, offer), offer.tickets_left, *looking)


@families.add("races", "T3")
def races(world: World) -> Iterator[Case]:
    """Two visitors press the same button at once, and only one of them can have their way."""
    _, offer = scenes.scarce_offer(world)
    party = Party(offer.tickets_left)
    everything = Selection(simple_search(offer.itinerary.leg, party=party), (offer,))
    travelers = scenes.people(world, "race", party)
    *card, pay = flows.pay(travelers[0])
    ready = [*scenes.to_payment(everything, travelers), *card]
    yield case(*ready, Actor("second"), *ready, Race(("first", "second"), pay, HEADING))

    selection, travelers = scenes.trip(world, "seat race"), scenes.people(world, "seat race")
    flight, fare = selection.picked[0].itinerary.flights[0], scenes.seeded_trips(world)[0][1].fare
    seat = next(
        seat for seat in seat_map(world, flight, "economy", fare).values() if not seat.taken
    )
    *card, pay = flows.pay(travelers[0])
    ready = [
        *scenes.to_travelers(selection, "standard"),
        *flows.enter_travelers(travelers),
        click("button", "Continue to seats"),
        click("button", f"Seat {seat.name},"),
        *flows.confirm_seats(selection),
        *card,
    ]
    yield case(*ready, Actor("second"), *ready, Race(("first", "second"), pay, HEADING))

    for owner, booking in scenes.seeded_trips(world, "standard", "flex"):
        ready = [*scenes.opened(owner, booking), click("link", "Cancel booking")]
        race = Race(("first", "second"), click("button", "Yes, cancel booking"), TOAST)
        yield case(*ready, Actor("second"), *ready, race, reload(), PAYMENTS)


@families.add("one-payment", "T3")
def one_payment(world: World) -> Iterator[Case]:
    selection, travelers = scenes.trip(world, "again"), scenes.people(world, "again")
    paid, manage = scenes.booked(selection, travelers), goto("/trips/{reference}")
    yield case(*paid, reload(), manage, PAYMENTS)
    yield case(
        *paid, goto("/checkout/payment"), read("visible", "button", "Pay $"), manage, PAYMENTS
    )
    yield case(
        *scenes.to_payment(selection, travelers),
        *flows.pay(travelers[0], DECLINED_CARD),
        goto("/checkout/payment"),
        *flows.pay(travelers[0]),
        scenes.REFERENCE,
        manage,
        PAYMENTS,
    )
