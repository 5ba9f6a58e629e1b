"""The results: what is listed, in which order, and the prices by date."""

from collections.abc import Iterator
from datetime import timedelta

from webtown.cases import (
    HEADING,
    PHONE,
    Case,
    CaseFamilies,
    Checkpoint,
    Do,
    ReadUrl,
    Target,
    at_both_widths,
    case,
    click,
    fill,
    goto,
    read,
    reload,
    select,
)
from webtown.kit import CABINS, Leg, World, short_day
from webtown.sites.flights import flows
from webtown.sites.flights.app.filters import SORTS, in_order
from webtown.sites.flights.app.offers import offers
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import Party, simple_search
from webtown.sites.flights.cases import scenes
from webtown.sites.flights.cases.scenes import DEPARTURES

families = CaseFamilies()
_ALL = Target("region", "Results")
_COUNT = read("text", _ALL.find("status"))
_FIRST = flows.RESULTS.find("article")
# The sponsored flight too, and nothing if no flight matches.
_LISTED = read("list", _ALL.find("heading"))


def _results(leg: Leg, cabin: str = "economy") -> Do:
    return goto(simple_search(leg, cabin=cabin).url)


def _longest_list(world: World) -> Leg:
    return max(scenes.legs(world, 30, "longest"), key=lambda leg: len(offers(world, leg)))


@families.add("results", "L1")
def results(world: World) -> Iterator[Case]:
    legs = scenes.legs(world, 12, "results")
    for leg in legs[:6]:
        yield case(_results(leg), _COUNT, DEPARTURES, read("text", _FIRST))
    for leg, cabin in zip(legs[6:], list(CABINS)[1:], strict=False):
        yield case(_results(leg, cabin), read("list", flows.RESULTS.find("article")))
    for leg in legs[9:11]:
        yield from at_both_widths(_results(leg))
    details = click(_FIRST.find("button", "Details"))
    yield case(_results(legs[11]), details, read("text", _FIRST), Checkpoint(regions=(_FIRST,)))
    connection = next(o for o in in_order(offers(world, legs[0]), "best") if o.itinerary.stops)
    card = flows.RESULTS.find("article", flows.label_of(connection.itinerary))
    yield case(_results(legs[0]), click(card.find("button", "Details")), read("text", card))
    longest = _longest_list(world)
    yield case(_results(longest), read("text", "article", "Sponsored"))
    if len(offers(world, longest)) > rules_of(world.variant).page_size:
        yield case(_results(longest), DEPARTURES, click("button", "more flight"), DEPARTURES)
    search, scarce = scenes.scarce_offer(world)
    crowd = simple_search(search.legs[0], party=Party(scarce.tickets_left + 1))
    yield case(goto(crowd.url), _LISTED)
    yield case(_results(scenes.leg(world, "LHR-JFK", 0)), _LISTED)


@families.add("sorting", "L1")
def sorting(world: World) -> Iterator[Case]:
    for leg in scenes.legs(world, 2, "sorting"):
        for label, _ in list(SORTS.values())[1:]:
            yield case(_results(leg), select("Sort by", label), DEPARTURES)
    yield case(_results(leg), click("combobox", "Sort by"), HEADING, Checkpoint())


@families.add("filters", "L1")
def filters(world: World) -> Iterator[Case]:
    leaves, lands = Target("group", "Departure time"), Target("group", "Arrival time")
    direct = click("radio", "Non-stop only")
    longest = _longest_list(world)
    abroad = [
        each
        for each in scenes.legs(world, 30, "abroad")
        if each.origin.region != each.destination.region
    ]
    for leg in (longest, next(each for each in abroad if each.origin is not longest.origin)):
        every = in_order(offers(world, leg), "price")
        middle = every[len(every) // 2]
        stop = next(stop for offer in every for stop in offer.itinerary.stops)
        for steps in [
            [direct],
            [click("checkbox", middle.itinerary.airlines[0].name)],
            [fill(Target("slider", "Maximum price"), str(middle.price // 100))],
            [fill(Target("slider", "Maximum duration"), str(middle.itinerary.minutes // 60))],
            [click(leaves.find("checkbox", "Morning"))],
            [click(lands.find("checkbox", "Afternoon")), click(lands.find("checkbox", "Evening"))],
            [click("radio", "Checked bag included")],
            [click("checkbox", stop.label)],
            [click("checkbox", "Lower emissions only")],
            [direct, click(leaves.find("checkbox", "Evening"))],
        ]:
            yield case(_results(leg), *steps, _LISTED)
    page = _results(longest)
    yield case(page, click("radio", "Carry-on included"), _LISTED)
    yield case(page, direct, click("link", "Clear all"), _COUNT)
    yield case(page, read("text", "group", "Airlines"))
    yield case(page, direct, Checkpoint())
    nothing = goto(f"{simple_search(longest).url}&max_price=1")
    yield case(nothing, read("text", _ALL), click("link", "Remove all filters"), _COUNT)
    yield case(page, _COUNT, Checkpoint(regions=(Target("button", "Filters"),)), viewport=PHONE)
    yield case(page, click("button", "Filters"), direct, Checkpoint(), viewport=PHONE)


@families.add("filters-kept", "L1")
def filters_kept(world: World) -> Iterator[Case]:
    for leg in scenes.legs(world, 2, "kept"):
        direct = Target("radio", "Non-stop only")
        yield case(_results(leg), click(direct), reload(), read("checked", direct), _LISTED)
        sort = select("Sort by", "Earliest arrival")
        yield case(_results(leg), sort, ReadUrl(("sort",)), reload(), DEPARTURES)


@families.add("prices-by-date", "L1")
def prices_by_date(world: World) -> Iterator[Case]:
    leg, other = scenes.legs(world, 2, "by date")
    fares = read("list", Target("dialog").find("link"))
    for tool in ("Date grid", "Price graph"):
        one_way = [_results(leg), click("button", tool)]
        round_trip = [goto(simple_search(other, other.day + timedelta(days=4)).url), one_way[1]]
        yield case(*one_way, fares)
        yield case(*round_trip, fares)
        yield case(*one_way, click("button", "Later dates"), fares)
        yield case(
            *one_way, click("link", short_day(leg.day + timedelta(days=2))), ReadUrl(("depart",))
        )
        yield from at_both_widths(*round_trip)
    yield case(*one_way, click("button", "Close"), read("visible", "dialog"))


@families.add("picking", "L1")
def picking(world: World) -> Iterator[Case]:
    chosen = Target("region", "Chosen flight 1")
    for key in ("one", "two"):
        selection = scenes.trip(world, f"picking {key}", back=True)
        first = [goto(selection.search.url), click(_FIRST.find("button", "Select"))]
        yield case(*first, HEADING, read("text", chosen), DEPARTURES)
        yield case(
            *first,
            click(_FIRST.find("button", "Select")),
            read("text", "complementary", "Your trip"),
        )
    yield case(*first, click(chosen.find("link", "Change")), HEADING)
    yield from at_both_widths(goto(selection.url(1)))
    leg = scenes.leg(world, "SFO-DEN")
    yield case(
        goto(simple_search(leg, leg.day).url), click(_FIRST.find("button", "Select")), _LISTED
    )
