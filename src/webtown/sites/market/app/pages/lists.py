"""A member's wish lists."""

from starlette.responses import Response

from webtown.kit import Pages, Visit, parse_int, slug
from webtown.sites.market.app.pages.account import auth
from webtown.sites.market.app.pages.guards import still_there
from webtown.sites.market.app.pages.product import read_pick
from webtown.sites.market.app.rules import rules_of

pages = Pages()


@pages.form("/lists")
def lists(visit: Visit) -> Response:
    """Shows the one that `name` names, or the first; a POST makes a new one."""
    user, world, form = auth.member(visit, "/lists"), visit.world, visit.form
    own, most = world.all("lists", user_id=user["id"]), rules_of(world.variant).max_lists
    if visit.posted:
        name = form.paragraph("name", 40, "Keep the name to 40 characters.")
        form.require("name", slug(name), "Give the list a name.")
        taken = [slug(each["name"]) for each in own]
        form.require("name", slug(name) not in taken, "You already have a list with this name.")
        form.require("name", len(own) < most, f"You can keep up to {most} lists.")
        if form.valid:
            world.insert("lists", user_id=user["id"], name=name)
            return visit.redirect(f"/lists?name={slug(name)}", f"{name} is ready.")
    named = (each for each in own if slug(each["name"]) == visit.query.get("name"))
    shown = next(named, own[0] if own else None)
    rows = world.all("list_items", user_id=user["id"], list=shown["name"]) if shown else []
    wishes = [(row, read_pick(visit, row["product"], row)) for row in rows]
    return visit.render("lists.html", lists=own, shown=shown, wishes=wishes)


@pages.post("/lists/{list_id:int}/delete")
def delete_list(visit: Visit, list_id: int) -> Response:
    still_there(visit, "lists", list_id, "/lists")
    world, doomed = visit.world, visit.owned("lists", list_id)
    for row in world.all("list_items", user_id=doomed["user_id"], list=doomed["name"]):
        world.delete("list_items", row["id"])
    world.delete("lists", list_id)
    return visit.redirect("/lists", f"{doomed['name']} is deleted.")


@pages.post("/p/{key}/wish")
def wish(visit: Visit, key: str) -> Response:
    pick, world = read_pick(visit, key, visit.form.values), visit.world
    user = auth.member(visit, pick.url())
    still_there(visit, "lists", parse_int(visit.form.get("list")), pick.url())
    name = visit.owned("lists", visit.form.get("list"))["name"]
    place = {"user_id": user["id"], "list": name, "product": key}
    if world.find("list_items", **place):
        return visit.redirect(pick.url(), f"It is already on {name}.")
    world.insert("list_items", **place, name=pick.product.title, color=pick.color.name)
    return visit.redirect(pick.url(), f"Added to {name}.")


@pages.post("/wishes/{row_id:int}/delete")
def delete_wish(visit: Visit, row_id: int) -> Response:
    still_there(visit, "list_items", row_id, "/lists")
    row = visit.owned("list_items", row_id)
    visit.world.delete("list_items", row_id)
    return visit.redirect(f"/lists?name={slug(row['list'])}", f"{row['name']} is off the list.")
