"""A story, and what readers do about it: respond, applaud, bookmark and follow."""

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, Row, Visit
from webtown.sites.magazine.app import stories
from webtown.sites.magazine.app.pages.account import auth
from webtown.sites.magazine.app.pages.browsing import tag_at, writer_at
from webtown.sites.magazine.app.paywall import admit
from webtown.sites.magazine.app.prose import feature_of
from webtown.sites.magazine.app.rules import rules_of

pages = Pages()


def _story_at(visit: Visit, name: str) -> Row:
    if found := stories.published(visit.world, slug=name):
        return found[0]
    raise HTTPException(404)


@pages.form("/stories/{name}")
def story_page(visit: Visit, name: str) -> Response:
    world, form, story = visit.world, visit.form, _story_at(visit, name)
    access, address, subject = admit(visit, story), stories.url_of(story), story["subject"]
    if visit.posted:
        byline = stories.byline_of(world, auth.member(visit, address))
        if access.barrier:
            raise HTTPException(403)
        most = rules_of(world.variant).longest_response
        text = form.paragraph("text", most, f"A response has {most} characters at most.")
        form.require("text", text, "Write something first.")
        row = {"story_id": story["id"], "writer_id": byline["id"], "text": text}
        form.require("text", not world.find("responses", **row), "You have said that already.")
        if form.valid:
            world.insert("responses", **row, day=world.today)
            return visit.redirect(address, "Thank you for responding.")
    world.emit("shown", stories=[story["id"]])
    if not access.barrier:
        world.emit("read", story=story["id"])
    related = stories.published(world, section=story["section"])
    return visit.render(
        "story.html",
        story=story,
        access=access,
        feature=feature_of(world.variant, subject, story["town"]) if subject else None,
        related=[each for each in related if each["id"] != story["id"]][:3],
    )


@pages.post("/responses/{response_id:int}/delete")
def delete_response(visit: Visit, response_id: int) -> Response:
    world, byline = visit.world, stories.byline_of(visit.world, auth.member(visit))
    if not (found := world.find("responses", id=response_id)):
        return visit.redirect(visit.form.secret("back"), "That response is already deleted.")
    if found["writer_id"] != byline["id"]:
        raise HTTPException(404)
    world.delete("responses", response_id)
    address = stories.url_of(world.get("stories", found["story_id"]))
    return visit.redirect(address, "What you wrote is deleted.")


@pages.post("/api/applause")
def applaud(visit: Visit) -> Response:
    """One more clap, or with `undo` none at all."""
    world, user, story = visit.world, visit.user, _story_at(visit, visit.form.get("story"))
    if not user:
        return JSONResponse({"problem": "Applause is for members. An account is free."})
    if story["user_id"] == user["id"]:
        return JSONResponse({"problem": "You cannot applaud your own story."})
    whose = {"user_id": user["id"], "story_id": story["id"]}
    most = rules_of(world.variant).most_claps
    earlier = world.find("applause", **whose)
    before = earlier["claps"] if earlier else 0
    mine = 0 if visit.form.checked("undo") else before + 1
    if mine and admit(visit, story).barrier:
        return JSONResponse({"problem": "You can applaud only what you can read."})
    if mine > most:
        return JSONResponse({"problem": f"You can give a story {most} claps at most."})
    if earlier:
        world.delete("applause", earlier["id"])
    if mine:
        world.insert("applause", **whose, claps=mine)
    return JSONResponse({"claps": story["claps"] - before + mine, "mine": mine})


def _switch(visit: Visit, table: str, off: str, on: str, **row: object) -> Response:
    back, is_on = visit.form.secret("back") or "/", visit.form.checked("on")
    stories.switch(visit.world, table, is_on, user_id=auth.member(visit, back)["id"], **row)
    return visit.redirect(back, on if is_on else off)


@pages.post("/stories/{name}/bookmark")
def bookmark(visit: Visit, name: str) -> Response:
    story_id = _story_at(visit, name)["id"]
    return _switch(
        visit, "bookmarks", "It is off your list.", "It is on your list.", story_id=story_id
    )


@pages.post("/writers/{name}/follow")
def follow_writer(visit: Visit, name: str) -> Response:
    writer = writer_at(visit, name)
    if visit.user and writer["user_id"] == visit.user["id"]:
        raise HTTPException(403)
    off, on = (f"You {when} follow {writer['name']}." for when in ("no longer", "now"))
    return _switch(visit, "follows", off, on, writer_id=writer["id"])


@pages.post("/topics/{name}/follow")
def follow_topic(visit: Visit, name: str) -> Response:
    tag = tag_at(visit, name)
    return _switch(
        visit, "interests", f"You no longer follow {tag}.", f"You now follow {tag}.", tag=tag
    )
