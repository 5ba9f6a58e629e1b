"""Branches, appointments and applications, none of which needs an account."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Actor,
    Capture,
    Case,
    CaseFamilies,
    Checkpoint,
    Flow,
    ReadMail,
    ReadUrl,
    Restart,
    Target,
    at_both_widths,
    case,
    click,
    goto,
    read,
    rows_of,
)
from webtown.kit import Person, World
from webtown.sites.bank import flows
from webtown.sites.bank.app.catalog import data
from webtown.sites.bank.app.rules import TOPICS, rules_of
from webtown.sites.bank.cases.scenes import PAGE

families = CaseFamilies()
_ADA = Person("Ada", "Quill", date(1988, 4, 12), "ada@example.com", "", "")
_DAY = date(2026, 1, 9)
_RESULTS, _TIMES = read("text", "region", "Results"), read("text", "group", "Free times")
_VISIT, _DECISION = rows_of("Appointment"), rows_of("Application")
_REFERENCE = r"([AV]-\d{6})"
_KEEP = Capture("reference", Target("complementary", "Your reference"), _REFERENCE)
_MAIL = ReadMail(_ADA.email, "reference", _REFERENCE, reads_the_rest=True)


def _book(topic: str = "accounts", person: Person = _ADA, branch: int = 1) -> Flow:
    return [goto(f"/branches/{branch}"), *flows.book(_DAY, 14, topic, person)]


def _apply(name: str, amount: int, income: int | str = "", person: Person = _ADA) -> Flow:
    return [goto(f"/products/{name}"), *flows.apply(person, amount, income)]


@families.add("branches", "L1")
def branches(world: World) -> Iterator[Case]:
    every, services = world.all("branches"), data("branches")["services"]
    for words in (every[0]["town"], every[4]["zip"], every[7]["street"], "Atlantis"):
        yield case(*flows.find_branches(words), _RESULTS, Checkpoint())
    for service in services:
        yield case(*flows.find_branches("", service), _RESULTS)
    yield case(*flows.find_branches(every[3]["town"], *services[1:3]), _RESULTS)
    yield case(
        goto("/branches"), click("link", "Next"), _RESULTS, click("link", "Previous"), _RESULTS
    )
    for branch in every[1:6]:
        yield case(*flows.find_branches(branch["town"]), click("link", branch["name"]), PAGE)
    yield case(goto("/branches/1"), click("link", "Sat, Jan 10"), _TIMES)


@families.add("appointments", "L2")
def appointments(world: World) -> Iterator[Case]:
    times = goto(f"/branches/1?day={_DAY}"), _TIMES
    for topic in TOPICS:
        yield case(*_book(topic), TOAST, _VISIT)
    for topic in ("mortgage", "notary"):
        yield case(*_book(topic, branch=3), ERRORS)
    yield from at_both_widths(goto("/branches/2"), click("button", "Book appointment"), ERRORS)
    yield case(*_book(person=replace(_ADA, last_name="<b>", email="ada")), ERRORS)
    yield case(*_book(), _MAIL)
    yield case(*_book(), *times)
    yield case(*_book(), *flows.CANCEL_VISIT, TOAST, _VISIT, *times)
    yield case(
        *_book(),
        flows.CANCEL_VISIT[0],
        read("text", "dialog"),
        click("button", "No, keep it"),
        _VISIT,
    )
    *ready, send = _book()
    yield case(*ready, Actor("second"), *_book(), Actor("first"), send, ERRORS)
    first, second = world.all("appointments")[:2]
    found = flows.look_up("/appointments", first["reference"], first["email"])
    yield from at_both_widths(*found, PAGE)
    yield case(*found, *flows.CANCEL_VISIT, goto("/branches/1?day=" + first["day"]), _TIMES)
    yield case(
        *flows.look_up("/appointments", second["reference"].lower(), second["email"]), _VISIT
    )
    yield case(*flows.look_up("/appointments", first["reference"], second["email"]), ERRORS)
    yield case(*flows.look_up("/appointments", "", ""), ERRORS)
    yield case(*found, HEADING, goto(f"/appointments/{second['reference']}"), ReadUrl())


@families.add("applications", "L2")
def applications(world: World) -> Iterator[Case]:
    most = 40_000 * rules_of(world.variant).income_percent
    for name, cents in (("everyday-checking", 2500), ("12-month-certificate", 300_000)):
        yield case(*_apply(name, cents), TOAST, _DECISION)
    for cents, income in (
        (most, 4_000_000),
        (most + 100, 4_000_000),
        (most, 3_333_300),
        (most, 100_000),
    ):
        yield case(*_apply("personal-loan", cents, income), _DECISION)
    card = _apply("rewards-card", 200_000, 5_000_000)
    yield case(*card, _MAIL)
    yield case(*card, *card, ERRORS)
    yield case(*card, *flows.WITHDRAW, TOAST, _DECISION, *card, _DECISION)
    yield case(*_apply("voyager-card", 499_900, "plenty"), ERRORS)
    yield case(*_apply("campus-checking", 500, person=replace(_ADA, born=date(2008, 1, 2))), ERRORS)
    yield case(
        *_apply("campus-checking", 500, person=replace(_ADA, born=date(2008, 1, 1))), _DECISION
    )
    yield from at_both_widths(
        goto("/apply/low-rate-card"), click("button", "Submit application"), ERRORS
    )
    for row in world.all("applications"):
        yield case(
            *flows.look_up("/applications", row["reference"], row["email"]), PAGE, Checkpoint()
        )
    yield case(*flows.look_up("/applications", row["reference"], _ADA.email), ERRORS)


@families.add("visits-last", "L3")
def visits_last(world: World) -> Iterator[Case]:
    for made, path, undo, shown in (
        (_book(), "/appointments", flows.CANCEL_VISIT, _VISIT),
        (_apply("new-auto-loan", 900_000, 6_000_000), "/applications", flows.WITHDRAW, _DECISION),
    ):
        again = flows.look_up(path, "{reference}", _ADA.email)
        yield case(*made, _KEEP, Restart(), Actor("second"), *again, shown)
        yield case(*made, _KEEP, *undo, Restart(), *again, shown)
        yield case(*made, _KEEP, Actor("second"), *again, *undo, Actor("first"), *again, shown)


@families.add("visits-later", "L3")
def visits_later(world: World) -> Iterator[Case]:
    holds = rules_of(world.variant).offer_days
    card = _apply("rewards-card", 200_000, 5_000_000)
    found = flows.look_up("/applications", "{reference}", _ADA.email)
    for days in (holds, holds + 1):
        yield case(*card, _KEEP, Restart(later=timedelta(days)), *found, _DECISION, *card, ERRORS)
    found = flows.look_up("/appointments", "{reference}", _ADA.email)
    can_cancel = read("visible", "button", "Cancel appointment")
    for late in (0, 1):
        wait = Restart(later=_DAY - world.today + timedelta(late))
        yield case(*_book(), _KEEP, wait, *found, _VISIT, can_cancel)
    yield case(Restart(later=timedelta(400)), goto("/branches/1"), PAGE, Checkpoint())
