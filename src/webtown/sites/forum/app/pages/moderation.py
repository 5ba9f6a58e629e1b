"""What a community's moderators do, and the log in which anyone can read it."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Visit, parse_int
from webtown.sites.forum.app import people, threads
from webtown.sites.forum.app.communities import Community
from webtown.sites.forum.app.pages.account import auth
from webtown.sites.forum.app.pages.finding import community_at, visible_item
from webtown.sites.forum.app.rules import BAN_DAYS, REASONS, rules_of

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
    entry = {"user_id": visit.session.user_id, "action": action, "subject": subject}
    visit.world.insert("_log", community=slug, at=visit.world.now, **entry)
    return f"{action}: {subject}"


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
    item = visible_item(visit, form.get("kind"), parse_int(form.get("item")))
    action = form.get("action")
    if item["community"] != slug or action not in _ACTIONS:
        raise HTTPException(404)
    column, value = _ACTIONS[action]
    if column not in item:  # a comment cannot be locked or pinned
        raise HTTPException(404)
    most = rules_of(world.variant).most_pins
    if action == "Pinned" and sum(p["pinned"] for p in threads.visible_posts(world, slug)) >= most:
        return visit.redirect(back, f"A community can pin {most} posts. Unpin one first.")
    world.update(item["kind"], item["id"], **{column: value})
    subject = item["title"] if item["kind"] == "posts" else f"a comment by {item['handle']}"
    return visit.redirect(back, _log(visit, slug, action, subject))


@pages.form("/moderation/{slug}/bans")
def bans(visit: Visit, slug: str) -> Response:
    world, form, community = visit.world, visit.form, _moderated(visit, slug)
    if lifted := world.find("bans", id=parse_int(form.get("lift")), community=slug):
        world.delete("bans", lifted["id"])
        handle = people.handle_of(world, lifted["user_id"])
        return visit.redirect(visit.address, _log(visit, slug, "Unbanned", handle))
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
                world.insert("bans", **whom, days=int(days), reason=reason)
                return visit.redirect(visit.address, _log(visit, slug, "Banned", person["handle"]))
    lengths = [(days, f"{days} days") for days in BAN_DAYS]
    return visit.render(
        "mod/bans.html",
        community=community,
        lengths=lengths,
        bans=world.all("bans", community=slug),
    )
