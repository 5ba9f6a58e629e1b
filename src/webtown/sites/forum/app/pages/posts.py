"""Read a thread; write, change and delete posts and comments."""

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, Row, Visit, parse_int
from webtown.sites.forum.app import rules, threads
from webtown.sites.forum.app.communities import communities
from webtown.sites.forum.app.markdown import rendered
from webtown.sites.forum.app.pages.account import auth
from webtown.sites.forum.app.pages.finding import chosen, item_at, visible_item

pages = Pages()


def read_text(visit: Visit, if_empty: str = "") -> str:
    too_long = f"Keep it to {rules.LONGEST_TEXT:,} characters."
    text = visit.form.lines("body", rules.LONGEST_TEXT, too_long)
    visit.form.require("body", text or not if_empty, if_empty)
    return text


@pages.form("/posts/{post_id:int}/{comment_id:int}")
@pages.form("/posts/{post_id:int}")
def thread(visit: Visit, post_id: int, comment_id: int | None = None) -> Response:
    world = visit.world
    post = item_at(visit, "posts", post_id)
    part = None if comment_id is None else _comment_under(visit, post, comment_id)
    refusal = threads.why_closed(world, post)
    refusal = refusal or threads.why_banned(world, visit.session.user_id, post["community"])
    if visit.posted and _comment(visit, post, refusal):
        return visit.redirect(visit.address, "Your comment is posted.")
    sort = chosen(visit, "sort", ("top", "new"))
    every = threads.comments_on(world, post_id, sort)
    roots = [each for each in every if each["id" if part else "parent_id"] == comment_id]
    if part and not roots:  # it is gone, and its own page says so
        roots = [part | {"children": []}]
    world.emit("opened", post=post_id)
    world.emit("shown", posts=[post_id])
    shown: Row = {"post": post, "roots": roots, "sort": sort, "is_part": bool(part)}
    community = communities(world)[post["community"]]
    return visit.render("thread.html", community=community, refusal=refusal, **shown)


def _comment_under(visit: Visit, post: Row, comment_id: int) -> Row:
    comment = item_at(visit, "comments", comment_id)
    if comment["post_id"] != post["id"]:
        raise HTTPException(404)
    return comment


def _comment(visit: Visit, post: Row, refusal: str) -> bool:
    world, form, user = visit.world, visit.form, auth.member(visit, visit.address)
    parent = parse_int(form.get("parent"))
    form.require("form", not refusal, refusal)
    if parent is not None and _comment_under(visit, post, parent)["status"] not in rules.VISIBLE:
        form.require("form", False, "The comment that you were answering is gone.")
        del form.values["parent"]  # so that the words are kept, in the box for a new comment
    body = read_text(visit, "A comment needs some words.")
    if form.valid:
        where = {"post_id": post["id"], "parent_id": parent}
        world.insert("comments", **where, user_id=user["id"], body=body, at=world.now)
    return form.valid


@pages.form("/submit")
def submit(visit: Visit) -> Response:
    world, form, user = visit.world, visit.form, auth.member(visit)
    every, longest = communities(world), rules.rules_of(world.variant).longest_title
    if not visit.posted:
        form.values["community"] = chosen(visit, "in", ("", *every))
        return visit.render("submit.html")
    slug = form.choice("community", every, "Pick a community.")
    lengths = f"A title has {rules.SHORTEST_TITLE} to {longest} characters."
    title = form.paragraph("title", longest, lengths)
    form.require("title", len(title) >= rules.SHORTEST_TITLE, lengths)
    taken = {post["title"].casefold() for post in threads.visible_posts(world, slug)}
    form.require(
        "title", title.casefold() not in taken, "That community has a post with this title."
    )
    flair, body = form.choice("flair", rules.FLAIRS, "Pick a flair."), read_text(visit)
    if slug in every and (refusal := threads.why_not_post(world, user["id"], every[slug])):
        form.require("form", False, refusal)
    if not form.valid:
        return visit.render("submit.html")
    words = {"title": title, "body": body, "flair": flair}
    post_id = world.insert("posts", community=slug, user_id=user["id"], at=world.now, **words)
    return visit.redirect(f"/posts/{post_id}", "Your post is up.")


def _own(visit: Visit, kind: str, item_id: int) -> Row:
    user, item = auth.member(visit), visible_item(visit, kind, item_id)
    if item["user_id"] != user["id"]:
        raise HTTPException(404)
    return item


@pages.form("/edit/{kind}/{item_id:int}")
def edit(visit: Visit, kind: str, item_id: int) -> Response:
    item = _own(visit, kind, item_id)
    refusal = threads.why_not_edit(visit.world, item)
    if not visit.posted:
        visit.form.values["body"] = item["body"]
        return visit.render("edit.html", item=item, refusal=refusal)
    visit.form.require("form", not refusal, refusal)
    visit.form.unchanged(item["body"], "You have edited this elsewhere. Save again to replace it.")
    body = read_text(visit, "A comment needs some words." if kind == "comments" else "")
    if not visit.form.valid:
        return visit.render("edit.html", item=item, refusal="")
    if body != item["body"]:
        visit.world.update(kind, item_id, body=body, edited=True)
    return visit.redirect(threads.url_of(item), "Your changes are saved.")


@pages.post("/edit/{kind}/{item_id:int}/delete")
def delete(visit: Visit, kind: str, item_id: int) -> Response:
    post = threads.post_of(visit.world, _own(visit, kind, item_id))
    visit.world.update(kind, item_id, status="deleted")
    return visit.redirect(threads.url_of(post), "Deleted.")


@pages.post("/api/preview")
def preview(visit: Visit) -> Response:
    return JSONResponse(
        {"html": rendered(visit.form.lines("body", rules.LONGEST_TEXT, "")[: rules.LONGEST_TEXT])}
    )
