"""A hotel's page: what it says, its rooms and rates, its photos and its reviews."""

from collections.abc import Iterator
from datetime import timedelta

from webtown.cases import (
    ERRORS,
    HEADING,
    Case,
    CaseFamilies,
    ReadUrl,
    at_both_widths,
    case,
    click,
    entries_of,
    goto,
    press,
    read,
    rows_of,
    select,
)
from webtown.kit import World
from webtown.sites.travel import flows
from webtown.sites.travel.app.catalogue import hotels_in, reviews_of
from webtown.sites.travel.app.rules import rules_of
from webtown.sites.travel.app.search import Party, sample_stay
from webtown.sites.travel.cases import scenes
from webtown.sites.travel.cases.scenes import ROOMS

families = CaseFamilies()


@families.add("hotel-page", "L1")
def hotel_page(world: World) -> Iterator[Case]:
    facts = entries_of("Amenities"), rows_of("House rules"), rows_of("How guests rate it")
    for place in scenes.cities(world):
        yield case(goto(hotels_in(world, place)[1].url), HEADING, *facts)
    saving = click("link", "Sign in to save")
    yield case(goto(scenes.hotel(world).url), saving, ReadUrl(("next",)))
    for place in scenes.cities(world)[3:5]:
        yield from at_both_widths(goto(hotels_in(world, place)[2].url))
    yield from at_both_widths(goto(scenes.hotel(world).url), click("link", "All stays"))
    yield from at_both_widths(goto(f"{scenes.hotel(world).url}#rooms"))


@families.add("rooms", "L1")
def rooms(world: World) -> Iterator[Case]:
    rules, first = rules_of(world.variant), scenes.hotel(world, lambda each: not each.adults_only)
    for search in [
        scenes.stay(world),
        scenes.stay(world, later=4),
        scenes.stay(world, later=2, nights=7),
        scenes.stay(world, Party(2), Party(1)),
        scenes.stay(world, Party(2, (rules.crib_age - 1,))),
        scenes.stay(world, Party(2, (rules.crib_age,))),
    ]:
        yield case(goto(search.url(first.url)), ROOMS)
    package = scenes.flying(world, "package", Party(2))
    yield case(goto(scenes.rooms_page(scenes.offer(world, package))), ROOMS)
    sold_out = scenes.hotel(world, lambda each: any(not room.supply for room in each.rooms))
    yield case(goto(sold_out.url), ROOMS)
    adults_only = scenes.hotel(world, lambda each: each.adults_only)
    yield case(goto(scenes.stay(world, Party(1, (15,))).url(adults_only.url)), ROOMS)
    few = scenes.scarce(world)
    yield case(goto(scenes.rooms_page(few)), scenes.room_of(few))
    too_many = scenes.stay(world, *[Party(1)] * (few.room.supply + 1))
    yield case(goto(too_many.url(few.hotel.url)), scenes.room_of(few))
    shown, update = sample_stay(world, first.place).start, click("button", "Update prices")
    tomorrow = world.today + timedelta(days=1)
    soon = flows.pick_dates(shown, tomorrow, tomorrow + timedelta(days=3))
    yield case(goto(first.url), *soon, update, ROOMS)
    yield case(goto(first.url), *flows.set_travelers([Party(3)]), update, ROOMS)
    yield case(goto(first.url), *flows.pick_dates(shown, tomorrow), update, ERRORS)


@families.add("gallery", "L1")
def gallery(world: World) -> Iterator[Case]:
    page, caption = goto(scenes.hotel(world).url), read("name", "figure")
    opened = [page, click("button", "photos")]
    yield case(*opened, click("button", "Next photo"), caption)
    yield case(*opened, click("button", "Previous photo"), caption)
    yield case(page, click("button", "The lobby"), press("ArrowRight"), caption)
    yield case(*opened, caption, click("button", "Close"), read("visible", "dialog"))


@families.add("reviews", "L1")
def reviews(world: World) -> Iterator[Case]:
    one, other, *_ = hotels_in(world, scenes.cities(world)[0])
    page = goto(f"{one.url}/reviews")
    listed = entries_of("Reviews")
    apply = click("button", "Apply")
    yield case(goto(other.url), listed, click("link", "Read all reviews"), HEADING, listed)
    for order in ("Highest score", "Lowest score"):
        yield case(page, select("Order", order), apply, listed)
    yield case(page, select("Kind of traveler", reviews_of(world, one)[0].traveler), apply, listed)
    yield from at_both_widths(page)
