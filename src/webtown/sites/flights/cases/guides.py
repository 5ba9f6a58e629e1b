"""The pages to read: destinations, airlines, flight status, help, and a page that is not there."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    Case,
    CaseFamilies,
    Flow,
    ReadUrl,
    at_both_widths,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
    select,
)
from webtown.kit import World
from webtown.sites.flights.app.offers import offers
from webtown.sites.flights.app.pages.guides import HELP_TOPICS
from webtown.sites.flights.cases import scenes

families = CaseFamilies()
_CARDS = read("list", MAIN.find("article"))
_FACTS = entries_of("Facts")


@families.add("explore", "L1")
def explore(world: World) -> Iterator[Case]:
    page, update = goto("/explore"), click("button", "Update fares")
    yield case(page, _CARDS)
    yield case(page, click("link", "Europe"), _CARDS)
    yield case(page, select("Flying from", "London (LHR)"), update, _CARDS)
    yield case(page, select("Flying from", "London (LHR)"), update, click("link", "Europe"), _CARDS)
    for city in ("Denver", "London"):
        fares = read("text", "region", "Lowest fares")
        yield case(page, click("link", city), ReadUrl(), HEADING, _FACTS, fares)
    yield case(goto("/explore/MIA"), click("link", "From Chicago"), HEADING)
    yield from at_both_widths(page)
    yield from at_both_widths(goto("/explore/JFK"))


@families.add("airlines", "L1")
def airlines(world: World) -> Iterator[Case]:
    page = goto("/airlines")
    yield case(page, _CARDS)
    for name in ("Zipfinch", "Harrowgate Air"):
        yield case(
            page, click("link", name), HEADING, _FACTS, read("text", "region", "Destinations")
        )
    yield from at_both_widths(page)
    yield from at_both_widths(goto("/airlines/PS"))


@families.add("flight-status", "L1")
def flight_status(world: World) -> Iterator[Case]:
    def check(number: str, day: str = "today") -> Flow:
        fields = [fill("Flight number", number), select("Day of departure", day)]
        return [goto("/status"), *fields, click("button", "Check status")]

    numbers = [
        offers(world, leg)[0].itinerary.flights[0].service.number
        for leg in scenes.legs(world, 3, "status")
    ]
    for number, day in zip(numbers, ("yesterday", "today", "tomorrow"), strict=True):
        yield case(*check(number.lower(), day), read("text", "region", "Status"))
    yield case(*check("XX999"), ERRORS)
    yield from at_both_widths(*check(numbers[0]))


@families.add("help", "L1")
def help_pages(world: World) -> Iterator[Case]:
    for _, title in HELP_TOPICS.values():
        yield case(
            goto("/help"), click(MAIN.find("link", title)), ReadUrl(), read("text", "article")
        )
    for path in ("/help", "/help/fares", "/nowhere"):
        yield from at_both_widths(goto(path))
    yield case(goto("/nowhere"), HEADING, click("link", "Search for flights"), ReadUrl())
