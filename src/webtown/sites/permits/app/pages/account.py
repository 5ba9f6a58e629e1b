"""Getting in, and a member's profile."""

from pathlib import Path

from starlette.responses import Response

from webtown.kit import AuthPages, Pages, Visit

auth = AuthPages(Path(__file__).parent.parent)
pages = Pages(auth.pages)


@pages.form("/profile")
def profile(visit: Visit) -> Response:
    user, form = auth.member(visit), visit.form
    if not visit.posted:
        form.values = dict(user)
        return visit.render("account/profile.html")
    names = auth.read_names(visit)
    phone = form.get("phone") and form.phone("phone", "Daytime phone must have 10 digits.")
    if not form.valid:
        return visit.render("account/profile.html")
    visit.world.update("users", user["id"], phone=phone, **names)
    return visit.redirect("/profile", "Your profile has been updated.")
