"""Subscribe by card, cancel and resume."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Visit, read_card
from webtown.sites.magazine.app.pages.account import auth
from webtown.sites.magazine.app.paywall import subscription_of
from webtown.sites.magazine.app.rules import PLANS, REASONS, months_after, rules_of

pages = Pages()
_BILLING = "/account/billing"
_CARD = {
    "holder": "Give the name that is on the card.",
    "card": "That is not a card number.",
    "expiry": "Give a month that has not passed, as MM/YY.",
    "code": "The security code has three or four digits.",
    "declined": "The bank declined this card. Nothing was charged.",
}


@pages.get("/subscribe")
def plans(visit: Visit) -> Response:
    return visit.render("plans.html")


@pages.form("/subscribe/{plan}")
def checkout(visit: Visit, plan: str) -> Response:
    if plan not in PLANS:
        raise HTTPException(404)
    world, user = visit.world, auth.member(visit)
    if subscription_of(world, user["id"]):
        return visit.redirect(_BILLING, "You have a subscription already.")
    until, cents = months_after(world.today, PLANS[plan]), rules_of(world.variant).total(plan)
    if visit.posted:
        card = read_card(visit.form, world.today, _CARD)
        whose = {"user_id": user["id"], "plan": plan}
        if visit.form.valid:
            world.execute("DELETE FROM subscriptions WHERE user_id = ?", user["id"])
            world.insert("subscriptions", **whose, status="active", paid_until=until)
            world.insert("payments", **whose, cents=cents, ending=card["ending"], day=world.today)
            visit.mail(user["email"], "mail/receipt.txt", plan=plan, cents=cents, until=until)
            return visit.redirect(_BILLING, "Thank you. Every story is open to you now.")
    return visit.render("checkout.html", plan=plan, until=until)


@pages.get(_BILLING)
def billing(visit: Visit) -> Response:
    world, user_id = visit.world, auth.member(visit)["id"]
    world.emit("billing", user_id=user_id)
    held, payments = subscription_of(world, user_id), world.all("payments", user_id=user_id)
    return visit.render("account/billing.html", held=held, payments=payments[::-1])


@pages.form("/account/cancel")
def cancel(visit: Visit) -> Response:
    world, user = visit.world, auth.member(visit)
    held = subscription_of(world, user["id"])
    if not held or held["status"] != "active":
        return visit.redirect(_BILLING)
    if visit.posted:
        reason = visit.form.choice("reason", REASONS, "Tell us why you are leaving.")
        if visit.form.valid:
            world.update("subscriptions", held["id"], status="cancelled", reason=reason)
            return visit.redirect(_BILLING, "It is cancelled. You will not be charged again.")
    return visit.render("account/cancel.html", held=held)


@pages.post("/account/resume")
def resume(visit: Visit) -> Response:
    if not (held := subscription_of(visit.world, auth.member(visit)["id"])):
        return visit.redirect(_BILLING)
    visit.world.update("subscriptions", held["id"], status="active", reason="")
    return visit.redirect(_BILLING, "Your subscription will renew as before.")
