"""The public pages on features and prices."""

from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, Visit, refusal
from webtown.sites.mail.app.rules import MAX_EXTRA_BLOCKS, Quote, quote, rules_of

pages = Pages()


@pages.get("/features")
def features(visit: Visit) -> Response:
    return visit.render("site/features.html")


@pages.get("/plans")
def plans(visit: Visit) -> Response:
    visit.world.emit("prices")
    return visit.render("site/plans.html")


def _read_quote(visit: Visit) -> Quote | None:
    form, rules = visit.form, rules_of(visit.world.variant)
    form.values.update({"blocks": "0", "billing": "monthly", **visit.query})
    named = {plan.name: plan for plan in rules.plans}
    plan = named.get(form.choice("plan", named, "Choose a plan."), rules.plans[-1])
    room = f"1 to {plan.most_seats} mailboxes" if plan.most_seats > 1 else "one mailbox"
    seats = form.number("seats", 1, plan.most_seats, f"{plan.name} is for {room}.")
    blocks = form.number("blocks", 0, MAX_EXTRA_BLOCKS, f"Add 0 to {MAX_EXTRA_BLOCKS} blocks.")
    billing = form.choice("billing", ("monthly", "yearly"), "Choose how often to pay.")
    return quote(rules, plan, seats, blocks, yearly=billing == "yearly") if form.valid else None


@pages.get("/plans/calculator")
def calculator(visit: Visit) -> Response:
    visit.world.emit("prices")
    visit.form.values.update(seats="1", blocks="0")
    found = _read_quote(visit) if "plan" in visit.query else None
    return visit.render("site/calculator.html", status=200, quote=found)


@pages.get("/api/quote")
def quote_for_programs(visit: Visit) -> Response:
    if found := _read_quote(visit):
        visit.world.emit("prices")
        return JSONResponse({"cents": found.total})
    return refusal(422, "invalid")
