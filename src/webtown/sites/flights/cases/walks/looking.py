"""Searching, and what a member keeps."""

from collections.abc import Iterator
from urllib.parse import urlencode

from webtown.cases import (
    ERRORS,
    CaseStep,
    Operations,
    Target,
    Turn,
    click,
    entries_of,
    fill,
    goto,
    read,
    select,
)
from webtown.kit import draw_person
from webtown.sites.flights import flows
from webtown.sites.flights.app.filters import DAY_PARTS, SORTS
from webtown.sites.flights.app.offers import lowest_price, offers
from webtown.sites.flights.app.search import simple_search
from webtown.sites.flights.cases.scenes import ALERTS, FOUND
from webtown.sites.flights.cases.walks import draws

operations = Operations()
_RESULTS = Target("region", "Results")


@operations.add("search", weight=2, by="anyone")
def search(turn: Turn) -> Iterator[CaseStep]:
    yield goto(draws.search(turn, turn.dice.pick([2, 5, 10])).url)
    yield FOUND if turn.sees(_RESULTS) else ERRORS


@operations.add("filter", by="anyone")
def narrow(turn: Turn) -> Iterator[CaseStep]:
    dice, leg = turn.dice, draws.leg(turn)
    if not (listed := offers(turn.world, leg)):
        return
    yield goto(simple_search(leg).url)
    if not turn.sees(_RESULTS):
        yield ERRORS
        return
    offer, times = dice.pick(listed), Target("group", dice.pick(["Departure", "Arrival"]) + " time")
    filters = [
        click("radio", dice.pick(["Non-stop only", "Carry-on included", "Checked bag included"])),
        click("checkbox", offer.itinerary.airlines[-1].name),
        click(times.find("checkbox", dice.pick(list(DAY_PARTS)))),
        click("checkbox", "Lower emissions only"),
        fill(Target("slider", "Maximum price"), str(offer.price // 100)),
    ]
    yield from (dice.pick(filters), select("Sort by", dice.pick(list(SORTS.values()))[0]), FOUND)


@operations.add("prices-by-date", by="anyone")
def prices_by_date(turn: Turn) -> Iterator[CaseStep]:
    yield goto(draws.search(turn, 1).url)
    if turn.sees(_RESULTS):
        yield click("button", turn.dice.pick(["Date grid", "Price graph"]))
        yield read("list", Target("dialog").find("link"))
    else:
        yield ERRORS


@operations.add("track-price", weight=2)
def track_price(turn: Turn) -> Iterator[CaseStep]:
    leg = draws.leg(turn)
    fields = {"from": leg.origin.label, "to": leg.destination.label, "depart": flows.typed(leg.day)}
    dollars = turn.number(20, 20_000, (lowest_price(turn.world, leg) or 0) // 100)
    yield goto(f"/account/alerts?{urlencode(fields)}")
    creating = [fill("Target price", str(dollars)), click("button", "Create alert")]
    yield from turn.send(creating, ERRORS, ALERTS)


@operations.add("remove-alert")
def remove_alert(turn: Turn) -> Iterator[CaseStep]:
    yield from (goto("/account/alerts"), ALERTS)
    if count := len(turn.world.all("alerts", user_id=turn.user["id"])):
        listed = Target("list", "Price alerts")
        yield from (click(listed.find("button", "Remove", nth=turn.dice.below(count))), ALERTS)


@operations.add("save-traveler")
def save_traveler(turn: Turn) -> Iterator[CaseStep]:
    person = turn.either(draw_person(turn.dice, turn.world.today, ages=(0, 80)), turn.person)
    yield goto("/account/travelers")
    yield from turn.send(flows.save_traveler(person), ERRORS, entries_of("Saved travelers"))
