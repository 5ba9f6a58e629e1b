"""The search form: suggestions, the calendar, the travelers and what is refused."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from webtown.cases import (
    ERRORS,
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
    fill,
    goto,
    press,
    read,
)
from webtown.kit import World, long_day
from webtown.sites.travel import flows
from webtown.sites.travel.app.rules import rules_of
from webtown.sites.travel.app.search import Party
from webtown.sites.travel.cases import scenes

families = CaseFamilies()
_HOME = goto("/")
_OPTIONS = read("list", Target("listbox").find("option"))
_DATES, _TRAVELERS = read("name", flows.DATES), read("name", flows.TRAVELERS)


@families.add("suggestions", "L1")
def suggestions(world: World) -> Iterator[Case]:
    for typed in ("san", "united k", "ord"):
        yield case(_HOME, fill("Going to", typed), _OPTIONS)
    typed_in, chosen = [_HOME, fill("Going to", "united")], read("value", "combobox", "Going to")
    yield case(*typed_in, press("ArrowDown"), press("ArrowDown"), press("Enter"), chosen)
    yield case(*typed_in, press("Escape"), read("visible", "listbox"), chosen)
    yield case(*typed_in, press("ArrowDown"), _OPTIONS, Checkpoint())
    yield from at_both_widths(*typed_in)


@families.add("calendar", "L1")
def calendar(world: World) -> Iterator[Case]:
    start, opened = scenes.stay(world).start, [_HOME, click(flows.DATES)]

    def picking(*offsets: int, path: str = "/") -> Case:
        days = (start + timedelta(days=offset) for offset in offsets)
        return case(goto(path), *flows.pick_dates(world.today, *days), _DATES)

    yield from (picking(0, 3), picking(38, 45), picking(4, 0), picking(0, 2, 5, 9))
    yield picking(1, 8, path="/flights")
    one_way = [goto("/flights"), click("radio", "One way")]
    yield case(*one_way, *flows.pick_dates(world.today, start, start + timedelta(days=2)), _DATES)
    days = (world.today, world.today + timedelta(days=1))
    yield case(*opened, *(read("enabled", "button", long_day(day)) for day in days))
    earlier = read("enabled", "button", "Earlier month")
    yield case(*opened, earlier, click("button", "Later month"), earlier)
    yield from at_both_widths(goto(scenes.stay(world, nights=4).url()), click(flows.DATES))


@families.add("travelers", "L1")
def travelers(world: World) -> Iterator[Case]:
    rules, opened = rules_of(world.variant), [_HOME, click(flows.TRAVELERS)]
    for parties in ([Party(1)], [scenes.FAMILY], [Party(3), Party(1, (7,))]):
        yield case(_HOME, *flows.set_travelers(parties), _TRAVELERS)
    yield case(goto("/flights"), *flows.set_travelers([Party(2, (9,))], 1), _TRAVELERS)
    for button, times in [
        ("Add another room", rules.most_rooms - 1),
        ("Add an adult", rules.most_in_room - 2),
        ("Remove an adult", 1),
    ]:
        pressing = [click("button", button)] * times
        yield case(*opened, *pressing, read("enabled", "button", button), _TRAVELERS)
    two_rooms = [goto(scenes.stay(world, scenes.FAMILY, Party(1)).url()), click(flows.TRAVELERS)]
    yield case(*two_rooms, click("button", "Remove room"), _TRAVELERS)
    yield case(*two_rooms, read("value", "combobox", "Child 2 age"))
    yield from at_both_widths(*two_rooms)


@families.add("search-refused", "L1")
def search_refused(world: World) -> Iterator[Case]:
    rules, stay, flight = rules_of(world.variant), scenes.stay(world), scenes.flying(world, "round")
    yield case(_HOME, flows.SEARCH, ERRORS)
    yield case(goto("/packages"), flows.SEARCH, ERRORS, viewport=PHONE)
    unaged = [click(flows.TRAVELERS), click("button", "Add a child"), flows.DONE]
    yield case(goto(stay.url()), *unaged, flows.SEARCH, ERRORS)
    yield case(goto(stay.url()), fill("Going to", "Atlantis"), flows.SEARCH, ERRORS)
    yield case(goto(stay.url()), *flows.pick_dates(stay.start, stay.end), flows.SEARCH, ERRORS)
    for wrong in [
        replace(stay, start=world.today),
        replace(stay, end=stay.start),
        scenes.stay(world, nights=rules.most_nights + 1),
        scenes.stay(world, later=rules.horizon_days),
        scenes.stay(world, *[Party(1)] * (rules.most_rooms + 1)),
        scenes.stay(world, Party(rules.most_in_room + 1)),
        scenes.flying(world, "package", Party(4), Party(4)),
    ]:
        yield case(goto(wrong.url()), ERRORS)
    yield from at_both_widths(goto(replace(flight, place=scenes.cities(world)[0]).url()), ERRORS)


@families.add("searching", "L1")
def searching(world: World) -> Iterator[Case]:
    address = ReadUrl(("trip", "from", "to", "start", "end", "guests"))
    for search in [
        scenes.stay(world, city=3),
        scenes.stay(world, scenes.FAMILY, Party(1), city=4),
        scenes.flying(world, "round", city=2),
        scenes.flying(world, "package", Party(2), city=5),
    ]:
        yield case(_HOME, *flows.search(world, search), address, HEADING, scenes.NAMES)
    for search in (scenes.stay(world, Party(1), city=2), scenes.flying(world, "oneway")):
        yield case(_HOME, *flows.search(world, search), HEADING, scenes.COUNT, viewport=PHONE)
