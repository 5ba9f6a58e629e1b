"""The store finder and the help articles."""

from collections.abc import Iterator

from webtown.cases import (
    Case,
    CaseFamilies,
    ReadUrl,
    at_both_widths,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
    rows_of,
)
from webtown.kit import World
from webtown.sites.superstore.app.stores import stores
from webtown.sites.superstore.cases.scenes import TIMES

families = CaseFamilies()


@families.add("stores", "L1")
def store_finder(world: World) -> Iterator[Case]:
    first, *others = (goto(f"/stores/{key}") for key in stores(world))
    yield from at_both_widths(goto("/stores"), entries_of("Stores"))
    for near, seen in [
        ("fremont", entries_of("Stores")),
        ("97030", entries_of("Stores")),
        ("Atlantis", read("text", "region", "Nothing here")),
    ]:
        finding = [fill("Town or ZIP code", near), click("button", "Find stores")]
        yield case(goto("/stores"), *finding, ReadUrl(("near",)), seen)
    yield from at_both_widths(first)
    yield from (case(store, rows_of("Store"), rows_of("Pickup times")) for store in others)
    yield case(first, click("button", "Pick up here"), ReadUrl(), TIMES)


@families.add("help", "L1")
def help_center(world: World) -> Iterator[Case]:
    article = read("text", "article")
    yield from at_both_widths(goto("/help"), entries_of("Topics"))
    yield from at_both_widths(goto("/help/fees"), article)
    for topic in ("times", "delivery-areas", "quantities", "tax", "payment", "search"):
        yield case(goto(f"/help/{topic}"), article)
    yield case(goto("/help"), click("link", "Substitutions"), ReadUrl(), article)
