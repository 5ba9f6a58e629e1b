"""The results of a search: hotels in a list and on the map, and flights."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.cases import (
    HEADING,
    PHONE,
    Case,
    CaseFamilies,
    Checkpoint,
    ReadUrl,
    Target,
    at_both_widths,
    case,
    click,
    close_tab,
    fill,
    goto,
    read,
    reload,
    rows_of,
    select,
)
from webtown.kit import World
from webtown.sites.travel import flows
from webtown.sites.travel.app.catalogue import hotels_in
from webtown.sites.travel.app.fares import fares_for
from webtown.sites.travel.app.listings import FLIGHT_ORDERS, HOTEL_ORDERS, day_part
from webtown.sites.travel.app.rules import PERKS
from webtown.sites.travel.app.search import Party
from webtown.sites.travel.cases import scenes
from webtown.sites.travel.cases.scenes import CARDS, COUNT, NAMES

families = CaseFamilies()


@families.add("hotel-list", "L1")
def hotel_list(world: World) -> Iterator[Case]:
    for city in range(1, len(scenes.cities(world))):
        yield case(goto(scenes.stay(world, city=city, later=city).url()), COUNT, CARDS)
    for parties in ([scenes.FAMILY], [Party(1)] * 3, [Party(5)]):
        yield case(goto(scenes.stay(world, *parties).url()), COUNT, CARDS)
    results, hotel = goto(scenes.stay(world).url()), scenes.hotel(world)
    yield case(results, click("link", "Next page"), ReadUrl(("page",)), NAMES)
    yield case(results, *flows.open_hotel(hotel), HEADING, close_tab(), HEADING, NAMES)
    yield from at_both_widths(results)
    yield from at_both_widths(goto(scenes.flying(world, "package", Party(2)).url()), CARDS)


@families.add("hotel-order", "L1")
def hotel_order(world: World) -> Iterator[Case]:
    results = goto(scenes.stay(world).url())
    for label, _ in HOTEL_ORDERS.values():
        yield case(results, select("Sort by", label), NAMES)
    yield case(results, select("Sort by", "Guest rating"), click("link", "Page 2"), NAMES)


@families.add("hotel-filters", "L1")
def hotel_filters(world: World) -> Iterator[Case]:
    search = scenes.stay(world)
    results, (one, other, *_) = goto(search.url()), hotels_in(world, search.place)
    for label in PERKS.values():
        yield case(results, *flows.tick(label), CARDS, COUNT)
    for ticks in [
        ["Member prices"],
        [f"{one.stars} stars"],
        ["5 stars", "3 stars"],
        [other.neighborhood.name],
        [other.kind],
        ["Pool"],
        ["Gym", "Free Wi-Fi"],
        ["Bar", "4 stars", "Free cancellation"],
    ]:
        yield case(results, *flows.tick(*ticks), NAMES)
    yield case(results, click("radio", "Very good 8+"), NAMES)
    yield case(results, fill(Target("slider"), "170"), NAMES)
    yield case(results, fill("Property name", other.word[:5].lower()), NAMES)
    yield case(results, *flows.tick("Spa"), reload(), read("checked", "checkbox", "Spa"), NAMES)
    yield case(results, *flows.tick("Spa"), click("link", "Clear filters"), COUNT)
    yield case(results, fill("Property name", "igloo"), NAMES, Checkpoint())
    opened = [results, click("button", "Filters")]
    yield case(*opened, *flows.tick("Restaurant"), NAMES, viewport=PHONE)
    yield case(*opened, HEADING, Checkpoint(), viewport=PHONE)


@families.add("map", "L1")
def hotel_map(world: World) -> Iterator[Case]:
    search, hotel = scenes.stay(world), scenes.hotel(world)
    on_map, pins = goto(search.url(view="map")), read("set", Target("group", "Map").find("button"))
    pin, chart = click("button", hotel.name), rows_of("Average nightly price by neighborhood")
    yield case(goto(search.url()), click("radio", "Map"), COUNT, pins)
    yield case(on_map, *flows.tick(f"{hotel.stars} stars"), pins, chart)
    yield case(goto(scenes.stay(world, city=4).url(view="map")), chart)
    yield case(on_map, pin, CARDS, click("button", "Close"), CARDS)
    yield case(on_map, pin, click("link", hotel.name), HEADING)
    zoomed_out = read("enabled", "button", "Zoom out")
    yield case(on_map, zoomed_out, click("button", "Zoom in"), zoomed_out)
    yield from at_both_widths(on_map)


@families.add("flight-list", "L1")
def flight_list(world: World) -> Iterator[Case]:
    for city in range(1, len(scenes.cities(world))):
        yield case(goto(scenes.flying(world, "oneway", city=city).url()), HEADING, CARDS)
    search = scenes.flying(world, "round")
    results, fares = goto(search.url()), fares_for(world, search)
    yield case(goto(replace(search, cabin="business").url()), CARDS)
    for label, _ in list(FLIGHT_ORDERS.values())[1:]:
        yield case(results, select("Sort by", label), NAMES)
    for ticked in ("Nonstop", day_part(fares[-1]), fares[0].itinerary.airlines[0].name):
        yield case(results, *flows.tick(ticked), NAMES, COUNT)
    yield case(results, click("button", "Flight details"), read("text", "list", "Segments"))
    outbound = [results, *flows.choose_fare(fares[1])]
    yield case(*outbound, HEADING, read("text", "note", "Chosen flight"), CARDS)
    yield case(*outbound, click("link", "Change"), HEADING)
    yield from at_both_widths(results)
    yield from at_both_widths(*outbound)
