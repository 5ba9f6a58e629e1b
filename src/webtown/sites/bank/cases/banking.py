"""A member's pages: history, statements, cards, disputes, alerts and who may see them."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Case,
    CaseFamilies,
    CaseStep,
    Checkpoint,
    ReadDownload,
    ReadMail,
    Restart,
    Target,
    at_both_widths,
    case,
    click,
    fill,
    goto,
    read,
    rows_of,
    select,
)
from webtown.kit import World, members
from webtown.sites.bank import flows
from webtown.sites.bank.app import ledger
from webtown.sites.bank.app.customers import CARD, CHECKING, HOLIDAY, SAVINGS
from webtown.sites.bank.cases.scenes import NOTICES, PAGE, inside

families = CaseFamilies()
_RESULTS = read("text", "region", "Results")


@families.add("member-looks", "L2")
def member_looks(world: World) -> Iterator[Case]:
    for path in (
        *("/accounts", "/accounts/1", "/transfers", "/pay", "/payments", "/payees", "/cards"),
        *("/spending", "/statements", "/statements/4/2025-11", "/alerts"),
    ):
        yield from at_both_widths(*inside(world, path), PAGE)


@families.add("history", "L2")
def history(world: World) -> Iterator[Case]:
    start = inside(world, "/accounts/1")
    yield case(*inside(world, "/accounts", 1), PAGE, *flows.open_account(CARD), PAGE)
    yield case(*start, click("link", "Next"), _RESULTS)
    for words in ("payroll", "zeppelin"):
        yield case(*start, *flows.narrow({"Search transactions": words}), _RESULTS)
    for field, option in (
        ("Category", "Bills"),
        ("Direction", "Money in"),
        ("Order", "Largest first"),
    ):
        yield case(*start, select(field, option), *flows.narrow({}), _RESULTS)
    yield case(
        *start, *flows.narrow({"First day": "11/03/2025", "Last day": "11/15/2025"}), _RESULTS
    )
    yield case(*start, *flows.narrow({"At least": "150"}), _RESULTS)
    yield case(
        *start, *flows.narrow({"First day": "May", "Last day": "13/1", "At least": "x"}), ERRORS
    )
    yield case(*inside(world, "/spending"), click("link", "October 2025"), PAGE)
    statement = flows.open_statement(SAVINGS, "2025-12")
    yield case(*inside(world), *statement, PAGE, click("link", "Download CSV"), ReadDownload())
    moved = flows.transfer(CHECKING, HOLIDAY, 100, "=1+1")
    yield case(*inside(world), *moved, goto("/accounts/3"), click("link", "Export"), ReadDownload())
    for path in ("/accounts/1", "/statements/1/2025-12", "/statements/5/2026-01"):
        yield case(*inside(world, "/accounts/5", 1), HEADING, goto(path), HEADING)


@families.add("safety", "L3")
def safety(world: World) -> Iterator[Case]:
    start, email = inside(world), members(world)[0].email
    yield case(
        *start, *flows.freeze("Debit card"), TOAST, Restart(), goto("/cards"), PAGE, Checkpoint()
    )
    frozen, advance = flows.freeze("Credit card"), flows.transfer(CARD, CHECKING, 5000)
    yield case(*start, *frozen, *advance, ERRORS)
    yield case(*start, *frozen, *flows.freeze("Credit card", "Unfreeze"), TOAST, *advance, TOAST)
    entries = ledger.history_of(world, 1)
    landlord = next(entry for entry in entries if entry["category"] == ledger.BILLS)
    opened = [goto("/accounts/1"), *flows.open_transaction(landlord["name"], landlord["cents"])]
    yield case(*start, *opened, PAGE, Checkpoint(), click("button", "Submit dispute"), ERRORS)
    disputed = [*start, *opened, *flows.dispute("amount", "<b>Too</b> much")]
    yield case(*disputed, TOAST, Restart(), goto("/disputes"), rows_of("Disputes"), Checkpoint())
    yield case(*disputed, *opened, PAGE)
    for fields in (
        {"Search transactions": "payroll"},
        {"Last day": "10/03/2025", "Search transactions": landlord["name"]},
    ):
        first = click(Target("table", "Transactions").find("link"))
        yield case(*start, goto("/accounts/1"), *flows.narrow({**fields}), first, PAGE)
    yield case(*start, goto("/disputes"), PAGE)
    yield case(*start, *flows.set_alerts("low", "high"), ERRORS)
    balance = ledger.checking_of(world, 1)["balance"]
    moved = flows.transfer(CHECKING, SAVINGS, 20_000)
    yield case(*start, *flows.set_alerts(large=20_000), TOAST, *moved, ReadMail(email), *NOTICES)
    yield case(*start, *flows.set_alerts(balance - 19_999), *moved, *moved, *NOTICES)
    save = click("button", "Save profile")
    yield case(*start, goto("/profile"), fill("Phone", "12"), save, ERRORS, Checkpoint())
    renamed: list[CaseStep] = [goto("/profile"), fill("First name", "Zed"), save, TOAST]
    yield case(*start, *renamed, Restart(), goto("/accounts"), HEADING)
