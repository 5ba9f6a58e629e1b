"""What keeps an account safe: freezing cards, disputing charges, and alerts."""

from datetime import date

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Visit, dollars, parse_cents
from webtown.sites.bank.app import rules
from webtown.sites.bank.app.card_bills import bill_of
from webtown.sites.bank.app.disputes import decided_on
from webtown.sites.bank.app.ledger import is_purchase
from webtown.sites.bank.app.pages.signing_in import customer

pages = Pages()
_ALERTS = ("low_balance", "large_debit")
_NOTICES = 20  # the most that are listed


@pages.form("/cards")
def cards(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    user_id, accounts = customer(visit)
    issued = world.all("issued_cards", user_id=user_id)
    (credit,) = (card for card in issued if accounts[str(card["account_id"])]["kind"] == "card")
    if visit.posted:
        autopay = form.choice("autopay", rules.AUTOPAY, "Choose what to pay each month.")
        if form.valid:
            world.update("issued_cards", credit["id"], autopay=autopay)
            return visit.redirect("/cards", "Your autopay is saved.")
    return visit.render(
        "member/cards.html",
        cards=issued,
        accounts=accounts,
        bill=bill_of(world, credit["account_id"], world.today),
        autopay=credit["autopay"],
    )


@pages.post("/cards/{number:int}")
def freeze(visit: Visit, number: int) -> Response:
    customer(visit)
    card, frozen = visit.owned("issued_cards", number), visit.form.checked("frozen")
    visit.world.update("issued_cards", number, frozen=frozen)
    state = "frozen" if frozen else "active again"
    return visit.redirect("/cards", f"Your card ending in {card['ending']} is {state}.")


@pages.form("/transactions/{number:int}")
def transaction(visit: Visit, number: int) -> Response:
    world, form = visit.world, visit.form
    user_id, accounts = customer(visit)
    entry = world.find("transactions", id=number)
    if not entry or str(entry["account_id"]) not in accounts:
        raise HTTPException(404)
    dispute = world.find("disputes", transaction_id=number)
    day = date.fromisoformat(entry["day"])
    in_time = rules.is_disputable(rules.rules_of(world.variant), day, world.today)
    if visit.posted:
        if dispute or not (in_time and is_purchase(entry)):
            return visit.redirect("/disputes", "That transaction cannot be disputed now.")
        reason = form.choice("reason", rules.DISPUTE_REASONS, "Choose what went wrong.")
        details = form.paragraph("details", 300, "Keep the details to 300 characters.")
        if form.valid:
            case = {"transaction_id": number, "reason": reason, "details": details}
            world.insert("disputes", user_id=user_id, day=world.today, **case)
            return visit.redirect(
                "/disputes", f"We are looking into the charge by {entry['name']}."
            )
    world.emit("activity", user=user_id)
    if is_purchase(entry) and not in_time:
        world.emit("dispute_limit")
    return visit.render(
        "member/transaction.html",
        entry=entry,
        account=accounts[str(entry["account_id"])],
        dispute=dispute,
        decided=dispute and decided_on(world, dispute),
        in_time=in_time,
        is_purchase=is_purchase(entry),
    )


@pages.get("/disputes")
def disputes(visit: Visit) -> Response:
    rows = visit.world.rows(
        "SELECT disputes.*, name, cents FROM disputes JOIN transactions"
        " ON transactions.id = transaction_id WHERE user_id = ? ORDER BY disputes.id DESC",
        customer(visit)[0],
    )
    if not rows:
        visit.world.emit("dispute_limit")
    return visit.render("member/disputes.html", disputes=rows)


@pages.form("/alerts")
def alerts(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    user_id, _ = customer(visit)
    (settings,) = world.all("alerts", user_id=user_id)
    if visit.posted and form.unchanged(settings, "Your alerts have changed. Check them first."):
        amounts = {name: parse_cents(form.get(name) or "0") for name in _ALERTS}
        for name, cents in amounts.items():
            form.require(
                name, cents is not None, "Enter an amount, or leave it empty for no alert."
            )
        if form.valid:
            world.update("alerts", settings["id"], **amounts)
            return visit.redirect("/alerts", "Your alerts are saved.")
    else:
        form.values = {name: dollars(settings[name])[1:] for name in _ALERTS if settings[name]}
    notices = world.all("_notices", user_id=user_id)[::-1][:_NOTICES]
    return visit.render("member/alerts.html", notices=notices, settings=settings)
