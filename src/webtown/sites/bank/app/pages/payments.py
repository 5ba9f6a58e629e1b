"""Paying a payee, confirming it with a mailed code, and changing what is scheduled."""

from datetime import date, timedelta

from starlette.responses import Response

from webtown.kit import Pages, Row, Visit, dollars, issue_code, redeem_code
from webtown.sites.bank.app import movements, rules, schedule
from webtown.sites.bank.app.pages.fields import read_amount, read_memo
from webtown.sites.bank.app.pages.signing_in import customer

pages = Pages()
_EARLIER = 20  # the most that are listed


def _read_terms(visit: Visit, earliest: date) -> Row:
    form, today = visit.form, visit.world.today
    cents = read_amount(form)
    day = form.day("day", "Enter the date as MM/DD/YYYY.") or earliest
    too_soon = "That date has passed." if day < today else "Choose a date after today."
    form.require("day", day >= earliest, too_soon)
    latest = today + timedelta(days=rules.SCHEDULING_DAYS)
    form.require("day", day <= latest, "Choose a date within the next year.")
    repeat = form.choice("repeat", rules.REPEATS, "Choose how often to pay.")
    form.require("day", repeat == "once" or day > today, "A repeating payment starts after today.")
    return {"cents": cents, "day": day.isoformat(), "repeat": repeat, "memo": read_memo(form)}


def _priced(visit: Visit, source: Row, payment: Row) -> Row:
    """With its fee. What stands in its way becomes the form's error."""
    terms = rules.rules_of(visit.world.variant)
    fee = rules.payment_fee(terms, source["kind"], payment["cents"], payment["speed"])
    fault = movements.payment_fault(visit.world, source, payment | {"fee": fee})
    visit.form.require("amount", not fault, fault)
    return payment | {"fee": fee}


def _ask_for_code(visit: Visit, payment: Row) -> Response:
    """A code confirms the payment that its mail describes, and no other session's."""
    user = visit.world.get("users", payment["user_id"])
    code = issue_code(visit.world, user, _purpose(visit))
    visit.session.data["payment"] = payment
    visit.mail(user["email"], "mail/payment.txt", member=user, code=code, payment=payment)
    return visit.redirect("/pay/confirm")


def _purpose(visit: Visit) -> str:
    return f"payment {visit.session.csrf_token}"


@pages.form("/pay")
def new_payment(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    user_id, accounts = customer(visit)
    sources = {key: each for key, each in accounts.items() if each["kind"] != "savings"}
    payees = {str(payee["id"]): payee for payee in world.all("payees", user_id=user_id)}
    if visit.posted:
        payee = payees.get(form.choice("payee", payees, "Choose who to pay."))
        source = sources.get(form.choice("source", sources, "Choose an account to pay from."))
        payment = _read_terms(visit, world.today)
        speed = form.choice("speed", rules.SPEEDS, "Choose a delivery speed.")
        if form.valid and payee and source:
            payment |= {"user_id": user_id, "account_id": source["id"], "speed": speed}
            payment |= {"payee": payee["name"], "payee_number": payee["number"]}
            payment = _priced(visit, source, payment)
        if form.valid:
            return _ask_for_code(visit, payment)
    else:
        form.values = {"day": f"{world.today:%m/%d/%Y}", "payee": visit.query.get("payee", "")}
    world.emit("accounts", user=user_id)
    return visit.render(
        "member/pay.html",
        accounts=sources,
        payees=sorted(payees.values(), key=lambda each: each["name"].casefold()),
        used=movements.paid_on(world, user_id, world.today.isoformat()),
    )


@pages.form("/pay/confirm")
def confirm_payment(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    user_id, accounts = customer(visit)
    payment = visit.session.data.get("payment")
    if not payment or payment["user_id"] != user_id:
        return visit.redirect("/payments", "No payment is waiting for a code.")
    earliest = world.today + timedelta(days=0 if payment["repeat"] == "once" else 1)
    if payment["day"] < earliest.isoformat():
        del visit.session.data["payment"]
        return visit.redirect("/payments", "It is too late for that date. Nothing was paid.")
    source = accounts[str(payment["account_id"])]
    if not form.unchanged(payment, "You have since started another payment. Check it first."):
        return visit.render("member/pay_confirm.html", payment=payment, source=source)
    if form.checked("resend"):
        visit.flash("We mailed you a new code.")
        return _ask_for_code(visit, payment)
    if form.checked("discard"):
        del visit.session.data["payment"]
        return visit.redirect("/payments", "Nothing was paid.")
    if visit.posted:
        # The balance, the limit and the payee may have changed since the code was sent.
        fault = movements.payment_fault(world, source, payment)
        form.require("code", not fault, fault)
        payee = world.find(
            "payees", user_id=user_id, name=payment["payee"], number=payment["payee_number"]
        )
        form.require("code", payee, "That payee has been removed.")
        user = world.get("users", user_id)
        if form.valid and redeem_code(world, user, _purpose(visit), form.get("code")):
            del visit.session.data["payment"]
            status = world.get("payments", movements.pay(visit, source, payment))["status"]
            done = f"Your payment of {dollars(payment['cents'])} to {payment['payee']} is {status}."
            return visit.redirect("/payments", done)
        form.require("code", False, "That code is wrong or has expired.")
    return visit.render("member/pay_confirm.html", payment=payment, source=source)


@pages.get("/payments")
def payments(visit: Visit) -> Response:
    user_id, _ = customer(visit)
    rows = schedule.payments_of(visit.world, user_id)
    return visit.render(
        "member/payments.html",
        due=[row for row in rows if row["status"] in rules.TO_COME],
        past=[row for row in reversed(rows) if row["status"] not in rules.TO_COME][:_EARLIER],
    )


@pages.form("/payments/{number:int}")
def one_payment(visit: Visit, number: int) -> Response:
    world, form = visit.world, visit.form
    _, accounts = customer(visit)
    payment = visit.owned("payments", number)
    source = accounts[str(payment["account_id"])]
    allowed = rules.TO_COME if form.checked("cancel") else ("scheduled",)
    if visit.posted and payment["status"] not in allowed:
        return visit.redirect("/payments", "That payment can no longer be changed.")
    if form.checked("cancel"):
        world.update("payments", number, status="canceled")
        return visit.redirect("/payments", f"Your payment to {payment['payee']} is canceled.")
    if visit.posted and form.unchanged(payment, "This payment has changed. Check it first."):
        terms = _read_terms(visit, world.today + timedelta(days=1))
        fee = _priced(visit, source, payment | terms)["fee"] if form.valid else 0
        if form.valid:
            kept = payment["day_of_month"] if terms["day"] == payment["day"] else 0
            world.update("payments", number, **terms, fee=fee, day_of_month=kept)
            return visit.redirect("/payments", f"Your payment to {payment['payee']} is updated.")
    else:
        form.values = {
            "amount": dollars(payment["cents"])[1:],
            "day": f"{date.fromisoformat(payment['day']):%m/%d/%Y}",
            "repeat": payment["repeat"],
            "memo": payment["memo"],
        }
    return visit.render("member/payment.html", payment=payment, source=source)
