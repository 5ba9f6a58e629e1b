"""Who may see and change what, and what happens when many want the last room."""

import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from webtown.kit.domains.members import members
from webtown.kit.domains.payments import CARD_CODE, CARD_EXPIRY, GOOD_CARDS
from webtown.sites.travel import flows
from webtown.sites.travel.app.search import Party
from webtown.sites.travel.cases import scenes

pytestmark = pytest.mark.anyio

BUYER = {
    "name1": "Ada Quist",
    "email": "ada@example.com",
    "phone": "415-555-0100",
    "holder": "Ada Quist",
    "card": GOOD_CARDS[0],
    "expiry": CARD_EXPIRY,
    "code": CARD_CODE,
}


def changed_rows(world):
    return [event for event in world.events() if event.kind == "row"]


async def test_twenty_buyers_of_the_last_room_make_one_booking(world, visitor):
    offer = scenes.scarce(world)
    all_but_one = replace(offer.search, parties=(Party(1),) * (offer.room.supply - 1))
    await visitor(world).submit(scenes.checkout_of(replace(offer, search=all_but_one)), **BUYER)
    before, buyers = len(world.all("bookings")), [visitor(world) for _ in range(20)]
    forms = [BUYER | {"csrf": await buyer.token()} for buyer in buyers]
    replies = await asyncio.gather(
        *(b.post(scenes.checkout_of(offer), data=f) for b, f in zip(buyers, forms, strict=True))
    )
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 19
    assert len(world.all("bookings")) == before + 1


@pytest.mark.parametrize("signed_in", [True, False])
async def test_nobody_else_can_see_or_change_a_booking(site, world, client, signed_in):
    owner, stranger = members(world)
    if signed_in:
        await client.sign_in(stranger)
    trips = [t for t in flows.seeded_trips(world) if t.member in (owner, None)]
    pages = [page for page in site.application.pages if "{reference}" in page.path]
    assert len(pages) == 5
    for booking in (trips[0].booking, trips[-1].booking):
        for page in pages:
            path = page.path.format(reference=booking.reference)
            assert (await client.get(path)).status_code == 404
            if "POST" in page.methods:
                assert (await client.submit(path, room="classic-queen", **BUYER)).status_code == 404
    assert changed_rows(world) == []


async def test_a_number_and_an_email_do_not_open_a_members_booking(world, client):
    row = flows.seeded_trips(world)[0].booking.row
    reply = await client.submit("/trips", reference=row["reference"], email=row["email"])
    assert reply.status_code == 422


async def test_a_member_can_neither_spend_nor_remove_anothers_card(world, client):
    await client.sign_in(members(world)[1])
    checkout = scenes.basket(world, scenes.stay(world)).url
    assert (await client.submit(checkout, saved_card="1", **BUYER)).status_code == 404
    assert (await client.submit("/members/wallet/1/remove")).status_code == 404
    assert changed_rows(world) == []


async def test_a_stay_that_is_final_is_not_moved_by_a_direct_post(world, client):
    trip = next(t for t in flows.seeded_trips(world) if t.booking.row["plan"] == "saver")
    await client.sign_in(trip.member)
    address = scenes.stay(world).url(f"{trip.booking.url}/change")
    assert "are final" in (await client.submit(address, room="classic-queen")).text
    assert changed_rows(world) == []


async def test_canceling_twice_refunds_once(world, client):
    trip = flows.seeded_trips(world)[0]
    await client.sign_in(trip.member)
    for _ in range(2):
        await client.submit(f"{trip.booking.url}/cancel")
    payments = world.all("payments", booking_id=trip.booking.row["id"])
    assert [payment["amount"] for payment in payments] == [trip.booking.total, -trip.booking.total]


async def test_a_resort_fee_shows_at_the_checkout_and_not_before(world, client):
    offer = scenes.offer(world, scenes.stay(world), lambda each: each.hotel.resort_fee)
    pages = (
        offer.search.url("/search/stays/list"),
        scenes.rooms_page(offer),
        scenes.checkout_of(offer),
    )
    assert ["Resort fee" in (await client.get(page)).text for page in pages] == [False, False, True]


async def test_dates_that_were_picked_but_not_priced_are_shown_before_they_count(world, client):
    trip = flows.seeded_trips(world)[0]
    await client.sign_in(trip.member)
    days = {"start": "2026-04-06", "end": "2026-04-08"}
    reply = await client.submit(f"{trip.booking.url}/change", room="classic-queen", **days)
    assert "Rooms for Mon, Apr 6 – Wed, Apr 8" in reply.text
    assert changed_rows(world) == []


async def test_two_years_on_every_stay_is_paid_and_the_pages_answer(site, world, client):
    site.application.bring_forward(world, world.now + timedelta(days=730))
    trips = flows.seeded_trips(world)
    assert [trip.booking.paid for trip in trips] == [trip.booking.total for trip in trips]
    await client.sign_in(trips[0].member)
    package = scenes.basket(world, scenes.flying(world, "package", Party(2)))
    own = [trip.booking.url for trip in trips if trip.member == trips[0].member]
    guides = ["/", "/deals", "/saved", "/trips", "/destinations/SFO", "/support/timeline"]
    for path in [*guides, *own, package.url, package.offer.hotel.url]:
        assert (await client.get(path)).status_code == 200, path


async def test_a_river_city_has_no_suspension_bridge(site, visitor):
    with site.application.new_world() as full:
        paths = (f"/pictures/cities/{code}/panorama.svg" for code in ("SFO", "MSP"))
        replies = [await visitor(full).get(path) for path in paths]
    cables = "M-360-38q"
    assert [(r.status_code, cables in r.text) for r in replies] == [(200, True), (200, False)]
