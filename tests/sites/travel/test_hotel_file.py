"""The small world's hotels come from its data file."""

import json

from webtown.sites.travel.app.catalogue import hotel_with_id, reviews_of
from webtown.sites.travel.app.offers import Availability
from webtown.sites.travel.app.rules import PLANS
from webtown.sites.travel.cases import scenes


def test_prices_and_reviews_follow_the_file(site, world):
    cities = json.loads(world.data_file)
    written = cities["SFO"]["hotels"][0]
    cities["SFO"]["city_fee"], written["resort_fee"], written["rooms"][0]["dollars"] = 111, 0, 1000
    written["reviews"][0]["title"] = "From the file"
    with site.application.world_from(json.dumps(cities)) as other:
        hotel = hotel_with_id(other, written["id"])
        offer = Availability(other, scenes.stay(other)).price(hotel, hotel.rooms[0], PLANS["flex"])
        assert offer.charges == {"Rooms": 2000_00, "Taxes": 260_00, "City fee": 4_44}
        assert reviews_of(other, hotel)[0].title == "From the file"


def test_the_unseen_file_is_far_larger_and_starts_with_the_same_trips(site, world):
    with site.application.unseen_world() as unseen:
        assert len(unseen.data_file) > 8 * len(world.data_file)
        for table in ("bookings", "payments", "saved_hotels"):
            assert unseen.all(table) == world.all(table)
        for row in unseen.all("saved_hotels") + unseen.all("bookings"):
            assert not row["hotel"] or hotel_with_id(unseen, row["hotel"])


def test_the_brief_states_every_field(site, world):
    hotel, notes = json.loads(world.data_file)["SFO"]["hotels"][0], site.brief_notes(world)
    fields = [*hotel, *hotel["rooms"][0], *hotel["reviews"][0]]
    assert [field for field in fields if f"`{field}`" not in notes] == []
