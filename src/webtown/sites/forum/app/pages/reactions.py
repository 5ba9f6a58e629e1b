"""Vote, save, join and report."""

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, Visit, parse_int
from webtown.sites.forum.app import threads
from webtown.sites.forum.app.pages.account import auth
from webtown.sites.forum.app.pages.finding import GONE, community_at, item_at, visible_item
from webtown.sites.forum.app.rules import REASONS, VISIBLE, rules_of

pages = Pages()
_VALUES = {"up": 1, "down": -1, "none": 0}


@pages.post("/api/vote")
def vote(visit: Visit) -> Response:
    """It names the vote that is wanted, so that sending it twice counts once."""
    world, form, user = visit.world, visit.form, visit.user
    item = item_at(visit, form.get("kind"), parse_int(form.get("item")))
    if (value := _VALUES.get(form.get("value"))) is None:
        raise HTTPException(422)
    if not user:
        return JSONResponse({"problem": visit.wording.say("Log in to vote.")})
    if item["status"] not in VISIBLE:
        return JSONResponse({"problem": GONE})
    if item["user_id"] == user["id"]:
        return JSONResponse({"problem": "You cannot vote on what you wrote."})
    if rules_of(world.variant).is_archived(threads.post_of(world, item), world.now):
        return JSONResponse({"problem": "An archived post takes no votes."})
    whose = {"user_id": user["id"], "kind": item["kind"], "item": item["id"]}
    if earlier := world.find("votes", **whose):
        world.delete("votes", earlier["id"])
    if value:
        world.insert("votes", **whose, value=value)
    return JSONResponse({"score": item_at(visit, item["kind"], item["id"])["score"]})


def _switch(visit: Visit, table: str, if_on: str, if_off: str, **row: object) -> Response:
    """Have the member's row there or not, as the form's `on` says."""
    world, back, is_on = visit.world, visit.form.secret("back") or "/", visit.form.checked("on")
    row["user_id"] = auth.member(visit, back)["id"]
    found = world.find(table, **row)
    if is_on and not found:
        world.insert(table, **row)
    elif found and not is_on:
        world.delete(table, found["id"])
    return visit.redirect(back, if_on if is_on else if_off)


@pages.post("/posts/{post_id:int}/save")
def save(visit: Visit, post_id: int) -> Response:
    visible_item(visit, "posts", post_id)
    return _switch(visit, "saves", "Saved for later.", "It is no longer saved.", post_id=post_id)


@pages.post("/c/{slug}/join")
def join(visit: Visit, slug: str) -> Response:
    name = community_at(visit, slug).name
    joined, left = f"You have joined {name}.", f"You have left {name}."
    return _switch(visit, "subscriptions", joined, left, community=slug)


@pages.form("/report/{kind}/{item_id:int}")
def report(visit: Visit, kind: str, item_id: int) -> Response:
    user, form, item = auth.member(visit), visit.form, visible_item(visit, kind, item_id)
    if visit.posted:
        whose = {"user_id": user["id"], "kind": kind, "item": item_id}
        reason = form.choice("reason", REASONS, "Pick a reason.")
        form.require("form", item["user_id"] != user["id"], "You cannot report what you wrote.")
        form.require(
            "form", not visit.world.find("reports", **whose), "You have reported this already."
        )
        if form.valid:
            visit.world.insert("reports", **whose, reason=reason, at=visit.world.now)
            return visit.redirect(
                threads.url_of(item), "Thank you. The moderators will look at it."
            )
    return visit.render("report.html", item=item)
