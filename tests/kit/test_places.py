"""Every airport and large city is served, and the main places are as they were."""

from datetime import date, timedelta

import pytest

from webtown.base.dice import Dice
from webtown.base.variant import PUBLIC
from webtown.kit.domains.air.itineraries import Leg, itineraries
from webtown.kit.domains.air.places import places
from webtown.kit.domains.air.timetable import Timetable

DAY = date(2026, 3, 4)


@pytest.fixture(scope="module")
def timetable():
    return Timetable(PUBLIC, "full")


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("ric", "Richmond (RIC)"),
        ("London", "London (LHR)"),
        ("London Gatwick Airport", "London (LGW)"),
        ("Rio de Janeiro", "Rio de Janeiro (GIG)"),
        ("Tel Aviv", "Tel Aviv (TLV)"),
        ("Kraków", "Krakow (KRK)"),
    ],
)
def test_a_place_is_found_by_its_code_its_city_or_its_airport(text, label):
    assert places("full").named(text).label == label
    assert places("small").named(text) in (None, places("small").main["LHR"])


def test_a_city_with_no_airport_flies_from_a_near_one():
    assert places("full").named("Kyoto").city == "Kyoto"
    assert places("full").airport_named("Kyoto").city == "Osaka"


def test_every_place_has_a_name_of_its_own_and_a_time_zone():
    every = places("full").others.values()
    assert len(every) > 4500
    assert [place.code for place in every if places("full").named(place.name) is not place] == []
    assert all(place.airport.zone and place.gateway.code.isalpha() for place in every)


def test_the_other_places_do_not_crowd_the_main_ones_out_of_the_suggestions():
    def suggested(typed):
        return [place.code for place in places("full").suggestions(typed)]

    assert suggested("lon") == ["LHR"]
    assert suggested("london gat") == suggested("lgw")[:1] == ["LGW"]
    for place in places("full").main.values():
        assert {*suggested(place.city)} <= places("full").main.keys()
    assert suggested("dal") == ["DAL", "DFW"]
    assert suggested("gatw") == ["LGW"]
    assert suggested("atlantis") == []


def test_a_places_name_puts_it_first_among_the_suggestions():
    for place in Dice("names").sample(places("full").others.values(), 60):
        assert places("full").suggestions(place.name)[0] is place


def test_there_are_flights_between_any_airport_and_any_other(timetable):
    dice, every = Dice("routes"), [place.gateway for place in places("full").others.values()]
    for far_end in (every, list(places("full").main.values())):
        for _ in range(10):
            ends = dice.shuffled([dice.pick(every), dice.pick(far_end)])
            ways = itineraries(timetable, Leg(*ends, DAY + timedelta(days=dice.below(7))))
            assert any(way.sells("first") for way in ways)
            assert len({way.key for way in ways}) == len(ways)


def test_main_places_connect_through_main_places_alone(timetable):
    main = places("full").main
    ways = itineraries(timetable, Leg(main["SEA"], main["SYD"], DAY))
    assert {stop.is_main for way in ways for stop in way.stops} == {True}
    assert max(int(number[2:]) for number in timetable.services) < 5000
