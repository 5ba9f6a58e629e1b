"""Getting in, and a member's name and time zone."""

from datetime import date
from pathlib import Path

from starlette.responses import Response

from webtown.kit import AuthPages, Pages, Visit
from webtown.sites.calendar.app.diary import open_account
from webtown.sites.calendar.app.forms import BAD_ZONE
from webtown.sites.calendar.app.times import HOME_ZONE, ZONES, seen_in


def _settle_in(visit: Visit) -> None:
    assert visit.user
    open_account(visit.world, visit.user)


auth = AuthPages(Path(__file__).parent.parent, _settle_in)
pages = Pages(auth.pages)


def zone_of(visit: Visit, otherwise: str = HOME_ZONE) -> str:
    """The one that the address names, or else the member's."""
    if (asked := visit.query.get("zone", "")) in ZONES:
        return asked
    return str(visit.world.get("profiles", visit.user["id"])["zone"]) if visit.user else otherwise


def today_in(visit: Visit, zone: str) -> date:
    return seen_in(visit.world.now, zone).date()


@pages.form("/settings")
def settings(visit: Visit) -> Response:
    user, form, world = auth.member(visit), visit.form, visit.world
    if visit.posted:
        names, zone = auth.read_names(visit), form.choice("zone", ZONES, BAD_ZONE)
        if form.valid:
            world.update("users", user["id"], **names)
            world.update("profiles", user["id"], zone=zone)
            return visit.redirect("/settings", "Your settings are saved.")
    else:
        form.values |= {
            "first_name": user["first_name"],
            "last_name": user["last_name"],
            "zone": world.get("profiles", user["id"])["zone"],
        }
    return visit.render("account/settings.html")
