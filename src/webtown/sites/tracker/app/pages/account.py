"""A member's own pages: notifications, work and profile."""

from starlette.responses import Response

from webtown.kit import Pages, Visit, sheet_of
from webtown.sites.tracker.app import access, queries, rules
from webtown.sites.tracker.app.access import auth
from webtown.sites.tracker.app.pages.replies import show

pages = Pages()


@pages.form("/inbox")
def inbox(visit: Visit) -> Response:
    user, world = auth.member(visit), visit.world
    if visit.posted:
        world.execute("UPDATE _notifications SET unread = 0 WHERE user_id = ?", user["id"])
        return visit.redirect("/inbox", "You are all caught up.")
    readable = {issue["key"]: issue for issue in access.readable_issues(world, user["id"])}
    notes = world.rows(
        "SELECT * FROM _notifications WHERE user_id = ? ORDER BY day DESC, id DESC", user["id"]
    )
    notes = [
        note | {"title": readable[note["issue"]]["title"]}
        for note in notes
        if note["issue"] in readable
    ]
    return visit.render("inbox.html", sheet=sheet_of(notes, visit.query.get("page"), 20))


@pages.get("/account/work")
def my_work(visit: Visit) -> Response:
    user = auth.member(visit)
    watched = {each["issue"] for each in visit.world.all("watchers", user_id=user["id"])}
    readable = sorted(access.readable_issues(visit.world, user["id"]), key=queries.ORDERS["due"])
    mine = [i for i in readable if i["assignee_id"] == user["id"] and not i["closed"]]
    sheet = sheet_of(mine, visit.query.get("page"), rules.rules_of(visit.world.variant).page_size)
    show(visit, sheet.things)
    return visit.render(
        "work.html", sheet=sheet, watched=[i for i in readable if i["key"] in watched]
    )


@pages.form("/account")
def profile(visit: Visit) -> Response:
    user = auth.member(visit)
    stored = {name: user[name] for name in ("first_name", "last_name")}
    is_current = visit.form.unchanged(stored, "Your name has changed since you opened the form.")
    if not (visit.posted and is_current):
        visit.form.values.update(stored)
    elif (names := auth.read_names(visit)) and visit.form.valid:
        visit.world.update("users", user["id"], **names)
        return visit.redirect("/account", "Your profile is saved.")
    return visit.render("account/profile.html", stored=stored)
