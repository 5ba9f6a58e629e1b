"""Accounts: signing in, registering, passwords, the profile, saved travelers and alerts."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    TOAST,
    AccountCases,
    Actor,
    Case,
    CaseFamilies,
    Flow,
    Restart,
    Target,
    Upload,
    at_both_widths,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
    reload,
)
from webtown.kit import World, members
from webtown.sites.flights import flows
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import simple_search
from webtown.sites.flights.cases import scenes
from webtown.sites.flights.cases.scenes import ALERTS

families = CaseFamilies(AccountCases(flows.auth_flows).families)
_at = flows.auth_flows.signed_in_at
_SAVED = entries_of("Saved travelers")


def _import(content: bytes) -> Flow:
    return [
        Upload(Target("button", "Traveler list"), "group.csv", content),
        click("button", "Import"),
    ]


@families.add("profile", "L2")
def profile(world: World) -> Iterator[Case]:
    member = members(world)[1]
    page, save = _at(member, "/account"), click("button", "Save profile")
    yield case(
        *page, *(read("value", "textbox", f) for f in ("First name", "Phone", "Home airport"))
    )
    yield case(
        *page,
        fill("Phone", "(312) 555 0188"),
        save,
        TOAST,
        reload(),
        read("value", "textbox", "Phone"),
    )
    yield case(*page, fill("First name", "Zoë"), save, read("text", "link", "Hi,"))
    yield case(*page, fill("Phone", "12345"), save, ERRORS)
    london = flows.choose_airport(
        Target("combobox", "Home airport"), scenes.leg(world, "LHR-JFK").origin
    )
    yield case(*page, *london, save, goto("/"), read("text", "heading", "Popular from"))
    for path in ("/account", "/account/travelers", "/account/alerts"):
        yield from at_both_widths(*_at(member, path))


@families.add("saved-travelers", "L2")
def saved_travelers(world: World) -> Iterator[Case]:
    member, (person,) = members(world)[0], scenes.people(world, "saved")
    page = _at(member, "/account/travelers")
    yield case(*page, *flows.save_traveler(person), TOAST, _SAVED)
    yield case(*page, *flows.save_traveler(member), ERRORS)
    neighbor = [Actor("second"), *_at(members(world)[1], "/account/travelers")]
    for saving in (flows.save_traveler(person), _import(b"Noor,Haddad,04/27/1990\n")):
        yield case(*page, *saving, *neighbor, *saving, _SAVED)
    yield case(*page, click("button", "Remove"), _SAVED, click("button", "Remove"), _SAVED)
    yield case(*page, *_import(b"Noor,Haddad,04/27/1990\nTheo,Haddad,11/02/2019\n"), TOAST, _SAVED)
    noor = b"Noor,Haddad,04/27/1990\n"
    yield case(*page, *_import(noor), *_import(noor + b"Theo,Haddad,11/02/2019\n"), TOAST, _SAVED)
    yield case(*page, *_import(b"Noor,Haddad,04/27/1990,Theo,Haddad,11/02/2019\n"), ERRORS, _SAVED)
    yield case(
        *page, *_import(b"Noor,Haddad,04/27/1990\nTheo,Haddad,last spring\n"), ERRORS, _SAVED
    )


@families.add("alerts", "L2")
def alerts(world: World) -> Iterator[Case]:
    member, most = members(world)[0], rules_of(world.variant).max_alerts
    legs = scenes.legs(world, most, "alerts")

    def create(index: int, dollars: int) -> Flow:
        return flows.create_alert(
            legs[index].origin, legs[index].destination, legs[index].day, dollars
        )

    yield case(*flows.sign_in(member), *create(0, 50), TOAST, ALERTS)
    yield case(*flows.sign_in(member), *create(1, 5000), ALERTS)
    yield case(*flows.sign_in(member), *create(0, 5), ERRORS)
    yield case(
        *flows.sign_in(member), *(step for i in range(most) for step in create(i, 200)), ERRORS
    )
    yield case(*_at(member, "/account/alerts"), click("button", "Remove"), ALERTS)
    tracked = [*_at(member, simple_search(legs[0]).url), click("link", "Track prices")]
    yield case(*tracked, read("value", "combobox", "To"), read("value", "textbox", "Depart"))


@families.add("account-kept", "L3")
def account_kept(world: World) -> Iterator[Case]:
    (member, other), (person,) = members(world)[:2], scenes.people(world, "saved")
    (leg,) = scenes.legs(world, 1, "kept alert")
    for path, steps, listed in [
        ("/account/travelers", flows.save_traveler(person), _SAVED),
        ("/account/alerts", flows.create_alert(leg.origin, leg.destination, leg.day, 180), ALERTS),
    ]:
        yield case(
            *_at(member, path), *steps, Restart(), Actor("second"), *_at(member, path), listed
        )
        yield case(*_at(member, path), *steps, Actor("second"), *_at(other, path), listed)
