"""What a community's moderators do, and the log in which anyone can read it."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Row, Visit, parse_int
from webtown.sites.forum.app import measures, people, threads
from webtown.sites.forum.app.communities import Community
from webtown.sites.forum.app.pages.account import auth
from webtown.sites.forum.app.pages.finding import GONE, community_at, item_at
from webtown.sites.forum.app.rules import BAN_DAYS, REASONS, VISIBLE, rules_of

pages = Pages()
# By what the log calls it: a column and its new value.
_ACTIONS: dict[str, tuple[str, object]] = {
    "Removed": ("status", "removed"),
    "Approved": ("status", "approved"),
    "Locked": ("locked", True),
    "Unlocked": ("locked", False),
    "Pinned": ("pinned", True),
    "Unpinned": ("pinned", False),
}


def _moderated(visit: Visit, slug: str) -> Community:
    community = community_at(visit, slug)
    if slug not in people.moderated_by(visit.world, auth.member(visit)["id"]):
        raise HTTPException(403)
    return community


def _log(visit: Visit, slug: str, action: str, subject: str) -> str:
    return measures.log(visit.world, slug, visit.session.user_id, action, subject)


@pages.get("/c/{slug}/log")
def log(visit: Visit, slug: str) -> Response:
    entries = sorted(visit.world.all("_log", community=slug), key=lambda entry: entry["at"])
    return visit.render("mod/log.html", community=community_at(visit, slug), entries=entries[::-1])


@pages.get("/moderation/{slug}")
def queue(visit: Visit, slug: str) -> Response:
    community = _moderated(visit, slug)
    return visit.render(
        "mod/queue.html", community=community, queue=threads.queue_of(visit.world, slug)
    )


@pages.post("/moderation/{slug}/act")
def act(visit: Visit, slug: str) -> Response:
    _moderated(visit, slug)
    world, form, back = visit.world, visit.form, visit.form.secret("back")
    item = item_at(visit, form.get("kind"), parse_int(form.get("item")))
    action = form.get("action")
    if item["community"] != slug or action not in _ACTIONS:
        raise HTTPException(404)
    column, value = _ACTIONS[action]
    if column not in item:  # a comment cannot be locked or pinned
        raise HTTPException(404)
    if refusal := _why_not(visit, item, action):
        return visit.redirect(back, refusal)
    if action == "Approved":
        measures.approve(world, item)
    elif column == "pinned":
        measures.set_pinned(world, item["id"], bool(value))
    else:
        world.update(item["kind"], item["id"], **{column: value})
    subject = item["title"] if item["kind"] == "posts" else f"a comment by {item['handle']}"
    return visit.redirect(back, _log(visit, slug, action, subject))


def _why_not(visit: Visit, item: Row, action: str) -> str:
    """The page may be older than what the author, a reporter or a moderator did last."""
    world, slug, (column, value) = visit.world, item["community"], _ACTIONS[action]
    if item["status"] not in VISIBLE:
        return GONE
    if action == "Approved":
        waiting = {(each["kind"], each["id"]): each for each in threads.queue_of(world, slug)}
        if not (entry := waiting.get((item["kind"], item["id"]))):
            return "That is no longer in the queue."
        changed = "That was edited or reported again. Look at it once more."
        return "" if visit.form.unchanged([entry["body"], entry["reasons"]], changed) else changed
    if item[column] == value:
        return "That has been done already."
    most = rules_of(world.variant).most_pins
    if action == "Pinned" and sum(p["pinned"] for p in threads.visible_posts(world, slug)) >= most:
        return f"A community can pin {most} posts. Unpin one first."
    return ""


@pages.form("/moderation/{slug}/bans")
def bans(visit: Visit, slug: str) -> Response:
    world, form, community = visit.world, visit.form, _moderated(visit, slug)
    if form.get("lift"):
        if not (banned := world.find("bans", id=parse_int(form.get("lift")), community=slug)):
            return visit.redirect(visit.address, "That ban is over already.")
        return visit.redirect(visit.address, measures.lift(world, banned, visit.session.user_id))
    if visit.posted:
        person = people.named(world, form.get("handle"))
        form.require("handle", person, "Nobody has that username.")
        days = form.choice("days", [*map(str, BAN_DAYS)], "Pick a length.")
        reason = form.choice("reason", REASONS, "Pick a reason.")
        if person:
            whom = {"user_id": person["id"], "community": slug}
            form.require(
                "handle", not world.find("moderators", **whom), "A moderator cannot be banned."
            )
            form.require("handle", not world.find("bans", **whom), "That member is banned already.")
            if form.valid:
                measures.ban(world, person["id"], slug, int(days), reason)
                return visit.redirect(visit.address, _log(visit, slug, "Banned", person["handle"]))
    lengths = [(days, f"{days} days") for days in BAN_DAYS]
    return visit.render(
        "mod/bans.html",
        community=community,
        lengths=lengths,
        bans=world.all("bans", community=slug),
    )
