"""The sums and terms of variant 0, with right values worked out apart from the code."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from webtown.kit.domains.air.places import places
from webtown.kit.ui.forms import Form
from webtown.sites.travel.app.baskets import Basket
from webtown.sites.travel.app.bookings import Booking, Contact, book
from webtown.sites.travel.app.catalogue import hotels_in
from webtown.sites.travel.app.offers import ADULTS_ONLY, SOLD_OUT, TOO_SMALL, Availability
from webtown.sites.travel.app.rules import PLANS
from webtown.sites.travel.app.search import Party, read_search
from webtown.sites.travel.cases import scenes

THURSDAY = date(2026, 1, 22)
CONTACT = Contact(["Ada Quist"], "ada@example.com", "415-555-0100")


@pytest.fixture
def search(world):
    """Thursday, Friday and Saturday night, in two rooms for three adults and a child."""
    stay = scenes.stay(world, Party(2), Party(1, (6,)))
    return replace(stay, start=THURSDAY, end=THURSDAY + timedelta(days=3))


@pytest.fixture
def hotel(world):
    """$200 a night, $20 for breakfast, a $30 resort fee and a $2.50 city fee."""
    real = scenes.hotel(world)
    room = replace(real.room("classic-queen"), dollars=200, supply=3)
    terms = {"breakfast_dollars": 20, "resort_fee": 3000, "member_deal": True, "adults_only": False}
    return replace(real, city=replace(real.city, fee=250), rooms=(room,), **terms)


def booked(world, basket):
    return book(world, basket, CONTACT, "4242", None, world.today)


def reread(world, booking):
    return Booking(world, world.get("bookings", booking.row["id"]))


def test_the_full_world_has_thousands_of_hotels_and_no_two_alike_in_a_city(site):
    with site.application.new_world() as full:
        cities = [hotels_in(full, place) for place in places("full").main.values()]
    assert sum(map(len, cities)) >= 2000
    for hotels in cities:
        assert len({each.word for each in hotels}) == len({h.spot for h in hotels}) == len(hotels)


@pytest.mark.parametrize(
    ("plan", "weeknight", "weekend"),
    [("flex", 200, 236), ("saver", 176, 208), ("later", 210, 248), ("breakfast", 220, 260)],
)
def test_a_plan_sets_the_rate_and_weekends_raise_it(world, search, hotel, plan, weeknight, weekend):
    offer = Availability(world, search).price(hotel, hotel.rooms[0], PLANS[plan])
    assert offer.charges["Rooms"] == 100 * 2 * (weeknight + 2 * weekend)


def test_savings_come_off_before_tax_and_fees_are_added_untaxed(world, search, hotel):
    availability = Availability(world, replace(search, trip="package"), member=True)
    offer = availability.price(hotel, hotel.rooms[0], PLANS["flex"])
    assert offer.charges == {
        "Rooms": 1344_00,
        "Member price": -134_40,
        "Package saving": -201_60,
        "Taxes": 131_04,
        "Resort fee": 180_00,
        "City fee": 22_50,
    }
    assert (offer.usual_nightly, offer.nightly, offer.total) == (224_00, 168_00, 1341_54)


@pytest.mark.parametrize(
    ("parties", "adults_only", "obstacle"),
    [
        ([Party(2, (1,))], False, ""),
        ([Party(2, (2,))], False, TOO_SMALL),
        ([Party(1), Party(3)], False, TOO_SMALL),
        ([Party(1, (17,))], True, ADULTS_ONLY),
        ([Party(1)] * 3, True, ""),
        ([Party(1)] * 4, False, SOLD_OUT),
    ],
)
def test_a_room_is_offered_only_to_those_it_can_take(world, hotel, parties, adults_only, obstacle):
    availability = Availability(world, scenes.stay(world, *parties))
    assert (
        availability.obstacle(replace(hotel, adults_only=adults_only), hotel.rooms[0]) == obstacle
    )


@pytest.mark.parametrize("keeps_a_night", [True, False])
def test_canceling_is_free_through_the_deadline_and_not_a_day_longer(world, keeps_a_night):
    offer = scenes.offer(
        world,
        scenes.stay(world, nights=4),
        lambda o: o.plan.key == "flex" and o.hotel.keeps_a_night == keeps_a_night,
    )
    booking = booked(world, Basket(offer.search, offer))
    world.advance(offer.search.start - world.today - timedelta(days=offer.hotel.notice_days))
    assert (reread(world, booking).refund, reread(world, booking).can_be_moved) == (
        offer.total,
        True,
    )
    world.advance(timedelta(days=1))
    night = offer.room.dollars * 113
    assert reread(world, booking).penalty == (night if keeps_a_night else 2 * night)
    assert not reread(world, booking).can_be_moved


def test_a_non_refundable_stay_gives_back_its_fees_alone(world):
    offer = scenes.offer(
        world, scenes.stay(world), lambda o: o.plan.key == "saver" and o.hotel.resort_fee
    )
    fees = 2 * offer.hotel.resort_fee + 4 * offer.hotel.city.fee
    assert booked(world, Basket(offer.search, offer)).refund == fees


def test_flights_are_free_to_cancel_only_on_the_day_of_booking(world):
    booking = booked(world, scenes.basket(world, scenes.flying(world, "round", Party(2))))
    assert booking.penalty == 0
    world.advance(timedelta(days=1))
    assert reread(world, booking).penalty == 2 * (75_00 + 7_99)


def test_a_change_settles_the_difference_and_frees_the_old_nights(world):
    offer = scenes.offer(
        world, scenes.stay(world), lambda o: o.room.supply < 5 and "later" not in o.plan.perks
    )
    booking, hotel, room = booked(world, Basket(offer.search, offer)), offer.hotel, offer.room
    later = scenes.stay(world, later=7, nights=4)
    booking.move_to(booking.availability(later).price(hotel, room, offer.plan))
    assert [payment["amount"] for payment in reread(world, booking).payments] == [offer.total] * 2
    left = [Availability(world, search).left(hotel, room) for search in (offer.search, later)]
    assert left == [room.supply, room.supply - 1]


@pytest.mark.parametrize("guests", ["0-5", "2-18", "2-x", "7", "1,1,1,1,1", "2,,1", "-1"])
def test_travelers_that_make_no_sense_are_refused(world, guests):
    form = Form(scenes.stay(world).params | {"guests": guests})
    assert read_search(world, form) is None
    assert list(form.errors) == ["guests"]
