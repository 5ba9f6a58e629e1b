"""Accounts: signing in, registering, passwords, the profile, saved travelers and alerts."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.browser.steps import Flow, Upload, click, fill, goto, reload
from webtown.browser.targets import Target
from webtown.kit.people import Person
from webtown.kit.world import World
from webtown.rebuild.cases import Actor, Case, CaseFamilies, ReadMail, ReadUrl, Restart, case, read
from webtown.sites.flights import flows
from webtown.sites.flights.app.members import members
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import simple_search
from webtown.sites.flights.cases import scenes
from webtown.sites.flights.cases.scenes import ERRORS, HEADING, TOAST

families = CaseFamilies()
_NEW_PASSWORD = "a-new-password-42"
_SAVED = read("list", Target("list", "Saved travelers").find("listitem"))
_ALERTS = read("list", Target("list", "Price alerts").find("listitem"))


def _code(person: Person, name: str = "code") -> ReadMail:
    return ReadMail(person.email, capture=name, pattern=r"\b(\d{6})\b")


def _confirm(code: str = "{code}") -> Flow:
    return [fill("Code", code), click("button", "Confirm email")]


def _ask_for_reset(email: str) -> Flow:
    return [goto("/forgot-password"), fill("Email", email), click("button", "Send code")]


def _reset(code: str = "{code}", password: str = _NEW_PASSWORD) -> Flow:
    return [fill("Code", code), fill("New password", password), click("button", "Change password")]


def _at(member: Person, path: str) -> Flow:
    return [*flows.sign_in(member), goto(path)]


def _save_traveler(person: Person) -> Flow:
    fields = {
        "First name": person.first_name,
        "Last name": person.last_name,
        "Date of birth": flows.typed(person.born),
    }
    return [*(fill(name, text) for name, text in fields.items()), click("button", "Save traveler")]


def _import(content: bytes) -> Flow:
    return [
        Upload(Target("button", "Traveler list"), "group.csv", content),
        click("button", "Import"),
    ]


@families.add("sign-in", "L1")
def sign_in(world: World) -> Iterator[Case]:
    member = members(world)[0]
    yield case(
        *flows.sign_in(member), TOAST, read("list", Target("navigation", "Main").find("link"))
    )
    yield case(*flows.sign_in(replace(member, email=member.email.upper())), TOAST)
    yield case(*flows.sign_in(replace(member, password="not-my-password")), ERRORS)
    yield case(*flows.sign_in(replace(member, email="stranger@example.com")), ERRORS)
    yield case(*flows.sign_in(replace(member, email="", password="")), ERRORS)
    yield case(
        goto("/account/alerts"), *flows.enter_credentials(member.email, member.password), ReadUrl()
    )
    yield case(*flows.sign_in(member), click("button", "Sign out"), TOAST)
    for path in ("/sign-in", "/register", "/forgot-password"):
        yield from scenes.at_both_widths(goto(path))


@families.add("register", "L2")
def register(world: World) -> Iterator[Case]:
    (person,) = scenes.people(world, "register")
    start = flows.register(person)
    for wrong in [
        replace(person, email=members(world)[0].email),
        replace(person, password="short"),
        replace(person, last_name="<b>Bold</b>"),
        replace(person, email="no-at-sign"),
    ]:
        yield case(*flows.register(wrong), ERRORS)
    yield from scenes.at_both_widths(*start, HEADING)
    yield case(
        *start,
        _code(person),
        *_confirm(),
        TOAST,
        goto("/trips"),
        read("list", flows.MAIN.find("heading")),
    )
    yield case(*start, *_confirm("abcdef"), ERRORS)
    yield case(*start, Actor("second"), *flows.sign_in(person), ReadUrl())
    resent = [*start, _code(person, "old"), click("button", "Send a new code"), _code(person)]
    yield case(*resent, *_confirm("{old}"), ERRORS, *_confirm(), TOAST)


@families.add("passwords", "L3")
def passwords(world: World) -> Iterator[Case]:
    member, (person,) = members(world)[0], scenes.people(world, "kept")
    renewed, asked = replace(member, password=_NEW_PASSWORD), _ask_for_reset(member.email)
    reset = [*asked, _code(member), *_reset()]
    yield case(*reset, TOAST, Restart(), *flows.sign_in(renewed), TOAST)
    yield case(*reset, *flows.sign_in(member), ERRORS)
    yield case(*asked, *_reset("abcdef"), ERRORS)
    yield case(*asked, _code(member), *_reset(password="short"), ERRORS)
    yield case(*reset, *asked, *_reset(), ERRORS)
    yield case(
        *flows.sign_in(member), Actor("second"), *reset, Actor("first"), goto("/account"), ReadUrl()
    )
    yield from scenes.at_both_widths(*_ask_for_reset("stranger@example.com"), HEADING)
    page = _at(member, "/account/password")
    change = [fill("New password", _NEW_PASSWORD), click("button", "Change password")]
    yield case(*page, fill("Current password", "not-my-password"), *change, ERRORS)
    changed = [*page, fill("Current password", member.password), *change]
    yield case(*changed, TOAST, Actor("second"), *flows.sign_in(renewed), TOAST)
    joined = [*flows.register(person), _code(person), *_confirm()]
    yield case(*joined, Restart(), Actor("second"), *flows.sign_in(person), TOAST)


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
    for path in ("/account", "/account/travelers", "/account/alerts", "/account/password"):
        yield from scenes.at_both_widths(*_at(member, path))


@families.add("saved-travelers", "L2")
def saved_travelers(world: World) -> Iterator[Case]:
    member, (person,) = members(world)[0], scenes.people(world, "saved")
    page = _at(member, "/account/travelers")
    yield case(*page, *_save_traveler(person), TOAST, _SAVED)
    yield case(*page, *_save_traveler(member), ERRORS)
    yield case(*page, click("button", "Remove"), _SAVED, click("button", "Remove"), _SAVED)
    yield case(*page, *_import(b"Noor,Haddad,04/27/1990\nTheo,Haddad,11/02/2019\n"), TOAST, _SAVED)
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

    yield case(*flows.sign_in(member), *create(0, 50), TOAST, _ALERTS)
    yield case(*flows.sign_in(member), *create(1, 5000), _ALERTS)
    yield case(*flows.sign_in(member), *create(0, 5), ERRORS)
    yield case(
        *flows.sign_in(member), *(step for i in range(most) for step in create(i, 200)), ERRORS
    )
    yield case(*_at(member, "/account/alerts"), click("button", "Remove"), _ALERTS)
    tracked = [*_at(member, simple_search(legs[0]).url), click("link", "Track prices")]
    yield case(*tracked, read("value", "combobox", "To"), read("value", "textbox", "Depart"))


@families.add("account-kept", "L3")
def account_kept(world: World) -> Iterator[Case]:
    (member, other), (person,) = members(world)[:2], scenes.people(world, "saved")
    (leg,) = scenes.legs(world, 1, "kept alert")
    for path, steps, listed in [
        ("/account/travelers", _save_traveler(person), _SAVED),
        ("/account/alerts", flows.create_alert(leg.origin, leg.destination, leg.day, 180), _ALERTS),
    ]:
        yield case(
            *_at(member, path), *steps, Restart(), Actor("second"), *_at(member, path), listed
        )
        yield case(*_at(member, path), *steps, Actor("second"), *_at(other, path), listed)
