"""Forms that are sent twice, second tabs, and entries that must not be lost."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.cases import (
    ERRORS,
    TOAST,
    Case,
    CaseFamilies,
    Flow,
    ReadDownload,
    Step,
    back,
    case,
    click,
    close_tab,
    fill,
    goto,
    new_tab,
    read,
    rows_of,
)
from webtown.kit import World
from webtown.sites.permits import flows
from webtown.sites.permits.app import rules
from webtown.sites.permits.app.forms import KINDS
from webtown.sites.permits.app.registers import free_windows
from webtown.sites.permits.cases.scenes import (
    DRAFTS,
    ENTRIES,
    FEES,
    INSPECTIONS,
    NUMBER,
    PART,
    SUMMARY,
    answers_for,
    applying,
    inside,
    own,
)

families = CaseFamilies()
_PARKING, _BUSINESS = KINDS["parking"], KINDS["business"]
_OWN = flows.menu("My Records"), rows_of("Applications and Permits")


def _elsewhere(*steps: Step) -> Flow:
    return [new_tab(), goto("/"), *steps, close_tab()]


@families.add("twice-and-in-two-tabs", "L3")
def twice_and_in_two_tabs(world: World) -> Iterator[Case]:
    resuming = flows.resume(_BUSINESS)
    ready = [*inside(world), *resuming]
    twice = replace(flows.FILE, verb="double_click")
    yield case(*ready, *flows.pay()[:-1], twice, NUMBER, TOAST, *_OWN)
    yield case(*ready, *flows.pay(), NUMBER, back(), TOAST, *_OWN)
    revising = [*resuming, click("link", "Business Information")]
    changed = _elsewhere(*revising, fill("Employees", "1"), flows.NEXT)
    yield case(
        *ready, *changed, *flows.pay(), ERRORS, FEES, *flows.card(), flows.FILE, NUMBER, SUMMARY
    )
    emptied = _elsewhere(*revising, fill("Employees", ""), flows.SAVE)
    yield case(*ready, *emptied, *flows.pay(), TOAST, PART, *_OWN)
    number = world.all("permits", user_id=1, kind="building", status=rules.ISSUED)[0]["number"]
    scheduled = [*own(world, "building", rules.ISSUED), *flows.schedule(*free_windows(world)[0])]
    canceling = click("button", "Cancel")
    canceled = _elsewhere(*flows.open_own(number), canceling)
    yield case(*scheduled, *canceled, canceling, TOAST, INSPECTIONS)


@families.add("kept-entries", "L2")
def kept_entries(world: World) -> Iterator[Case]:
    revising = [*flows.resume(_BUSINESS), click("link", "Business Information")]
    too_long = "a" * (rules.LONGEST_LINE + 1)
    for label, text in [("Employees", "two"), ("Employees", "0,1"), ("Doing business", too_long)]:
        refused = [*inside(world), *revising, fill(label, text), flows.SAVE, ERRORS]
        yield case(*refused, *revising, read("value", "textbox", label))
    longest = [*inside(world), *revising, fill("Doing business", too_long[1:]), flows.SAVE]
    yield case(*longest, TOAST, DRAFTS, *revising, read("value", "textbox", "Doing business"))
    renting = answers_for(world, "parking", tenure="Tenant", lease="Lease, signed.jpeg")
    uploaded = applying(world, "parking", renting)
    yield case(*uploaded, flows.menu("My Records"), click("link", "Lease, signed"), ReadDownload())
    replacing = [click("link", "Residency"), *flows.answer(_PARKING.fields, {"lease": "a.exe"})]
    yield case(*uploaded, *replacing, flows.SAVE, ERRORS, *flows.resume(_PARKING), ENTRIES)
