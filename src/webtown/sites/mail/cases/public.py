"""The provider's own pages, its API and its accounts."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.cases import (
    ERRORS,
    HEADING,
    JSON,
    MAIN,
    TOAST,
    AccountCases,
    Actor,
    Capture,
    Case,
    CaseFamilies,
    Parallel,
    ReadMail,
    ReadUrl,
    Request,
    Restart,
    Target,
    altered,
    at_both_widths,
    case,
    charged_once,
    click,
    close_up,
    cookie_notice,
    entries_of,
    fill,
    goto,
    press,
    read,
    route,
    rows_of,
)
from webtown.kit import World
from webtown.sites.mail import flows
from webtown.sites.mail.app.content import articles, data
from webtown.sites.mail.app.rules import rules_of
from webtown.sites.mail.cases.scenes import PAGE, REQUEST

families = CaseFamilies(AccountCases(flows.auth_flows).families)
_HOME, _ADA, _TEXT = goto("/"), "ada@example.com", "Please move my domain over from my old host."


@families.add("routes", "T1", "http")
def routes(world: World) -> Iterator[Case]:
    for path in (
        "/features",
        "/plans",
        "/plans/calculator",
        "/help",
        "/status",
        "/support",
        "/demo",
    ):
        yield route(path, f"{path}/nowhere")
    yield route("/", "/nowhere")
    yield route("/help/filters", "/help/fax")
    yield route("/status/1", "/status/999")
    for path in ("/folder/inbox", "/compose", "/contacts", "/settings/general"):
        yield case(goto(path), ReadUrl(), HEADING)


@families.add("public-pages", "L1")
def public_pages(world: World) -> Iterator[Case]:
    yield cookie_notice("Good to know")
    for path in (
        "/",
        "/features",
        "/plans",
        "/plans/calculator",
        "/help",
        "/help/searching",
        "/status",
        "/status/history",
        "/status/2",
        "/support",
        "/support/request",
        "/demo",
        "/nowhere",
    ):
        yield from at_both_widths(goto(path), PAGE)
    yield case(_HOME, read("text", "banner"), read("text", "contentinfo"))
    yield from at_both_widths(_HOME, *flows.price("Household", 2, 1, "Monthly"))
    refused = _HOME, *flows.price("Household", 0, 1, "Monthly"), ERRORS
    yield from at_both_widths(*refused)
    yield close_up(Target("textbox", "Mailboxes"), *refused)


@families.add("guides", "L1")
def guides(world: World) -> Iterator[Case]:
    for article in articles(world.variant).values():
        yield case(goto("/help"), click("link", article["title"]), PAGE)
    for query in ("spam", "yearly refund", "FILTERS", "fax"):
        yield case(goto("/help"), fill("Search the guides", query), press("Enter"), PAGE)


@families.add("prices", "L1")
def prices(world: World) -> Iterator[Case]:
    many = rules_of(world.variant).volume_seats
    for order in [
        ("Personal", 1, 0, "Monthly"),
        ("Personal", 1, 3, "Yearly"),
        ("Household", 6, 1, "Yearly"),
        ("Business", many - 1, 0, "Monthly"),
        ("Business", many, 0, "Monthly"),
        ("Business", 500, 50, "Yearly"),
    ]:
        yield case(_HOME, *flows.price(*order), rows_of("Your bill"))
    for plan, seats, blocks in [("Personal", 2, 0), ("Household", 7, 0), ("Business", 0, 51)]:
        yield case(_HOME, *flows.price(plan, seats, blocks, "Monthly"), ERRORS)
    yield case(goto("/plans"), click("link", "Price up Household"), rows_of("Your bill"))


@families.add("incidents", "L1")
def incidents(world: World) -> Iterator[Case]:
    for service in data("product")["services"]:
        latest = world.all("incidents", service=service)[-1]["title"]
        listed = [*flows.incidents_of(service), entries_of("Incidents")]
        yield case(_HOME, *listed, click("link", latest), PAGE)
    yield case(goto("/status/history"), click("link", "Older"), PAGE)


@families.add("getting-in-touch", "L2")
def getting_in_touch(world: World) -> Iterator[Case]:
    asked = [_HOME, *flows.ask_support("Ada Byrne", _ADA, "Sales", _TEXT)]
    kept = Capture("ref", MAIN.find("status"), r"(T-\d+)")
    yield case(*asked, REQUEST)
    yield case(*asked, ReadMail(_ADA, "ref", r"(T-\d+)", reads_the_rest=True))
    for email, seen in ((_ADA, REQUEST), ("eve@example.com", ERRORS)):
        fields = flows.fill_in({"Reference": "{ref}", "Email": email})
        looking = [goto("/support/request"), *fields, click("button", "Look it up")]
        yield case(*asked, kept, Actor("second"), *looking, seen)
    for wrong in [
        ("", "", "", ""),
        ("Ada", "ada", "Sales", _TEXT),
        ("Ada", _ADA, "Sales", "x" * 19),
    ]:
        yield case(_HOME, *flows.ask_support(*wrong), ERRORS)
    subscribed = [_HOME, *flows.subscribe(_ADA, "Webmail")]
    yield case(*subscribed, TOAST, ReadMail(_ADA))
    yield case(*subscribed, *subscribed, ERRORS)
    yield case(*subscribed, *flows.subscribe(_ADA, "Everything"), TOAST)
    yield case(_HOME, *flows.subscribe("ada", "Webmail"), ERRORS)
    guide, votes = goto("/help/labels"), read("text", "form", "Feedback")
    liked = [guide, click("button", "Yes")]
    yield case(*liked, TOAST, Actor("second"), guide, click("button", "No"), votes)


@families.add("quotes-api", "T1", "api")
def quotes_api(world: World) -> Iterator[Case]:
    for query in (
        "Personal&seats=1",
        "Business&seats=40&blocks=2&billing=yearly",
        "Household&seats=7",
        "Gold&seats=1",
    ):
        yield case(Request(f"/api/quote?plan={query}", read=JSON))


@families.add("requests-api", "T3", "api")
def requests_api(world: World) -> Iterator[Case]:
    form = {"request_id": "a", "name": "Ada", "email": _ADA, "topic": "Sales", "message": _TEXT}
    request = Request("/api/tickets", form, JSON)
    other = altered(request, request_id="b")
    yield from charged_once(request, other)
    rush = [replace(altered(request, request_id=f"r{n}"), read=("status",)) for n in range(8)]
    yield case(Parallel(tuple(rush)), Restart(), other)
    yield case(altered(request, topic="Gossip"), request)
