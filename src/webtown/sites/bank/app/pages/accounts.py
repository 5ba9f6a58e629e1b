"""Balances, transactions, statements and spending."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Form, Pages, Row, Visit, edition_of, found_by, parse_cents, sheet_of
from webtown.sites.bank.app import ledger, schedule, statements
from webtown.sites.bank.app.catalog import FOLDER
from webtown.sites.bank.app.pages.signing_in import auth, customer, own_account

pages = Pages()
_PAGE_SIZE = 15
_CHARTED_MONTHS = 6


@pages.get("/accounts")
def overview(visit: Visit) -> Response:
    world, user_id = visit.world, auth.member(visit)["id"]
    accounts = ledger.accounts_of(world, user_id)
    world.emit("accounts", user=user_id)
    recent = world.rows(
        "SELECT * FROM transactions WHERE account_id IN (SELECT id FROM accounts WHERE user_id = ?)"
        " ORDER BY day DESC, id DESC LIMIT 6",
        user_id,
    )
    due = schedule.still_to_come(world, user_id)
    return visit.render("member/overview.html", accounts=accounts, recent=recent, due=due[:4])


def _filtered(form: Form, history: list[Row]) -> list[Row]:
    found = found_by(form.get("q"), history, lambda entry: f"{entry['name']} {entry['memo']}")
    if category := form.get("category"):
        found = [entry for entry in found if entry["category"] == category]
    if way := form.get("way"):
        found = [entry for entry in found if (entry["cents"] > 0) == (way == "in")]
    if form.get("start") and (start := form.day("start", "Enter the first day as MM/DD/YYYY.")):
        found = [entry for entry in found if entry["day"] >= start.isoformat()]
    if form.get("end") and (end := form.day("end", "Enter the last day as MM/DD/YYYY.")):
        found = [entry for entry in found if entry["day"] <= end.isoformat()]
    if form.get("least"):
        least = parse_cents(form.get("least"))
        form.require("least", least is not None, "Enter the smallest amount as a number.")
        found = [entry for entry in found if abs(entry["cents"]) >= (least or 0)]
    return found


def _download(name: str, content: bytes) -> Response:
    kind = "application/pdf" if name.endswith(".pdf") else "text/csv"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=kind, headers=headers)


@pages.get("/accounts/{number:int}")
def activity(visit: Visit, number: int) -> Response:
    account = own_account(visit, number)
    visit.form.values = dict(visit.query)
    history = ledger.history_of(visit.world, number)
    found = _filtered(visit.form, history)
    visit.world.emit("accounts", user=account["user_id"])
    visit.world.emit("activity", user=account["user_id"])
    if visit.query.get("format") == "csv":
        return _download(f"activity-{account['ending']}.csv", statements.as_csv(found))
    found.reverse()
    if visit.query.get("sort") == "largest":
        found.sort(key=lambda entry: -abs(entry["cents"]))
    return visit.render(
        "member/activity.html",
        status=200,
        account=account,
        categories=sorted({entry["category"] for entry in history}),
        sheet=sheet_of(found, visit.query.get("page"), _PAGE_SIZE),
        net=sum(entry["cents"] for entry in found),
    )


@pages.get("/statements")
def statement_list(visit: Visit) -> Response:
    user_id, accounts = customer(visit)
    months = ledger.closed_months(visit.world, user_id)
    return visit.render("member/statements.html", accounts=accounts.values(), months=months)


@pages.get("/statements/{number:int}/{month}")
def one_statement(visit: Visit, number: int, month: str) -> Response:
    world, account = visit.world, own_account(visit, number)
    if month not in ledger.closed_months(world, account["user_id"]):
        raise HTTPException(404)
    statement = statements.statement_of(world, account, month)
    world.emit("activity", user=account["user_id"])
    if (kind := visit.query.get("format")) not in ("csv", "pdf"):
        return visit.render("member/statement.html", statement=statement, account=account)
    world.emit("download", account=number, month=month, format=kind)
    bank = edition_of(FOLDER, world.variant).look["name"]
    content = (
        statements.as_csv(statement.entries)
        if kind == "csv"
        else statements.as_pdf(bank, statement)
    )
    return _download(f"statement-{account['ending']}-{month}.{kind}", content)


@pages.get("/spending")
def spending(visit: Visit) -> Response:
    world = visit.world
    user_id, _ = customer(visit)
    months = {
        month: ledger.spending_of(world, user_id, month)
        for month in reversed(ledger.closed_months(world, user_id)[:_CHARTED_MONTHS])
    }
    month = visit.query.get("month", "")
    world.emit("activity", user=user_id)
    return visit.render(
        "member/spending.html",
        month=month if month in months else max(months),
        months=months,
        totals={name: sum(spent.values()) for name, spent in months.items()},
    )
