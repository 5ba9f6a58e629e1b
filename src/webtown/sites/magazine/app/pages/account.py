"""Getting in, and a member's profile."""

from pathlib import Path

from starlette.responses import Response

from webtown.kit import AuthPages, Pages, Visit
from webtown.sites.magazine.app.stories import byline_of

auth = AuthPages(Path(__file__).parent.parent)
pages = Pages(auth.pages)


@pages.form("/account")
def profile(visit: Visit) -> Response:
    world, user = visit.world, auth.member(visit)
    byline = byline_of(world, user)
    if not visit.posted:
        visit.form.values = {key: user[key] for key in ("first_name", "last_name")}
    elif (names := auth.read_names(visit)) and visit.form.valid:
        world.update("users", user["id"], **names)
        world.update("_writers", byline["id"], name=" ".join(names.values()))
        return visit.redirect("/account", "Your profile is saved.")
    return visit.render("account/profile.html", byline=byline)
