"""The search form: autocomplete, travelers, the date picker and its messages."""

from collections.abc import Iterator
from datetime import timedelta

from webtown.cases import (
    ERRORS,
    HEADING,
    PHONE,
    Case,
    CaseFamilies,
    Checkpoint,
    Flow,
    ReadUrl,
    Target,
    at_both_widths,
    case,
    click,
    fill,
    goto,
    press,
    read,
    select,
)
from webtown.kit import World, long_day
from webtown.sites.flights import flows
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import Party, Search, simple_search
from webtown.sites.flights.cases import scenes

families = CaseFamilies()
_HOME = goto("/")
_SUGGESTIONS = read("list", Target("listbox", "Airports").find("option"))


def _typed(origin: str, destination: str, day: str, back: str = "01/30/2026") -> Flow:
    """The dates first, so that no list of airports is left open over them."""
    fields = {"Depart": day, "Return": back, "To": destination, "From": origin}
    return [_HOME, *(fill(name, text) for name, text in fields.items()), press("Tab")]


@families.add("home", "L1")
def home(world: World) -> Iterator[Case]:
    banner = read("visible", "region", "Cookies")
    yield from at_both_widths(_HOME, HEADING)
    yield from at_both_widths(_HOME, click("button", "Accept all"), banner)
    yield case(_HOME, read("list", Target("region", "Popular from").find("article")))
    yield case(_HOME, read("text", "region", "Offer"))
    yield case(_HOME, read("list", Target("navigation", "Main").find("link")))
    yield case(_HOME, click("button", "Menu"), Checkpoint(), viewport=PHONE)
    yield case(_HOME, click("link", "Miami"), ReadUrl(("from", "to", "depart")), HEADING)
    yield case(_HOME, banner, click("button", "Only necessary"), goto("/help"), HEADING, banner)


@families.add("autocomplete", "L1")
def autocomplete(world: World) -> Iterator[Case]:
    for typed in ("new", "ORD", "lon", "united", "kennedy", "m"):
        yield case(_HOME, fill("From", typed), _SUGGESTIONS)
    value = read("value", "combobox", "To")
    yield case(_HOME, fill("To", "atlantis"), read("text", "listbox", "Airports"))
    yield case(_HOME, fill("To", "chi"), click("option", "Chicago"), value)
    yield case(_HOME, fill("To", "united"), press("ArrowDown"), press("Enter"), value)
    yield case(_HOME, fill("To", "den"), _SUGGESTIONS, press("Escape"), read("visible", "listbox"))
    yield case(*_typed("SFO", "Miami", "01/20/2026"), click("button", "Swap airports"), value)
    yield from at_both_widths(_HOME, fill("From", "united"))


@families.add("travelers-menu", "L1")
def travelers_menu(world: World) -> Iterator[Case]:
    menu = [_HOME, click("button", "1 traveler")]
    adult, child, infant = (click("button", f"Add {kind}") for kind in ("adult", "child", "infant"))
    most = rules_of(world.variant).max_travelers
    yield case(*menu, read("enabled", "button", "Remove adult"))
    yield case(*menu, adult, child, click("button", "Done"), read("text", "button", "travelers"))
    yield case(*menu, infant, read("enabled", "button", "Add infant"))
    yield case(*menu, adult, infant, infant, read("enabled", "button", "Remove adult"))
    yield case(*menu, *[child] * (most - 1), read("enabled", "button", "Add adult"))
    yield from at_both_widths(*menu, adult)


@families.add("date-picker", "L1")
def date_picker(world: World) -> Iterator[Case]:
    opened = click("textbox", "Depart")
    months = read("list", Target("dialog").find("heading"))
    yield case(_HOME, opened, months, read("enabled", "button", "Previous month"))
    yield case(_HOME, opened, click("button", "Next month"), months)
    for index, leg in enumerate(scenes.legs(world, 4, "picker")):
        route = [
            _HOME,
            *flows.choose_airport(Target("combobox", "From"), leg.origin),
            *flows.choose_airport(Target("combobox", "To"), leg.destination),
            *([select("Cabin", "Business")] if index == 3 else []),
            opened,
        ]
        week = [long_day(leg.day + timedelta(days=days)) for days in range(7)]
        yield case(*route, *(read("name", "button", day) for day in week))
        if index == 0:
            yield from at_both_widths(*route)
    picks = [click("button", "January 20, 2026"), click("button", "February 3, 2026")]
    yield case(_HOME, opened, *picks, *(read("value", "textbox", f) for f in ("Depart", "Return")))


@families.add("search-errors", "L1")
def search_errors(world: World) -> Iterator[Case]:
    submit = click("button", "Search")
    yield case(_HOME, submit, ERRORS)
    yield from at_both_widths(_HOME, click("radio", "One way"), submit, ERRORS)
    for fields in [
        ("SFO", "SFO", "01/20/2026"),
        ("Atlantis", "JFK", "01/20/2026"),
        ("SFO", "JFK", "12/20/2025"),
        ("SFO", "JFK", "02/20/2026"),
        ("SFO", "JFK", "01/20/2026", "06/01/2027"),
        ("SFO", "JFK", "soon"),
    ]:
        yield case(*_typed(*fields), submit, ERRORS)
    trip = simple_search(scenes.leg(world, "SFO-JFK")).url.replace("&adults=1", "")
    for party in ("adults=0", "adults=10", "adults=1&infants=2"):
        yield case(goto(f"{trip}&{party}"), ERRORS)


@families.add("search", "L1")
def search(world: World) -> Iterator[Case]:
    first, second, third = scenes.legs(world, 3, "search")
    hops = [
        scenes.leg(world, route, 10 + 4 * n)
        for n, route in enumerate(["SFO-ORD", "ORD-JFK", "JFK-MIA"])
    ]
    for wanted in [
        simple_search(first),
        simple_search(second, second.day + timedelta(days=6)),
        simple_search(third, None, Party(2, 1, 1), "premium"),
        Search("multi", tuple(hops[:2])),
        Search("multi", tuple(hops), Party(2)),
    ]:
        yield case(_HOME, *flows.search(world, wanted), ReadUrl(tuple(wanted.params())), HEADING)
    multi, add = click("radio", "Multi-city"), click("button", "Add a flight")
    rows = read("count", "combobox", "From")
    yield case(_HOME, multi, add, add, rows, read("visible", "button", "Add a flight"))
    yield case(_HOME, multi, add, click("button", "Remove last flight"), rows)
    yield case(_HOME, multi, Checkpoint())
    yield case(_HOME, click("radio", "One way"), read("visible", "textbox", "Return"))
    yield case(
        goto(simple_search(first).url), *(read("value", "textbox", f) for f in ("From", "Depart"))
    )
