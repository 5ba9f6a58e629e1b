"""A member's own stories: the editor, preview and publishing."""

import re

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Row, Visit, World
from webtown.sites.magazine.app import rules, stories
from webtown.sites.magazine.app.markup import cleaned
from webtown.sites.magazine.app.pages.account import auth
from webtown.sites.magazine.app.paywall import Access
from webtown.sites.magazine.app.subscriptions import subscription_of

pages = Pages()
_EDITED = ("status", "title", "subtitle", "section", "tags", "exclusive", "body")
_GONE = "That story has been deleted."


def _own(visit: Visit, story_id: int) -> Row:
    sql = "SELECT * FROM bylined WHERE id = ? AND user_id = ?"
    if found := visit.world.rows(sql, story_id, auth.member(visit)["id"]):
        return found[0]
    raise HTTPException(404)


def _unless_deleted(visit: Visit, story_id: int) -> Row | None:
    """A page that was left open may send a form about a story that is no more."""
    auth.member(visit)
    is_gone = visit.posted and not visit.world.find("stories", id=story_id)
    return None if is_gone else _own(visit, story_id)


def _read_story(visit: Visit, goes_out: bool) -> Row:
    """A draft needs only a title."""
    form, limits = visit.form, rules.rules_of(visit.world.variant)
    title = form.paragraph(
        "title", rules.LONGEST_TITLE, f"A title has {rules.LONGEST_TITLE} characters at most."
    )
    form.require("title", title, "Give it a title.")
    too_long = f"A subtitle has {rules.LONGEST_SUBTITLE} characters at most."
    subtitle = form.paragraph("subtitle", rules.LONGEST_SUBTITLE, too_long)
    content = cleaned(form.lines("body", rules.LONGEST_BODY, "That is more than we can print."))
    words, tags = len(content.text.split()), rules.tags_in(form.get("tags"))
    too_short = f"We publish stories of {limits.fewest_words} words or more."
    form.require("body", not goes_out or words >= limits.fewest_words, too_short)
    form.require("tags", len(tags) <= limits.most_tags, f"Use {limits.most_tags} tags at most.")
    are_plain = all(re.fullmatch(rf"[A-Za-z0-9 ]{{1,{rules.LONGEST_TAG}}}", tag) for tag in tags)
    form.require(
        "tags", are_plain, f"A tag has up to {rules.LONGEST_TAG} letters, digits and spaces."
    )
    sections = list(rules.SECTIONS) if goes_out else [*rules.SECTIONS, ""]
    section = form.choice("section", sections, "Choose a section.")
    exclusive, pays = form.checked("exclusive"), subscription_of(visit.world, visit.session.user_id)
    form.require(
        "exclusive", pays or not exclusive, "Only subscribers can put a story behind the wall."
    )
    form.values["body"] = content.body
    return {
        **vars(content),
        "title": title,
        "subtitle": subtitle,
        "section": section,
        "tags": tags,
        "exclusive": exclusive,
        "minutes": limits.minutes(words),
    }


def _store(world: World, user: Row, story: Row | None, values: Row, goes_out: bool) -> int:
    """Returns its id. It gets its address and its day when it first goes out, and keeps them."""
    values["status"] = "published" if goes_out else "draft"
    if goes_out and not (story and story["slug"]):
        values["slug"] = stories.free_slug(world, "stories", values["title"])
        values["day"] = world.today
    if not story:
        return world.insert("stories", writer_id=stories.byline_of(world, user)["id"], **values)
    world.update("stories", story["id"], **values)
    return int(story["id"])


def _edit(visit: Visit, story: Row | None) -> Response:
    world, form, user = visit.world, visit.form, auth.member(visit)
    action, is_out = form.get("action"), bool(story and story["status"] == "published")
    saved = story and {key: story[key] for key in _EDITED}
    if visit.posted:
        news = "This story has changed since you opened it." if story else _GONE
        form.unchanged(saved, f"{news} Send your version again to keep it.")
        goes_out = is_out or action == "publish"
        values = _read_story(visit, goes_out)
        if form.valid:
            story_id = _store(world, user, story, values, goes_out)
            if goes_out:
                address = stories.url_of(world.get("stories", story_id))
                return visit.redirect(address, "Your story is live.")
            if action == "preview":
                return visit.redirect(f"/desk/{story_id}/preview")
            return visit.redirect(f"/desk/{story_id}", "Your draft is saved.")
    elif story:
        form.values = {key: story[key] for key in ("title", "subtitle", "section", "body")}
        form.values |= {
            "tags": ", ".join(story["tags"]),
            "exclusive": "on" if story["exclusive"] else "",
        }
    return visit.render("editor.html", story=story, saved=saved, is_out=is_out)


@pages.get("/desk")
def desk(visit: Visit) -> Response:
    sql = "SELECT * FROM bylined WHERE user_id = ? ORDER BY id DESC"
    return visit.render("desk.html", own=visit.world.rows(sql, auth.member(visit)["id"]))


@pages.form("/desk/new")
def new(visit: Visit) -> Response:
    return _edit(visit, None)


@pages.form("/desk/{story_id:int}")
def edit(visit: Visit, story_id: int) -> Response:
    return _edit(visit, _unless_deleted(visit, story_id))


@pages.get("/desk/{story_id:int}/preview")
def preview(visit: Visit, story_id: int) -> Response:
    return visit.render("preview.html", story=_own(visit, story_id), access=Access(), feature=None)


@pages.post("/desk/{story_id:int}/unpublish")
def unpublish(visit: Visit, story_id: int) -> Response:
    if not _unless_deleted(visit, story_id):
        return visit.redirect("/desk", _GONE)
    visit.world.update("stories", story_id, status="draft")
    return visit.redirect("/desk", "It is a draft again.")


@pages.post("/desk/{story_id:int}/delete")
def delete(visit: Visit, story_id: int) -> Response:
    if not (story := _unless_deleted(visit, story_id)):
        return visit.redirect("/desk", _GONE)
    if story["status"] != "draft":
        return visit.redirect("/desk", "That story is published now, so it was not deleted.")
    visit.world.delete("stories", story_id)
    return visit.redirect("/desk", "The draft is deleted.")
