"""Getting in, and a member's own settings."""

from pathlib import Path

from starlette.responses import Response

from webtown.kit import AuthPages, Pages, Visit
from webtown.sites.forum.app.people import give_a_handle
from webtown.sites.forum.app.rules import LONGEST_BIO

auth = AuthPages(
    Path(__file__).parent.parent, lambda visit: give_a_handle(visit.world, visit.user or {})
)
pages = Pages(auth.pages)


@pages.form("/settings")
def settings(visit: Visit) -> Response:
    world, form, user = visit.world, visit.form, auth.member(visit)
    before = world.find("bios", id=user["id"])
    saved = {name: user[name] for name in ("first_name", "last_name")}
    saved["bio"] = before["text"] if before else ""
    if not visit.posted:
        form.values = saved
        return visit.render("account/settings.html", saved=saved)
    form.unchanged(saved, "You have changed these elsewhere. Save again to replace them.")
    names = auth.read_names(visit)
    bio = form.paragraph("bio", LONGEST_BIO, f"A bio has {LONGEST_BIO} characters at most.")
    if not form.valid:
        return visit.render("account/settings.html", saved=saved)
    world.update("users", user["id"], **names)
    if before:
        world.update("bios", user["id"], text=bio)
    else:
        world.insert("bios", id=user["id"], text=bio)
    return visit.redirect("/settings", "Your settings are saved.")
