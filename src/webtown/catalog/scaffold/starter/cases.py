"""Families of cases: what to do and what to look at. Expected values are recorded, never typed."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    TOAST,
    AccountCases,
    Case,
    CaseFamilies,
    Restart,
    at_both_widths,
    case,
    entries_of,
    goto,
    read,
    route,
)
from webtown.kit import World

from . import flows

families = CaseFamilies(AccountCases(flows.auth_flows).families)
_FINDS, _PAGE = entries_of("Finds"), read("text", "main")


@families.add("routes", "T1", "http")
def routes(world: World) -> Iterator[Case]:
    yield route("/", "/nowhere")
    yield route("/finds/1", "/finds/999")


@families.add("browsing", "L1")
def browsing(world: World) -> Iterator[Case]:
    yield from at_both_widths(goto("/"), _PAGE)
    yield from at_both_widths(goto("/nowhere"), _PAGE)
    yield case(goto("/"), *flows.search("tuba"), _FINDS, read("value", "searchbox"))
    for find in world.all("finds"):
        yield case(goto("/"), *flows.search(find["name"]), _FINDS, *flows.open_find(find), _PAGE)


@families.add("claiming", "L2")
def claiming(world: World) -> Iterator[Case]:
    yield from at_both_widths(goto("/finds/1"), *flows.claim("nobody"), ERRORS)
    yield from at_both_widths(goto("/finds/1"), *flows.claim("ada@example.com"), TOAST, _FINDS)


@families.add("claims-last", "L3")
def claims_last(world: World) -> Iterator[Case]:
    claimed = [goto("/finds/2"), *flows.claim("ada@example.com")]
    yield case(*claimed, Restart(), goto("/"), _FINDS, goto("/finds/2"), _PAGE)
