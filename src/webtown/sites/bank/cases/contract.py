"""Routes, the endpoints for programs, and what must hold under parallel requests."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    JSON,
    Actor,
    Case,
    CaseFamilies,
    Do,
    Parallel,
    Race,
    Request,
    Restart,
    altered,
    case,
    charged_once,
    goto,
    read,
    redirect,
    route,
)
from webtown.kit import World
from webtown.sites.bank import flows
from webtown.sites.bank.app.catalog import products_of
from webtown.sites.bank.app.customers import CHECKING, HOLIDAY, SAVINGS
from webtown.sites.bank.app.ledger import accounts_of
from webtown.sites.bank.cases.scenes import BALANCES, inside

families = CaseFamilies()
_BOOKING = Request(
    "/api/appointments",
    {
        "request_id": "first",
        "branch": "1",
        "day": "2026-01-09",
        "hour": "14",
        "topic": "accounts",
        "name": "Ada Quill",
        "email": "ada@example.com",
    },
    JSON,
    {"reference": r"V-\d{6}"},
)
_TIMES = (goto("/branches/1?day=2026-01-09"), read("text", "group", "Free times"))


@families.add("routes", "T1", "http")
def routes(world: World) -> Iterator[Case]:
    yield route("/", "/nowhere")
    for path in ("/products", "/rates", "/fees", "/help", "/currency", "/branches", "/tools/loan"):
        yield route(path, f"{path}/no/such")
    yield route("/branches/1", "/branches/999")
    yield route("/products/personal-loan", "/products/yacht-loan")
    yield route("/apply/rewards-card", "/apply/yacht-loan")
    yield route("/help/visiting-a-branch", "/help/robbing-a-branch")
    for path in ("/accounts", "/transfers", "/pay", "/payees", "/statements/1/2025-12", "/cards"):
        yield redirect(path)


@families.add("api", "T1", "api")
def api(world: World) -> Iterator[Case]:
    for name in [*list(products_of(world.variant))[::3], "yacht-loan"]:
        yield case(Request(f"/api/rates/{name}", read=JSON))
    yield case(_BOOKING)
    for wrong in (
        {"branch": "999"},
        {"email": "nobody"},
        {"branch": "3", "topic": "notary"},
        {"day": "2026-01-04"},
        {"day": "2026-01-16"},
        {"hour": "8"},
    ):
        yield case(altered(_BOOKING, **wrong))


@families.add("under-stress", "T3", "api")
def under_stress(world: World) -> Iterator[Case]:
    yield from charged_once(_BOOKING, *_TIMES)
    rush = [altered(_BOOKING, request_id=f"rush-{number}") for number in range(12)]
    yield case(Parallel(tuple(rush)), *_TIMES)
    yield case(Parallel(tuple(rush[:4])), Restart(), rush[-1])


@families.add("no-overdraft", "T3")
def no_overdraft(world: World) -> Iterator[Case]:
    balances = {account["name"]: account["balance"] for account in accounts_of(world, 1)}
    for source in (CHECKING, HOLIDAY):
        *ready, send = flows.transfer(source, SAVINGS, balances[source] * 2 // 3)
        assert isinstance(send, Do)
        both = [*inside(world), *ready, Actor("second"), *inside(world), *ready]
        yield case(*both, Race(("first", "second"), send, ERRORS), *BALANCES)
