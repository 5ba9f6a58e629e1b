"""Join and leave the paid membership."""

from webtown.kit import Visit, card_to_charge
from webtown.sites.superstore.app import club, views
from webtown.sites.superstore.app.brand import brand_of
from webtown.sites.superstore.app.pages.account import CARD_ERRORS
from webtown.sites.superstore.app.screens import Screens, member
from webtown.sites.superstore.app.views import Json

pages = Screens()


@pages.screen("/membership", "membership")
def membership(visit: Visit) -> Json:
    world, user_id = visit.world, visit.session.user_id
    row = club.membership_of(world, user_id)
    return {
        "title": brand_of(world.variant).club,
        "membership": row and row | {"renews_on": views.spelled_out(row["renews_on"])},
        **views.wallet(world, user_id),
    }


@pages.action("/membership")
def join(visit: Visit) -> None:
    world, form, user = visit.world, visit.form, member(visit)
    form.require("form", not club.membership_of(world, user["id"]), "You have already joined.")
    term = form.choice("term", club.TERM_DAYS, "Choose a plan.")
    card = card_to_charge(visit, CARD_ERRORS)
    if form.valid:
        club.join(world, user["id"], term, card, world.today)
        visit.flash(f"Welcome to {brand_of(world.variant).club}.")


@pages.action("/membership/cancel")
def leave(visit: Visit) -> None:
    if row := club.membership_of(visit.world, member(visit)["id"]):
        visit.world.update("memberships", row["id"], status="canceled")
    visit.flash("Your membership has ended.")
