"""Subscribe by card, change the card, cancel and resume."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Redirect, Row, Visit, read_card
from webtown.sites.magazine.app import subscriptions
from webtown.sites.magazine.app.pages.account import auth
from webtown.sites.magazine.app.rules import PLANS, REASONS, TRIAL, rules_of
from webtown.sites.magazine.app.subscriptions import subscription_of

pages = Pages()
_BILLING = "/account/billing"
_PLAN_CHANGED = "Your plan has changed since you opened this page. Check it, and try again."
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
    if plan not in (*PLANS, TRIAL):
        raise HTTPException(404)
    world, user = visit.world, auth.member(visit, visit.address)
    if subscription_of(world, user["id"]):
        return visit.redirect(_BILLING, "You have a subscription already.")
    if plan == TRIAL and not subscriptions.may_try(world, user["id"]):
        return visit.redirect("/subscribe", "The trial is for those who have never paid us.")
    until = rules_of(world.variant).end_of(plan, world.today)
    if visit.posted:
        visit.form.unchanged(until, "The dates have changed. Check them, and pay again.")
        if _takes_card(visit, user):
            subscriptions.charge(world, visit.mail, user, plan, world.today)
            world.insert(
                "subscriptions", user_id=user["id"], plan=plan, status="active", paid_until=until
            )
            after = visit.query.get("next", _BILLING)
            return visit.redirect(after, "Thank you. Every story is open to you now.")
    return visit.render("checkout.html", plan=plan, until=until)


def _takes_card(visit: Visit, user: Row) -> bool:
    """Keep the card in the form, if the whole form is good."""
    card = read_card(visit.form, visit.world.today, _CARD)
    if visit.form.valid:
        subscriptions.keep_card(visit.world, user["id"], card["ending"], card["expiry"])
    return visit.form.valid


def _held(visit: Visit) -> Row:
    if held := subscription_of(visit.world, auth.member(visit)["id"]):
        return held
    visit.flash("You have no subscription.")
    raise Redirect(_BILLING)


@pages.get(_BILLING)
def billing(visit: Visit) -> Response:
    world, user_id = visit.world, auth.member(visit)["id"]
    world.emit("billing", user_id=user_id)
    held, payments = subscription_of(world, user_id), world.all("payments", user_id=user_id)
    return visit.render("account/billing.html", held=held, payments=payments[::-1])


@pages.form("/account/card")
def change_card(visit: Visit) -> Response:
    held = _held(visit)
    is_owing = held["status"] == "overdue"
    if visit.posted:
        visit.form.unchanged(is_owing, _PLAN_CHANGED)
        if _takes_card(visit, auth.member(visit)):
            if not is_owing:
                return visit.redirect(_BILLING, "We will use this card from now on.")
            subscriptions.renew(visit.world, visit.mail, held)
            return visit.redirect(_BILLING, "Thank you. Your subscription is renewed.")
    return visit.render("account/card.html", held=held, is_owing=is_owing)


@pages.form("/account/cancel")
def cancel(visit: Visit) -> Response:
    held = _held(visit)
    if held["status"] != "active":
        return visit.redirect(_BILLING, "Your subscription is already due to end.")
    if visit.posted:
        visit.form.unchanged(held["paid_until"], _PLAN_CHANGED)
        reason = visit.form.choice("reason", REASONS, "Tell us why you are leaving.")
        if visit.form.valid:
            visit.world.update("subscriptions", held["id"], status="cancelled", reason=reason)
            return visit.redirect(_BILLING, "It is cancelled. You will not be charged again.")
    return visit.render("account/cancel.html", held=held)


@pages.post("/account/resume")
def resume(visit: Visit) -> Response:
    held = _held(visit)
    if held["status"] != "cancelled":
        return visit.redirect(_BILLING, "Your subscription is not cancelled.")
    visit.world.update("subscriptions", held["id"], status="active", reason="")
    return visit.redirect(_BILLING, "Your subscription will renew as before.")
