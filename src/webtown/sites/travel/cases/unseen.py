"""The same rules, on a file of hotels that the agent has not seen."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.cases import (
    HEADING,
    Case,
    CaseFamilies,
    Target,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
    rows_of,
    select,
)
from webtown.kit import World, members
from webtown.sites.travel import flows
from webtown.sites.travel.app.catalogue import hotels_in
from webtown.sites.travel.app.listings import HOTEL_ORDERS
from webtown.sites.travel.app.rules import PLANS
from webtown.sites.travel.app.search import Party
from webtown.sites.travel.cases import scenes
from webtown.sites.travel.cases.scenes import CARDS, COUNT, NAMES, PAYMENTS, POLICY, PRICES, ROOMS

families = CaseFamilies()


@families.add("unseen-results", "L1", unseen=True)
def results(world: World) -> Iterator[Case]:
    def city(index: int, *parties: Party) -> str:
        return scenes.stay(world, *parties, city=index, later=index).url()

    for index, (label, _) in enumerate(HOTEL_ORDERS.values()):
        page = click("link", f"Page {index % 4 + 2}")
        yield case(goto(city(index)), select("Sort by", label), NAMES, page, NAMES)
    yield case(goto(city(1, scenes.FAMILY)), COUNT, CARDS, click("link", "Page 5"), CARDS)
    yield case(goto(city(2, *[Party(1)] * 3)), click("link", "Next page"), CARDS)
    hotel = hotels_in(world, scenes.cities(world)[3])[1]
    for ticks in [
        ["Breakfast included", "Pool"],
        ["Member prices", "4 stars", "3 stars"],
        [hotel.neighborhood.name, hotel.kind],
        ["Pay at the property", "Gym", "Free Wi-Fi"],
    ]:
        yield case(goto(city(3)), *flows.tick(*ticks), COUNT, CARDS)
    yield case(goto(city(3)), fill("Property name", hotel.word[-3:]), COUNT, NAMES)
    yield case(goto(city(4)), fill(Target("slider"), "150"), click("radio", "Good 7+"), CARDS)
    pins = read("set", Target("group", "Map").find("button"))
    chart = rows_of("Average nightly price by neighborhood")
    yield case(goto(city(5)), click("radio", "Map"), pins, chart)
    yield case(goto("/deals"), entries_of("Deals"))
    guide = rows_of("Average nightly price by star class"), entries_of("Best-rated stays")
    yield case(goto(f"/destinations/{hotel.place.code}"), *guide)


@families.add("unseen-hotels", "L1", unseen=True)
def hotels(world: World) -> Iterator[Case]:
    facts = entries_of("Amenities"), rows_of("House rules"), rows_of("How guests rate it")
    for index, party in enumerate([Party(2), scenes.FAMILY, Party(3)]):
        search = scenes.stay(world, party, city=2 * index, later=2 * index, nights=3)
        hotel = hotels_in(world, search.place)[7]
        yield case(goto(search.url(hotel.url)), HEADING, *facts, ROOMS)
    ordering = select("Order", "Lowest score"), click("button", "Apply")
    yield case(goto(f"{hotel.url}/reviews"), *ordering, entries_of("Reviews"))
    for index, plan in enumerate(PLANS, start=2):
        search = scenes.stay(world, Party(2), Party(1), city=index, later=index, nights=4)
        yield case(goto(scenes.checkout_of(scenes.on_plan(world, plan, search))), PRICES, POLICY)
    yield case(goto(scenes.basket(world, scenes.flying(world, "package", Party(2))).url), PRICES)


@families.add("unseen-booking", "L3", unseen=True)
def booking(world: World) -> Iterator[Case]:
    few = scenes.scarce(world)
    booked = scenes.booked(world, scenes.checkout_of(few))
    yield case(*booked, PRICES, goto(scenes.rooms_page(few)), scenes.room_of(few))
    yield case(*booked, flows.MANAGE, *flows.CANCEL, PAYMENTS)
    deal = scenes.offer(
        world, scenes.stay(world, city=4), lambda o: o.hotel.member_deal and o.plan.key == "flex"
    )
    longer = replace(deal.search, end=scenes.stay(world, nights=6).end)
    yield case(
        *flows.auth_flows.signed_in_at(members(world)[0], deal.search.url()),
        *flows.open_hotel(deal.hotel),
        *flows.reserve(deal),
        flows.COMPLETE,
        scenes.KEEP_NUMBER,
        goto(longer.url("/trips/{itinerary}/change")),
        entries_of("Rooms"),
        flows.CONFIRM_CHANGE,
        PAYMENTS,
    )
    yield case(*scenes.guest_trips(world)[0].opening, scenes.STAY, PRICES)
