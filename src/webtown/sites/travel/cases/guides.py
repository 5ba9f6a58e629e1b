"""The landing pages, destination guides, support, and the frame around every page."""

from collections.abc import Iterator

from webtown.cases import (
    HEADING,
    Case,
    CaseFamilies,
    at_both_widths,
    case,
    click,
    entries_of,
    goto,
    read,
    reload,
    rows_of,
)
from webtown.kit import World
from webtown.sites.travel.app.catalogue import hotels_in
from webtown.sites.travel.app.words import table
from webtown.sites.travel.cases import scenes

families = CaseFamilies()


@families.add("landing", "L1")
def landing(world: World) -> Iterator[Case]:
    for path in ("/", "/flights", "/packages", "/deals", "/no-such-page"):
        yield from at_both_widths(goto(path))
    yield case(goto("/"), entries_of("Member favorites"), entries_of("Destinations"))
    yield case(goto("/"), click("link", "See all deals"), entries_of("Deals"))
    notice = read("visible", "region", "Cookies")
    yield case(goto("/"), notice, click("button", "Essential only"), reload(), notice)
    one, other, *_ = (goto(hotel.url) for hotel in hotels_in(world, scenes.cities(world)[2]))
    yield case(one, other, one, goto("/"), entries_of("Recently viewed"))


@families.add("guides", "L1")
def guides(world: World) -> Iterator[Case]:
    index, chart = goto("/destinations"), rows_of("Average nightly price by star class")
    yield from at_both_widths(index)
    yield case(index, click("link", "Europe"), entries_of("Destinations"))
    for place in scenes.cities(world)[:3]:
        lists = map(entries_of, ("Best-rated stays", "Neighborhoods", "Sights"))
        yield case(index, click("link", place.city), HEADING, chart, *lists)
    hotel = hotels_in(world, scenes.cities(world)[5])[0]
    guide = goto(f"/destinations/{hotel.place.code}")
    yield from at_both_widths(guide)
    yield case(guide, click("link", hotel.neighborhood.name), scenes.NAMES)
    yield case(guide, click("link", "Find flights"), read("value", "combobox", "Going to"))


@families.add("support", "L1")
def support(world: World) -> Iterator[Case]:
    yield from at_both_widths(goto("/support"))
    for topic in table("help"):
        yield case(goto("/support"), click("link", topic["title"]), read("text", "article"))
    yield from at_both_widths(goto("/support/cancellations"))
