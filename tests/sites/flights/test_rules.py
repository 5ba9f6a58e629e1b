from dataclasses import replace
from datetime import date, time, timedelta
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webtown.base.variant import Variant
from webtown.kit.domains.air.itineraries import Leg, itinerary_of
from webtown.kit.domains.air.places import places
from webtown.kit.domains.air.timetable import timetable_of
from webtown.kit.world.mail import mailbox
from webtown.sites.flights.app.application import application
from webtown.sites.flights.app.brand import brand_of
from webtown.sites.flights.app.offers import Selection, offers
from webtown.sites.flights.app.orders import Details, Order
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import Party, simple_search
from webtown.sites.flights.app.timetable import timetable_in
from webtown.sites.flights.cases.scenes import seeded_trips
from webtown.sites.flights.cases.walks.laws import LAWS

PLACES = places("full").main
WORLD = application.new_world()


@pytest.mark.parametrize(
    ("route", "day", "minutes", "arrives"),
    [
        ("SFO JFK", date(2026, 1, 15), 330, "01-16 06:30"),
        ("SFO JFK", date(2026, 3, 7), 330, "03-08 07:30"),  # the clocks go forward in flight
        ("JFK LHR", date(2026, 3, 20), 420, "03-21 09:00"),  # and three weeks later in London
        ("JFK LHR", date(2026, 4, 20), 420, "04-21 10:00"),
        ("LAX SYD", date(2026, 1, 15), 900, "01-17 08:00"),  # over the date line
        ("LHR DEL", date(2026, 1, 15), 500, "01-16 11:50"),
    ],
)
def test_a_flight_at_ten_in_the_evening_lands_at_the_right_local_time(route, day, minutes, arrives):
    origin, destination = (PLACES[code] for code in route.split())
    any_service = next(iter(timetable_of(WORLD).services.values()))
    service = replace(
        any_service,
        origin=origin,
        destination=destination,
        departs=time(22),
        minutes=minutes,
        day_off=None,
    )
    assert f"{service.on(day).arrives:%m-%d %H:%M}" == arrives


@given(st.permutations(sorted(PLACES)), st.integers(0, 330))
def test_every_itinerary_can_really_be_flown(codes, days):
    leg = Leg(PLACES[codes[0]], PLACES[codes[1]], WORLD.today + timedelta(days=days))
    found = offers(WORLD, leg)
    assert len({offer.itinerary.key for offer in found}) == len(found)
    for offer in found:
        trip = offer.itinerary
        assert [f.service.destination for f in trip.flights] == [*trip.stops, leg.destination]
        assert (trip.flights[0].service.origin, trip.departs.date()) == (leg.origin, leg.day)
        assert trip.takeoff > WORLD.now
        assert all(minutes >= 45 for minutes in trip.layovers)
        assert offer.price > 0
        assert itinerary_of(timetable_of(WORLD), leg, trip.key) == trip


def test_there_are_sixty_airports_all_with_flights():
    assert len(PLACES) >= 60
    assert all(timetable_of(WORLD).routes_from(place) for place in PLACES.values())


def test_an_order_is_priced_line_by_line():
    leg = Leg(PLACES["SFO"], PLACES["JFK"], date(2026, 1, 15))
    offer = replace(offers(WORLD, leg)[0], price=200_00)
    selection = Selection(simple_search(leg, date(2026, 1, 22), Party(2, 1, 1)), (offer, offer))
    details = Details(
        "standard", bags=[1, 0, 2], seats={"a": ["12A", "13A", ""]}, insured=True, promo_code="X"
    )
    assert Order(selection, details, rules_of(WORLD.variant), for_member=False).lines() == {
        "2 adults": 960_00,
        "1 child": 360_00,
        "1 infant": 48_00,
        "3 checked bags": 210_00,
        "Seats": 39_00,
        "Trip protection": 82_08,
        "Service fee": 9_00,
        "Promo code X": -136_80,
    }


def test_a_refund_follows_the_fare_and_frees_the_tickets():
    with application.new_world(size="small") as world:
        for _, booking in seeded_trips(world):
            kept = {"basic": booking.paid, "standard": 99_00 * len(booking.seated), "flex": 0}
            booking.cancel()
            assert booking.paid == kept[booking.row["fare"]]
            assert world.all("_tickets", booking_id=booking.row["id"]) == []


def test_a_variant_has_its_own_brand_rules_and_timetable():
    other = Variant(7)
    with application.new_world(other) as world:
        assert timetable_of(world).services.keys() != timetable_of(WORLD).services.keys()
    assert brand_of(other) != brand_of(WORLD.variant)
    assert rules_of(other) != rules_of(WORLD.variant)


@pytest.mark.parametrize("cabin", ["economy", "first"])
def test_the_seen_file_holds_the_drawn_timetable(cabin):
    def facts(found):
        return [
            (o.itinerary.key, o.itinerary.landing, o.price, o.tickets_left, o.emissions)
            for o in found
        ]

    with application.new_world(size="small") as world:
        for ends in permutations(places("small").main.values(), 2):
            leg = Leg(*ends, date(2026, 1, 15))
            drawn = offers(world, leg, cabin, timetable=timetable_of(world))
            assert facts(offers(world, leg, cabin)) == facts(drawn)


def test_the_unseen_file_has_ten_times_the_flights_and_the_same_trips():
    def trips(world):
        return [(f.id, f.landing) for _, booking in seeded_trips(world) for f in booking.flights]

    with application.new_world(size="small") as seen, application.unseen_world() as unseen:
        assert 8 < len(timetable_in(unseen).services) / len(timetable_in(seen).services) < 12
        assert trips(unseen) == trips(seen)
        for table in ("users", "bookings", "payments", "alerts", "saved_travelers"):
            assert unseen.all(table) == seen.all(table)


def test_a_bad_line_of_the_timetable_is_named():
    text = application.data_file.text(WORLD.variant).replace(",SFO,", ",XXX,", 1)
    with pytest.raises(ValueError, match=r"Line 2 of the timetable .*XXX"):
        application.world_from(text)


def test_in_two_years_everyone_is_checked_in_for_nothing_and_every_alert_ends():
    with application.new_world(size="small") as world:
        trips, payments = [booking for _, booking in seeded_trips(world)], world.all("payments")
        alerts = len(world.all("alerts"))
        application.bring_forward(world, world.now + timedelta(days=730))
        for booking in (each.reread() for each in trips):
            assert booking.state == "Flown"
            assert all(all(booking.row["seats"][flight.id]) for flight in booking.flights)
        assert (world.all("alerts"), world.all("payments")) == ([], payments)
        assert len(mailbox(world)) == 2 * len(trips) + alerts
        assert [breach for law in LAWS for breach in law(world, world)] == []
