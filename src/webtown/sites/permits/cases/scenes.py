"""Beginnings and readings that a member's cases share."""

from webtown.cases import MAIN, Capture, Flow, read, rows_of
from webtown.kit import World, members
from webtown.sites.permits import flows
from webtown.sites.permits.app.forms import KINDS, Answers
from webtown.sites.permits.app.samples import Samples

NUMBER = Capture("number", MAIN.find("status"), r"([A-Z]{3}-\d\d-\d{5})")
ENTRIES, FEES, SUMMARY = rows_of("Your Entries"), rows_of("Fees"), rows_of("Summary")
DRAFTS, PART = rows_of("Saved Drafts"), read("name", MAIN.find("group"))
ACTIONS, INSPECTIONS = read("text", "navigation", "Actions"), rows_of("Inspections")


def inside(world: World, member: int = 1) -> Flow:
    return flows.auth_flows.sign_in(members(world)[member - 1])


def answers_for(
    world: World, kind: str, zone: str = "R-1", historic: bool = False, **given: object
) -> Answers:
    fitting = world.all("parcels", zone=zone, historic=historic) or world.all("parcels", zone=zone)
    return Samples(world).for_parcel(world.variant.dice("case", kind), kind, fitting[0], **given)


def applying(world: World, key: str, answers: Answers, last: int | None = None) -> Flow:
    return [
        *inside(world),
        *flows.begin(KINDS[key]),
        *flows.fill_in(KINDS[key], answers, last=last),
    ]


def own(world: World, kind: str, status: str, member: int = 1) -> Flow:
    number = world.all("permits", user_id=member, kind=kind, status=status)[0]["number"]
    return [*inside(world, member), *flows.open_own(number)]
